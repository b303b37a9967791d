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
    pub(crate) fn after_play(self, play: Play, seats: usize) -> Self {
        let last = Some((self.to_move, play));
        Self { last, ..self }.after_pass(seats)
    }

    /// When the turn comes back to the last player, it leads afresh.
    #[inline]
    pub(crate) fn after_pass(self, seats: usize) -> Self {
        let to_move = self.to_move.next(seats);
        let last = self.last.filter(|&(seat, _)| seat != to_move);
        Self { to_move, last }
    }
}
