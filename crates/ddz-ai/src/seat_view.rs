//! What one seat sees at a decision, as plain data. Unlike a `View`, it can also describe another
//! seat's past decision with a supposed hand.

use std::ops::Range;

use ddz_sim::{Action, Hand, Play, Rules, Seat, Side, View};

use crate::role::{Role, neighbours};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeatView {
    pub(crate) rules: Rules,
    pub(crate) role: Role,
    pub(crate) hand: Hand,
    pub(crate) unseen: Hand,
    /// The landlord's extra cards that it has not played.
    pub(crate) shown: Hand,
    /// The next seat and the previous one, and how many cards they hold.
    pub(crate) neighbours: [Seat; 2],
    pub(crate) sizes: [usize; 2],
    pub(crate) last: Option<Last>,
    /// In the order of [`Side::ALL`].
    pub(crate) may_spring: [bool; 2],
    pub(crate) unheard_auction: bool,
}

/// The play to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Last {
    pub(crate) play: Play,
    pub(crate) by_previous: bool,
    pub(crate) by_partner: bool,
}

impl Last {
    pub(crate) fn new(view: &View<'_>, mover: Seat, (by, play): (Seat, Play)) -> Self {
        Self {
            play,
            by_previous: by == mover.previous(view.seats()),
            by_partner: view.side(by) == view.side(mover),
        }
    }
}

impl SeatView {
    pub(crate) fn of(view: &View<'_>) -> Self {
        let neighbours = neighbours(view);
        Self {
            rules: view.rules(),
            role: Role::of(view),
            hand: view.hand(),
            unseen: view.unseen(),
            shown: view.shown(),
            neighbours,
            sizes: neighbours.map(|seat| view.hand_size(seat)),
            may_spring: Side::ALL.map(|side| view.may_spring(side)),
            unheard_auction: view.unheard_auction(),
            last: view
                .last_play()
                .map(|last| Last::new(view, view.seat(), last)),
        }
    }

    /// Which of the neighbours play against this seat.
    pub(crate) fn opponents(&self) -> Range<usize> {
        match self.role {
            Role::Landlord => 0..2,
            Role::Down => 1..2,
            Role::Up => 0..1,
        }
    }

    /// The legal moves, in the engine's order.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Action> {
        let last = self.last.map(|last| last.play);
        let plays = self.rules.plays(self.hand, last).map(Action::Play);
        plays.chain(last.map(|_| Action::Pass))
    }
}
