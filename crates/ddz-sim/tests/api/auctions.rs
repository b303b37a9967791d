//! Every auction and doubling that can happen, against a model that reads the list of turns.

use ddz_sim::Action::{Call, Double, Pass, Rob};
use ddz_sim::bots::{Contest, Heuristic, Random};
use ddz_sim::{
    Action, Auction, Bid, Event, Game, Phase, Rng, Rules, Seat, Setup, SetupError, Strategy, Table,
    encode,
};

use crate::{hand, seat};

/// Seats count from 0 here.
type Turn = (usize, Action);

#[derive(Debug)]
enum Stage {
    /// This seat says one of these, or passes.
    Asks(usize, Vec<Action>),
    /// The landlord and the stake, unless nobody bid.
    Settled(Option<(usize, i64)>),
}

fn auction_after(auction: Auction, first: usize, turns: &[Turn]) -> Stage {
    let next = (first + turns.len()) % 3;
    let spoken: Vec<_> = turns.iter().filter(|turn| turn.1 != Pass).collect();
    let best = spoken.last().map(|&&(seat, action)| match action {
        Action::Bid(bid) => (seat, i64::from(bid.points())),
        _ => (seat, 1 << (spoken.len() - 1)),
    });
    let stake = best.map_or(0, |(_, stake)| stake);
    let higher = Bid::ALL.into_iter().skip(stake as usize).map(Action::Bid);
    let two_passes = matches!(turns, [.., (_, Pass), (_, Pass)]);
    match (auction, turns.len()) {
        (_, 3) if best.is_none() => Stage::Settled(None),
        (Auction::Rob, 0..3) => Stage::Asks(next, vec![if best.is_some() { Rob } else { Call }]),
        (Auction::Rob, 3) if spoken.len() > 1 => Stage::Asks(spoken[0].0, vec![Rob]),
        (Auction::Rob, _) | (Auction::OneRound, 3) => Stage::Settled(best),
        _ if stake == 3 => Stage::Settled(best),
        (Auction::Open, _) if best.is_some() && two_passes => Stage::Settled(best),
        _ => Stage::Asks(next, higher.collect()),
    }
}

/// Each seat's score, if `doubled` did so and the plays were those of `table`.
fn scores(table: &Table, landlord: usize, mut stake: i64, doubled: &[usize]) -> [i64; 3] {
    let mut plays = Vec::new();
    for (seat, action) in table.moves() {
        if let Action::Play(play) = action {
            stake *= if play.kind().is_bomb() { 2 } else { 1 };
            plays.push(seat.index());
        }
    }
    let own = plays.iter().filter(|&&seat| seat == landlord).count();
    let won = plays.last() == Some(&landlord);
    if own == plays.len() || (own == 1 && !won) {
        stake *= 2;
    }
    let mut scores = [0; 3];
    for peasant in (0..3).filter(|&seat| seat != landlord) {
        let doubles = doubled
            .iter()
            .filter(|seat| [landlord, peasant].contains(seat));
        let paid = (stake << doubles.count()) * if won { 1 } else { -1 };
        scores[landlord] += paid;
        scores[peasant] -= paid;
    }
    scores
}

/// Checks that `seat` may say just `choices` or pass, and gives the table after each.
fn each_choice(table: &Table, index: usize, choices: &[Action]) -> Vec<(Action, Table)> {
    let (seat, choices) = (seat(index + 1), [choices, &[Pass]].concat());
    assert_eq!(table.game().to_move(), Some(seat));
    assert_eq!(Vec::from_iter(table.legal_actions(seat)), choices);
    let words = Bid::ALL.map(Action::Bid).into_iter();
    let after = |action| {
        let mut table = table.clone();
        table.apply(seat, action).ok()?;
        Some((action, table))
    };
    let tables = Vec::from_iter(words.chain([Call, Rob, Double, Pass]).filter_map(after));
    assert!(tables.iter().map(|(action, _)| action).eq(&choices));
    #[cfg(feature = "serde")]
    for (_, table) in &tables {
        for table in [table, &Table::new(table.game().clone())] {
            let all = (table.clone(), table.observation(seat));
            assert_eq!(crate::saved::reloaded(&all), all);
        }
    }
    tables
}

