//! What advice says of the other hands, and the reasons of a review.

use std::collections::HashSet;
use std::mem::discriminant;

use ddz_ai::{Advice, Grade, Loss, Mistake, MistakeReason, Net, Review, Search};
use ddz_sim::bots::{Casual, Random};
use ddz_sim::{Action, Game, Hand, Known, Rng, Rules, Seat, Strategy, Table};

use crate::{after, opening, play_on, puzzle};

fn cards(advice: Advice) -> Hand {
    match advice.action() {
        Action::Play(play) => play.cards(),
        _ => Hand::new(),
    }
}

fn played_by(mut bot: impl Strategy, seed: u64) -> Table {
    let mut table = opening(seed);
    while let Some(seat) = table.game().to_move() {
        let seed = seed + table.moves().len() as u64;
        table
            .apply(seat, table.ask(seat, &mut bot, seed).unwrap())
            .unwrap();
    }
    table
}

#[test]
fn chances_of_the_hidden_cards_come_true_and_certainties_always_do() {
    let (mut rng, mut said) = (Rng::new(1), [Vec::new(), Vec::new(), Vec::new()]);
    for seed in 0..120 {
        let table = play_on(opening(seed), 5 + rng.below(30));
        let Some(seat) = table.game().to_move() else {
            continue;
        };
        let (game, rules) = (table.game(), Rules::standard());
        let analysis = Net::new().analyse(&table.observation(seat)).unwrap();
        for other in &analysis.others {
            let hand = game.hand(other.seat());
            for (rank, copies) in other.unseen_ranks().flat_map(|rank| [(rank, 1), (rank, 2)]) {
                said[0].push((other.at_least(rank, copies), hand.count(rank) >= copies));
            }
            let has_bomb = rules.plays(hand, None).any(|play| play.kind().is_bomb());
            said[1].push((other.bomb(), has_bomb));
        }
        for advice in analysis.moves.into_iter().take(4) {
            let rest = game.hand(seat).saturating_sub(cards(advice));
            let kept = advice
                .keeps()
                .into_iter()
                .flat_map(|play| play.cards().iter());
            assert_eq!(Hand::from_ranks(kept), Some(rest));
            if let (Action::Play(play), false) = (advice.action(), rest.is_empty()) {
                let mut opponents = Seat::all(3).filter(|&it| game.side(it) != game.side(seat));
                let beats = |it| rules.plays(game.hand(it), Some(play)).next().is_some();
                said[2].push((advice.beaten().unwrap(), opponents.any(beats)));
            }
        }
    }
    for said in said {
        let is_certain = |chance: f64| !(0.01..=0.99).contains(&chance);
        let certain: Vec<_> = said.iter().filter(|it| is_certain(it.0)).collect();
        assert!(certain.len() > 5 && certain.iter().all(|it| it.0 == f64::from(it.1)));
        let errors = said
            .iter()
            .map(|&(chance, truth)| chance - f64::from(truth));
        let count = said.len() as f64;
        assert!(errors.clone().sum::<f64>().abs() < 0.05 * count);
        assert!(errors.map(|error| error * error).sum::<f64>() < 0.12 * count);
    }
}

#[test]
fn a_shown_card_is_certain_and_the_line_has_its_answer() {
    // The landlord took the big joker and has not played it.
    let known = Known {
        hand: "499".into(),
        landlord_cards: Some("33R".into()),
        seat: "3".parse().ok(),
        sizes: Some([1, 2, 3]),
        gone: Some("333344455556666777788889TTTTJJJJQQQQKKKKAAA2222B".into()),
        ..Known::default()
    };
    let analysis = Net::new().analyse(&known.observation().unwrap()).unwrap();
    let joker = Hand::DECK.iter().last().unwrap();
    let holds = analysis.others.iter().map(|it| it.at_least(joker, 1));
    assert_eq!(Vec::from_iter(holds), [1.0, 0.0]);
    let of = |text: &str| {
        let advice = analysis
            .moves
            .iter()
            .find(|it| it.action().to_string() == text)
            .unwrap();
        (
            advice.beaten(),
            Vec::from_iter(advice.line().map(|it| it.to_string())),
        )
    };
    assert_eq!(of("4"), (Some(1.0), vec!["R".into()]));
    assert_eq!(of("99"), (Some(0.0), vec!["pass".into(), "pass".into()]));
}

#[test]
fn a_mistake_has_a_grade_and_a_reason() {
    let marked = |hands, moves| {
        let table = after(puzzle(Rules::standard(), hands), moves);
        let mistake = Search::new().with_effort(10).review(&table).unwrap()[0];
        (mistake.grade(), mistake.reason())
    };
    let (grade, reason) = marked(&["3BR", "K", "45"], &["3"]);
    assert!(grade == Grade::Blunder && matches!(reason, MistakeReason::SureWin { played: ..0.2 }));
    let bomb = "2222".parse().unwrap();
    assert_eq!(
        marked(&["552222", "3", "4"], &["552222"]).1,
        MistakeReason::BreaksBomb { bomb }
    );
    assert_eq!(marked(&["33", "4", "5"], &["3"]).1, MistakeReason::GoesOut);
}

