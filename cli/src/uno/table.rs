//! A UNO game as a table with one row a turn.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use uno_sim::contest::letter;
use uno_sim::{Card, Color, Event, Game, Hand, Outcome, Phase, Seat};

use crate::output::{Output, Palette, counted, join};

/// Longer lists of cards are shown as a count.
const HAND_SHOWN: usize = 12;
const PENALTY_SHOWN: usize = 4;
const DRAWS_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub(super) enum Names {
    /// `A` to `D`, and the contest's short effects.
    Letters,
    Numbers,
}

pub(super) struct Table {
    names: Names,
    /// The turn so far, which may take several actions.
    turn: Option<Turn>,
}

struct Turn {
    seat: Seat,
    top: Card,
    color: Option<Color>,
    events: Vec<Event>,
}

/// Text, and how wide it is without its colour codes.
#[derive(Default)]
struct Cell {
    text: String,
    width: usize,
}

impl Cell {
    fn word(&mut self, text: &str) -> &mut Self {
        self.painted(text, text)
    }

    fn painted(&mut self, plain: &str, painted: &str) -> &mut Self {
        if self.width > 0 && plain != "," {
            self.text.push(' ');
            self.width += 1;
        }
        self.text.push_str(painted);
        self.width += plain.len();
        self
    }

    fn clause(&mut self, text: &str) -> &mut Self {
        if self.width > 0 {
            self.word(",");
        }
        self.word(text)
    }

    fn colored(&mut self, palette: Palette, color: Option<Color>, text: &str) -> &mut Self {
        self.painted(text, &palette.paint(style(color), text).to_string())
    }

    fn cards(&mut self, palette: Palette, cards: &[Card], most: usize) -> &mut Self {
        if cards.len() > most {
            return self.word(&counted(cards.len() as u64, "card"));
        }
        cards.iter().fold(self, |cell, card| {
            cell.colored(palette, card.color(), &card.to_string())
        })
    }

    fn hand(&mut self, palette: Palette, hand: &Hand) -> &mut Self {
        match hand.len() > HAND_SHOWN {
            true => self.word(&counted(hand.len() as u64, "card")),
            false => self.cards(palette, &Vec::from_iter(hand.iter()), HAND_SHOWN),
        }
    }

    fn padded(&self, width: usize) -> String {
        self.text.clone() + &" ".repeat(width.saturating_sub(self.width).max(1))
    }
}

impl Table {
    pub(super) fn new(names: Names) -> Self {
        Self { names, turn: None }
    }

    pub(super) fn deal(
        &mut self,
        out: &mut Output,
        hands: &[Hand],
        game: &Game,
        events: &[Event],
    ) -> io::Result<()> {
        let (palette, view) = (out.palette(), game.view(Seat::FIRST));
        for (seat, hand) in Seat::all(game.seats()).zip(hands) {
            let mut cards = Cell::default();
            cards.hand(palette, hand);
            writeln!(out, "seat {:<3}{}", self.name(seat), cards.text)?;
        }
        let mut pile = Cell::default();
        pile.word(&counted(view.pile_size() as u64, "card"))
            .word(",");
        pile.cards(palette, &[view.top()], 1).word("to match");
        let effect = self.effect(palette, game, events).text;
        let colon = if effect.is_empty() { "" } else { ": " };
        writeln!(out, "pile    {}{colon}{effect}\n", pile.text)?;
        let width = self.effect_width();
        out.heading(format_args!(
            "  turn  seat  match  draws     plays  {:width$}hand",
            "effect"
        ))?;
        self.begin_turn(game);
        Ok(())
    }

