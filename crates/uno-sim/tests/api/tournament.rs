//! Tournaments, and the bots in them.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use uno_sim::bots::{Contest, Random};
use uno_sim::{
    Action, BotError, Event, Rng, Rules, Schedule, Seat, Strategy, Tournament, TournamentError,
    View,
};

fn table(seats: usize) -> Tournament {
    Tournament::new(Rules::official(), seats).unwrap()
}

fn replay(
    tournament: &Tournament,
    seed: u64,
    number: u64,
) -> (Vec<Event>, Result<(), TournamentError>) {
    let mut all = Vec::new();
    let result = tournament.replay(seed, number, |_, events| {
        all.extend(events);
        Ok(())
    });
    (all, result)
}

/// Takes the last legal action, and so draws and passes whenever it can.
struct Hoarder;

impl Strategy for Hoarder {
    fn choose(&mut self, view: &View<'_>, _: &mut Rng) -> Action {
        view.legal_actions().last().unwrap()
    }
}

#[test]
fn random_games_are_as_long_as_an_independent_model_says() {
    let summary = table(4)
        .with_bot("random", || Random)
        .run(&Schedule::new(60_000))
        .unwrap();
    assert!(
        (summary.mean_plays() - 41.64).abs() < 0.3,
        "{}",
        summary.mean_plays()
    );
}

#[test]
fn a_replay_is_the_game_that_was_counted() {
    let alone = table(3).with_bot("random", || Random);
    for tournament in [
        alone.clone().with_bot("contest", || Contest),
        alone.clone().with_target(500.try_into().unwrap()),
        alone,
    ] {
        for number in 1..10 {
            let summary = tournament
                .run(&Schedule::new(1).with_seed(5).with_first_game(number))
                .unwrap();
            let (mut plays, mut winner) = (0.0, None);
            let mut count = |event: &Event| match event {
                Event::Played { .. } => plays += 1.0,
                Event::Ended { outcome, .. } => winner = outcome.winner(),
                _ => {}
            };
            let (events, result) = replay(&tournament, 5, number);
            events.iter().for_each(&mut count);
            assert_eq!(result, Ok(()));
            assert_eq!(plays, summary.mean_plays());
            assert_eq!(
                winner,
                summary
                    .seats()
                    .find(|(_, rate)| rate.wins() == 1)
                    .map(|(seat, _)| seat)
            );
        }
    }
}

#[test]
fn games_without_a_winner_are_counted() {
    let blocked = table(4)
        .with_bot("hoarder", || Hoarder)
        .run(&Schedule::new(7))
        .unwrap();
    assert_eq!(
        (
            blocked.games(),
            blocked.no_winner(),
            blocked.details().blocked()
        ),
        (7, 7, 7)
    );

    let endless = table(4)
        .with_bot("hoarder", || Hoarder)
        .with_target(500.try_into().unwrap())
        .with_max_turns(1000);
    let limited = endless.run(&Schedule::new(7)).unwrap();
    assert_eq!(
        (limited.no_winner(), limited.details().turn_limited()),
        (7, 7)
    );
}

#[test]
fn a_bot_hears_only_its_own_draws() {
    #[derive(Default)]
    struct Listener(Vec<(Seat, bool)>);

    impl Strategy for Listener {
        fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
            // Swapping with itself is illegal, and stops the run.
            match self
                .0
                .iter()
                .all(|&(seat, shown)| shown == (seat == view.seat()))
                && self.0.len() < 30
            {
                true => Random.choose(view, rng),
                false => Action::Swap(view.seat()),
            }
        }

        fn observe(&mut self, event: &Event) {
            if let Event::Drew { seat, card, .. } = event {
                self.0.push((*seat, card.is_some()));
            }
        }
    }

    // It stops the run on a leak or at its thirtieth draw, so the replay tells which.
    let tournament = table(3).with_bot("listener", Listener::default);
    let Err(TournamentError::IllegalAction { bot, game, .. }) = tournament.run(&Schedule::new(99))
    else {
        panic!("some game has thirty draws");
    };
    let (events, result) = replay(&tournament, 1, game);
    let draws = events
        .iter()
        .filter(|e| matches!(e, Event::Drew { .. }))
        .count();
    assert!(result.is_err());
    assert_eq!((bot.as_str(), draws >= 30), ("listener", true));
}

#[test]
fn the_lineup_must_fit_the_table() {
    let crowd = (0..3).fold(table(2), |table, _| table.with_bot("random", || Random));
    for (tournament, entered) in [(table(2), 0), (crowd, 3)] {
        let error = tournament.run(&Schedule::new(1)).unwrap_err();
        assert!(matches!(error, TournamentError::BotCount { found, .. } if found == entered));
    }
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
    (table(3).with_bot("diarist", diarist), log)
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

    let tournament = table(3).with_bot("deaf", || Deaf);
    tournament.run(&Schedule::new(3)).unwrap();
}

#[test]
fn an_illegal_action_names_the_bot_its_seat_and_the_game() {
    struct Passer;

    impl Strategy for Passer {
        fn choose(&mut self, _: &View<'_>, _: &mut Rng) -> Action {
            Action::Pass
        }
    }

    let tournament = table(2)
        .with_bot("random", || Random)
        .with_bot("passer", || Passer);
    let error = tournament.run(&Schedule::new(9)).unwrap_err().to_string();
    assert!(
        error.starts_with("bot \"passer\" at seat 2 broke the rules in game 1"),
        "{error}"
    );
}
