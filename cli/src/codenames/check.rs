//! `games-cli codenames check`, a special judge for testlib's callers and for Kattis's.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;
use codenames_solver::contest::{Input, RejectionKind};

use crate::failure::exit_with;
use crate::output::{counted, note};
use crate::setter::{Judge, KATTIS_ACCEPTS, KATTIS_REJECTS, TestlibArgs, write_report};
use crate::source::Source;

#[derive(Debug, Args)]
#[command(
    override_usage = "\
games-cli codenames check INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       games-cli codenames check --judge kattis INPUT ANSWER FEEDBACK_FOLDER [FLAG]... < OUTPUT",
    after_help = "\
Exit codes: 0 accepted; 1 wrong answer; 2 the output is cut short, has something extra, or has no
number where one belongs; 3 the input or the call is bad. For Kattis, 0 is 42, and 1 and 2 are 43.

Examples:
  games-cli codenames check input.txt output.txt
  oj test --judge-command 'games-cli codenames check'"
)]
pub(super) struct Check {
    /// The contest's input
    input: PathBuf,
    /// The output to judge. For Kattis, the jury's answer, which is ignored
    output: PathBuf,
    /// Ignored: the checker solves the input itself. For Kattis, the feedback folder
    answer: Option<PathBuf>,
    /// A file for the message, then -appes to make it XML. For Kattis, flags that are ignored
    #[arg(value_name = "REPORT", allow_hyphen_values = true)]
    rest: Vec<OsString>,
    /// Whose arguments and exit codes to use
    #[arg(long, value_name = "NAME", default_value = "testlib")]
    judge: Judge,
    #[command(flatten)]
    testlib: TestlibArgs,
}

/// They are numbered by testlib's exit codes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Accepted = 0,
    WrongAnswer = 1,
    WrongFormat = 2,
    Failed = 3,
}

impl Verdict {
    /// How its message starts. Some judges go by this, and not by the exit code.
    pub(super) fn label(self) -> &'static str {
        ["ok", "wrong answer", "wrong output format", "FAIL"][self as usize]
    }
}

/// Where the judge wants the message, besides on standard error.
enum Report<'a> {
    None,
    Text(&'a Path),
    Xml(&'a Path),
    Feedback(&'a Path),
}

impl Check {
    pub(super) fn run(&self) -> Result<()> {
        let failed = |error| (Verdict::Failed, format!("{error:#}"));
        let reported = self.report().and_then(|report| {
            let (verdict, message) = self.judge_output().unwrap_or_else(failed);
            report.write(verdict, &message)?;
            Ok((verdict, message))
        });
        let (verdict, message) = reported.unwrap_or_else(failed);
        note(format_args!("{} {message}", verdict.label()));
        Err(exit_with(match (self.judge, verdict) {
            (Judge::Kattis, Verdict::Accepted) => KATTIS_ACCEPTS,
            (Judge::Kattis, Verdict::WrongAnswer | Verdict::WrongFormat) => KATTIS_REJECTS,
            (Judge::Testlib, _) | (_, Verdict::Failed) => verdict as u8,
        }))
    }

    fn report(&self) -> Result<Report<'_>> {
        // In Kattis's order, the file that we would take for the output is the jury's own.
        match (
            self.judge,
            self.answer.as_deref().filter(|path| path.is_dir()),
        ) {
            (Judge::Kattis, Some(folder)) => return Ok(Report::Feedback(folder)),
            (Judge::Kattis, None) => bail!(
                "with --judge kattis, the third argument must be the feedback folder, and exist"
            ),
            (Judge::Testlib, Some(_)) => {
                bail!("ANSWER is a folder; if Kattis or DOMjudge is calling, add --judge kattis")
            }
            (Judge::Testlib, None) => {}
        }
        // Because of -appes, clap hands over every flag that follows REPORT.
        let (mut given, mut rest) = (self.rest.iter(), Vec::new());
        while let Some(arg) = given.next() {
            if !((arg == "--testset" || arg == "--group") && given.next().is_some()) {
                rest.push(arg.as_os_str());
            }
        }
        let is_flag = rest
            .first()
            .is_some_and(|arg| arg.as_encoded_bytes().starts_with(b"-"));
        Ok(match rest[..] {
            [] => Report::None,
            [file] if !is_flag => Report::Text(file.as_ref()),
            [file, flag] if !is_flag && flag.eq_ignore_ascii_case("-appes") => {
                Report::Xml(file.as_ref())
            }
            _ => bail!("only a report file and then -appes may follow INPUT OUTPUT ANSWER"),
        })
    }

    fn judge_output(&self) -> Result<(Verdict, String)> {
        let answer = Source::read(Some(&self.input))?
            .parse::<Input, _>()?
            .solve();
        let output = Source::read((self.judge == Judge::Testlib).then_some(&self.output))?;
        let checked = match output.text() {
            Ok(text) => answer.check(text),
            Err(error) => return Ok((Verdict::WrongFormat, error.to_string())),
        };
        let Err(rejection) = checked else {
            return Ok((
                Verdict::Accepted,
                counted(answer.hints().len() as u64, "board"),
            ));
        };
        let verdict = match rejection.kind() {
            RejectionKind::Syntax(_) => Verdict::WrongFormat,
            _ => Verdict::WrongAnswer,
        };
        Ok((verdict, output.explain(&rejection).to_string()))
    }
}

impl Report<'_> {
    fn write(&self, verdict: Verdict, message: &str) -> Result<()> {
        match self {
            Self::None => Ok(()),
            Self::Text(file) => write_report(file, &format!("{message}\n")),
            Self::Xml(file) => write_report(file, &xml(verdict, message)),
            Self::Feedback(folder) => {
                let name = if verdict == Verdict::Failed {
                    "judgeerror.txt"
                } else {
                    "judgemessage.txt"
                };
                write_report(
                    &folder.join(name),
                    &format!("{} {message}\n", verdict.label()),
                )
            }
        }
    }
}

/// It is all ASCII, so it reads the same in whichever encoding the judge expects.
fn xml(verdict: Verdict, message: &str) -> String {
    let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][verdict as usize];
    let escaped = |c: char| match c.is_ascii() && !"&<>\"".contains(c) {
        true => c.to_string(),
        false => format!("&#{};", u32::from(c)),
    };
    let text: String = message.chars().map(escaped).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"{outcome}\">{text}</result>\n"
    )
}
