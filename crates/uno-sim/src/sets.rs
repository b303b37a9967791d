//! Sets of cards and of seats, as bits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::{Card, Color, Face, Seat};

/// Distinct cards. It yields them in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CardSet(u64);

impl CardSet {
    pub(crate) const EMPTY: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Card::ALL.len()) - 1);
    pub(crate) const NUMBERS: Self = Self((1 << (4 * Face::DrawTwo as u8)) - 1);
    pub(crate) const WILDS: Self = Self::of(Card::WILD).union(Self::of(Card::WILD_DRAW_FOUR));

    #[inline]
    pub(crate) const fn of(card: Card) -> Self {
        Self(1 << card.index())
    }

    #[inline]
    pub(crate) const fn of_color(color: Color) -> Self {
        Self(0x1_1111_1111_1111 << color as u8)
    }

    #[inline]
    pub(crate) const fn of_face(face: Face) -> Self {
        Self(0xf << (4 * face as u8))
    }

    /// The cards that may follow `card`, apart from a wild's named colour.
    #[inline]
    pub(crate) const fn following(card: Card) -> Self {
        const TABLE: [CardSet; 64] = {
            let mut table = [CardSet::WILDS; 64];
            let mut index = 0;
            while index < Card::WILD.index() {
                table[index] = CardSet::WILDS
                    .union(CardSet::of_color(Color::ALL[index % 4]))
                    .union(CardSet::of_face(Face::ALL[index / 4]));
                index += 1;
            }
            table
        };
        TABLE[card.index()]
    }

    /// Bit `i` is the card of index `i`.
    #[inline]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// `|`, for constants.
    #[inline]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// `-`, for constants.
    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn contains(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    /// Takes out `card`, which it has, if `gone`. There is no branch, as `gone` is hard to predict.
    #[inline]
    pub(crate) fn remove_if(&mut self, gone: bool, card: Card) {
        self.0 ^= u64::from(gone) << card.index();
    }

    #[inline]
    pub(crate) const fn lowest(self) -> Option<Card> {
        if self.is_empty() {
            None
        } else {
            Some(self.first())
        }
    }

    /// The lowest card of a set that is not empty.
    #[inline]
    pub(crate) const fn first(self) -> Card {
        Card::from_index(self.0.trailing_zeros() as u8)
    }

    #[inline]
    pub(crate) const fn without_lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }

    /// Of the cards that fit a top card, those that do so by their colour. That colour is the one
    /// whose 0 and 1 both fit, as no one face explains.
    #[inline]
    pub(crate) const fn whole_color(self) -> Self {
        Self((self.0 & self.0 >> 4 & 0xf) * Self::of_color(Color::Red).0)
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = self.lowest();
            self = self.without_lowest();
            card
        })
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl Sub for CardSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.without(other)
    }
}

/// Seats at one table. A seat that no table has is never in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeatSet(u16);

impl SeatSet {
    pub(crate) const EMPTY: Self = Self(0);

    /// Every seat of a table of `seats`.
    #[inline]
    pub(crate) fn all(seats: usize) -> Self {
        Self(((1_u32 << seats.min(16)) - 1) as u16)
    }

    #[inline]
    pub(crate) fn of(seat: Seat) -> Self {
        Self(1_u16.unbounded_shl(seat.index() as u32))
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 & Self::of(seat).0 != 0
    }

    #[inline]
    pub(crate) fn lowest(self) -> Option<Seat> {
        Seat::new(self.0.trailing_zeros() as usize + 1).filter(|_| !self.is_empty())
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let seat = self.lowest();
            self.0 &= self.0.wrapping_sub(1);
            seat
        })
    }
}

impl BitOr for SeatSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for SeatSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Seat> for SeatSet {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        let bits = seats.into_iter().map(|seat| Self::of(seat).0);
        Self(bits.fold(0, BitOr::bitor))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn followers_share_a_colour_or_a_face() {
        for &top in &Card::ALL[..52] {
            let following = CardSet::following(top);
            for card in Card::ALL {
                let fits = card.color() == top.color() || card.face() == top.face();
                assert_eq!(following.contains(card), fits || card.is_wild());
                assert_eq!(
                    following.whole_color().contains(card),
                    card.color() == top.color()
                );
            }
        }
    }
}
