//! The parts of a tournament's report that both card games share.

use std::io::{self, Write};

use games_text::escape;
use indicatif::HumanCount;
use unicode_width::UnicodeWidthStr;
use uno_sim::{Rate, Summary};

use crate::output::{Output, counted, join};

const NAME_WIDTH: usize = 14;
const MAX_BARS: u64 = 12;
const BAR_WIDTH: u64 = 40;

/// Writes the first line, such as `10,000 games of UNO: ...; seed 1`.
pub(crate) fn write_title<D>(
    out: &mut Output,
    summary: &Summary<D>,
    noun: &str,
    setting: &str,
) -> io::Result<()> {
    let which = match &Vec::from_iter(summary.numbers())[..] {
        [all] if all.start == 1 => String::new(),
        [all] => format!(", from game {}", all.start),
        parts => {
            let parts = parts
                .iter()
                .map(|part| format!("{} to {}", part.start, part.end - 1));
            format!(", games {}", join(parts, " and "))
        }
    };
    writeln!(
        out,
        "{} of {setting}; seed {}{which}",
        counted(summary.games(), noun),
        summary.seed()
    )
}

/// A table of win rates, with last columns of the caller's own.
pub(crate) fn write_rates(
    out: &mut Output,
    [first, share, last]: [&str; 3],
    rows: impl IntoIterator<Item = (String, Rate, String)>,
) -> io::Result<()> {
    writeln!(out)?;
    out.heading(format_args!(
        "{first:NAME_WIDTH$}{:>13}{share:>9}{:>20}{last}",
        "wins", "95% interval"
    ))?;
    for (name, rate, last) in rows {
        let percent = |share: f64| format!("{:.2}%", 100.0 * share);
        let (low, high) = rate.interval().into_inner();
        let interval = format!("{} - {}", percent(low), percent(high));
        let (wins, share) = (HumanCount(rate.wins()).to_string(), percent(rate.share()));
        write_row(
            out,
            &name,
            &format!("{wins:>13}{share:>9}{interval:>20}{last}"),
        )?;
    }
    Ok(())
}

/// A name that is too long for its column, as a command often is, gets a line of its own.
pub(crate) fn write_row(out: &mut Output, name: &str, columns: &str) -> io::Result<()> {
    let name = escape(name);
    match NAME_WIDTH.checked_sub(name.width()) {
        Some(padding) => out.row(format_args!("{name}{:padding$}{columns}", "")),
        None => out.row(format_args!("{name}\n{:NAME_WIDTH$}{columns}", "")),
    }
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

    let mut widths = (0..19).flat_map(|power| [1, 2, 5].map(|step| step * 10_u64.pow(power)));
    let width = widths
        .find(|width| usual / width - shortest / width < MAX_BARS)
        .unwrap_or(1);
    let bar = |index: u64| {
        let (low, high) = (index * width, (index * width).saturating_add(width - 1));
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
