//! A table of Dou Dizhu as one seat sees it, ready to draw.

use ddz_sim::{Event, Observation, Phase, Rank, Seat, View};
use serde_json::{Map, Value, json};

/// A list has an entry for each seat.
pub(crate) fn view(seen: &Observation) -> Value {
    let seats = || Seat::all(seen.seats());
    let each = |of: &dyn Fn(Seat) -> Value| Value::from_iter(seats().map(of));
    let unseen = Rank::ALL.map(|rank| (rank.to_string(), json!(seen.unseen().count(rank))));
    json!({
        "seat": seen.seat(),
        "phase": seen.phase().name(),
        "to_move": seen.to_move(),
        "hand": seen.hand(),
        "hand_sizes": each(&|seat| json!(seen.hand_size(seat))),
        "landlord": seen.landlord(),
        "landlord_cards": seen.landlord_cards(),
        "sides": each(&|seat| json!(seen.side(seat).map(|side| side.to_string()))),
        "stake": seen.stake(),
        "stakes": each(&|seat| json!(seen.stake_of(seat))),
        "bombs": seen.bombs(),
        "doubled": Vec::from_iter(seats().filter(|&seat| seen.has_doubled(seat))),
        "last_play": last_play(&seen.view()),
        "latest": each(&|seat| json!(latest(seen, seat))),
        "played": each(&|seat| json!(seen.played(seat))),
        "unseen": Map::from_iter(unseen),
        "legal": Vec::from_iter(seen.legal_actions()),
    })
}

pub(crate) fn last_play(view: &View<'_>) -> Option<Value> {
    let (seat, play) = view.last_play()?;
    Some(json!({"seat": seat, "cards": play, "kind": play.kind()}))
}

/// What lies in front of `seat`. The words of one phase stay until the next has its first move, so
/// that the last of them can be seen at all.
fn latest(seen: &Observation, seat: Seat) -> Option<Event> {
    let moves = seen.history().iter().rev().copied();
    let phase: Phase = moves.clone().find_map(Event::phase)?;
    let is_its = |event: &Event| event.action().is_some_and(|(mover, _)| mover == seat);
    let mut current = moves.filter(|event| event.phase() == Some(phase));
    current
        .find(is_its)
        .filter(|_| seen.to_move() != Some(seat))
}
