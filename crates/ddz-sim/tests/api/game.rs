//! Bidding, scoring, views, and random playouts with every invariant checked.

use ddz_sim::Action::Pass;
use ddz_sim::bots::Random;
use ddz_sim::{
    Action, Bid, Event, Game, Hand, Kickers, Kind, Outcome, Phase, Rank, Rng, Rules, Schedule,
    Seat, Setup, SetupError, Side, Strategy, Tournament,
};
use proptest::prelude::*;

use crate::games::{each_step, with_random_bidding};
use crate::{hand, play, seat, seeded};

/// The three cards left for the landlord are `222`.
const HANDS: [&str; 3] = [
    "333444555666789TJ",
    "3456777888999TTTJ",
    "JJQQQQKKKKAAAA2BR",
];

fn after(actions: &[Action]) -> Game {
    let setup = Setup::new(Rules::standard(), HANDS.map(hand).into(), seat(1)).unwrap();
    let mut game = Game::new(setup);
    actions
        .iter()
        .for_each(|&action| game.apply(action).unwrap());
    game
}

fn actions(text: &str) -> Vec<Action> {
    let action = |word: &str| match word.strip_prefix('+') {
        Some(points) => Action::Bid(Bid::ALL[points.parse::<usize>().unwrap() - 1]),
        None if word == "-" => Pass,
        None => Action::Play(play(word)),
    };
    text.split(' ').map(action).collect()
}

fn scores(game: &Game) -> Vec<i64> {
    Seat::all(game.seats())
        .map(|seat| game.score(seat))
        .collect()
}

#[test]
fn bidding_ends_at_three_or_after_two_passes() {
    for (bids, landlord) in [
        ("+3", Some(1)),
        ("+1 -", None),
        ("+1 - -", Some(1)),
        ("- - +1", None),
        ("- +1 - +2 - -", Some(1)),
        ("- - +1 - -", Some(3)),
    ] {
        let game = after(&actions(bids));
        assert_eq!(game.landlord().map(Seat::number), landlord, "{bids}");
        assert_eq!(game.phase() == Phase::Playing, landlord.is_some());
    }
    assert_eq!(
        after(&actions("+2")).legal_actions().collect::<Vec<_>>(),
        actions("+3 -")
    );
}

#[test]
fn three_passes_end_the_game_cleanly() {
    let game = after(&[Pass; 3]);
    assert_eq!(
        (game.outcome(), game.to_move()),
        (Some(Outcome::NoLandlord), None)
    );
    assert_eq!((scores(&game), game.winners().count()), (vec![0, 0, 0], 0));
    assert!(format!("{game:?} {:?}", game.view(seat(1))).contains("NoLandlord"));
}

#[test]
fn bombs_and_springs_double_the_stake() {
    let landlord_spring = after(&actions("+2 - - 333444555666 - - 789TJ - - 222"));
    assert_eq!(
        (landlord_spring.is_spring(), scores(&landlord_spring)),
        (true, vec![8, -4, -4])
    );

    let bombs = "QQQQ - - KKKK - - AAAA - - BR - - JJ - - 2";
    let peasant_spring = after(&actions(&format!("+1 - - 3 - {bombs}")));
    assert_eq!(
        (peasant_spring.is_spring(), scores(&peasant_spring)),
        (true, vec![-64, 32, 32])
    );
    assert_eq!(
        peasant_spring.winners().collect::<Vec<_>>(),
        [seat(2), seat(3)]
    );

    let no_spring = after(&actions(&format!("+3 3 - - 4 - {bombs}")));
    assert_eq!(
        (no_spring.is_spring(), scores(&no_spring)),
        (false, vec![-96, 48, 48])
    );
}

