//! A room as JSON: a saved table with one more field, `play`.

use games_core::{Engine, Seat};
use games_text::serde::{Format, Seed};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::deals::derived_seed;
use super::foreign::{ForeignFields, Object};
use super::{Party, Room, RoomRefusal};
use crate::{Error, Hosted, json};

/// The field `play`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "an object")]
struct Play {
    /// The first person's seat.
    seat: Option<Seat>,
    bots: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<Seed>,
    /// Every person's seat, unless there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<Vec<Seat>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<Earlier>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room_state: Option<RoomState>,
}

/// The fields of `play` that are not always written, so that a loaded one would otherwise linger.
/// The last two are in saves from release 0.2, and follow from the moves.
const OPTIONAL: [&str; 5] = ["people", "names", "room_state", "declined", "lines"];

/// The deals before this one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Earlier {
    scores: Vec<i64>,
    deals: Vec<Box<RawValue>>,
}

/// The rest of a room. It is one object, so that it takes only one name from a host's own fields.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RoomState {
    format: Format<1>,
    auto: Vec<Seat>,
    undo: Option<bool>,
    dropped: u32,
    revision_offsets: Vec<u64>,
    last_undo: Option<(Seat, usize)>,
}

impl Play {
    fn of(party: &Party) -> Self {
        Self {
            seat: party.people.first().copied(),
            bots: party.bots.clone(),
            people: (party.people.len() != 1).then(|| party.people.clone()),
            names: party.names.clone(),
            ..Self::default()
        }
    }

    fn into_room<H: Hosted>(self, table: H, seed: u64) -> Result<Room<H>, Error> {
        let state = self.room_state.unwrap_or_default();
        let party = Party {
            people: match self.people {
                Some(people) => people.into_iter().chain(self.seat).collect(),
                None => vec![self.seat.unwrap_or(Seat::FIRST)],
            },
            bots: self.bots,
            names: self.names,
            auto: state.auto,
            undo: state.undo,
        };
        let mut room = Room::new(table, party, self.seed.map_or(seed, |seed| seed.0))?;
        if let Some(Earlier { scores, deals }) = self.earlier {
            if scores.len() != room.seats() {
                return Err(Error::invalid("`earlier` needs a score for each seat"));
            }
            (room.banked, room.earlier) = (scores, deals);
        }
        for (place, offset) in room.revision_offsets.iter_mut().zip(state.revision_offsets) {
            *place = offset;
        }
        room.dropped = (state.dropped as usize).min(usize::MAX / 2);
        room.last_undo = (state.last_undo).filter(|(seat, _)| seat.index() < room.seats());
        room.skip_old_news();
        Ok(room)
    }
}

impl<H: Hosted> Room<H> {
    /// Opens a saved room, or a table that any program saved, which gets the usual party. Nobody can
    /// guess the later deals of either.
    ///
    /// # Errors
    /// If the text is no saved game of this kind, or its party does not fit.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn open(text: &str) -> Result<Self, Error> {
        Self::open_with_secret(text, games_core::secret_seed())
    }

    /// As [`open`](Self::open), for a host that brings its own randomness.
    ///
    /// # Errors
    /// The same.
    pub fn open_with_secret(text: &str, secret: u64) -> Result<Self, Error> {
        let mut room = Self::from_json(text, secret)?;
        if room.first_deal_shows_seed() {
            room.reseed(derived_seed(room.seed ^ secret, 0));
        }
        Ok(room)
    }

    /// As [`open`](Self::open), but the same text and `seed` always give the same room. `seed` is
    /// for a table that has no room's seed, and whoever knows it then knows the later deals.
    ///
    /// # Errors
    /// The same.
    pub fn from_json(text: &str, seed: u64) -> Result<Self, Error> {
        Self::read(text, seed).map_err(json::of_save)
    }

    fn read(text: &str, seed: u64) -> Result<Self, Error> {
        let table: H = json::read(text)?;
        let mut foreign = ForeignFields {
            file: json::read(text)?,
            ..ForeignFields::default()
        };
        foreign.moves = json::read_value(foreign.file.take("moves").unwrap_or_default().get())?;

        let in_play = |error| Error::invalid(format!("in `play`: {error}"));
        let mut play = Play::default();
        if let Some(written) = foreign.file.take("play") {
            play = json::read_value(written.get()).map_err(in_play)?;
            foreign.play = json::read_value(written.get()).map_err(in_play)?;
        }
        let room = play.into_room(table, seed).map_err(in_play)?;
        Ok(Self { foreign, ..room })
    }

    /// Whether the file that it was opened from said who sits where. A bare table does not.
    pub fn was_saved_with_party(&self) -> bool {
        self.foreign.file.0.contains_key("play")
    }

    /// Whether the room's seed also dealt its first game of UNO, as the terminal's does. The record
    /// of that game would then tell the later ones.
    fn first_deal_shows_seed(&self) -> bool {
        let start = || self.foreign.file.0.get("start");
        let first = self.earlier.first().or_else(start);
        first.is_some_and(|first| self.is_seed_in(first))
    }

    fn is_seed_in(&self, saved: &RawValue) -> bool {
        H::SAVES_ITS_SEED && saved.get().contains(&format!("\"{}\"", self.seed))
    }

    /// The saved room. It shows every hand, and decides the later deals.
    ///
    /// # Errors
    /// If the table has more moves than a file may.
    pub fn to_json(&self) -> Result<String, Error> {
        let has_state = !self.party.auto.is_empty()
            || self.party.undo.is_some()
            || self.dropped > 0
            || self.revision_offsets.iter().any(|&offset| offset > 0);
        let play = Play {
            seed: Some(Seed(self.seed)),
            earlier: (self.deal_number() > 1).then(|| Earlier {
                scores: self.banked.clone(),
                deals: self.earlier.clone(),
            }),
            room_state: has_state.then(|| RoomState {
                format: Format,
                auto: self.party.auto.clone(),
                undo: self.party.undo,
                dropped: self.dropped.try_into().unwrap_or(u32::MAX),
                revision_offsets: self.revision_offsets.clone(),
                last_undo: self.last_undo,
            }),
            ..Play::of(&self.party)
        };
        let mut file = self.foreign.file.under(self.foreign.table(&self.table)?);
        let (mut loaded, play) = (self.foreign.play.clone(), Object::of(&play)?);
        // The room's own fields stay in their places, unless a new one has to go among them.
        let is_whole = play.0.keys().all(|name| loaded.0.contains_key(name));
        loaded.0.retain(|name, _| match play.0.contains_key(name) {
            true => is_whole,
            false => !OPTIONAL.contains(&name.as_str()),
        });
        file.set("play", &loaded.under(play))?;
        json::write(&file)
    }

    /// The finished deal `number` as a saved game, with who sits where. It tells no later deal, so
    /// anyone may have it.
    ///
    /// # Errors
    /// If that deal is not over, or is a game of UNO that was dealt from the room's own seed, which
    /// its record would show. Also as for [`deal`](Self::deal).
    pub fn record(&self, number: usize) -> Result<String, Error> {
        let table = self.deal(number)?;
        if table.game().to_move().is_some() {
            return Err(RoomRefusal::NotOver.into());
        }
        let mut file = Object::of(&table)?;
        if (file.0.get("start")).is_some_and(|start| self.is_seed_in(start)) {
            return Err(Error::invalid(
                "this game and its room have the same seed, so its record would tell the later deals",
            ));
        }
        file.set("play", &Play::of(&self.party))?;
        json::write(&file)
    }
}
