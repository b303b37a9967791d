//! The `serde` feature: saved tables, observations and events.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use uno_sim::{Action, Direction, Event, Game, Observation, Outcome, Phase, Rng, Seat, Table};

use crate::games::{play_on, random_move, random_table, seat};
use crate::seeded;

const DEAL: &str = include_str!("../fixtures/format-1-deal.json");
const MATCH: &str = include_str!("../fixtures/format-1-match.json");
const POSITION: &str = include_str!("../fixtures/format-1-position.json");
const CONTEST: &str = include_str!("../fixtures/format-1-contest.json");
const RESHUFFLE_1: &str = include_str!("../fixtures/format-1-leave.json");
const RESHUFFLE_2: &str = include_str!("../fixtures/format-2-rulings.json");
const REQUEST: &str = r#"{"game":"uno","seat":2,"phase":"turn","hand":["R5","G7","W"],"top":"G5",
    "color":"G","hand_sizes":[6,3],"history":[{"type":"play","seat":1,"card":"G5"}],
    "legal":["R5","G7","W","draw"]}"#;

fn assert_reads_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    let read: T = serde_json::from_str(&json).unwrap_or_else(|error| panic!("{error}: {json}"));
    assert_eq!(&read, value);
    assert_eq!(serde_json::to_string(&read).unwrap(), json);
}

/// `json` with `value` at `pointer`.
fn changed(json: &str, pointer: &str, value: Value) -> String {
    let mut json: Value = serde_json::from_str(json).unwrap();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    json.pointer_mut(parent).unwrap()[key] = value;
    json.to_string()
}

fn assert_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(cause), "`{cause}` is not in: {error}");
}