#[test]
fn a_bomb_to_beat_at_the_start_doubles_the_stake() {
    for (last, bombs) in [("3333", 1), ("3", 0)] {
        let setup = Setup::mid_play(
            Rules::standard(),
            vec![hand("BR"), hand("4")],
            seat(1),
            seat(1),
        );
        let mut game = Game::new(setup.unwrap().with_last_play(seat(2), play(last)).unwrap());
        assert_eq!(game.view(seat(1)).bombs(), bombs);
        game.apply(Action::Play(play("BR"))).unwrap();
        assert_eq!(
            (game.score(seat(1)), game.dealt_hands()),
            (2 << bombs, None)
        );
    }
}

#[test]
fn the_dealt_hands_are_known_throughout() {
    for moves in ["+1", "+3", "+3 3332 - -"] {
        assert_eq!(
            after(&actions(moves)).dealt_hands(),
            Some(HANDS.map(hand).into())
        );
    }
}

#[test]
fn playing_one_of_equal_landlord_cards_leaves_the_others_shown() {
    assert_eq!(after(&actions("+1")).view(seat(2)).shown(), Hand::new());
    assert_eq!(after(&actions("+3 2")).view(seat(2)).shown(), hand("22"));
}

#[test]
fn a_seeds_deal_never_changes() {
    let game = Game::deal(Rules::standard(), 3, 1).unwrap();
    assert_eq!(
        [1, 2, 3].map(|number| game.hand(seat(number)).to_string()),
        [
            "444566799TTJJAA2B",
            "334557889TTJQQKA2",
            "35667889JQQKKA22R"
        ]
    );
}

#[test]
fn a_seeds_random_games_never_change() {
    let tournament = Tournament::new(Rules::standard()).with_bot("random", || Random);
    let summary = tournament.with_bidding().run(&Schedule::new(500)).unwrap();
    assert_eq!(summary.mean_plays(), 28.782);
}

#[test]
fn the_random_bot_takes_the_legal_action_at_a_random_place() {
    each_step(100, |table, rng| {
        if let Some(seat) = table.game().to_move() {
            let listed: Vec<_> = table.legal_actions(seat).collect();
            let expected = listed[rng.clone().below(listed.len())];
            assert_eq!(Random.choose(&table.game().view(seat), rng), expected);
        }
    });
}

#[test]
fn impossible_setups_are_refused() {
    let rules = Rules::standard();
    assert_eq!(Setup::deal(rules, 17, 1), Err(SetupError::SeatCount(17)));
    let deal = |hands: [&str; 3]| Setup::new(rules, hands.map(hand).into(), seat(1));
    assert!(matches!(
        deal([HANDS[0], HANDS[1], "3"]),
        Err(SetupError::HandSize { .. })
    ));
    assert!(matches!(
        deal([HANDS[0], HANDS[0], HANDS[2]]),
        Err(SetupError::TooMany(_))
    ));
    assert_eq!(
        deal(HANDS).unwrap().with_last_play(seat(2), play("3")),
        Err(SetupError::WrongPhase)
    );

    let position = |rules, hands: [&str; 2], landlord| {
        Setup::mid_play(rules, hands.map(hand).into(), seat(landlord), seat(1))
    };
    assert_eq!(
        position(rules, ["3", ""], 1),
        Err(SetupError::EmptyHand(seat(2)))
    );
    assert_eq!(
        position(rules, ["3", "4"], 3),
        Err(SetupError::NoSuchSeat(seat(3)))
    );
    let lead = position(Rules::contest(), ["3", "4"], 1).unwrap();
    assert_eq!(
        lead.clone().with_last_play(seat(1), play("3")),
        Err(SetupError::OwnPlay(seat(1)))
    );
    assert_eq!(
        lead.with_last_play(seat(2), play("555")),
        Err(SetupError::NotAPlay(play("555")))
    );

    let crowned = deal(HANDS).unwrap().with_landlord(seat(1)).unwrap();
    assert_eq!(crowned.with_landlord(seat(2)), Err(SetupError::WrongPhase));
}

#[test]
fn every_bid_play_and_pass_is_an_event() {
    let (mut game, mut events) = (after(&[]), Vec::new());
    for action in actions("- +3 3 -") {
        game.apply_observed(action, |event| events.push(event))
            .unwrap();
    }
    assert!(matches!(
        events[..],
        [
            Event::Bid { bid: None, .. },
            Event::Bid { bid: Some(Bid::Three), .. },
            Event::BecameLandlord { .. },
            Event::Played { .. },
            Event::Passed { seat: passer, .. },
        ] if passer == seat(3)
    ));
}

