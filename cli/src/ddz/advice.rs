//! Advice as a table or as JSON.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, ValueEnum};
use ddz_ai::{Advice, Net, Search};
use ddz_sim::{Action, Observation, Phase, Seat, Side};
use serde_json::{Value, json};

use crate::output::{Output, join};

/// How many moves are shown without `--all`.
pub(super) const FEW: usize = 5;

#[derive(Debug, Args)]
pub(super) struct AdviceArgs {
    /// Whose advice to take
    #[arg(long, value_name = "NAME", default_value = "search")]
    bot: Adviser,
    /// List every legal move, not just the best five
    #[arg(long)]
    all: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Adviser {
    Net,
    Search,
}

impl AdviceArgs {
    pub(super) fn write(&self, out: &mut Output, seen: &Observation) -> Result<()> {
        let mut advice = match self.bot {
            Adviser::Net => Net::new().advise(seen)?,
            Adviser::Search => Search::new().advise(seen)?,
        };
        if !self.all {
            advice.truncate(FEW);
        }
        if self.json {
            let moves: Value = advice.iter().map(advice_json).collect();
            return Ok(out.json(&json!({"type": "advice", "moves": moves}))?);
        }
        write_position(out, seen)?;
        Ok(write_advice(out, &advice)?)
    }
}

pub(super) fn advice_json(advice: &Advice) -> Value {
    json!({"move": advice.action(), "win": rounded(advice.chance())})
}

/// Further digits of a chance are noise.
pub(super) fn rounded(chance: f64) -> f64 {
    (1000.0 * chance).round() / 1000.0
}

/// Says how the question was read, so that a slip shows.
fn write_position(out: &mut Output, seen: &Observation) -> io::Result<()> {
    let (seat, hand) = (seen.seat(), seen.hand());
    if seen.phase() == Phase::Bidding {
        return writeln!(out, "You hold {hand}, and are to bid.\n");
    }
    let role = match seen.side(seat) {
        Some(Side::Landlord) => "the landlord",
        _ => "a peasant",
    };
    writeln!(out, "You are seat {seat}, {role}, and hold {hand}.")?;
    let sizes = join(
        Seat::all(seen.seats()).map(|seat| seen.hand_size(seat)),
        ", ",
    );
    let task = seen.last_play().map_or("You lead".into(), |(by, play)| {
        format!("To beat: {play} from seat {by}")
    });
    writeln!(out, "The seats hold {sizes} cards. {task}.\n")
}

pub(super) fn write_advice(out: &mut Output, advice: &[Advice]) -> io::Result<()> {
    let width = advice
        .iter()
        .map(|advice| advice.action().to_string().len());
    let width = width.max().unwrap_or(0).max("move".len());
    out.heading(format_args!("{:width$}   win", "move"))?;
    let bidding = advice
        .iter()
        .any(|advice| matches!(advice.action(), Action::Bid(_)));
    for advice in advice {
        let remark = match advice.action() {
            Action::Play(play) => play.kind().name(),
            Action::Bid(_) => "as landlord",
            _ if bidding => "as a peasant",
            _ => "",
        };
        let (action, percent) = (advice.action(), 100.0 * advice.chance());
        out.row(format_args!("{action:width$}  {percent:>3.0}%  {remark}"))?;
    }
    Ok(())
}
