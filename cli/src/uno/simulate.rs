//! `games-cli uno simulate`.

use anyhow::Result;
use clap::{Args, value_parser};
use uno_sim::Tournament;

use super::bots::{BOTS, Builtin};
use super::outside::Outside;
use super::report;
use super::rules::RuleArgs;
use super::trace::Trace;
use crate::bots::{Bot, List, ListParser};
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
    #[arg(long, value_name = "A,B,..", default_value = "random", value_parser = ListParser(BOTS))]
    bots: Vec<List<Builtin>>,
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
        let tournament = self.tournament()?;
        let summary = if self.run.trace {
            self.run.play_traced(
                out,
                |number| tournament.seating(number),
                Trace::numbered,
                |games, observer| tournament.run_observed(games, observer),
            )?
        } else {
            self.run
                .play(|games, progress| tournament.run_with_progress(games, progress))?
        };
        Ok(report::write(out, &summary, self.run.json)?)
    }

    fn tournament(&self) -> Result<Tournament> {
        let mut tournament =
            Tournament::new(self.rules.rules(), self.rules.players).map_err(usage)?;
        if let Some(points) = self.rules.target() {
            tournament = tournament.with_target(points);
        }
        if let Some(turns) = self.max_turns {
            tournament = tournament.with_max_turns(turns);
        }
        for bot in self.bots.iter().flat_map(|list| list.iter()) {
            tournament = match bot {
                Bot::Builtin(bot) => (bot.enter)(tournament),
                Bot::Outside(program) => tournament
                    .with_bot(&program.name, Outside::factory(program, self.run.move_time)),
            };
        }
        Ok(tournament)
    }
}
