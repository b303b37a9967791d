//! `games-cli ddz replay --review`.

use std::io::{self, Write};

use anyhow::Result;
use ddz_ai::{Mistake, Search};
use ddz_sim::{Event, Table};
use serde_json::{Value, json};

use super::advice::{advice_json, rounded};
use super::trace::Trace;
use crate::args::Form;
use crate::output::{BOLD, Output};
use crate::simulate::Tracer;

/// A smaller loss may be only the noise of sampling.
const LEAST_COST: f64 = 0.03;
const MOST_MARKS: usize = 5;

/// The trace of a table, with a mark after each of its costliest moves.
pub(super) fn write(out: &mut Output, table: &Table, trace: &mut Trace, form: Form) -> Result<()> {
    let mut mistakes = Search::new().review(table)?;
    mistakes.retain(|mistake| mistake.cost() >= LEAST_COST);
    mistakes.truncate(MOST_MARKS);
    let mut number = 0;
    table.replay(|game, events| {
        // A mark goes right under its move, before any ending.
        let own = events
            .iter()
            .take_while(|event| !matches!(event, Event::Ended { .. }));
        let (own, ending) = events.split_at(own.count());
        let mistake = mistakes.iter().find(|mistake| mistake.number() == number);
        number += 1;
        trace.step(out, game, own)?;
        match (mistake, form) {
            (Some(mistake), Form::Json) => out.json(&to_json(mistake))?,
            (Some(mistake), _) => write_mark(out, mistake)?,
            (None, _) => {}
        }
        trace.step(out, game, ending)
    })?;
    if form == Form::Table && mistakes.is_empty() {
        let least = 100.0 * LEAST_COST;
        writeln!(
            out,
            "No move cost its side {least:.0} points of its chance, or more."
        )?;
    }
    Ok(())
}

fn write_mark(out: &mut Output, mistake: &Mistake) -> io::Result<()> {
    let (seat, played, better) = (mistake.seat(), mistake.played(), mistake.better());
    let [low, high] = [played, better].map(|advice| (100.0 * advice.chance()).round());
    let (played, better, cost) = (played.action(), better.action(), high - low);
    let text = format!(
        "?  seat {seat}'s {played} wins {low}%, and {better} wins {high}%: it cost {cost} points"
    );
    writeln!(out, "   {}", out.palette().paint(BOLD, text))
}

fn to_json(mistake: &Mistake) -> Value {
    json!({
        "type": "mistake",
        "number": mistake.number(),
        "seat": mistake.seat(),
        "played": advice_json(&mistake.played()),
        "better": advice_json(&mistake.better()),
        "cost": rounded(mistake.cost()),
    })
}
