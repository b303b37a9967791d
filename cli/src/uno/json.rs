//! UNO events as JSON.

use serde_json::{Value, json};
use uno_sim::{Card, Event, Game, Outcome, Seat};

use super::trace::dealt_hands;

pub(super) fn deal(game: &Game, events: &[Event]) -> Value {
    let names = |hand: Vec<Card>| hand.iter().map(Card::to_string).collect::<Value>();
    let hands: Value = dealt_hands(game, events).into_iter().map(names).collect();
    json!({"type": "deal", "hands": hands, "top": game.view(Seat::FIRST).top().to_string()})
}

/// `None` for an event that the deal already shows.
pub(super) fn event(game: &Game, event: Event) -> Option<Value> {
    Some(match event {
        Event::Played { seat, card, .. } => {
            json!({"type": "play", "seat": seat.number(), "card": card.to_string()})
        }
        Event::Drew { seat, card, .. } => {
            json!({"type": "draw", "seat": seat.number(), "card": card.map(|c| c.to_string())})
        }
        Event::Passed { seat, .. } => json!({"type": "pass", "seat": seat.number()}),
        Event::Penalized { seat, cards, .. } => {
            json!({"type": "penalty", "seat": seat.number(), "count": cards})
        }
        Event::Skipped { seat, .. } => json!({"type": "skip", "seat": seat.number()}),
        Event::Reversed { .. } => json!({"type": "reverse"}),
        Event::NamedColor { seat, color, .. } => {
            json!({"type": "color", "seat": seat.number(), "color": color.to_string()})
        }
        Event::Challenged {
            seat,
            accused,
            bluffed,
            ..
        } => json!({
            "type": "challenge",
            "seat": seat.number(),
            "accused": accused.number(),
            "bluffed": bluffed,
        }),
        Event::Swapped { seat, with, .. } => {
            json!({"type": "swap", "seat": seat.number(), "with": with.number()})
        }
        Event::Rotated { .. } => json!({"type": "rotate"}),
        Event::Reshuffled { cards, .. } => json!({"type": "reshuffle", "count": cards}),
        Event::Ended { outcome, .. } => json!({
            "type": "end",
            "outcome": match outcome {
                Outcome::Won(_) => "won",
                Outcome::OutOfCards(_) => "out-of-cards",
                _ => "blocked",
            },
            "winners": outcome.winner().iter().map(|seat| seat.number()).collect::<Value>(),
            "scores": Seat::all(game.seats()).map(|seat| game.score(seat)).collect::<Value>(),
        }),
        _ => return None,
    })
}
