//! Which moves belong together: those of one turn, and those that one undo takes back.

use games_core::Ask;
use uno_sim::{Action, Event, Phase, Seat, Table};

pub(super) fn rest_of_turn(table: &Table, seat: Seat, action: Action) -> Option<Ask> {
    let game = table.game();
    let is_mid_turn = matches!(
        game.phase(),
        Phase::Drawn | Phase::NameColor { .. } | Phase::Swap
    );
    if game.to_move() == Some(seat) && (is_mid_turn || action == Action::CallUno) {
        return Some(Ask::Move(seat));
    }
    // A seat that jumps in can call only afterwards.
    (game.view(seat).catchable() == Some(seat)).then_some(Ask::Offer(seat))
}

/// A card and the call beside it are one choice.
pub(super) fn moves_before_last_choice(table: &Table, seat: Seat) -> Option<usize> {
    let mut latest = (table.moves().enumerate().rev())
        .take_while(|&(number, _)| number >= table.earlier_moves())
        .skip_while(|&(_, (mover, _))| mover != seat);
    let (last, (_, action)) = latest.next()?;
    let is_pair = |first, second: Action| first == Action::CallUno && second.takes_call();
    Some(match latest.next() {
        Some((first, (mover, before)))
            if mover == seat && (is_pair(before, action) || is_pair(action, before)) =>
        {
            first
        }
        _ => last,
    })
}

/// This errs towards yes. It is no only if the seat's recent events go back to a card that it played,
/// and nothing since has shown it other cards.
pub(super) fn has_seen_cards_since_last_choice(table: &Table, seat: Seat) -> bool {
    let seen = table.observation(seat);
    let verdict = |event: &Event| match *event {
        Event::Played { seat: player, .. } if player == seat => Some(false),
        Event::Drew { seat: drawer, .. } if drawer == seat => Some(true),
        Event::Swapped { .. } | Event::Rotated { .. } | Event::Challenged { .. } => Some(true),
        _ => None,
    };
    seen.history()
        .iter()
        .rev()
        .find_map(verdict)
        .unwrap_or(true)
}
