//! The `serde` feature: saved tables, observations as requests, and the values in them.

use std::fmt::Debug;

use ddz_sim::bots::Random;
use ddz_sim::{Action, Event, Game, Kickers, Observation, Rng, Rules, Seat, Setup, Table};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::games::each_step;
use crate::{hand, play, seat};

pub(crate) fn reloaded<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let text = serde_json::to_string(value).unwrap();
    serde_json::from_str(&text).unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn error<T: DeserializeOwned + Debug>(text: &str) -> String {
    serde_json::from_str::<T>(text).unwrap_err().to_string()
}

#[test]
fn a_game_saved_and_loaded_at_every_step_is_the_same_game() {
    each_step(80, |table, rng| {
        let loaded = reloaded(table);
        assert_eq!(&loaded, table);
        let restarted = Table::new(table.game().clone());
        assert_eq!(reloaded(&restarted), restarted);
        if let Some(seat) = table.game().to_move() {
            assert_eq!(
                loaded.ask(seat, &mut Random, 1),
                table.ask(seat, &mut Random, 1)
            );
        }
        let seen = table.observation(seat(1 + rng.below(4)));
        assert_eq!(reloaded(&seen), seen);
        let event = seen.history().last().copied();
        assert_eq!(reloaded(&event), event);
    });
}

#[test]
fn four_loose_trios_keep_their_reading() {
    let rules = Rules::standard().with_kickers(Kickers::Loose);
    let setup = Setup::mid_play(
        rules,
        vec![hand("4445556667778"), hand("3")],
        seat(1),
        seat(1),
    );
    let setup = setup.unwrap().with_last_play(seat(2), play("333444555789"));
    let mut table = Table::new(Game::new(setup.unwrap()));
    table
        .apply(seat(1), "444555666777".parse().unwrap())
        .unwrap();
    let (seen, restarted) = (table.observation(seat(2)), Table::new(table.game().clone()));
    let all = (table, restarted, seen.history()[0], seen);
    assert_eq!(reloaded(&all), all);
}

