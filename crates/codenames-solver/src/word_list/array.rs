//! An array of strings as a program's source has it, however its lines are wrapped.

use std::ops::Range;

use games_text::locate;

use super::lines::items;
use super::{Entries, WordList, WordListError};
use crate::WordError;

/// What is between the brackets, if `text` has just one array of strings, and that is most of it.
pub(super) fn find(text: &str) -> Option<Range<usize>> {
    let has_string = |&start: &usize| text[start..].trim_start().starts_with(['"', '\'']);
    let starts = text.match_indices('[').map(|(at, _)| at + 1);
    let mut starts = starts.filter(has_string);
    let start = starts.next()?;
    let inside = start..start + text[start..].find(']')?;
    (starts.next().is_none() && 2 * inside.len() > text.len()).then_some(inside)
}

pub(super) fn read(text: &str, inside: Range<usize>) -> Result<WordList, WordListError> {
    let mut entries = Entries::new();
    let added = items(&text[inside.clone()]).try_for_each(|item| entries.add(item, false));
    added.map_err(|error| locate::<WordError>(text, inside, error))?;
    Ok(entries.finish())
}
