//! JSON and CSV, as rows of cells.

use games_text::{escape, lines};
use serde_json::{Deserializer, Value};

use super::columns::{self, Row, find_name};
use super::lines::SEPARATORS;
use super::{Column, WordList, WordListError};

/// How many of a record's keys are columns. Each is looked up in every record.
const MAX_KEYS: usize = 256;

/// Reads a table with the separator that most lines have first, or else with spaces.
pub(super) fn read_csv(text: &str, column: Option<&Column>) -> Result<WordList, WordListError> {
    let sample: Vec<_> = lines(text).take(1000).map(|(_, line)| line).collect();
    let is_first =
        |separator, line: &str| line.chars().find(|c| SEPARATORS.contains(c)) == Some(separator);
    let count = |&separator: &char| {
        sample
            .iter()
            .filter(|line| is_first(separator, line))
            .count()
    };
    let best = SEPARATORS
        .into_iter()
        .max_by_key(count)
        .filter(|best| 4 * count(best) > sample.len());
    let is_spaced = sample.iter().all(|line| line.contains(' '));
    let separator = best.unwrap_or(if is_spaced { ' ' } else { ',' });

    let records = |quoting| {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .has_headers(false)
            .flexible(true)
            .quoting(quoting)
            .delimiter(separator as u8);
        // Text in memory, with rows of any length, gives `csv` nothing to fail on.
        builder
            .from_reader(text.as_bytes())
            .into_records()
            .map_while(Result::ok)
    };
    // A frequency list may count the bare `"` too, which would swallow the rows after it.
    let has_stray_quote = |record: csv::StringRecord| {
        let written = record
            .position()
            .and_then(|at| text.get(at.byte() as usize..))
            .unwrap_or(text);
        let mut long_cells = record.iter().filter(|cell| cell.contains(['\n', '\r']));
        long_cells
            .next()
            .is_some_and(|cell| !written.contains(&format!("\"{}\"", cell.replace('"', "\"\""))))
    };
    let quoting = !text.contains('"') || !records(true).any(has_stray_quote);
    let rows = records(quoting).map(|record| {
        let cells = record
            .iter()
            .filter(|cell| separator != ' ' || !cell.is_empty());
        cells
            .map(|cell| cell.trim().trim_matches('"').trim().into())
            .collect()
    });
    columns::read(rows, false, column)
}

/// Reads a list of words, rows or records, an object whose keys are the words, or JSON Lines.
pub(super) fn read_json(
    text: &str,
    mut column: Option<&Column>,
) -> Result<WordList, WordListError> {
    let values: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| WordListError::Json(escape(&error.to_string())))?;
    let items = match &values[..] {
        [Value::Array(items)] => items,
        [Value::Object(object)] => {
            let keys: Row = object.keys().cloned().collect();
            let is_nested = |value: &&Value| value.is_array() || value.is_object();
            let nested = object.values().filter(is_nested).count();
            let named = find_name(&keys, column).and_then(|index| object[&keys[index]].as_array());
            match (named, column) {
                (Some(items), Some(Column::Named(_))) => {
                    column = None;
                    items
                }
                // Among several lists, `word` may be just one more word.
                (Some(items), _) if nested == 1 => items,
                (_, None) if nested > 0 => return Err(columns::unclear(&keys, None)),
                (_, None) => {
                    return columns::read(keys.into_iter().map(|key| vec![key]), false, None);
                }
                _ => {
                    let rows = object
                        .iter()
                        .map(|(key, value)| vec![key.clone(), cell(value)]);
                    return columns::read(rows, false, column);
                }
            }
        }
        json_lines => json_lines,
    };
    let keys: Option<Row> = items
        .first()
        .and_then(Value::as_object)
        .map(|first| first.keys().take(MAX_KEYS).cloned().collect());
    let rows = items.iter().map(|item| match (item, &keys) {
        (_, Some(keys)) => keys.iter().map(|key| cell(&item[key])).collect(),
        (Value::Array(cells), _) => cells.iter().map(cell).collect(),
        _ => vec![cell(item)],
    });
    columns::read(keys.clone().into_iter().chain(rows), keys.is_some(), column)
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
