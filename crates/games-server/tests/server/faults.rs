//! Many games through lost sockets, repeated and late messages, clocks that run out, and `kill -9`.
//!
//! The seed decides what the clients do; the deals and the timing are the system's. Each scene that
//! anyone was sent must be the library's scene, for that viewer, of some point in the finished deal.
//! So none had more than its viewer may see, and none showed a move that was later lost.
//!
//! `SEED` and `KILLS` in the environment give other and longer runs.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use games_core::Rng;
use games_host::{Hosted, Party, Room, Seat, ddz_sim, json, uno_sim};
use serde_json::{Value, json};

use crate::harness::*;

/// The fields that the server adds to a scene.
const ADDED: [&str; 4] = ["type", "people", "between", "time_left"];

/// The fields that depend on who sits where or on earlier deals, which a deal's record does not have.
const OF_THE_ROOM: [&str; 8] = [
    "revision",
    "deal",
    "scores",
    "seats",
    "awaited",
    "pause",
    "others_reflexes",
    "allows_undo",
];

/// A scene without those fields. Any other that the server adds makes it differ from the library's.
fn of_the_deal(mut scene: Value) -> String {
    let fields = scene.as_object_mut().unwrap();
    fields
        .retain(|name, _| !ADDED.contains(&name.as_str()) && !OF_THE_ROOM.contains(&name.as_str()));
    scene.to_string()
}

/// Every scene that anyone could have had of a deal.
fn true_scenes<H: Hosted>(record: &str) -> HashSet<String> {
    let (mut table, mut scenes) = (json::read::<H>(record).unwrap(), HashSet::new());
    let made = table.moves().len();
    for moves in (0..=made).rev() {
        table.rewind(moves);
        let party = Party {
            undo: Some(false),
            ..Party::default()
        };
        let room = Room::new(table.clone(), party, 0).unwrap();
        for viewer in Seat::all(room.seats()).map(Some).chain([None]) {
            scenes.insert(of_the_deal(json!(room.scene(viewer))));
        }
    }
    scenes
}

struct Player {
    token: String,
    seat: Value,
    client: Option<Client>,
    revision: u64,
    /// The last move that they sent, and when they may next do anything.
    sent: Option<Value>,
    asleep_until: Instant,
}

struct Table {
    room: String,
    players: Vec<Player>,
    rng: Rng,
    /// The scenes that were sent, by deal.
    shown: BTreeMap<u64, HashSet<String>>,
    /// The faults and refusals that there were.
    met: BTreeSet<String>,
}

impl Table {
    fn new(api: &Api, settings: Value, seed: u64) -> Self {
        let (room, people) = api.table::<3>(with(settings, "clock", 1));
        let watcher = api.enter(&room, json!({"name": "Eye", "seat": null}));
        let player = |client: Client| Player {
            token: client.token(),
            seat: client.seat().clone(),
            client: None,
            revision: 0,
            sent: None,
            asleep_until: Instant::now(),
        };
        Self {
            room,
            players: people.into_iter().chain([watcher]).map(player).collect(),
            rng: Rng::new(seed),
            shown: BTreeMap::new(),
            met: BTreeSet::new(),
        }
    }

    fn deal(&self) -> u64 {
        self.shown.keys().next_back().copied().unwrap_or(0)
    }

    /// Plays until the faults are over, and then until the deal under way has ended.
    fn play(&mut self, api: &RwLock<Api>, household: u16, is_stormy: &AtomicBool) {
        let (mut last_deal, mut progress) = (None, (0, Instant::now()));
        while last_deal.is_none_or(|last| self.deal() <= last) {
            if !is_stormy.load(Relaxed) {
                last_deal.get_or_insert(self.deal());
            }
            let api = api.read().unwrap().household(household);
            for index in 0..self.players.len() {
                self.step(index, &api);
            }
            thread::sleep(Duration::from_millis(4));
            let revisions = self.players.iter().map(|player| player.revision).sum();
            if revisions != progress.0 {
                progress = (revisions, Instant::now());
            }
            assert!(progress.1.elapsed() < TIMEOUT, "the game is stuck");
        }
    }

    fn step(&mut self, index: usize, api: &Api) {
        let player = &mut self.players[index];
        if Instant::now() < player.asleep_until {
            return;
        }
        let Some(client) = &mut player.client else {
            player.client = api.socket(&self.room).ok().map(Client::new);
            match &mut player.client {
                Some(client) => client.send(json!({"type": "join", "token": player.token})),
                None => player.asleep_until = Instant::now() + Duration::from_millis(100),
            }
            return;
        };
        let mut has_news = false;
        loop {
            let message = match client.receive(Duration::ZERO) {
                Ok(message) => message,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return player.client = None,
            };
            match message["type"].as_str().unwrap() {
                "joined" => assert_eq!(message["seat"], player.seat),
                "refused" => drop(self.met.insert(message["code"].as_str().unwrap().into())),
                _ => {
                    assert_eq!(message["seat"], player.seat);
                    let revision = message["revision"].as_u64().unwrap();
                    assert!(revision >= player.revision, "the game went back");
                    (player.revision, has_news) = (revision, true);
                    if message["time_left"].is_null() && message["awaited"]["type"] == "bot" {
                        self.met.insert("a bot's turn".into());
                    }
                    let deal = self.shown.entry(message["deal"].as_u64().unwrap());
                    deal.or_default().insert(of_the_deal(message));
                }
            }
        }
        if has_news {
            self.act(index);
        }
    }

