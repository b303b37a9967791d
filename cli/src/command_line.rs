//! The top of the command line.

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::output::Output;
use crate::{codenames, completions, ddz, merge, uno};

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
    command: Command,
}

#[derive(Debug, Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print who wins the contest's UNO game, or simulate official UNO
    Uno(uno::Uno),
    /// Print who wins the contest's Dou Dizhu game, or simulate and solve the standard one
    Ddz(ddz::Ddz),
    /// Print the first winning hint for each Codenames board
    Codenames(codenames::Codenames),
    /// Add up the JSON summaries of a run that was split
    Merge(merge::Merge),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(games-cli completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Cli {
    pub(crate) fn run(self, out: &mut Output) -> Result<()> {
        match self.command {
            Command::Uno(args) => args.run(out),
            Command::Ddz(args) => args.run(out),
            Command::Codenames(args) => args.run(out),
            Command::Merge(args) => args.run(out),
            Command::Completions { shell } => Ok(completions::write(out, shell, Self::command())?),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_command_line_is_consistent() {
        super::Cli::command().debug_assert();
    }
}
