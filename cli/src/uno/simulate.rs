//! `games-cli uno simulate`.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use uno_sim::bots::{Contest, Heuristic, Random};
use uno_sim::{Details, HouseRule, Rules, Summary, Tournament};

use super::trace::Trace;
use crate::failure::usage;
use crate::output::{Output, counted};

use crate::simulate::{Bot, Run, explain};
use crate::summary;

#[derive(Debug, Args)]
#[command(after_help = "\
Bots that differ replay each deal from every seat, so that the luck of the cards cancels out.

Examples:
  games-cli uno simulate --players 2 --bots heuristic,random --games 100000
  games-cli uno simulate --house stacking,seven-zero --match
  games-cli uno simulate --first-game 4711 --games 1 --trace")]
pub(super) struct Simulate {
    /// How many seats there are, from 2 to 10
    #[arg(long, value_name = "N", default_value_t = 4)]
    players: usize,
    /// The bots; the list repeats to fill the seats
    #[arg(
        long,
        value_name = "A,B,..",
        value_delimiter = ',',
        default_value = "random"
    )]
    bots: Vec<Bot>,
    /// House rules to switch on
    #[arg(long, value_name = "RULE,..", value_delimiter = ',', value_parser = house_rule())]
    house: Vec<HouseRule>,
    /// Play a match to 500 points in place of each game
    #[arg(long = "match")]
    matches: bool,
    /// Count a game or match as having no winner after this many turns [default: 100000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_turns: Option<u64>,
    #[command(flatten)]
    run: Run,
}

fn house_rule() -> impl TypedValueParser<Value = HouseRule> {
    let names = HouseRule::ALL.iter().map(|rule| rule.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<HouseRule>())
}

impl Simulate {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let (tournament, run) = (self.tournament()?, &self.run);
        run.trace_games(|number, form| {
            run.announce(out, number, &tournament.seating(number).map_err(explain)?)?;
            let mut trace = Trace::numbered(form);
            tournament.replay(run.seed, number, |game, events| {
                Ok(trace.step(out, game, events)?)
            })
        })?;
        let summary = run.play(|games, progress| tournament.run_with_progress(games, progress))?;
        Ok(self.report(out, &summary)?)
    }

    fn tournament(&self) -> Result<Tournament> {
        let rules = self
            .house
            .iter()
            .copied()
            .fold(Rules::official(), Rules::with);
        let mut tournament = Tournament::new(rules, self.players).map_err(usage)?;
        if self.matches {
            tournament = tournament.with_matches();
        }
        if let Some(turns) = self.max_turns {
            tournament = tournament.with_max_turns(turns);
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
        let details = summary.details();
        if self.run.json {
            let mut json = summary::to_json(summary, &self.run);
            json["rounds"] = details.rounds().into();
            json["blocked"] = details.blocked().into();
            json["turn_limited"] = details.turn_limited().into();
            return out.json(&json);
        }

        let house: String = self.house.iter().map(|rule| format!(" + {rule}")).collect();
        let setting = format!("UNO: {} seats, official rules{house}", self.players);
        let noun = if self.matches { "match" } else { "game" };
        writeln!(out, "{}", self.run.title(noun, &setting))?;
        let bots = summary
            .bots()
            .map(|(name, rate)| (name.into(), rate, String::new()));
        summary::write_rates(out, ["bot", "rate", ""], bots)?;
        summary::write_seats_and_lengths(out, summary)?;
        writeln!(
            out,
            "\nWithout a winner: {}, {} of them at the turn limit. Blocked: {} of {}.",
            counted(summary.no_winner(), noun),
            details.turn_limited(),
            details.blocked(),
            counted(details.rounds(), "round"),
        )
    }
}
