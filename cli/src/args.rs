//! The top of the command line, and the arguments that the games share.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, Parser, Subcommand, ValueEnum};
use games_tokens::Layout;

use crate::output::note;
use crate::source::Source;
use crate::{codenames, ddz, uno};

/// Solve, simulate and study UNO, Dou Dizhu and Codenames
#[derive(Debug, Parser)]
#[command(
    name = "games-cli",
    bin_name = "games-cli",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  games-cli uno < input.txt                       Answer a contest problem
  games-cli uno simulate --bots heuristic,random  Compare strategies
  games-cli ddz endgame QQJJTT5 22                Solve an endgame

Exit codes: 0 done, 1 bad input or a game that cannot finish, 2 bad usage, 3 out of time."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print who wins the contest's UNO game, or simulate official UNO
    Uno(uno::Uno),
    /// Print who wins the contest's Dou Dizhu game, or simulate and solve the standard one
    Ddz(ddz::Ddz),
    /// Print the first winning hint for each Codenames board
    Codenames(codenames::Codenames),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(games-cli completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

// What both card games' contest commands take. A doc comment here would replace their help's title.
#[derive(Debug, Args)]
pub(crate) struct Contest {
    /// The contest's input; standard input if absent or `-`
    pub(crate) file: Option<PathBuf>,
    /// Show the game before the answer
    #[arg(long, value_name = "FORM", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "table")]
    trace: Option<TraceForm>,
    /// Print JSON Lines: with --trace the events, then the result
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum TraceForm {
    /// Aligned, to read
    Table,
    /// One line a play, to diff
    Plain,
}

/// How a trace is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Table,
    Plain,
    Json,
}

impl Contest {
    pub(crate) fn trace(&self) -> Option<Form> {
        Some(match self.trace? {
            _ if self.json => Form::Json,
            TraceForm::Table => Form::Table,
            TraceForm::Plain => Form::Plain,
        })
    }
}

#[derive(Debug, Args)]
pub(crate) struct Validate {
    /// The input to check; standard input if absent or `-`
    file: Option<PathBuf>,
    /// Check the limits and promises, but not the exact layout
    #[arg(long)]
    lenient: bool,
}

impl Validate {
    pub(crate) fn run(&self, validate: impl FnOnce(&Source, Layout) -> Result<()>) -> Result<()> {
        let source = Source::read(self.file.as_deref())?;
        let layout = if self.lenient {
            Layout::Lenient
        } else {
            Layout::Strict
        };
        validate(&source, layout)?;
        note(format_args!("ok: {} is valid", source.name()));
        Ok(())
    }
}

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// The same seed gives the same input on every machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// Make a worst case, not a small one
    #[arg(long)]
    pub(crate) max: bool,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_command_line_is_consistent() {
        super::Cli::command().debug_assert();
    }
}
