//! Calling UNO, and catching a seat that has not.

use super::{Game, MAX_SEATS, Outcome, Phase};
use crate::{Event, Seat};

/// What being caught costs.
const FINE: u32 = 2;

/// Who has called, and who can be caught. Each is stored with the hand size or turn that it holds
/// for, and so lapses by itself: an ordinary draw or turn does no work for `call-uno`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Calls {
    /// For a seat that has called, how many cards it holds unless it has drawn since. Otherwise 0.
    sizes: [u8; MAX_SEATS],
    /// The last seat to play down to one card without calling, and in which turn.
    forgot: Option<(Seat, u64)>,
}

impl Game {
    /// Whether the call of `seat` stands.
    pub(crate) fn has_called(&self, seat: Seat) -> bool {
        let size = self.calls.sizes.get(seat.index());
        size.is_some_and(|&size| size > 0 && usize::from(size) == self.hand(seat).len())
    }

    /// The seat that may be caught now.
    pub(super) fn catchable(&self) -> Option<Seat> {
        let (seat, turn) = self.calls.forgot?;
        let open = turn == self.turns() && self.outcome().is_none();
        (open && self.hand(seat).len() == 1 && !self.has_called(seat)).then_some(seat)
    }

    pub(super) fn mark_called(&mut self, seat: Seat) {
        self.calls.sizes[seat.index()] = self.hand(seat).len() as u8;
    }

    pub(crate) fn forget_call(&mut self, seat: Seat) {
        self.calls.sizes[seat.index()] = 0;
    }

    pub(super) fn mark_catchable(&mut self, seat: Seat) {
        self.calls.forgot = Some((seat, self.turns()));
    }

    /// Carries the call of the seat to move over the card that it has just played.
    pub(super) fn note_play(&mut self) {
        let (seat, left) = (self.seat, self.hand(self.seat).len());
        let size = &mut self.calls.sizes[seat.index()];
        let stands = usize::from(*size) == left + 1;
        *size = if stands { *size - 1 } else { 0 };
        if left == 1 && !stands {
            self.calls.forgot = Some((seat, self.turn));
        }
    }

    /// A seat that is given another hand loses its call, and can no longer be caught.
    pub(super) fn note_new_hand(&mut self, seat: Seat) {
        self.forget_call(seat);
        self.calls.forgot.take_if(|(forgot, _)| *forgot == seat);
    }

    pub(super) fn call(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) {
        self.mark_called(seat);
        observer(Event::CalledUno { seat });
    }

    pub(super) fn catch(&mut self, by: Seat, seat: Seat, observer: &mut impl FnMut(Event)) {
        self.calls.forgot = None;
        observer(Event::Caught { seat, by });
        if !self.draw_penalty(seat, FINE, observer) && self.rules.queue {
            self.end(Outcome::OutOfCards(seat), observer);
        } else if self.phase == Phase::Turn {
            // The turn may have come straight back to the seat that was caught.
            self.await_turn(self.seat);
        }
    }
}
