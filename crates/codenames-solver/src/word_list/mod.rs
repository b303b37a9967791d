//! Reading a real word list: JSON, a table, or one entry a line.

#[cfg(feature = "tables")]
mod columns;
mod lines;
#[cfg(feature = "tables")]
mod rows;

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use games_text::{Located, SyntaxError, check_decoded, quote, trim_marks};
use thiserror::Error;

use self::lines::Census;
use crate::dictionary::MAX_LETTERS;
use crate::{Dictionary, WordError};

/// The usable words of a list such as `/usr/share/dict/words`.
///
/// A line's word may have a rank, a count, Hunspell's flags, a pronunciation or a meaning beside it.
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
}

impl WordList {
    /// Reads a list. If it is a table, `column` may say where its words are.
    ///
    /// # Errors
    /// If it has no word, most of it is in no known form, or its column of words is in doubt.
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

    fn read_any_form(text: &str, column: Option<&Column>) -> Result<Self, WordListError> {
        // A bracket alone does not tell, since a plain list may have headings such as `[A]`.
        let inside = trim_marks(text).trim_start().strip_prefix(['[', '{']);
        let is_json = inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '[', '{']));
        let census = Census::of(text);
        if !is_json && !census.is_table() && column.is_none() {
            return census.read();
        }
        #[cfg(feature = "tables")]
        return match is_json {
            true => rows::read_json(trim_marks(text), column),
            false => rows::read_csv(trim_marks(text), column),
        };
        #[cfg(not(feature = "tables"))]
        Err(WordListError::NeedsTables)
    }

    fn empty() -> Self {
        let dictionary = Dictionary::with_capacity(0, 0);
        Self {
            dictionary,
            skipped: 0,
        }
    }

    /// Adds `entry` if it is a word, and otherwise counts it as skipped.
    fn add(&mut self, entry: &str) -> Result<(), WordError> {
        if is_word(entry) {
            return self.dictionary.push(entry, MAX_LETTERS);
        }
        self.skipped += 1;
        Ok(())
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
    let digits = text.trim_start_matches(['-', '+', '.']);
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits
            .chars()
            .all(|c| c.is_ascii_digit() || ".,'%eE+-):".contains(c))
}

/// Which column of a table has the words. As text, it is a number if it is all digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::exhaustive_enums,
    reason = "a column has nothing else to go by"
)]
pub enum Column {
    /// The one with this heading or JSON key, in either case.
    Named(String),
    /// The one at this place, from 1.
    Numbered(NonZeroUsize),
}

impl FromStr for Column {
    type Err = WordListError;

    fn from_str(text: &str) -> Result<Self, WordListError> {
        let text = text.trim();
        if !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(Self::Named(text.into()));
        }
        let number = text.parse().map_err(|_| WordListError::NotAColumn);
        number.map(Self::Numbered)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(&quote(name)),
            Self::Numbered(number) => number.fmt(f),
        }
    }
}

/// Why a word list gives no dictionary. Any of the list's text in it is quoted.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WordListError {
    /// An entry is past one of the dictionary's limits.
    #[error(transparent)]
    Word(#[from] Located<WordError>),
    /// The file is not text.
    #[error(transparent)]
    Syntax(#[from] Located<SyntaxError>),
    /// A table's cell is past one of the dictionary's limits.
    #[error(transparent)]
    Cell(WordError),
    /// It starts as JSON, but is not.
    #[error("it is not valid JSON: {0}")]
    Json(String),
    /// No entry is a word.
    #[error(
        "no usable word ({skipped} skipped): a list has one word a line, of the letters a to z only, alone or in a column"
    )]
    #[non_exhaustive]
    NoWords {
        /// How many entries were skipped.
        skipped: usize,
    },
    /// The few words that could be read would pass for the whole list.
    #[error(
        "most lines are in no known form, such as {example}: a word stands alone, in a column, or before its count, pronunciation or meaning"
    )]
    #[non_exhaustive]
    UnknownForm {
        /// One of those lines.
        example: String,
    },
    /// No header names the column of words, and more than one could be it.
    #[error("it is not clear which column has the words, in {example}")]
    #[non_exhaustive]
    UnclearColumn {
        /// The first row.
        example: String,
    },
    /// The column that was asked for is not there.
    #[error("there is no column {column} in {example}")]
    #[non_exhaustive]
    NoSuchColumn {
        /// The column.
        column: Column,
        /// The first row.
        example: String,
    },
    /// Text that should name a [`Column`] is empty or 0.
    #[error("a column is a name, or a number from 1")]
    NotAColumn,
    /// It is JSON or a table, and the `tables` feature is off.
    #[error("JSON and tables need the `tables` feature of codenames-solver")]
    NeedsTables,
}
