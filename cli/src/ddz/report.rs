//! The summary of a Dou Dizhu tournament.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use ddz_sim::{Details, Rate, Side, Summary};

use crate::output::{Output, counted};
use crate::summary;

pub(crate) fn write(out: &mut Output, summary: &Summary<Details>, json: bool) -> io::Result<()> {
    if json {
        return out.json(summary);
    }
    let details = summary.details();
    let landlord = if details.bidding() {
        "with bidding"
    } else {
        "seat 1 is landlord"
    };
    let setting = format!("Dou Dizhu: {}, {landlord}", details.rules());
    summary::write_title(out, summary, "game", &setting)?;

    let bots = summary.bots().zip(details.bots());
    let mut rows = Vec::new();
    for ((name, rate), record) in bots.clone() {
        rows.push((
            name.into(),
            rate,
            adp(rate, record.adp(), record.adp_interval()),
        ));
        rows.extend(Side::ALL.map(|side| {
            let rate = record.rate_as(side);
            (
                format!("  as {side}"),
                rate,
                adp(rate, record.adp_as(side), record.adp_interval_as(side)),
            )
        }));
    }
    summary::write_rates(
        out,
        ["bot", "WP", &format!("{:>9}{:>11}", "ADP", "95%")],
        rows,
    )?;
    if details.bidding() {
        writeln!(out)?;
        out.heading(format_args!("bot{:>24}{:>11}", "score a seat", "95%"))?;
        for ((name, _), record) in bots {
            if let Some((score, interval)) = record.score().zip(record.score_interval()) {
                summary::write_row(out, name, &format!("    {}", points(score, interval)))?;
            }
        }
    }
    summary::write_seats_and_lengths(out, summary)?;
    if details.bidding() {
        writeln!(
            out,
            "\nNobody bid in {}.",
            counted(summary.no_winner(), "game")
        )?;
    }
    Ok(())
}

/// Nothing, for a side that the bot never had.
fn adp(rate: Rate, mean: f64, interval: RangeInclusive<f64>) -> String {
    match rate.appearances() {
        0 => String::new(),
        _ => points(mean, interval),
    }
}

fn points(mean: f64, interval: RangeInclusive<f64>) -> String {
    format!(
        "{mean:>+9.3}{:>11}",
        format!("+/- {:.3}", interval.end() - mean)
    )
}
