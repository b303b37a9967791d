//! Who sits where.

use games_core::Seat;
use serde::{Deserialize, Serialize};

use crate::{Builtin, Error, Hosted};

/// The people and bots in a [`Room`](super::Room). By default a person has seat 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "Seating"))]
pub struct Party {
    /// The seats that people have. There need not be any.
    pub people: Vec<Seat>,
    /// Built-in bots, which repeat to fill the other seats: the best, if none are given. A saved
    /// room therefore never names a command to run.
    pub bots: Vec<String>,
    /// What each seat is called, from seat 1. The room only keeps these for its front end.
    pub names: Vec<String>,
    /// The people who have handed their seats to the first of the `bots` for now (托管).
    pub auto: Vec<Seat>,
    /// Whether a person may take a move back. By default, only someone who plays alone may.
    pub undo: Option<bool>,
}

impl Default for Party {
    fn default() -> Self {
        Self {
            people: vec![Seat::FIRST],
            bots: Vec::new(),
            names: Vec::new(),
            auto: Vec::new(),
            undo: None,
        }
    }
}

/// Who has one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Occupant {
    /// What the seat is called, or nothing.
    pub name: String,
    /// Whether it is a person's.
    pub person: bool,
    /// The bot that plays it. At a person's seat, that is until they take it back (托管).
    pub bot: Option<&'static str>,
}

impl Party {
    /// Fills in what was not given, and gives the bot that plays each of the `seats`, if one does.
    pub(super) fn assign_bots<H: Hosted>(
        &mut self,
        seats: usize,
    ) -> Result<Vec<Option<&'static Builtin<H>>>, Error> {
        if self.bots.is_empty() {
            self.bots.push(H::BEST_BOT.into());
        }
        for list in [&mut self.people, &mut self.auto] {
            list.sort();
            list.dedup();
        }
        if let Some(fault) = self.misfit(seats) {
            return Err(Error::invalid(format!("{fault} a table of {seats}")));
        }
        let bots = self.bots.iter().map(|name| Builtin::named(name));
        let bots = bots.collect::<Result<Vec<_>, _>>()?;
        let mut filling = bots.iter().copied().cycle();
        let bot_at = |seat| match self.people.contains(&seat) {
            true => self.auto.contains(&seat).then_some(bots[0]),
            false => filling.next(),
        };
        Ok(Seat::all(seats).map(bot_at).collect())
    }

    /// The start of a sentence that says why the party does not fit, if it does not.
    fn misfit(&self, seats: usize) -> Option<String> {
        let (bots, names) = (self.bots.len(), self.names.len());
        if let Some(seat) = self.people.iter().find(|seat| seat.index() >= seats) {
            Some(format!("there is no seat {seat} at"))
        } else if let Some(seat) = self.auto.iter().find(|seat| !self.people.contains(seat)) {
            Some(format!("no person can hand over seat {seat} of"))
        } else if bots > (seats - self.people.len()).max(1) {
            Some(format!("{bots} bots were named for the other seats of"))
        } else {
            (names > seats).then(|| format!("{names} names were given for"))
        }
    }
}
