//! Reading a real word list: JSON, an array in source code, a table, or one entry a line.

mod array;
mod choice;
#[cfg(feature = "tables")]
mod columns;
mod error;
#[cfg(feature = "tables")]
mod json;
mod lines;
#[cfg(feature = "tables")]
mod structured;
#[cfg(feature = "tables")]
mod table;

use std::str::FromStr;

use games_text::{check_decoded, trim_marks};

pub use self::choice::{Choice, Column};
pub use self::error::WordListError;
use self::lines::Census;
use crate::dictionary::MAX_LETTERS;
use crate::{Dictionary, WordError};

/// What a heading or a JSON key may call the words, best first.
#[rustfmt::skip]
const NAMES: [&str; 11] = [
    "word", "words", "term", "token", "headword", "lemma", "vocabulary", "vocab", "单词", "词汇", "英文",
];
/// What stands between a table's cells.
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// The usable words of a list such as `/usr/share/dict/words`.
///
/// A line's word may have a rank, a count, Hunspell's flags, a pronunciation or a meaning beside it.
/// A list may be all on one line, or an array in source code. A heading and a closing "Total" row are no words.
/// With the `tables` feature, the list may also be JSON, or a table such as CSV.
///
/// ```
/// use codenames_solver::WordList;
///
/// let list: WordList = "AA's\nKöln\nzeta\n".parse()?;
/// assert_eq!((list.dictionary().len(), list.skipped()), (1, 2));
///
/// let list: WordList = "1. the\n2. of course\n".parse()?;
/// assert!(list.dictionary().words().eq(["the"]));
/// # Ok::<(), codenames_solver::WordListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    dictionary: Dictionary,
    skipped: usize,
    heading: Option<String>,
}

impl WordList {
    /// Reads a list. If it is a table or JSON, `column` may say where its words are.
    ///
    /// # Errors
    /// If it has no word, most of it is in no known form, or its column of words is in doubt. The
    /// error then [offers](WordListError::choices) the columns that would do.
    pub fn read(text: &str, column: Option<&Column>) -> Result<Self, WordListError> {
        check_decoded(text, false)?;
        let list = Self::read_any_form(text, column)?;
        match list.dictionary.is_empty() {
            true => Err(WordListError::NoWords {
                skipped: list.skipped,
            }),
            false => Ok(list),
        }
    }

    /// The words.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// The words, to keep.
    pub fn into_dictionary(self) -> Dictionary {
        self.dictionary
    }

    /// How many entries were skipped, for having a character other than `a` to `z` in either case.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// The first line of a plain list, if it was left out as a heading. It is a name such as `word`
    /// or `term`, which could also be an entry.
    pub fn heading(&self) -> Option<&str> {
        self.heading.as_deref()
    }

    fn read_any_form(text: &str, column: Option<&Column>) -> Result<Self, WordListError> {
        // A bracket alone does not tell, since a plain list may have headings such as `[A]`.
        let inside = trim_marks(text).trim_start().strip_prefix(['[', '{']);
        let is_json = inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '[', '{']));
        let may_be_plain = !is_json && column.is_none();
        if may_be_plain && let Some(inside) = array::find(text) {
            return array::read(text, inside);
        }
        let census = may_be_plain.then(|| Census::of(text));
        let read = census
            .filter(|census| !census.is_table())
            .map(|census| census.read());
        #[cfg(feature = "tables")]
        return match read {
            Some(Err(WordListError::UnknownForm { example, .. })) => {
                let choices = structured::Structured::Table(trim_marks(text)).choices();
                Err(WordListError::UnknownForm { example, choices })
            }
            Some(read) => read,
            None => structured::Structured::new(trim_marks(text), is_json)?.read(column),
        };
        #[cfg(not(feature = "tables"))]
        read.unwrap_or(Err(WordListError::NeedsTables))
    }
}

/// A list that is being read, whatever its form.
struct Entries {
    list: WordList,
    /// The last word, if it is "Total" beside a number. Unless another follows, it labels a sum.
    total: Option<String>,
}

impl Entries {
    fn new() -> Self {
        let dictionary = Dictionary::with_capacity(0, 0);
        let list = WordList {
            dictionary,
            skipped: 0,
            heading: None,
        };
        Self { list, total: None }
    }

    /// Adds `entry` if it is a word, and otherwise counts it as skipped.
    fn add(&mut self, entry: &str, has_count: bool) -> Result<(), WordError> {
        if !is_word(entry) {
            self.list.skipped += 1;
            return Ok(());
        }
        if let Some(word) = self.total.take() {
            self.list.dictionary.push(&word, MAX_LETTERS)?;
        }
        if has_count && entry.eq_ignore_ascii_case("total") {
            self.total = Some(entry.into());
            return Ok(());
        }
        self.list.dictionary.push(entry, MAX_LETTERS)
    }

    fn finish(self) -> WordList {
        self.list
    }
}

impl FromStr for WordList {
    type Err = WordListError;

    fn from_str(text: &str) -> Result<Self, WordListError> {
        Self::read(text, None)
    }
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// A count, a share or a rank: `1,200`, `2e-3`, `5%` or `7.`.
fn is_number(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit() || ('０'..='９').contains(&c);
    let digits = text.trim_start_matches(['-', '+', '.']);
    digits.starts_with(is_digit)
        && (digits.chars()).all(|c| is_digit(c) || ".,'%eE+-):．％）".contains(c))
}

/// `text` without the spaces around it, and without a pair of quotes. `'tis` keeps its own.
fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |mark| text.strip_prefix(mark)?.strip_suffix(mark);
    inside('"').or(inside('\'')).unwrap_or(text).trim()
}
