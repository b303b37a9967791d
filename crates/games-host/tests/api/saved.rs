//! What a saved room keeps.

use games_host::{Awaited, Room, ddz_sim, uno_sim};

use crate::{party, room, seat, take_turn};

type Uno = Room<uno_sim::Table>;

const OWN: &str =
    r#""id":123456789012345678901234567890,"mean":0.30000000000000004e0,"note":{ "a" : "\u00e9" }"#;

#[test]
fn a_hosts_own_fields_are_kept_as_they_were_written() {
    let mut first: Uno = room(r#"{"players":2}"#, 1, party(&[1], &["random"]));
    take_turn(&mut first);
    while first.step().unwrap() {}
    let text = first.to_json().unwrap();
    let text = text.replacen('{', &format!("{{{OWN},"), 1);
    let text = text.replace(r#""play":{"#, &format!(r#""play":{{{OWN},"#));
    let text = text.replace(r#""moves":[{"#, &format!(r#""moves":[{{{OWN},"#));

    let mut room = Uno::from_json(&format!("\u{feff}{text}\r\n"), 0).unwrap();
    assert_eq!(room.to_json().unwrap(), text);
    while take_turn(&mut room) {}
    assert_eq!(room.to_json().unwrap().matches(OWN).count(), 3);

    // A move's fields go with the move: into the earlier deals, or away when it is taken back.
    let mut next = room.clone();
    next.next_deal().unwrap();
    let saved = next.to_json().unwrap();
    assert!(saved.matches(OWN).count() == 3 && saved.contains(r#""moves":[],"#));
    while room.undo(seat(1)) {}
    take_turn(&mut room);
    assert_eq!(room.to_json().unwrap().matches(OWN).count(), 2);
}

#[test]
fn a_bare_table_gets_the_usual_party_and_the_callers_seed() {
    let table = room::<uno_sim::Table>(r#"{"players":2}"#, 1, party(&[], &[]))
        .table()
        .clone();
    let room = Uno::from_json(&serde_json::to_string(&table).unwrap(), 42).unwrap();
    let play = r#""play":{"seat":1,"bots":["heuristic"],"seed":"42"}}"#;
    assert!(room.to_json().unwrap().ends_with(play));
}

#[test]
fn a_damaged_party_is_named() {
    let text = room::<uno_sim::Table>(r#"{"players":2}"#, 1, party(&[], &[]))
        .to_json()
        .unwrap();
    for (damage, cause) in [
        (r#""seat":0"#, "in `play`: field `seat`"),
        (r#""seat":1,"people":[3]"#, "no seat 3"),
        (r#""seat":1,"names":["a","b","c"]"#, "3 names"),
        (
            r#""seat":1,"earlier":{"scores":[1],"deals":[]}"#,
            "a score for each seat",
        ),
    ] {
        let error = Uno::from_json(&text.replace(r#""seat":1"#, damage), 0).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// Every later release must open this, and deal what it would have.
#[test]
fn a_room_of_format_1_opens_whole() {
    let text = include_str!("../fixtures/format-1-room.json");
    let mut room = Room::<ddz_sim::Table>::from_json(text, 0).unwrap();
    assert_eq!(room.to_json().unwrap(), text.trim_end());
    assert_eq!((room.deal_number(), room.scores()), (2, vec![-48, 16, 32]));
    assert_eq!(room.party().names, ["小明", "Ann"]);
    assert!(room.deal(1).unwrap().game().outcome().is_some());
    while take_turn(&mut room) {}
    room.next_deal().unwrap();
    assert_eq!(
        room.table().game().hand(seat(1)).to_string(),
        "33455778899TQKK22"
    );
}

#[test]
fn a_room_that_is_loaded_before_every_move_plays_the_same() {
    let options = r#"{"players":4,"rules":{"house":["jump-in","call-uno"]}}"#;
    let mut kept: Uno = room(options, 2, party(&[1, 2, 3], &["heuristic"]));
    let mut declined = 0;
    loop {
        while kept.step().unwrap() {}
        let Awaited::Person(ask) = kept.awaited() else {
            break;
        };
        let action = kept
            .default_action(ask.seat())
            .unwrap_or(kept.legal_actions(ask.seat())[0]);
        kept.play(ask.seat(), &action.to_string()).unwrap();
        let text = kept.to_json().unwrap();
        declined += usize::from(text.contains("declined"));
        assert_eq!(Uno::from_json(&text, 0).unwrap().awaited(), kept.awaited());
    }
    assert!(declined > 0);
}
