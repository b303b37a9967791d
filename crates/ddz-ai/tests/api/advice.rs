use std::collections::HashSet;

use ddz_ai::{Advice, AdviceError, Net, Search};
use ddz_sim::endgame::Solver;
use ddz_sim::{Action, Game, Known, Observation, Rng, Rules, Seat, Setup, Table};

use crate::{any_rules, opening, play_on, puzzle};

fn after(hand: &str, bids: &str, history: &str) -> Observation {
    let known = Known {
        hand: hand.into(),
        bids: Some(vec![bids.into()]),
        history: vec![history.into()],
        ..Known::default()
    };
    known.observation().unwrap()
}

fn summary(advice: &Advice) -> (String, f64, bool) {
    (
        advice.action().to_string(),
        advice.points(),
        advice.is_sure(),
    )
}

#[test]
fn advice_lists_each_legal_move_once_from_the_best() {
    for seed in 0..24 {
        let start = Table::new(Game::deal(any_rules(seed), 3, seed).unwrap());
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
            assert!(advice.is_sorted_by(|a, b| a.points() >= b.points()));
        }
    }
}

#[test]
fn chances_and_points_come_true() {
    // For the unlikely and the likely: how many there were, the chances and the wins, and the
    // points promised and scored.
    let (mut halves, mut rng) = ([[0.0; 5]; 2], Rng::new(1));
    for seed in 0..500 {
        let table = play_on(opening(seed), 6 + rng.below(20));
        let Some(seat) = table.game().to_move() else {
            continue;
        };
        let seen = table.observation(seat);
        let (advice, made) = (
            Net::new().advise(&seen).unwrap(),
            table.ask(seat, &mut Net::new(), 0),
        );
        let advice = advice.iter().find(|it| Ok(it.action()) == made).unwrap();
        let (chance, stake) = (advice.chance(), seen.stake_of(seat) as f64);
        let score = play_on(table, usize::MAX).game().score(seat) as f64;
        let more = [
            1.0,
            chance,
            f64::from(score > 0.0),
            advice.points() / stake,
            score / stake,
        ];
        let half = &mut halves[usize::from(chance > 0.5)];
        half.iter_mut()
            .zip(more)
            .for_each(|(sum, more)| *sum += more);
    }
    for [count, said, won, promised, scored] in halves {
        assert!((promised - scored).abs() < 0.2 * count, "{halves:?}");
        assert!(
            count > 120.0 && (said - won).abs() < 0.08 * count,
            "{halves:?}"
        );
        assert!((said / count - 0.5).abs() > 0.2, "{halves:?}");
    }
}

#[test]
fn search_expects_more_of_unknown_opponents_than_net_does_of_its_like() {
    let (mut chances, mut points) = (0.0, 0.0);
    for seed in 0..12 {
        let seen = opening(seed).observation(Seat::FIRST);
        let search = Search::new().with_effort(32).advise(&seen).unwrap()[0];
        let net = Net::new().advise(&seen).unwrap()[0];
        chances += (search.chance() - net.chance()) / 12.0;
        points += (search.points() - net.points()) / 12.0;
    }
    assert!((0.1..0.3).contains(&chances), "{chances}");
    assert!((0.4..2.0).contains(&points), "{points}");
}

#[test]
fn a_peasant_fears_a_landlord_who_bid_even_unheard() {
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
        let unheard = Observation::from_history(rules, hand, &[&lead], taken);
        let told = [after(&[]), unheard, after(&["pass", "pass", "3"])];
        for (total, seen) in totals.iter_mut().zip(told) {
            *total += Net::new().advise(&seen.unwrap()).unwrap()[0].chance() / 20.0;
        }
    }
    let [no_auction, unheard, three] = totals;
    assert!(unheard.max(three) + 0.1 < no_auction, "{totals:?}");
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
fn a_sure_win_is_played_for_the_most_points() {
    let seen = after(
        "6BR",
        "1/3",
        "3/5/K/2/pass/pass/56789TJQKA/pass/pass/TTJJJ/4444/pass",
    );
    let advice = Search::new().with_effort(10).advise(&seen).unwrap();
    let doubled = 2.0 * seen.stake_of(seen.seat()) as f64;
    assert_eq!(summary(&advice[0]), ("BR".into(), doubled, true));

    // All six cards could go at once, but the bomb and then the pair win twice as much.
    let seen = puzzle(Rules::standard(), &["552222", "3", "4"]).observation(Seat::FIRST);
    let advice = Net::new().advise(&seen).unwrap();
    let at_once = advice.iter().find(|it| it.action().to_string() == "552222");
    assert_eq!(summary(at_once.unwrap()), ("552222".into(), 2.0, true));
    assert_eq!((advice[0].points(), advice[0].is_sure()), (4.0, true));
    let chosen = seen
        .ask(&mut Net::new(), &mut Rng::new(0))
        .unwrap()
        .to_string();
    assert!(chosen == "55" || chosen == "2222", "{chosen}");
}

