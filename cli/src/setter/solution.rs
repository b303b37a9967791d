//! Runs someone's solution on one input.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::child::{Child, lock};

/// Five times the longest right answer.
pub(super) const MAX_OUTPUT: usize = 16 << 20;
/// How much of the end of standard error is kept.
const KEPT_ERRORS: usize = 4096;
/// How often a running solution is checked for a flood.
const GLANCE: Duration = Duration::from_millis(50);
/// A pipe closes with the solution, unless a process has left its group and holds it open.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub(super) struct Run {
    pub(super) end: End,
    pub(super) output: Vec<u8>,
    pub(super) errors: Vec<u8>,
}

pub(super) enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub(super) fn run(words: &[OsString], input: &str, limit: Duration) -> io::Result<Run> {
    // A file, as judges give it: a solution may map it, or leave it unread.
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let mut command = Command::new(&words[0]);
    command
        .args(&words[1..])
        .stdin(file)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());

    let (mut child, started) = (Child::spawn(command)?, Instant::now());
    let output = Capture::start(child.stdout.take(), |bytes| bytes.len() <= MAX_OUTPUT)?;
    let errors = Capture::start(child.stderr.take(), |bytes| {
        bytes.drain(..bytes.len().saturating_sub(KEPT_ERRORS));
        true
    })?;
    let status = loop {
        let left = limit.saturating_sub(started.elapsed());
        let status = child.wait_for(left.min(GLANCE))?;
        if status.is_some() || left.is_zero() || lock(&output.bytes).len() > MAX_OUTPUT {
            break status;
        }
    };
    drop(child);

    let (output, errors) = (output.finish(), errors.finish());
    let end = match status {
        _ if output.len() > MAX_OUTPUT => End::Flooded,
        Some(status) => End::Exited(status),
        None => End::TimedOut,
    };
    Ok(Run {
        end,
        output,
        errors,
    })
}

/// A pipe that a thread empties, so that the solution never waits to write.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Hangs up when the thread ends.
    reader: Receiver<()>,
}

impl Capture {
    /// After each read, `wants_more` gets all the bytes so far.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        wants_more: fn(&mut Vec<u8>) -> bool,
    ) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let (bytes, (alive, reader)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let shared = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            let (_alive, mut chunk) = (alive, vec![0; 1 << 16]);
            while let Ok(len @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = lock(&shared);
                bytes.extend_from_slice(&chunk[..len]);
                if !wants_more(&mut bytes) {
                    break;
                }
            }
        })?;
        Ok(Self { bytes, reader })
    }

    fn finish(self) -> Vec<u8> {
        let _ = self.reader.recv_timeout(LAST_WORDS);
        std::mem::take(&mut lock(&self.bytes))
    }
}
