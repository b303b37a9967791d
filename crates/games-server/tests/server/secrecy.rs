//! What a player cannot learn. `faults` checks every scene of whole games besides.

use std::os::unix::fs::PermissionsExt;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::*;

#[test]
fn nothing_tells_the_others_of_a_playable_draw() {
    let server = Server::start(&[]);
    let options = json!({"players": 2, "house": ["jump-in", "call-uno", "number-start"]});
    for household in 0.. {
        let api = server.api.household(household);
        let (room, [mut drawer, mut rival]) = api.table(with(uno(options.clone()), "clock", 600));
        let mut watcher = api.join(&room, "Eye");
        rival.until(|scene| !person(scene, "Eye").is_null());
        drawer.until(|scene| !person(scene, "Eye").is_null());
        let probe = |rival: &mut Client| {
            ["draw", "pass", "uno", "catch 1", "challenge", "wild", "red"].map(|text| {
                rival.play(&json!(text));
                rival.next()
            })
        };
        let (before, refusals) = (rival.state.clone(), probe(&mut rival));
        sleep(Duration::from_millis(300));
        drawer.play(&json!("draw"));
        if drawer.next()["view"]["phase"] != "drawn" {
            continue;
        }

        assert_eq!(probe(&mut rival), refusals);
        watcher.send(json!({"type": "next"}));
        assert_eq!(watcher.next()["type"], "refused");
        let afresh = api.rejoin(&room, &rival.token()).state.clone();
        let time_left = |scene: &Value| scene["time_left"].as_u64().unwrap();
        assert!(
            time_left(&afresh) + 250 < time_left(&before),
            "the clock started again"
        );
        assert_eq!(with(afresh, "time_left", 0), with(before, "time_left", 0));
        return;
    }
}

/// The numbers of the pages that each commit in the database's log has written.
fn commits(server: &Server) -> Vec<Vec<u32>> {
    let log = std::fs::read(server.folder.path().join("games.db-wal")).unwrap();
    let number = |bytes: &[u8], at: usize| u32::from_be_bytes(*bytes[at..].first_chunk().unwrap());
    let frames = Vec::from_iter(log[32..].chunks_exact(24 + number(&log, 8) as usize));
    let ends_commit = |frame: &&[u8]| number(frame, 4) > 0;
    (frames.split_inclusive(ends_commit))
        .filter(|commit| commit.iter().any(ends_commit))
        .map(|commit| commit.iter().map(|frame| number(frame, 0)).collect())
        .collect()
}

/// Anyone's request would wait for such a commit, which on a slow disk is long enough to notice.
#[test]
fn a_hidden_draw_starts_no_commit_of_its_own() {
    const DECOY_PAGE: u32 = 1;
    loop {
        let server = Server::start(&[]);
        let options = json!({"players": 2, "house": ["number-start"]});
        let (_, [mut drawer, rival]) = server.api.table(uno(options));
        let before = commits(&server).len();
        drawer.play(&json!("draw"));
        if drawer.next()["view"]["phase"] != "drawn" {
            continue;
        }
        let drawn = commits(&server).len();
        eventually("decoys went on", || commits(&server).len() > drawn + 1);
        let since = commits(&server).split_off(before);
        let is_decoy = |pages: &Vec<u32>| pages.contains(&DECOY_PAGE);
        assert!(since.iter().all(is_decoy), "{since:?}");
        assert_eq!(since.iter().filter(|pages| pages.len() > 1).count(), 1);

        drop((drawer, rival));
        eventually("an empty room left the disk alone", || {
            let count = commits(&server).len();
            sleep(Duration::from_millis(500));
            commits(&server).len() == count
        });
        return;
    }
}

#[test]
fn a_bot_is_never_shown_before_its_pause_has_ended() {
    let server = Server::start(&[]);
    let (_, [mut person]) = server.api.table(with(ddz(), "pace", 400));
    // A seat that is handed over late in its turn has a whole pause too.
    sleep(Duration::from_millis(500));
    let start = Instant::now();
    person.send(json!({"type": "auto", "on": true}));
    person.until(|scene| scene["view"]["to_move"] == 3);
    assert!(start.elapsed() >= Duration::from_millis(800));
}

#[test]
fn options_cannot_give_cards_or_seeds_or_a_huge_game() {
    let server = Server::start(&[]);
    let options = |options: Value| with(ddz(), "options", options);
    for settings in [
        options(json!({"seed": 1})),
        options(json!({"hands": ["3", "4", "5"]})),
        options(json!({"rules": {"hands": []}})),
        options(json!({"landlord": 1})),
        options(json!({"players": 2})),
        options(json!({"auction": "silent"})),
        with(ddz(), "seed", 1),
        with(ddz(), "bot", "./my-bot"),
        with(ddz(), "clock", -1),
        with(ddz(), "pace", 10_001),
        with(ddz(), "game", "codenames"),
        uno(json!({"preset": "contest"})),
        uno(json!({"players": 200})),
        uno(json!({"target": 1001})),
        uno(json!({"hand_size": 255})),
    ] {
        let (status, refusal) = server.api.post(&settings);
        assert_eq!(
            (status, &refusal["code"]),
            (400, &json!("bad-settings")),
            "{settings}"
        );
    }
    assert_eq!(server.api.get("api/health").1["rooms"], 0);
}

#[test]
fn a_copy_of_the_database_does_not_tell_the_next_deal() {
    let server = Server::start(&[]);
    let (room, mut people) = server.api.table::<1>(ddz());
    play_out(&mut people);
    let hands = [(); 2].map(|()| {
        let copy = server.restored();
        let mut person = copy.api.rejoin(&room, &people[0].token());
        person.send(json!({"type": "next"}));
        person.until(|scene| scene["between"] == false)["view"]["hand"].clone()
    });
    assert_ne!(hands[0], hands[1]);
}

#[test]
fn no_file_has_a_token_and_only_its_owner_reads_the_database() {
    let server = Server::start(&[]);
    let (room, mut people) = server.api.table::<2>(ddz());
    let hand = people[0].state["view"]["hand"].as_str().unwrap().to_owned();
    people[0].refusal(json!({"type": "play", "move": hand}));
    play_out(&mut people);
    let mut files = Vec::new();
    for entry in std::fs::read_dir(&server.folder)
        .unwrap()
        .map(Result::unwrap)
    {
        let content = String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap()).into_owned();
        assert!(
            people
                .iter()
                .all(|person| !content.contains(&person.token()))
        );
        let name = entry.file_name().into_string().unwrap();
        match name == "log" {
            true => assert!(!content.contains(&hand) && !content.contains(&room)),
            false => files.push((name, entry.metadata().unwrap().permissions().mode() & 0o777)),
        }
    }
    assert!(
        files.len() >= 3 && files.iter().all(|(_, mode)| *mode == 0o600),
        "{files:?}"
    );
}
