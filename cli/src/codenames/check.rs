//! `games-cli codenames check`, a special judge with testlib's exit codes.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use codenames_solver::contest::{Input, RejectionKind};

use crate::failure::with_code;
use crate::output::{counted, note};
use crate::source::Source;

const WRONG_ANSWER: u8 = 1;
const PRESENTATION_ERROR: u8 = 2;
pub(crate) const CHECKER_FAILED: u8 = 3;

#[derive(Debug, Args)]
#[command(after_help = "\
Exit codes: 0 accepted; 1 wrong answer; 2 the output is cut short, has something extra, or has no
number where one belongs; 3 the input or the call is bad.

Examples:
  games-cli codenames check input.txt output.txt
  oj test --judge-command 'games-cli codenames check'")]
pub(super) struct Check {
    /// The contest's input
    input: PathBuf,
    /// The output to judge
    output: PathBuf,
    /// Ignored: the checker solves the input itself
    answer: Option<PathBuf>,
}

impl Check {
    pub(super) fn run(&self) -> Result<()> {
        let failed = |error| with_code(CHECKER_FAILED, error);
        let input = Source::read(Some(&self.input)).and_then(|source| source.parse::<Input, _>());
        let answer = input.map_err(failed)?.solve();
        let output = Source::read(Some(&self.output)).map_err(failed)?;
        let text = output
            .text()
            .map_err(|error| with_code(PRESENTATION_ERROR, error))?;
        answer.check(text).map_err(|rejection| {
            let code = match rejection.kind() {
                RejectionKind::Syntax(_) => PRESENTATION_ERROR,
                _ => WRONG_ANSWER,
            };
            with_code(code, output.explain(&rejection))
        })?;
        note(format_args!(
            "ok: {}",
            counted(answer.hints().len() as u64, "board")
        ));
        Ok(())
    }
}
