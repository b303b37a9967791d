//! Child processes that leave nothing behind: not after an error, and not after Ctrl-C.
//!
//! Each child leads a process group, or a job on Windows, so that its own children die with it.
//! Nothing here runs until the first one is started.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

type Group = Arc<Mutex<Box<dyn ChildWrapper>>>;

/// Every child that has not been dropped, or `None` before the first.
static LIVING: Mutex<Option<Vec<Group>>> = Mutex::new(None);

/// A running command. Dropping it kills the command and all that it started.
pub(crate) struct Child {
    group: Group,
    pub(crate) stdin: Option<ChildStdin>,
    pub(crate) stdout: Option<ChildStdout>,
    pub(crate) stderr: Option<ChildStderr>,
}

impl Child {
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        // Held throughout, so that a signal cannot come between starting a child and listing it.
        let mut living = lock(&LIVING);
        if living.is_none() {
            kill_all_on_signals()?;
        }
        let living = living.get_or_insert_default();

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let (stdin, stdout) = (child.stdin().take(), child.stdout().take());
        let stderr = child.stderr().take();
        let group = Arc::new(Mutex::new(child));
        living.push(Arc::clone(&group));
        Ok(Self {
            group,
            stdin,
            stdout,
            stderr,
        })
    }

    /// How the command ended, unless it is still running after `limit`.
    pub(crate) fn wait_for(&self, limit: Duration) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            let (status, waited) = (lock(&self.group).try_wait()?, started.elapsed());
            if status.is_some() || waited >= limit {
                return Ok(status);
            }
            // Looking less often as time passes adds at most an eighth to the wait.
            let pause = (waited / 8).clamp(Duration::from_micros(100), Duration::from_millis(20));
            thread::sleep(pause.min(limit - waited));
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let mut living = lock(&LIVING);
        kill(&self.group);
        if let Some(living) = &mut *living {
            living.retain(|group| !Arc::ptr_eq(group, &self.group));
        }
    }
}

fn kill(group: &Group) {
    // This fails only if they are all gone already.
    let mut group = lock(group);
    let _ = group.start_kill();
    let _ = group.wait();
}

/// A group of its own hides a child from the terminal's signals, so they are passed on as a kill.
#[cfg(unix)]
fn kill_all_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !ignores_hang_up() {
        signals.add_signal(SIGHUP)?;
    }
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // Held to the end, so that no other thread starts a child or reports these deaths.
            let living = lock(&LIVING);
            living.iter().flatten().for_each(kill);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Whether this is a run under `nohup`, which a handler would undo. Only Linux tells without
/// `unsafe`; elsewhere the sign is that neither stream is a terminal.
#[cfg(unix)]
fn ignores_hang_up() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal_hook::consts::SIGHUP - 1) & 1 != 0,
        None => !(io::stdout().is_terminal() || io::stderr().is_terminal()),
    }
}

/// Elsewhere, Ctrl-C reaches every process on the console.
#[cfg(not(unix))]
fn kill_all_on_signals() -> io::Result<()> {
    Ok(())
}

/// Ignores poisoning, since children must be killed after a panic too.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
