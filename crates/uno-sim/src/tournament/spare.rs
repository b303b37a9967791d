//! Lets a thread deal each game in the memory of its last, as allocating is a tenth of a playout.

use std::cell::Cell;

use crate::game::Deal;
use crate::{Game, Rules};

thread_local! {
    static LAST: Cell<Option<Box<Game>>> = const { Cell::new(None) };
}

/// Deals games of one kind. Dropping it leaves the last for the thread's next `Spare`.
pub(super) struct Spare {
    rules: Rules,
    seats: usize,
    game: Option<Box<Game>>,
}

impl Spare {
    #[inline]
    pub(super) fn borrow(rules: Rules, seats: usize) -> Self {
        let last = LAST.try_with(Cell::take).ok().flatten();
        let game = last.filter(|game| (game.rules(), game.seats()) == (rules, seats));
        Self { rules, seats, game }
    }

    /// As [`Game::handed_out`].
    #[inline]
    pub(super) fn deal(&mut self, deal: Deal) -> &mut Game {
        if let Some(game) = &mut self.game {
            game.hand_out_again(deal);
        }
        let fresh = || Box::new(Game::handed_out(self.rules, self.seats, deal));
        self.game.get_or_insert_with(fresh)
    }
}

impl Drop for Spare {
    #[inline]
    fn drop(&mut self) {
        // A thread that is ending has no use for it.
        LAST.try_with(|last| last.set(self.game.take())).ok();
    }
}
