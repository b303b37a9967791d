//! A place at the table.

use std::fmt;
use std::num::{NonZeroU8, ParseIntError};
use std::str::FromStr;

/// A place at the table. People number seats from 1; slices index them from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// Seat 1.
    pub const FIRST: Self = Self(0);

    /// The seat with this number, from 1 to 255.
    #[inline]
    pub const fn new(number: usize) -> Option<Self> {
        match number {
            1..=255 => Some(Self(number as u8 - 1)),
            _ => None,
        }
    }

    /// The seats of a table of `seats`, in order.
    #[inline]
    pub fn all(seats: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..seats.min(255) as u8).map(Self)
    }

    /// Its number, from 1.
    #[inline]
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// Its index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat after this one at a table of `seats`.
    #[inline]
    #[must_use]
    pub fn next(self, seats: usize) -> Self {
        let last = self.number() >= seats.min(255);
        Self(if last { 0 } else { self.0 + 1 })
    }

    /// The seat before this one at a table of `seats`.
    #[inline]
    #[must_use]
    pub fn previous(self, seats: usize) -> Self {
        let last = seats.clamp(1, 255) as u8 - 1;
        Self(self.0.checked_sub(1).unwrap_or(last))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seat({self})")
    }
}

impl FromStr for Seat {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(|number: NonZeroU8| Self(number.get() - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seats_go_round_the_table_both_ways() {
        for seats in [1, 2, 51, 255] {
            for seat in Seat::all(seats) {
                assert_eq!(seat.next(seats).index(), (seat.index() + 1) % seats);
                assert_eq!(seat.next(seats).previous(seats), seat);
                assert_eq!(seat.to_string().parse(), Ok(seat));
            }
        }
        assert_eq!((Seat::new(0), Seat::new(256)), (None, None));
    }
}
