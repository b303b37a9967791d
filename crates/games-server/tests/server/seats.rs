//! Who has a seat, how they keep it, and what an owner can do about it.

use serde_json::{Value, json};

use crate::harness::*;

fn hand(client: &Client) -> &Value {
    &client.state["view"]["hand"]
}

#[test]
fn two_sockets_with_one_token_both_follow_and_an_old_close_ejects_nobody() {
    let server = Server::start(&[]);
    let (room, [mut old, mut second, _third]) = server.api.table(ddz());
    let mut new = server.api.rejoin(&room, &old.token());
    assert_eq!((new.seat(), hand(&new)), (old.seat(), hand(&old)));

    let shown = new.play_first();
    assert_eq!(old.next(), shown);
    drop(old);
    eventually("it closed", || {
        server.api.get("api/health").1["connections"] == 3
    });
    second.until(|scene| scene["view"]["to_move"] == 2);
    let shown = second.play_first();
    assert_eq!(person(&shown, "P1")["presence"], "here");
    new.until(|scene| scene["view"]["to_move"] == 3);
}

#[test]
fn a_name_proves_nothing_and_neither_does_another_rooms_token() {
    let server = Server::start(&[]);
    let (room, _people) = server.api.table::<3>(ddz());
    let mut namesake = server.api.join(&room, "P1");
    assert_eq!(
        (namesake.seat(), hand(&namesake)),
        (&Value::Null, &json!(""))
    );
    assert_eq!(
        namesake.refusal(json!({"type": "play", "move": "pass"})),
        "no-seat"
    );

    let (_, token) = server.api.create(&ddz());
    let join = json!({"type": "join", "name": "P1", "token": token});
    assert_eq!(server.api.open(&room).refusal(join), "bad-token");
}

#[test]
fn a_silent_socket_is_found_out_and_locks_nobody_out() {
    let server = Server::start(&["--patience", "3"]);
    let (room, [mut owner]) = server.api.lobby(ddz());
    let mut asleep = server.api.socket(&room).unwrap();
    asleep
        .send(json!({"type": "join", "name": "P2"}).to_string().into())
        .unwrap();
    let joined: Value = serde_json::from_str(asleep.read().unwrap().to_text().unwrap()).unwrap();

    owner.until(|lobby| person(lobby, "P2")["presence"] == "away");
    owner.send(json!({"type": "ping"}));
    owner.next_of("pong");
    let awake = server.api.rejoin(&room, joined["token"].as_str().unwrap());
    assert_eq!(awake.seat(), 2);
}

#[test]
fn a_new_socket_is_welcome_however_many_old_ones_there_are() {
    let server = Server::start(&[]);
    let (room, [mut first]) = server.api.lobby(ddz());
    let later = [(); 4].map(|()| server.api.rejoin(&room, &first.token()));
    assert_eq!(later[3].seat(), 1);
    assert_eq!(first.last_words()["code"], "superseded");
}

#[test]
fn an_owner_hands_over_the_seat_of_someone_who_has_gone_and_no_other() {
    let server = Server::start(&["--patience", "3"]);
    let (room, [mut owner, mut second, third]) = server.api.table(ddz());
    let mut newcomer = server.api.join(&room, "New");
    let replace = json!({"type": "replace", "seat": 3, "person": newcomer.joined["person"]});
    let remove = json!({"type": "remove", "person": third.joined["person"]});
    assert_eq!(owner.refusal(replace.clone()), "not-gone");
    assert_eq!(owner.refusal(remove), "not-gone");

    let token = third.token();
    drop(third);
    owner.until(|scene| person(scene, "P3")["presence"] == "gone");
    assert_eq!(second.refusal(replace.clone()), "not-owner");
    assert_eq!(newcomer.refusal(replace.clone()), "not-owner");
    owner.send(json!({"type": "replace", "seat": 3}));
    owner.until(|scene| scene["seats"][2]["bot"] == "heuristic");

    owner.send(replace);
    newcomer.until(|scene| person(scene, "New")["next_seat"] == 3);
    let mut players = [owner, second];
    play_out(&mut players);
    for player in &mut players {
        player.send(json!({"type": "next"}));
    }
    let scene = newcomer.until(|scene| scene["seat"] == 3);
    assert_eq!(
        scene["deal"],
        players[0].state["deal"].as_u64().unwrap() + 1
    );
    assert_eq!(
        scene["seats"][2],
        json!({"name": "New", "person": true, "bot": null})
    );
    let back = server.api.rejoin(&room, &token);
    assert_eq!((back.seat(), hand(&back)), (&Value::Null, &json!("")));
}

