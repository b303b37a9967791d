//! The contest's format and policy, against the statement's example and a slow model.

mod diff;
mod mistakes;
mod model;
mod policy;
mod test_set;

use ddz_sim::contest::{self, Error, Generator, Input, Layout, ParseErrorKind};
use ddz_sim::{Event, Rules};
use proptest::prelude::*;

use self::mistakes::Mistake;
use self::model::Deal;
use crate::seeded;

const SAMPLE: &str = "3
A A A 2 3 3 4 4 5 8 10 J J K K LJ BJ
A 2 2 3 3 4 4 6 7 7 7 9 10 Q Q K K
2 5 5 5 6 6 6 7 8 8 8 9 9 J J Q Q
9 10 10
1
";

/// Each play as `3 555666`, and then the answer.
fn traced(text: &str, rules: Rules) -> Vec<String> {
    let mut lines = Vec::new();
    let answer = text.parse::<Input>().unwrap().trace(rules, |_, events| {
        if let Some(Event::Played { seat, play, .. }) = events.first() {
            lines.push(format!("{seat} {play}"));
        }
        Ok::<_, Error>(())
    });
    lines.push(answer.unwrap().to_string());
    lines
}

#[test]
fn the_statements_example_play_by_play() {
    let expected = [
        "3 555666", "1 BR", "1 33AAA", "1 44", "2 77", "3 88", "1 JJ", "2 QQ", "1 KK", "2 22",
        "2 33", "3 99", "2 KK", "2 44", "3 TT", "3 JJ", "3 QQ", "3 7", "1 8", "2 9", "3 2", "3 8",
        "1 T", "2 A", "1 2", "1 5",
    ];
    let lines = traced(SAMPLE, Rules::contest());
    assert_eq!(lines[..26], expected);
    assert_eq!(lines[26..], ["1 2"]);
}

/// As [`traced`], by the model.
fn modelled(deal: &Deal, min_straight: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let winners = deal.play(
        Some(Mistake::ShortestStraight(min_straight)),
        |seat, cards| {
            let ranks = "3456789TJQKA2BR".chars().zip(cards);
            let cards: String = ranks
                .flat_map(|(rank, copies)| vec![rank; copies.into()])
                .collect();
            lines.push(format!("{} {cards}", seat + 1));
        },
    );
    let winners: Vec<_> = winners.unwrap().iter().map(usize::to_string).collect();
    lines.push(winners.join(" "));
    lines
}

/// Shuffled in clumps of one to four equal cards.
fn deck() -> impl Strategy<Value = Vec<usize>> {
    let sorted: Vec<_> = (0..52).map(|card| card / 4).chain([13, 14]).collect();
    let clumps =
        move |size| Just(sorted.chunks(size).map(<[_]>::to_vec).collect::<Vec<_>>()).prop_shuffle();
    (1..=4_usize)
        .prop_flat_map(clumps)
        .prop_map(|clumps| clumps.concat())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_engine_agrees_with_the_model(
        deck in deck(),
        seats in prop::sample::select(vec![1, 3, 3, 3, 17, 51]),
        first in 0..51_usize,
        min_straight in 5..=6_usize,
    ) {
        let deal = Deal { seats, deck, first: first % seats };
        let text = deal.to_string();
        let rules = Rules::contest().with_min_straight(min_straight).unwrap();
        prop_assert_eq!(traced(&text, rules), modelled(&deal, min_straight));
        let loose = text.to_lowercase().replace("10 ", "t ").replace(' ', "，").replace('\n', " ");
        prop_assert_eq!(loose.parse::<Input>().unwrap().to_string(), text);
    }

    #[test]
    fn damaged_input_is_played_or_refused_in_place(deck in deck(), at: prop::sample::Index, cut in 0..4_usize, junk in "[ \nBJ0-9]{0,3}|.{0,3}") {
        let mut text = Deal { seats: 3, deck, first: 0 }.to_string();
        let at = at.index(text.len());
        text.replace_range(at..text.len().min(at + cut), &junk);
        match contest::solve(&text) {
            Ok(answer) => prop_assert!(!answer.winners().is_empty()),
            Err(error) => prop_assert!(matches!(error, Error::Parse(error) if text.get(error.span()).is_some())),
        }
    }
}

#[test]
fn a_fifth_king_is_named_with_its_hand_and_place() {
    let error = SAMPLE
        .replace("J J Q Q", "J J Q K")
        .parse::<Input>()
        .unwrap_err();
    assert_eq!((error.line(), error.column()), (4, 33));
    assert!(
        matches!(error.kind(), ParseErrorKind::TooMany { seat, .. } if *seat == Some(crate::seat(3)))
    );
}

#[test]
fn generated_inputs_are_valid() {
    let small = (0..200).map(Generator::new);
    for generator in small.chain([Generator::new(1).with_max()]) {
        let text = generator.generate().unwrap().to_string();
        assert_eq!(contest::validate(&text, Layout::Strict), Ok(()));
    }
    assert!(matches!(
        Generator::new(1).with_seats(51).generate(),
        Err(Error::SeatCount { .. })
    ));
}

#[test]
fn a_seeds_input_is_the_one_that_was_released() {
    let inputs = (0..40).map(|seed| Generator::new(seed).generate().unwrap().to_string());
    let bytes = inputs.flat_map(String::into_bytes);
    let digest = bytes.fold(0_u64, |digest, byte| {
        digest.wrapping_mul(31).wrapping_add(byte.into())
    });
    assert_eq!(digest, 0xa08d_7033_78ee_5e41);
}
