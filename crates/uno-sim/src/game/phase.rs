//! Which decision a game awaits, which way play goes, and how it ends.

use crate::Seat;

/// The decision that a game awaits from the seat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Play a card, or draw.
    Turn,
    /// Play the card just drawn, or pass. A card that cannot be played ends the turn by itself.
    Drawn,
    /// Name the colour of the wild on top.
    #[non_exhaustive]
    NameColor {
        /// How many cards the next seat will owe.
        penalty: u32,
    },
    /// Pick a seat to swap hands with.
    Swap,
    /// Draw a penalty, or where the rules allow it, stack on it or challenge it.
    #[non_exhaustive]
    Penalty {
        /// How many cards are owed.
        cards: u32,
    },
    /// Nothing: the game is over.
    Over(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// This seat played its last card.
    Won(Seat),
    /// For a whole round nobody played, and there was nothing to draw.
    Blocked,
    /// Under contest rules, this seat had to draw from an empty pile.
    OutOfCards(Seat),
}

impl Outcome {
    /// The seat that won, if one did.
    #[inline]
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Blocked | Self::OutOfCards(_) => None,
        }
    }
}

/// Which way play goes round the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the next higher seat, as at the start.
    Clockwise,
    /// To the next lower seat.
    Counterclockwise,
}

impl Direction {
    #[inline]
    pub(crate) const fn reversed(self) -> Self {
        match self {
            Self::Clockwise => Self::Counterclockwise,
            Self::Counterclockwise => Self::Clockwise,
        }
    }

    /// The seat that follows `seat` at a table of `seats`.
    #[inline]
    pub fn after(self, seat: Seat, seats: usize) -> Seat {
        let clockwise = self == Self::Clockwise;
        std::hint::select_unpredictable(clockwise, seat.next(seats), seat.previous(seats))
    }
}
