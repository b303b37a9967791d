//! Where on its line a word list keeps the word.
//!
//! One line cannot tell: `catch 22` is a phrase in a plain list and a count in a list of counts. So
//! a form is taken only if most lines have it.

use std::collections::HashSet;

use games_text::lines;

/// About how many lines, spread over the list, decide its form.
const SAMPLE: usize = 1000;
/// A table's columns past this many are not searched for words.
const MAX_COLUMNS: usize = 32;
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// What a header may call the column of words, best first.
const COLUMN_NAMES: [&str; 6] = ["word", "words", "term", "token", "headword", "lemma"];

#[derive(Clone, Copy)]
pub(super) enum Form {
    Plain,
    /// `word/FLAGS`, and then perhaps fields such as `po:noun`.
    Hunspell,
    /// Numbers before or after the word, with spaces between.
    Numbered,
    Table {
        separator: char,
        column: usize,
    },
}

impl Form {
    /// The form of `text`, and how many lines come before its entries.
    pub(super) fn of(text: &str) -> (Self, usize) {
        let all = || lines(text).map(|(_, line)| line);
        let sample: Vec<_> = all().step_by(1 + all().count() / SAMPLE).collect();
        let mut forms = Vec::new();
        let has_count = all().next().is_some_and(is_number);
        if has_count || most(&sample, |line| line.contains('/')) {
            forms.push((Self::Hunspell, usize::from(has_count)));
        }
        if most(&sample, |line| line.split_whitespace().any(is_number)) {
            forms.push((Self::Numbered, 0));
        }
        forms.extend(
            SEPARATORS
                .iter()
                .filter_map(|&separator| table(all(), &sample, separator)),
        );
        let words = |form: Self| {
            sample
                .iter()
                .filter(|line| is_word(form.entry(line)))
                .count()
        };
        let best = forms.into_iter().max_by_key(|&(form, _)| words(form));
        best.filter(|&(form, _)| words(form) >= words(Self::Plain))
            .unwrap_or((Self::Plain, 0))
    }

    /// The part of `line` where the word belongs.
    pub(super) fn entry(self, line: &str) -> &str {
        match self {
            Self::Plain => line,
            Self::Hunspell => {
                let stem = line.split(['/', '\t']).next().unwrap_or(line);
                let is_field = |rest: &str| rest.as_bytes().get(2) == Some(&b':');
                let with_fields = stem.split_once(' ').filter(|(_, rest)| is_field(rest));
                with_fields.map_or(stem, |(stem, _)| stem).trim_end()
            }
            Self::Numbered => {
                let mut parts = line.split_whitespace().filter(|part| !is_number(part));
                match (parts.next(), parts.next()) {
                    (Some(word), None) => word,
                    _ => line,
                }
            }
            Self::Table { .. } if line.starts_with('#') => line,
            Self::Table { separator, column } => fields(line, separator).nth(column).unwrap_or(""),
        }
    }
}

/// The list as a table, if it is one and its column of words is beyond doubt.
fn table<'a>(
    mut all: impl Iterator<Item = &'a str>,
    sample: &[&str],
    separator: char,
) -> Option<(Form, usize)> {
    if !most(sample, |line| {
        line.contains(separator) || line.starts_with('"')
    }) {
        return None;
    }
    let has_number = |line: &str| fields(line, separator).any(is_number);
    // The first line may be a header, which has a word in every column.
    let rows = &sample[usize::from(sample.len() > 1)..];
    let numbered = most(rows, has_number);
    // Above rows with numbers, whatever has none is a title or a header.
    let heading: Vec<_> = match numbered {
        true => all
            .take_while(|line| !has_number(line))
            .take(SAMPLE)
            .collect(),
        false => all
            .next()
            .filter(|line| line.contains(separator))
            .into_iter()
            .collect(),
    };
    let columns = word_columns(rows, separator);
    let named = COLUMN_NAMES.iter().find_map(|name| {
        let mut header = fields(heading.last()?, separator);
        let column = header.position(|field| field.eq_ignore_ascii_case(name));
        column.filter(|column| columns.contains(column))
    });
    let (column, heading) = match (named, columns.as_slice()) {
        (Some(column), _) => (column, heading.len()),
        (None, &[column, ..]) if numbered => (column, heading.len()),
        (None, &[column]) => (column, 0),
        (None, _) => return None,
    };
    Some((Form::Table { separator, column }, heading))
}

/// The columns with many different words. One of tags, such as parts of speech, has few.
fn word_columns(rows: &[&str], separator: char) -> Vec<usize> {
    let mut words = vec![HashSet::new(); MAX_COLUMNS];
    for line in rows {
        let cells = words.iter_mut().zip(fields(line, separator));
        for (column, word) in cells.filter(|(_, field)| is_word(field)) {
            column.insert(word);
        }
    }
    let most = words.iter().map(HashSet::len).max().unwrap_or(0);
    (0..MAX_COLUMNS)
        .filter(|&column| 2 * words[column].len() > most)
        .collect()
}

/// A row's fields, without their quotes.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let fields = line.split(move |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    });
    fields.map(|field| field.trim().trim_matches('"').trim())
}

fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

pub(super) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// A count, a share or a rank: `1,200`, `2e-3`, `5%` or `7.`.
fn is_number(text: &str) -> bool {
    let digits = text.trim_start_matches(['-', '+', '.']);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits
            .chars()
            .all(|c| c.is_ascii_digit() || ".,'%eE+-):".contains(c))
}
