//! One running outside bot: a line goes in, and a line comes back.

use std::io::{self, ErrorKind};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use games_text::quote;

use super::pipes::Pipes;
use crate::child::Child;

/// The longest answer, in bytes.
const MAX_ANSWER: usize = 4096;
/// How long a bot gets to exit, once its input or its output has ended.
const GRACE: Duration = Duration::from_secs(1);

pub(super) struct Process {
    // First, so that a bot is killed before it can complain of closed pipes.
    child: Child,
    pipes: Pipes,
    has_answered: bool,
}

impl Process {
    pub(super) fn start(program: &str, arguments: &[String]) -> Result<Self> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child =
            Child::spawn(command).with_context(|| format!("cannot start {}", quote(program)))?;
        let (stdin, stdout) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both are piped");
        Ok(Self {
            child,
            pipes: Pipes::new(stdin, stdout)?,
            has_answered: false,
        })
    }

    /// Sends the line `request`, and reads one line within `limit`. After an error too, `answer`
    /// has what came.
    pub(super) fn ask(
        &mut self,
        request: &[u8],
        answer: &mut Vec<u8>,
        limit: Duration,
    ) -> Result<()> {
        // A late second line would otherwise pass for the answer to this request.
        let spoke_unasked =
            self.has_answered && matches!(self.pipes.read(answer, Duration::ZERO), Ok(1..));
        ensure!(!spoke_unasked, SECOND_LINE);
        if let Err(error) = self.exchange(request, answer, limit) {
            return Err(self.explain(error, limit));
        }
        self.has_answered = true;
        match answer.iter().position(|&byte| byte == b'\n') {
            Some(end) if end + 1 == answer.len() && end <= MAX_ANSWER => Ok(()),
            Some(..=MAX_ANSWER) => bail!(SECOND_LINE),
            _ => bail!("its answer is longer than {MAX_ANSWER} bytes"),
        }
    }

    fn exchange(
        &mut self,
        mut request: &[u8],
        answer: &mut Vec<u8>,
        limit: Duration,
    ) -> io::Result<()> {
        let started = Instant::now();
        let time_left = || {
            limit
                .checked_sub(started.elapsed())
                .ok_or(ErrorKind::TimedOut)
        };
        while !request.is_empty() {
            match self.pipes.write(request, time_left()?) {
                // What it printed before it stopped reading says more than this does.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                written => request = &request[written?..],
            }
        }
        while !answer.contains(&b'\n') && answer.len() <= MAX_ANSWER {
            if self.pipes.read(answer, time_left()?)? == 0 {
                return Err(ErrorKind::UnexpectedEof.into());
            }
        }
        Ok(())
    }

    fn explain(&self, error: io::Error, limit: Duration) -> Error {
        let closed = error.kind() == ErrorKind::UnexpectedEof;
        let patience = if closed { GRACE } else { Duration::ZERO };
        match self.child.wait_for(patience) {
            Ok(Some(status)) => anyhow!("it exited without an answer ({status})"),
            _ if closed => anyhow!("it closed its output"),
            _ if error.kind() == ErrorKind::TimedOut => anyhow!(
                "it gave no answer in {} s; end each answer with a line feed and flush it, or raise --move-time",
                limit.as_secs_f64()
            ),
            _ => anyhow!("cannot talk to it: {error}"),
        }
    }

    /// Ends the input of each, and gives them a moment to save their work before they are killed.
    pub(super) fn dismiss(processes: impl Iterator<Item = Self>) {
        let leaving: Vec<_> = processes
            .map(|process| (process.child, process.pipes.close_input()))
            .collect();
        let started = Instant::now();
        for (child, _) in &leaving {
            let _ = child.wait_for(GRACE.saturating_sub(started.elapsed()));
        }
    }
}

const SECOND_LINE: &str =
    "it printed more than one line for a request; print notes on standard error";
