//! Long calls, which release the interpreter lock and stop at Ctrl-C.

use std::ops::ControlFlow;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// To look for a signal takes the lock, which may mean waiting for another thread.
pub(crate) const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Runs Python's signal handlers now and then, from a thread that has released the lock.
pub(crate) struct Signals(Instant);

impl Signals {
    pub(crate) fn new() -> Self {
        Self(Instant::now())
    }

    /// Fails with what a handler raised, which is usually `KeyboardInterrupt`.
    pub(crate) fn check(&mut self) -> PyResult<()> {
        if self.0.elapsed() < LOOK_EVERY {
            return Ok(());
        }
        let result = Python::try_attach(|py| py.check_signals());
        self.0 = Instant::now();
        result.unwrap_or(Ok(()))
    }
}

/// Runs `work`, which reports its progress and stops when it is told to.
pub(crate) fn cancellable<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut dyn FnMut(u64) -> ControlFlow<()>) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        let (mut signals, mut outcome) = (Signals::new(), Ok(()));
        let result = work(&mut |_| {
            if outcome.is_ok() {
                outcome = signals.check();
            }
            match outcome {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        });
        outcome.map(|()| result)
    })
}

/// Runs `work`, which cannot be stopped but takes seconds at most, on a thread of its own. After
/// Ctrl-C the call returns, and the thread finishes unheeded.
pub(crate) fn abandonable<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        // Nothing is sent: the channel closes when the work ends.
        let (working, ended) = mpsc::channel::<()>();
        let mut signals = Signals::new();
        let worker = thread::Builder::new().spawn(move || {
            let _working = working;
            work()
        })?;
        while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            signals.check()?;
        }
        Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
    })
}
