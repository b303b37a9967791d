//! Tournaments, and the bots in them.

use uno_sim::bots::{Contest, Heuristic, Random};
use uno_sim::{
    Action, Event, HouseRule, Rng, Rules, Schedule, Seat, Strategy, Tournament, TournamentError,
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
fn the_heuristic_beats_random() {
    let tournament = table(2)
        .with_bot("heuristic", Heuristic::default)
        .with_bot("random", || Random);
    let summary = tournament.run(&Schedule::new(4000)).unwrap();
    assert!(*summary.bots().next().unwrap().1.interval().start() > 0.62);
}

#[test]
fn every_bot_keeps_every_combination_of_rules() {
    for switches in 0..64 {
        let preset = if switches < 32 {
            Rules::official()
        } else {
            Rules::contest()
        };
        let house = HouseRule::ALL
            .iter()
            .enumerate()
            .filter(|(bit, _)| switches >> bit & 1 == 1);
        let rules = house.fold(preset, |rules, (_, &rule)| rules.with(rule));
        let tournament = Tournament::new(rules, 3 + switches % 8)
            .unwrap()
            .with_max_turns(2000);
        let tournament = tournament
            .with_bot("r", || Random)
            .with_bot("c", || Contest);
        let summary = tournament
            .with_bot("h", Heuristic::default)
            .run(&Schedule::new(20))
            .unwrap();
        let wins: u64 = summary.bots().map(|(_, rate)| rate.wins()).sum();
        assert_eq!(wins + summary.no_winner(), 20);
    }
}

#[test]
fn a_replay_is_the_game_that_was_counted() {
    let alone = table(3).with_bot("random", || Random);
    for tournament in [
        alone.clone().with_bot("contest", || Contest),
        alone.clone().with_matches(),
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
        .with_matches()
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
