//! Ready-made strategies. Each sees only its seat's view, and plays under any rules.

mod contest;
mod heuristic;
mod random;

use std::cmp::Reverse;

pub use self::contest::Contest;
pub use self::heuristic::Heuristic;
pub(crate) use self::heuristic::Memory;
pub use self::random::Random;
use crate::{Action, Color, Seat, View};

/// The optional action that every bot takes: it calls, catches and jumps in whenever it can. With
/// two cards it calls only if it can play one.
fn seize(view: &View<'_>) -> Option<Action> {
    let call = view.hand().len() == 1 || !view.playable().is_empty();
    let rank = |action: &Action| match action {
        Action::CallUno => 0,
        Action::Catch(_) => 1,
        _ => 2,
    };
    let worthwhile = view
        .optional_actions()
        .filter(|&action| call || action != Action::CallUno);
    worthwhile.min_by_key(rank)
}

/// Names the colour with the highest `worth`, or the first of several.
fn name_best_color<W: Ord>(worth: impl Fn(Color) -> W) -> Action {
    let best = Color::ALL.into_iter().min_by_key(|&c| Reverse(worth(c)));
    Action::NameColor(best.unwrap_or(Color::Red))
}

/// The other seat with the fewest cards, or the first of several.
fn shortest_rival(view: &View<'_>) -> Seat {
    let shortest = view.rivals().min_by_key(|&seat| view.hand_size(seat));
    shortest.unwrap_or(view.seat())
}
