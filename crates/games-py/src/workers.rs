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
    /// No thread starts before the first [`each`](Self::each).
    pub(crate) fn new(threads: usize) -> Self {
        Self {
            threads,
            pool: None,
        }
    }

    /// Each item's `result`, in order. Every thread writes straight into the one vector.
    #[inline]
    pub(crate) fn map<'a, T: Sync, R: Send>(
        &self,
        items: &'a [T],
        result: impl Fn(&'a T) -> R + Sync,
    ) -> Vec<R> {
        match self.running() {
            Some(pool) => pool.install(|| items.par_iter().map(&result).collect()),
            None => items.iter().map(result).collect(),
        }
    }

    /// As [`map`](Self::map), with two results from one visit of each item.
    #[inline]
    pub(crate) fn unzip<'a, T: Sync, A: Send, B: Send>(
        &self,
        items: &'a [T],
        results: impl Fn(&'a T) -> (A, B) + Sync,
    ) -> (Vec<A>, Vec<B>) {
        match self.running() {
            Some(pool) => pool.install(|| items.par_iter().map(&results).unzip()),
            None => items.iter().map(results).unzip(),
        }
    }

    fn running(&self) -> Option<&ThreadPool> {
        let (id, pool) = self.pool.as_ref()?;
        (*id == std::process::id()).then_some(pool)
    }

    /// Calls `work` on each item and its position, until one fails or Ctrl-C is pressed.
    #[inline]
    pub(crate) fn each<T: Send>(
        &mut self,
        items: &mut [T],
        work: impl Fn(usize, &mut T, Check<'_>) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        let mut signals = Signals::new();
        if self.threads == 1 {
            let mut check = || signals.check();
            return items
                .iter_mut()
                .enumerate()
                .try_for_each(|(index, item)| work(index, item, &mut check));
        }
        // Only this thread hears of a signal, so it waits and tells the others.
        let stopped = AtomicBool::new(false);
        let check = || match stopped.load(Relaxed) {
            true => Err(PyKeyboardInterrupt::new_err(())),
            false => Ok(()),
        };
        let (finish, finished) = mpsc::channel();
        self.pool()?.in_place_scope(|scope| {
            let (work, items) = (&work, items.par_iter_mut().enumerate());
            scope.spawn(move |_| {
                let _ = finish
                    .send(items.try_for_each(|(index, item)| work(index, item, &mut { check })));
            });
            loop {
                match finished.recv_timeout(LOOK_EVERY) {
                    Err(RecvTimeoutError::Timeout) => signals
                        .check()
                        .inspect_err(|_| stopped.store(true, Relaxed))?,
                    // If the work panicked, the scope passes that on.
                    result => return result.unwrap_or(Ok(())),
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
