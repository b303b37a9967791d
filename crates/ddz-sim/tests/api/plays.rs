//! The move generator, against a slow reading of the rules.

use std::collections::HashSet;

use ddz_sim::{Action, Game, Hand, Kickers, Kind, Play, Rank, Rng, Rules, Setup};

use crate::{dense_hand, hand, play, seat};

type Reading = (Kind, Rank, usize);

/// Every way to read `cards` as a body of consecutive ranks and kickers.
fn slow_readings(rules: Rules, cards: Hand) -> Vec<Reading> {
    let standard = !rules.has(Kind::FourChain);
    let counts = Rank::ALL.map(|rank| cards.count(rank));
    let mut readings = Vec::new();
    if cards == hand("BR") {
        readings.push((Kind::Rocket, Rank::LittleJoker, 2));
    }
    for first in 0..15 {
        let width = counts[first];
        for end in (first + 1..=15).take_while(|&end| width > 0 && counts[end - 1] == width) {
            let length = end - first;
            let kickers: Vec<_> = (0..15)
                .filter(|r| !(first..end).contains(r) && counts[*r] > 0)
                .collect();
            let lengthens = |r: usize| counts[r] == 3 && r < 12 && (r + 1 == first || r == end);
            let allowed = rules.kickers() == Kickers::Loose
                || (kickers.iter().all(|&r| counts[r] < 4 && !lengthens(r))
                    && !kickers.ends_with(&[13, 14]));
            let singles = |n| allowed && cards.len() == width * length + n;
            let pairs = |n| kickers.len() == n && kickers.iter().all(|&r| counts[r] == 2);
            let kind = match (width, length, kickers.is_empty()) {
                (_, 2.., _) if end > 12 => continue,
                _ if standard && cards.len() > 20 => continue,
                (1, 1, true) => Kind::Single,
                (2, 1, true) => Kind::Pair,
                (3, 1, true) => Kind::Trio,
                (4, 1, true) => Kind::Bomb,
                (1, _, true) if length >= rules.min_straight() => Kind::Straight,
                (2, 3.., true) => Kind::PairChain,
                (3, _, true) => Kind::TrioChain,
                (4, _, true) => Kind::FourChain,
                (3, 1, _) if singles(1) => Kind::TrioSingle,
                (3, 1, _) if pairs(1) => Kind::TrioPair,
                (3, _, _) if singles(length) => Kind::PlaneSingles,
                (3, _, _) if pairs(length) => Kind::PlanePairs,
                (4, 1, _) if singles(2) => Kind::FourSingles,
                (4, 1, _) if pairs(2) => Kind::FourPairs,
                _ => continue,
            };
            readings.push((kind, Rank::ALL[first], length));
        }
    }
    readings.retain(|&(kind, ..)| rules.has(kind));
    readings
}

fn reading(play: Play) -> Reading {
    (play.kind(), play.rank(), play.length())
}

fn parts_of(hand: Hand) -> Vec<Hand> {
    Rank::ALL
        .into_iter()
        .fold(vec![Hand::new()], |parts, rank| {
            let with = |part: Hand, copies| part.checked_add(Hand::from_ranks(vec![rank; copies])?);
            let grown = |part| (0..=hand.count(rank)).filter_map(move |copies| with(part, copies));
            parts.into_iter().flat_map(grown).collect()
        })
}

#[test]
fn the_standard_plays_number_27471() {
    let plays: Vec<_> = Rules::standard().plays(Hand::DECK, None).collect();
    let count = |kind| plays.iter().filter(|play| play.kind() == kind).count();
    let counts: Vec<_> = Kind::ALL
        .iter()
        .map(|&kind| format!("{kind} {}", count(kind)))
        .collect();
    assert_eq!(
        counts.join(", "),
        "single 15, pair 13, trio 13, trio-single 182, trio-pair 156, straight 36, pair-chain 52, \
         trio-chain 45, four-chain 0, plane-singles 21822, plane-pairs 2939, four-singles 1326, \
         four-pairs 858, bomb 13, rocket 1"
    );
    assert_eq!(
        plays
            .iter()
            .map(|play| play.cards())
            .collect::<HashSet<_>>()
            .len(),
        27_471
    );
}

