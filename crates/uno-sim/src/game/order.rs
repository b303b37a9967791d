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
    pub(super) direction: Direction,
    neighbours: [[Seat; 2]; 16],
}

impl Order {
    #[inline]
    pub(super) fn new(seats: usize) -> Self {
        let mut neighbours = [[Seat::FIRST; 2]; 16];
        for (seat, pair) in Seat::all(seats).zip(&mut neighbours) {
            *pair = [seat.next(seats), seat.previous(seats)];
        }
        let direction = Direction::Clockwise;
        Self {
            direction,
            neighbours,
        }
    }

    #[inline(always)]
    pub(super) fn after(&self, seat: Seat) -> Seat {
        self.neighbours[seat.index() % 16][self.direction as usize]
    }

    #[inline]
    pub(super) fn reverse_if(&mut self, reverses: bool) {
        self.direction =
            std::hint::select_unpredictable(reverses, self.direction.reversed(), self.direction);
    }

    pub(super) fn before(&self, seat: Seat) -> Seat {
        self.neighbours[seat.index() % 16][self.direction.reversed() as usize]
    }
}
