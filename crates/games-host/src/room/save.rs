//! A room as JSON: a saved table with one more field, `play`. Whatever another program has put in the
//! file is kept as it was written, and is never parsed.

use std::ops::Range;

use games_core::{Engine, Seat};
use games_text::serde::Seed;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Party, Room};
use crate::{Error, Hosted, json};

/// The fields of an object in their order, each value as its text.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Object(IndexMap<String, Box<RawValue>>);

impl Object {
    fn of(value: &impl Serialize) -> Result<Self, Error> {
        json::read_value(&json::write(value)?)
    }

    /// Takes out the value of the field `name`, and leaves its place for the next one.
    fn take(&mut self, name: &str) -> Option<Box<RawValue>> {
        self.0.get_mut(name).map(std::mem::take)
    }

    fn set(&mut self, name: &str, value: &impl Serialize) -> Result<(), Error> {
        let value = to_raw_value(value).map_err(Error::invalid)?;
        self.0.insert(name.into(), value);
        Ok(())
    }

    /// These fields, with those of `newer` in their places or after them.
    fn under(&self, newer: Self) -> Self {
        let mut fields = self.clone();
        fields.0.extend(newer.0);
        fields
    }
}

/// What a room was loaded from, apart from what the room writes anew.
#[derive(Clone, Default)]
pub(super) struct Kept {
    file: Object,
    play: Object,
    /// The moves that still stand, which may have fields of a host's own too.
    moves: Vec<Box<RawValue>>,
}

impl Kept {
    pub(super) fn rewind(&mut self, moves: usize) {
        self.moves.truncate(moves);
    }

    /// The fields of `table`, with the moves that were loaded as they were written.
    pub(super) fn table(&self, table: &impl Serialize) -> Result<Object, Error> {
        let mut fields = Object::of(table)?;
        let written = fields.take("moves").unwrap_or_default();
        let written: Vec<&RawValue> = json::read_value(written.get())?;
        let later = written.into_iter().skip(self.moves.len());
        fields.set(
            "moves",
            &Vec::from_iter(self.moves.iter().map(Box::as_ref).chain(later)),
        )?;
        Ok(fields)
    }
}

/// The field `play`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "an object")]
struct Play {
    /// The first person's seat.
    seat: Option<Seat>,
    bots: Vec<String>,
    seed: Option<Seed>,
    /// Every person's seat, if there are several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    people: Vec<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    names: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<Earlier>,
    /// How many offers have been let go since the last move, if a person's is among them.
    #[serde(skip_serializing_if = "Option::is_none")]
    declined: Option<usize>,
    /// The moves that an undo takes back together, counted from 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lines: Vec<Range<usize>>,
}

/// The fields of `play` that come and go, so that what was loaded must not stand in for them.
const PASSING: [&str; 3] = ["names", "declined", "lines"];

/// The deals before this one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Earlier {
    scores: Vec<i64>,
    deals: Vec<Box<RawValue>>,
}

impl<H: Hosted> Room<H> {
    /// Opens a saved room, or a table that any program saved. That gets the usual party, and `seed`.
    ///
    /// # Errors
    /// If the text is no saved game of this kind, or its party does not fit.
    pub fn from_json(text: &str, seed: u64) -> Result<Self, Error> {
        Self::read(text, seed).map_err(json::of_save)
    }

    fn read(text: &str, seed: u64) -> Result<Self, Error> {
        let table: H = json::read(text)?;
        let mut kept = Kept {
            file: json::read(text)?,
            ..Kept::default()
        };
        kept.moves = json::read_value(kept.file.take("moves").unwrap_or_default().get())?;

        let in_play = |error| Error::invalid(format!("in `play`: {error}"));
        let mut play = Play::default();
        if let Some(written) = kept.file.take("play") {
            play = json::read_value(written.get()).map_err(in_play)?;
            kept.play = json::read_value(written.get()).map_err(in_play)?;
        }
        play.people.extend(play.seat);
        let party = Party {
            people: play.people,
            bots: play.bots,
            names: play.names,
        };
        let mut room =
            Self::new(table, party, play.seed.map_or(seed, |seed| seed.0)).map_err(in_play)?;
        if let Some(Earlier { scores, deals }) = play.earlier {
            if scores.len() != room.table.game().seats() {
                return Err(in_play(Error::invalid(
                    "`earlier` needs a score for each seat",
                )));
            }
            (room.banked, room.earlier) = (scores, deals);
        }
        let offers = room.table.game().offers().count();
        (room.declined, room.lines) = (play.declined.unwrap_or(0).min(offers), play.lines);
        room.kept = kept;
        room.skip_old_news();
        Ok(room)
    }

    /// The saved room. It shows every hand.
    ///
    /// # Errors
    /// If the table has more moves than a file may.
    pub fn to_json(&self) -> Result<String, Error> {
        let Party {
            people,
            bots,
            names,
        } = self.party.clone();
        // A bot lets an offer go again by itself.
        let mut declined = self.table.game().offers().take(self.declined);
        let play = Play {
            declined: declined
                .any(|seat| people.contains(&seat))
                .then_some(self.declined),
            lines: self.lines.clone(),
            seat: people.first().copied(),
            bots,
            seed: Some(Seed(self.seed)),
            people: if people.len() > 1 { people } else { Vec::new() },
            names,
            earlier: (!self.earlier.is_empty()).then(|| Earlier {
                scores: self.banked.clone(),
                deals: self.earlier.clone(),
            }),
        };
        let mut file = self.kept.file.under(self.kept.table(&self.table)?);
        let (mut loaded, play) = (self.kept.play.clone(), Object::of(&play)?);
        loaded
            .0
            .retain(|name, _| !PASSING.contains(&name.as_str()) || play.0.contains_key(name));
        file.set("play", &loaded.under(play))?;
        json::write(&file)
    }

    /// Each person has seen all that came before their own last move.
    fn skip_old_news(&mut self) {
        for seat in Seat::all(self.seats.len()) {
            let own = self
                .moves_before_last_of(seat)
                .filter(|_| self.bot_at(seat).is_none());
            let seen = own.map_or(0, |moves| {
                let mut before = self.table.clone();
                before.rewind(moves);
                before.update_count(seat)
            });
            self.seats[seat.index()].told = (self.deal_number(), seen);
        }
    }
}
