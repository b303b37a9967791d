//! The belief's features: how the unseen cards of a rank are shared between the other two seats.

use ddz_sim::View;

use super::{Group, RANKS, SIZES, knowledge};

/// The ways for two seats to hold one to four cards of a rank.
const SHARES: usize = 14;
/// The share that is being scored.
pub(crate) const OPTION: Group<2> = Group::at(knowledge::END, [RANKS, SHARES]);
/// How many cards each neighbour would still be owed.
pub(crate) const OWED: Group<2> = OPTION.then([2, SIZES]);
/// The shares of the lower ranks.
pub(crate) const SETTLED: Group<2> = OWED.then([RANKS, SHARES]);

pub(crate) const ROWS: usize = SETTLED.end();

/// The head for this stage of the game.
pub(crate) fn head(view: &View<'_>) -> usize {
    match view.unseen().len() {
        ..12 => 0,
        12..20 => 1,
        20..28 => 2,
        _ => 3,
    }
}
