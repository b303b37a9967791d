//! Who plays after whom.

use crate::Seat;

/// Which way play goes round the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the next higher seat, as at the start.
    Clockwise,
    /// To the next lower seat.
    Counterclockwise,
}

impl Direction {
    #[inline]
    pub(crate) const fn reversed(self) -> Self {
        match self {
            Self::Clockwise => Self::Counterclockwise,
            Self::Counterclockwise => Self::Clockwise,
        }
    }

    /// The seat that follows `seat` at a table of `seats`.
    #[inline]
    pub fn after(self, seat: Seat, seats: usize) -> Seat {
        match self {
            Self::Clockwise => seat.next(seats),
            Self::Counterclockwise => seat.previous(seats),
        }
    }
}

/// The direction, with each seat's neighbours looked up, since every turn needs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    direction: Direction,
    after: [Seat; 16],
    before: [Seat; 16],
}

impl Order {
    #[inline]
    pub(super) fn new(seats: usize) -> Self {
        let (mut after, mut before) = ([Seat::FIRST; 16], [Seat::FIRST; 16]);
        for seat in Seat::all(seats) {
            after[seat.index() % 16] = seat.next(seats);
            before[seat.index() % 16] = seat.previous(seats);
        }
        let direction = Direction::Clockwise;
        Self {
            direction,
            after,
            before,
        }
    }

    #[inline]
    pub(super) fn direction(&self) -> Direction {
        self.direction
    }

    #[inline(always)]
    pub(super) fn after(&self, seat: Seat) -> Seat {
        self.after[seat.index() % 16]
    }

    pub(super) fn before(&self, seat: Seat) -> Seat {
        self.before[seat.index() % 16]
    }

    #[inline(always)]
    pub(super) fn reverse_if(&mut self, reverses: bool) {
        let (tables, first) = ([self.after, self.before], usize::from(reverses));
        (self.after, self.before) = (tables[first], tables[1 - first]);
        self.direction = [self.direction, self.direction.reversed()][first];
    }
}
