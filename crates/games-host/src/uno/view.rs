//! A table of UNO as one seat sees it, ready to draw.

use serde_json::{Value, json};
use uno_sim::{Action, Phase, Seat, Table};

/// It goes through the seat's observation, which does not tell that another has drawn a playable card.
pub(super) fn view(table: &Table, seat: Seat) -> Value {
    let seen = table.observation(seat);
    let (view, seats) = (seen.view(), || Seat::all(table.game().seats()));
    let penalty = match view.phase() {
        Phase::Penalty { cards, .. } => cards,
        _ => 0,
    };
    json!({
        "seat": seat,
        "phase": view.phase().name(),
        "to_move": view.to_move(),
        "hand": view.hand(),
        "hand_sizes": Vec::from_iter(seats().map(|seat| view.hand_size(seat))),
        "top": view.top(),
        "color": view.color(),
        "direction": view.direction(),
        "pile_size": view.pile_size(),
        "penalty": penalty,
        "drawn": view.answers().find_map(Action::card).filter(|_| view.phase() == Phase::Drawn),
        "called": Vec::from_iter(seats().filter(|&seat| view.has_called(seat))),
        "would_bluff": view.would_bluff(),
        "target": table.series().map(|series| series.target()),
        "scores": Vec::from_iter(seats().map(|seat| table.score(seat))),
        "legal": Vec::from_iter(seen.legal_actions()),
    })
}
