//! Reads a file of JSON.

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

use crate::source::Source;

/// Reads the whole of `source`.
pub(crate) fn read_source<T: DeserializeOwned>(source: &Source) -> Result<T> {
    games_host::json::read(source.text()?).context(source.name().to_owned())
}
