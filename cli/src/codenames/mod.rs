//! `games-cli codenames`: the contest problem, and its subcommands.

mod check;
mod hint;
mod setter;
mod trace;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Subcommand};
use codenames_solver::contest::Input;
use games_judge::Verdict;

use crate::input_file::{InputFile, stream_large_file};
use crate::output::Output;

#[derive(Debug, Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
The input is a count and that many words, then a count and that many 5x5 boards.
Each board gets the first winning word in the dictionary's order, or IMPOSSIBLE.

Examples:
  games-cli codenames < input.txt                 Print a hint for each board
  games-cli codenames input.txt --trace           Show each hint's path across its board
  games-cli codenames check input.txt output.txt  Judge another program's output"
)]
pub(crate) struct Codenames {
    #[command(subcommand)]
    command: Option<Command>,
    /// The contest's input; standard input if absent or `-`
    file: Option<PathBuf>,
    /// Show each board and its hint's path before its answer
    #[arg(long)]
    trace: bool,
    /// Print JSON Lines: for each board, with --trace its steps, then its hint
    #[arg(long)]
    json: bool,
    /// The most threads to use; answers do not depend on it [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find hints for boards in a real word list
    Hint(hint::Hints),
    /// Judge an output, accepting any winning hint
    Check(check::Check),
    #[command(flatten)]
    Setter(setter::Command),
}

impl Codenames {
    pub(crate) fn run(self, out: &mut Output) -> Result<()> {
        match &self.command {
            None => self.solve(out),
            Some(Command::Hint(hints)) => hints.run(out),
            Some(Command::Check(check)) => check.run(),
            Some(Command::Setter(command)) => command.run(out),
        }
    }

    fn solve(&self, out: &mut Output) -> Result<()> {
        let path = self.file.as_deref();
        let input = match stream_large_file(path, |file, bytes| Input::read_plain(file, bytes))? {
            Some(input) => input,
            None => InputFile::read_or_suggest::<Command>(path)?.parse()?,
        };
        let answer = input.solve_on(self.threads.unwrap_or(NonZeroUsize::MAX));
        if !self.trace && !self.json {
            return Ok(writeln!(out, "{answer}")?);
        }
        for (number, (board, hint)) in (1..).zip(answer.hints()) {
            match (self.trace, self.json) {
                (true, true) => trace::write_json(out, number, board, hint)?,
                (true, false) => trace::write_table(out, number, board, hint)?,
                (false, _) => {}
            }
            hint::write(out, number, hint, self.json)?;
        }
        Ok(())
    }
}

/// If a bad command line is a call of the checker: how its message must start, and its exit code.
/// To a judge, the usual code would blame the contestant's output.
pub(crate) fn checker_failure(args: &[String]) -> Option<(&'static str, u8)> {
    let (game, rest) = args.split_first()?;
    let subcommand = rest.iter().find(|arg| Command::has_subcommand(arg))?;
    (game == "codenames" && subcommand == "check")
        .then(|| (Verdict::Failed.label(), Verdict::Failed as u8))
}
