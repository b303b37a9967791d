//! The contest's format and policy, against the statement's example and a slow model.

use ddz_sim::contest::{self, Error, Generator, Input, Layout, ParseErrorKind};
use ddz_sim::{Event, Rules};
use proptest::prelude::*;

use crate::seeded;

const NAMES: [&str; 15] = [
    "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "LJ", "BJ",
];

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

/// `width` cards each of `length` ranks from `first`, and `kicker` more of one other rank.
#[derive(Clone, Copy)]
struct Combination {
    first: usize,
    length: usize,
    width: usize,
    kicker: usize,
}

impl Combination {
    /// Its cards from `hand`, with the lowest kicker.
    fn take(self, hand: &[usize; 15]) -> Option<Vec<usize>> {
        let body = self.first..self.first + self.length;
        let top = if self.length == 1 || self.first == 13 {
            15
        } else {
            12
        };
        if body.end > top || body.clone().any(|rank| hand[rank] < self.width) {
            return None;
        }
        let mut cards: Vec<_> = body.flat_map(|rank| vec![rank; self.width]).collect();
        if self.kicker > 0 {
            let rank = (0..15).find(|&rank| rank != self.first && hand[rank] >= self.kicker)?;
            cards.extend(vec![rank; self.kicker]);
        }
        cards.sort_unstable();
        Some(cards)
    }
}

/// What the policy tries, in order.
fn preferences(last: Option<Combination>, min_straight: usize) -> Vec<Combination> {
    let from = |low: usize, length, width, kicker| {
        (low..15).map(move |first| Combination {
            first,
            length,
            width,
            kicker,
        })
    };
    let Some(Combination {
        first,
        length,
        width,
        kicker,
    }) = last
    else {
        let chains = (0..12).flat_map(|first| {
            (2..=12).flat_map(move |length| {
                (1..=4).map(move |width| Combination {
                    first,
                    length,
                    width,
                    kicker: 0,
                })
            })
        });
        let planes = chains
            .clone()
            .filter(|c| c.width > 1 && c.width * c.length >= 6);
        let straights = chains.filter(|c| c.width == 1 && c.length >= min_straight);
        let rest = [(3, 2), (3, 1), (2, 0), (1, 0)]
            .into_iter()
            .flat_map(|(width, kicker)| from(0, 1, width, kicker));
        return planes.chain(straights).chain(rest).collect();
    };
    let higher = from(first + 1, length, width, kicker).filter(|c| c.length == 1 || c.first < 12);
    let rocket = from(13, 2, 1, 0).take(1);
    match (length, width) {
        (2, 1) => Vec::new(),
        (1, 1) => higher.collect(),
        (1, 4) => higher.chain(rocket).collect(),
        _ => higher.chain(from(0, 1, 4, 0)).chain(rocket).collect(),
    }
}

fn model(deck: &[usize], seats: usize, first: usize, min_straight: usize) -> Vec<String> {
    let dealt: Vec<_> = deck[..51].chunks(51 / seats).collect();
    let calls = |seat: &usize| dealt[*seat].iter().map(|rank| rank + 1).sum::<usize>() % 3 == 1;
    let landlord = (0..seats)
        .map(|step| (first + step) % seats)
        .find(calls)
        .unwrap_or(first);
    let mut hands = vec![[0; 15]; seats];
    for (index, &rank) in deck.iter().enumerate() {
        hands[if index < 51 {
            index / (51 / seats)
        } else {
            landlord
        }][rank] += 1;
    }
    let (mut lines, mut last) = (Vec::new(), None);
    for seat in (landlord..).map(|seat| seat % seats) {
        last = last.filter(|&(by, _)| by != seat);
        let options = preferences(last.map(|(_, combination)| combination), min_straight);
        if let Some((combination, cards)) = options
            .into_iter()
            .find_map(|c| Some((c, c.take(&hands[seat])?)))
        {
            cards.iter().for_each(|&rank| hands[seat][rank] -= 1);
            let cards: String = cards
                .iter()
                .map(|&rank| &"3456789TJQKA2BR"[rank..=rank])
                .collect();
            lines.push(format!("{} {cards}", seat + 1));
            last = Some((seat, combination));
        }
        if hands[seat] == [0; 15] {
            let winners = (0..seats).filter(|&other| (other == landlord) == (seat == landlord));
            lines.push(
                winners
                    .map(|seat| (seat + 1).to_string())
                    .collect::<Vec<_>>()
                    .join(" "),
            );
            break;
        }
    }
    lines
}

fn text_of(deck: &[usize], seats: usize, first: usize) -> String {
    let line = |cards: &[usize]| {
        cards
            .iter()
            .map(|&rank| NAMES[rank])
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    let hands: String = deck[..51].chunks(51 / seats).map(line).collect();
    format!("{seats}\n{hands}{}{}\n", line(&deck[51..]), first + 1)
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
        let text = text_of(&deck, seats, first % seats);
        let rules = Rules::contest().with_min_straight(min_straight).unwrap();
        prop_assert_eq!(traced(&text, rules), model(&deck, seats, first % seats, min_straight));
        let loose = text.to_lowercase().replace("10 ", "t ").replace(' ', "，").replace('\n', " ");
        prop_assert_eq!(loose.parse::<Input>().unwrap().to_string(), text);
    }

    #[test]
    fn damaged_input_is_played_or_refused_in_place(deck in deck(), at: prop::sample::Index, cut in 0..4_usize, junk in "[ \nBJ0-9]{0,3}|.{0,3}") {
        let mut text = text_of(&deck, 3, 0);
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
