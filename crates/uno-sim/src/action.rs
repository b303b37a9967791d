//! What a seat can do, and sets of such things as bits.

use std::fmt;

use crate::{Card, Color, Seat};

/// One decision. A turn may take several: a draw, a wild, and then its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Play a card.
    Play(Card),
    /// Draw a card, or the whole of a penalty.
    Draw,
    /// Keep the card just drawn, and end the turn.
    Pass,
    /// Claim that the Wild Draw Four just played was a bluff.
    Challenge,
    /// Name the colour of the wild on top.
    NameColor(Color),
    /// Swap hands with a seat, after a 7 under `seven-zero`.
    Swap(Seat),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(card) => f.pad(&format!("play {card}")),
            Self::Draw => f.pad("draw"),
            Self::Pass => f.pad("pass"),
            Self::Challenge => f.pad("challenge"),
            Self::NameColor(color) => f.pad(&format!("name the colour {color}")),
            Self::Swap(seat) => f.pad(&format!("swap hands with seat {seat}")),
        }
    }
}

/// A set of actions, which it yields in the order of [`Action`]'s variants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Actions {
    /// A bit for each card to play, then the bits named below.
    bits: u64,
    /// A bit for each seat to swap with.
    swaps: u16,
}

impl Actions {
    pub(crate) const DRAW: u64 = 1 << 54;
    pub(crate) const PASS: u64 = 1 << 55;
    pub(crate) const CHALLENGE: u64 = 1 << 56;
    const FIRST_COLOR: u64 = 1 << 57;
    pub(crate) const COLORS: u64 = 0xf * Self::FIRST_COLOR;

    #[inline]
    pub(crate) const fn new(bits: u64) -> Self {
        Self { bits, swaps: 0 }
    }

    pub(crate) const fn swaps(seat: Seat, seats: usize) -> Self {
        let swaps = ((1 << seats) - 1) ^ 1 << seat.index();
        Self { bits: 0, swaps }
    }

    #[inline]
    pub(crate) const fn contains(self, action: Action) -> bool {
        let bit = match action {
            Action::Play(card) => card.bit(),
            Action::Draw => Self::DRAW,
            Action::Pass => Self::PASS,
            Action::Challenge => Self::CHALLENGE,
            Action::NameColor(color) => Self::FIRST_COLOR << color as u8,
            Action::Swap(seat) => return seat.index() < 16 && self.swaps >> seat.index() & 1 != 0,
        };
        self.bits & bit != 0
    }
}

impl Iterator for Actions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        let bits = self.bits;
        self.bits &= bits.wrapping_sub(1);
        Some(match bits.trailing_zeros() {
            0..54 => Action::Play(Card::lowest(bits)),
            54 => Action::Draw,
            55 => Action::Pass,
            56 => Action::Challenge,
            index @ 57..61 => Action::NameColor(Color::ALL[index as usize - 57]),
            _ => {
                let seat = Seat::all(16).nth(self.swaps.trailing_zeros() as usize)?;
                self.swaps &= self.swaps - 1;
                Action::Swap(seat)
            }
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.bits.count_ones() + self.swaps.count_ones()) as usize;
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Actions {}
