//! The contest's format and runner, against a slow model.

mod diff;
mod mistakes;
mod model;
mod test_set;

use std::collections::{HashMap, VecDeque};

use proptest::collection::vec;
use proptest::prelude::*;
use uno_sim::Event;
use uno_sim::contest::{self, Error, Generator, Input, Layout, MAX_TURNS, letter};

use crate::seeded;

#[derive(Debug, PartialEq)]
enum End {
    Won(usize),
    RanOut { turn: u64, seat: usize },
    Endless { period: u64 },
}

/// The statement, read plainly. Returns each play, as `A Y6`, and the end.
fn model(cards: &[String]) -> (Vec<String>, End) {
    let fits = |a: &str, b: &str| a[..1] == b[..1] || a[1..] == b[1..];
    let priority = |card: &String| ("0123456789+RS".find(&card[1..]), "RYBG".find(&card[..1]));
    let mut hands: Vec<_> = cards[..20].chunks(5).map(<[_]>::to_vec).collect();
    let mut pile: VecDeque<_> = cards[20..].iter().cloned().collect();
    let mut top = pile.back().unwrap().clone();
    let (mut seat, mut step, mut plays, mut seen) = (0, 1, Vec::new(), HashMap::new());
    for turn in 1.. {
        hands.iter_mut().for_each(|hand| hand.sort_by_key(priority));
        if let Some(earlier) =
            seen.insert((hands.clone(), pile.clone(), top.clone(), seat, step), turn)
        {
            return (
                plays,
                End::Endless {
                    period: turn - earlier,
                },
            );
        }
        if !hands[seat].iter().any(|card| fits(card, &top)) {
            let Some(card) = pile.pop_front() else {
                return (plays, End::RanOut { turn, seat });
            };
            hands[seat].push(card);
        }
        if let Some(index) = hands[seat].iter().position(|card| fits(card, &top)) {
            top = hands[seat].remove(index);
            pile.push_back(top.clone());
            plays.push(format!("{} {top}", &"ABCD"[seat..=seat]));
            if hands[seat].is_empty() {
                return (plays, End::Won(seat));
            }
            match &top[1..] {
                "R" => step = 4 - step,
                "S" => seat = (seat + step) % 4,
                "+" => {
                    seat = (seat + step) % 4;
                    if pile.len() < 2 {
                        return (plays, End::RanOut { turn, seat });
                    }
                    hands[seat].extend(pile.drain(..2));
                }
                _ => {}
            }
        }
        seat = (seat + step) % 4;
    }
    unreachable!()
}

fn text_of(cards: &[String]) -> String {
    let hands: Vec<_> = cards[..20].chunks(5).map(|hand| hand.join(" ")).collect();
    format!(
        "{}\n{}\n{}\n",
        hands.join("\n"),
        cards.len() - 20,
        cards[20..].join(" ")
    )
}

fn cards() -> impl Strategy<Value = Vec<String>> {
    prop_oneof![
        vec("[RYBG][0-9+RS]", 21..26),
        vec("[RYBG][0-9+RS]", 21..60),
        vec("[RYBG][01+RS]", 21..40),
        // A stall: the last card is the one to match, and only the few before it may.
        (vec("[YBG][1-9+RS]", 20..80), vec("[RYBG][0-9+RS]", 0..9)).prop_map(|(misfits, any)| [
            misfits,
            any,
            vec!["R0".into()]
        ]
        .concat()),
    ]
}

