//! Who plays, and where each bot sits in a numbered game.

use std::fmt;
use std::sync::Arc;

use crate::rng::derive;
use crate::{BotError, Rng, Seat, TournamentError};

type Factory<S> = Arc<dyn Fn() -> Box<S> + Send + Sync>;

/// Named factories of bots of the trait `S`, which take turns in a number of places:
/// seats in UNO, sides in Dou Dizhu.
pub struct Lineup<S: ?Sized> {
    names: Vec<String>,
    factories: Vec<Factory<S>>,
    places: usize,
    bots_differ: bool,
}

impl<S: ?Sized> Lineup<S> {
    /// No bots yet, for a game with this many places.
    pub fn new(places: usize) -> Self {
        Self {
            names: Vec::new(),
            factories: Vec::new(),
            places,
            bots_differ: false,
        }
    }

    /// Enters a bot.
    pub fn push(&mut self, name: String, factory: impl Fn() -> Box<S> + Send + Sync + 'static) {
        self.bots_differ |= self.names.first().is_some_and(|first| *first != name);
        self.names.push(name);
        self.factories.push(Arc::new(factory));
    }

    /// The bots' names, as entered.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// A fresh copy of bot number `bot`.
    #[inline]
    pub fn build(&self, bot: usize) -> Box<S> {
        self.factories[bot]()
    }

    /// The seeds and seating of game `number`.
    #[inline]
    pub fn pairing(&self, seed: u64, number: u64) -> Result<Pairing, TournamentError> {
        let (max, found) = (self.places, self.names.len());
        if !(1..=max).contains(&found) {
            return Err(TournamentError::BotCount { max, found });
        }
        let index = number.checked_sub(1).ok_or(TournamentError::Schedule)?;
        Ok(Pairing {
            number,
            deal_seed: derive(derive(seed, 0), index / self.games_per_deal()),
            bots_seed: derive(derive(seed, 1), index),
            rotation: (index % max as u64) as u32,
            places: max as u32,
            bots: found as u32,
        })
    }

    /// The error for bot number `bot` choosing an illegal action.
    #[cold]
    pub fn blame(
        &self,
        pairing: &Pairing,
        bot: usize,
        seat: Seat,
        reason: impl fmt::Display,
    ) -> TournamentError {
        TournamentError::IllegalAction {
            bot: self.names[bot].clone(),
            seat,
            game: pairing.number,
            reason: reason.to_string(),
        }
    }

    /// The error for bot number `bot` failing to choose.
    #[cold]
    #[doc(hidden)]
    pub fn failure(
        &self,
        pairing: &Pairing,
        bot: usize,
        seat: Seat,
        error: BotError,
    ) -> TournamentError {
        TournamentError::BotFailed {
            bot: self.names[bot].clone(),
            seat,
            game: pairing.number,
            error,
        }
    }

    /// Replaying a deal cancels the luck of the cards, which only matters if the bots differ.
    pub(crate) fn games_per_deal(&self) -> u64 {
        if self.bots_differ {
            self.places as u64
        } else {
            1
        }
    }
}

impl<S: ?Sized> Clone for Lineup<S> {
    fn clone(&self) -> Self {
        Self {
            names: self.names.clone(),
            factories: self.factories.clone(),
            ..*self
        }
    }
}

impl<S: ?Sized> fmt::Debug for Lineup<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(&self.names).finish()
    }
}

/// All that decides one game of a tournament.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    number: u64,
    deal_seed: u64,
    bots_seed: u64,
    rotation: u32,
    places: u32,
    bots: u32,
}

impl Pairing {
    /// The seed of the cards, shared by the games that replay one deal.
    #[inline]
    pub fn deal_seed(&self) -> u64 {
        self.deal_seed
    }

    /// The generator of the bot at `seat`, which is this game's alone.
    #[inline]
    pub fn rng(&self, seat: Seat) -> Rng {
        Rng::new(self.bots_seed.wrapping_add(seat.index() as u64))
    }

    /// Which bot has `place`. The list repeats to fill the places, and moves up one each game.
    #[inline]
    pub fn bot(&self, place: usize) -> usize {
        if self.bots == 1 {
            return 0;
        }
        ((place as u32 + self.places - self.rotation) % self.places % self.bots) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairings(names: &[&str], games: u64) -> Vec<Pairing> {
        let mut lineup = Lineup::new(3);
        for &name in names {
            lineup.push(name.into(), || Box::new(()));
        }
        (1..=games).map(|n| lineup.pairing(1, n).unwrap()).collect()
    }

    #[test]
    fn different_bots_rotate_over_one_deal() {
        let games = pairings(&["a", "b"], 4);
        let seating: Vec<_> = games.iter().map(|g| [0, 1, 2].map(|p| g.bot(p))).collect();
        assert_eq!(seating, [[0, 1, 0], [0, 0, 1], [1, 0, 0], [0, 1, 0]]);
        assert_eq!(games[0].deal_seed(), games[2].deal_seed());
        assert_ne!(games[2].deal_seed(), games[3].deal_seed());
        assert_ne!(games[0].rng(Seat::FIRST), games[1].rng(Seat::FIRST));
    }

    #[test]
    fn equal_bots_get_a_new_deal_each_game() {
        let games = pairings(&["a", "a"], 2);
        assert_ne!(games[0].deal_seed(), games[1].deal_seed());
    }
}
