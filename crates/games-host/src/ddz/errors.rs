//! The code and the values of each thing that can be wrong with cards or a position.

use ddz_ai::{AdviceError, WeightsError};
use ddz_sim::{ObservationError, ParseCardError, SetupError, endgame};

use crate::Error;

impl From<ParseCardError> for Error {
    fn from(error: ParseCardError) -> Self {
        let unreadable = Self::coded("unreadable-cards", &error).with("cause", error.code());
        match error.found() {
            Some(found) => unreadable.with("found", found),
            None => unreadable,
        }
    }
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        let coded = |code| Self::coded(code, &error);
        match error {
            SetupError::SeatCount(count) | SetupError::HandCount(count) => {
                coded("hand-count").with("count", count)
            }
            SetupError::HandSize { seat, size, .. } => {
                coded("hand-size").with("seat", seat).with("expected", size)
            }
            SetupError::EmptyHand(seat) => coded("empty-hand").with("seat", seat),
            SetupError::TooMany(rank) => coded("too-many").with("rank", rank),
            SetupError::NotAPlay(play) => coded("not-a-play").with("cards", play),
            SetupError::OwnPlay(seat) => coded("own-play").with("seat", seat),
            _ => coded("impossible"),
        }
    }
}

impl From<ObservationError> for Error {
    fn from(error: ObservationError) -> Self {
        use ObservationError as E;
        let coded = || Self::coded(error.code(), &error);
        match error.clone() {
            E::Bid { refusal, .. } | E::Double { refusal, .. } | E::Move { refusal, .. } => {
                Self::refused(refusal)
            }
            E::CardsElsewhere {
                seat, cards, rank, ..
            } => coded()
                .with("seat", seat)
                .with("cards", cards)
                .with("rank", rank),
            E::TooFewCards {
                seat, cards, size, ..
            } => coded()
                .with("seat", seat)
                .with("cards", cards)
                .with("size", size),
            E::HandSize { seat, expected, .. } => {
                coded().with("seat", seat).with("expected", expected)
            }
            E::LandlordCardCount(count) => coded().with("count", count),
            E::LandlordCardsMissing(cards) | E::NotAPlay(cards, _) => coded().with("cards", cards),
            E::LandlordCardsFirst => coded(),
            E::Unreadable { cause, .. } | E::Jokers(cause) => cause.into(),
            E::Setup(cause) => cause.into(),
            _ => Self::coded("impossible", &error),
        }
        .worded(&error)
    }
}

impl From<endgame::Error> for Error {
    fn from(error: endgame::Error) -> Self {
        let coded = |code| Self::coded(code, error);
        match error {
            endgame::Error::NotInPlay => coded("not-in-play"),
            endgame::Error::SeatCount(count) => coded("hand-count").with("count", count),
            endgame::Error::HandTooLarge(seat) => coded("hand-too-large").with("seat", seat),
            _ => Self::invalid(error),
        }
    }
}

impl From<AdviceError> for Error {
    fn from(error: AdviceError) -> Self {
        Self::coded("no-advice", error)
    }
}

impl From<WeightsError> for Error {
    fn from(error: WeightsError) -> Self {
        Self::coded("bad-weights", error)
    }
}
