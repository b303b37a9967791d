//! Why text is not cards, or not a move.

use games_text::quote;
use thiserror::Error;

use crate::{Hand, Rank};

/// Text that is not a rank or a hand.
#[derive(Clone, Debug, PartialEq, Eq, Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ParseCardError {
    /// Something is not a rank.
    #[error(
        "expected a rank (3-9, T or 10, J, Q, K, A, 2, B or LJ, R or BJ), found {}",
        quote(found)
    )]
    #[non_exhaustive]
    Unknown {
        /// The text.
        found: String,
    },
    /// `BJ` or `RJ` could be one joker, or a joker and a jack.
    #[error(
        "`{letter}J` could be one card, the big joker (write `R`), \
         or two, the {} joker and a jack (write `J{letter}`)",
        if *letter == Rank::BigJoker { "big" } else { "little" }
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The joker whose letter comes before the `J`.
        letter: Rank,
    },
    /// There are more cards of this rank than a deck has.
    #[error("too many of rank {0}: a deck has {n}", n = Hand::DECK.count(*.0))]
    TooMany(Rank),
    /// A sign such as `W` or `王` is a joker, but not one in particular.
    #[error(
        "`{sign}` does not say which joker: write B, X or 小王 for the little one, \
         and R, D or 大王 for the big one"
    )]
    #[non_exhaustive]
    WhichJoker {
        /// The sign.
        sign: char,
    },
    /// Both `X` and `Y` are used. Most tools mean the little joker by either, but one has `Y` for
    /// the big one.
    #[error(
        "beside `X`, `Y` could be either joker: write B for the little one, and R for the big one"
    )]
    MixedJokers,
    /// `BJ` is used beside another spelling of the big joker. We mean the big joker by it, but
    /// RLCard and others mean the black one, which is the little one.
    #[error(
        "`BJ` is the big joker here, which makes two of those; in RLCard it is the little one: \
         write B for the little joker, and R for the big one"
    )]
    TwoBigJokers,
    /// The text is a list of DouZero's numbers, where `20` and `30` could also be two cards each.
    #[error("these look like DouZero's numbers: write {cards} for those cards, and T for a ten")]
    #[non_exhaustive]
    Numbers {
        /// The cards that DouZero means by them.
        cards: String,
    },
}

impl ParseCardError {
    /// The sign, the rank or the cards that it is about.
    pub fn found(&self) -> Option<String> {
        match self {
            Self::Unknown { found } => Some(found.clone()),
            Self::Ambiguous { letter } => Some(format!("{letter}J")),
            Self::TooMany(rank) => Some(rank.to_string()),
            Self::WhichJoker { sign } => Some(sign.to_string()),
            Self::Numbers { cards } => Some(cards.clone()),
            Self::MixedJokers | Self::TwoBigJokers => None,
        }
    }

    /// Its variant's name in kebab case, such as `which-joker`. A code never changes.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ParseActionError {
    /// There is nothing to read.
    #[error("expected cards, `pass`, or a bid such as `bid 2`")]
    Empty,
    /// A bid's points are missing or out of range.
    #[error("a bid is 1, 2 or 3 points, as in `bid 2`")]
    NoSuchBid,
    /// It is the turn to call or rob, and the text is no move.
    #[error("expected `call`, `rob` or `pass`")]
    NoSuchCall,
    /// It is the turn to double, and the text is no move.
    #[error("expected `double` or `pass`")]
    NoSuchDouble,
    /// It is no pass or bid, and its cards cannot be read.
    #[error(transparent)]
    Cards(#[from] ParseCardError),
    /// These cards make no play under any rules.
    #[error("{0} is not a play")]
    NotAPlay(Hand),
}

impl ParseActionError {
    /// Its variant's name in kebab case, such as `no-such-bid`, or the code of the error in its
    /// cards. A code never changes.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Cards(cause) => cause.code(),
            _ => self.into(),
        }
    }
}