    pub(super) fn step(
        &mut self,
        out: &mut Output,
        game: &Game,
        events: &[Event],
    ) -> io::Result<()> {
        let Some(turn) = &mut self.turn else {
            return Ok(());
        };
        match events.first() {
            Some(
                &(Event::CalledUno { seat, .. }
                | Event::Caught { by: seat, .. }
                | Event::Left { seat, .. }),
            ) => {
                let is_between_turns = turn.events.is_empty() || game.to_move() != Some(turn.seat);
                if is_between_turns {
                    self.end_turn(out, game)?;
                    self.begin_turn(game);
                }
                self.write_aside(out, game, seat, events)?;
            }
            first => {
                if let Some(&Event::JumpedIn { seat, .. }) = first {
                    turn.seat = seat;
                }
                turn.events.extend(events);
                if !matches!(
                    game.phase(),
                    Phase::Drawn | Phase::NameColor { .. } | Phase::Swap
                ) {
                    self.end_turn(out, game)?;
                    self.begin_turn(game);
                }
            }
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

    /// A row for an action that is no part of a turn.
    fn write_aside(
        &self,
        out: &mut Output,
        game: &Game,
        seat: Seat,
        events: &[Event],
    ) -> io::Result<()> {
        let (palette, mut hand) = (out.palette(), Cell::default());
        let effect = self
            .effect(palette, game, events)
            .padded(self.effect_width());
        hand.hand(palette, game.hand(seat));
        out.row(format_args!(
            "{:8}{:<30}{effect}{}",
            "",
            self.name(seat),
            hand.text
        ))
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
        let [mut top, mut draws, mut plays, mut hand] = <[Cell; 4]>::default();
        let named = turn.color.filter(|_| turn.top.is_wild());
        let named = named.map_or(String::new(), |color| format!(":{color}"));
        top.colored(palette, turn.color, &format!("{}{named}", turn.top));
        draws.cards(palette, &drawn(&turn.events), DRAWS_SHOWN);
        for event in &turn.events {
            if let Event::Played { card, .. } = *event {
                plays.cards(palette, &[card], 1);
            }
        }
        hand.hand(palette, game.hand(turn.seat));
        let effect = self
            .effect(palette, game, &turn.events)
            .padded(self.effect_width());
        let columns = join(
            [
                top.padded(7),
                draws.padded(10),
                plays.padded(7),
                effect,
                hand.text,
            ],
            "",
        );
        out.row(format_args!(
            "{:>6}  {:<6}{columns}",
            game.turns(),
            self.name(turn.seat)
        ))
    }

    /// All that `events` did beyond a plain draw and play.
    fn effect(&self, palette: Palette, game: &Game, events: &[Event]) -> Cell {
        let (mut cell, mut penalized) = (Cell::default(), None);
        for (index, &event) in events.iter().enumerate() {
            match event {
                Event::Penalized { seat, .. } => {
                    penalized = Some(seat);
                    let cards = drawn(&events[index + 1..]);
                    cell.clause(&self.name(seat)).word("draws");
                    match cards.is_empty() {
                        true => cell.word("nothing"),
                        false => cell.cards(palette, &cards, PENALTY_SHOWN),
                    }
                }
                // A penalty implies it.
                Event::Skipped { seat, .. } if penalized == Some(seat) => continue,
                Event::Skipped { seat, .. } => cell.clause("skips").word(&self.name(seat)),
                Event::Reversed { .. } => cell.clause("reverses"),
                Event::NamedColor { color, .. } => {
                    let name = format!("{color:?}").to_lowercase();
                    cell.clause("names").colored(palette, Some(color), &name)
                }
                Event::Challenged { bluffed: true, .. } => cell.clause("calls a bluff"),
                Event::Challenged { .. } => cell.clause("challenges wrongly"),
                Event::Swapped { with, .. } => cell.clause("swaps with").word(&self.name(with)),
                Event::Rotated { .. } => cell.clause("hands pass along"),
                Event::Reshuffled { .. } => cell.clause("reshuffle"),
                Event::JumpedIn { .. } => cell.clause("jumps in"),
                Event::CalledUno { .. } => cell.clause("calls UNO"),
                Event::Caught { seat, .. } => cell.clause("catches").word(&self.name(seat)),
                Event::Left { .. } => cell.clause("leaves"),
                Event::Ended {
                    outcome: Outcome::Won(seat),
                    ..
                } if matches!(events[0], Event::Left { .. }) => {
                    cell.clause(&self.name(seat)).word("wins")
                }
                Event::Ended { outcome, .. } => cell.clause(&match (outcome, self.names) {
                    (Outcome::Won(_), Names::Letters) => "wins".into(),
                    (Outcome::Won(seat), _) => {
                        format!("wins {}", counted(game.score(seat), "point"))
                    }
                    _ => "no card left".into(),
                }),
                _ => continue,
            };
        }
        cell
    }

    fn name(&self, seat: Seat) -> String {
        match self.names {
            Names::Letters => letter(seat).into(),
            Names::Numbers => seat.to_string(),
        }
    }

    fn effect_width(&self) -> usize {
        match self.names {
            Names::Letters => 15,
            Names::Numbers => 26,
        }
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
