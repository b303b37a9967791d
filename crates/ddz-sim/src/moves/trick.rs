//! Whose turn it is, and what there is to beat.

use crate::{Play, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trick {
    pub(crate) to_move: Seat,
    /// The play to beat, and who made it. That is never the seat to move.
    pub(crate) last: Option<(Seat, Play)>,
}

impl Trick {
    #[inline]
    pub(crate) const fn led_by(seat: Seat) -> Self {
        Self {
            to_move: seat,
            last: None,
        }
    }

    #[inline]
    pub(crate) fn to_beat(self) -> Option<Play> {
        self.last.map(|(_, play)| play)
    }

    #[inline]
    pub(crate) fn play(&mut self, play: Play, seats: usize) {
        self.last = Some((self.to_move, play));
        self.pass(seats);
    }

    /// When the turn comes back to the last player, it leads afresh.
    #[inline]
    pub(crate) fn pass(&mut self, seats: usize) {
        self.to_move = self.to_move.next(seats);
        if matches!(self.last, Some((seat, _)) if seat == self.to_move) {
            self.last = None;
        }
    }
}
