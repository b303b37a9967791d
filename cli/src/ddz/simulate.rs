//! `games-cli ddz simulate`.

use anyhow::Result;
use clap::Args;
use ddz_sim::Tournament;

use super::bots::{BOTS, Builtin};
use super::cards::RuleArgs;
use super::outside::Outside;
use super::report;
use super::trace::Trace;
use crate::bots::{Bot, List, ListParser};
use crate::output::Output;
use crate::simulate::Run;

#[derive(Debug, Args)]
#[command(after_help = "\
Two bots play each deal twice, with the sides swapped. WP is the share of games won, and ADP the
mean of plus or minus 2, doubled for each bomb.

Examples:
  games-cli ddz simulate --bots heuristic,random
  games-cli ddz simulate --bots 'exec:python3 my_bot.py',heuristic
  games-cli ddz simulate --rules contest --bots contest --bidding
  games-cli ddz simulate --first-game 4711 --games 1 --trace")]
pub(super) struct Simulate {
    /// One bot to play itself, or two to compare
    #[arg(long, value_name = "A[,B]", default_value = "random", value_parser = ListParser(BOTS))]
    bots: Vec<List<Builtin>>,
    /// Bid for landlord, from seat 1; without this, seat 1 is landlord
    #[arg(long)]
    bidding: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    run: Run,
}

impl Simulate {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let (tournament, contest) = (self.tournament()?, self.rules.is_contest());
        let summary = if self.run.trace {
            self.run.play_traced(
                out,
                |number| tournament.seating(number),
                |form| Trace::new(form, contest),
                |games, observer| tournament.run_observed(games, observer),
            )?
        } else {
            self.run
                .play(|games, progress| tournament.run_with_progress(games, progress))?
        };
        Ok(report::write(out, &summary, self.run.json)?)
    }

    fn tournament(&self) -> Result<Tournament> {
        let mut tournament = Tournament::new(self.rules.rules()?);
        if self.bidding {
            tournament = tournament.with_bidding();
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
