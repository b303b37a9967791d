//! The vocabulary in which positions are put to the networks.
//!
//! Weights mean nothing without the features that they were trained on. A change to any feature
//! therefore needs a new format of [`Weights`](crate::Weights). New groups go at the end of their
//! file's list, where older weights are given rows of zeros.

pub(crate) mod auction;
pub(crate) mod counts;
pub(crate) mod knowledge;
pub(crate) mod moves;
mod odds;
pub(crate) mod open_hands;
mod shape;
pub(crate) mod shares;
mod split;

use std::ops::Deref;

use ddz_sim::{Kind, Play};

use self::counts::Counts;
use crate::network::{FIRST_FEATURE, Feature};

pub(crate) const RANKS: usize = 15;
/// Hands of 0 to 20 cards.
pub(crate) const SIZES: usize = 21;

/// A block of features, one for each combination of `N` small numbers.
#[derive(Clone, Copy)]
pub(crate) struct Group<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Group<N> {
    pub(crate) const fn first(sizes: [usize; N]) -> Self {
        Self::at(FIRST_FEATURE, sizes)
    }

    pub(crate) const fn at(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    /// The block after this one.
    pub(crate) const fn then<const M: usize>(self, sizes: [usize; M]) -> Group<M> {
        Group::at(self.end(), sizes)
    }

    pub(crate) const fn end(self) -> usize {
        let (mut count, mut index) = (1, 0);
        while index < N {
            count *= self.sizes[index];
            index += 1;
        }
        self.start + count
    }
}

/// The features that are present. No position has nearly as many as fit.
#[derive(Clone)]
pub(crate) struct Features {
    ids: [Feature; 256],
    len: u8,
}

impl Features {
    #[inline]
    pub(crate) fn new() -> Self {
        Self {
            ids: [0; 256],
            len: 0,
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }

    /// A number that is too large counts as the largest, so any position has features.
    #[inline(always)]
    pub(crate) fn push<const N: usize>(&mut self, group: Group<N>, numbers: [usize; N]) {
        let mut index = 0;
        for (place, &size) in group.sizes.iter().enumerate() {
            index = index * size + numbers[place].min(size - 1);
        }
        self.ids[usize::from(self.len)] = (group.start + index) as Feature;
        self.len += 1;
    }

    /// How many of each rank `cards` has, as set number `set` of `group`.
    #[inline]
    pub(crate) fn push_cards(&mut self, group: Group<3>, set: usize, cards: Counts) {
        for rank in cards.at_least(1) {
            self.push(group, [set, rank, cards.count(rank) - 1]);
        }
    }
}

impl Deref for Features {
    type Target = [Feature];

    #[inline]
    fn deref(&self) -> &[Feature] {
        &self.ids[..self.len.into()]
    }
}

/// Kinds of play that are much alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Single,
    Pair,
    Trio,
    Straight,
    /// The other chains, and fours with kickers.
    Long,
    Bomb,
}

impl Class {
    pub(crate) const COUNT: usize = 6;

    #[inline]
    pub(crate) fn of(play: Play) -> Self {
        match play.kind() {
            Kind::Single => Self::Single,
            Kind::Pair => Self::Pair,
            Kind::Trio | Kind::TrioSingle | Kind::TrioPair => Self::Trio,
            Kind::Straight => Self::Straight,
            Kind::Bomb | Kind::Rocket => Self::Bomb,
            _ => Self::Long,
        }
    }
}
