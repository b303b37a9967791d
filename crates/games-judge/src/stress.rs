//! The stress test: runs a solution on the named tests and on random ones, and shrinks a failure.

use std::fmt::Write;
use std::mem::discriminant;
use std::time::Duration;

use codenames_solver::contest as codenames;
use games_text::{escape, trim_marks};

use crate::{Error, Problem};

/// The most bytes that a solution may print: five times the longest right answer.
pub const MAX_OUTPUT: usize = 16 << 20;

/// The named tests stop after this many time-outs, since each costs the whole limit.
const TESTING_TIME_OUTS: usize = 10;
/// So does shrinking.
const SHRINKING_TIME_OUTS: usize = 5;
/// How much of a stream is shown, and how wide a list of names is.
const SHOWN_LINES: usize = 5;
const SHOWN_CHARS: usize = 120;
const LIST_WIDTH: usize = 100;

/// Someone's program, which the caller knows how to run.
pub trait Solution {
    /// Why it could not be run at all.
    type Error: From<Error>;

    /// Runs it on `input`. An error ends the stress test, but while shrinking it
    /// ends only that, and the smallest input so far is reported.
    fn run(&mut self, input: &str, stage: Stage) -> Result<Run, Self::Error>;
}

/// How far a stress test has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "a caller shows each")]
pub enum Stage {
    /// It is running the tests.
    Testing {
        /// How many have been run.
        done: u64,
        /// How many there are.
        total: u64,
    },
    /// It is shrinking a failure, and has made this many runs for that.
    Shrinking(u64),
}

/// One run of a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_structs, reason = "the caller builds it")]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// Its standard output.
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "the caller builds it")]
pub enum End {
    /// It exited with 0.
    Finished,
    /// It exited with another code or died of a signal, as this text says.
    Crashed(String),
    /// It was stopped at this time limit.
    TimedOut(Duration),
    /// It was stopped past [`MAX_OUTPUT`].
    Flooded,
}

/// What a stress test found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "there is no third way")]
pub enum Finding {
    /// The solution passed this many tests, which is all of them.
    Passed(u64),
    /// It failed.
    Failed {
        /// The smallest input found on which it does.
        input: String,
        /// What went wrong, in lines that are safe for a terminal.
        report: String,
    },
}

struct Failure {
    input: String,
    run: Run,
    /// The first wrong line of the output, from 1.
    line: usize,
    /// Why it is wrong, if comparing it with ours would not tell.
    reason: Option<String>,
}

impl Problem {
    /// Runs `solution` on every named test. If it passes those, the inputs of `count` seeds follow,
    /// up to the first that it fails.
    pub fn stress<S: Solution>(
        self,
        solution: &mut S,
        first_seed: u64,
        count: u64,
    ) -> Result<Finding, S::Error> {
        let mut tests = self.test_set();
        let named = tests.len() as u64;
        let total = named.saturating_add(count);
        let (mut first, mut failed, mut time_outs) = (None, Vec::new(), 0);
        for (done, (name, input)) in (0..).zip(&mut tests) {
            if let Some(failure) =
                self.try_input(solution, input, Stage::Testing { done, total })?
            {
                time_outs += usize::from(failure.is_time_out());
                failed.push((name, failure.verdict()));
                first.get_or_insert((format!("the test `{name}`"), failure));
            }
            if time_outs == TESTING_TIME_OUTS {
                break;
            }
        }
        for done in named..total {
            if first.is_some() {
                break;
            }
            let seed = first_seed.wrapping_add(done - named);
            let failure =
                self.try_input(solution, self.random(seed)?, Stage::Testing { done, total })?;
            first = failure.map(|failure| {
                (
                    format!("`games-cli {} gen --seed {seed}`", self.name()),
                    failure,
                )
            });
        }
        let Some((mut origin, mut failure)) = first else {
            return Ok(Finding::Passed(total));
        };
        if self.shrink_failure(solution, &mut failure)? {
            origin.insert_str(0, "an input shrunk from ");
        }
        let report = self.describe(&origin, &failure)?
            + &list_failed(&failed, named, tests.len())
            + &self.next_step();
        Ok(Finding::Failed {
            input: failure.input,
            report,
        })
    }

    fn try_input<S: Solution>(
        self,
        solution: &mut S,
        input: String,
        stage: Stage,
    ) -> Result<Option<Failure>, S::Error> {
        let run = solution.run(&input, stage)?;
        Ok(self.judge(input, run)?)
    }

