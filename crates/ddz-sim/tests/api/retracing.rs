//! Observations that are rebuilt from what a person tells of a game.

use std::collections::HashSet;

use ddz_sim::bots::Random;
use ddz_sim::{
    Game, Hand, Known, Observation, ObservationError, Phase, Rng, Rules, Seat, Setup, Table,
};

use crate::games::random_rules;
use crate::{hand, seat};

#[test]
fn what_a_person_knows_of_a_real_game_is_accepted() {
    let mut rng = Rng::new(2);
    for seed in 0..60 {
        let rules = random_rules(&mut rng).with_doubling(false);
        let setup = Setup::deal(rules, 3, seed)
            .unwrap()
            .with_landlord(seat(1))
            .unwrap();
        let (mut table, mut moves) = (Table::new(Game::new(setup)), Vec::new());
        while let Some(mover) = table.game().to_move() {
            let real = table.observation(mover);
            let (hand, taken) = (real.hand(), Some(real.landlord_cards()));
            let texts: Vec<_> = moves.iter().map(String::as_str).collect();
            assert_eq!(
                Observation::from_bids_and_history(rules, hand, &[], &texts, taken).as_ref(),
                Ok(&real)
            );

            let sizes = [1, 2, 3].map(|number| real.hand_size(seat(number)));
            let last = real.last_play();
            let gone = Hand::DECK
                .saturating_sub(hand)
                .saturating_sub(real.unseen());
            let earlier = gone.saturating_sub(last.map_or(Hand::new(), |(_, play)| play.cards()));
            let from = |gone: Hand, taken: Option<Hand>| {
                let known = Known {
                    rules,
                    hand: hand.to_string(),
                    landlord_cards: taken.map(|cards| cards.to_string()),
                    seat: Some(mover),
                    sizes: Some(sizes),
                    gone: Some(gone.to_string()),
                    last: last.map(|(_, play)| play.to_string()),
                    last_by: last.map(|(seat, _)| seat),
                    ..Known::default()
                };
                known.observation()
            };
            assert_eq!(from(gone, taken), from(earlier, taken));
            let unaware = Observation::from_history(rules, hand, &texts, None);
            for seen in [unaware, from(gone, taken), from(gone, None)].map(Result::unwrap) {
                assert!(seen.unheard_auction() && !real.unheard_auction());
                assert!(seen.legal_actions().eq(real.legal_actions()));
                assert_eq!((seen.unseen(), seen.last_play()), (real.unseen(), last));
                let sample = seen.sample(&mut rng).unwrap();
                assert_eq!(
                    [1, 2, 3].map(|number| sample.hand(seat(number)).len()),
                    sizes
                );
                #[cfg(feature = "serde")]
                {
                    assert_eq!(crate::saved::reloaded(&seen), seen);
                    assert_eq!(
                        crate::saved::reloaded(&Table::new(sample.clone())).game(),
                        &sample
                    );
                }
            }
            let action = table.ask(mover, &mut Random, seed).unwrap();
            table.apply(mover, action).unwrap();
            moves.push(action.to_string());
        }
    }
}

