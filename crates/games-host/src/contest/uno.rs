//! UNO's contest game, turn by turn.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use uno_sim::contest::{self, Answer, Input, MAX_TURNS, ParseErrorKind};
use uno_sim::{Event, Game, Hand, Seat};

use super::{Solved, line_json, located, no_step, play_json, syntax};
use crate::Error;

/// How many turns on either side of the one asked for are kept, so that stepping seldom replays.
const REACH: usize = 64;

/// The positions of a whole game would take gigabytes, but playing it again takes milliseconds.
pub(super) struct Turns {
    input: Input,
    answer: Answer,
    nearby: BTreeMap<usize, Value>,
}

impl Turns {
    pub(super) fn new(text: &str) -> Result<Self, Error> {
        let input: Input = text.parse().map_err(contest::Error::from)?;
        Ok(Self {
            answer: input.clone().solve(MAX_TURNS)?,
            input,
            nearby: BTreeMap::new(),
        })
    }

    fn play_past(&mut self, step: usize) {
        let kept = step.saturating_sub(REACH)..=step + REACH;
        let mut turn = 0;
        self.nearby = BTreeMap::from([(0, position(0, &Game::new(self.input.setup(), 0), &[]))]);
        // Stopping at the limit is the only error left, since the game has been solved.
        let _ = self.input.trace(*kept.end() as u64, |game, events| {
            turn += 1;
            if kept.contains(&turn) {
                self.nearby.insert(turn, position(turn, game, events));
            }
            Ok::<_, contest::Error>(())
        });
    }
}

impl Solved for Turns {
    fn answer(&self) -> String {
        self.answer.to_string()
    }

    fn steps(&self) -> usize {
        self.answer.turns() as usize
    }

    fn at(&mut self, step: usize) -> Result<Value, Error> {
        if step <= self.steps() && !self.nearby.contains_key(&step) {
            self.play_past(step);
        }
        self.nearby.get(&step).cloned().ok_or_else(|| no_step(step))
    }

    fn diff(&self, trace: &str) -> Result<Option<Value>, Error> {
        Ok(self.input.diff(trace)?.map(|found| {
            json!({
                "play": found.play,
                "step": found.turn,
                "ours": play_json(found.ours),
                "theirs": play_json(found.theirs),
                "line": line_json(found.line),
                "hands": Value::from_iter(found.hands.iter().map(counts)),
            })
        }))
    }
}

fn position(step: usize, game: &Game, events: &[Event]) -> Value {
    let (view, hands) = (
        game.view(Seat::FIRST),
        Seat::all(game.seats()).map(|seat| game.hand(seat)),
    );
    json!({
        "step": step,
        "plays": game.plays(),
        "to_move": game.to_move(),
        "hands": Value::from_iter(hands.clone().map(counts)),
        "hand_sizes": Value::from_iter(hands.map(Hand::len)),
        "top": view.top(),
        "direction": view.direction(),
        "pile_size": view.pile_size(),
        "events": events,
    })
}

fn counts(hand: &Hand) -> Value {
    let mut kinds = Vec::from_iter(Hand::DECK.iter().filter(|&card| hand.count(card) > 0));
    kinds.dedup();
    kinds
        .into_iter()
        .map(|card| (card.to_string(), hand.count(card)))
        .collect()
}

impl From<contest::Error> for Error {
    fn from(error: contest::Error) -> Self {
        use contest::Error as E;
        let coded = |code| Self::coded(code, &error);
        match &error {
            E::Parse(error) => match error.kind() {
                ParseErrorKind::Syntax(kind) => located(error, syntax(kind)),
                _ => located(error, Self::invalid(error)),
            },
            E::OutOfCards { turn, seat, .. } => {
                coded("out-of-cards").with("turn", turn).with("seat", seat)
            }
            E::Endless { turn, period, .. } => {
                coded("endless").with("turn", turn).with("period", period)
            }
            E::TurnLimit { turns, .. } => coded("turn-limit").with("turns", turns),
            _ => Self::invalid(error),
        }
    }
}
