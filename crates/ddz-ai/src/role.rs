//! The three places at the table. Each has networks of its own.

use ddz_sim::{Seat, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Landlord,
    /// The peasant who plays right after the landlord.
    Down,
    /// The peasant who plays right before it. At a larger table, any of the others.
    Up,
}

impl Role {
    pub(crate) const ALL: [Self; 3] = [Self::Landlord, Self::Down, Self::Up];

    pub(crate) fn of(view: &View<'_>) -> Self {
        Self::at(
            view.seat(),
            view.landlord().unwrap_or(view.seat()),
            view.seats(),
        )
    }

    pub(crate) fn at(seat: Seat, landlord: Seat, seats: usize) -> Self {
        match seat {
            _ if seat == landlord => Self::Landlord,
            _ if seat == landlord.next(seats) => Self::Down,
            _ => Self::Up,
        }
    }
}

/// The seats after and before the view's. At a table of two they are one and the same.
pub(crate) fn neighbours(view: &View<'_>) -> [Seat; 2] {
    let (seat, seats) = (view.seat(), view.seats());
    [seat.next(seats), seat.previous(seats)]
}
