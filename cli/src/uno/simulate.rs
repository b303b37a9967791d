//! `games-cli uno simulate`.

use anyhow::Result;
use clap::{Args, value_parser};
use uno_sim::{Table, Tournament};

use super::report;
use super::rules::RuleArgs;
use super::trace::Trace;
use crate::bots::{List, ListParser};
use crate::failure::usage;
use crate::output::Output;
use crate::simulate::Run;

#[derive(Debug, Args)]
#[command(after_help = "\
Bots that differ replay each deal from every seat, so that the luck of the cards cancels out.

Examples:
  games-cli uno simulate --players 2 --bots heuristic,random --games 100000
  games-cli uno simulate --bots 'exec:python3 my_bot.py',heuristic
  games-cli uno simulate --house stacking,seven-zero --match
  games-cli uno simulate --first-game 4711 --games 1 --trace")]
pub(super) struct Simulate {
    /// The bots; the list repeats to fill the seats
    #[arg(long, value_name = "A,B,..", default_value = "random", value_parser = ListParser::<Table>::NEW)]
    bots: Vec<List<Table>>,
    #[command(flatten)]
    rules: RuleArgs,
    /// Count a game or match as having no winner after this many turns [default: 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_turns: Option<u64>,
    #[command(flatten)]
    run: Run,
}

impl Simulate {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let tournament = self.rules.deal().tournament().map_err(usage)?;
        let tournament = self
            .max_turns
            .into_iter()
            .fold(tournament, Tournament::with_max_turns);
        let summary = self
            .run
            .play(out, tournament.into(), &self.bots, None, Trace::numbered)?;
        Ok(report::write(out, &summary, self.run.json)?)
    }
}