    /// Spacing is never a fault.
    fn judge(self, input: String, run: Run) -> Result<Option<Failure>, Error> {
        let output = trim_marks(&run.output);
        let fault = match (&run.end, self) {
            (End::Finished, Self::Codenames) => {
                let rejection = codenames::solve(&input)?.check(output).err();
                rejection.map(|rejection| (rejection.line(), Some(rejection.kind().to_string())))
            }
            (End::Finished, _) => {
                let is_same = self
                    .answer(&input)?
                    .split_whitespace()
                    .eq(output.split_whitespace());
                (!is_same).then_some((1, None))
            }
            (End::Crashed(status), _) => Some((1, Some(status.clone()))),
            (End::TimedOut(limit), _) => Some((
                1,
                Some(format!(
                    "still running at the time limit of {} s",
                    limit.as_secs_f64()
                )),
            )),
            (End::Flooded, _) => Some((
                1,
                Some(format!("over the limit of {} MiB", MAX_OUTPUT >> 20)),
            )),
        };
        Ok(fault.map(|(line, reason)| Failure {
            input,
            run,
            line,
            reason,
        }))
    }

    /// Says whether it found a smaller input with the same verdict. Another verdict may be another bug.
    fn shrink_failure(
        self,
        solution: &mut impl Solution,
        failure: &mut Failure,
    ) -> Result<bool, Error> {
        let (mut runs, mut time_outs, mut shrunk) = (0, 0, false);
        // Whatever stops the search, the failure in hand still stands.
        self.shrink(&failure.input.clone(), |smaller| {
            if time_outs == SHRINKING_TIME_OUTS {
                return None;
            }
            let run = solution.run(&smaller, Stage::Shrinking(runs)).ok()?;
            runs += 1;
            let Some(other) = self.judge(smaller, run).ok()? else {
                return Some(false);
            };
            time_outs += usize::from(other.is_time_out());
            let is_same = discriminant(&other.run.end) == discriminant(&failure.run.end);
            if is_same {
                (*failure, shrunk) = (other, true);
            }
            Some(is_same)
        })?;
        Ok(shrunk)
    }

    fn describe(self, origin: &str, failure: &Failure) -> Result<String, Error> {
        let reason = failure.reason.as_ref().map(|reason| format!(": {reason}"));
        let mut text = format!(
            "{} on {origin}{}\n",
            failure.verdict(),
            reason.unwrap_or_default()
        );
        let right_lines = failure.line - 1;
        text += &show(
            "expected:",
            self.answer(&failure.input)?.lines().skip(right_lines),
        );
        text += &show(
            "got:",
            trim_marks(&failure.run.output).lines().skip(right_lines),
        );
        let errors: Vec<_> = failure.run.errors.lines().collect();
        if !errors.is_empty() {
            let last = &errors[errors.len().saturating_sub(SHOWN_LINES)..];
            text += &show("stderr:", last.iter().copied());
        }
        Ok(text)
    }

    fn next_step(self) -> String {
        let (name, flags) = (self.name(), self.flags());
        format!(
            "To see the game, save the input from standard output and run `games-cli {name} FILE --trace{flags}`."
        )
    }
}

impl Failure {
    fn verdict(&self) -> &'static str {
        match self.run.end {
            End::Finished => "wrong answer",
            End::Crashed(_) => "crash",
            End::TimedOut(_) => "time-out",
            End::Flooded => "output flood",
        }
    }

    fn is_time_out(&self) -> bool {
        matches!(self.run.end, End::TimedOut(_))
    }
}

/// The names of the failed tests, under each verdict.
fn list_failed(failed: &[(&str, &str)], named: u64, not_run: usize) -> String {
    let mut text = String::new();
    for (index, &(_, verdict)) in failed.iter().enumerate() {
        if failed[..index].iter().any(|earlier| earlier.1 == verdict) {
            continue;
        }
        let names: Vec<_> = failed.iter().filter(|test| test.1 == verdict).collect();
        let _ = write!(
            text,
            "{verdict} on {} of the {named} named tests:",
            names.len()
        );
        let mut width = LIST_WIDTH;
        for (name, _) in names {
            if width + 2 + name.len() > LIST_WIDTH {
                (text, width) = (text + "\n", 0);
            }
            let _ = write!(text, "  {name}");
            width += 2 + name.len();
        }
        text.push('\n');
    }
    if not_run > 0 {
        let _ = writeln!(
            text,
            "After {TESTING_TIME_OUTS} time-outs, the other {not_run} were not run."
        );
    }
    text
}

/// The first of `lines`, made safe for a terminal, beside a label.
fn show<'a>(mut label: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut lines) = (String::new(), lines.filter(|line| !line.trim().is_empty()));
    for line in lines.by_ref().take(SHOWN_LINES) {
        let start: String = line.chars().take(SHOWN_CHARS).collect();
        let cut = if start.len() < line.len() { "..." } else { "" };
        let _ = writeln!(text, "{label:9} {}{cut}", escape(&start));
        label = "";
    }
    match (text.is_empty(), lines.next()) {
        (true, _) => format!("{label:9} (nothing)\n"),
        (false, Some(_)) => format!("{text}{label:9} ...\n"),
        (false, None) => text,
    }
}