/// Has the owner give seat 2, once its person has gone, to a spectator who is returned.
fn give_away(server: &Server, room: &str, owner: &mut Client) -> Client {
    let mut spectator = server.api.join(room, "New");
    owner.until(|scene| person(scene, "P2")["presence"] == "gone");
    owner.send(json!({"type": "replace", "seat": 2, "person": spectator.joined["person"]}));
    spectator.until(|scene| person(scene, "New")["next_seat"] == 2 || scene["seat"] == 2);
    spectator
}

#[test]
fn an_owner_cannot_see_a_gone_rivals_cards_from_a_second_browser() {
    let server = Server::start(&["--patience", "2"]);
    let (room, [mut owner, rival]) = server.api.table(ddz());
    let (cards, token) = (hand(&rival).clone(), rival.token());
    drop(rival);
    let mut browser = give_away(&server, &room, &mut owner);
    assert_eq!((browser.seat(), hand(&browser)), (&Value::Null, &json!("")));

    let back = server.api.rejoin(&room, &token);
    assert_eq!((back.seat(), hand(&back)), (&json!(2), &cards));
    browser.until(|scene| person(scene, "New")["next_seat"].is_null());
}

#[test]
fn in_a_match_a_seat_changes_hands_with_the_first_cards_that_its_holder_has_not_seen() {
    let server = Server::start(&["--patience", "2"]);
    let options = json!({"players": 2, "target": 1000, "hand_size": 2});
    let (room, mut people) = server.api.table::<2>(uno(options));
    // The result of the first game comes with the hands of the second.
    play_out(&mut people);
    let [mut owner, rival] = people;
    drop(rival);
    let mut heir = give_away(&server, &room, &mut owner);
    owner.send(json!({"type": "next"}));
    owner.until(|scene| scene["game_number"] == 3);
    owner.send(json!({"type": "next"}));
    assert_eq!(heir.until(|scene| scene["seat"] == 2)["game_number"], 3);
}

#[test]
fn someone_who_has_lost_the_only_token_gets_their_seat_back() {
    let server = Server::start(&["--patience", "3"]);
    let (room, [alone]) = server.api.table(ddz());
    let cards = hand(&alone).clone();
    drop(alone);
    let mut again = server.api.join(&room, "Again");
    again.until(|scene| person(scene, "Again")["owner"] == true);
    again.send(json!({"type": "replace", "seat": 1, "person": again.joined["person"]}));
    again.until(|scene| scene["view"]["hand"] == cards);
}

#[test]
fn ownership_passes_on_from_an_owner_who_has_gone_and_comes_back() {
    let server = Server::start(&["--patience", "3"]);
    let (room, [owner, mut second]) = server.api.lobby(ddz());
    assert_eq!(second.refusal(json!({"type": "start"})), "not-owner");
    let token = owner.token();
    drop(owner);
    second.until(|lobby| person(lobby, "P2")["owner"] == true);
    let _owner = server.api.rejoin(&room, &token);
    second.until(|lobby| person(lobby, "P2")["owner"] == false);
}

#[test]
fn an_idle_owner_blocks_neither_a_full_lobby_nor_a_table_with_no_clock() {
    let server = Server::start(&["--patience", "2"]);
    let (_, [owner, mut second, _third]) = server.api.lobby(ddz());
    let lobby = second.until(|lobby| person(lobby, "P2")["owner"] == true);
    assert_eq!(person(&lobby, "P3")["owner"], false);
    let remove = json!({"type": "remove", "person": owner.joined["person"]});
    assert_eq!(second.refusal(remove), "not-owner");
    second.send(json!({"type": "start"}));

    second.until(|scene| scene["type"] == "scene" && person(scene, "P1")["presence"] == "idle");
    let hand_over = json!({"type": "replace", "seat": 1, "person": second.joined["person"]});
    assert_eq!(second.refusal(hand_over), "not-gone");
    second.send(json!({"type": "replace", "seat": 1}));
    second.until(|scene| scene["view"]["to_move"] == 2);
}

