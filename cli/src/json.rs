//! Reads JSON into the libraries' types, with errors that name the field.

use anyhow::{Context, Error, Result, anyhow};
use games_text::escape;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Path;

use crate::source::Source;

/// Reads a text of one line, whose number the caller knows better.
pub(crate) fn read_line<T: DeserializeOwned>(text: &str) -> Result<T> {
    read(text, |message| {
        message.replace(" at line 1 column", " at column")
    })
}

/// Reads the whole of `source`.
pub(crate) fn read_source<T: DeserializeOwned>(source: &Source) -> Result<T> {
    read(text_of(source)?, |message| message).context(source.name().to_owned())
}

/// The text of `source`, without the marks that editors leave at its ends.
pub(crate) fn text_of(source: &Source) -> Result<&str> {
    Ok(source
        .text()?
        .trim_start_matches('\u{feff}')
        .trim_end()
        .trim_end_matches('\u{1a}'))
}

fn read<T: DeserializeOwned>(text: &str, reword: fn(String) -> String) -> Result<T> {
    // Keeping track of the path is slow, so it waits for a second attempt.
    serde_json::from_str(text).map_err(|error| {
        let retried =
            serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        let path = retried.err().map(|error| error.path().clone());
        explain(path.as_ref(), &reword(error.to_string()))
    })
}

pub(crate) fn read_value<T: DeserializeOwned>(value: &Value) -> Result<T> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| explain(Some(error.path()), &error.inner().to_string()))
}

fn explain(path: Option<&Path>, message: &str) -> Error {
    let field = path
        .map(Path::to_string)
        .filter(|field| field != "." && field != "?");
    let field = field.map_or(String::new(), |field| format!("field `{field}`: "));
    // serde repeats names and values as they are, however long.
    let mut message = field + message;
    if let Some((cut, _)) = message.char_indices().nth(400) {
        message.replace_range(cut.., "...");
    }
    anyhow!("{}", escape(&message))
}
