//! Tournaments, and the bots in them.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use ddz_sim::bots::{Contest, Heuristic, Random};
use ddz_sim::{
    Action, BotError, Event, Game, Kind, Rng, Rules, Schedule, Seat, Setup, Side, Strategy,
    Tournament, TournamentError, View,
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

/// Plays at random and logs the calls that it gets, until the log is `fails_at` long.
struct Diarist {
    log: Arc<Mutex<String>>,
    fails_at: usize,
}

impl Diarist {
    fn write(&self, seat: Seat, call: char) {
        if seat == Seat::FIRST {
            self.log.lock().unwrap().push(call);
        }
    }
}

impl Strategy for Diarist {
    fn choose(&mut self, _: &View<'_>, _: &mut Rng) -> Action {
        unreachable!("a tournament calls `try_choose`")
    }

    fn try_choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Result<Action, BotError> {
        if self.log.lock().unwrap().len() >= self.fails_at {
            return Err(BotError::new(std::fmt::Error));
        }
        self.write(view.seat(), 'm');
        Ok(Random.choose(view, rng))
    }

    fn game_started(&mut self, view: &View<'_>) {
        self.write(view.seat(), '(');
    }

    fn game_ended(&mut self, view: &View<'_>) {
        self.write(
            view.seat(),
            if view.to_move().is_none() { ')' } else { '?' },
        );
    }

    fn wants_events(&self) -> bool {
        false
    }
}

fn diarists(fails_at: usize) -> (Tournament, Arc<Mutex<String>>) {
    let log = Arc::new(Mutex::new(String::new()));
    let shared = Arc::clone(&log);
    let diarist = move || Diarist {
        log: Arc::clone(&shared),
        fails_at,
    };
    (
        Tournament::new(Rules::standard()).with_bot("diarist", diarist),
        log,
    )
}

#[test]
fn a_bot_hears_each_game_start_and_end() {
    let (tournament, log) = diarists(usize::MAX);
    tournament
        .run(&Schedule::new(2).with_threads(NonZeroUsize::MIN))
        .unwrap();
    assert_eq!(replayed_calls(&tournament, usize::MAX).1, Ok(()));
    let mut calls: Vec<_> = log.lock().unwrap().chars().collect();
    calls.dedup();
    assert_eq!(String::from_iter(calls), "(m)(m)(m)");
}

/// How often a replay calls an observer that fails on call number `last`, and how it ends.
fn replayed_calls(tournament: &Tournament, last: usize) -> (usize, Result<(), TournamentError>) {
    let mut calls = 0;
    let result = tournament.replay(1, 1, |_, events| {
        assert!(!events.is_empty());
        calls += 1;
        if calls == last {
            Err(TournamentError::Schedule)
        } else {
            Ok(())
        }
    });
    (calls, result)
}

#[test]
fn a_replay_stops_when_its_observer_fails() {
    let (tournament, log) = diarists(usize::MAX);
    assert_eq!(
        replayed_calls(&tournament, 1),
        (1, Err(TournamentError::Schedule))
    );
    assert_eq!(*log.lock().unwrap(), "(");
}

#[test]
fn a_bot_that_fails_ends_the_run_with_its_own_error() {
    let run = diarists(3).0.run(&Schedule::new(1).with_first_game(5));
    let replay = replayed_calls(&diarists(3).0, usize::MAX).1;
    for (failure, number) in [(run.unwrap_err(), 5), (replay.unwrap_err(), 1)] {
        let TournamentError::BotFailed {
            bot, game, error, ..
        } = failure
        else {
            panic!("{failure}")
        };
        assert_eq!((bot.as_str(), game), ("diarist", number));
        assert_eq!(error.downcast_ref(), Some(&std::fmt::Error));
    }
}

#[test]
fn an_observed_run_plays_each_game_once_and_in_order() {
    let (tournament, log) = diarists(usize::MAX);
    let (schedule, mut ended) = (Schedule::new(9).with_first_game(4), Vec::new());
    let summary = tournament.run_observed(&schedule, |number, game, _| {
        ended.extend(game.outcome().map(|_| number));
        Ok::<_, TournamentError>(())
    });
    assert_eq!(ended, Vec::from_iter(4..13));
    assert_eq!(log.lock().unwrap().matches('(').count(), 9);
    assert_eq!(summary, tournament.run(&schedule));
}

#[test]
fn a_run_can_be_cancelled() {
    let endless = Schedule::new(u64::MAX - 1);
    let result = diarists(usize::MAX)
        .0
        .run_cancellable(&endless, |_| ControlFlow::Break(()));
    assert_eq!(result, Err(TournamentError::Cancelled));
}

#[test]
fn the_score_a_seat_adds_up_from_the_games() {
    let tournament = duel(Rules::standard()).with_bidding();
    let mut scores = Vec::new();
    let summary = tournament.run_observed(&Schedule::new(200), |number, game, _| {
        let seating = Seat::all(3).zip(tournament.seating(number)?);
        let own = seating.filter(|&(_, name)| name == "heuristic" && game.outcome().is_some());
        scores.extend(own.map(|(seat, _)| game.score(seat)));
        Ok::<_, TournamentError>(())
    });
    let record = summary.unwrap().details().bots()[0];
    assert_eq!(scores.len(), 300);
    assert_eq!(
        record.score(),
        Some(scores.iter().sum::<i64>() as f64 / 300.0)
    );

    let unbid = duel(Rules::standard()).run(&Schedule::new(2)).unwrap();
    assert_eq!(unbid.details().bots()[0].score(), None);
}

#[test]
fn adp_intervals_cover_the_adp_of_a_long_run() {
    let tournament = Tournament::new(Rules::standard())
        .with_bot("contest", || Contest)
        .with_bot("random", || Random);
    let part = |index: u64| {
        tournament
            .run(&Schedule::new(200).with_first_game(200 * index + 1))
            .unwrap()
    };
    let parts: Vec<_> = (0..100).map(part).collect();
    let whole = parts[1..]
        .iter()
        .fold(parts[0].clone(), |sum, part| sum.merge(part).unwrap());
    let adp = whole.details().bots()[0].adp();
    let covering = parts
        .iter()
        .filter(|part| part.details().bots()[0].adp_interval().contains(&adp));
    assert!((90..100).contains(&covering.count()));
    assert_eq!(Ok(whole), tournament.run(&Schedule::new(20_000)));
}

#[test]
fn no_event_is_sent_unless_some_bot_wants_them() {
    struct Deaf;

    impl Strategy for Deaf {
        fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
            Random.choose(view, rng)
        }

        fn observe(&mut self, event: &Event) {
            panic!("it heard {event:?}");
        }

        fn wants_events(&self) -> bool {
            false
        }
    }

    let tournament = Tournament::new(Rules::standard()).with_bot("deaf", || Deaf);
    tournament.run(&Schedule::new(3)).unwrap();
}
