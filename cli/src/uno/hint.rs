//! `games-cli uno hint`, and its table of advice, which `play` also shows.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use games_host::Room;
use serde_json::json;
use uno_ai::{Advice, AdviceError, Net};
use uno_sim::{Phase, Seat, Table, View};

use super::commentary::{paint_action, paint_top, sorted};
use crate::input_file::InputFile;
use crate::output::{Output, counted, join};
use crate::play::script::write_wrapped;

#[derive(Debug, Args)]
#[command(after_help = "\
The advice is from the bot `net`, and uses only what that seat can see.

Examples:
  games-cli uno play --save game.json
  games-cli uno hint game.json")]
pub(super) struct Hint {
    /// A saved game; standard input if it is `-`
    file: PathBuf,
    /// Your seat [default: the person's, or if the file names none, the seat to move]
    #[arg(long, value_name = "N")]
    seat: Option<Seat>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let input = InputFile::read(Some(&self.file))?;
        let room = Room::<Table>::open(input.text()?).context(input.name().to_owned())?;
        let (table, seats) = (room.table(), room.seats());
        let seat = self.seat.or_else(|| asker(&room));
        let seat = seat.context(AdviceError::GameOver)?;
        ensure!(
            seat.number() <= seats,
            "there is no seat {seat}: this game has {seats} seats"
        );
        let seen = table.observation(seat);
        let advice = Net::new().advise(&seen)?;
        if self.json {
            return Ok(out.json(&json!({"type": "advice", "seat": seat, "moves": advice}))?);
        }
        write_position(out, &seen.view())?;
        Ok(write_advice(out, &advice)?)
    }
}

/// Who is taken to ask. A game may be saved in a bot's turn, and a person must not see that hand.
fn asker(room: &Room<Table>) -> Option<Seat> {
    let (to_move, people) = (room.table().game().to_move()?, &room.party().people);
    match people.first() {
        Some(&person) if room.was_saved_with_party() && !people.contains(&to_move) => Some(person),
        _ => Some(to_move),
    }
}

fn write_position(out: &mut Output, view: &View<'_>) -> io::Result<()> {
    let (seat, palette) = (view.seat(), out.palette());
    let sizes = join(
        Seat::all(view.seats()).map(|seat| view.hand_size(seat)),
        ", ",
    );
    writeln!(out, "You are seat {seat}. The seats hold {sizes} cards.")?;
    write_wrapped(out, "To match", paint_top(palette, view))?;
    write_wrapped(out, "Hand", sorted(palette, view.hand()))?;
    if let Phase::Penalty { cards, .. } = view.phase() {
        writeln!(out, "You owe {}.", counted(cards.into(), "card"))?;
    }
    let optional = view.optional_actions();
    if optional.len() > 0 {
        writeln!(out, "First you may {}.", join(optional, ", or "))?;
    }
    writeln!(out)
}

pub(super) fn write_advice(out: &mut Output, advice: &[Advice]) -> io::Result<()> {
    // A move's colour codes would count as part of its width, so the chance comes first.
    out.heading(format_args!(" win  move"))?;
    advice.iter().try_for_each(|advice| {
        let (percent, action) = ((100.0 * advice.chance()).round(), advice.action());
        let action = paint_action(out.palette(), action);
        out.row(format_args!("{percent:>3}%  {action}"))
    })
}
