//! Child processes that leave nothing behind: not after an error, and not if we are killed.

use std::io;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A running command. Dropping it kills the command and all that it started.
pub(crate) struct Child {
    group: Mutex<Group>,
    pub(crate) stdin: Option<ChildStdin>,
    pub(crate) stdout: Option<ChildStdout>,
}

impl Child {
    pub(crate) fn spawn(command: Command) -> io::Result<Self> {
        Group::start(command)
    }

    /// How the command ended, unless it is still running after `limit`.
    pub(crate) fn wait_for(&self, limit: Duration) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            let (status, waited) = (lock(&self.group).child.try_wait()?, started.elapsed());
            if status.is_some() || waited >= limit {
                return Ok(status);
            }
            // Looking less often as time passes adds at most an eighth to the wait.
            let pause = (waited / 8).clamp(Duration::from_micros(100), Duration::from_millis(20));
            thread::sleep(pause.min(limit - waited));
        }
    }
}

/// A process group on Unix, and a job on Windows.
struct Group {
    #[cfg(unix)]
    child: std::process::Child,
    #[cfg(unix)]
    _guard: Guard,
    #[cfg(windows)]
    child: Box<dyn process_wrap::std::ChildWrapper>,
}

impl Group {
    #[cfg(unix)]
    fn start(mut command: Command) -> io::Result<Child> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL 0"]);
        let _guard = Guard(
            shell
                .stdin(std::process::Stdio::piped())
                .process_group(0)
                .spawn()?,
        );
        let mut child = command.process_group(_guard.0.id().cast_signed()).spawn()?;
        Ok(Child {
            stdin: child.stdin.take(),
            stdout: child.stdout.take(),
            group: Mutex::new(Self { child, _guard }),
        })
    }

    /// Here Ctrl-C reaches every process on the console.
    #[cfg(windows)]
    fn start(command: Command) -> io::Result<Child> {
        use process_wrap::std::{CommandWrap, JobObject};

        let mut child = CommandWrap::from(command).wrap(JobObject).spawn()?;
        Ok(Child {
            stdin: child.stdin().take(),
            stdout: child.stdout().take(),
            group: Mutex::new(Self { child }),
        })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only if it is gone already.
        let _ = (self.child.kill(), self.child.wait());
    }
}

/// A shell that leads the group, and kills it when its own input closes. That happens however we
/// die, so we need no signal handler.
#[cfg(unix)]
struct Guard(std::process::Child);

#[cfg(unix)]
impl Drop for Guard {
    fn drop(&mut self) {
        let group = nix::unistd::Pid::from_raw(self.0.id().cast_signed());
        let _ = nix::sys::signal::killpg(group, nix::sys::signal::SIGKILL);
        let _ = self.0.wait();
    }
}

/// Ignores poisoning, since children must be killed after a panic too.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
