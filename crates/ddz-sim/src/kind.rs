//! The kinds of play, and the shape of each.

use std::fmt;
use std::str::FromStr;

use games_text::quote;
use thiserror::Error;

use crate::rank::Ranks;

/// A kind of play. It displays and parses as its name, such as `trio-pair`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// One card.
    Single,
    /// Two of a rank.
    Pair,
    /// Three of a rank.
    Trio,
    /// A trio, and a single of another rank.
    TrioSingle,
    /// A trio, and a pair of another rank.
    TrioPair,
    /// Singles of consecutive ranks.
    Straight,
    /// Three or more pairs of consecutive ranks.
    PairChain,
    /// Two or more trios of consecutive ranks.
    TrioChain,
    /// Two or more fours of consecutive ranks, under contest rules only.
    FourChain,
    /// A trio chain, and a single for each trio.
    PlaneSingles,
    /// A trio chain, and a different pair for each trio.
    PlanePairs,
    /// Four of a rank, and two singles.
    FourSingles,
    /// Four of a rank, and two different pairs.
    FourPairs,
    /// Four of a rank. It beats every kind but the rocket.
    Bomb,
    /// Both jokers. It beats everything.
    Rocket,
}

/// A play is a body, `width` copies each of consecutive ranks, and any kickers.
pub(crate) struct Shape {
    name: &'static str,
    pub(crate) width: u8,
    /// The fewest ranks in the body.
    pub(crate) min_length: u8,
    /// The most, in a play of up to 20 cards.
    pub(crate) max_length: u8,
    /// The ranks that the body can hold.
    ranks: Ranks,
    /// How many kickers go with each rank of the body.
    pub(crate) kickers: u8,
    /// How many cards make one kicker.
    pub(crate) kicker_width: u8,
}

const fn shape(name: &'static str, width: u8, min_length: u8, kickers: (u8, u8)) -> Shape {
    let is_chain = min_length > 1;
    Shape {
        name,
        width,
        min_length,
        max_length: if is_chain {
            20 / (width + kickers.0 * kickers.1)
        } else {
            1
        },
        ranks: if is_chain {
            Ranks::CHAINABLE
        } else {
            Ranks::ALL
        },
        kickers: kickers.0,
        kicker_width: kickers.1,
    }
}

const SHAPES: [Shape; 15] = [
    shape("single", 1, 1, (0, 0)),
    shape("pair", 2, 1, (0, 0)),
    shape("trio", 3, 1, (0, 0)),
    shape("trio-single", 3, 1, (1, 1)),
    shape("trio-pair", 3, 1, (1, 2)),
    shape("straight", 1, 5, (0, 0)),
    shape("pair-chain", 2, 3, (0, 0)),
    shape("trio-chain", 3, 2, (0, 0)),
    shape("four-chain", 4, 2, (0, 0)),
    shape("plane-singles", 3, 2, (1, 1)),
    shape("plane-pairs", 3, 2, (1, 2)),
    shape("four-singles", 4, 1, (2, 1)),
    shape("four-pairs", 4, 1, (2, 2)),
    shape("bomb", 4, 1, (0, 0)),
    Shape {
        max_length: 2,
        ranks: Ranks::JOKERS,
        ..shape("rocket", 1, 2, (0, 0))
    },
];

impl Kind {
    /// Every kind, in the order that plays are listed.
    pub const ALL: &[Self] = &[
        Self::Single,
        Self::Pair,
        Self::Trio,
        Self::TrioSingle,
        Self::TrioPair,
        Self::Straight,
        Self::PairChain,
        Self::TrioChain,
        Self::FourChain,
        Self::PlaneSingles,
        Self::PlanePairs,
        Self::FourSingles,
        Self::FourPairs,
        Self::Bomb,
        Self::Rocket,
    ];

    /// Its name, such as `trio-pair`.
    pub const fn name(self) -> &'static str {
        self.shape().name
    }

    /// Whether it is a bomb or the rocket, which beat other kinds and double the stake.
    #[inline]
    pub const fn is_bomb(self) -> bool {
        matches!(self, Self::Bomb | Self::Rocket)
    }

    /// The kind whose place in [`ALL`](Self::ALL) is `number`. A spare entry saves a bounds check.
    #[inline]
    pub(crate) const fn numbered(number: u8) -> Self {
        const PADDED: [Kind; 16] = {
            let mut kinds = [Kind::Rocket; 16];
            kinds.split_at_mut(15).0.copy_from_slice(Kind::ALL);
            kinds
        };
        PADDED[number as usize % 16]
    }

    #[inline]
    pub(crate) const fn shape(self) -> &'static Shape {
        &SHAPES[self as usize]
    }

    /// The ranks that its body can hold.
    #[inline]
    pub(crate) const fn ranks(self) -> Ranks {
        self.shape().ranks
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that is not the name of a kind.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("expected the name of a kind of play, found {0}")]
pub struct ParseKindError(String);

impl FromStr for Kind {
    type Err = ParseKindError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let kind = Self::ALL.iter().find(|kind| kind.name() == text);
        kind.copied().ok_or_else(|| ParseKindError(quote(text)))
    }
}

/// A set of kinds, which it yields in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
// Its 32 bits make `Rules` a whole word, which is passed in a register.
pub(crate) struct Kinds(u32);

impl Kinds {
    pub(crate) const ALL: Self = Self::of(Kind::ALL);
    pub(crate) const NONE: Self = Self(0);
    /// The first kinds in the order, which have one rank for a body and at most one kicker.
    pub(crate) const SHORT: Self = Self::of(&[
        Kind::Single,
        Kind::Pair,
        Kind::Trio,
        Kind::TrioSingle,
        Kind::TrioPair,
    ]);
    /// The chains that take no kickers.
    pub(crate) const CHAINS: Self = Self::of(&[
        Kind::Straight,
        Kind::PairChain,
        Kind::TrioChain,
        Kind::FourChain,
    ]);

    #[inline]
    pub(crate) const fn of(kinds: &[Kind]) -> Self {
        match kinds {
            [] => Self(0),
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// The kinds whose body is a chain of `width` cards a rank, with kickers or without.
    pub(crate) const fn chains_of_width(width: u8) -> Self {
        let (mut kinds, mut rest) = (Self::NONE, Kind::ALL);
        while let [kind, others @ ..] = rest {
            if kind.shape().width == width && kind.ranks().0 == Ranks::CHAINABLE.0 {
                kinds = kinds.with(*kind);
            }
            rest = others;
        }
        kinds
    }

    #[inline]
    pub(crate) const fn has(self, kind: Kind) -> bool {
        self.0 >> kind as u8 & 1 != 0
    }

    #[inline]
    pub(crate) const fn with(self, kind: Kind) -> Self {
        Self(self.0 | 1 << kind as u8)
    }

    #[inline]
    pub(crate) const fn with_if(self, condition: bool, kinds: Self) -> Self {
        Self(self.0 | (kinds.0 * condition as u32))
    }

    #[inline]
    pub(crate) const fn without(self, kind: Kind) -> Self {
        Self(self.0 & !(1 << kind as u8))
    }

    pub(crate) const fn complement(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }

    #[inline]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Kinds {
    type Item = Kind;

    #[inline]
    fn next(&mut self) -> Option<Kind> {
        let kind = *Kind::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(kind)
    }
}
