//! All that a client and the server say to each other.

use axum::extract::ws::Utf8Bytes;
use games_host::{Coded, Error, Seat, json};
use serde::{Deserialize, Deserializer, Serialize};

use crate::limits;
use crate::refusal::Refusal;
use crate::settings::Settings;

/// The number by which a room knows one person, whatever their name or seat.
pub(crate) type PersonId = u32;

/// What a client sends on its socket.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(optional_fields))]
pub(crate) enum Request {
    /// Enters the room, as the holder of `token` or else as somebody new.
    Join {
        name: Option<String>,
        token: Option<String>,
        /// `"seat":null` asks only to watch.
        #[serde(rename = "seat", default, deserialize_with = "is_null")]
        #[cfg_attr(feature = "ts", ts(as = "Option<()>", optional))]
        only_watches: bool,
    },
    /// Makes a move, in answer to the scene with that `revision`.
    Play {
        #[serde(rename = "move")]
        text: String,
        revision: Option<u64>,
    },
    /// Hands the sender's seat to a bot (托管), or takes it back.
    Auto { on: bool },
    /// The sender has seen the result, and is ready to go on.
    Next,
    /// Asks for the bot's advice, where the room gives it.
    Hint,
    /// Says a phrase to the whole room.
    Say { phrase: Phrase },
    /// Gives up the sender's seat and token.
    Leave,
    /// Asks for a `pong`, since a browser does not show a page the pings of its socket.
    Ping,
    /// An owner deals, and bots take the empty seats.
    Start,
    /// An owner puts a bot in an empty seat of the lobby, or takes it out.
    Bot { seat: Seat, on: bool },
    /// An owner changes the number of seats in a lobby of UNO.
    Resize { players: usize },
    /// An owner sends someone out of the room.
    Remove { person: PersonId },
    /// An owner gives the seat of someone who has gone to the spectator `person`. With no `person`,
    /// a bot plays it until its holder is back.
    Replace {
        seat: Seat,
        person: Option<PersonId>,
    },
}

fn is_null<'de, D: Deserializer<'de>>(from: D) -> Result<bool, D::Error> {
    <()>::deserialize(from).map(|()| true)
}

impl Request {
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        json::read(text).map_err(|error| {
            Refusal::BadMessage {
                why: error.to_string(),
            }
            .into()
        })
    }
}

/// All that people can say. A client words them in its own language.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) enum Phrase {
    Hello,
    Hurry,
    Wait,
    WellPlayed,
    Sorry,
    Thanks,
    OneMore,
    Bye,
    Laugh,
    Cry,
    Wow,
    Clap,
}

/// A name as it is shown, without the spaces at its ends.
pub(crate) fn checked_name(name: &str) -> Result<String, Error> {
    // The marks that turn text round would also turn round whatever is shown after the name.
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_blank = |c: char| {
        c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let name = name.trim_matches(is_blank);
    match (1..=limits::NAME_CHARS).contains(&name.chars().count()) && !name.contains(is_unsafe) {
        true => Ok(name.into()),
        false => Err(Refusal::BadName.into()),
    }
}

/// The answer to `POST api/rooms`.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Created {
    pub(crate) room: String,
    pub(crate) token: String,
}

/// The answer to a plain `GET api/rooms/CODE`: what to show someone before they join.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Invitation {
    pub(crate) settings: Settings,
    /// The names of the people who have seats.
    pub(crate) names: Vec<String>,
    pub(crate) started: bool,
}

/// The answer to `GET api/health`.
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Health {
    pub(crate) version: &'static str,
    /// The rooms on disk.
    pub(crate) rooms: usize,
    /// The rooms in memory, which are those that someone is in.
    pub(crate) awake: usize,
    /// The open sockets.
    pub(crate) connections: usize,
    /// Where other devices reach the server. Only a client on its own machine is told.
    pub(crate) address: Option<String>,
}

