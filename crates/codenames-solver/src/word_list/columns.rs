//! Which column has the words: the one that the caller or a header names, or else the only one
//! that could.

use games_text::quote;

use super::{Column, WordList, WordListError, is_number, is_word};

pub(super) type Row = Vec<String>;

/// What a header may call the column of words, best first.
const NAMES: [&str; 11] = [
    "word",
    "words",
    "term",
    "token",
    "headword",
    "lemma",
    "vocabulary",
    "vocab",
    "单词",
    "词汇",
    "英文",
];
/// How many rows decide the column.
const SAMPLE: usize = 1000;

/// Reads the column of words. `has_header` is for a first row that is known to be one.
pub(super) fn read(
    rows: impl Iterator<Item = Row>,
    has_header: bool,
    column: Option<&Column>,
) -> Result<WordList, WordListError> {
    let mut rows = rows.filter(|row| filled(row) > 0);
    let sample: Vec<_> = rows.by_ref().take(SAMPLE).collect();
    let named = named_header(&sample, column);
    let heading = match named {
        Some((row, _)) => row + 1,
        None if has_header => 1,
        None => header_above_numbers(&sample)
            .or_else(|| header_of_words(&sample))
            .map_or(0, |row| row + 1),
    };
    let width = sample.iter().map(Vec::len).max().unwrap_or(0);
    let index = match (column, named) {
        (Some(Column::Numbered(number)), _) => {
            Some(number.get() - 1).filter(|&index| index < width)
        }
        (_, Some((_, index))) => Some(index),
        (Some(Column::Named(_)), None) => None,
        (None, None) => only_column(sample.get(heading..).unwrap_or_default()),
    };
    let Some(index) = index else {
        let example = sample.iter().find(|row| filled(row) > 1).or(sample.first());
        return Err(unclear(example.unwrap_or(&Row::new()), column));
    };
    let mut list = WordList::empty();
    let mut rows = sample.into_iter().chain(rows).skip(heading).peekable();
    while let Some(row) = rows.next() {
        // A spreadsheet may end with the sum of its counts.
        let is_sum = rows.peek().is_none() && row[0] == "Total" && is_number(cell(&row, 1));
        let entry = if is_sum || row[0].starts_with('#') {
            ""
        } else {
            cell(&row, index)
        };
        list.add(entry).map_err(WordListError::Cell)?;
    }
    Ok(list)
}

pub(super) fn unclear(row: &Row, column: Option<&Column>) -> WordListError {
    let example = quote(&row.join(", "));
    match column.cloned() {
        Some(column) => WordListError::NoSuchColumn { column, example },
        None => WordListError::UnclearColumn { example },
    }
}

/// The index of the heading that `column` names, or else of one with a usual name.
pub(super) fn find_name(headings: &Row, column: Option<&Column>) -> Option<usize> {
    let find = |name: &str| {
        let mut headings = headings
            .iter()
            .map(|heading| heading.trim_start_matches(['#', ' ']));
        headings.position(|heading| heading.eq_ignore_ascii_case(name))
    };
    match column {
        Some(Column::Named(name)) => find(name),
        _ => NAMES.into_iter().find_map(find),
    }
}

/// The row and the column of the heading of the words.
fn named_header(rows: &[Row], column: Option<&Column>) -> Option<(usize, usize)> {
    let mut names = rows.iter().enumerate();
    names.find_map(|(at, row)| {
        let index = find_name(row, column)?;
        // Otherwise `word` is just an entry, as in `word,120`.
        let is_entry = |above: &Row| is_word(cell(above, index)) && filled(above) > 1;
        let is_header = filled(row) > 1
            && !row.iter().any(|cell| is_number(cell))
            && !rows[..at].iter().any(is_entry);
        (is_header || matches!(column, Some(Column::Named(_)))).then_some((at, index))
    })
}

/// The last row that has a heading above the first entry's count or rank.
fn header_above_numbers(rows: &[Row]) -> Option<usize> {
    let (first, index) = rows.iter().enumerate().find_map(|(at, row)| {
        let index = row.iter().position(|cell| is_number(cell))?;
        row.iter().any(|cell| is_word(cell)).then_some((at, index))
    })?;
    let is_header =
        |row: &Row| filled(row) > 1 && cell(row, index).starts_with(char::is_alphabetic);
    let has_numbers = 2 * rows
        .iter()
        .filter(|row| is_number(cell(row, index)))
        .count()
        >= rows.len() - first;
    rows[..first]
        .iter()
        .rposition(is_header)
        .filter(|_| has_numbers)
}

/// The first full row, if it is all words and one of them is unlike everything below it, as
/// `Meaning` is above phrases or above small letters.
fn header_of_words(rows: &[Row]) -> Option<usize> {
    let at = rows.iter().position(|row| filled(row) > 1)?;
    let (header, below) = (&rows[at], &rows[at + 1..]);
    let look = |cell: &str| (is_word(cell), cell.starts_with(char::is_uppercase));
    let stands_out = |(index, heading): (usize, &String)| {
        below
            .iter()
            .all(|row| look(cell(row, index)) != look(heading))
    };
    let is_header =
        header.iter().all(|heading| is_word(heading)) && header.iter().enumerate().any(stands_out);
    (is_header && !below.is_empty()).then_some(at)
}

/// The first column with any word, unless a later one has over half as many.
fn only_column(rows: &[Row]) -> Option<usize> {
    let mut words = Vec::new();
    for row in rows {
        words.resize(words.len().max(row.len()), 0);
        words
            .iter_mut()
            .zip(row)
            .for_each(|(count, cell)| *count += usize::from(is_word(cell)));
    }
    let first = words.iter().position(|&count| count > 0).unwrap_or(0);
    let is_rival = |&count: &usize| 2 * count > words[first];
    (!words.iter().skip(first + 1).any(is_rival)).then_some(first)
}

fn cell(row: &Row, index: usize) -> &str {
    row.get(index).map_or("", String::as_str)
}

fn filled(row: &Row) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}
