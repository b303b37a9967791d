//! A UNO game drawn with one row a turn.

use std::io::{self, Write};

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use uno_sim::contest::letter;
use uno_sim::{Card, Color, Event, Game, Hand, Outcome, Phase, Seat};

use crate::output::{Output, Palette, counted, join};

/// Longer lists of cards are shown as a count.
const HAND_SHOWN: usize = 12;
const PENALTY_SHOWN: usize = 4;
const DRAWS_SHOWN: usize = 3;

pub(super) struct Rows {
    /// Whether seats are `A` to `D`, as in the contest, whose effects are also shorter.
    lettered: bool,
    /// The turn so far, which may take several actions.
    turn: Option<Turn>,
}

struct Turn {
    seat: Seat,
    top: Card,
    color: Option<Color>,
    events: Vec<Event>,
}

impl Rows {
    pub(super) fn new(lettered: bool) -> Self {
        Self {
            lettered,
            turn: None,
        }
    }

    pub(super) fn deal(
        &mut self,
        out: &mut Output,
        hands: &[Hand],
        game: &Game,
        events: &[Event],
    ) -> io::Result<()> {
        let (palette, view) = (out.palette(), game.view(Seat::FIRST));
        for (seat, held) in Seat::all(game.seats()).zip(hands) {
            writeln!(out, "seat {:<3}{}", self.name(seat), hand(palette, held))?;
        }
        let size = counted(view.pile_size() as u64, "card");
        let top = cards(palette, &[view.top()], 1);
        let effect = self.effect(palette, events);
        let colon = if effect.is_empty() { "" } else { ": " };
        writeln!(out, "pile    {size}, {top} to match{colon}{effect}\n")?;
        let effect = self.pad_effect("effect");
        out.heading(format_args!(
            "  turn  seat  match  draws     plays  {effect}hand"
        ))?;
        self.begin_turn(game);
        Ok(())
    }

    pub(super) fn step(
        &mut self,
        out: &mut Output,
        game: &Game,
        mut events: &[Event],
    ) -> io::Result<()> {
        let Some(mut turn) = self.turn.take() else {
            return Ok(());
        };
        if let [put_back @ Event::PutBack { .. }, rest @ ..] = events {
            turn.events.push(*put_back);
            self.write_turn(out, game, &turn)?;
            (turn.events, events) = (Vec::new(), rest);
        }
        // A call, a catch or a leave is no part of a turn, and has a row of its own.
        let mut aside = None;
        match events.first() {
            Some(
                &(Event::CalledUno { seat, .. }
                | Event::Caught { by: seat, .. }
                | Event::Left { seat, .. }),
            ) => aside = Some(seat),
            Some(&Event::JumpedIn { seat, .. }) => turn.seat = seat,
            _ => {}
        }
        let goes_on = if aside.is_some() {
            !turn.events.is_empty() && game.to_move() == Some(turn.seat)
        } else {
            turn.events.extend(events);
            matches!(
                game.phase(),
                Phase::Drawn | Phase::NameColor { .. } | Phase::Swap
            )
        };
        self.turn = Some(turn);
        if !goes_on {
            self.end_turn(out, game)?;
            self.begin_turn(game);
        }
        if let Some(seat) = aside {
            let effect = self.pad_effect(&self.effect(out.palette(), events));
            let hand = hand(out.palette(), game.hand(seat));
            out.row(format_args!(
                "{:8}{:<30}{effect}{hand}",
                "",
                self.name(seat)
            ))?;
        }
        if game.outcome().is_some() {
            writeln!(out)?;
        }
        Ok(())
    }

    /// Writes the turn that is under way, if anything has happened in it.
    pub(super) fn end_turn(&mut self, out: &mut Output, game: &Game) -> io::Result<()> {
        let turn = self.turn.take().filter(|turn| !turn.events.is_empty());
        turn.map_or(Ok(()), |turn| self.write_turn(out, game, &turn))
    }

    fn begin_turn(&mut self, game: &Game) {
        self.turn = game.to_move().map(|seat| Turn {
            seat,
            top: game.view(seat).top(),
            color: game.view(seat).color(),
            events: Vec::new(),
        });
    }

