//! What another program has put in a saved room. It is kept as it was written, and is never parsed.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::{Error, json};

/// The fields of an object in their order, each value as its text.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Object(pub(super) IndexMap<String, Box<RawValue>>);

impl Object {
    pub(super) fn of(value: &impl Serialize) -> Result<Self, Error> {
        json::read_value(&json::write(value)?)
    }

    /// Takes out the value of the field `name`, and leaves its place for the next one.
    pub(super) fn take(&mut self, name: &str) -> Option<Box<RawValue>> {
        self.0.get_mut(name).map(std::mem::take)
    }

    pub(super) fn set(&mut self, name: &str, value: &impl Serialize) -> Result<(), Error> {
        let value = to_raw_value(value).map_err(Error::invalid)?;
        self.0.insert(name.into(), value);
        Ok(())
    }

    /// These fields, with those of `newer` in their places or after them.
    pub(super) fn under(&self, newer: Self) -> Self {
        let mut fields = self.clone();
        fields.0.extend(newer.0);
        fields
    }
}

/// The file that a room was loaded from, so that fields which the room does not know are saved again.
#[derive(Clone, Default)]
pub(super) struct ForeignFields {
    pub(super) file: Object,
    pub(super) play: Object,
    /// The moves that still stand, which may have fields of a host's own too.
    pub(super) moves: Vec<Box<RawValue>>,
}

impl ForeignFields {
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
