//! Tables: undoing, replaying and asking bots.

use proptest::prelude::*;
use uno_sim::bots::{Heuristic, Random};
use uno_sim::{
    Action, BotError, Event, Game, HouseRule, Match, Phase, Reason, Recap, Refusal, Rng, Rules,
    Seat, SetupError, Strategy, Table, Tournament, TournamentError, View,
};

use crate::games::{names, play_on, random_table, random_table_move, seat, table, told};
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

#[test]
fn a_card_and_its_call_are_made_together_or_not_at_all() {
    let rules = Rules::official()
        .with(HouseRule::CallUno)
        .with(HouseRule::JumpIn);
    let start = |own| table(rules, &[own, "G1 G2 G3", "R3 Y1"], "G4 G6 R3");
    for (own, number, text, expected) in [
        ("R5 B1", 1, "red 5 uno", Ok("uno R5")),
        ("R5 B1", 1, "uno R5", Ok("uno R5")),
        ("R5 B1", 1, "UNO! 5", Ok("uno R5")),
        ("R5 B1", 1, "play, uno!", Ok("uno R5")),
        ("R5 B1", 1, "R5", Ok("R5")),
        ("R5 B1", 1, "uno", Ok("uno")),
        ("R5 B1", 1, "call uno", Ok("uno")),
        ("W B1", 1, "wild blue uno", Ok("uno W:B")),
        (
            "W4 B1",
            1,
            "play wild draw four blue and call uno",
            Ok("uno W4:B"),
        ),
        ("R5 B1", 3, "R3 uno", Ok("R3 uno")),
        ("R5 B1", 3, "Y1 uno", Err("not-your-turn")),
        ("R5 B1 B2", 1, "R5 uno", Err("too-early-to-call")),
        ("R5 B1", 1, "B1 uno", Err("does-not-match")),
        ("R5 B1", 1, "uno 7", Err("not-held")),
        ("R5 B1", 1, "draw uno", Err("not-a-move")),
        ("R5 B1", 1, "uno R5 uno", Err("not-a-move")),
        ("R5 B1", 1, "uno uno", Err("not-a-move")),
    ] {
        let mut table = start(own);
        let result = table.play(seat(number), text).map(<[_]>::to_vec);
        let moves = Vec::from_iter(table.moves().map(|(_, action)| format!("{action:#}")));
        assert_eq!(moves.join(" "), expected.unwrap_or(""), "{text}");
        let expected = expected.map(|_| table.updates(seat(number), 0));
        assert_eq!(
            result.map_err(|refusal| refusal.reason().code()),
            expected,
            "{text}"
        );
    }

    let mut called = start("W B1");
    assert_eq!(
        names(called.play(seat(1), "wild uno").unwrap()),
        "CalledUno Played"
    );
    assert_eq!(
        names(called.play(seat(1), "blue uno").unwrap()),
        "NamedColor"
    );
    let mut plain = table(Rules::official(), &["R5 B1", "G1"], "R3");
    let refusal = plain.play(seat(1), "R5 uno").unwrap_err();
    assert_eq!(
        (refusal.reason(), plain.moves().len()),
        (Reason::RuleOff(HouseRule::CallUno), 0)
    );
}

#[test]
fn every_seat_hears_how_each_game_of_a_match_ended() {
    let series = Match::new(Rules::official().with_hand_size("1".parse().unwrap()), 2, 3).unwrap();
    let mut table = Table::for_match(series.with_target("200".parse().unwrap())).unwrap();
    let mut endings = Vec::new();
    while let Some(mover) = table.game().to_move() {
        assert_eq!(table.winners(), []);
        let (rival, action) = (mover.next(2), table.ask(mover, &mut Random, 1).unwrap());
        let since = table.update_count(rival);
        table.apply(mover, action).unwrap();
        let news = table.updates(rival, since);
        if let Some(end) = news
            .iter()
            .position(|event| matches!(event, Event::Ended { .. }))
        {
            assert!(names(&news[..end]).contains("Played"));
            for (seat, event) in Seat::all(2).zip(&news[end + 1..]) {
                assert!(
                    matches!(*event, Event::Scored { seat: whose, points, .. } if (whose, points) == (seat, table.score(seat)))
                );
            }
            endings.push(names(&news[end..end + 4]));
        }
    }
    assert_eq!(endings.pop().unwrap(), "Ended Scored Scored MatchEnded");
    assert!(
        !endings.is_empty()
            && endings
                .iter()
                .all(|ending| ending == "Ended Scored Scored TurnedUp")
    );
    assert!(table.score(table.winners()[0]) >= 200);
}