/// Goes down every line of the auction, and counts the ways in which play can begin.
fn explore(table: &Table, first: usize, turns: &[Turn], rng: &mut Rng) -> usize {
    let game = table.game();
    match auction_after(game.rules().auction(), first, turns) {
        Stage::Asks(seat, choices) => {
            assert_eq!((game.phase(), game.landlord()), (Phase::Bidding, None));
            let tables = each_choice(table, seat, &choices).into_iter();
            let go_on =
                |(action, table)| explore(&table, first, &[turns, &[(seat, action)]].concat(), rng);
            tables.map(go_on).sum()
        }
        Stage::Settled(None) => {
            assert_eq!((game.to_move(), game.landlord()), (None, None));
            assert!(Seat::all(3).all(|seat| game.score(seat) == 0));
            0
        }
        Stage::Settled(Some((landlord, stake))) => {
            assert_eq!(game.landlord(), Some(seat(landlord + 1)));
            assert_eq!(game.hand(seat(landlord + 1)).len(), 20);
            assert_eq!(game.view(seat(1)).stake(), stake);
            let mut starts = vec![(table.clone(), Vec::new())];
            for speaker in (1..=3)
                .map(|place| (landlord + place) % 3)
                .filter(|_| game.rules().doubling())
            {
                for (table, doubled) in std::mem::take(&mut starts) {
                    assert_eq!(table.game().phase(), Phase::Doubling);
                    for (action, table) in each_choice(&table, speaker, &[Double]) {
                        let more = Vec::from_iter((action == Double).then_some(speaker));
                        starts.push((table, [&doubled[..], &more].concat()));
                    }
                }
            }
            for (table, doubled) in &mut starts {
                play_out(table, landlord, stake, doubled, rng);
            }
            starts.len()
        }
    }
}

fn play_out(table: &mut Table, landlord: usize, stake: i64, doubled: &[usize], rng: &mut Rng) {
    assert_eq!(table.game().phase(), Phase::Playing);
    assert_eq!(table.game().to_move(), Some(seat(landlord + 1)));
    while let Some(seat) = table.game().to_move() {
        let action = rng.choose(table.legal_actions(seat)).unwrap();
        table.apply(seat, action).unwrap();
    }
    let (game, expected) = (table.game(), scores(table, landlord, stake, doubled));
    assert_eq!(Seat::all(3).map(|seat| game.score(seat)).sum::<i64>(), 0);
    let (view, events) = (game.view(seat(1)), table.updates(seat(1), 0));
    let Some(&Event::Ended { settlement, .. }) = events.last() else {
        panic!("{events:?} has no end");
    };
    for (seat, expected) in Seat::all(3).zip(expected) {
        assert_eq!([game.score(seat), settlement.score(seat)], [expected; 2]);
        assert_eq!(
            view.stake_of(seat) << u8::from(game.is_spring()),
            expected.abs()
        );
        assert_eq!(view.has_doubled(seat), doubled.contains(&seat.index()));
    }
    #[cfg(feature = "serde")]
    assert_eq!(crate::saved::reloaded(&events), events);
}

#[test]
fn every_auction_and_doubling_goes_as_the_model_says() {
    let mut rng = Rng::new(1);
    for (auction, preset, contracts) in [
        (Auction::Open, Rules::standard(), 39),
        (Auction::OneRound, Rules::standard(), 19),
        (Auction::Rob, Rules::standard(), 11),
        (Auction::Rob, Rules::contest(), 11),
    ] {
        for (first, doubling) in [(0, false), (1, true), (2, false)] {
            let rules = preset.with_auction(auction).with_doubling(doubling);
            let deal = Setup::deal(rules, 3, rng.next_u64()).unwrap();
            let game = Game::new(deal.with_first_bidder(seat(first + 1)).unwrap());
            let starts = explore(&Table::new(game), first, &[], &mut rng);
            assert_eq!(starts, contracts * if doubling { 8 } else { 1 }, "{rules}");
        }
    }
}

fn apps() -> Rules {
    Rules::standard()
        .with_auction(Auction::Rob)
        .with_doubling(true)
}

fn after(rules: Rules, turns: &str) -> Table {
    let mut table = Table::new(Game::deal(rules, 3, 1).unwrap());
    for text in turns.split_whitespace() {
        let seat = table.game().to_move().unwrap();
        table
            .apply(seat, table.parse_action(seat, text).unwrap())
            .unwrap();
    }
    table
}

#[test]
fn the_new_moves_are_typed_in_chinese_too() {
    assert_eq!(
        after(apps(), "不叫 叫地主 抢地主 不抢 加倍 不加倍 加倍"),
        after(apps(), "pass CALL rob p double pass double"),
    );
}

#[test]
fn the_rules_of_bidding_change_no_deal() {
    let hands = |rules| Game::deal(rules, 3, 7).unwrap().dealt_hands();
    assert_eq!(hands(apps()), hands(Rules::standard()));
    let shuffled = || Game::shuffled(apps(), 3).unwrap().dealt_hands();
    assert_ne!(shuffled(), shuffled());
}

