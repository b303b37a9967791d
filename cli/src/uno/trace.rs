//! Writes a UNO game as it goes, in any form.

use std::io::{self, Write};

use serde_json::json;
use uno_sim::contest::letter;
use uno_sim::{Event, Game, Hand, Seat};

use super::rows::Rows;
use crate::args::Form;
use crate::output::Output;
use crate::simulate::Tracer;

pub(super) struct Trace {
    form: Form,
    rows: Rows,
    /// Whether a game is under way. If not, the next step is a deal.
    playing: bool,
    seats: usize,
}

impl Trace {
    /// For the contest, whose seats are `A` to `D`.
    pub(super) fn lettered(form: Form) -> Self {
        Self::new(form, true)
    }

    pub(super) fn numbered(form: Form) -> Self {
        Self::new(form, false)
    }

    /// For a game that was saved between two actions of one turn.
    pub(super) fn write_unfinished_turn(
        &mut self,
        out: &mut Output,
        game: &Game,
    ) -> io::Result<()> {
        self.rows.end_turn(out, game)
    }

    fn new(form: Form, lettered: bool) -> Self {
        Self {
            form,
            rows: Rows::new(lettered),
            playing: false,
            seats: 0,
        }
    }
}

impl Tracer for Trace {
    type Game = Game;
    type Event = Event;

    fn step(&mut self, out: &mut Output, game: &Game, events: &[Event]) -> io::Result<()> {
        self.seats = game.seats();
        let is_deal = !std::mem::replace(&mut self.playing, game.outcome().is_none());
        match self.form {
            Form::Table if is_deal => self
                .rows
                .deal(out, &first_hands(game, events), game, events),
            Form::Table => self.rows.step(out, game, events),
            Form::Plain => events.iter().try_for_each(|event| match event {
                Event::Played { seat, card, .. } => writeln!(out, "{} {card}", letter(*seat)),
                _ => Ok(()),
            }),
            Form::Json => {
                if is_deal {
                    let (hands, top) = (first_hands(game, events), game.view(Seat::FIRST).top());
                    out.json(&json!({"type": "deal", "hands": hands, "top": top}))?;
                }
                // The deal has shown the first card, and each `end` has its game's scores.
                let mut news = events.iter().filter(|event| {
                    !matches!(
                        event,
                        Event::TurnedUp { .. } | Event::Scored { .. } | Event::MatchEnded { .. }
                    )
                });
                news.try_for_each(|event| out.json(event))
            }
        }
    }

    fn finish(self, out: &mut Output) -> io::Result<()> {
        match self.form {
            Form::Table if self.playing => {
                writeln!(out, "\nStopped at the turn limit, with no winner.\n")
            }
            Form::Json if self.playing => {
                let scores = vec![0; self.seats];
                out.json(&json!({"type": "end", "outcome": "turn-limit", "winners": [], "scores": scores}))
            }
            _ => Ok(()),
        }
    }
}

/// The hands as they were dealt, or as they stand in a game that starts from a position.
fn first_hands(game: &Game, events: &[Event]) -> Vec<Hand> {
    let is_fresh = matches!(events.first(), Some(Event::TurnedUp { .. }));
    let held = || {
        Seat::all(game.seats())
            .map(|seat| game.hand(seat).clone())
            .collect()
    };
    game.dealt_hands().filter(|_| is_fresh).unwrap_or_else(held)
}
