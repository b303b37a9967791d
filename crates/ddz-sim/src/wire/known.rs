//! The lists of a [`Known`](crate::Known), each of which may be one text, or `null`.

use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of moves as text, or one text")]
enum Turns {
    Text(String),
    List(Vec<String>),
}

pub(crate) fn turns<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Vec<String>>, D::Error> {
    Ok(Option::deserialize(from)?.map(|turns| match turns {
        Turns::Text(text) => vec![text],
        Turns::List(entries) => entries,
    }))
}

pub(crate) fn history<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    turns(from).map(Option::unwrap_or_default)
}
