//! Reads JSON into the libraries' types, with errors that name the field.

use games_text::{escape, trim_marks};
use serde::{Deserialize, Serialize};
use serde_json::Deserializer;

use crate::Error;

/// The longest message to pass on. serde quotes the names and values that it refuses, however long.
const LONGEST_MESSAGE: usize = 400;

/// Reads a file that a user has kept, with any marks that an editor left at its ends.
///
/// # Errors
/// With the field, the line and the column.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    read_placed(text, |error| {
        format!(" at line {} column {}", error.line(), error.column())
    })
}

/// Reads one line of a longer text. An error gives no line number, since only the caller knows it.
///
/// # Errors
/// With the field and the column.
pub fn read_line<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    read_placed(text, |error| format!(" at column {}", error.column()))
}

/// Reads JSON that the user never saw as such: objects of another language, or a part of a file.
///
/// # Errors
/// With the field alone.
pub fn read_value<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    read_placed(text, |_| String::new())
}

fn read_placed<'a, T: Deserialize<'a>>(
    text: &'a str,
    place: fn(&serde_json::Error) -> String,
) -> Result<T, Error> {
    let text = trim_marks(text);
    serde_json::from_str(text).map_err(|error| {
        // Tracking the path to each field is slow, so that is done only in a second attempt, after a failure.
        let retried = serde_path_to_error::deserialize::<_, T>(&mut Deserializer::from_str(text));
        let path = retried.err().map(|error| error.path().to_string());
        let field = path.filter(|path| path != "." && path != "?");
        let mut message = field.map_or(String::new(), |field| format!("field `{field}`: "));

        let (cause, at) = (
            error.to_string(),
            format!(" at line {} column {}", error.line(), error.column()),
        );
        message += cause.strip_suffix(&at).unwrap_or(&cause);
        if let Some((cut, _)) = message.char_indices().nth(LONGEST_MESSAGE) {
            message.replace_range(cut.., "...");
        }
        if error.line() > 0 {
            message += &place(&error);
        }
        Error::invalid(escape(&message))
    })
}

/// Gives the error of loading a saved file its code. serde's errors carry only a message, so the
/// two causes other than damage are recognised by their wording.
pub(crate) fn of_save(error: Error) -> Error {
    let message = error.to_string();
    let newer = message
        .split_once("format`: format ")
        .and_then(|(_, rest)| rest.split_once(" is from a newer"));
    match newer.and_then(|(format, _)| format.parse::<u64>().ok()) {
        Some(format) => Error::coded("newer-format", message).with("format", format),
        None if message.starts_with("field `game`: this is a game of") => {
            Error::coded("other-game", message)
        }
        None => Error::coded("bad-save", message),
    }
}

/// The JSON of `value`.
///
/// # Errors
/// If it is a table with more moves than a file may have.
pub fn write(value: &(impl Serialize + ?Sized)) -> Result<String, Error> {
    serde_json::to_string(value).map_err(Error::invalid)
}
