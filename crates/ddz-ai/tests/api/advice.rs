use std::collections::HashSet;

use ddz_ai::{AdviceError, Net, Search};
use ddz_sim::{Game, Observation, Phase, Rng, Rules, Seat, Table};

use crate::{opening, play_on, puzzle};

#[test]
fn advice_lists_each_legal_move_once_from_the_best() {
    for seed in 0..24 {
        let start = Table::new(Game::deal(Rules::standard(), 3, seed).unwrap());
        let table = play_on(start, seed as usize);
        let Some(seat) = table.game().to_move() else {
            continue;
        };
        let seen = table.observation(seat);
        let (net, search) = (
            Net::new().advise(&seen),
            Search::new().with_effort(4).advise(&seen),
        );
        let (net, search) = (net.unwrap(), search.unwrap());
        assert_eq!(Ok(net[0].action()), table.ask(seat, &mut Net::new(), 0));
        for advice in [net, search] {
            let actions: HashSet<_> = advice.iter().map(|advice| advice.action()).collect();
            assert_eq!(
                (actions.len(), actions),
                (advice.len(), seen.legal_actions().collect())
            );
            assert!(
                advice
                    .iter()
                    .all(|advice| (0.0..=1.0).contains(&advice.chance()))
            );
            assert!(
                seen.phase() == Phase::Bidding
                    || advice.is_sorted_by(|a, b| a.chance() >= b.chance())
            );
        }
    }
}

#[test]
fn chances_come_true_about_as_often_as_they_say() {
    // For the unlikely and the likely: how many there were, their chances' sum, and the wins.
    let (mut halves, mut rng) = ([[0.0; 3]; 2], Rng::new(1));
    for seed in 0..500 {
        let table = play_on(opening(seed), 6 + rng.below(20));
        let Some(seat) = table.game().to_move() else {
            continue;
        };
        let chance = Net::new().advise(&table.observation(seat)).unwrap()[0].chance();
        let won = play_on(table, usize::MAX).game().score(seat) > 0;
        let half = &mut halves[usize::from(chance > 0.5)];
        *half = [half[0] + 1.0, half[1] + chance, half[2] + f64::from(won)];
    }
    for [count, said, won] in halves {
        assert!(
            count > 120.0 && (said - won).abs() < 0.08 * count,
            "{halves:?}"
        );
        assert!((said / count - 0.5).abs() > 0.2, "{halves:?}");
    }
}

#[test]
fn a_peasant_fears_a_landlord_more_the_higher_it_bid() {
    let (rules, mut totals) = (Rules::standard(), [0.0; 3]);
    for seed in 0..20 {
        let table = play_on(opening(seed), 1);
        let hand = table.game().hand(Seat::FIRST.next(3));
        let lead = table.game().view(Seat::FIRST).last_play().unwrap().1;
        let (lead, taken) = (
            lead.to_string(),
            Some(table.observation(Seat::FIRST).landlord_cards()),
        );
        let after = |bids| Observation::from_bids_and_history(rules, hand, bids, &[&lead], taken);
        let unbid = Observation::from_history(rules, hand, &[&lead], taken);
        let told = [
            unbid,
            after(&["1", "pass", "pass"]),
            after(&["pass", "pass", "3"]),
        ];
        for (total, seen) in totals.iter_mut().zip(told) {
            *total += Net::new().advise(&seen.unwrap()).unwrap()[0].chance() / 20.0;
        }
    }
    let [unbid, one, three] = totals;
    assert!(three + 0.05 < one && three + 0.15 < unbid, "{totals:?}");
}

#[test]
fn going_out_is_certain_and_comes_first() {
    for hands in [&["33344", "2"][..], &["33344", "2", "BR"]] {
        let seen = puzzle(Rules::standard(), hands).observation(Seat::FIRST);
        for advice in [Net::new().advise(&seen), Search::new().advise(&seen)] {
            let best = advice.unwrap()[0];
            assert_eq!(
                (best.action().to_string(), best.chance()),
                ("33344".into(), 1.0)
            );
        }
    }
}

#[test]
fn there_is_no_advice_out_of_turn_or_at_a_strange_table() {
    let refusal = |seen: Observation| Net::new().advise(&seen).unwrap_err();
    assert_eq!(
        refusal(opening(1).observation(Seat::FIRST.next(3))),
        AdviceError::NotToMove
    );
    let over = play_on(opening(1), usize::MAX);
    assert_eq!(
        refusal(over.observation(Seat::FIRST)),
        AdviceError::NotToMove
    );
    let crowd = Table::new(Game::deal(Rules::contest(), 17, 1).unwrap());
    assert_eq!(
        refusal(crowd.observation(Seat::FIRST)),
        AdviceError::UnusualTable
    );
    let two_decks = puzzle(Rules::standard(), &["3456789TJQKA3456789TJQKA"; 3]);
    assert_eq!(
        refusal(two_decks.observation(Seat::FIRST)),
        AdviceError::UnusualTable
    );
}

#[test]
fn a_review_puts_the_blunder_first() {
    // The rocket and then the three cannot be stopped. The three first lets seat 2 go out.
    let mut table = puzzle(Rules::standard(), &["3BR", "K", "45"]);
    for (seat, text) in Seat::all(3).zip(["3", "K"]) {
        table
            .apply(seat, table.parse_action(seat, text).unwrap())
            .unwrap();
    }
    let mistakes = Search::new().with_effort(20).review(&table).unwrap();
    let [mistake] = mistakes[..] else {
        panic!("{mistakes:?}")
    };
    assert_eq!((mistake.number(), mistake.seat()), (1, Seat::FIRST));
    assert_eq!(mistake.played().action().to_string(), "3");
    assert!(
        mistake.better().chance() > 0.99 && mistake.cost() > 0.8,
        "{mistake:?}"
    );
}
