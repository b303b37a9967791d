//! The kinds of play, and the shape of each.

use crate::names::named_enum;
use crate::rank::Ranks;

named_enum! {
    /// A kind of play. It displays and parses as its name, such as `trio-pair`.
    /// Plays are listed in this order.
    #[derive(PartialOrd, Ord)]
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
}

/// A play is a body, `width` copies each of consecutive ranks, and any kickers.
pub(crate) struct Shape {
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

const fn shape(width: u8, min_length: u8, kickers: (u8, u8)) -> Shape {
    let is_chain = min_length > 1;
    Shape {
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

/// By kind.
const SHAPES: [Shape; 15] = [
    shape(1, 1, (0, 0)), // single
    shape(2, 1, (0, 0)), // pair
    shape(3, 1, (0, 0)), // trio
    shape(3, 1, (1, 1)), // trio-single
    shape(3, 1, (1, 2)), // trio-pair
    shape(1, 5, (0, 0)), // straight
    shape(2, 3, (0, 0)), // pair-chain
    shape(3, 2, (0, 0)), // trio-chain
    shape(4, 2, (0, 0)), // four-chain
    shape(3, 2, (1, 1)), // plane-singles
    shape(3, 2, (1, 2)), // plane-pairs
    shape(4, 1, (2, 1)), // four-singles
    shape(4, 1, (2, 2)), // four-pairs
    shape(4, 1, (0, 0)), // bomb
    Shape {
        max_length: 2,
        ranks: Ranks::JOKERS,
        ..shape(1, 2, (0, 0))
    },
];

impl Kind {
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

/// A set of kinds, which it yields in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Kinds(u16);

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
        Self(self.0 | (kinds.0 * condition as u16))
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
        let kind = *Kind::ALL.get(u32::from(self.0).trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(kind)
    }
}