/// Swaps one value of `json` for another that is likely to be read.
fn damage(json: &mut Value, rng: &mut Rng) {
    let values = [
        json!(null),
        json!(true),
        json!([]),
        json!([1]),
        json!([2, 3]),
        json!(u64::MAX),
        json!(1 + rng.below(12)),
        json!(rng.below(5)),
        json!("W4"),
        json!("W"),
        json!("R+"),
        json!("G7"),
        json!("B"),
        json!("leave"),
        json!("penalty"),
        json!("color"),
        json!("swap"),
        json!("drawn"),
        json!("over"),
        json!("contest"),
    ];
    let inner = match json {
        Value::Array(items) => {
            let index = rng.below(items.len());
            items.get_mut(index)
        }
        Value::Object(fields) => {
            let index = rng.below(fields.len());
            fields.values_mut().nth(index)
        }
        _ => None,
    };
    match inner {
        Some(inner) if rng.below(8) > 0 => damage(inner, rng),
        _ => *json = values[rng.below(values.len())].clone(),
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn all_that_is_written_reads_back_at_every_step(seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut table = random_table(rng);
        play_on(&mut table, 80, rng, |table, rng| {
            assert_reads_back(table);
            let seen = table.observation(seat(1 + rng.below(table.game().seats() + 1)));
            assert_reads_back(&seen);
            assert_reads_back(&seen.into_offer());

            // A table that starts here saves a position, and goes on as the game does.
            let saved = serde_json::to_string(&Table::new(table.game().clone())).unwrap();
            let (mut loaded, mut game): (Table, Game) = (serde_json::from_str(&saved).unwrap(), table.game().clone());
            assert_eq!(loaded.game(), &game);
            for _ in 0..4 {
                let Some((mover, action)) = random_move(&game, rng) else { break };
                // At a table, leaving may undo a draw.
                if (game.phase(), action) == (Phase::Drawn, Action::Leave) {
                    break;
                }
                game.apply_for(mover, action).unwrap();
                loaded.apply(mover, action).unwrap();
                assert_eq!(loaded.game(), &game);
            }
        });
        table.replay(|_, events| {
            events.iter().for_each(assert_reads_back);
            Ok::<_, ()>(())
        }).unwrap();
        if let Some(Ok(rest)) = table.series().cloned().map(Table::for_match) {
            assert_reads_back(&rest);
        }
    }

    #[test]
    fn what_is_damaged_is_refused_or_can_be_played_on(seed: u64) {
        let rng = &mut Rng::new(seed);
        play_on(&mut random_table(rng), 40, rng, |table, rng| {
            let viewer = table.game().to_move().unwrap_or(Seat::FIRST);
            let mut files = [json!(Table::new(table.game().clone())), json!(table.observation(viewer))];
            files.iter_mut().for_each(|file| damage(file, rng));
            let [saved, seen] = files;
            let sample = serde_json::from_value::<Observation>(seen).ok().and_then(|seen| seen.sample(rng).ok());
            for mut table in serde_json::from_value(saved).into_iter().chain(sample.map(Table::new)) {
                play_on(&mut table, 5, rng, |table, _| assert_reads_back(&table.observation(viewer)));
            }
        });
    }
}

#[test]
fn files_of_format_1_always_open() {
    let ending = |json: &str| {
        let table: Table = serde_json::from_str(json).unwrap();
        let game = table.game();
        let hands = Seat::all(game.seats()).map(|seat| game.hand(seat).to_string());
        let scores = table
            .series()
            .map(|series| Vec::from_iter(Seat::all(game.seats()).map(|seat| series.score(seat))));
        format!("{:?} {:?} {scores:?}", game.phase(), Vec::from_iter(hands))
    };
    assert_eq!(
        [DEAL, MATCH, POSITION, CONTEST].map(ending),
        [
            r#"Turn ["", "R1 B2 R5 B+", "B1 G1 B2 G4 B7 G7 G+ G+ W", "G1 Y2 B3 Y6 G6 B7 G7 YR BR", "", "", "Y1 B1 R2 R2 R3 B3 G3 R6 B6 B6 R8 B9 RR GS", ""] None"#,
            r#"Over(Won(Seat(1))) ["", "B2 G2 R4 Y6 G9", "B2 RR RS"] Some([65, 42, 0])"#,
            r#"Over(Won(Seat(3))) ["R1 G1 Y2 R3 Y6 Y7 B7 R8 BR W", "", "", "Y+"] None"#,
            r#"Drawn ["R1 R1 B1 G2 Y3 G3", "", "R1 Y1 G1 R5 G5 Y+"] None"#,
        ]
    );
}

#[test]
fn a_leave_after_a_hidden_reshuffle_opens_as_each_format_ruled() {
    let [old, new] = [RESHUFFLE_1, RESHUFFLE_2].map(|json| {
        let table: Table = serde_json::from_str(json).unwrap();
        assert_eq!(json!(table), serde_json::from_str::<Value>(json).unwrap());
        (
            table.game().hand(seat(2)).to_string(),
            table.game().outcome(),
        )
    });
    assert_eq!(old, ("Y3 R5".into(), None));
    assert_eq!(new, ("Y3".into(), Some(Outcome::Stalemate)));
}

#[test]
fn a_bad_file_says_what_is_wrong() {
    for (file, pointer, value, cause) in [
        (DEAL, "/format", json!(3), "newer release"),
        (DEAL, "/game", json!("ddz"), "a game of `ddz`"),
        (DEAL, "/rules/house", json!(["flip"]), "house rule"),
        (DEAL, "/rules/teams", json!(true), "unknown field `teams`"),
        (DEAL, "/rules/hand_size", json!(0), "nonzero"),
        (DEAL, "/rules/hand_size", json!(54), "leave no pile"),
        (DEAL, "/start/deal/seats", json!(11), "2 to 10 seats"),
        (DEAL, "/start/deal/first", json!(9), "no seat 9"),
        (DEAL, "/start/deal/left", json!([1]), "no seat 1"),
        (DEAL, "/start/deal/seed", json!(7), "as a string"),
        (
            DEAL,
            "/moves/2/move",
            json!("purple"),
            "move 3: expected a move",
        ),
        (DEAL, "/moves/2/seat", json!(9), "move 3: seat 9 cannot"),
        (
            MATCH,
            "/start/match/scores",
            json!([900, 0, 0]),
            "the match is over",
        ),
        (
            MATCH,
            "/start/match/deals",
            json!(u64::MAX),
            "so many deals",
        ),
        (
            POSITION,
            "/start/position/top",
            json!("G0"),
            "not the last discard",
        ),
        (
            POSITION,
            "/start/position/phase",
            json!("over"),
            "needs an `end`",
        ),
        (POSITION, "/start/position/pile", json!([]), "do not agree"),
        (
            POSITION,
            "/start/position/state/penalty",
            json!(5),
            "cannot bring about",
        ),
        (
            POSITION,
            "/start/position/state/turns",
            json!(u64::MAX),
            "so many turns",
        ),
    ] {
        assert_refused::<Table>(&changed(file, pointer, value), cause);
    }
    for end in 0..POSITION.trim_end().len() {
        assert_refused::<Table>(&POSITION[..end], "EOF");
    }
    let nested = format!(
        r#"{{"history":[{{"type":"play","x":{}"#,
        "[".repeat(100_000)
    );
    assert_refused::<Observation>(&nested, "recursion limit");

    let noted = changed(DEAL, "/host", json!({"room": 7}));
    assert_eq!(
        serde_json::from_str::<Table>(&noted).unwrap(),
        serde_json::from_str(DEAL).unwrap()
    );
}

#[test]
fn a_request_needs_no_rules_and_no_state() {
    let seen: Observation = serde_json::from_str(REQUEST).unwrap();
    let (written, given): (Value, Value) = (json!(seen), serde_json::from_str(REQUEST).unwrap());
    for (field, value) in given.as_object().unwrap() {
        assert_eq!(&written[field], value, "{field}");
    }
    assert_eq!(
        written["rules"],
        json!({"preset": "official", "house": [], "hand_size": 7})
    );

    let victim = json!({"seat": 1, "phase": "penalty", "hand": ["R5"], "top": "W4", "color": "B",
        "hand_sizes": [1, 4, 4], "history": [{"type": "reverse"}], "legal": ["draw", "challenge"]});
    let seen: Observation = serde_json::from_value(victim).unwrap();
    assert_eq!(json!(seen)["state"]["suspect"]["seat"], 2);
    let back = Direction::Counterclockwise;
    assert!(matches!(seen.history(), [Event::Reversed { direction, .. }] if *direction == back));

    for (pointer, value, cause) in [
        ("/game", json!("ddz"), "a game of `ddz`"),
        ("/hand", json!(["R5"]), "must hold 3 cards"),
        ("/seat", json!(3), "there is no seat 3"),
        ("/hand_sizes", json!([200, 3]), "more cards than the deck"),
        ("/color", json!("R"), "not the top card's"),
        ("/phase", json!("swap"), "cannot bring about"),
        ("/legal", json!(["draw"]), "allow here: [R5, G7, W, draw]"),
        ("/history/0/seat", json!(3), "event 1: there is no seat 3"),
        ("/history/0/card", json!("P5"), "event 1: expected a card"),
    ] {
        assert_refused::<Observation>(&changed(REQUEST, pointer, value), cause);
    }
}
