//! A list of actions that needs no allocation.

use super::Action;
use crate::sets::{CardSet, SeatSet};
use crate::{Color, Seat};

/// Listed actions, which it yields in the order of [`Action`]'s variants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Actions {
    pub(crate) cards: CardSet,
    pub(crate) draw: bool,
    pub(crate) pass: bool,
    pub(crate) challenge: bool,
    /// How many colours are yet to come, counted from the last.
    pub(crate) colors: u8,
    pub(crate) swaps: SeatSet,
    pub(crate) call: bool,
    pub(crate) catch: Option<Seat>,
}

impl Actions {
    fn next_besides_cards(&mut self) -> Option<Action> {
        use std::mem::take;
        if take(&mut self.draw) {
            Some(Action::Draw)
        } else if take(&mut self.pass) {
            Some(Action::Pass)
        } else if take(&mut self.challenge) {
            Some(Action::Challenge)
        } else if self.colors > 0 {
            self.colors -= 1;
            Some(Action::NameColor(Color::ALL[3 - usize::from(self.colors)]))
        } else if let Some(seat) = self.swaps.lowest() {
            self.swaps = self.swaps - SeatSet::of(seat);
            Some(Action::Swap(seat))
        } else if take(&mut self.call) {
            Some(Action::CallUno)
        } else {
            self.catch.take().map(Action::Catch)
        }
    }
}

impl Iterator for Actions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        let card = self.cards.lowest();
        self.cards = self.cards.without_lowest();
        card.map(Action::Play).or_else(|| self.next_besides_cards())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let singles = [
            self.draw,
            self.pass,
            self.challenge,
            self.call,
            self.catch.is_some(),
        ];
        let singles: usize = singles.into_iter().map(usize::from).sum();
        let len = self.cards.len() + singles + usize::from(self.colors) + self.swaps.len();
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Actions {}
