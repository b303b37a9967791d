//! The moves that a seat makes unasked, under `call-uno` and `jump-in`.

use serde::Serialize;
use uno_sim::{Action, Event, HouseRule, Observation, Seat, Table};

use crate::Openings;

/// A move that races the others, and is judged when it arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Reflex {
    /// Who would make it.
    pub seat: Seat,
    /// The move.
    #[serde(rename = "move")]
    pub action: Action,
    /// What it does.
    #[serde(flatten)]
    pub kind: ReflexKind,
}

/// What a reflex does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum ReflexKind {
    /// It calls UNO.
    Call,
    /// It catches a seat that has not called.
    Catch {
        /// That seat.
        caught: Seat,
    },
    /// It plays the twin of the top card out of turn.
    Jump,
}

impl Reflex {
    fn new(seat: Seat, action: Action) -> Self {
        let kind = match action {
            Action::CallUno => ReflexKind::Call,
            Action::Catch(caught) => ReflexKind::Catch { caught },
            _ => ReflexKind::Jump,
        };
        Self { seat, action, kind }
    }
}

/// The reflexes of the seat of `seen`.
pub(super) fn own(seen: &Observation) -> Vec<Reflex> {
    let actions = seen.view().optional_actions();
    Vec::from_iter(actions.map(|action| Reflex::new(seen.seat(), action)))
}

pub(super) fn openings(table: &Table) -> Openings<Action> {
    let game = table.game();
    let is_open = game.rules().has_optional_actions() && game.to_move().is_some();
    let Some(spectator) = Seat::new(game.seats() + 1).filter(|_| is_open) else {
        return Openings::NONE;
    };
    let seen = table.observation(spectator);
    let view = seen.view();
    let next =
        |&seat: &Seat| Some(view.seat_after(seat)).filter(|&next| Some(next) != view.to_move());
    let of_seat = |seat| {
        let actions = view.possible_optional_actions(seat);
        actions.map(move |action| (seat, action))
    };
    let seats = std::iter::successors(view.to_move(), next);
    Openings {
        reflexes: seats.flat_map(of_seat).collect(),
        catchable: view.catchable(),
    }
}

/// The reflexes that `people` other than the seat of `seen` might have. A call with two cards is left
/// out, since only someone who is looking at the hand would make it.
pub(super) fn of_others(
    seen: &Observation,
    people: &[Seat],
    openings: &Openings<Action>,
) -> Vec<Reflex> {
    let view = seen.view();
    let is_listed = |seat, action| action != Action::CallUno || view.hand_size(seat) == 1;
    let of_person = |&person: &Seat| {
        (openings.reflexes.iter())
            .filter(move |&&(seat, action)| seat == person && is_listed(seat, action))
            .map(|&(seat, action)| Reflex::new(seat, action))
    };
    let others = people.iter().filter(|&&person| person != seen.seat());
    others.flat_map(of_person).collect()
}

pub(super) fn offer(table: &Table, seat: Seat) -> Option<Observation> {
    let seen = table.observation(seat);
    (seen.view().optional_actions().len() > 0).then(|| seen.into_offer())
}

/// The twin of the top card counts as a jump, unless the seat played that card itself. Otherwise a
/// message that arrived twice would play both.
pub(super) fn is_reflex(table: &Table, seat: Seat, action: Action) -> bool {
    let seen = table.observation(seat);
    let player = seen.history().iter().rev().find_map(|event| match *event {
        Event::Played { seat, .. } => Some(seat),
        _ => None,
    });
    match action {
        Action::CallUno | Action::Catch(_) => true,
        Action::Play(card) => {
            let is_twin = card == seen.top() && !card.is_wild();
            is_twin && seen.rules().has(HouseRule::JumpIn) && player != Some(seat)
        }
        _ => false,
    }
}