#[test]
fn rules_describe_themselves() {
    assert_eq!(Rules::contest().to_string(), "contest rules");
    let rules = apps()
        .without(ddz_sim::Kind::Trio)
        .unwrap()
        .without(ddz_sim::Kind::Bomb)
        .unwrap();
    assert_eq!(
        rules.with_min_straight(6).unwrap().to_string(),
        "standard rules without trio, bomb, straights from 6 cards, rob auction, doubling"
    );
    assert_eq!("one-round".parse(), Ok(Auction::OneRound));
    assert_eq!(
        "bid".parse::<Auction>().unwrap_err().to_string(),
        "expected one of open, one-round, rob; found `bid`"
    );
}

#[test]
fn only_a_fresh_deal_of_three_suits_these_rules() {
    for rules in [
        Rules::contest().with_doubling(true),
        Rules::contest().with_auction(Auction::Rob),
    ] {
        assert_eq!(Setup::deal(rules, 17, 1), Err(SetupError::SeatCount(17)));
    }
    let two = Setup::new(Rules::standard(), vec![hand("3"), hand("4")], seat(1));
    assert!(
        two.unwrap_err()
            .to_string()
            .ends_with("which needs a landlord")
    );

    let begun = after(apps(), "pass");
    let setup = Setup::sample(&begun.game().view(seat(2)), &mut Rng::new(1)).unwrap();
    assert_eq!(
        setup.with_first_bidder(seat(1)),
        Err(SetupError::WrongPhase)
    );
    let fresh = Setup::deal(apps(), 3, 1).unwrap();
    assert_eq!(
        fresh.with_first_bidder(seat(4)),
        Err(SetupError::NoSuchSeat(seat(4)))
    );
}

#[test]
fn the_heuristic_gains_both_when_it_calls_robs_or_doubles_and_when_it_declines() {
    let (mut bot, mut rng) = (Heuristic::default(), Rng::new(1));
    let mut score_after = |mut game: Game, seat, first| {
        game.apply(first).unwrap();
        while let Some(mover) = game.to_move() {
            game.apply(bot.choose(&game.view(mover), &mut rng)).unwrap();
        }
        game.score(seat)
    };
    let mut gains = std::collections::HashMap::new();
    for seed in 0..120 {
        let mut table = Table::new(Game::deal(apps(), 3, seed).unwrap());
        while let Some(seat) = table.game().to_move().filter(|_| table.game().plays() == 0) {
            let action = table.ask(seat, &mut Heuristic::default(), 1).unwrap();
            let word = table.legal_actions(seat).next().unwrap();
            if table.game().phase() != Phase::Playing {
                let other = if action == Pass { word } else { Pass };
                let [chosen, other] =
                    [action, other].map(|first| score_after(table.game().clone(), seat, first));
                *gains.entry((word, action)).or_insert(0) += chosen - other;
            }
            table.apply(seat, action).unwrap();
        }
    }
    assert!(
        gains.len() == 6 && gains.values().all(|&gain| gain > 0),
        "{gains:?}"
    );
}

#[test]
fn every_bot_makes_legal_moves_under_any_rules() {
    crate::games::each_step(40, |table, _| {
        let bots: [&mut dyn Strategy; 3] = [&mut Random, &mut Contest, &mut Heuristic::default()];
        if let Some(seat) = table.game().to_move().filter(|_| table.game().plays() == 0) {
            assert!(bots.into_iter().all(|bot| table.ask(seat, bot, 1).is_ok()));
        }
    });
}

#[test]
fn a_learner_can_tell_the_words_apart() {
    let words = [Pass, Call, Rob, Double]
        .into_iter()
        .chain(Bid::ALL.map(Action::Bid));
    let rows: std::collections::HashSet<_> = words.map(encode::action).collect();
    assert_eq!(rows.len(), 7);
    assert_eq!(
        [Call, Rob, Double].map(encode::move_id),
        [30_026, 30_027, 30_028].map(Some)
    );

    let row = |rules, turns| {
        let seen = after(rules, turns).observation(seat(2));
        let row = encode::bidding(&seen.view(), seen.history()).map(|column| column.to_string());
        row.chunks(8)
            .map(<[_]>::concat)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        row(apps(), "call rob pass rob double pass"),
        "00001010 00000101 00011000 11000111"
    );
    assert_eq!(
        row(Rules::standard(), "1 2 pass pass 3 pass"),
        "11000000 00000100 10000100 00010000"
    );
}
