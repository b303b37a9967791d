//! Which decision a game awaits, and how it ends.

use std::fmt;

use crate::Seat;

/// The decision that a game awaits from the seat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Bid higher, or pass.
    Bidding,
    /// Lead, or beat the last play, or pass.
    Playing,
    /// Nothing: the game is over.
    Over(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat played its last card, and so its whole side won.
    Won(Seat),
    /// Nobody bid.
    NoLandlord,
}

/// One of the two teams. It displays as `landlord` or `peasants`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::exhaustive_enums, reason = "the game has no others")]
pub enum Side {
    /// The landlord, alone.
    Landlord,
    /// Every other seat.
    Peasants,
}

impl Side {
    /// Both sides.
    pub const ALL: [Self; 2] = [Self::Landlord, Self::Peasants];
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Landlord => "landlord",
            Self::Peasants => "peasants",
        })
    }
}
