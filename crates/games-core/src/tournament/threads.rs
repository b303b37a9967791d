//! Sets threads to work on a queue, while the calling thread reports.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::queue::Queue;

const REPORT_EVERY: Duration = Duration::from_millis(40);

/// Runs `work` on up to `most` threads, and returns what each made. If there is to be only one, or
/// the system grants none, the calling thread does the work and reports in its pauses.
pub(super) fn share<R: Send>(
    most: Option<NonZeroUsize>,
    queue: &Queue,
    work: impl Fn(&mut dyn FnMut()) -> R + Sync,
    report: &mut dyn FnMut(),
) -> Vec<R> {
    let threads = count(most);
    if threads == 1 {
        return vec![work(report)];
    }
    thread::scope(|scope| {
        let _guard = CloseOnPanic(queue);
        // Nothing is sent: the channel closes when the last worker ends.
        let (working, all_ended) = mpsc::channel::<()>();
        let spawn = |working| {
            let work = &work;
            let worker = move || {
                let _held = (working, CloseOnPanic(queue));
                work(&mut || {})
            };
            thread::Builder::new().spawn_scoped(scope, worker).ok()
        };
        let workers: Vec<_> = std::iter::repeat_n(working, threads)
            .map_while(spawn)
            .collect();
        if workers.is_empty() {
            return vec![work(report)];
        }
        while all_ended.recv_timeout(REPORT_EVERY) == Err(RecvTimeoutError::Timeout) {
            report();
        }
        let parts = workers.into_iter().map(|worker| worker.join());
        parts
            .map(|part| part.unwrap_or_else(|panic| resume_unwind(panic)))
            .collect()
    })
}

fn count(most: Option<NonZeroUsize>) -> usize {
    if !cfg!(feature = "threads") {
        return 1;
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    // Two are allowed even on one core, so that tests there still use the threaded path.
    most.map_or(cores, |most| most.get().min(cores.max(2)))
}

/// Spares the other threads a run whose result nobody will see.
struct CloseOnPanic<'a>(&'a Queue);

impl Drop for CloseOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.close();
        }
    }
}