#[test]
fn a_puzzle_of_several_decks_may_show_the_landlords_cards() {
    let text = FORMAT_1[3].0.replace(r#""3"]"#, r#""888"]"#);
    let text = text.replace(r#""landlord_cards": """#, r#""landlord_cards": "888""#);
    let start = serde_json::from_str::<Table>(&text)
        .unwrap()
        .start()
        .clone();
    let seen = Table::new(start).observation(seat(1));
    assert_eq!(seen.shown(), hand("888"));
    assert_eq!(reloaded(&seen), seen);
}

#[test]
fn values_are_their_text() {
    let setup = Setup::mid_play(
        Rules::standard(),
        vec![hand("3333"), hand("4")],
        seat(1),
        seat(1),
    );
    let mut table = Table::new(Game::new(setup.unwrap()));
    let action = Action::Play(play("3333"));
    let events = table.apply(seat(1), action).unwrap().to_vec();
    let values = (
        hand("T3B"),
        [action, "bid 2".parse().unwrap(), Action::Pass],
        Rules::contest(),
        events,
    );
    assert_eq!(
        json!(values),
        json!([
            "3TB",
            ["3333", "bid 2", "pass"],
            {"preset": "contest", "without": [], "min_straight": 6, "kickers": "standard"},
            [
                {"type": "play", "seat": 1, "kind": "bomb", "cards": "3333"},
                {"type": "end", "outcome": "won", "winners": [1], "scores": [2, -2],
                 "spring": false, "seat": 1, "landlord": 1},
            ],
        ])
    );
    assert_eq!(reloaded(&values), values);
    assert_eq!(
        serde_json::from_str::<Rules>("{}").unwrap(),
        Rules::standard()
    );
    assert!(error::<Rules>(r#"{"wild":true}"#).contains("unknown field `wild`"));
    assert!(error::<Rules>(r#"{"without":["single"]}"#).contains("singles"));
    assert!(
        error::<Event>(r#"{"type":"play","seat":1,"kind":"pair","cards":"3"}"#)
            .contains("not a pair")
    );
}

#[test]
fn a_refusal_has_a_code_and_its_values() {
    let hands = vec![hand("3345"), hand("6")];
    let setup = Setup::mid_play(Rules::standard(), hands, seat(1), seat(1)).unwrap();
    let mut table = Table::new(Game::new(
        setup.with_last_play(seat(2), play("44")).unwrap(),
    ));
    for (number, text, mut expected) in [
        (
            2,
            "6",
            json!({"code": "not-your-turn", "to_move": 1, "move": "6"}),
        ),
        (
            1,
            "33",
            json!({"code": "too-low", "last": "44", "kind": "pair", "move": "33"}),
        ),
        (
            1,
            "55",
            json!({"code": "not-held", "missing": "5", "move": "55"}),
        ),
        (1, "45", json!({"code": "not-a-play", "move": "45"})),
        (1, "加倍", json!({"code": "not-doubling", "move": "double"})),
        (
            1,
            "3牌",
            json!({"code": "not-a-move", "cause": "unknown", "found": "牌"}),
        ),
        (
            1,
            "王",
            json!({"code": "not-a-move", "cause": "which-joker", "found": "王"}),
        ),
        (
            1,
            "bid 4",
            json!({"code": "not-a-move", "cause": "no-such-bid"}),
        ),
    ] {
        let action = table.parse_action(seat(number), text);
        let refusal = action
            .and_then(|action| table.apply(seat(number), action))
            .unwrap_err();
        assert_eq!(expected["code"], refusal.reason().code());
        expected["seat"] = json!(number);
        expected["message"] = json!(refusal.to_string());
        assert_eq!(json!(refusal), expected);
    }
}

#[test]
fn a_start_that_no_auction_reaches_is_refused() {
    for (from, to) in [
        (r#""robs": 1"#, r#""robs": 2"#),
        (r#""caller": 1"#, r#""caller": 3"#),
        (r#""robs": 1"#, r#""robs": 1, "doubled": [1]"#),
    ] {
        let error = error::<Table>(&FORMAT_1[4].0.replace(from, to));
        assert!(error.contains("the start is impossible"), "{error}");
    }
}

const REQUEST: &str = concat!(
    r#"{"game":"ddz","seat":2,"phase":"playing","landlord":1,"hand":"3345579TTJQQKA22B","#,
    r#""landlord_cards":"9TT","hand_sizes":[18,17,17],"bids":[],"stake":1,"#,
    r#""history":[{"seat":1,"move":"44"}],"legal":["55","TT","QQ","22","pass"],"#,
    r#""rules":{"preset":"standard","without":[],"min_straight":5,"kickers":"standard"}}"#,
);

#[test]
fn a_request_needs_only_what_does_not_follow() {
    let minimal = r#"{"seat":2,"landlord":1,"hand":"3345579TTJQQKA22B","landlord_cards":"9TT",
        "bids":[],"history":[{"seat":1,"move":"44"}]}"#;
    let seen: Observation = serde_json::from_str(minimal).unwrap();
    assert_eq!(serde_json::to_string(&seen).unwrap(), REQUEST);
}

#[test]
fn a_request_that_cannot_be_is_refused() {
    for (from, to, expected) in [
        (r#""ddz""#, r#""uno""#, "a game of `uno`"),
        ("[18,", "[19,", "`hand_sizes` does not follow"),
        ("playing", "bidding", "`phase` does not follow"),
        (r#""44""#, r#""45""#, "move 1: seat 1 cannot play 45"),
        (r#""44""#, r#""4?""#, "move 1: expected a rank"),
        (
            r#"{"seat":1"#,
            r#"{"seat":3"#,
            "move 1: seat 3 cannot play 44: it is seat 1's turn",
        ),
        (r#""landlord":1"#, r#""landlord":null"#, "no `landlord`"),
        (r#""seat":2"#, r#""seat":9"#, "no seat 9"),
        (
            r#""bids":[]"#,
            r#""bids":[{"seat":3,"move":"bid 3"}]"#,
            "it is seat 3's turn",
        ),
    ] {
        let error = error::<Observation>(&REQUEST.replacen(from, to, 1));
        assert!(error.contains(expected), "{error}");
    }
}

/// Files of format 1, which every release must open, with the scores that they end in.
const FORMAT_1: [(&str, &[i64]); 5] = [
    (include_str!("../fixtures/format-1-deal.json"), &[8, -4, -4]),
    (
        include_str!("../fixtures/format-1-mid-deal.json"),
        &[-32, 16, 16],
    ),
    (
        include_str!("../fixtures/format-1-contest.json"),
        &[4, -2, -2],
    ),
    (
        include_str!("../fixtures/format-1-loose-puzzle.json"),
        &[1, -1],
    ),
    (
        include_str!("../fixtures/format-1-rob-doubling.json"),
        &[48, -16, -32],
    ),
];

#[test]
fn files_of_format_1_open() {
    for (text, scores) in FORMAT_1 {
        let table: Table = serde_json::from_str(text).unwrap();
        let game = table.game();
        let found: Vec<_> = Seat::all(game.seats())
            .map(|seat| game.score(seat))
            .collect();
        assert_eq!(found, scores);
        assert_eq!(json!(table), text.parse::<Value>().unwrap());
    }
}

#[test]
fn a_bad_file_says_what_is_wrong() {
    let text = FORMAT_1[0].0.parse::<Value>().unwrap().to_string();
    let passes = format!(
        r#""moves":[{}"#,
        r#"{"seat":1,"move":"pass"},"#.repeat(10_000)
    );
    for (from, to, expected) in [
        (r#""format":1"#, r#""format":2"#, "newer release"),
        (r#""ddz""#, r#""uno""#, "a game of `uno`"),
        (
            r#""moves":["#,
            r#""moves":[{"seat":2,"move":"pass"},"#,
            "move 1: seat 2 cannot pass: it is seat 1's turn",
        ),
        (
            r#""moves":["#,
            r#""moves":[{"seat":1,"move":"pass"},{"seat":2},"#,
            "move 2: missing field `move`",
        ),
        (r#""moves":["#, &passes, "more than 10000 moves"),
        (
            r#""to_move":1"#,
            r#""to_move":4"#,
            "the start is impossible: there is no seat 4",
        ),
        (r#""to_move":1"#, r#""to_move":1,"bombs":200"#, "more bombs"),
        (r#""bidding""#, r#""playing""#, "the phase does not suit"),
    ] {
        let error = error::<Table>(&text.replacen(from, to, 1));
        assert!(error.contains(expected), "{error}");
    }
    for end in 0..text.len() {
        assert!(error::<Table>(&text[..end]).contains("EOF"));
    }
    let with_hosts_own = text.replacen('{', r#"{"room":{"id":[7]},"#, 1);
    assert!(serde_json::from_str::<Table>(&with_hosts_own).is_ok());
}

/// Changes one value somewhere in `value`.
fn damage(value: &mut Value, rng: &mut Rng) {
    const WORDS: [&str; 17] = [
        "",
        "3",
        "2222",
        "BR",
        "pass",
        "bid 3",
        "call",
        "rob",
        "double",
        "doubling",
        "one-round",
        "over",
        "playing",
        "bidding",
        "contest",
        "loose",
        "333444555666",
    ];
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = rng
                .choose(fields.keys().collect::<Vec<_>>())
                .unwrap()
                .clone();
            match rng.below(8) {
                0 => drop(fields.remove(&key)),
                _ => damage(&mut fields[&key], rng),
            }
        }
        Value::Array(items) if !items.is_empty() => match (rng.below(4), rng.below(items.len())) {
            (0, at) => items.truncate(at),
            (1, at) => items.push(items[at].clone()),
            (_, at) => damage(&mut items[at], rng),
        },
        Value::String(text) if rng.below(2) == 0 && !text.is_empty() => {
            text.replace_range(..1, &"3456789TJQKA2BR"[rng.below(15)..][..1]);
        }
        Value::String(_) => *value = json!(rng.choose(WORDS)),
        Value::Bool(flag) => *flag = !*flag,
        _ => *value = json!(rng.choose([0, 1, 2, 3, 4, 17, 54, 255])),
    }
}

fn damaged<T: Serialize + DeserializeOwned>(value: &T, rng: &mut Rng) -> Option<T> {
    let mut value = json!(value);
    (0..=rng.below(2)).for_each(|_| damage(&mut value, rng));
    serde_json::from_value(value).ok()
}

fn play_out(game: Game, rng: &mut Rng) {
    let mut table = Table::new(game);
    while let Some(seat) = table.game().to_move() {
        table
            .apply(seat, table.ask(seat, &mut Random, rng.next_u64()).unwrap())
            .unwrap();
    }
    let game = table.game();
    assert_eq!(
        Seat::all(game.seats())
            .map(|seat| game.score(seat))
            .sum::<i64>(),
        0
    );
    assert_eq!(reloaded(&table), table);
}

#[test]
fn whatever_damaged_data_is_accepted_plays_on_and_saves_again() {
    let games = crate::fuzz_games(20);
    let mut accepted = 0;
    each_step(games, |table, rng| {
        for table in [table, &Table::new(table.game().clone())] {
            if let Some(table) = damaged(table, rng) {
                let seen = table.observation(seat(1 + rng.below(4)));
                assert_eq!(reloaded(&seen), seen);
                play_out(table.game().clone(), rng);
                accepted += 1;
            }
            let seen = table.observation(seat(1 + rng.below(4)));
            if let Some(seen) = damaged(&seen, rng) {
                assert_eq!(reloaded(&seen), seen);
                assert_eq!(
                    seen.ask(&mut Random, rng).is_ok(),
                    seen.to_move() == Some(seen.seat())
                );
                seen.sample(rng)
                    .into_iter()
                    .for_each(|game| play_out(game, rng));
            }
            let event = seen.history().last().and_then(|event| damaged(event, rng));
            assert_eq!(reloaded(&event), event);
        }
    });
    assert!(accepted > 20);
}