/// The answer to `join`. It comes again whenever the person's seat changes.
#[derive(Serialize)]
#[serde(tag = "type", rename = "joined")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Joined<'a> {
    pub(crate) seat: Option<Seat>,
    pub(crate) token: &'a str,
    pub(crate) person: PersonId,
    pub(crate) settings: &'a Settings,
}

/// A room that has not started.
#[derive(Serialize)]
#[serde(tag = "type", rename = "lobby")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Lobby<'a> {
    /// How many seats there are.
    pub(crate) players: usize,
    /// The seats in which an owner has put bots.
    pub(crate) bots: &'a [Seat],
    pub(crate) people: &'a [Person],
}

/// A game as one viewer may see it: the room's scene, and beside its fields what only a server knows.
#[derive(Serialize)]
#[serde(tag = "type", rename = "scene")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(concrete(Scene = ())))]
pub(crate) struct Shown<'a, Scene> {
    #[serde(flatten)]
    #[cfg_attr(feature = "ts", ts(skip))]
    pub(crate) scene: Scene,
    pub(crate) people: &'a [Person],
    /// Whether play waits for people to send `next`: after a deal, or after a game of a match.
    pub(crate) between: bool,
    /// The milliseconds left for the person who is to move, or for everyone to be ready.
    pub(crate) time_left: Option<u32>,
}

/// Someone who has a seat, or who is watching now.
#[derive(Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Person {
    pub(crate) id: PersonId,
    pub(crate) name: String,
    pub(crate) seat: Option<Seat>,
    pub(crate) presence: Presence,
    /// Whether they are a spectator who would take a seat.
    pub(crate) waits: bool,
    /// The seat that an owner has given them, which they get with its next cards.
    pub(crate) next_seat: Option<Seat>,
    /// Whether they have sent `next` since the result.
    pub(crate) ready: bool,
    /// Whether they have an owner's powers. While an owner is idle or gone, the next person has too.
    pub(crate) owner: bool,
}

/// How far the others can count on someone.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) enum Presence {
    Here,
    /// They are connected, but have long kept everyone waiting where no clock runs.
    Idle,
    /// Their last socket has just closed.
    Away,
    /// They have been away for so long that an owner may replace them.
    Gone,
}

/// Someone has said a phrase.
#[derive(Serialize)]
#[serde(tag = "type", rename = "said")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Said {
    pub(crate) person: PersonId,
    pub(crate) phrase: Phrase,
}

/// The answer to `hint`, for the scene with that `revision`.
#[derive(Serialize)]
#[serde(tag = "type", rename = "hint")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Hinted<Advice> {
    pub(crate) revision: u64,
    pub(crate) best: String,
    pub(crate) advice: Vec<Advice>,
}

/// The answer to `ping`.
#[derive(Serialize)]
#[serde(tag = "type", rename = "pong")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub(crate) struct Pong {}

/// Why a request changed nothing: a `code`, that code's values, and a `message` in English.
#[derive(Serialize)]
#[serde(tag = "type", rename = "refused")]
struct Refused<'a> {
    #[serde(flatten)]
    why: &'a Coded,
}

/// The protocol's types, as a TypeScript module.
#[cfg(feature = "ts")]
pub fn typescript() -> String {
    use games_host::typescript::Declarations;

    let declarations = Declarations::default()
        .with::<Request>()
        .with::<Created>()
        .with::<Invitation>()
        .with::<Health>()
        .with::<Joined<'_>>()
        .with::<Lobby<'_>>()
        .with::<Shown<'_, ()>>()
        .with::<Said>()
        .with::<Hinted<()>>()
        .with::<Pong>()
        .with::<Refusal>();
    declarations.module(&[("games-sim", &Declarations::default().with::<Seat>())])
}

pub(crate) fn text(message: &impl Serialize) -> Utf8Bytes {
    let text = serde_json::to_string(message);
    text.expect("every message has a JSON form").into()
}

pub(crate) fn refused(error: &Error) -> Utf8Bytes {
    let (Error::Refused(why) | Error::Invalid(why)) = error;
    text(&Refused { why })
}