#[test]
fn a_hand_fits_in_one_deck() {
    assert_eq!(Hand::from_ranks([Rank::Three; 4]), Some(hand("3333")));
    assert_eq!(Hand::from_ranks([Rank::Three; 5]), None);
    assert_eq!(Hand::from_ranks([Rank::BigJoker; 2]), None);
}

#[test]
fn hands_that_contradict_a_view_are_refused() {
    // Seat 1 is landlord, has shown `222`, and has led a 3.
    let game = after(&actions("+3 3"));
    let landlord = "33444555666789TJ222";
    let fill = |number, hands: [&str; 3]| {
        Setup::from_view(&game.view(seat(number)), hands.map(hand).into())
    };
    assert!(fill(2, [landlord, HANDS[1], HANDS[2]]).is_ok());
    assert_eq!(
        fill(3, [landlord, HANDS[1], HANDS[2]]),
        Err(SetupError::NotToMove)
    );
    let sample = Setup::sample(&game.view(seat(3)), &mut Rng::new(1));
    assert_eq!(sample, Err(SetupError::NotToMove));

    let other_own_hand = [landlord, HANDS[2], HANDS[1]];
    let other_sizes = ["3444555666789TJ222", HANDS[1], "3JJQQQQKKKKAAAA2BR"];
    let shown_cards_elsewhere = ["33444555666789TJBR2", HANDS[1], "JJQQQQKKKKAAAA222"];
    for hands in [other_own_hand, other_sizes, shown_cards_elsewhere] {
        assert_eq!(fill(2, hands), Err(SetupError::ContradictsView));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn playouts_keep_every_invariant(contest: bool, loose: bool, without in 1..Kind::ALL.len(), seed: u64) {
        let preset = if contest { Rules::contest() } else { Rules::standard() };
        let rules = preset.without(Kind::ALL[without]).unwrap().with_kickers(Kickers::ALL[usize::from(loose)]);
        let mut rng = Rng::new(seed);
        let mut game = Game::deal(with_random_bidding(rules, &mut rng), 3, seed).unwrap();
        while let Some(mover) = game.to_move() {
            let legal: Vec<_> = game.legal_actions().collect();
            prop_assert_eq!(game.legal_actions().count(), legal.len());
            prop_assert_eq!(game.view(mover.next(3)).legal_actions().count(), 0);

            // Plays of any rules, from this hand and another.
            let hands = [game.hand(mover), game.hand(mover.next(3))];
            let plays = hands.into_iter().flat_map(|hand| [Rules::standard().with_kickers(Kickers::Loose), Rules::contest()].map(|rules| rules.plays(hand, None)));
            for action in plays.flatten().map(Action::Play).chain(actions("+1 +2 +3 -")) {
                let mut tried = game.clone();
                prop_assert_eq!(tried.apply(action).is_ok(), legal.contains(&action));
                prop_assert!(legal.contains(&action) || tried == game);
            }

            let sample = Game::new(Setup::sample(&game.view(mover), &mut rng).unwrap());
            prop_assert!(sample.legal_actions().eq(legal.iter().copied()));

            game.apply(*rng.choose(&legal).unwrap()).unwrap();
            let view = game.view(mover);
            let mut cards = Seat::all(3).flat_map(|seat| [game.hand(seat), view.played(seat)]);
            let all = cards.try_fold(Hand::new(), Hand::checked_add).unwrap();
            prop_assert_eq!(all.len(), if game.landlord().is_some() { 54 } else { 51 });
        }
        prop_assert_eq!(scores(&game).iter().sum::<i64>(), 0);
        let winners = game.winning_side().map_or(0, |side| if side == Side::Landlord { 1 } else { 2 });
        prop_assert_eq!(game.winners().count(), winners);
    }
}