    fn act(&mut self, index: usize) {
        let (player, rng) = (&mut self.players[index], &mut self.rng);
        let client = player.client.as_mut().unwrap();
        let scene = client.state.clone();
        let legal = scene["view"]["legal"].as_array().unwrap();
        // Drawing at random would make a game of UNO very long.
        let eager = Vec::from_iter(
            legal
                .iter()
                .filter(|&text| text != "draw" && text != "pass"),
        );
        let text = match eager.is_empty() || rng.below(8) == 0 {
            true => legal.last(),
            false => Some(eager[rng.below(eager.len())]),
        };
        if let Some(late) = player.sent.clone().filter(|_| rng.below(10) == 0) {
            client.send(late);
        }
        let request = match text {
            _ if scene["between"] == true => {
                let me = &scene["people"][index];
                (me["ready"] == false && !me["seat"].is_null()).then(|| json!({"type": "next"}))
            }
            Some(_) if scene["awaited"]["seat"] == player.seat && rng.below(60) == 0 => {
                self.met.insert("a timeout".into());
                player.asleep_until = Instant::now() + Duration::from_millis(1300);
                None
            }
            Some(text) => {
                Some(json!({"type": "play", "move": text, "revision": scene["revision"]}))
            }
            None => (rng.below(100) == 0).then(|| json!({"type": "auto", "on": true})),
        };
        if let Some(request) = request {
            for _ in 0..1 + usize::from(rng.below(10) == 0) {
                client.send(request.clone());
            }
            player.sent = Some(request);
        }
        if rng.below(50) == 0 {
            self.met.insert("a lost socket".into());
            player.client = None;
        }
    }

    /// Checks the scenes of every deal that has ended, and says how many there were.
    fn check(&self, api: &Api) -> usize {
        let check = |(number, shown): (&u64, &HashSet<String>)| {
            let (status, record) = api.get(&format!("api/rooms/{}/deals/{number}", self.room));
            assert_eq!(status, 200, "deal {number} is lost");
            let truth = match record["game"] == "uno" {
                true => true_scenes::<uno_sim::Table>(&record.to_string()),
                false => true_scenes::<ddz_sim::Table>(&record.to_string()),
            };
            assert_eq!(shown.difference(&truth).next(), None, "in {record}");
            shown.len()
        };
        self.shown.range(..self.deal()).map(check).sum()
    }
}

#[test]
fn no_game_sticks_no_shown_move_is_lost_and_nobody_sees_too_much() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (mut rng, kills) = (Rng::new(number("SEED", 1)), number("KILLS", 8));
    let mut server = Server::start(&[]);
    let racing = ["jump-in", "call-uno", "seven-zero", "mixed-stacking"];
    let settings = [
        ddz(),
        with(
            ddz(),
            "options",
            json!({"auction": "open", "doubling": true}),
        ),
        uno(json!({"players": 3, "hand_size": 3, "house": racing})),
        uno(json!({"players": 4, "hand_size": 4, "house": ["jump-in", "draw-until-playable"]})),
        uno(json!({"players": 4, "hand_size": 2, "target": 60})),
    ];
    let mut tables = settings.map(|settings| Table::new(&server.api, settings, rng.next_u64()));

    let (api, is_stormy) = (RwLock::new(server.api.clone()), AtomicBool::new(true));
    thread::scope(|scope| {
        for (table, household) in tables.iter_mut().zip(2..) {
            let (api, is_stormy) = (&api, &is_stormy);
            scope.spawn(move || table.play(api, household, is_stormy));
        }
        for _ in 0..kills {
            thread::sleep(Duration::from_millis(300 + rng.below(2000) as u64));
            // Nobody may try the old port, which another test's server could have by then.
            let mut api = api.write().unwrap();
            server.restart();
            *api = server.api.clone();
        }
        is_stormy.store(false, Relaxed);
    });

    let scenes: usize = tables.iter().map(|table| table.check(&server.api)).sum();
    let deals: u64 = tables.iter().map(|table| table.deal() - 1).sum();
    let met = BTreeSet::from_iter(
        tables
            .iter()
            .flat_map(|table| &table.met)
            .map(String::as_str),
    );
    println!("{deals} deals, {scenes} scenes and {kills} kills, with {met:?}");
    assert!(met.is_superset(&["stale", "a timeout", "a lost socket", "a bot's turn"].into()));
    assert!(!met.contains("bad-token") && !met.contains("not-stored"));
    assert_eq!(server.log(), "");
}
