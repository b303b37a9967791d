//! Tables: typed moves, undoing, replaying and asking bots.

use proptest::prelude::*;
use uno_sim::bots::{Heuristic, Random};
use uno_sim::{
    Action, BotError, Event, Game, HouseRule, Match, Reason, Refusal, Rng, Rules, Seat, SetupError,
    Strategy, Table, Tournament, TournamentError, View,
};

use crate::games::{every_action, play_on, random_move, random_table, seat, table};
use crate::seeded;

fn steps(table: &Table) -> Vec<(Game, Vec<Event>)> {
    let mut steps = Vec::new();
    let keep = |game: &Game, events: &[Event]| {
        steps.push((game.clone(), events.to_vec()));
        Ok::<_, ()>(())
    };
    table.replay(keep).unwrap();
    steps
}

#[test]
fn every_action_reads_back_from_both_of_its_forms() {
    for action in every_action() {
        for text in [format!("{action}"), format!("{action:#}")] {
            assert_eq!(text.parse(), Ok(action), "{text}");
            assert_eq!(text.to_uppercase().parse(), Ok(action), "{text}");
        }
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let table = table(Rules::official(), &["R5 B5 RS G+ Y9 W W4", "G1"], "R3");
    let read = |text| table.parse_action(seat(1), text);
    for (meant, spellings) in [
        (
            "R5",
            &[
                "red 5",
                " Red  five ",
                "5 red",
                "r 5",
                "red5",
                "play r5",
                "5",
                "red, 5",
            ][..],
        ),
        ("RS", &["red skip", "skip", "s", "rs"]),
        ("RR", &["red reverse", "rr", "r r"]),
        (
            "G+",
            &[
                "green +2",
                "green draw two",
                "G+2",
                "+2",
                "draw 2 green",
                "green+2",
            ],
        ),
        ("Y9", &["9"]),
        ("W", &["wild", "w"]),
        ("W4", &["+4", "wild draw four", "wild +4", "w+4"]),
        ("W:B", &["wild blue", "blue wild", "w b"]),
        (
            "W4:B",
            &["+4 blue", "blue +4", "w4:b", "play wild draw four blue"],
        ),
        ("B4", &["blue 4", "b4"]),
        ("B", &["blue", "colour blue", "color B"]),
        ("swap 2", &["swap with 2", "swap seat 2"]),
        ("uno", &["UNO!"]),
    ] {
        for text in spellings {
            assert_eq!(
                read(text).map(|action| format!("{action:#}")).as_deref(),
                Ok(meant),
                "{text}"
            );
        }
    }
    for text in [
        "",
        "purple 5",
        "red 10",
        "red blue",
        "draw 2",
        "draw four",
        "10",
        "R5 B5",
        "红5",
        "swap 0",
        "play wild draw four blue now",
    ] {
        assert_eq!(read(text).unwrap_err().reason(), Reason::NotAMove, "{text}");
    }
    assert_eq!(read("play").unwrap_err().reason(), Reason::Ambiguous);
    assert_eq!(read("7").unwrap_err().reason(), Reason::NotHeld);
    assert!(
        !read("\u{1b}[2J")
            .unwrap_err()
            .to_string()
            .contains('\u{1b}')
    );
}

#[test]
fn the_position_supplies_what_the_text_leaves_out() {
    let rules = Rules::official()
        .with(HouseRule::SevenZero)
        .with(HouseRule::CallUno);
    let mut table = table(rules, &["B2 B3", "R1 G1", "Y1"], "R7 G4 G5 R3");
    let script = [(1, "draw"), (1, "play"), (1, "3"), (2, "1"), (3, "catch")];
    for (number, text) in script {
        let action = table.parse_action(seat(number), text).unwrap();
        table.apply(seat(number), action).unwrap();
    }
    let moves: Vec<_> = table
        .moves()
        .map(|(_, action)| format!("{action:#}"))
        .collect();
    assert_eq!(moves, ["draw", "R7", "swap 3", "R1", "catch 2"]);
}

#[test]
fn a_wild_with_its_colour_is_one_move() {
    let mut table = table(Rules::official(), &["W4 R1", "G1"], "R3");
    let before = table.clone();
    let action = table.parse_action(seat(1), "+4 blue").unwrap();
    let events = table.apply(seat(1), action).unwrap();
    assert!(matches!(
        events,
        [Event::Played { .. }, Event::NamedColor { .. }]
    ));
    assert_eq!(
        (table.undo(), table.undo()),
        (Some((seat(1), action)), None)
    );
    assert_eq!(table, before);
}

#[test]
fn a_table_replays_a_match_as_its_tournament_does() {
    let rules = Rules::official()
        .with(HouseRule::JumpIn)
        .with(HouseRule::CallUno);
    let tournament = Tournament::new(rules, 3)
        .unwrap()
        .with_bot("random", || Random);
    for number in 1..30 {
        let mut calls = Vec::new();
        let keep = |game: &Game, events: &[Event]| {
            calls.push((game.clone(), events.to_vec()));
            Ok::<_, TournamentError>(())
        };
        tournament.replay(1, number, keep).unwrap();
        assert_eq!(steps(&Table::new(calls[0].0.clone())), calls[..1]);
    }

    let mut events = Vec::new();
    let mut series = Match::new_observed(rules, 3, 7, |event| events.push(event)).unwrap();
    let mut table = Table::for_match(series.clone()).unwrap();
    let mut rng = Rng::new(1);
    while let Some(seat) = series.game().to_move() {
        let action = Random.choose(&series.game().view(seat), &mut rng);
        series
            .apply_for_observed(seat, action, |event| events.push(event))
            .unwrap();
        table.apply(seat, action).unwrap();
        if table.moves().len() == 1 {
            assert_eq!(Table::for_match(series.clone()), Err(SetupError::MidGame));
        }
    }
    let steps = steps(&table);
    for (game, events) in &steps {
        let ends = events
            .iter()
            .any(|event| matches!(event, Event::Ended { .. }));
        assert_eq!(game.outcome().is_some(), ends);
    }
    let replayed = Vec::from_iter(steps.into_iter().flat_map(|(_, events)| events));
    assert_eq!((replayed, table.series()), (events, Some(&series)));
    assert_eq!(Table::for_match(series), Err(SetupError::MatchOver));

    let mut calls = 0;
    let stop = |_: &Game, _: &[Event]| {
        calls += 1;
        if calls == 3 { Err("enough") } else { Ok(()) }
    };
    assert_eq!((table.replay(stop), calls), (Err("enough"), 3));
}

#[test]
fn a_seat_that_left_a_match_is_dealt_no_more_cards() {
    let mut table = Table::for_match(Match::new(Rules::official(), 3, 1).unwrap()).unwrap();
    table.apply(seat(2), Action::Leave).unwrap();
    while table.previous_game().is_none() {
        let seat = table.game().to_move().unwrap();
        table
            .apply(seat, table.ask(seat, &mut Random, 1).unwrap())
            .unwrap();
    }
    let sizes: Vec<_> = table
        .game()
        .dealt_hands()
        .unwrap()
        .iter()
        .map(|hand| hand.len())
        .collect();
    assert_eq!(sizes, [7, 0, 7]);
    let leader = table
        .previous_game()
        .unwrap()
        .outcome()
        .unwrap()
        .winner()
        .unwrap();
    table.apply(leader, Action::Leave).unwrap();
    assert_eq!(
        table.series().unwrap().winner(),
        Some(seat(4 - leader.number()))
    );
}

/// Answers with what it is given, and writes down what it hears.
struct Puppet(Action, Vec<String>);

impl Strategy for Puppet {
    fn choose(&mut self, _: &View<'_>, _: &mut Rng) -> Action {
        self.0
    }

    fn game_started(&mut self, view: &View<'_>) {
        self.1 = vec![view.hand().to_string()];
    }

    fn observe(&mut self, event: &Event) {
        if let Event::Drew { card, .. } = event {
            self.1.push(format!("{card:?}"));
        }
    }
}

#[test]
fn a_bot_hears_the_game_from_its_seat_and_is_held_to_the_rules() {
    let mut table = table(Rules::official(), &["B1", "B2"], "G1 G2 G4 R3");
    for number in [1, 2] {
        table.apply(seat(number), Action::Draw).unwrap();
    }
    let mut bot = Puppet(Action::Draw, Vec::new());
    assert_eq!(table.ask(seat(1), &mut bot, 0), Ok(Action::Draw));
    assert_eq!(bot.1, ["B1", "Some(G1)", "None"]);

    let reason = |error: BotError| error.downcast_ref::<Refusal>().unwrap().reason();
    let early = table.ask(seat(2), &mut bot, 0).map_err(reason);
    assert!(matches!(early, Err(Reason::NotYourTurn { .. })));
    let mut cheat = Puppet(Action::Pass, Vec::new());
    assert_eq!(
        table.ask(seat(1), &mut cheat, 0).map_err(reason),
        Err(Reason::DrawFirst)
    );
}

#[test]
fn an_offer_lists_the_optional_actions_and_a_pass() {
    let rules = Rules::official()
        .with(HouseRule::JumpIn)
        .with(HouseRule::CallUno);
    let mut table = table(rules, &["R5 B1", "G1 G2 G3", "R5 Y1"], "G4 G6 R3");
    table.apply(seat(1), "R5".parse().unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(table.game().offers().map(Seat::number)),
        [2, 3, 1]
    );

    let offer = table.observation(seat(3)).into_offer();
    let legal: Vec<_> = offer
        .legal_actions()
        .map(|action| format!("{action:#}"))
        .collect();
    assert_eq!(legal, ["R5", "catch 1", "pass"]);
    assert_eq!(offer.check(Action::Pass), Ok(()));
    assert!(table.observation(seat(3)).check(Action::Pass).is_err());
    let (catch, rng) = (Action::Catch(seat(1)), &mut Rng::new(1));
    assert_eq!(offer.ask(&mut Random, rng), Ok(catch));
    assert_eq!(
        offer.ask(&mut Puppet(Action::Draw, Vec::new()), rng),
        Ok(Action::Pass)
    );
    assert_eq!(table.offer(seat(3), &mut Random, 1), Ok(Some(catch)));
    assert_eq!(table.ask(seat(2), &mut Random, 1), Ok(catch));

    let offer = table.observation(seat(2)).into_offer();
    assert_eq!(
        offer
            .check(offer.parse_action("draw").unwrap())
            .unwrap_err()
            .reason(),
        Reason::NotOffered
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_undo_restores_the_table_and_the_bots_choice(seed: u64) {
        let (rng, mut bot) = (&mut Rng::new(seed), Heuristic::default());
        play_on(&mut random_table(rng), 80, rng, |table, rng| {
            let Some((mover, action)) = random_move(table.game(), rng) else { return };
            let (mut other, to_move) = (table.clone(), table.game().to_move().unwrap());
            other.apply(mover, action).unwrap();
            assert_eq!(other.undo(), Some((mover, action)));
            assert_eq!(&other, table);
            let fresh = table.ask(to_move, &mut Heuristic::default(), seed).unwrap();
            assert_eq!(other.ask(to_move, &mut bot, seed), Ok(fresh));
        });
    }
}
