//! The layouts of RLCard and DouZero, for agents that were written for them.

use super::{BLOCK_LEN, MAX_CARDS, Row, latest_move, moves_back, to_beat};
use crate::game::DEALT;
use crate::{Event, Hand, Seat, View};

/// The cards in a peasant's hand at the start.
const PEASANT_CARDS: usize = DEALT / 3;

/// RLCard's `obs`: 790 columns for the landlord, and 901 for a peasant.
///
/// A peasant's row has the landlord's and the partner's latest moves, as RLCard intends. Its
/// release 1.2.0 puts their first moves there.
pub fn rlcard(view: &View<'_>, history: &[Event]) -> Vec<i8> {
    let others = Others::of(view);
    let mut columns = vec![0; if others.are_peasants { 790 } else { 901 }];
    let mut row = Row(&mut columns);
    row.cards([view.hand(), view.unseen(), to_beat(view)]);
    row.cards(recent::<9>(history));
    row.cards(others.seats.map(|seat| view.played(seat)));
    others.finish(&mut row, view, history);
    columns
}

/// DouZero's `x_no_action`: 319 columns for the landlord, and 430 for a peasant.
pub fn douzero(view: &View<'_>, history: &[Event]) -> Vec<i8> {
    let others = Others::of(view);
    let [first, second] = others.seats.map(|seat| view.played(seat));
    let mut columns = vec![0; if others.are_peasants { 319 } else { 430 }];
    let mut row = Row(&mut columns);
    row.cards([view.hand(), view.unseen()]);
    row.cards(match others.are_peasants {
        true => [to_beat(view), first, second],
        false => [first, second, to_beat(view)],
    });
    others.finish(&mut row, view, history);
    row.one_hot::<15>(view.bombs() as usize);
    columns
}

/// DouZero's `z`: a block for each of the last 15 moves, oldest first.
pub fn douzero_history(history: &[Event]) -> [i8; 15 * BLOCK_LEN] {
    let mut columns = [0; 15 * BLOCK_LEN];
    Row(&mut columns).cards(recent::<15>(history));
    columns
}

/// The other two seats, in the order that both peers list them.
struct Others {
    /// The peasants before and after the landlord, or else the landlord and the partner.
    seats: [Seat; 2],
    are_peasants: bool,
}

impl Others {
    fn of(view: &View<'_>) -> Self {
        let (own, count) = (view.seat(), view.seats());
        let (before, after) = (own.previous(count), own.next(count));
        Self {
            seats: match view.landlord() == Some(after) {
                true => [after, before],
                false => [before, after],
            },
            are_peasants: view.landlord() == Some(own),
        }
    }

    /// Their latest moves if a peasant is looking, and their hands' sizes.
    fn finish(&self, row: &mut Row<'_>, view: &View<'_>, history: &[Event]) {
        let [first, second] = self.seats.map(|seat| view.hand_size(seat));
        if self.are_peasants {
            size::<PEASANT_CARDS>(row, first);
        } else {
            row.cards(self.seats.map(|seat| latest_move(history, seat)));
            size::<MAX_CARDS>(row, first);
        }
        size::<PEASANT_CARDS>(row, second);
    }
}

/// Both peers count from one card, and an empty hand wraps round to the last column.
fn size<const N: usize>(row: &mut Row<'_>, cards: usize) {
    row.one_hot::<N>(cards.checked_sub(1).unwrap_or(N - 1));
}

/// The last `N` moves, oldest first, with empty ones in front if there are fewer.
fn recent<const N: usize>(history: &[Event]) -> [Hand; N] {
    let mut moves = [Hand::new(); N];
    for (slot, (_, cards)) in moves.iter_mut().rev().zip(moves_back(history)) {
        *slot = cards;
    }
    moves
}
