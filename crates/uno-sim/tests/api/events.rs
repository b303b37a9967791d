//! Events tell all that happens in the open.

use proptest::prelude::*;
use uno_sim::{Direction, Event, Game, Rng, Seat};

use crate::games::{random_move, random_table};
use crate::seeded;

/// Hand sizes, with `None` for a seat that has left.
fn sizes(game: &Game) -> Vec<Option<usize>> {
    let size = |seat| (!game.has_left(seat)).then(|| game.hand(seat).len());
    Seat::all(game.seats()).map(size).collect()
}

fn follow(sizes: &mut [Option<usize>], event: Event) {
    match event {
        Event::Played { seat, .. } => *sizes[seat.index()].as_mut().unwrap() -= 1,
        Event::Drew { seat, .. } => *sizes[seat.index()].as_mut().unwrap() += 1,
        Event::Left { seat, .. } => sizes[seat.index()] = None,
        Event::Swapped { seat, with, .. } => sizes.swap(seat.index(), with.index()),
        Event::Rotated { direction, .. } => {
            let mut held: Vec<_> = sizes.iter().flatten().copied().collect();
            match direction {
                Direction::Clockwise => held.rotate_right(1),
                Direction::Counterclockwise => held.rotate_left(1),
            }
            for (size, new) in sizes.iter_mut().flatten().zip(held) {
                *size = new;
            }
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_spectator_can_follow_a_game_by_its_events(seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut game = random_table(rng).game().clone();
        let open = |game: &Game| {
            let view = game.view(Seat::FIRST);
            (sizes(game), view.top(), view.color(), view.direction(), game.outcome())
        };
        let (mut sizes, mut top, mut color, mut direction, mut outcome) = open(&game);
        for _ in 0..200 {
            let Some((seat, action)) = random_move(&game, rng) else { break };
            game.apply_for_observed(seat, action, |event| {
                follow(&mut sizes, event);
                match event {
                    Event::Played { card, .. } => (top, color) = (card, card.color().or(color)),
                    Event::NamedColor { color: named, .. } => color = Some(named),
                    Event::Reversed { direction: new, .. } => direction = new,
                    Event::Ended { outcome: end, .. } => outcome = Some(end),
                    _ => {}
                }
            }).unwrap();
            prop_assert_eq!((sizes.clone(), top, color, direction, outcome), open(&game));
        }
    }
}