    fn write_turn(&self, out: &mut Output, game: &Game, turn: &Turn) -> io::Result<()> {
        let palette = out.palette();
        let top = match turn.color.filter(|_| turn.top.is_wild()) {
            Some(color) => format!("{}:{color}", turn.top),
            None => turn.top.to_string(),
        };
        let played = turn.events.iter().find_map(|event| match event {
            Event::Played { card, .. } => Some(*card),
            _ => None,
        });
        out.row(format_args!(
            "{:>6}  {:<6}{}{}{}{}{}",
            game.turns(),
            self.name(turn.seat),
            pad(&palette.paint(style(turn.color), top).to_string(), 7),
            pad(&cards(palette, &drawn(&turn.events), DRAWS_SHOWN), 10),
            pad(&cards(palette, played.as_slice(), 1), 7),
            self.pad_effect(&self.effect(palette, &turn.events)),
            hand(palette, game.hand(turn.seat)),
        ))
    }

    /// All that `events` did beyond a plain draw and play.
    fn effect(&self, palette: Palette, events: &[Event]) -> String {
        let mut penalized = None;
        let clause = |(index, &event): (usize, &Event)| {
            Some(match event {
                Event::Penalized { seat, .. } => {
                    penalized = Some(seat);
                    let drawn = cards(palette, &drawn(&events[index + 1..]), PENALTY_SHOWN);
                    let drawn = if drawn.is_empty() { "nothing" } else { &drawn };
                    format!("{} draws {drawn}", self.name(seat))
                }
                // A penalty implies it.
                Event::Skipped { seat, .. } if penalized == Some(seat) => return None,
                Event::Skipped { seat, .. } => format!("skips {}", self.name(seat)),
                Event::Reversed { .. } => "reverses".into(),
                Event::NamedColor { color, .. } => {
                    format!("names {}", palette.paint(style(Some(color)), color.name()))
                }
                Event::Challenged { bluffed: true, .. } => "calls a bluff".into(),
                Event::Challenged { .. } => "challenges wrongly".into(),
                Event::Swapped { with, .. } => format!("swaps with {}", self.name(with)),
                Event::Rotated { .. } => "hands pass along".into(),
                Event::Reshuffled { .. } => "reshuffle".into(),
                Event::JumpedIn { .. } => "jumps in".into(),
                Event::CalledUno { .. } => "calls UNO".into(),
                Event::Caught { seat, .. } => format!("catches {}", self.name(seat)),
                Event::Left { .. } => "leaves".into(),
                Event::PutBack { .. } => "puts it back".into(),
                Event::Ended {
                    outcome, points, ..
                } => match (outcome, events[0]) {
                    (Outcome::Won(seat), Event::Left { .. }) => format!("{} wins", self.name(seat)),
                    (Outcome::Won(_), _) if self.lettered => "wins".into(),
                    (Outcome::Won(_), _) => format!("wins {}", counted(points, "point")),
                    (Outcome::Stalemate, _) => "stalemate".into(),
                    _ => "no card left".into(),
                },
                _ => return None,
            })
        };
        join(events.iter().enumerate().filter_map(clause), ", ")
    }

    fn name(&self, seat: Seat) -> String {
        match self.lettered {
            true => letter(seat).into(),
            false => seat.to_string(),
        }
    }

    fn pad_effect(&self, effect: &str) -> String {
        pad(effect, if self.lettered { 15 } else { 26 })
    }
}

/// `cell` and at least one space, as wide as `width` without its colour codes.
fn pad(cell: &str, width: usize) -> String {
    let shown: usize = strip_str(cell).map(str::len).sum();
    format!("{cell}{:1$}", "", width.saturating_sub(shown).max(1))
}

fn cards(palette: Palette, cards: &[Card], most: usize) -> String {
    let painted = |card: &Card| palette.paint(style(card.color()), *card);
    match cards.len() > most {
        true => counted(cards.len() as u64, "card"),
        false => join(cards.iter().map(painted), " "),
    }
}

fn hand(palette: Palette, hand: &Hand) -> String {
    // A contest hand may be huge, so it is counted before it is listed.
    match hand.len() > HAND_SHOWN {
        true => counted(hand.len() as u64, "card"),
        false => cards(palette, &Vec::from_iter(hand.iter()), HAND_SHOWN),
    }
}

/// The cards drawn before any penalty in `events`.
fn drawn(events: &[Event]) -> Vec<Card> {
    let before = events
        .iter()
        .take_while(|event| !matches!(event, Event::Penalized { .. }));
    let card = |event: &Event| match event {
        Event::Drew { card, .. } => *card,
        _ => None,
    };
    before.filter_map(card).collect()
}

pub(super) fn style(color: Option<Color>) -> Style {
    let ink = match color {
        Some(Color::Red) => AnsiColor::Red,
        Some(Color::Yellow) => AnsiColor::Yellow,
        Some(Color::Blue) => AnsiColor::BrightBlue,
        Some(Color::Green) => AnsiColor::Green,
        None => AnsiColor::Magenta,
    };
    ink.on_default()
}