/// Checks a reason against the position and the figures of the two moves.
fn is_true(mistake: Mistake, game: &Game) -> bool {
    let (ours, other, seat) = (mistake.played(), mistake.better(), mistake.seat());
    let rest = |advice| game.hand(seat).saturating_sub(cards(advice));
    let is_bomb =
        |advice: Advice| matches!(advice.action(), Action::Play(it) if it.kind().is_bomb());
    let near = |shown: f64, figure: f64| (shown - figure).abs() < 0.006;
    let top = game.view(seat).last_play();
    let top = top.map(|(by, play)| (game.side(by) == game.side(seat), play.cards()));
    let answers = [ours, other].map(|advice| {
        let after_partner = game.side(seat.next(3)) == game.side(seat);
        let answer = advice.line().nth(after_partner.into());
        answer.map(|it| it.to_string().parse().unwrap_or(Hand::new()))
    });
    match mistake.reason() {
        MistakeReason::StrongHand { .. } | MistakeReason::WeakHand { .. } => false,
        MistakeReason::GoesOut => rest(other).is_empty(),
        MistakeReason::SureWin { played } => other.is_sure() && near(played, ours.chance()),
        MistakeReason::LetsOut { played, better } => played > better,
        MistakeReason::BlocksPartner { played, better } => played < better && seat != Seat::FIRST,
        MistakeReason::BreaksBomb { bomb } => !is_bomb(ours) && !rest(ours).contains(bomb),
        MistakeReason::RiskyBomb { win } => is_bomb(ours) && win < 0.5,
        MistakeReason::EarlyBomb { bomb } => cards(ours) == bomb && rest(other).contains(bomb),
        MistakeReason::MissedBomb { win } => is_bomb(other) && near(win, other.chance()),
        MistakeReason::SmallerScore { played, better } => played < better && mistake.cost() < 0.04,
        MistakeReason::BeatsPartner { play } => {
            top == Some((true, play)) && cards(other).is_empty()
        }
        MistakeReason::MissedLead { beaten } => {
            cards(ours).is_empty() && near(beaten, other.beaten().unwrap())
        }
        MistakeReason::MorePlays { played, better } => {
            played > better && [played, better] == [ours, other].map(|it| it.keeps().len())
        }
        MistakeReason::SpendsHigh { cards: high } => {
            cards(ours).contains(high) && rest(other).contains(high)
        }
        MistakeReason::EasierToBeat { .. } => ours.beaten() > other.beaten(),
        MistakeReason::Wasted { beaten } => {
            cards(other).is_empty() && beaten > 0.5 && near(beaten, ours.beaten().unwrap())
        }
        MistakeReason::LetsShed { play } => answers == [Some(play), Some(Hand::new())],
        MistakeReason::CheapAnswer { cheap, dear } => {
            answers == [Some(cheap), Some(dear)] && cheap.len() == dear.len()
        }
        MistakeReason::NoWayBack { play } => {
            top.is_none() && rest(other).contains(play) && play.len() == cards(other).len()
        }
        MistakeReason::BreaksUp { play } => {
            rest(other).contains(play) && !rest(ours).contains(play) && !cards(ours).contains(play)
        }
        MistakeReason::LeavesToPartner { play } => {
            top == Some((true, play)) && cards(ours).is_empty()
        }
        MistakeReason::KeepsLow { cards } => {
            rest(ours).contains(cards) && !rest(other).contains(cards)
        }
        MistakeReason::LetsStand { play } => top == Some((false, play)) && cards(ours).is_empty(),
        MistakeReason::LowerChance { played, better } => played < better,
    }
}

#[test]
fn reasons_are_true_and_accuracy_follows_strength() {
    let (search, mut kinds) = (Search::new().with_effort(8), HashSet::new());
    let mut losses = [Vec::new(), Vec::new(), Vec::new()];
    for seed in 0..4 {
        let tables = [
            played_by(Random, seed),
            played_by(Casual::default(), seed),
            played_by(Net::new(), seed),
        ];
        for (table, losses) in tables.iter().zip(&mut losses) {
            let mut game = table.start().clone();
            for reviewed in Review::new(&search, table).moves().map(Result::unwrap) {
                losses.extend(reviewed.loss());
                if let Some(mistake) = reviewed.mistake() {
                    assert!(is_true(mistake, &game), "{mistake:?}");
                    kinds.insert(discriminant(&mistake.reason()));
                }
                game.apply(reviewed.action()).unwrap();
            }
        }
    }
    assert!(kinds.len() > 6, "{}", kinds.len());
    let accuracy = losses.map(|losses| Loss::accuracy(losses).unwrap());
    assert!(
        accuracy.is_sorted() && accuracy[0] < 0.7 && accuracy[2] > 0.8,
        "{accuracy:?}"
    );
}
