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

/// Whether `seat` is on the view's side, as the view's own seat is.
pub(crate) fn is_ally(view: &View<'_>, seat: Seat) -> bool {
    view.side(seat) == view.side(view.seat())
}

/// The seats on the other side, in the order of their numbers.
pub(crate) fn opponents<'a>(view: &'a View<'a>) -> impl Iterator<Item = Seat> + Clone {
    Seat::all(view.seats()).filter(move |&seat| !is_ally(view, seat))
}
