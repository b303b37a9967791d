//! The summary of a UNO tournament.

use std::io::{self, Write};

use uno_sim::{Details, Summary};

use crate::output::{Output, counted};
use crate::summary;

pub(crate) fn write(out: &mut Output, summary: &Summary<Details>, json: bool) -> io::Result<()> {
    if json {
        return out.json(summary);
    }
    let (details, seats) = (summary.details(), summary.seats().len());
    let (noun, target) = match details.target() {
        Some(points) => ("match", format!(" to {}", counted(points, "point"))),
        None => ("game", String::new()),
    };
    let setting = format!("UNO{target}: {seats} seats, {}", details.rules());
    summary::write_title(out, summary, noun, &setting)?;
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
