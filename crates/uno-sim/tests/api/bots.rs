//! The built-in bots.

use uno_sim::bots::{Contest, Heuristic, Random};
use uno_sim::{
    Action, Card, Color, Event, Rng, Rules, Schedule, Seat, Strategy, Table, Tournament,
    TournamentError, View,
};

use crate::games::{play_on, random_rules, random_table, seat, table};

const FOUR: Action = Action::Play(Card::WILD_DRAW_FOUR);

fn share(tournament: Tournament, games: u64) -> f64 {
    let summary = tournament.run(&Schedule::new(games)).unwrap();
    summary.bots().next().unwrap().1.share()
}

/// In how many of 300 tries the heuristic at the seat to move takes `action`.
fn tries(table: &Table, action: Action) -> usize {
    let seat = table.game().to_move().unwrap();
    let takes = |&seed: &u64| table.ask(seat, &mut Heuristic::default(), seed) == Ok(action);
    (0..300).filter(takes).count()
}

#[test]
fn the_heuristic_beats_random() {
    let tournament = Tournament::new(Rules::official(), 2).unwrap();
    let tournament = tournament
        .with_bot("heuristic", Heuristic::default)
        .with_bot("random", || Random);
    let share = share(tournament, 10_000);
    assert!(share > 0.691, "{share}");
}

#[test]
fn bluffing_the_heuristic_does_not_pay() {
    /// The heuristic, but it plays a Wild Draw Four whenever that is a bluff.
    #[derive(Default)]
    struct Bluffer(Heuristic);

    impl Strategy for Bluffer {
        fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
            let bluff = view
                .legal_actions()
                .find(|&action| action == FOUR && view.would_bluff());
            bluff.unwrap_or_else(|| self.0.choose(view, rng))
        }

        fn observe(&mut self, event: &Event) {
            self.0.observe(event);
        }
    }

    let tournament = Tournament::new(Rules::official(), 2).unwrap();
    let tournament = tournament
        .with_bot("bluffer", Bluffer::default)
        .with_bot("heuristic", Heuristic::default);
    let share = share(tournament, 4000);
    assert!(share < 0.46, "{share}");
}

#[test]
fn the_heuristic_challenges_by_chance_until_it_has_caught_a_bluff() {
    let pile = "Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9 R5";
    let mut table = table(Rules::official(), &["W4 W4 R1 R2 B1", "B2 B3 G4"], pile);
    table
        .apply(seat(1), Action::PlayWildDrawFour(Color::Blue))
        .unwrap();
    assert!((90..180).contains(&tries(&table, Action::Challenge)));
    table.apply(seat(2), Action::Challenge).unwrap();
    table.apply(seat(2), "B2".parse().unwrap()).unwrap();
    table
        .apply(seat(1), Action::PlayWildDrawFour(Color::Red))
        .unwrap();
    assert_eq!(tries(&table, Action::Challenge), 300);
}

#[test]
fn the_heuristic_bluffs_now_and_then_and_only_in_danger() {
    let bluffs = |rival| {
        tries(
            &table(Rules::official(), &["W4 R1 B2", rival], "Y1 R5"),
            FOUR,
        )
    };
    assert!((60..140).contains(&bluffs("G1")));
    assert_eq!(bluffs("G1 G2 G3"), 0);
}

#[test]
fn no_view_or_event_makes_a_bot_panic() {
    let rng = &mut Rng::new(1);
    // They are never told that another game has begun, and hear every table from every seat.
    let mut bots: [Box<dyn Strategy>; 3] = [
        Box::new(Random),
        Box::new(Contest),
        Box::new(Heuristic::default()),
    ];
    for _ in 0..60 {
        let mut table = random_table(rng);
        play_on(&mut table, 60, rng, |table, rng| {
            for viewer in Seat::all(18).chain([seat(255)]) {
                let view = table.game().view(viewer);
                for bot in &mut bots {
                    let action = bot.choose(&view, rng);
                    assert!(
                        view.to_move() != Some(viewer)
                            || view.legal_actions().any(|legal| legal == action)
                    );
                    let action = bot.interject(&view, rng).unwrap();
                    assert!(
                        action.is_none_or(|action| view
                            .optional_actions()
                            .any(|legal| legal == action))
                    );
                }
            }
        });
        for event in table.observation(Seat::FIRST).history() {
            bots.iter_mut().for_each(|bot| bot.observe(event));
        }
    }
}

#[test]
fn every_bot_keeps_any_rules_and_calls_catches_and_jumps_in() {
    let (rng, mut seized) = (&mut Rng::new(1), [[0; 3]; 3]);
    for round in 0..300 {
        let preset = [Rules::official(), Rules::contest()][round % 2];
        let tournament = Tournament::new(random_rules(preset, rng), 3 + round % 8).unwrap();
        let tournament = tournament
            .with_max_turns(500)
            .with_bot("0", || Random)
            .with_bot("1", || Contest)
            .with_bot("2", Heuristic::default);
        let schedule = Schedule::new(3).with_seed(round as u64);
        let observed = tournament.run_observed(&schedule, |number, _, events| {
            for event in events {
                let (seat, kind) = match *event {
                    Event::CalledUno { seat, .. } => (seat, 0),
                    Event::Caught { by, .. } => (by, 1),
                    Event::JumpedIn { seat, .. } => (seat, 2),
                    _ => continue,
                };
                let bot: usize = tournament.seating(number)?[seat.index()].parse().unwrap();
                seized[bot][kind] += 1;
            }
            Ok::<_, TournamentError>(())
        });
        assert_eq!(observed.unwrap(), tournament.run(&schedule).unwrap());
    }
    assert!(
        seized.as_flattened().iter().all(|&times| times > 0),
        "{seized:?}"
    );
}
