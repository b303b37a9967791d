//! The threads of an environment. They share its games out by position, so they never change a result.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};

use pyo3::PyResult;
use pyo3::exceptions::PyKeyboardInterrupt;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::convert::invalid;
use crate::interrupt::{LOOK_EVERY, Signals};

/// Fails once Ctrl-C has been pressed.
pub(crate) type Check<'a> = &'a mut dyn FnMut() -> PyResult<()>;

pub(crate) struct Workers {
    threads: usize,
    /// With the id of the process that started it. There is none for one thread.
    pool: Option<(u32, ThreadPool)>,
}

impl Workers {
    /// No thread starts before the first [`run`](Self::run).
    pub(crate) fn new(threads: usize) -> Self {
        Self {
            threads,
            pool: None,
        }
    }

    /// How many parts to cut the games into. Threads get several each, since a bot may take far
    /// longer over some games than over others.
    pub(crate) fn shares(&self) -> usize {
        match self.threads {
            1 => 1,
            threads => 8 * threads,
        }
    }

    /// Runs `job` in the pool, or on this thread if there is to be no other.
    pub(crate) fn run<R: Send>(
        &mut self,
        job: impl FnOnce(Crew<'_>) -> PyResult<R> + Send,
    ) -> PyResult<R> {
        if self.threads == 1 {
            return job(Crew::Alone);
        }
        // Only this thread hears of a signal, so it waits and tells the others.
        let (mut signals, stopped) = (Signals::new(), &AtomicBool::new(false));
        let (finish, finished) = mpsc::channel();
        self.pool()?.in_place_scope(|scope| {
            scope.spawn(move |_| {
                let _ = finish.send(job(Crew::Pool { stopped }));
            });
            loop {
                match finished.recv_timeout(LOOK_EVERY) {
                    Err(RecvTimeoutError::Timeout) => signals
                        .check()
                        .inspect_err(|_| stopped.store(true, Relaxed))?,
                    // If the job panicked, the scope passes that on in place of this error.
                    result => return result.map_err(invalid)?,
                }
            }
        })
    }

    fn pool(&mut self) -> PyResult<&ThreadPool> {
        let here = std::process::id();
        // A forked process has the pool but none of its threads, and could not even end it.
        std::mem::forget(self.pool.take_if(|(id, _)| *id != here));
        let pool = match self.pool.take() {
            Some(pool) => pool,
            None => (
                here,
                ThreadPoolBuilder::new()
                    .num_threads(self.threads)
                    .build()
                    .map_err(invalid)?,
            ),
        };
        Ok(&self.pool.insert(pool).1)
    }
}

/// The threads that a job may use.
pub(crate) enum Crew<'a> {
    Alone,
    Pool { stopped: &'a AtomicBool },
}

impl Crew<'_> {
    /// Calls `work` on each item, until one fails or Ctrl-C is pressed.
    pub(crate) fn each<T: Send>(
        &self,
        items: Vec<T>,
        work: impl Fn(T, Check<'_>) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let Self::Pool { stopped } = self else {
            let mut signals = Signals::new();
            let mut check = || signals.check();
            return items
                .into_iter()
                .try_for_each(|item| work(item, &mut check));
        };
        let check = || match stopped.load(Relaxed) {
            true => Err(PyKeyboardInterrupt::new_err(())),
            false => Ok(()),
        };
        let items = items.into_par_iter().with_max_len(1);
        items.try_for_each(|item| work(item, &mut { check }))
    }
}
