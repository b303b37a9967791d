//! What happens in a game.

use crate::{Bid, Hand, Outcome, Play, Seat, Settlement};

/// Something that happened. Every event is public: none shows a hidden card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A seat had its turn in the bidding.
    #[non_exhaustive]
    Bid {
        /// The seat.
        seat: Seat,
        /// Its bid, or `None` for a pass.
        bid: Option<Bid>,
    },
    /// A seat became landlord, and took the three cards.
    #[non_exhaustive]
    BecameLandlord {
        /// The seat.
        seat: Seat,
        /// The cards, which everyone sees.
        cards: Hand,
    },
    /// Cards were played.
    #[non_exhaustive]
    Played {
        /// Who played them.
        seat: Seat,
        /// The play.
        play: Play,
    },
    /// A seat left the last play unbeaten.
    #[non_exhaustive]
    Passed {
        /// The seat.
        seat: Seat,
    },
    /// The game is over.
    #[non_exhaustive]
    Ended {
        /// How it ended.
        outcome: Outcome,
        /// Who won, and how much.
        settlement: Settlement,
    },
}
