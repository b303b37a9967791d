//! A UNO game as a table with one row a turn.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use uno_sim::contest::letter;
use uno_sim::{Card, Color, Event, Game, Outcome, Phase, Seat};

use super::trace::dealt_hands;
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
        game: &Game,
        events: &[Event],
    ) -> io::Result<()> {
        let (palette, view) = (out.palette(), game.view(Seat::FIRST));
        for (seat, hand) in Seat::all(game.seats()).zip(dealt_hands(game, events)) {
            let mut cards = Cell::default();
            cards.cards(palette, &hand, HAND_SHOWN);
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
        let Some(mut turn) = self.turn.take() else {
            return Ok(());
        };
        turn.events.extend(events);
        if matches!(
            game.phase(),
            Phase::Drawn | Phase::NameColor { .. } | Phase::Swap
        ) {
            self.turn = Some(turn);
            return Ok(());
        }
        self.write_turn(out, game, &turn)?;
        self.begin_turn(game);
        if game.outcome().is_some() {
            writeln!(out)?;
        }
        Ok(())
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
        match game.hand(turn.seat) {
            held if held.len() > HAND_SHOWN => hand.word(&counted(held.len() as u64, "card")),
            held => hand.cards(palette, &Vec::from_iter(held.iter()), HAND_SHOWN),
        };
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

fn style(color: Option<Color>) -> Style {
    let ink = match color {
        Some(Color::Red) => AnsiColor::Red,
        Some(Color::Yellow) => AnsiColor::Yellow,
        Some(Color::Blue) => AnsiColor::BrightBlue,
        Some(Color::Green) => AnsiColor::Green,
        None => AnsiColor::Magenta,
    };
    ink.on_default()
}
