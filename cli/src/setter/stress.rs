//! `games-cli GAME stress`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use clap::Args;
use games_text::{Decoded, escape};

use super::solution::{self, End, MAX_OUTPUT};
use super::{Fault, Problem};
use crate::args::positive_seconds;
use crate::failure::{BAD_INPUT, exit_with};
use crate::output::{Output, counted, note};
use crate::progress::Progress;

/// Shrinking starts no run after this long.
const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// Nor after this many time-outs, since each costs the whole limit.
const SHRINKING_TIME_OUTS: usize = 5;
/// How much of a stream is shown.
const SHOWN_LINES: usize = 5;
const SHOWN_CHARS: usize = 120;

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

enum Verdict {
    WrongAnswer(Fault),
    Crash(ExitStatus),
    TimeOut,
    Flood,
}

struct Failure {
    verdict: Verdict,
    output: String,
    errors: String,
}

impl Stress {
    pub(crate) fn run<P: Problem>(&self, out: &mut Output) -> Result<()> {
        let named = P::test_set().map(|(name, input)| (format!("the test `{name}`"), Ok(input)));
        let total = self.count.saturating_add(named.len() as u64);
        let seeds = (0..self.count).map(|number| self.seed.wrapping_add(number));
        let random = seeds.map(|seed| {
            (
                format!("`games-cli {} gen --seed {seed}`", P::GAME),
                P::random(seed),
            )
        });

        let mut progress =
            Progress::new(Some(total), "{wide_bar} {human_pos} of {human_len} tests");
        for (done, (name, input)) in (0..).zip(named.chain(random)) {
            progress.set(done);
            let mut input = input?;
            if let Some(mut failure) = self.judge(&input)? {
                drop(progress);
                let shrunk = if self.shrink(&mut input, &mut failure) {
                    "an input shrunk from "
                } else {
                    ""
                };
                let printed = write!(out, "{input}").and_then(|()| out.flush());
                self.report(&format!("{shrunk}{name}"), &input, &failure)?;
                // A reader that has left must not turn the failure into a pass.
                return Err(match printed {
                    Err(error) if error.kind() != io::ErrorKind::BrokenPipe => error.into(),
                    _ => exit_with(BAD_INPUT),
                });
            }
        }
        drop(progress);
        note(format_args!("passed all {}", counted(total, "test")));
        Ok(())
    }

    fn judge(&self, input: &impl Problem) -> Result<Option<Failure>> {
        let run =
            solution::run(&self.command, &input.to_string(), self.time_limit).map_err(|error| {
                let program = escape(&self.command[0].to_string_lossy());
                let tip = match error.kind() == io::ErrorKind::NotFound && program.contains(' ') {
                    true => {
                        "\n  tip: no shell is involved, so give each word as an argument of its own"
                    }
                    false => "",
                };
                anyhow!("cannot run `{program}`: {error}{tip}")
            })?;
        let output = Decoded::new(run.output)
            .text()
            .trim_start_matches('\u{feff}')
            .to_owned();
        let verdict = match run.end {
            End::Exited(status) if status.success() => {
                input.fault(&output)?.map(Verdict::WrongAnswer)
            }
            End::Exited(status) => Some(Verdict::Crash(status)),
            End::TimedOut => Some(Verdict::TimeOut),
            End::Flooded => Some(Verdict::Flood),
        };
        let errors = String::from_utf8_lossy(&run.errors).into_owned();
        Ok(verdict.map(|verdict| Failure {
            verdict,
            output,
            errors,
        }))
    }

    /// Says whether it found a smaller input with the same verdict. Another verdict may be another bug.
    fn shrink<P: Problem>(&self, input: &mut P, failure: &mut Failure) -> bool {
        let mut progress = Progress::new(None, "{spinner} shrinking a failure: {human_pos} runs");
        let (started, mut runs, mut time_outs, mut shrunk) = (Instant::now(), 0, 0, false);
        // Whatever stops the search, the failure in hand still stands.
        let _ = input.shrink(|smaller| {
            if started.elapsed() > SHRINKING_TIME || time_outs == SHRINKING_TIME_OUTS {
                return Err(());
            }
            runs += 1;
            progress.set(runs);
            let Some(other) = self.judge(smaller).map_err(drop)? else {
                return Ok(false);
            };
            time_outs += usize::from(matches!(other.verdict, Verdict::TimeOut));
            let same = discriminant(&other.verdict) == discriminant(&failure.verdict);
            if same {
                (*failure, shrunk) = (other, true);
            }
            Ok(same)
        });
        shrunk
    }

    fn report<P: Problem>(&self, name: &str, input: &P, failure: &Failure) -> Result<()> {
        let (verdict, detail, line) = match &failure.verdict {
            Verdict::WrongAnswer(fault) => ("wrong answer", fault.reason.clone(), fault.line),
            Verdict::Crash(status) => ("crash", Some(status.to_string()), 1),
            Verdict::TimeOut => {
                let limit = self.time_limit.as_secs_f64();
                (
                    "time-out",
                    Some(format!("still running at the time limit of {limit} s")),
                    1,
                )
            }
            Verdict::Flood => (
                "output flood",
                Some(format!("over the limit of {} MiB", MAX_OUTPUT >> 20)),
                1,
            ),
        };
        let detail = detail
            .map(|detail| format!(": {detail}"))
            .unwrap_or_default();
        note(format_args!("{verdict} on {name}{detail}"));
        show("expected:", input.answer()?.lines().skip(line - 1));
        show("got:", failure.output.lines().skip(line - 1));
        let errors: Vec<_> = failure.errors.lines().collect();
        if !errors.is_empty() {
            show(
                "stderr:",
                errors[errors.len().saturating_sub(SHOWN_LINES)..]
                    .iter()
                    .copied(),
            );
        }
        note(format_args!(
            "To see the game, save the input from standard output and run `games-cli {} FILE --trace`.",
            P::GAME
        ));
        Ok(())
    }
}

/// The first of `lines`, made safe for a terminal, beside a label.
fn show<'a>(mut label: &str, lines: impl Iterator<Item = &'a str>) {
    let mut lines = lines.filter(|line| !line.trim().is_empty()).peekable();
    if lines.peek().is_none() {
        note(format_args!("{label:9} (nothing)"));
    }
    for line in lines.by_ref().take(SHOWN_LINES) {
        let start: String = line.chars().take(SHOWN_CHARS).collect();
        let cut = if start.len() < line.len() { "..." } else { "" };
        note(format_args!("{label:9} {}{cut}", escape(&start)));
        label = "";
    }
    if lines.next().is_some() {
        note(format_args!("{label:9} ..."));
    }
}
