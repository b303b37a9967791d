//! Writes a UNO game as it goes, in any form.

use std::io::{self, Write};

use uno_sim::contest::letter;
use uno_sim::{Event, Game};

use super::json;
use super::table::{Names, Table};
use crate::args::Form;
use crate::output::Output;

pub(super) struct Trace {
    form: Form,
    table: Table,
    /// Whether a game is under way. If not, the next step is a deal.
    playing: bool,
}

impl Trace {
    /// For the contest, whose seats are `A` to `D`.
    pub(super) fn lettered(form: Form) -> Self {
        Self::new(form, Names::Letters)
    }

    pub(super) fn numbered(form: Form) -> Self {
        Self::new(form, Names::Numbers)
    }

    fn new(form: Form, names: Names) -> Self {
        Self {
            form,
            table: Table::new(names),
            playing: false,
        }
    }

    /// Takes the game after a deal, an action or a whole turn, and what happened in it.
    pub(super) fn step(
        &mut self,
        out: &mut Output,
        game: &Game,
        events: &[Event],
    ) -> io::Result<()> {
        let is_deal = !std::mem::replace(&mut self.playing, game.outcome().is_none());
        match self.form {
            Form::Table if is_deal => self.table.deal(out, game, events),
            Form::Table => self.table.step(out, game, events),
            Form::Plain => events.iter().try_for_each(|event| match event {
                Event::Played { seat, card, .. } => writeln!(out, "{} {card}", letter(*seat)),
                _ => Ok(()),
            }),
            Form::Json => {
                let deal = is_deal.then(|| json::deal(game, events));
                let events = events.iter().filter_map(|&event| json::event(game, event));
                deal.into_iter()
                    .chain(events)
                    .try_for_each(|line| out.json(&line))
            }
        }
    }
}

/// The cards of each seat as they were dealt, before the first card made anyone draw.
pub(super) fn dealt_hands(game: &Game, events: &[Event]) -> Vec<Vec<uno_sim::Card>> {
    let hand = |seat| game.hand(seat).iter().collect();
    let mut hands: Vec<Vec<_>> = uno_sim::Seat::all(game.seats()).map(hand).collect();
    for event in events {
        if let Event::Drew { seat, card, .. } = event {
            let hand = &mut hands[seat.index()];
            if let Some(index) = hand.iter().position(|held| Some(held) == card.as_ref()) {
                hand.remove(index);
            }
        }
    }
    hands
}