#[test]
fn every_play_reads_back_as_itself_alone() {
    for rules in [Rules::standard(), Rules::contest()] {
        for play in rules.plays(Hand::DECK, None) {
            assert_eq!(rules.readings(play.cards()).collect::<Vec<_>>(), [play]);
            assert_eq!(slow_readings(rules, play.cards()), [reading(play)]);
        }
    }
}

#[test]
fn a_hands_plays_are_those_of_its_parts_that_read_as_one() {
    let mut rng = Rng::new(1);
    for round in 0..300 {
        let preset = [Rules::standard(), Rules::contest()][round % 3 / 2];
        let rules = preset
            .without(rng.choose(&Kind::ALL[1..]).copied().unwrap())
            .unwrap();
        let ranks = &Rank::ALL[rng.below(10)..][..6];
        let hand = dense_hand(8 + rng.below(14), ranks, &mut rng);
        let read = |part| {
            slow_readings(rules, part)
                .into_iter()
                .map(move |reading| (reading, part))
        };
        let expected: HashSet<_> = parts_of(hand).into_iter().flat_map(read).collect();
        let leads: Vec<_> = rules.plays(hand, None).collect();
        assert_eq!(leads.len(), expected.len(), "{hand}");
        assert!(
            leads
                .iter()
                .all(|&play| expected.contains(&(reading(play), play.cards())))
        );
        assert!(leads.is_sorted_by_key(|play| (play.kind(), play.length(), play.rank())));

        for last in rules.plays(dense_hand(12, ranks, &mut rng), None) {
            let beats = |play: &&Play| match (play.kind(), last.kind()) {
                (mine, theirs) if mine == theirs => {
                    play.length() == last.length() && play.rank() > last.rank()
                }
                (mine, theirs) => {
                    mine == Kind::Rocket || (mine == Kind::Bomb && theirs != Kind::Rocket)
                }
            };
            assert!(
                rules
                    .plays(hand, Some(last))
                    .eq(leads.iter().filter(beats).copied()),
                "{hand} on {last}"
            );
            assert!(leads.iter().all(|play| play.beats(last) == beats(&play)));
        }
    }
}

const LOOSE: Rules = Rules::standard().with_kickers(Kickers::Loose);

/// The one reading of `cards` that is a move under loose kickers, if any is.
fn slow_loose_move(rules: Rules, cards: Hand, last: Option<Play>) -> Option<Reading> {
    let beats = |&(kind, rank, length): &Reading| match last.map(reading) {
        None => true,
        Some(last) if last.0 == kind => length == last.2 && rank > last.1,
        Some(last) => kind.is_bomb() && last.0 != Kind::Rocket,
    };
    let readings = slow_readings(rules, cards).into_iter().filter(beats);
    readings.max_by_key(|&(kind, rank, _)| (kind == Kind::TrioChain, rank))
}

#[test]
fn loose_kickers_add_2513_sets_of_cards() {
    let leads: Vec<_> = LOOSE.plays(Hand::DECK, None).collect();
    let cards: HashSet<_> = leads.iter().map(|play| play.cards()).collect();
    assert_eq!([leads.len(), cards.len()], [27_471 + 2_513; 2]);
    for play in leads {
        assert_eq!(
            slow_loose_move(LOOSE, play.cards(), None),
            Some(reading(play))
        );
        assert_eq!(play.to_string().parse(), Ok(Action::Play(play)));
    }
}

