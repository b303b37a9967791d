//! Shares work among threads, if the `threads` feature is on and there is enough of it.

use std::num::NonZeroUsize;

use super::Query;

pub(super) struct Workers {
    /// `None` means the calling thread alone, also if the system grants no others.
    #[cfg(feature = "threads")]
    pool: Option<rayon::ThreadPool>,
}

#[cfg(feature = "threads")]
impl Workers {
    pub(super) fn new(threads: NonZeroUsize, boards: usize) -> Self {
        /// Fewer boards than this do not pay for starting a thread.
        const BOARDS_A_THREAD: usize = 2000;
        let mut threads = threads.get().min(boards / BOARDS_A_THREAD);
        if threads > 2 {
            threads = threads.min(std::thread::available_parallelism().map_or(1, usize::from));
        }
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
        Self {
            pool: (threads > 1).then(|| builder.build().ok()).flatten(),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.pool
            .as_ref()
            .map_or(1, |pool| pool.current_num_threads())
    }

    pub(super) fn map<A: Send, B: Send>(
        &self,
        items: Vec<A>,
        work: impl Fn(A) -> B + Sync,
    ) -> Vec<B> {
        use rayon::prelude::*;
        match &self.pool {
            Some(pool) => pool.install(|| items.into_par_iter().map(&work).collect()),
            None => items.into_iter().map(work).collect(),
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Workers {
    pub(super) fn new(_: NonZeroUsize, _: usize) -> Self {
        Self {}
    }

    pub(super) fn count(&self) -> usize {
        1
    }

    pub(super) fn map<A, B>(&self, items: Vec<A>, work: impl Fn(A) -> B) -> Vec<B> {
        items.into_iter().map(work).collect()
    }
}

impl Workers {
    pub(super) fn interleave(&self, queries: &mut [Query], work: impl Fn(&mut [Query]) + Sync) {
        self.retain(queries, |part| {
            work(part);
            0
        });
    }

    /// Gives each thread a part of `queries`. `work` moves some to its part's front and counts
    /// them, and all those are then gathered at the front and returned.
    pub(super) fn retain<'q>(
        &self,
        queries: &'q mut [Query],
        work: impl Fn(&mut [Query]) -> usize + Sync,
    ) -> &'q mut [Query] {
        let size = queries.len().div_ceil(self.count()).max(1);
        let counts = self.map(queries.chunks_mut(size).collect(), work);
        let mut kept = 0;
        for (part, count) in counts.into_iter().enumerate() {
            for index in part * size..part * size + count {
                queries.swap(kept, index);
                kept += 1;
            }
        }
        &mut queries[..kept]
    }
}
