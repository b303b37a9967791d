//! Why what someone says they know cannot be so.

use thiserror::Error;

use crate::{Hand, ParseCardError, Rank, Refusal, Rules, Seat, SetupError};

/// Why no game looks like this. Bids, doubles and the moves after them are each counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum ObservationError {
    /// A turn in the bidding breaks the rules.
    #[error("turn {number} of the bidding: {refusal}")]
    #[non_exhaustive]
    Bid {
        /// Which turn.
        number: usize,
        /// What is wrong with it.
        refusal: Refusal,
    },
    /// A turn in the doubling breaks the rules.
    #[error("turn {number} of the doubling: {refusal}")]
    #[non_exhaustive]
    Double {
        /// Which turn.
        number: usize,
        /// What is wrong with it.
        refusal: Refusal,
    },
    /// A move of the history breaks the rules.
    #[error("move {number}: {refusal}")]
    #[non_exhaustive]
    Move {
        /// Which move.
        number: usize,
        /// What is wrong with it.
        refusal: Refusal,
    },
    /// A move of the history has cards that are known to be elsewhere.
    #[error(
        "move {number}: seat {seat} cannot play {cards}: the hand, the landlord's cards and the \
         moves before leave too few of rank {rank}"
    )]
    #[non_exhaustive]
    CardsElsewhere {
        /// Which move.
        number: usize,
        /// Who is said to have made it.
        seat: Seat,
        /// Its cards.
        cards: Hand,
        /// A rank that the deck has too few of.
        rank: Rank,
    },
    /// A move of the history has more cards than its seat can spare.
    #[error(
        "move {number}: seat {seat} cannot play {cards}: its hand has only {size} left{}",
        if shown.is_empty() { String::new() } else { format!(", with {shown} still among them") }
    )]
    #[non_exhaustive]
    TooFewCards {
        /// Which move.
        number: usize,
        /// Who is said to have made it.
        seat: Seat,
        /// Its cards.
        cards: Hand,
        /// How many cards the seat held.
        size: usize,
        /// The landlord's cards that it would still hold.
        shown: Hand,
    },
    /// The hand has the wrong number of cards.
    #[error("seat {seat} must hold {expected} cards by now, but the hand has {found}")]
    #[non_exhaustive]
    HandSize {
        /// Whose it is.
        seat: Seat,
        /// How many it should have.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// A seat is said to hold no cards, or more than it can.
    #[error("seat {seat} must hold 1 to {most} cards, not {size}")]
    #[non_exhaustive]
    SizeOutOfRange {
        /// The seat.
        seat: Seat,
        /// The size given.
        size: usize,
        /// The most that it can hold.
        most: usize,
    },
    /// The cards held and gone do not add up to a deck.
    #[error("the hand sizes say that {expected} cards are gone, but {found} are listed")]
    #[non_exhaustive]
    GoneCount {
        /// How many should be gone.
        expected: usize,
        /// How many are.
        found: usize,
    },
    /// The landlord's cards are this many, rather than three.
    #[error("the landlord takes 3 cards, not {0}")]
    LandlordCardCount(usize),
    /// These of the landlord's cards can be neither in its hand nor among those it has played.
    #[error("the landlord took {0}, which it can neither hold nor have played")]
    LandlordCardsMissing(Hand),
    /// A [`Follower`](crate::Follower) is landlord, and has yet to be shown the cards that it took.
    #[error("the landlord's three cards must be entered first")]
    LandlordCardsFirst,
    /// The moves end the bidding or the game, so the decision asked about never comes.
    #[error("those moves end the {0}")]
    Finished(&'static str),
    /// The bids stop short, or all are passes, so no play can follow.
    #[error("those bids do not settle who is landlord")]
    NoLandlord,
    /// No move is given, but a hand of this many cards is neither about to bid nor to lead.
    #[error(
        "the hand has {} card{}, but with no moves so far it takes 17 to bid, or the landlord's 20 to lead",
        .0,
        if *.0 == 1 { "" } else { "s" }
    )]
    NoMoves(usize),
    /// A hand that is about to bid comes with the landlord's cards, or with doubles.
    #[error(
        "17 cards and no moves are a turn to bid, when there are no landlord's cards or doubles yet"
    )]
    StillBidding,
    /// Play has begun, but the doubles stop before the landlord's turn.
    #[error("play has begun, so every seat has had its turn to double, but some are not given")]
    StillDoubling,
    /// The history stops this many passes short of the turn that suits the hand.
    #[error(
        "the history lacks its last {}: the hand fits only the turn after that",
        if *.0 == 1 { "pass" } else { "two passes" }
    )]
    MissingPasses(usize),
    /// The commas of the history could stand between moves or between cards.
    #[error(
        "the history could be one play or several: put slashes between moves, and nothing between cards"
    )]
    OnePlayOrSeveral,
    /// Some cards cannot be read.
    #[error("{what} {quoted}: {cause}")]
    #[non_exhaustive]
    Unreadable {
        /// Which cards, such as `the hand`.
        what: &'static str,
        /// The text, quoted.
        quoted: String,
        /// What is wrong with it.
        cause: ParseCardError,
    },
    /// The jokers are spelt in ways that disagree.
    #[error(transparent)]
    Jokers(ParseCardError),
    /// The cards to beat make no play under the rules.
    #[error("the last play, {0}, is not a play under {1}")]
    NotAPlay(Hand, Rules),
    /// Two of the things given disagree, as the text says.
    #[error("{0}")]
    Contradiction(&'static str),
    /// The seats, the cards or the play to beat are impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl ObservationError {
    /// Its variant's name in kebab case, such as `hand-size`. A code never changes.
    pub fn code(&self) -> &'static str {
        self.into()
    }
}