#[test]
fn loose_moves_are_the_parts_of_a_hand_each_in_its_best_reading() {
    let mut rng = Rng::new(3);
    for round in 0..200 {
        let rules = [LOOSE, LOOSE, LOOSE.without(Kind::TrioChain).unwrap()][round % 3];
        let ranks = &Rank::ALL[rng.below(10)..][..6];
        let [hand, rival] =
            [ranks, &ranks[..5]].map(|ranks| dense_hand(14 + rng.below(7), ranks, &mut rng));
        let last = rng
            .choose(rules.plays(rival, None))
            .filter(|_| round % 2 == 0);
        let read = |part| Some((slow_loose_move(rules, part, last)?, part));
        let expected: HashSet<_> = parts_of(hand).into_iter().filter_map(read).collect();
        let moves: Vec<_> = rules.plays(hand, last).collect();
        assert_eq!(moves.len(), expected.len(), "{hand} on {last:?}");
        assert!(
            moves
                .iter()
                .all(|&play| expected.contains(&(reading(play), play.cards())))
        );
    }
}

#[test]
fn a_game_refuses_a_play_that_only_other_rules_or_an_answer_could_make() {
    let plane = LOOSE
        .read(hand("444555666777"), Some(play("333444555789")))
        .unwrap();
    let jokers = LOOSE.read(hand("444555BR"), None).unwrap();
    for (rules, play) in [(LOOSE, plane), (Rules::standard(), jokers)] {
        let hands = vec![hand("444555666777BR"), hand("3")];
        let mut game = Game::new(Setup::mid_play(rules, hands, seat(1), seat(1)).unwrap());
        let refused = game.apply(Action::Play(play)).unwrap_err();
        assert_eq!(refused.reason(), ddz_sim::Reason::NotAPlay);
    }
}

#[test]
fn counting_and_skipping_agree_with_listing() {
    let mut rng = Rng::new(2);
    for _ in 0..500 {
        let ranks = &Rank::ALL[rng.below(9)..][..7];
        let rules = Rules::standard().with_kickers(*rng.choose(Kickers::ALL).unwrap());
        let rival = dense_hand(rng.below(12), ranks, &mut rng);
        let last = rng
            .choose(rules.plays(rival, None))
            .filter(|_| rng.below(2) == 0);
        let mut plays = rules.plays(dense_hand(rng.below(21), ranks, &mut rng), last);
        let mut listed = Vec::new();
        plays.clone().for_each(|play| listed.push(play));
        let mut listed = listed.into_iter();
        while listed.len() > 0 {
            assert_eq!(plays.clone().count(), listed.len());
            let skip = rng.below(listed.len() / 2 + 2);
            assert_eq!(plays.nth(skip), listed.nth(skip));
        }
        assert_eq!(plays.next(), None);
    }
}

#[test]
fn cards_that_other_engines_misread() {
    let kinds = |rules: Rules, text| {
        rules
            .readings(hand(text))
            .map(Play::kind)
            .collect::<Vec<_>>()
    };
    for text in ["34445555", "33334444", "666777BR"] {
        assert_eq!(kinds(Rules::standard(), text), []);
    }
    assert_eq!(kinds(Rules::contest(), "33334444"), [Kind::FourChain]);
    assert_eq!(kinds(Rules::standard(), "555666777888"), [Kind::TrioChain]);
    assert_eq!(
        Rules::standard()
            .plays(hand("TTTT"), Some(play("BR")))
            .count(),
        0
    );
}

#[test]
fn moves_come_in_one_fixed_order() {
    let plays: Vec<_> = Rules::standard()
        .plays(hand("33334BR"), None)
        .map(|p| p.to_string())
        .collect();
    assert_eq!(
        plays.join(" "),
        "3 4 B R 33 333 3334 333B 333R 33334B 33334R 3333 BR"
    );
}

#[test]
fn switches_are_checked() {
    assert!(Rules::standard().without(Kind::Single).is_err());
    assert!(Rules::standard().with_min_straight(4).is_err());
    assert_eq!(Rules::contest().readings(hand("34567")).count(), 0);
    assert_eq!(
        Rules::contest()
            .with_min_straight(5)
            .unwrap()
            .readings(hand("34567"))
            .count(),
        1
    );
}