#[test]
fn shuffled_deals_differ() {
    let rules = Rules::official();
    assert_ne!(Game::shuffled(rules, 4), Game::shuffled(rules, 4));
    assert_ne!(Match::shuffled(rules, 4), Match::shuffled(rules, 4));
}

#[test]
fn a_refusal_has_its_code_and_values() {
    let mut table = table(Rules::official(), &["B1", "G1"], "R3");
    let refusals = [(1, "B1"), (2, "draw"), (1, "uno"), (1, "?")]
        .map(|(number, text)| table.play(seat(number), text).unwrap_err());
    assert_eq!(
        refusals.each_ref().map(|refusal| refusal.reason().code()),
        ["does-not-match", "not-your-turn", "rule-off", "not-a-move"]
    );
    #[cfg(feature = "serde")]
    assert_eq!(
        refusals.map(|refusal| crate::games::sent(&refusal))[..3],
        [
            r#"{"code":"does-not-match","top":"R3","color":"R","seat":1,"message":"seat 1 cannot play B1: it matches neither the colour nor the face of R3"}"#,
            r#"{"code":"not-your-turn","to_move":1,"seat":2,"message":"seat 2 cannot draw: it is seat 1's turn"}"#,
            r#"{"code":"rule-off","rule":"call-uno","seat":1,"message":"seat 1 cannot call UNO: the house rule call-uno is off"}"#,
        ]
    );
}

/// A bot that catches up the slow way, by hearing the whole game.
struct Retold(Heuristic);

impl Strategy for Retold {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        self.0.choose(view, rng)
    }

    fn interject(&mut self, view: &View<'_>, rng: &mut Rng) -> Result<Option<Action>, BotError> {
        self.0.interject(view, rng)
    }

    fn catch_up(&mut self, recap: &Recap<'_>) {
        recap.events().for_each(|event| self.0.observe(&event));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_rewind_gives_the_table_that_those_moves_gave(seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut table = random_table(rng);
        let (viewer, mut earlier) = (seat(1 + rng.below(table.game().seats())), Vec::new());
        for _ in 0..400 {
            if rng.below(20) == 0 {
                earlier.push(table.clone());
            }
            let Some((mover, action)) = random_table_move(&table, rng) else { break };
            // Few leave, so that the game outlasts several checkpoints.
            if action != Action::Leave || table.game().phase() == Phase::Drawn {
                table.apply(mover, action).unwrap();
            }
        }
        for earlier in earlier.iter().rev() {
            table.rewind(earlier.moves().len());
            // `Debug` shows every field, and the last holds only the last call's events.
            let [now, then] = [&table, earlier].map(|table| format!("{table:?}"));
            prop_assert_eq!(now.rsplit_once("events").unwrap().0, then.rsplit_once("events").unwrap().0);
            prop_assert_eq!(told(&table, viewer), told(earlier, viewer));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn legal_actions_are_the_same_on_every_type(seed: u64) {
        let rng = &mut Rng::new(seed);
        play_on(&mut random_table(rng), 60, rng, |table, _| {
            let (game, Some(mover)) = (table.game(), table.game().to_move()) else { return };
            assert!(game.legal_actions().eq(table.legal_actions(mover)));
            assert!(game.legal_actions().eq(game.answers().chain(game.optional_actions(mover))));
            for seat in Seat::all(game.seats()).filter(|&seat| seat == mover || game.phase() != Phase::Drawn) {
                assert!(game.view(seat).legal_actions().eq(table.legal_actions(seat)));
            }
        });
    }

    #[test]
    fn an_undo_restores_the_table_and_the_bots_choice(seed: u64) {
        let (rng, mut bot) = (&mut Rng::new(seed), Heuristic::default());
        play_on(&mut random_table(rng), 80, rng, |table, rng| {
            let Some((mover, action)) = random_table_move(table, rng) else { return };
            let (mut other, to_move) = (table.clone(), table.game().to_move().unwrap());
            other.apply(mover, action).unwrap();
            assert_eq!(other.undo(), Some((mover, action)));
            assert_eq!(other.game(), table.game());
            assert_eq!(told(&other, mover), told(table, mover));
            let fresh = table.ask(to_move, &mut Retold(Heuristic::default()), seed).unwrap();
            assert_eq!(other.ask(to_move, &mut bot, seed), Ok(fresh));
        });
    }
}
