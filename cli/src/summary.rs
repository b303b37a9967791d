//! The parts of a tournament's report that both card games share.

use std::io::{self, Write};

use indicatif::HumanCount;
use serde_json::{Value, json};
use uno_sim::{Rate, Summary};

use crate::output::Output;
use crate::simulate::Run;

const MAX_BARS: u64 = 12;
const BAR_WIDTH: u64 = 40;

/// The fields of a summary that do not depend on the game.
pub(crate) fn to_json<D>(summary: &Summary<D>, run: &Run) -> Value {
    let bots = summary
        .bots()
        .map(|(name, rate)| rate_json(json!({"name": name}), rate));
    let seats = summary
        .seats()
        .map(|(seat, rate)| rate_json(json!({"seat": seat.number()}), rate));
    json!({
        "type": "summary",
        "games": summary.games(),
        "no_winner": summary.no_winner(),
        "mean_plays": summary.mean_plays(),
        "seat_wins": summary.seats().map(|(_, rate)| rate.wins()).collect::<Value>(),
        "bots": bots.collect::<Value>(),
        "seats": seats.collect::<Value>(),
        "lengths": summary.lengths().map(|(plays, games)| json!([plays, games])).collect::<Value>(),
        "seed": run.seed,
        "first_game": run.first_game(),
    })
}

/// `object` with the fields of `rate` added.
pub(crate) fn rate_json(mut object: Value, rate: Rate) -> Value {
    object["wins"] = rate.wins().into();
    object["rate"] = rate.share().into();
    object["low"] = (*rate.interval().start()).into();
    object["high"] = (*rate.interval().end()).into();
    object["appearances"] = rate.appearances().into();
    object
}

/// A table of win rates, with a last column of the caller's own.
pub(crate) fn write_rates(
    out: &mut Output,
    [first, share, last]: [&str; 3],
    rows: impl IntoIterator<Item = (String, Rate, String)>,
) -> io::Result<()> {
    writeln!(out)?;
    out.heading(format_args!(
        "{first:<14}{:>13}{share:>9}{:>20}{last:>9}",
        "wins", "95% interval"
    ))?;
    for (name, rate, last) in rows {
        let percent = |share: f64| format!("{:.2}%", 100.0 * share);
        let (low, high) = rate.interval().into_inner();
        let interval = format!("{} - {}", percent(low), percent(high));
        let (wins, share) = (HumanCount(rate.wins()).to_string(), percent(rate.share()));
        out.row(format_args!(
            "{name:<14}{wins:>13}{share:>9}{interval:>20}{last:>9}"
        ))?;
    }
    Ok(())
}

/// The seats' win rates, and a histogram of the games' lengths.
pub(crate) fn write_seats_and_lengths<D>(out: &mut Output, summary: &Summary<D>) -> io::Result<()> {
    let seats = summary
        .seats()
        .map(|(seat, rate)| (seat.to_string(), rate, String::new()));
    write_rates(out, ["seat", "rate", ""], seats)?;

    let bars = histogram(summary);
    let tallest = bars.iter().map(|(_, games)| *games).max().unwrap_or(1);
    writeln!(out)?;
    let mean = summary.mean_plays();
    out.heading(format_args!(
        "{:<14}{:>13}  mean {mean:.2}",
        "plays", "games"
    ))?;
    for (label, games) in bars {
        let length = (u128::from(games) * u128::from(BAR_WIDTH)).div_ceil(tallest.into());
        let (games, bar) = (HumanCount(games).to_string(), "#".repeat(length as usize));
        out.row(format_args!("{label:<14}{games:>13}  {bar}"))?;
    }
    Ok(())
}

/// Bars of a round width. The longest hundredth of the games may share the last, open-ended one.
fn histogram<D>(summary: &Summary<D>) -> Vec<(String, u64)> {
    let shortest = summary.lengths().next().map_or(0, |(plays, _)| plays);
    let mut longer = summary.games();
    let mut lengths = summary.lengths();
    let usual = lengths.find(|(_, games)| {
        longer -= games;
        longer <= summary.games() / 100
    });
    let usual = usual.map_or(shortest, |(plays, _)| plays);

    let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|step| step * 10_u64.pow(power)));
    let width = widths
        .find(|width| usual / width - shortest / width < MAX_BARS)
        .unwrap_or(1);
    let bar = |index: u64| {
        let (low, high) = (index * width, index * width + width - 1);
        let open = index == usual / width && lengths.clone().any(|(plays, _)| plays > high);
        let within = summary
            .lengths()
            .filter(|&(plays, _)| plays >= low && (open || plays <= high));
        let label = match (open, width) {
            (true, _) => format!("{low} or more"),
            (false, 1) => low.to_string(),
            (false, _) => format!("{low} to {high}"),
        };
        (label, within.map(|(_, games)| games).sum())
    };
    (shortest / width..=usual / width).map(bar).collect()
}
