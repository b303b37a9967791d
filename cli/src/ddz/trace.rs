//! Writes a Dou Dizhu game as it goes, in any form.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use ddz_sim::{Bid, Event, Game, Hand, Seat, Side};
use serde_json::{Value, json};

use crate::args::Form;
use crate::output::{BOLD, DIM, Output, join};

pub(super) struct Trace {
    form: Form,
    /// Whether this is the contest's game, which bids by sums and keeps no score.
    contest: bool,
    /// The hands before the landlord's three cards. It is empty until the deal.
    dealt: Vec<Hand>,
}

impl Trace {
    pub(super) fn new(form: Form, contest: bool) -> Self {
        let dealt = Vec::new();
        Self {
            form,
            contest,
            dealt,
        }
    }

    /// Takes the game after the deal or an action, and what happened in it.
    pub(super) fn step(
        &mut self,
        out: &mut Output,
        game: &Game,
        events: &[Event],
    ) -> io::Result<()> {
        if self.dealt.is_empty() {
            let taken = |seat| match game.landlord() == Some(seat) {
                true => game.view(seat).shown(),
                false => Hand::new(),
            };
            let dealt =
                Seat::all(game.seats()).map(|seat| game.hand(seat).saturating_sub(taken(seat)));
            self.dealt = dealt.collect();
            self.write_deal(out, game)?;
        }
        events
            .iter()
            .try_for_each(|&event| match (self.form, event) {
                (Form::Table, _) => self.write_row(out, game, event),
                (Form::Json, _) => self
                    .to_json(game, event)
                    .map_or(Ok(()), |line| out.json(&line)),
                (Form::Plain, Event::Played { seat, play, .. }) => writeln!(out, "{seat} {play}"),
                (Form::Plain, _) => Ok(()),
            })
    }

    fn write_deal(&self, out: &mut Output, game: &Game) -> io::Result<()> {
        match self.form {
            Form::Plain => Ok(()),
            Form::Json => {
                let hands: Value = self.dealt.iter().map(Hand::to_string).collect();
                out.json(&json!({"type": "deal", "hands": hands}))
            }
            Form::Table => {
                for (seat, hand) in Seat::all(game.seats()).zip(&self.dealt) {
                    writeln!(out, "seat {seat:<3}{hand}")?;
                }
                if game.landlord().is_none() {
                    writeln!(out)?;
                    let columns = if self.contest { " sum  mod 3  " } else { "" };
                    out.heading(format_args!("seat  {columns}bid"))?;
                }
                Ok(())
            }
        }
    }

    fn write_row(&self, out: &mut Output, game: &Game, event: Event) -> io::Result<()> {
        let palette = out.palette();
        let width = if self.contest { 10 } else { 22 };
        let named = |seat| palette.paint(side_style(game.side(seat)), seat);
        match event {
            Event::Bid { seat, bid, .. } if self.contest => {
                let sum = self.dealt[seat.index()].worth();
                let bid = if bid.is_some() { "calls" } else { "pass" };
                writeln!(out, "{seat:>4}  {sum:>4}  {:>5}  {bid}", sum % 3)
            }
            Event::Bid {
                seat,
                bid: Some(bid),
                ..
            } => writeln!(out, "{seat:>4}  {bid}"),
            Event::Bid { seat, .. } => writeln!(out, "{seat:>4}  pass"),
            Event::BecameLandlord { seat, cards, .. } => {
                let (name, hand) = (named(seat), game.hand(seat));
                writeln!(
                    out,
                    "\nSeat {name} is landlord, takes {cards} and holds {hand}.\n"
                )?;
                out.heading(format_args!(
                    "seat  {:width$}{:15}hand left",
                    "play", "kind"
                ))
            }
            Event::Played { seat, play, .. } => {
                let style = if play.kind().is_bomb() {
                    AnsiColor::Red.on_default().bold()
                } else {
                    BOLD
                };
                let (cards, kind) = (palette.paint(style, play), play.kind());
                out.row(format_args!(
                    "{:>4}  {cards:width$}{kind:15}{}",
                    named(seat),
                    game.hand(seat)
                ))
            }
            Event::Passed { seat, .. } => {
                let trick_end = if game.view(seat).last_play().is_none() {
                    "\n"
                } else {
                    ""
                };
                writeln!(
                    out,
                    "{:>4}  {}{trick_end}",
                    named(seat),
                    palette.paint(DIM, "pass")
                )
            }
            Event::Ended { .. } => writeln!(out, "\n{}\n", self.ending(game)),
            _ => Ok(()),
        }
    }

    fn ending(&self, game: &Game) -> String {
        let winners = match game.winning_side() {
            None => return "Nobody bid, so there is no landlord and no score.".into(),
            Some(Side::Landlord) => "The landlord wins",
            Some(Side::Peasants) => "The peasants win",
        };
        if self.contest {
            return format!("{winners}.");
        }
        let spring = if game.is_spring() {
            " with a spring"
        } else {
            ""
        };
        let scores = Seat::all(game.seats()).map(|seat| format!("{:+}", game.score(seat)));
        format!("{winners}{spring}. Scores: {}.", join(scores, ", "))
    }

    fn to_json(&self, game: &Game, event: Event) -> Option<Value> {
        Some(match event {
            Event::Bid { seat, bid, .. } => json!({
                "type": "bid",
                "seat": seat.number(),
                "bid": bid.map(Bid::points),
                "sum": self.dealt[seat.index()].worth(),
            }),
            Event::BecameLandlord { seat, cards, .. } => {
                json!({"type": "landlord", "seat": seat.number(), "cards": cards.to_string()})
            }
            Event::Played { seat, play, .. } => json!({
                "type": "play",
                "seat": seat.number(),
                "kind": play.kind().name(),
                "cards": play.to_string(),
            }),
            Event::Passed { seat, .. } => json!({"type": "pass", "seat": seat.number()}),
            Event::Ended { .. } => json!({
                "type": "end",
                "outcome": if game.landlord().is_some() { "won" } else { "no-landlord" },
                "winners": game.winners().map(Seat::number).collect::<Value>(),
                "scores": Seat::all(game.seats()).map(|seat| game.score(seat)).collect::<Value>(),
                "spring": game.is_spring(),
            }),
            _ => return None,
        })
    }
}

fn side_style(side: Option<Side>) -> Style {
    match side {
        Some(Side::Landlord) => AnsiColor::Yellow.on_default(),
        _ => AnsiColor::Cyan.on_default(),
    }
}
