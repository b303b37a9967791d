//! Advice as a table or as JSON.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, ValueEnum};
use ddz_ai::{Advice, Net, Search};
use ddz_sim::{Action, Observation, Phase, Seat, Side};
use serde_json::json;

use super::weights::WeightsArg;
use crate::output::{Output, join};

/// How many moves are shown without `--all`.
pub(super) const FEW: usize = 5;

#[derive(Debug, Args)]
pub(super) struct AdviceArgs {
    /// Whose advice to take
    #[arg(long, value_name = "NAME", default_value = "search")]
    bot: Adviser,
    #[command(flatten)]
    weights: WeightsArg,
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
        let weights = self.weights.given()?.unwrap_or_default();
        let mut advice = match self.bot {
            Adviser::Net => Net::with_weights(weights).advise(seen)?,
            Adviser::Search => Search::with_weights(weights).advise(seen)?,
        };
        if !self.all {
            advice.truncate(FEW);
        }
        if self.json {
            return Ok(out.json(&json!({"type": "advice", "moves": advice}))?);
        }
        write_position(out, seen)?;
        Ok(write_advice(out, &advice)?)
    }
}

/// A chance as a whole percentage. Only what is proved shows as 100%.
pub(super) fn percent(advice: &Advice) -> String {
    let most = if advice.is_sure() { 100.0 } else { 99.0 };
    format!("{}%", (100.0 * advice.chance()).round().min(most))
}

/// Adding zero turns a negative zero into a plain one.
pub(super) fn points(advice: &Advice) -> String {
    format!("{:+.2}", (100.0 * advice.points()).round() / 100.0 + 0.0)
}

/// Says how the question was read, so that a slip shows.
fn write_position(out: &mut Output, seen: &Observation) -> io::Result<()> {
    let (seat, hand) = (seen.seat(), seen.hand());
    if seen.phase() == Phase::Bidding {
        let task = match seen.legal_actions().next() {
            Some(Action::Call) => "call",
            Some(Action::Rob) => "rob",
            _ => "bid",
        };
        return writeln!(out, "You hold {hand}, and may {task}.\n");
    }
    let role = match seen.side(seat) {
        Some(Side::Landlord) => "the landlord",
        _ => "a peasant",
    };
    writeln!(out, "You are seat {seat}, {role}, and hold {hand}.")?;
    let stake = seen.stake_of(seat);
    let stake = match seen.unheard_auction() {
        true => format!("You play for {stake}, since no bids were given."),
        false => format!("You play for {stake}."),
    };
    if seen.phase() == Phase::Doubling {
        return writeln!(out, "{stake} You may double.\n");
    }
    let sizes = join(
        Seat::all(seen.seats()).map(|seat| seen.hand_size(seat)),
        ", ",
    );
    let task = seen.last_play().map_or("You lead".into(), |(by, play)| {
        format!("To beat: {play} from seat {by}")
    });
    writeln!(out, "The seats hold {sizes} cards. {task}.\n{stake}\n")
}

pub(super) fn write_advice(out: &mut Output, advice: &[Advice]) -> io::Result<()> {
    let width = advice
        .iter()
        .map(|advice| advice.action().to_string().len());
    let width = width.max().unwrap_or(0).max("move".len());
    out.heading(format_args!("{:width$}   points   win", "move"))?;
    let claims = |action| matches!(action, Action::Bid(_) | Action::Call | Action::Rob);
    let is_auction = advice.iter().any(|advice| claims(advice.action()));
    for advice in advice {
        let action = advice.action();
        let remark = match action {
            Action::Play(play) => play.kind().name(),
            _ if claims(action) => "as landlord",
            _ if is_auction => "as a peasant",
            _ => "",
        };
        let sure = match (advice.is_sure(), remark) {
            (false, _) => "",
            (true, "") => "a sure win",
            (true, _) => ", a sure win",
        };
        let (points, percent) = (points(advice), percent(advice));
        out.row(format_args!(
            "{action:width$}  {points:>7}  {percent:>4}  {remark}{sure}"
        ))?;
    }
    Ok(())
}