/// The plays of the game, and how many cards were drawn.
fn traced(input: &Input) -> (Vec<String>, usize, Result<contest::Answer, Error>) {
    let (mut plays, mut draws) = (Vec::new(), 0);
    let result = input.trace(MAX_TURNS, |_, events| {
        for event in events {
            match event {
                Event::Played { seat, card, .. } => plays.push(format!("{} {card}", letter(*seat))),
                Event::Drew { .. } => draws += 1,
                _ => {}
            }
        }
        Ok(())
    });
    (plays, draws, result)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_runner_agrees_with_the_model(cards in cards()) {
        let text = text_of(&cards);
        let (expected_plays, expected_end) = model(&cards);
        let (plays, _, result) = traced(&text.parse().unwrap());
        prop_assert_eq!(&contest::solve(&text), &result);
        let end = match result {
            Ok(answer) => End::Won(answer.winner().index()),
            Err(Error::OutOfCards { turn, seat, .. }) => End::RanOut { turn, seat: seat.index() },
            Err(Error::Endless { period, .. }) => End::Endless { period },
            Err(error) => panic!("{error}"),
        };
        if matches!(end, End::Endless { .. }) {
            prop_assert!(plays.starts_with(&expected_plays));
        } else {
            prop_assert_eq!(plays, expected_plays);
        }
        prop_assert_eq!(end, expected_end);
    }

    #[test]
    fn printing_gives_back_what_was_read_in_any_spacing(cards in cards(), gap in "[ \t,\u{a0}]{1,3}") {
        let text = text_of(&cards);
        let loose = text.to_lowercase().replace('+', "+2").replace(' ', &gap).replace('\n', "\r\n");
        prop_assert_eq!(&text.parse::<Input>().unwrap().to_string(), &text);
        prop_assert_eq!(loose.parse::<Input>().unwrap().to_string(), text);
    }

    #[test]
    fn damaged_input_is_read_or_refused_in_place(cards in cards(), at: prop::sample::Index, cut in 0..4_usize, junk in "[ \nRW+0-9]{0,3}|.{0,3}") {
        let mut text = text_of(&cards);
        let at = at.index(text.len());
        text.replace_range(at..text.len().min(at + cut), &junk);
        // Tabs keep the pile's fast path out, so this also holds that path to the plain one.
        let tabbed = text.replace(' ', "\t").parse::<Input>();
        prop_assert_eq!(&text.parse::<Input>(), &tabbed);
        if let Err(error) = tabbed {
            prop_assert!(text.get(error.span()).is_some());
        }
    }
}

#[test]
fn a_game_of_exactly_the_turn_limit_ends() {
    let input = Generator::new(3).generate().unwrap();
    let answer = input.clone().solve(MAX_TURNS).unwrap();
    assert_eq!(input.clone().solve(answer.turns()), Ok(answer));
    let result = input.solve(answer.turns() - 1);
    assert!(matches!(result, Err(Error::TurnLimit { turns, .. }) if turns == answer.turns() - 1));
}

#[test]
fn a_stall_stops_at_any_turn_limit() {
    let input = Generator::new(1)
        .with_max()
        .with_pile(700)
        .generate()
        .unwrap();
    let turns = input.clone().solve(MAX_TURNS).unwrap().turns();
    for limit in (1..=turns + 1).step_by(7) {
        let traced = input.trace(limit, |_, _| Ok::<_, Error>(()));
        assert_eq!(input.clone().solve(limit), traced);
    }
}

#[test]
fn a_repeat_is_found_in_a_large_pile_of_nearly_equal_cards() {
    // Nobody can ever play a card of their own, so the pile just goes round.
    let mut cards = vec!["G1".to_owned(); 20];
    cards.extend((0..50_001).map(|index| if index == 7 { "R6" } else { "R5" }.to_owned()));
    let result = contest::solve(&text_of(&cards));
    assert!(
        matches!(
            result,
            Err(Error::Endless {
                period: 200_004,
                ..
            })
        ),
        "{result:?}"
    );
}

#[test]
fn generated_inputs_are_valid_and_mostly_redraw_a_played_card() {
    let mut redraws = 0;
    for seed in 0..200 {
        let input = Generator::new(seed).generate().unwrap();
        let text = input.to_string();
        assert_eq!(contest::validate(&text, Layout::Strict), Ok(()));
        let pile: usize = text.lines().nth(4).unwrap().parse().unwrap();
        redraws += usize::from(traced(&input).1 > pile);
    }
    assert!(redraws >= 120, "{redraws} of 200");
}

#[test]
fn every_size_of_pile_can_be_generated() {
    for size in (1..=70).chain([500]) {
        for seed in 0..4 {
            let generator = Generator::new(seed).with_pile(size);
            for generator in [generator, generator.with_max()] {
                let text = generator.generate().unwrap().to_string();
                assert_eq!(text.lines().nth(4), Some(size.to_string().as_str()));
                assert_eq!(contest::validate(&text, Layout::Strict), Ok(()));
            }
        }
    }
    for size in [0, 300_001] {
        assert!(matches!(
            Generator::new(1).with_pile(size).generate(),
            Err(Error::PileSize { .. })
        ));
    }
}

#[test]
fn the_worst_case_has_hundreds_of_thousands_of_plays() {
    let text = Generator::new(1).with_max().generate().unwrap().to_string();
    assert_eq!(contest::validate(&text, Layout::Strict), Ok(()));
    assert!(contest::solve(&text).unwrap().plays() >= 300_000);
}

#[test]
fn a_seeds_input_is_the_one_that_was_released() {
    let inputs = (0..40).map(|seed| Generator::new(seed).generate().unwrap().to_string());
    let bytes = inputs.flat_map(String::into_bytes);
    let digest = bytes.fold(0_u64, |digest, byte| {
        digest.wrapping_mul(31).wrapping_add(byte.into())
    });
    assert_eq!(digest, 0x3a58_f705_03c8_ded6);
}
