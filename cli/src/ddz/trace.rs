//! Writes a Dou Dizhu game as it goes, in any form.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use ddz_sim::{Event, Game, Hand, Phase, Seat, Side};
use serde_json::json;

use crate::args::Form;
use crate::output::{BOLD, DIM, Output, join};
use crate::simulate::Tracer;

pub(super) struct Trace {
    form: Form,
    /// Whether this is the contest's game, which bids by sums and keeps no score.
    contest: bool,
    /// The hands before the landlord's three cards. It is empty until the deal.
    dealt: Vec<Hand>,
}

impl Tracer for Trace {
    type Game = Game;
    type Event = Event;

    fn step(&mut self, out: &mut Output, game: &Game, events: &[Event]) -> io::Result<()> {
        if self.dealt.is_empty() {
            let held = || {
                Seat::all(game.seats())
                    .map(|seat| game.hand(seat))
                    .collect()
            };
            self.dealt = game
                .dealt_hands()
                .filter(|_| game.plays() == 0)
                .unwrap_or_else(held);
            self.write_deal(out, game, events)?;
        }
        events
            .iter()
            .try_for_each(|&event| match (self.form, event) {
                (Form::Table, _) => self.write_row(out, game, event),
                (
                    Form::Json,
                    Event::Bid { seat, .. } | Event::Call { seat, .. } | Event::Rob { seat, .. },
                ) => {
                    // The event is public, so it cannot carry what the bidder's cards are worth.
                    let mut line = json!(event);
                    line["sum"] = self.dealt[seat.index()].worth().into();
                    out.json(&line)
                }
                (Form::Json, _) => out.json(&event),
                (Form::Plain, Event::Played { seat, play, .. }) => writeln!(out, "{seat} {play}"),
                (Form::Plain, _) => Ok(()),
            })
    }

    /// Every game of Dou Dizhu ends.
    fn finish(self, _: &mut Output) -> io::Result<()> {
        Ok(())
    }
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

    fn write_deal(&self, out: &mut Output, game: &Game, events: &[Event]) -> io::Result<()> {
        match self.form {
            Form::Plain => Ok(()),
            Form::Json => out.json(&json!({"type": "deal", "hands": self.dealt})),
            Form::Table => {
                for (seat, hand) in Seat::all(game.seats()).zip(&self.dealt) {
                    writeln!(out, "seat {seat:<3}{hand}")?;
                }
                match game.landlord() {
                    None => self.write_heading(out, game),
                    // The game starts in mid-play.
                    Some(seat) if events.is_empty() => {
                        writeln!(out, "\nSeat {seat} is landlord.")?;
                        if let Some((by, play)) = game.view(seat).last_play() {
                            writeln!(out, "Seat {by} has played {play}.")?;
                        }
                        self.write_heading(out, game)
                    }
                    Some(_) => Ok(()),
                }
            }
        }
    }

    /// Heads the rows of the phase that `game` is in.
    fn write_heading(&self, out: &mut Output, game: &Game) -> io::Result<()> {
        writeln!(out)?;
        let width = self.play_width();
        match (game.landlord(), game.phase()) {
            (None, _) if self.contest => out.heading(format_args!("seat   sum  mod 3  bid")),
            (None, _) => out.heading(format_args!("seat  bid")),
            (_, Phase::Doubling) => out.heading(format_args!("seat  double")),
            _ => out.heading(format_args!(
                "{}seat  {:width$}{:15}hand left",
                self.number("#"),
                "play",
                "kind"
            )),
        }
    }

    fn play_width(&self) -> usize {
        if self.contest { 10 } else { 22 }
    }

    /// The contest's plays are numbered, as `diff` counts them.
    fn number(&self, number: impl Display) -> String {
        if self.contest {
            format!("{number:>2}  ")
        } else {
            String::new()
        }
    }

    fn write_row(&self, out: &mut Output, game: &Game, event: Event) -> io::Result<()> {
        let palette = out.palette();
        let width = self.play_width();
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
            Event::Call {
                seat, called: true, ..
            } => writeln!(out, "{seat:>4}  call"),
            Event::Rob {
                seat, robbed: true, ..
            } => writeln!(out, "{seat:>4}  rob"),
            Event::Bid { seat, .. } | Event::Call { seat, .. } | Event::Rob { seat, .. } => {
                writeln!(out, "{seat:>4}  pass")
            }
            Event::Double { seat, doubled, .. } => {
                let said = if doubled { "double" } else { "pass" };
                writeln!(out, "{:>4}  {said}", named(seat))?;
                match game.phase() {
                    Phase::Doubling => Ok(()),
                    _ => self.write_heading(out, game),
                }
            }
            Event::BecameLandlord { seat, cards, .. } => {
                let (name, hand) = (named(seat), game.hand(seat));
                writeln!(
                    out,
                    "\nSeat {name} is landlord, takes {cards} and holds {hand}."
                )?;
                self.write_heading(out, game)
            }
            Event::Played { seat, play, .. } => {
                let style = if play.kind().is_bomb() {
                    AnsiColor::Red.on_default().bold()
                } else {
                    BOLD
                };
                let (cards, kind) = (palette.paint(style, play), play.kind());
                out.row(format_args!(
                    "{}{:>4}  {cards:width$}{kind:15}{}",
                    self.number(game.plays()),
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
                    "{}{:>4}  {}{trick_end}",
                    self.number(""),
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
}

fn side_style(side: Option<Side>) -> Style {
    match side {
        Some(Side::Landlord) => AnsiColor::Yellow.on_default(),
        _ => AnsiColor::Cyan.on_default(),
    }
}
