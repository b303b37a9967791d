//! Who sits where.

use games_core::Seat;
use serde::{Deserialize, Serialize};

use crate::{Builtin, Error, Hosted};

/// The people and bots in a [`Room`](super::Room).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Party {
    /// The seats that people have: seat 1, if none are given.
    pub people: Vec<Seat>,
    /// Built-in bots, which repeat to fill the other seats: the best, if none are given. A saved
    /// room therefore never names a command to run.
    pub bots: Vec<String>,
    /// What each seat is called, from seat 1. The room only keeps these for its front end.
    pub names: Vec<String>,
}

impl Party {
    /// Fills in what was not given, and gives each seat's bot, or `None` for a person.
    pub(super) fn seat<H: Hosted>(
        &mut self,
        seats: usize,
    ) -> Result<Vec<Option<&'static Builtin<H>>>, Error> {
        if self.people.is_empty() {
            self.people.push(Seat::FIRST);
        }
        if self.bots.is_empty() {
            self.bots.push(H::BEST_BOT.into());
        }
        self.people.sort();
        self.people.dedup();

        let (bots, names) = (self.bots.len(), self.names.len());
        let fault = match self.people.iter().find(|seat| seat.index() >= seats) {
            Some(seat) => format!("there is no seat {seat} at"),
            None if bots > (seats - self.people.len()).max(1) => {
                format!("{bots} bots were named for the other seats of")
            }
            None if names > seats => format!("{names} names were given for"),
            None => {
                let bots = self.bots.iter().map(|name| Builtin::named(name));
                let mut bots = bots.collect::<Result<Vec<_>, _>>()?.into_iter().cycle();
                let bot_at = |seat| {
                    if self.people.contains(&seat) {
                        None
                    } else {
                        bots.next()
                    }
                };
                return Ok(Seat::all(seats).map(bot_at).collect());
            }
        };
        Err(Error::invalid(format!("{fault} a table of {seats}")))
    }
}
