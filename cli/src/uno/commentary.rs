//! UNO's events in sentences, as the person in `play` sees them.

use uno_sim::{Card, Color, Event, Game, Hand, Outcome, Seat, Table};

use super::table::style;
use crate::output::{BOLD, Palette, counted, join};
use crate::play::text::{Scene, listed};

pub(super) fn paint_card(palette: Palette, card: Card) -> String {
    palette.paint(style(card.color()), card).to_string()
}

pub(super) fn paint_color(palette: Palette, color: Color) -> String {
    palette.paint(style(Some(color)), color.name()).to_string()
}

/// By colour, as people hold their cards.
pub(super) fn sorted(palette: Palette, hand: &Hand) -> impl Iterator<Item = String> {
    let mut cards: Vec<_> = hand.iter().collect();
    cards.sort_by_key(|card| (card.is_wild(), card.color()));
    cards.into_iter().map(move |card| paint_card(palette, card))
}

/// Each event is told by itself, so a rival's draw and pass read the same whether or not it could
/// have played the card.
pub(super) fn tell(scene: &mut Scene, table: &Table, events: &[Event]) {
    let both_draws =
        |a: &Event, b: &Event| matches!((a, b), (Event::Drew { .. }, Event::Drew { .. }));
    let (palette, mut rest) = (scene.palette, events);
    for run in events.chunk_by(both_draws) {
        rest = &rest[run.len()..];
        match run[0] {
            Event::TurnedUp { card, .. } => {
                scene.says(format_args!("{} is turned up.", paint_card(palette, card)));
            }
            Event::Played { seat, card, .. } => scene.does(seat, "play", paint_card(palette, card)),
            Event::Drew { seat, .. } if seat == scene.you => {
                let drawn = run.iter().filter_map(|event| match event {
                    Event::Drew { card, .. } => card.map(|card| paint_card(palette, card)),
                    _ => None,
                });
                scene.does(seat, "draw", join(drawn, " "));
            }
            Event::Drew { seat, .. } => scene.does(seat, "draw", counted(run.len() as u64, "card")),
            Event::Passed { seat, .. } => scene.does(seat, "pass", ""),
            Event::Skipped { seat, .. } => scene.does(seat, "be", "skipped"),
            Event::Reversed { .. } => scene.says("The direction turns."),
            Event::NamedColor { seat, color, .. } => {
                scene.does(seat, "name", paint_color(palette, color))
            }
            Event::Challenged { seat, bluffed, .. } => {
                let verdict = if bluffed { "a bluff" } else { "honest" };
                scene.does(seat, "challenge", format_args!("it, and it was {verdict}"));
            }
            Event::Swapped { seat, with, .. } => {
                scene.does(seat, "swap", format!("hands with {}", scene.name(with)))
            }
            Event::Rotated { .. } => scene.says("Every hand moves along."),
            Event::Reshuffled { .. } => scene.says("The discards are shuffled into a new pile."),
            Event::JumpedIn { seat, .. } => scene.does(seat, "jump", "in"),
            Event::CalledUno { seat, .. } => scene.does(seat, "call", palette.paint(BOLD, "UNO")),
            Event::Caught { seat, by, .. } => {
                scene.does(by, "catch", format!("{} not calling UNO", scene.name(seat)));
            }
            Event::Left { seat, .. } => scene.does(seat, "leave", "the table"),
            Event::Ended { outcome, .. } => {
                // In a match, the next game's events follow at once.
                let ended = table.previous_game().filter(|_| !rest.is_empty());
                tell_end(scene, table, ended.unwrap_or(table.game()), outcome);
            }
            _ => {}
        }
    }
}

fn tell_end(scene: &mut Scene, table: &Table, game: &Game, outcome: Outcome) {
    scene.says("");
    match outcome.winner() {
        Some(seat) => scene.does(seat, "win", counted(game.score(seat), "point")),
        None => scene.says("There is nothing left to draw, so nobody wins."),
    }
    let seats = Seat::all(game.seats());
    for seat in seats.clone().filter(|&seat| !game.hand(seat).is_empty()) {
        scene.row(&scene.name(seat), sorted(scene.palette, game.hand(seat)));
    }
    let Some(series) = table.series() else { return };
    let scores = seats.map(|seat| format!("{} {}", scene.name(seat), series.score(seat)));
    scene.row("Match", listed(scores));
    match series.winner() {
        Some(seat) => scene.does(seat, "win", "the match"),
        None => scene.says(""),
    }
}
