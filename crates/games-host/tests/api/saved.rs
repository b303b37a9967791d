//! What a saved room keeps.

use games_core::Rng;
use games_host::{Hosted, Party, Room, ddz_sim, uno_sim};
use serde_json::Value;

use crate::{Uno, anything, happen, party, room, scene_text, seat, take_turn, viewers};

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
    let mut next = room.clone();
    while take_turn(&mut next) {}
    assert_eq!(next.to_json().unwrap().matches(OWN).count(), 3);

    // A move's fields go with the move: into the earlier deals, or away when it is taken back.
    next.next_deal().unwrap();
    let saved = next.to_json().unwrap();
    assert!(saved.matches(OWN).count() == 3 && saved.contains(r#""moves":[],"#));
    while room.undo(seat(1)) {}
    take_turn(&mut room);
    assert_eq!(room.to_json().unwrap().matches(OWN).count(), 2);
}

#[test]
fn a_bare_table_gets_the_usual_party_and_the_callers_seed() {
    let table = room::<uno_sim::Table>(r#"{"players":2}"#, 1, Party::default())
        .table()
        .clone();
    let room = Uno::from_json(&serde_json::to_string(&table).unwrap(), 42).unwrap();
    let play = r#""play":{"seat":1,"bots":["net"],"seed":"42"}}"#;
    assert!(room.to_json().unwrap().ends_with(play));
}

#[test]
fn a_damaged_party_is_named() {
    let text = room::<uno_sim::Table>(r#"{"players":2}"#, 1, Party::default())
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

/// Every later release must open these too. The first waited on an offer in release 0.2.
#[test]
fn rooms_with_each_kind_of_state_open_whole() {
    let text = include_str!("../fixtures/format-1-room-with-offer.json");
    let mut room = Uno::from_json(text, 0).unwrap();
    let saved: Value = serde_json::from_str(text).unwrap();
    assert!(saved["play"]["declined"].is_u64() && saved["play"]["lines"].is_array());
    assert_eq!(serde_json::json!(room.table())["moves"], saved["moves"]);
    assert_eq!(room.party().people, [seat(1), seat(2), seat(3)]);
    assert!(take_turn(&mut room));

    let text = include_str!("../fixtures/room-state-1.json");
    let room = Room::<ddz_sim::Table>::from_json(text, 0).unwrap();
    assert_eq!(room.to_json().unwrap(), text.trim_end());
    let scene = room.scene(Some(seat(1)));
    assert_eq!((scene.deal, scene.undone_by), (2, Some(seat(1))));
    assert!(scene.allows_undo && scene.seats[1].person && scene.seats[1].bot.is_some());

    let newer = text.replace(r#""room_state":{"format":1"#, r#""room_state":{"format":2"#);
    let error = Room::<ddz_sim::Table>::from_json(&newer, 0).unwrap_err();
    assert_eq!(serde_json::json!(error)["invalid"]["code"], "newer-format");
}

fn goes_on_the_same_when_reloaded<H: Hosted>(options: &str, people: &[usize], steps: usize) {
    let party = Party {
        undo: Some(true),
        ..party(people, &["random"])
    };
    let mut kept = Room::<H>::dealt(options, party, 2).unwrap();
    let (mut loaded, mut rng) = (kept.clone(), Rng::new(3));
    for _ in 0..steps {
        let what = anything(&kept, &mut rng);
        assert_eq!(happen(&mut loaded, what.clone()), happen(&mut kept, what));
        loaded = Room::open(&loaded.to_json().unwrap()).unwrap();
        for viewer in viewers(&kept) {
            assert_eq!(scene_text(&loaded, viewer), scene_text(&kept, viewer));
        }
    }
    assert_eq!(loaded.to_json(), kept.to_json());
    assert!(kept.deal_number() > 1);
}

#[test]
fn a_room_that_is_loaded_after_every_step_goes_on_the_same() {
    let uno = r#"{"players":3,"target":40,"rules":{"house":["jump-in","call-uno"],"hand_size":3}}"#;
    goes_on_the_same_when_reloaded::<uno_sim::Table>(uno, &[1, 2], 200);
    let ddz = r#"{"rules":{"auction":"rob","doubling":true}}"#;
    goes_on_the_same_when_reloaded::<ddz_sim::Table>(ddz, &[1, 3], 150);
}

/// The hand that seat 1 gets in the deal after this one.
fn next_hand(mut room: Uno) -> uno_sim::Hand {
    while take_turn(&mut room) {}
    room.next_deal().unwrap();
    room.table().game().hand(seat(1)).clone()
}

#[test]
fn a_finished_deal_does_not_tell_the_next() {
    let (options, party) = (r#"{"players":2}"#, party(&[1], &["heuristic"]));
    let dealt = |seed| Uno::dealt(options, party.clone(), seed).unwrap();
    let mut first = dealt(12345);
    assert!(first.record(1).is_err());
    while take_turn(&mut first) {}
    let record = first.record(1).unwrap();
    assert!(!record.contains("12345"));

    let shown: Value = serde_json::from_str(&record).unwrap();
    let shown = shown["start"]["deal"]["seed"].as_str().unwrap();
    let guess = Uno::from_json(&record, shown.parse().unwrap()).unwrap();
    assert_eq!(guess.table(), first.table());
    assert_ne!(next_hand(guess), next_hand(first.clone()));
    assert_eq!(next_hand(dealt(12345)), next_hand(first));

    // Neither a bare table nor a room whose seed dealt its first game can be foretold once opened.
    let exposed = room::<uno_sim::Table>(options, 7, party.clone());
    for text in [record, exposed.to_json().unwrap()] {
        let opened = || next_hand(Uno::open(&text).unwrap());
        assert_ne!(opened(), opened());
    }
}

#[test]
fn a_record_that_would_show_the_rooms_seed_is_refused() {
    let mut exposed: Uno = room(r#"{"players":2}"#, 7, party(&[1], &["heuristic"]));
    while take_turn(&mut exposed) {}
    assert!(exposed.record(1).is_err());
    exposed.next_deal().unwrap();
    assert!(exposed.record(1).is_err());
    exposed.reseed(8);
    assert!(exposed.record(1).is_ok());
}

#[test]
fn a_room_that_drops_its_earlier_deals_keeps_their_count_and_scores() {
    let mut whole: Uno = room(r#"{"players":2}"#, 1, party(&[1], &["heuristic"]));
    while take_turn(&mut whole) {}
    whole.next_deal().unwrap();
    let mut light = whole.clone();
    light.drop_earlier_deals();
    let light = Uno::from_json(&light.to_json().unwrap(), 0).unwrap();
    assert!(light.deal(1).is_err() && light.deal(2).is_ok());
    assert_eq!(light.scene(None), whole.scene(None));
    assert_eq!(next_hand(light), next_hand(whole));
}
