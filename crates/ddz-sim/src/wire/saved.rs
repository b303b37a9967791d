//! A saved table: its rules, its start and its moves.

use games_text::serde::{Bounded, Format};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::state::{State, check_taken, ensure};
use super::step::{Step, steps};
use super::{GameName, MAX_SEATS};
use crate::game::rest_of;
use crate::{Game, Hand, ObservationError as Error, Rules, Seat, Table};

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
#[serde(deny_unknown_fields, expecting = "a game's start, as an object")]
struct Start {
    hands: Bounded<Hand, MAX_SEATS>,
    landlord_cards: Hand,
    state: State,
}

impl Start {
    fn into_game(self, rules: Rules) -> Result<Game, Error> {
        let (hands, taken) = (self.hands.0, self.landlord_cards);
        let sizes: Vec<_> = hands.iter().map(|hand| hand.len()).collect();
        let public = self.state.into_public(rules, &sizes)?;
        // A puzzle's hands need not come from one deck, but each must by itself.
        for (&hand, &played) in hands.iter().zip(&public.played) {
            rest_of(Hand::DECK, &[hand, played])?;
        }
        if public.played_from_start {
            let rest = rest_of(rest_of(Hand::DECK, &hands)?, &public.played)?;
            let all_there = public.landlord().is_some() || rest == taken;
            ensure(
                all_there,
                "the landlord's cards are not the three that were left",
            )?;
        }
        if let Some(landlord) = public.landlord() {
            let hand = hands[landlord.index()];
            check_taken(&public, taken, hand, hand.len())?;
        }
        Ok(public.with_cards(&hands, taken))
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let start = self.start();
        let hands = Seat::all(start.seats()).map(|seat| start.hand(seat));
        let saved = Saved {
            format: Format,
            game: GameName,
            rules: start.rules(),
            start: Start {
                hands: Bounded(hands.collect()),
                landlord_cards: start.landlord_cards(),
                state: start.public_state().into(),
            },
            moves: self
                .moves()
                .map(|(seat, action)| Step::new(seat, action))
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
        let impossible = |error| D::Error::custom(format_args!("the start is impossible: {error}"));
        let mut table = Self::new(start.into_game(rules).map_err(impossible)?);
        for (number, step) in (1..).zip(moves) {
            let refused = |refusal| D::Error::custom(Error::Move { number, refusal });
            table
                .apply_written(step.seat, step.written)
                .map_err(refused)?;
        }
        Ok(table)
    }
}
