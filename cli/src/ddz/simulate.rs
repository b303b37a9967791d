//! `games-cli ddz simulate`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use ddz_sim::bots::{Contest, Heuristic, Random};
use ddz_sim::{Details, Side, Summary, Tournament};
use serde_json::json;

use super::cards::RuleArgs;
use super::trace::Trace;
use crate::output::{Output, counted};

use crate::simulate::{Bot, Run, explain};
use crate::summary;

#[derive(Debug, Args)]
#[command(after_help = "\
Two bots play each deal twice, with the sides swapped. WP is the share of games won, and ADP the
mean of plus or minus 2, doubled for each bomb.

Examples:
  games-cli ddz simulate --bots heuristic,random
  games-cli ddz simulate --rules contest --bots contest --bidding
  games-cli ddz simulate --first-game 4711 --games 1 --trace")]
pub(super) struct Simulate {
    /// One bot to play itself, or two to compare
    #[arg(
        long,
        value_name = "A[,B]",
        value_delimiter = ',',
        default_value = "random"
    )]
    bots: Vec<Bot>,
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
        let (tournament, run) = (self.tournament()?, &self.run);
        run.trace_games(|number, form| {
            run.announce(out, number, &tournament.seating(number).map_err(explain)?)?;
            let mut trace = Trace::new(form, self.rules.is_contest());
            tournament.replay(run.seed, number, |game, events| {
                Ok(trace.step(out, game, events)?)
            })
        })?;
        let summary = run.play(|games, progress| tournament.run_with_progress(games, progress))?;
        Ok(self.report(out, &summary)?)
    }

    fn tournament(&self) -> Result<Tournament> {
        let mut tournament = Tournament::new(self.rules.rules()?);
        if self.bidding {
            tournament = tournament.with_bidding();
        }
        Ok(self
            .bots
            .iter()
            .fold(tournament, |tournament, bot| match bot {
                Bot::Random => tournament.with_bot(bot.name(), || Random),
                Bot::Contest => tournament.with_bot(bot.name(), || Contest),
                Bot::Heuristic => tournament.with_bot(bot.name(), Heuristic::default),
            }))
    }

    fn report(&self, out: &mut Output, summary: &Summary<Details>) -> io::Result<()> {
        let records = summary.details().bots();
        if self.run.json {
            let mut json = summary::to_json(summary, &self.run);
            for (index, record) in records.iter().enumerate() {
                let bot = &mut json["bots"][index];
                bot["adp"] = record.adp().into();
                for side in Side::ALL {
                    let adp = json!({"adp": record.adp_as(side)});
                    bot[side.to_string()] = summary::rate_json(adp, record.rate_as(side));
                }
            }
            return out.json(&json);
        }

        let landlord = if self.bidding {
            "with bidding"
        } else {
            "seat 1 is landlord"
        };
        let setting = format!("Dou Dizhu: {}, {landlord}", self.rules.describe());
        writeln!(out, "{}", self.run.title("game", &setting))?;
        let mut rows = Vec::new();
        for ((name, rate), record) in summary.bots().zip(records) {
            rows.push((name.into(), rate, format!("{:+.3}", record.adp())));
            rows.extend(Side::ALL.map(|side| {
                let adp = format!("{:+.3}", record.adp_as(side));
                (format!("  as {side}"), record.rate_as(side), adp)
            }));
        }
        summary::write_rates(out, ["bot", "WP", "ADP"], rows)?;
        summary::write_seats_and_lengths(out, summary)?;
        if self.bidding {
            writeln!(
                out,
                "\nNobody bid in {}.",
                counted(summary.no_winner(), "game")
            )?;
        }
        Ok(())
    }
}
