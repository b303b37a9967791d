//! What the events of a game have shown every seat.

use super::rival::Rival;
use crate::game::MAX_SEATS;
use crate::sets::CardSet;
use crate::{Event, Seat};

/// It uses no hidden card, so one memory serves every seat of a table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// The cards that may follow the one on top, by the events so far.
    wanted: CardSet,
    pub(super) rivals: [Rival; MAX_SEATS],
    /// The seats that a challenge has caught.
    pub(super) bluffers: [bool; MAX_SEATS],
    /// How many of the coming draws are a penalty, and so say nothing about a hand.
    penalty_draws: u32,
}

impl Memory {
    #[inline]
    pub(crate) fn observe(&mut self, event: Event) {
        let (wanted, by_choice) = (self.wanted, self.penalty_draws == 0);
        match event {
            Event::TurnedUp { card } => {
                *self = Self::default();
                self.wanted = CardSet::following(card);
            }
            Event::Played { seat, card } => {
                (self.wanted, self.penalty_draws) = (CardSet::following(card), 0);
                self.update(seat, |rival| rival.played(card));
            }
            Event::NamedColor { color, .. } => self.wanted = wanted | CardSet::of_color(color),
            Event::Penalized { cards, .. } => self.penalty_draws = cards,
            Event::Skipped { .. } => self.penalty_draws = 0,
            Event::Drew { seat, .. } => {
                self.penalty_draws = self.penalty_draws.saturating_sub(1);
                if by_choice {
                    self.update(seat, |rival| rival.lacked(wanted));
                }
                self.update(seat, Rival::drew);
            }
            Event::Passed { seat } => self.update(seat, |rival| rival.lacked(wanted)),
            Event::Challenged {
                accused, bluffed, ..
            } => {
                if let Some(bluffer) = self.bluffers.get_mut(accused.index()) {
                    *bluffer |= bluffed;
                }
            }
            Event::Swapped { .. } | Event::Rotated { .. } => self.rivals = Default::default(),
            _ => {}
        }
    }

    fn update(&mut self, seat: Seat, change: impl FnOnce(&mut Rival)) {
        if let Some(rival) = self.rivals.get_mut(seat.index()) {
            change(rival);
        }
    }
}
