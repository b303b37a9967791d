//! What a finished game pays.

use super::{Doubled, Game, Side};
use crate::Seat;

/// Bombs double the stake no more often than this, so that a score always fits. A deal has 14.
pub(crate) const MOST_DOUBLINGS: u8 = 48;

/// Who won a game, and the points that changed hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settlement {
    pub(crate) seats: u8,
    /// The landlord and the side that won, if one did.
    pub(crate) result: Option<(Seat, Side)>,
    /// What each peasant wins or loses, before any seat's double.
    pub(crate) stake: i64,
    pub(crate) doubled: Doubled,
    pub(crate) spring: bool,
}

impl Settlement {
    /// The seats of the side that won, ascending.
    pub fn winners(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let this = *self;
        Seat::all(self.seats.into()).filter(move |&seat| this.has_won(seat))
    }

    /// The points that `seat` won or lost.
    #[inline]
    pub fn score(&self, seat: Seat) -> i64 {
        let stakes = |(landlord, _)| self.doubled.stakes(seat, landlord, self.seats.into());
        let stakes = self.result.map_or(0, stakes);
        self.stake * if self.has_won(seat) { stakes } else { -stakes }
    }

    /// Whether it was a [spring](Game::is_spring).
    pub fn is_spring(&self) -> bool {
        self.spring
    }

    #[inline]
    fn has_won(&self, seat: Seat) -> bool {
        let is_on = |(landlord, side)| (seat == landlord) == (side == Side::Landlord);
        self.result.is_some_and(is_on)
    }
}

impl Game {
    #[inline]
    pub(super) fn stake(&self) -> i64 {
        let doublings = self.bidding.robs + self.bombs.min(MOST_DOUBLINGS);
        let best = self.bidding.best;
        best.map_or(0, |(_, bid)| i64::from(bid.points()) << doublings)
    }

    pub(crate) fn settlement(&self) -> Settlement {
        let (result, spring) = (self.landlord().zip(self.winning_side()), self.is_spring());
        let is_paid = result.is_some() && self.seats() > 1;
        Settlement {
            seats: self.seats() as u8,
            result,
            stake: if is_paid {
                self.stake() << u8::from(spring)
            } else {
                0
            },
            doubled: self.bidding.doubled,
            spring,
        }
    }
}
