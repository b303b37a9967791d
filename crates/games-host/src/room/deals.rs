//! From one deal to the next, and the seeds that decide them.

use games_core::{Engine, Rng};
use serde_json::value::to_raw_value;

use super::{Room, RoomRefusal};
use crate::{Error, Hosted, json};

/// The seed of deal `number`, which does not give `seed` away. Saved rooms rely on it, so it never
/// changes.
pub(super) fn derived_seed(seed: u64, number: usize) -> u64 {
    Rng::for_part(seed, number as u64).next_u64()
}

impl<H: Hosted> Room<H> {
    /// The number of this deal, from 1. Deals in which nobody bid count.
    pub fn deal_number(&self) -> usize {
        self.dropped + self.earlier.len() + 1
    }

    /// Whether the game is over, and its rules can deal another.
    pub fn has_next_deal(&self) -> bool {
        self.table.game().to_move().is_none() && self.table.next_deal(0).is_some()
    }

    /// Adds the deal's score to the totals, and deals again. In Dou Dizhu the next seat then bids first.
    ///
    /// # Errors
    /// Unless it [has a next deal](Self::has_next_deal).
    pub fn next_deal(&mut self) -> Result<(), Error> {
        if self.table.game().to_move().is_some() {
            return Err(RoomRefusal::NotOver.into());
        }
        let seed = derived_seed(self.seed, self.deal_number() + 1);
        let next = self.table.next_deal(seed);
        let next = next.ok_or(RoomRefusal::NoNextDeal)?;
        let finished = to_raw_value(&self.foreign.table(&self.table)?).map_err(Error::invalid)?;
        self.banked = self.scores();
        self.earlier.push(finished);
        self.foreign.rewind(0);
        self.last_undo = None;
        self.revise(|table| *table = next);
        Ok(())
    }

    /// Makes the later deals, and the bots' random choices, from another `seed`.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// The table of deal `number`, as it ended or as it stands, with every card known.
    ///
    /// # Errors
    /// If there has been no such deal, or its record is damaged or was dropped.
    pub fn deal(&self, number: usize) -> Result<H, Error> {
        let index = number.checked_sub(self.dropped + 1);
        match index.and_then(|index| self.earlier.get(index)) {
            Some(saved) => json::read_value(saved.get()).map_err(json::of_save),
            None if number == self.deal_number() => Ok(self.table.clone()),
            None if (1..=self.dropped).contains(&number) => Err(Error::invalid(format!(
                "deal {number} is no longer in this room"
            ))),
            None => Err(Error::invalid(format!(
                "there is no deal {number}; the last is {}",
                self.deal_number()
            ))),
        }
    }

    /// Forgets the moves of the deals before this one, for a host that keeps their
    /// [records](Self::record) itself. Their scores and their count stay.
    pub fn drop_earlier_deals(&mut self) {
        self.dropped += std::mem::take(&mut self.earlier).len();
    }

    /// The seed of the bots' random choices in this deal.
    pub(super) fn bots_seed(&self) -> u64 {
        match self.deal_number() {
            1 => self.seed,
            number => derived_seed(self.seed, number),
        }
    }
}
