//! `games-cli GAME stress`, and running someone's solution for it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow, ensure};
use clap::Args;
use encoding_rs::UTF_8;
use games_judge::{End, Finding, MAX_OUTPUT, Problem, Run, Solution, Stage};

use super::fail_with;
use crate::args::positive_seconds;
use crate::child::Child;
use crate::output::{Output, counted, note, shown};
use crate::progress::Progress;
use crate::signals::uninterrupted;

/// Shrinking starts no run after this long.
const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// How much is read of a stream that is only shown.
const SHOWN_BYTES: u64 = 4096;
/// How often a running solution is checked for a flood.
const GLANCE: Duration = Duration::from_millis(20);

#[derive(Debug, Args)]
pub(crate) struct Stress {
    /// How long each run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = positive_seconds)]
    time_limit: Duration,
    /// How many random tests follow the named ones
    #[arg(long, value_name = "N", default_value_t = 300)]
    count: u64,
    /// The seed that `gen` gets for the first random test
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Your solution and its arguments. It reads standard input, and no shell is involved
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

impl Stress {
    pub(crate) fn run(&self, problem: Problem, out: &mut Output) -> Result<()> {
        let finding = problem.stress(&mut Runner(self, None), self.seed, self.count)?;
        match finding {
            Finding::Passed(tests) => note(format_args!("passed all {}", counted(tests, "test"))),
            Finding::Failed { input, report } => {
                let failure = fail_with(out, &input);
                note(format_args!("{report}"));
                return Err(failure);
            }
        }
        Ok(())
    }

    /// The streams are files, as judges give them: a solution may map its input, or leave it unread.
    fn start(&self, [input, output, errors]: &[File; 3]) -> io::Result<Child> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(input.try_clone()?);
        command
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        Child::spawn(command)
    }

    fn watch(&self, child: Child, [_, output, errors]: &[File; 3]) -> io::Result<Run> {
        let started = Instant::now();
        let end = loop {
            let left = self.time_limit.saturating_sub(started.elapsed());
            match child.wait_for(left.min(GLANCE))? {
                _ if output.metadata()?.len() > MAX_OUTPUT as u64 => break End::Flooded,
                Some(status) if status.success() => break End::Finished,
                Some(status) => break End::Crashed(status.to_string()),
                None if left.is_zero() => break End::TimedOut(self.time_limit),
                // Standard error has no limit, but must not fill the disk.
                None if errors.metadata()?.len() > MAX_OUTPUT as u64 => _ = errors.set_len(0),
                None => {}
            }
        };
        drop(child);
        let judged = if end == End::Finished {
            MAX_OUTPUT as u64
        } else {
            SHOWN_BYTES
        };
        let last_errors = errors.metadata()?.len().saturating_sub(SHOWN_BYTES);
        let (output, errors) = (
            read_part(output, 0, judged)?,
            read_part(errors, last_errors, SHOWN_BYTES)?,
        );
        Ok(Run {
            end,
            output,
            errors,
        })
    }
}

/// With the start and the progress of the stage under way.
struct Runner<'a>(&'a Stress, Option<(Instant, Progress)>);

impl Solution for Runner<'_> {
    type Error = Error;

    fn run(&mut self, input: &str, stage: Stage) -> Result<Run> {
        let Self(stress, under_way) = self;
        let (done, total, template) = match stage {
            Stage::Testing { done, total } => (
                done,
                Some(total),
                "{wide_bar} {human_pos} of {human_len} tests",
            ),
            Stage::Shrinking(runs) => (
                runs,
                None,
                "{spinner} shrinking a failure: {human_pos} runs",
            ),
        };
        under_way.take_if(|_| done == 0);
        let (started, progress) =
            under_way.get_or_insert_with(|| (Instant::now(), Progress::new(total, template)));
        ensure!(total.is_some() || started.elapsed() < SHRINKING_TIME);
        progress.set(done);

        let files = uninterrupted(|| io::Result::Ok([file_of(input)?, file_of("")?, file_of("")?]));
        let files = files.map_err(|error| {
            let folder = shown(&std::env::temp_dir());
            let tip = "tip: set TMPDIR to a folder that you can write to";
            anyhow!("cannot make a temporary file in {folder}: {error}\n  {tip}")
        })?;
        let child = stress.start(&files).map_err(|error| {
            let program = shown(stress.command[0].as_ref());
            let tip = match error.kind() == io::ErrorKind::NotFound && program.contains(' ') {
                true => {
                    "\n  tip: no shell is involved, so give each word as an argument of its own"
                }
                false => "",
            };
            anyhow!("cannot run `{program}`: {error}{tip}")
        })?;
        stress
            .watch(child, &files)
            .map_err(|error| anyhow!("cannot follow the solution: {error}"))
    }
}

/// A file with no name, which is read from its start and written at its end.
fn file_of(text: &str) -> io::Result<File> {
    let mut file = tempfile::Builder::new()
        .append(true)
        .tempfile()?
        .into_file();
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn read_part(mut file: &File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(UTF_8.decode(&bytes).0.into())
}
