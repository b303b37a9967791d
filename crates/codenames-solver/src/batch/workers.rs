//! The machine: its vector instructions, and its threads if the `threads` feature is on.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use fearless_simd::Level;

pub(super) struct Workers {
    pub(super) level: Level,
    /// The threads besides the caller's. There are none if the system grants none.
    #[cfg(feature = "threads")]
    helpers: Option<rayon::ThreadPool>,
}

#[cfg(feature = "threads")]
impl Workers {
    pub(super) fn new(level: Level, threads: NonZeroUsize) -> Self {
        let mut threads = threads.get();
        if threads > 1 {
            threads = threads.min(std::thread::available_parallelism().map_or(1, usize::from));
        }
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads - 1);
        let helpers = (threads > 1).then(|| builder.build().ok()).flatten();
        Self { level, helpers }
    }

    pub(super) fn count(&self) -> usize {
        1 + self
            .helpers
            .as_ref()
            .map_or(0, |pool| pool.current_num_threads())
    }

    fn on_every_thread(&self, work: impl Fn() + Sync) {
        match &self.helpers {
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn_broadcast(|_, _| work());
                work();
            }),
            None => work(),
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Workers {
    pub(super) fn new(level: Level, _: NonZeroUsize) -> Self {
        Self { level }
    }

    pub(super) fn count(&self) -> usize {
        1
    }

    fn on_every_thread(&self, work: impl Fn()) {
        work();
    }
}

impl Workers {
    /// Hands `items` out to whichever thread is free. Each thread makes one `scratch` to reuse.
    pub(super) fn for_each<I: Iterator + Send, S>(
        &self,
        items: I,
        scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, I::Item) + Sync,
    ) {
        let items = Mutex::new(items);
        let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
        self.on_every_thread(|| {
            let mut own = None;
            while let Some(item) = next() {
                work(own.get_or_insert_with(&scratch), item);
            }
        });
    }

    /// Gives each thread an equal part of `items`.
    pub(super) fn share<T: Send>(&self, items: &mut [T], work: impl Fn(&mut [T]) + Sync) {
        let size = items.len().div_ceil(self.count()).max(1);
        self.for_each(items.chunks_mut(size), || (), |(), part| work(part));
    }
}