#[test]
fn an_owner_arranges_the_lobby() {
    let server = Server::start(&[]);
    let (room, [mut owner, mut second]) = server.api.lobby(uno(json!({"players": 3})));
    assert_eq!(
        owner.refusal(json!({"type": "bot", "seat": 2, "on": true})),
        "seat-taken"
    );
    assert_eq!(
        owner.refusal(json!({"type": "bot", "seat": 4, "on": true})),
        "no-such-seat"
    );
    owner.send(json!({"type": "bot", "seat": 3, "on": true}));
    owner.until(|lobby| lobby["bots"] == json!([3]));

    let watcher = server
        .api
        .enter(&room, json!({"name": "Eye", "seat": null}));
    let mut late = server.api.join(&room, "Late");
    assert_eq!(late.seat(), &Value::Null);
    owner.send(json!({"type": "resize", "players": 5}));
    assert_eq!(late.next_of("joined")["seat"], 4);
    assert_eq!(
        owner.refusal(json!({"type": "resize", "players": 2})),
        "seat-taken"
    );
    assert_eq!(
        owner.refusal(json!({"type": "resize", "players": 11})),
        "bad-settings"
    );

    owner.send(json!({"type": "remove", "person": second.joined["person"]}));
    assert_eq!(second.last_words()["code"], "removed");
    let join = json!({"type": "join", "token": second.token()});
    assert_eq!(server.api.open(&room).refusal(join), "bad-token");
    owner.send(json!({"type": "resize", "players": 2}));
    assert_eq!(late.next_of("joined")["seat"], 2);
    owner.send(json!({"type": "start"}));
    let scene = late.until(|state| state["type"] == "scene");
    assert_eq!(scene["view"]["hand_sizes"].as_array().unwrap().len(), 2);
    assert_eq!(person(&scene, "Eye")["id"], watcher.joined["person"]);
    assert_eq!(owner.refusal(json!({"type": "start"})), "started");
}

#[test]
fn a_latecomer_takes_a_bots_seat_at_the_next_deal() {
    let server = Server::start(&[]);
    let (room, mut people) = server.api.table::<2>(ddz());
    assert_eq!(people[0].state["seats"][2]["person"], false);
    let mut watcher = server
        .api
        .enter(&room, json!({"name": "Eye", "seat": null}));
    let mut late = server.api.join(&room, "Late");
    play_out(&mut people);
    assert_eq!(
        late.until(|scene| scene["between"] == true)["seat"],
        Value::Null
    );
    for person in &mut people {
        person.send(json!({"type": "next"}));
    }
    let scene = late.until(|scene| scene["between"] == false);
    assert_eq!(
        (late.seat(), hand(&late).as_str().unwrap().len()),
        (&json!(3), 17)
    );
    watcher.until(|seen| seen["deal"] == scene["deal"]);
    assert_eq!(hand(&watcher), "");
}

#[test]
fn a_table_that_everyone_has_left_goes_to_whoever_comes_next() {
    let server = Server::start(&[]);
    let (room, [mut alone]) = server.api.table(ddz());
    alone.send(json!({"type": "leave"}));
    assert_eq!(alone.last_words()["code"], "removed");
    server
        .api
        .join(&room, "Next")
        .until(|scene| scene["seat"] == 1);
}

#[test]
fn a_stranger_is_no_owner_of_a_table_that_the_others_have_left() {
    let server = Server::start(&["--patience", "2"]);
    let (room, people) = server.api.table::<3>(ddz());
    let tokens = people.map(|person| person.token());
    let mut stranger = server.api.join(&room, "X");
    let is_gone = |scene: &Value, name| person(scene, name)["presence"] == "gone";
    stranger.until(|scene| ["P1", "P2", "P3"].iter().all(|name| is_gone(scene, name)));
    let replace = json!({"type": "replace", "seat": 3, "person": stranger.joined["person"]});
    let remove = json!({"type": "remove", "person": 3});
    assert_eq!(stranger.refusal(replace), "not-owner");
    assert_eq!(stranger.refusal(remove.clone()), "not-owner");

    let mut second = server.api.rejoin(&room, &tokens[1]);
    assert_eq!(second.refusal(remove), "not-owner");
}

#[test]
fn between_the_games_of_a_match_the_cards_that_are_dealt_stay_with_their_seats() {
    let server = Server::start(&[]);
    let (room, mut people) = server
        .api
        .table::<2>(uno(json!({"players": 3, "target": 1000, "hand_size": 2})));
    let mut late = server.api.join(&room, "Late");
    play_out(&mut people);
    assert_eq!(
        people[0].refusal(json!({"type": "remove", "person": 2})),
        "not-gone"
    );
    for person in &mut people {
        person.send(json!({"type": "next"}));
    }
    assert_eq!(
        late.until(|scene| scene["game_number"] == 3)["seat"],
        Value::Null
    );
}

#[test]
fn with_no_clock_an_idle_player_cannot_keep_taking_their_seat_back() {
    let server = Server::start(&["--patience", "2"]);
    let (_, [mut idle, mut second, _third]) = server.api.table(with(ddz(), "pace", 3000));
    second.until(|scene| person(scene, "P1")["presence"] == "idle");
    second.send(json!({"type": "replace", "seat": 1}));
    idle.until(|scene| scene["seats"][0]["bot"] == "heuristic");
    idle.send(json!({"type": "auto", "on": false}));
    second.until(|scene| scene["view"]["to_move"] == 2);
}
