//! A saved table: its rules, its start and its moves.

use std::num::NonZeroU64;

use games_text::MAX_ITEMS;
use games_text::serde::{Bounded, Format, Seed, list};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::state::{Outline, PhaseName, State, join, split};
use super::{Cards, GameName, PerSeat, is_default};
use crate::game::{Deal, Secrets, check_deal};
use crate::sets::SeatSet;
use crate::{
    Action, Card, Color, Game, Hand, Match, ObservationError, Rules, Seat, SetupError, Table,
};

/// The most moves in a file, and the most games that a match has had before them.
const MAX_MOVES: usize = MAX_ITEMS;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved game, as an object")]
struct Saved {
    format: Format<1>,
    game: GameName,
    rules: Rules,
    start: Start,
    #[serde(deserialize_with = "steps")]
    moves: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with a `seat` and a `move`")]
struct Step {
    seat: Seat,
    #[serde(rename = "move")]
    action: Action,
}

fn steps<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Step>, D::Error> {
    list(from, MAX_MOVES, "move")
}

#[derive(Serialize, Deserialize)]
#[serde(
    rename_all = "kebab-case",
    expecting = "an object with a `deal`, a `match` or a `position`"
)]
enum Start {
    Deal(RawDeal),
    Match(RawMatch),
    Position(Position),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a deal, as an object")]
struct RawDeal {
    seats: usize,
    seed: Seed,
    first: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    left: SeatSet,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a match, as an object")]
struct RawMatch {
    target: NonZeroU64,
    scores: PerSeat<u64>,
    seed: Seed,
    deals: u64,
    first: Seat,
    #[serde(default, skip_serializing_if = "is_default")]
    left: SeatSet,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a position, as an object")]
struct Position {
    phase: PhaseName,
    top: Card,
    color: Option<Color>,
    hands: PerSeat<Hand>,
    pile: Cards,
    seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bluffed: Option<bool>,
    state: State,
}

impl Start {
    fn of(table: &Table) -> Self {
        let (game, seats) = (table.start(), table.start().seats());
        match table.origin() {
            (Some(series), _) => Self::Match(RawMatch {
                target: series.target,
                scores: Bounded(series.scores.clone()),
                seed: Seed(series.seed),
                deals: series.deals,
                first: series.first,
                left: SeatSet::all(seats) - series.present,
            }),
            (None, Some(deal)) => Self::Deal(RawDeal {
                seats,
                seed: Seed(deal.seed),
                first: deal.first,
                left: SeatSet::all(seats) - deal.present,
            }),
            (None, None) => {
                let ((outline, state), secrets) = (split(game.scene()), game.secrets());
                Self::Position(Position {
                    phase: outline.phase,
                    top: outline.top,
                    color: outline.color,
                    hands: Bounded(secrets.hands),
                    pile: Bounded(secrets.stock),
                    seed: Seed(secrets.seed),
                    drawn: secrets.drawn,
                    bluffed: secrets.bluffed,
                    state,
                })
            }
        }
    }

    fn into_table(self, rules: Rules) -> Result<Table, SetupError> {
        match self {
            Self::Deal(raw) => raw.into_game(rules).map(Table::new),
            Self::Match(raw) => raw.into_match(rules).and_then(Table::for_match),
            Self::Position(raw) => raw.into_game(rules).map(Table::new),
        }
    }
}

/// The seats to deal to.
fn present(rules: Rules, seats: usize, first: Seat, left: SeatSet) -> Result<SeatSet, SetupError> {
    check_deal(rules, seats)?;
    if let Some(seat) = left
        .iter()
        .chain([first])
        .find(|seat| seat.index() >= seats)
    {
        return Err(SetupError::NoSuchSeat(seat));
    }
    match SeatSet::all(seats) - left {
        present if present.len() < 2 => Err(SetupError::SeatCount(present.len())),
        present => Ok(present),
    }
}

impl RawDeal {
    fn into_game(self, rules: Rules) -> Result<Game, SetupError> {
        let Self {
            seats,
            seed: Seed(seed),
            first,
            left,
        } = self;
        let present = present(rules, seats, first, left)?;
        if left.contains(first) {
            return Err(SetupError::NoSuchSeat(first));
        }
        Ok(Game::dealt(
            rules,
            seats,
            Deal {
                seed,
                first,
                present,
            },
            &mut |_| {},
        ))
    }
}

impl RawMatch {
    fn into_match(self, rules: Rules) -> Result<Match, SetupError> {
        let seats = self.scores.0.len();
        let mut series = Match::new(rules, seats, self.seed.0)?.with_target(self.target);
        series.present = present(rules, seats, self.first, self.left)?;
        (series.scores, series.first) = (self.scores.0, self.first);
        if self.deals > MAX_MOVES as u64 {
            return Err(SetupError::Impossible("no match has so many deals"));
        }
        while series.deals < self.deals {
            series.next_seed();
        }
        Ok(series)
    }
}

impl Position {
    fn into_game(self, rules: Rules) -> Result<Game, SetupError> {
        let outline = Outline {
            rules,
            phase: self.phase,
            top: self.top,
            color: self.color,
            hand_sizes: self.hands.0.iter().map(Hand::len).collect(),
        };
        join(outline, self.state)?.complete(Secrets {
            hands: self.hands.0,
            stock: self.pile.0,
            drawn: self.drawn,
            bluffed: self.bluffed,
            seed: self.seed.0,
        })
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if self.moves().len() > MAX_MOVES {
            return Err(ser::Error::custom(format_args!(
                "more than {MAX_MOVES} moves"
            )));
        }
        let saved = Saved {
            format: Format,
            game: GameName,
            rules: self.start().rules(),
            start: Start::of(self),
            moves: self
                .moves()
                .map(|(seat, action)| Step { seat, action })
                .collect(),
        };
        saved.serialize(to)
    }
}

/// Checks the start, and makes every move again.
impl<'de> Deserialize<'de> for Table {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Saved {
            rules,
            start,
            moves,
            ..
        } = Saved::deserialize(from)?;
        let impossible =
            |error| de::Error::custom(format_args!("the start is impossible: {error}"));
        let mut table = start.into_table(rules).map_err(impossible)?;
        for (number, step) in (1..).zip(moves) {
            let refused = |refusal| de::Error::custom(ObservationError::Move { number, refusal });
            table.apply(step.seat, step.action).map_err(refused)?;
        }
        Ok(table)
    }
}
