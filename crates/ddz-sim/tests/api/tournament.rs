//! Tournaments, and the bots in them.

use ddz_sim::bots::{Contest, Heuristic, Random};
use ddz_sim::{
    Action, Game, Kind, Rng, Rules, Schedule, Seat, Setup, Side, Strategy, Tournament,
    TournamentError, View,
};

use crate::{hand, play, seat};

fn duel(rules: Rules) -> Tournament {
    Tournament::new(rules)
        .with_bot("heuristic", Heuristic::default)
        .with_bot("random", || Random)
}

#[test]
fn random_games_go_as_an_independent_model_says() {
    let tournament = Tournament::new(Rules::standard()).with_bot("random", || Random);
    let summary = tournament.run(&Schedule::new(30_000)).unwrap();
    assert!(
        (summary.mean_plays() - 29.69).abs() < 0.15,
        "{}",
        summary.mean_plays()
    );
    assert!((summary.seats().next().unwrap().1.share() - 0.355).abs() < 0.012);
}

#[test]
fn the_heuristic_beats_random() {
    let summary = duel(Rules::standard()).run(&Schedule::new(3000)).unwrap();
    assert!(*summary.bots().next().unwrap().1.interval().start() > 0.96);
}

#[test]
fn wp_and_adp_add_up_from_the_replays() {
    let tournament = duel(Rules::standard());
    let (mut wins, mut points, mut deals) = ([0, 0], [0.0, 0.0], Vec::new());
    for number in 1..=200 {
        let mut games = Vec::new();
        let keep = |game: &Game, _: &[_]| {
            games.push(game.clone());
            Ok::<_, TournamentError>(())
        };
        tournament.replay(1, number, keep).unwrap();
        let is_landlord = tournament.seating(number).unwrap()[0] == "heuristic";
        let side = if is_landlord {
            Side::Landlord
        } else {
            Side::Peasants
        };
        let end = games.last().unwrap();
        let won = end.winning_side() == Some(side);
        wins[side as usize] += u64::from(won);
        points[side as usize] +=
            f64::from(2 << end.view(Seat::FIRST).bombs()) * if won { 1.0 } else { -1.0 };
        deals.push(games.remove(0));
    }
    assert!(deals[0] == deals[1] && deals[1] != deals[2]);

    let summary = tournament.run(&Schedule::new(200)).unwrap();
    let [record, rival] = summary.details().bots() else {
        panic!("two bots were entered")
    };
    assert_eq!(Side::ALL.map(|side| record.rate_as(side).wins()), wins);
    assert_eq!(
        Side::ALL.map(|side| record.adp_as(side)),
        points.map(|sum| sum / 100.0)
    );
    assert_eq!(
        (record.adp(), rival.adp()),
        ((points[0] + points[1]) / 200.0, -record.adp())
    );
}

#[test]
fn every_bot_keeps_every_set_of_rules() {
    for preset in [Rules::standard(), Rules::contest()] {
        for &kind in &Kind::ALL[1..] {
            let rules = preset.without(kind).unwrap();
            let polite = Tournament::new(rules)
                .with_bot("contest", || Contest)
                .with_bot("h", Heuristic::default);
            for tournament in [duel(rules), polite] {
                let summary = tournament.with_bidding().run(&Schedule::new(20)).unwrap();
                let played = 20 - summary.no_winner();
                assert_eq!(
                    summary.bots().map(|(_, rate)| rate.wins()).sum::<u64>(),
                    played
                );
                assert!(summary.bots().all(|(_, rate)| rate.appearances() == played));
            }
        }
    }
    for seats in [1, 17, 51] {
        let mut game = Game::deal(Rules::contest(), seats, 1).unwrap();
        while let Some(seat) = game.to_move() {
            game.apply(Heuristic::default().choose(&game.view(seat), &mut Rng::new(1)))
                .unwrap();
        }
        assert!(game.winning_side().is_some());
    }
}

#[test]
fn the_heuristic_spares_its_partner_and_its_bombs() {
    let answer = |hands: [&str; 3], last_by, last| {
        let setup =
            Setup::mid_play(Rules::standard(), hands.map(hand).into(), seat(2), seat(1)).unwrap();
        let game = Game::new(setup.with_last_play(seat(last_by), play(last)).unwrap());
        Heuristic::default()
            .choose(&game.view(seat(1)), &mut Rng::new(1))
            .to_string()
    };
    let long = "3456789TJQKA";
    assert_eq!(answer(["35792", long, long], 3, "A"), "pass");
    assert_eq!(answer(["2", long, long], 3, "A"), "2");
    assert_eq!(answer(["3578888", long, long], 2, "K"), "pass");
    assert_eq!(answer(["38888", long, long], 2, "K"), "8888");
}

#[test]
fn the_heuristic_bids_on_strength() {
    let bid = |seed| {
        let game = Game::deal(Rules::standard(), 3, seed).unwrap();
        let action = Heuristic::default().choose(&game.view(seat(1)), &mut Rng::new(1));
        (action != Action::Pass, game.hand(seat(1)).worth())
    };
    let mean = |bids: bool| {
        let worths: Vec<_> = (0..300)
            .map(bid)
            .filter(|hand| hand.0 == bids)
            .map(|hand| hand.1)
            .collect();
        worths.iter().sum::<usize>() / worths.len()
    };
    assert!(mean(true) > mean(false) + 8);
}

#[test]
fn an_illegal_action_names_the_bot_and_the_game() {
    struct Passer;

    impl Strategy for Passer {
        fn choose(&mut self, _: &View<'_>, _: &mut Rng) -> Action {
            Action::Pass
        }
    }

    let tournament = Tournament::new(Rules::standard())
        .with_bot("random", || Random)
        .with_bot("passer", || Passer);
    let error = tournament.run(&Schedule::new(9)).unwrap_err();
    assert!(
        matches!(error, TournamentError::IllegalAction { game: 2, bot, .. } if bot == "passer")
    );
}
