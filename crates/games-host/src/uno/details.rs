//! What a scene of UNO has beside the view.

use serde::Serialize;
use uno_sim::{Action, Card, Color, Event, Observation, Rules, Seat, Table};

use super::reflexes::{self, Reflex};
use super::{Remark, Showdown};
use crate::{Hosted, Openings, Simulated, Told};

/// How many of the discards show.
const DISCARDS: usize = 3;

/// The part of a scene that only UNO has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Details {
    /// The game's name.
    #[cfg_attr(feature = "ts", ts(type = "'uno'"))]
    pub game: &'static str,
    /// The rules in force.
    pub rules: Rules,
    /// The number of the game under way, from 1. Only a match has more than one.
    pub game_number: u64,
    /// The top few discards, ending with the card to match.
    pub discards: Vec<Card>,
    /// What each seat last did in this game, unless that was long ago.
    pub deeds: Vec<Option<Told<Deed>>>,
    /// The calls, catches and jumps that the viewer may make now.
    pub reflexes: Vec<Reflex>,
    /// Those that the other people might make, for a device that they share. A jump is listed whether
    /// or not its seat has the card.
    pub others_reflexes: Vec<Reflex>,
    /// How the game ended. A match deals on by itself, and then this stays until a card is played.
    pub result: Option<Ending>,
    /// Who has won the match, or the one game.
    pub winners: Vec<Seat>,
}

/// What lies before a seat. A draw says more than the pass or the missed turn that comes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Deed {
    /// It played a card.
    Play {
        /// The card.
        card: Card,
        /// The colour that it named for a wild.
        color: Option<Color>,
    },
    /// It drew.
    Draws {
        /// How many cards.
        count: usize,
    },
    /// It missed its turn.
    Skip,
    /// It passed with nothing to draw.
    Pass,
}

/// A game that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Ending {
    /// Its number in the match, from 1.
    pub game_number: u64,
    /// The card on top at the end.
    pub last_card: Card,
    /// Who won it, and the hands.
    #[serde(flatten)]
    pub showdown: Showdown,
}

impl Details {
    pub(super) fn new(
        table: &Table,
        seen: &Observation,
        remarks: &[Told<Remark>],
        people: &[Seat],
        openings: &Openings<Action>,
    ) -> Self {
        let discards = seen.discards();
        Self {
            game: Table::GAME,
            rules: seen.rules(),
            game_number: table.game_number(),
            discards: match discards {
                [] => vec![seen.top()],
                _ => discards[discards.len().saturating_sub(DISCARDS)..].to_vec(),
            },
            deeds: deeds(seen, table.update_count(seen.seat())),
            reflexes: reflexes::own(seen),
            others_reflexes: reflexes::of_others(seen, people, openings),
            result: ending(table, remarks),
            winners: table.winners(),
        }
    }
}

/// `told` is how many events the seat of `seen` has had.
fn deeds(seen: &Observation, told: usize) -> Vec<Option<Told<Deed>>> {
    let mut deeds: Vec<Option<Told<Deed>>> = vec![None; seen.seats()];
    let mut drawer = None;
    for (at, &event) in (told - seen.history().len()..).zip(seen.history()) {
        let mut start = |seat: Seat, remark| deeds[seat.index()] = Some(Told { at, remark });
        match event {
            Event::Played { seat, card, .. } => start(seat, Deed::Play { card, color: None }),
            Event::Drew { seat, .. } if drawer != Some(seat) => {
                start(seat, Deed::Draws { count: 1 })
            }
            Event::Skipped { seat, .. } if drawer != Some(seat) => start(seat, Deed::Skip),
            Event::Passed { seat, .. } if drawer != Some(seat) => start(seat, Deed::Pass),
            Event::PutBack { seat, .. } => deeds[seat.index()] = None,
            Event::Drew { seat, .. } | Event::NamedColor { seat, .. } => {
                match (
                    deeds[seat.index()].as_mut().map(|told| &mut told.remark),
                    event,
                ) {
                    (Some(Deed::Draws { count }), Event::Drew { .. }) => *count += 1,
                    (Some(Deed::Play { color, .. }), Event::NamedColor { color: named, .. }) => {
                        *color = Some(named);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        drawer = match event {
            Event::Drew { seat, .. } => Some(seat),
            Event::Reshuffled { .. } | Event::CalledUno { .. } => drawer,
            _ => None,
        };
    }
    deeds
}

fn ending(table: &Table, remarks: &[Told<Remark>]) -> Option<Ending> {
    let is_play = |remark: &&Remark| matches!(remark, Remark::Event(Event::Played { .. }));
    let latest = remarks.iter().rev().map(|told| &told.remark);
    let showdown =
        latest
            .take_while(|remark| !is_play(remark))
            .find_map(|remark| match remark {
                Remark::Result(showdown) => Some(showdown.clone()),
                _ => None,
            })?;
    let (game, game_number) = match table.game().outcome() {
        Some(_) => (table.game(), table.game_number()),
        None => (table.previous_game()?, table.game_number() - 1),
    };
    Some(Ending {
        game_number,
        last_card: game.view(Seat::FIRST).top(),
        showdown,
    })
}
