//! A game of UNO as things to tell a person.

use serde::Serialize;
use uno_sim::{Card, Event, Game, Hand, Outcome, Seat, Table};

use crate::Told;

/// One thing to tell a person. In JSON its code is the field `type`, as an event's is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Remark {
    /// A room has started another game or match.
    NewDeal {
        /// Its number, from 1.
        number: usize,
    },
    /// A seat has taken back its last choice, and every move after it.
    Undo {
        /// The seat.
        seat: Seat,
    },
    /// A seat drew some cards in a row.
    Draws {
        /// The seat.
        seat: Seat,
        /// How many.
        count: usize,
        /// Which, if it is the person's own seat.
        cards: Vec<Card>,
    },
    /// A game is over.
    Result(Showdown),
    /// How a match stands after a game.
    Standings {
        /// Each seat's points.
        scores: Vec<u64>,
    },
    /// Any other event.
    #[serde(untagged)]
    Event(
        #[cfg_attr(
            feature = "ts",
            ts(type = r#"Exclude<Event, { type: "draw" | "score" | "end" }>"#)
        )]
        Event,
    ),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Showdown {
    /// Who won it, if anyone did.
    pub winner: Option<Seat>,
    /// What the winner scores.
    pub points: u64,
    /// Whether it was stopped because play was going nowhere.
    pub stalemate: bool,
    /// The cards that each seat has left. Only the latest games' are known.
    pub hands: Vec<Hand>,
}

/// Tells the updates of `seat` from position `since`.
pub(super) fn narrate(table: &Table, seat: Seat, since: usize) -> Vec<Told<Remark>> {
    let events = table.updates(seat, since);
    let belong_together = |a: &Event, b: &Event| match (a, b) {
        (Event::Drew { seat: a, .. }, Event::Drew { seat: b, .. }) => a == b,
        _ => matches!((a, b), (Event::Scored { .. }, Event::Scored { .. })),
    };
    // The updates are read backwards, so each end that is met belongs to the next of these games.
    let finished = [Some(table.game()), table.previous_game()]
        .into_iter()
        .flatten();
    let mut finished = finished.filter(|game| game.outcome().is_some());

    let mut remark = |run: &[Event]| match run[0] {
        Event::Drew { seat, .. } => Remark::Draws {
            seat,
            count: run.len(),
            cards: run.iter().filter_map(drawn).collect(),
        },
        Event::Scored { .. } => Remark::Standings {
            scores: run.iter().filter_map(scored).collect(),
        },
        Event::Ended {
            outcome, points, ..
        } => Remark::Result(Showdown {
            winner: outcome.winner(),
            points,
            stalemate: outcome == Outcome::Stalemate,
            hands: finished.next().map(hands).unwrap_or_default(),
        }),
        event => Remark::Event(event),
    };
    let mut at = since + events.len();
    let mut remarks = Vec::from_iter(events.chunk_by(belong_together).rev().map(|run| {
        at -= run.len();
        let remark = remark(run);
        Told { at, remark }
    }));
    remarks.reverse();
    remarks
}

fn drawn(event: &Event) -> Option<Card> {
    match *event {
        Event::Drew { card, .. } => card,
        _ => None,
    }
}

fn scored(event: &Event) -> Option<u64> {
    match *event {
        Event::Scored { points, .. } => Some(points),
        _ => None,
    }
}

fn hands(game: &Game) -> Vec<Hand> {
    Seat::all(game.seats())
        .map(|seat| game.hand(seat).clone())
        .collect()
}
