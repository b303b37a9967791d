//! The database: restarts, backups, formats, damage and a full disk.

use std::path::Path;
use std::process::Command;

use rusqlite::Connection;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::*;

/// What the server says when it refuses to start.
fn complaint(folder: &Path, args: &[&str]) -> String {
    let mut command = Command::new(BINARY);
    command.args(["--listen", "127.0.0.1:0"]).args(args);
    let output = command.current_dir(folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn it_stops_cleanly_on_either_signal_and_goes_on_where_it_was() {
    let mut server = Server::start(&[]);
    let (room, [mut person, _second, _third]) = server.api.table(ddz());
    let shown = person.play_first();
    for signal in [Signal::INT, Signal::TERM] {
        kill_process(Pid::from_child(&server.child), signal).unwrap();
        person.last_words();
        assert!(server.child.wait().unwrap().success());
        assert!(!server.folder.path().join("games.db-wal").exists());
        server.restart();
        person = server.api.rejoin(&room, &person.token());
        assert_eq!(
            with(person.state.clone(), "people", 0),
            with(shown.clone(), "people", 0)
        );
    }
}

#[test]
fn a_backup_of_a_running_server_is_whole_and_overwrites_nothing() {
    let server = Server::start(&[]);
    let (room, [mut person, _second, _third]) = server.api.table(ddz());
    let shown = person.play_first();
    let copy = server.restored();
    assert_eq!(
        copy.api.rejoin(&room, &person.token()).state["view"],
        shown["view"]
    );
    let folder = server.folder.path();
    assert!(complaint(folder, &["--backup", "games.db"]).contains("cannot write games.db"));
    assert!(complaint(folder, &["--data", "typo.db", "--backup", "b"]).contains("typo.db"));
    assert_eq!(
        server.api.rejoin(&room, &person.token()).state["view"],
        shown["view"]
    );
}

#[test]
fn it_refuses_a_file_that_is_in_use_or_served_or_not_its_own() {
    let mut server = Server::start(&[]);
    let folder = server.folder.path().to_owned();
    assert!(complaint(&folder, &[]).contains("another server is using it"));
    std::os::unix::fs::symlink("games.db", folder.join("link.db")).unwrap();
    assert!(complaint(&folder, &["--data", "link.db"]).contains("another server is using it"));
    assert!(complaint(&folder, &["--data", "new.db", "--site", "."]).contains("has every hand"));

    server.kill();
    let change = |name, sql| {
        Connection::open(folder.join(name))
            .unwrap()
            .execute_batch(sql)
            .unwrap()
    };
    change("games.db", "PRAGMA user_version = 2");
    assert!(complaint(&folder, &[]).contains("format 2, from a newer release"));
    change("other.db", "CREATE TABLE recipes (name)");
    assert!(complaint(&folder, &["--data", "other.db"]).contains("another program's database"));
    std::fs::write(folder.join("notes.txt"), "milk, eggs").unwrap();
    assert!(complaint(&folder, &["--data", "notes.txt"]).contains("notes.txt"));
    assert_eq!(
        std::fs::read(folder.join("notes.txt")).unwrap(),
        b"milk, eggs"
    );
}

#[test]
fn a_damaged_row_costs_one_room() {
    let mut server = Server::start(&[]);
    let tables = [(); 4].map(|()| server.api.table::<1>(ddz()));
    server.kill();
    let db = Connection::open(server.data()).unwrap();
    for ((room, _), damage) in tables.iter().zip([
        "game = substr(game, 1, 99)",
        "roster = x'ff00'",
        "roster = replace(roster, '\"seat\":1', '\"seat\":9')",
    ]) {
        db.execute(&format!("UPDATE rooms SET {damage} WHERE code = ?"), [room])
            .unwrap();
    }
    server.restart();
    for (room, _) in &tables[..3] {
        assert_eq!(
            server.api.get(&format!("api/rooms/{room}")).1["code"],
            "damaged"
        );
        assert!(!server.log().contains(room));
    }
    let (room, [person]) = &tables[3];
    server.api.rejoin(room, &person.token()).play_first();
}

#[cfg(target_os = "linux")]
#[test]
fn with_a_full_disk_moves_are_refused_and_none_is_shown() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let server = Server::start(&[]);
    let (room, [mut first, mut second]) = server.api.table(ddz());
    let set_space = |current| {
        let (pid, maximum) = (Some(Pid::from_child(&server.child)), None);
        prlimit(pid, Resource::Fsize, Rlimit { current, maximum }).unwrap();
    };
    let before = first.state.clone();
    set_space(Some(0));
    first.play(&json!("pass"));
    assert_eq!(first.next()["code"], "not-stored");
    second.send(json!({"type": "start"}));
    assert_eq!(second.next()["code"], "not-owner");
    assert_eq!(server.api.post(&ddz()).0, 503);
    let mut newcomer = server.api.open(&room);
    assert_eq!(
        newcomer.refusal(json!({"type": "join", "name": "New"})),
        "not-stored"
    );
    assert_eq!(server.api.rejoin(&room, &first.token()).state, before);

    set_space(None);
    assert_eq!(first.play_first()["view"]["to_move"], 2);
    newcomer.send(json!({"type": "join", "name": "New"}));
    newcomer.next_of("scene");
}

#[test]
fn a_room_lasts_for_thirty_days_from_its_last_visit() {
    let mut server = Server::start(&[]);
    let mut tables = [(); 3].map(|()| server.api.table::<1>(ddz()));
    play_out(&mut tables[0].1);
    let [(old, _), (young, _), (visited, [person])] = &tables;
    let db = Connection::open(server.data()).unwrap();
    let age = |room: &str, days: u32| {
        let sql = "UPDATE rooms SET visited = visited - ? * 86400 WHERE code = ?";
        db.execute(sql, (days, room)).unwrap();
    };
    server.restart();
    age(visited, 20);
    server.api.rejoin(visited, &person.token()).play_first();
    // This room shows that the server was in use until now.
    server.api.table::<1>(ddz());
    server.kill();
    for (room, days) in [(old, 31), (young, 29), (visited, 20)] {
        age(room, days);
    }
    server.restart();
    eventually("one expired", || {
        server.api.get("api/health").1["rooms"] == 3
    });
    let status = |path: &str| server.api.get(&format!("api/rooms/{path}")).0;
    assert_eq!(
        [old, young, visited].map(|room| status(room)),
        [404, 200, 200]
    );
    assert_eq!(status(&format!("{old}/deals/1")), 404);
}

#[test]
fn the_days_for_which_the_server_was_stopped_do_not_count() {
    let mut server = Server::start(&[]);
    let rooms = [(); 3].map(|()| server.api.table::<1>(ddz()).0);
    server.kill();
    let db = Connection::open(server.data()).unwrap();
    for (room, days) in rooms.iter().zip([100, 129, 131]) {
        let sql = "UPDATE rooms SET visited = visited - ? * 86400 WHERE code = ?";
        db.execute(sql, (days, room)).unwrap();
    }
    server.restart();
    eventually("some expired", || {
        server.api.get("api/health").1["rooms"] != 3
    });
    let status = |room| server.api.get(&format!("api/rooms/{room}")).0;
    assert_eq!(rooms.map(status), [200, 200, 404]);
}

/// The fixture has a lobby, Dou Dizhu in its second deal, and a match of UNO between two games. Beside
/// it are each person's token, and what they were last shown.
#[test]
fn format_1_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let folder = TempDir::new().unwrap();
    std::fs::copy(fixtures.join("format-1.db"), folder.path().join("games.db")).unwrap();

    let server = Server::start_in(folder, &[]);
    let expected = std::fs::read_to_string(fixtures.join("format-1.json")).unwrap();
    let expected: Vec<Value> = serde_json::from_str(&expected).unwrap();
    assert_eq!(expected.len(), 5);
    // Whoever is not ready comes first and stays, so that no game goes on meanwhile.
    let mut people = Vec::new();
    for seen in expected.iter().rev() {
        let text = |name: &str| seen[name].as_str().unwrap();
        let person = server.api.rejoin(text("room"), text("token"));
        for (pointer, value) in seen["state"].as_object().unwrap() {
            assert_eq!(person.state.pointer(pointer), Some(value), "{pointer}");
        }
        for number in 1..person.state["deal"].as_u64().unwrap_or(0) {
            assert_eq!(
                server
                    .api
                    .get(&format!("api/rooms/{}/deals/{number}", text("room")))
                    .0,
                200
            );
        }
        people.push(person);
    }
}
