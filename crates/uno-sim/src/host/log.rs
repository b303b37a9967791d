//! What the seats have been told, as one list in which each event names its audience.

use crate::game::MAX_SEATS;
use crate::sets::SeatSet;
use crate::{Event, Seat};

/// Stands for every seat that is not at the table.
pub(super) const SPECTATOR: Seat = Seat::new(MAX_SEATS + 1).unwrap();

pub(super) fn everyone() -> SeatSet {
    SeatSet::all(SPECTATOR.number())
}

/// An event, and the seats that are told it at this point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) event: Event,
    pub(super) audience: SeatSet,
}

/// The events of `entries` that `seat` was told, as it saw them.
pub(super) fn told(
    entries: &[Entry],
    seat: Seat,
) -> impl DoubleEndedIterator<Item = Event> + Clone {
    let heard = move |entry: &&Entry| entry.audience.contains(seat.min(SPECTATOR));
    let entries = entries.iter().filter(heard);
    entries.map(move |entry| entry.event.seen_by(seat))
}

/// The last `count` of those, oldest first.
pub(super) fn latest(entries: &[Entry], seat: Seat, count: usize) -> Vec<Event> {
    let mut events: Vec<_> = told(entries, seat).rev().take(count).collect();
    events.reverse();
    events
}

/// How far the list has got.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    pub(super) len: usize,
    /// Where this game's entries start.
    pub(super) game_start: usize,
    counts: [usize; SPECTATOR.number()],
}

impl Marks {
    pub(super) fn advance(&mut self, entry: Entry) {
        if let Event::TurnedUp { .. } = entry.event {
            self.game_start = self.len;
        }
        self.len += 1;
        for seat in entry.audience.iter() {
            self.counts[seat.index()] += 1;
        }
    }

    /// How many events `seat` has been told.
    pub(super) fn count(&self, seat: Seat) -> usize {
        self.counts[seat.min(SPECTATOR).index()]
    }
}
