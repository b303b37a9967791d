//! Holding signals back. No handler is ever installed, so a signal that was ignored stays ignored.

/// Does a short piece of `work`. A Ctrl-C, SIGTERM, SIGQUIT or SIGHUP that comes meanwhile takes
/// effect when it is done. No other thread may be running, since that one would take the signal.
#[cfg(unix)]
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SigSet, SigmaskHow};

    let held = SIGINT | SIGTERM | SIGQUIT | SIGHUP;
    let before = held.thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let result = work();
    let _ = before.as_ref().map(SigSet::thread_set_mask);
    result
}

/// Windows has no way to hold Ctrl-C back without a handler.
#[cfg(not(unix))]
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    work()
}
