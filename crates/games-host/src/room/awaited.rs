//! What a room waits for. No call, catch or jump ever holds it up, since waiting for one would tell
//! who has the card.

use games_core::{Ask, Engine, Seat};
use serde::Serialize;

use super::Room;
use crate::{Action, Hosted, Openings};

/// What a [`Room`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "RawAwaited")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(as = "RawAwaited"))]
pub enum Awaited {
    /// A person's answer, by [`Room::play`].
    Person(Ask),
    /// A bot's answer, by [`Room::step`].
    Bot(Ask),
    /// A new deal by [`Room::step`], since nobody bid.
    Redeal,
    /// Nothing: the game is over, and [`Room::next_deal`] starts another.
    Over,
}

/// What a room waits for: a person's move, a step for a bot or a new deal, or nothing.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
enum RawAwaited {
    Person { seat: Seat, offer: bool },
    Bot { seat: Seat, offer: bool },
    Redeal,
    Over,
}

impl From<Awaited> for RawAwaited {
    fn from(awaited: Awaited) -> Self {
        let is_offer = |ask| matches!(ask, Ask::Offer(_));
        match awaited {
            Awaited::Person(ask) => Self::Person {
                seat: ask.seat(),
                offer: is_offer(ask),
            },
            Awaited::Bot(ask) => Self::Bot {
                seat: ask.seat(),
                offer: is_offer(ask),
            },
            Awaited::Redeal => Self::Redeal,
            Awaited::Over => Self::Over,
        }
    }
}

/// How long a host should wait before it steps a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Pause {
    /// As long as the table's pace says.
    Usual,
    /// Long enough, however quick the pace, for a person who can be caught to call UNO first.
    Call,
}

impl<H: Hosted> Room<H> {
    /// Whose turn it is. This depends on no hidden card, so anyone may be told.
    pub fn awaited(&self) -> Awaited {
        match self.table.game().to_move() {
            None if self.table.is_void() => Awaited::Redeal,
            None => Awaited::Over,
            Some(seat) if self.bot_at(seat).is_some() => Awaited::Bot(Ask::Move(seat)),
            Some(seat) => Awaited::Person(Ask::Move(seat)),
        }
    }

    /// As [`awaited`](Self::awaited), but an [`Ask::Offer`] if the person at `seat` could call, catch
    /// or jump in before the next [`step`](Self::step). A host with one person and no clock asks
    /// them first, and steps if they decline. This tells what the seat holds, so tell no other.
    pub fn awaited_by(&self, seat: Seat) -> Awaited {
        let (awaited, openings) = (self.awaited(), self.table.openings());
        let comes_first = match awaited == Awaited::Person(Ask::Move(seat)) {
            true => openings.catchable == Some(seat),
            false => self.bot_at(seat).is_none() && self.table.offer(seat).is_some(),
        };
        match comes_first && self.pause_for(&openings).is_some() {
            true => Awaited::Person(Ask::Offer(seat)),
            false => awaited,
        }
    }

    /// The pause after which to [`step`](Self::step), unless nothing could happen by itself. It is
    /// the same whatever anyone holds, so that step may find that no bot wants to cut in.
    pub fn pause(&self) -> Option<Pause> {
        self.pause_for(&self.table.openings())
    }

    pub(super) fn pause_for(&self, openings: &Openings<Action<H>>) -> Option<Pause> {
        let is_bot = |seat| self.bot_at(seat).is_some();
        let is_due = match self.awaited() {
            Awaited::Bot(_) | Awaited::Redeal => true,
            Awaited::Person(_) => openings.seats().any(is_bot),
            Awaited::Over => false,
        };
        is_due.then(|| match openings.catchable {
            Some(seat) if !is_bot(seat) => Pause::Call,
            _ => Pause::Usual,
        })
    }
}
