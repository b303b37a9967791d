//! A child's standard input and output, with a time limit on every wait.
//!
//! A wait that reaches its limit is an error of the kind `TimedOut`.

pub(super) use self::system::Pipes;

#[cfg(unix)]
mod system {
    use std::io::{self, ErrorKind, Read, Write};
    use std::os::fd::AsFd;
    use std::process::{ChildStdin, ChildStdout};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    /// Some systems refuse a longer wait than 24 days.
    const LONGEST_WAIT: Duration = Duration::from_secs(24 * 24 * 3600);

    pub(crate) struct Pipes(ChildStdin, ChildStdout);

    impl Pipes {
        pub(crate) fn new(stdin: ChildStdin, stdout: ChildStdout) -> io::Result<Self> {
            rustix::io::ioctl_fionbio(&stdin, true)?;
            Ok(Self(stdin, stdout))
        }

        /// Writes some of `bytes`, and says how many.
        pub(crate) fn write(&mut self, bytes: &[u8], limit: Duration) -> io::Result<usize> {
            match self.0.write(bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    wait(&self.0, PollFlags::OUT, limit).map(|()| 0)
                }
                written => written,
            }
        }

        /// Adds some bytes to `bytes`, and says how many: none at the end of the output.
        pub(crate) fn read(&mut self, bytes: &mut Vec<u8>, limit: Duration) -> io::Result<usize> {
            wait(&self.1, PollFlags::IN, limit)?;
            let mut buffer = [0; 512];
            let count = self.1.read(&mut buffer)?;
            bytes.extend(&buffer[..count]);
            Ok(count)
        }

        /// Ends the child's input. Its output stays open while the result is kept.
        pub(crate) fn close_input(self) -> impl Sized {
            self.1
        }
    }

    fn wait(pipe: &impl AsFd, ready: PollFlags, limit: Duration) -> io::Result<()> {
        let limit = Timespec::try_from(limit.min(LONGEST_WAIT)).ok();
        let waiting = || poll(&mut [PollFd::new(pipe, ready)], limit.as_ref());
        match rustix::io::retry_on_intr(waiting)? {
            0 => Err(ErrorKind::TimedOut.into()),
            _ => Ok(()),
        }
    }
}

/// Where pipes cannot be polled, a thread waits on each, which makes a move slower.
#[cfg(not(unix))]
mod system {
    use std::io::{self, ErrorKind, Read, Write};
    use std::process::{ChildStdin, ChildStdout};
    use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
    use std::thread;
    use std::time::Duration;

    pub(crate) struct Pipes(Sender<Vec<u8>>, Receiver<Vec<u8>>);

    impl Pipes {
        pub(crate) fn new(mut stdin: ChildStdin, mut stdout: ChildStdout) -> io::Result<Self> {
            let (input, to_write) = mpsc::channel::<Vec<u8>>();
            let (was_read, output) = mpsc::sync_channel(1);
            thread::Builder::new().spawn(move || {
                to_write
                    .iter()
                    .try_for_each(|bytes| stdin.write_all(&bytes))
            })?;
            thread::Builder::new().spawn(move || {
                let mut buffer = [0; 512];
                while let Ok(count @ 1..) = stdout.read(&mut buffer)
                    && was_read.send(buffer[..count].to_vec()).is_ok()
                {}
            })?;
            Ok(Self(input, output))
        }

        pub(crate) fn write(&mut self, bytes: &[u8], _: Duration) -> io::Result<usize> {
            let sent = self.0.send(bytes.to_vec());
            sent.map(|()| bytes.len())
                .map_err(|_| ErrorKind::BrokenPipe.into())
        }

        pub(crate) fn read(&mut self, bytes: &mut Vec<u8>, limit: Duration) -> io::Result<usize> {
            match self.1.recv_timeout(limit) {
                Ok(read) => bytes.write(&read),
                Err(RecvTimeoutError::Disconnected) => Ok(0),
                Err(RecvTimeoutError::Timeout) => Err(ErrorKind::TimedOut.into()),
            }
        }

        pub(crate) fn close_input(self) -> impl Sized {
            self.1
        }
    }
}