#[test]
fn the_bids_as_spoken_tell_who_began() {
    let (mut rng, mut starters) = (Rng::new(3), HashSet::new());
    for seed in 0..150 {
        let (rules, first) = (random_rules(&mut rng), seat(1 + rng.below(3)));
        let deal = Setup::deal(rules, 3, seed).unwrap();
        let mut table = Table::new(Game::new(deal.with_first_bidder(first).unwrap()));
        let (mut bids, mut doubles, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(mover) = table.game().to_move() {
            let real = table.observation(mover);
            if real
                .landlord()
                .is_some_and(|landlord| landlord != Seat::FIRST)
            {
                break;
            }
            // The doubles stand by themselves, or after the bids.
            for (bids, doubles, history) in [
                (
                    bids.clone(),
                    rules.doubling().then(|| doubles.clone()),
                    moves.clone(),
                ),
                (
                    vec![[&bids[..], &doubles].concat().join(",")],
                    None,
                    vec![moves.join("/")],
                ),
            ] {
                let known = Known {
                    rules,
                    hand: real.hand().to_string(),
                    bids: Some(bids),
                    doubles: doubles.filter(|_| real.landlord().is_some()),
                    history,
                    landlord_cards: real.landlord().map(|_| real.landlord_cards().to_string()),
                    ..Known::default()
                };
                if real.landlord().is_some() || first == Seat::FIRST {
                    assert_eq!(known.observation().as_ref(), Ok(&real), "{known:?}");
                    starters.insert(first);
                }
            }
            let list = match real.phase() {
                Phase::Bidding => &mut bids,
                Phase::Doubling => &mut doubles,
                _ => &mut moves,
            };
            let action = table.ask(mover, &mut Random, seed).unwrap();
            table.apply(mover, action).unwrap();
            list.push(action.to_string());
        }
    }
    assert_eq!(starters.len(), 3);
}

const HAND: &str = "3345579TTJQQKA22B";

#[test]
fn a_history_needs_bids_that_end_with_a_landlord() {
    let unsettled = "those bids do not settle who is landlord";
    for (bids, expected) in [
        (&["1", "pass"][..], unsettled),
        (&["pass"; 3], unsettled),
        (&["2", "1"], "turn 2 of the bidding"),
        (&["3", "pass"], "turn 2 of the bidding"),
    ] {
        let rules = Rules::standard();
        let seen = Observation::from_bids_and_history(rules, hand(HAND), bids, &["44"], None);
        let cause = cause(seen);
        assert!(cause.starts_with(expected), "{bids:?}: {cause}");
    }
}

fn cause(result: Result<Observation, ObservationError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn an_impossible_history_names_the_move_and_why() {
    for (moves, taken, expected) in [
        (
            "44/3",
            "",
            "move 2: seat 2 cannot play 3: only a higher pair or a bomb beats 44",
        ),
        (
            "66/44",
            "",
            "move 2: seat 2 cannot play 44: it is not higher than 66",
        ),
        (
            "pass",
            "",
            "move 1: seat 1 cannot pass: there is nothing to beat",
        ),
        (
            "4/pass/68",
            "",
            "move 3: seat 3 cannot play 68: those cards are not a play",
        ),
        (
            "4/ee",
            "",
            "move 2: seat 2 cannot play `ee`: expected a rank",
        ),
        (
            "333",
            "",
            "move 1: seat 1 cannot play 333: the hand, the landlord's cards and the moves before leave too few of rank 3",
        ),
        (
            "4/pass/R/pass",
            "88R",
            "move 3: seat 3 cannot play R: the hand, the landlord's cards",
        ),
        (
            "3456789TJQKA/pass/pass/666888/pass/pass/9",
            "",
            "move 4: seat 1 cannot play 666888: those cards are not",
        ),
        (
            "3456789TJQKA/pass/pass/6789TJQKA",
            "",
            "move 4: seat 1 cannot play 6789TJQKA: its hand has only 8 left",
        ),
        (
            "3456789TJQKA/pass/pass/6789TJQ",
            "22R",
            "only 8 left, with 22R still among them",
        ),
        (
            "3456789TJQKA/pass/pass/6789TJQK",
            "",
            "those moves end the game",
        ),
        (
            "4/6/pass/pass",
            "",
            "seat 2 must hold 16 cards by now, but the hand has 17",
        ),
        (
            "",
            "",
            "seat 1 must hold 20 cards by now, but the hand has 17",
        ),
        ("4", "88", "the landlord takes 3 cards, not 2"),
        (
            "4",
            "88B",
            "the landlord took B, which it can neither hold nor have played",
        ),
    ] {
        let moves: Vec<_> = moves.split_terminator('/').collect();
        let taken = (!taken.is_empty()).then(|| hand(taken));
        let cause = cause(Observation::from_history(
            Rules::standard(),
            hand(HAND),
            &moves,
            taken,
        ));
        assert!(cause.contains(expected), "{cause}");
    }
}

#[test]
fn impossible_cards_gone_are_refused_with_the_cause() {
    for (sizes, gone, last, taken, expected) in [
        (
            [18, 17, 17],
            "4",
            None,
            "",
            "say that 2 cards are gone, but 1 are listed",
        ),
        ([18, 16, 17], "446", None, "", "seat 2 must hold 16 cards"),
        (
            [18, 17, 18],
            "4",
            None,
            "",
            "seat 3 must hold 1 to 17 cards, not 18",
        ),
        (
            [0, 17, 17],
            "4",
            None,
            "",
            "seat 1 must hold 1 to 20 cards, not 0",
        ),
        ([19, 17, 17], "B", Some((1, "B")), "", "more of rank B"),
        (
            [18, 17, 17],
            "44",
            Some((1, "66")),
            "",
            "not among the cards gone",
        ),
        (
            [18, 17, 17],
            "44",
            Some((3, "44")),
            "",
            "holds too many cards to have made it",
        ),
        (
            [18, 17, 17],
            "44",
            Some((2, "44")),
            "",
            "must be another seat's",
        ),
        ([18, 17, 17], "44", Some((4, "44")), "", "no seat 4"),
        (
            [18, 17, 17],
            "44",
            None,
            "",
            "cannot lead before it has played",
        ),
        (
            [20, 17, 16],
            "4",
            Some((3, "4")),
            "",
            "the landlord leads first",
        ),
        (
            [19, 17, 16],
            "4R",
            Some((3, "R")),
            "88R",
            "the landlord took R",
        ),
    ] {
        let known = Known {
            hand: HAND.into(),
            landlord_cards: (!taken.is_empty()).then(|| taken.into()),
            seat: Some(seat(2)),
            sizes: Some(sizes),
            gone: Some(gone.into()),
            last: last.map(|(_, cards)| cards.into()),
            last_by: last.map(|(number, _)| seat(number)),
            ..Known::default()
        };
        let cause = cause(known.observation());
        assert!(cause.contains(expected), "{cause}");
    }
}

#[test]
fn seventeen_cards_are_a_turn_to_bid() {
    let after = |cards, bids: &[&str]| Observation::from_bids(Rules::standard(), hand(cards), bids);
    let seen = after(HAND, &["pass", "2"]).unwrap();
    let legal: Vec<_> = seen
        .legal_actions()
        .map(|action| action.to_string())
        .collect();
    assert_eq!(
        (seen.seat(), legal.join(", ")),
        (seat(3), "bid 3, pass".into())
    );
    assert_eq!(
        after(HAND, &[])
            .unwrap()
            .sample(&mut Rng::new(1))
            .unwrap()
            .hand(seat(1)),
        hand(HAND)
    );
    assert_eq!(
        cause(after(HAND, &["bid 3"])),
        "those moves end the bidding"
    );
    assert_eq!(
        cause(after(HAND, &["bid 2", "bid 1"])),
        "turn 2 of the bidding: seat 2 cannot bid 1: a bid must be higher than 2"
    );
    assert!(cause(after("33", &[])).contains("must hold 17 cards"));
}
