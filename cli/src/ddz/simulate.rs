//! `games-cli ddz simulate`.

use anyhow::Result;
use clap::Args;
use ddz_sim::Table;
use games_host::ddz::Tournament;

use super::cards::{RuleArgs, is_contest};
use super::report;
use super::trace::Trace;
use super::weights::WeightsArg;
use crate::bots::{List, ListParser};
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
    #[arg(long, value_name = "A[,B]", default_value = "random", value_parser = ListParser::<Table>::NEW)]
    bots: Vec<List<Table>>,
    /// Bid for landlord, from seat 1; without this, seat 1 is landlord
    #[arg(long)]
    bidding: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    weights: WeightsArg,

    #[command(flatten)]
    run: Run,
}

impl Simulate {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let (rules, weights) = (self.rules.rules()?, self.weights.given()?);
        let bidding = self.bidding || self.rules.has_bidding_flag();
        let tournament = Tournament { rules, bidding }.runner();
        let trace = |form| Trace::new(form, is_contest(rules));
        let summary = self
            .run
            .play(out, tournament, &self.bots, weights.as_ref(), trace)?;
        Ok(report::write(out, &summary, self.run.json)?)
    }
}