#[test]
fn one_plan_has_one_chance_in_either_order() {
    let history = "34567/pass/pass/7/K/2/R/pass/pass/T/pass/2/B/pass/pass/9/pass/A/2/pass/pass/\
                   Q/pass/A/2/pass/pass/JJKKK/8888/pass/pass/3/A/pass/pass";
    let seen = after("3355679TTTQQ", "pass/3", history);
    let advice = Search::new().with_effort(40).advise(&seen).unwrap();
    for pair in ["TT", "QQ"] {
        let found = advice.iter().find(|it| it.action().to_string() == pair);
        assert!(found.unwrap().chance() > 0.9, "{advice:?}");
    }
}

#[test]
fn a_lost_peasant_leads_high_against_one_card() {
    // The landlord took the big joker and has not played it.
    let known = Known {
        hand: "49K".into(),
        landlord_cards: Some("33R".into()),
        seat: "3".parse().ok(),
        sizes: Some([1, 2, 3]),
        gone: Some("3333444555666677778888999TTTTJJJJQQQQKKKAAA2222B".into()),
        ..Known::default()
    };
    let seen = known.observation().unwrap();
    let advice = Search::new().with_effort(10).advise(&seen).unwrap();
    let order: Vec<_> = advice.iter().map(|it| it.action().to_string()).collect();
    assert_eq!(order, ["K", "9", "4"]);
    let chosen = seen.ask(&mut Search::new(), &mut Rng::new(0)).unwrap();
    assert_eq!(chosen, advice[0].action());
}

#[test]
fn what_is_called_sure_wins_with_open_hands() {
    let (mut rng, mut sure, mut not_run_outs) = (Rng::new(1), 0, 0);
    for seed in 0..250 {
        let mut table = play_on(opening(seed), usize::MAX);
        for _ in 0..=rng.below(7) {
            table.undo();
        }
        let seat = table.game().to_move().unwrap();
        let seen = table.observation(seat);
        // Long hands take the solver too long.
        if Seat::all(3).map(|it| seen.hand_size(it)).sum::<usize>() > 20 {
            continue;
        }
        let solutions = [(); 4].map(|()| {
            let deal = seen.sample(&mut rng).unwrap();
            Solver::new().with_all_moves().solve(&deal).unwrap()
        });
        let advice = Net::new().advise(&seen).unwrap();
        for advice in advice.iter().filter(|it| it.is_sure()) {
            for solution in &solutions {
                assert!(solution.moves().contains(&advice.action()), "seed {seed}");
            }
            assert!(advice.chance() == 1.0 && advice.points() > 0.99 * seen.stake_of(seat) as f64);
            sure += 1;
            not_run_outs += usize::from(advice.action() == Action::Pass);
        }
    }
    assert!(sure > 50 && not_run_outs > 0, "{sure} {not_run_outs}");
}

#[test]
fn a_third_pass_scores_nothing_and_no_bid_is_made_at_a_loss() {
    let mut passes = 0;
    for seed in 0..60 {
        let mut table = Table::new(Game::deal(any_rules(seed), 3, seed).unwrap());
        for seat in Seat::all(2) {
            let advice = Net::new().advise(&table.observation(seat)).unwrap();
            assert!(!advice.iter().any(Advice::ends_deal));
            table.apply(seat, Action::Pass).unwrap();
        }
        let seen = table.observation(Seat::FIRST.previous(3));
        let advice = Net::new().advise(&seen).unwrap();
        let pass = advice.iter().find(|it| it.ends_deal()).unwrap();
        assert_eq!(summary(pass), ("pass".into(), 0.0, false));
        let chosen = seen.ask(&mut Net::new(), &mut Rng::new(0)).unwrap();
        assert_eq!(chosen, advice[0].action());
        passes += usize::from(chosen == Action::Pass);
    }
    assert!((15..55).contains(&passes), "{passes}");
}

#[test]
fn the_landlords_double_scores_twice_its_pass() {
    for seed in [1, 3, 5] {
        let setup = Setup::deal(any_rules(seed), 3, seed).unwrap();
        let table = Table::new(Game::new(setup.with_landlord(Seat::FIRST).unwrap()));
        let seen = play_on(table, 2).observation(Seat::FIRST);
        let advice = Net::new().advise(&seen).unwrap();
        let points = |action| {
            advice
                .iter()
                .find(|it| it.action() == action)
                .unwrap()
                .points()
        };
        assert_eq!(points(Action::Double), 2.0 * points(Action::Pass));
    }
}

#[test]
fn only_a_sure_win_rounds_to_a_certainty() {
    let mut extremes = [0; 2];
    for seed in 0..40 {
        let mut table = play_on(opening(seed), usize::MAX);
        for _ in 0..2 + seed % 5 {
            table.undo();
        }
        let seen = table.observation(table.game().to_move().unwrap());
        for advice in Net::new().advise(&seen).unwrap() {
            let percent = (100.0 * advice.chance()).round();
            assert!(percent > 0.0 && (percent == 100.0) == advice.is_sure());
            extremes[0] += usize::from(advice.chance() == 0.01);
            extremes[1] += usize::from(advice.chance() == 0.99);
        }
    }
    assert!(extremes[0] > 0 && extremes[1] > 0, "{extremes:?}");
}
