//! Reading a real word list.

mod form;

use games_text::{Located, lines, locate};
use thiserror::Error;

use self::form::{Form, is_word};
use crate::dictionary::MAX_LETTERS;
use crate::{Dictionary, WordError};

/// The usable words of a list with one entry a line, such as `/usr/share/dict/words`.
///
/// It may also be a Hunspell `.dic`, have a rank or a count beside each word, or be a table with
/// tabs, commas or semicolons. The form is told from the list as a whole.
///
/// ```
/// let list: codenames_solver::WordList = "AA's\nKöln\nzeta\n".parse()?;
/// assert_eq!((list.dictionary().len(), list.skipped()), (1, 2));
///
/// let list: codenames_solver::WordList = "rank,word\n1,the\n2,of course\n".parse()?;
/// assert!(list.dictionary().words().eq(["the"]));
/// # Ok::<(), codenames_solver::WordListError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    dictionary: Dictionary,
    skipped: usize,
}

impl WordList {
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
}

impl std::str::FromStr for WordList {
    type Err = WordListError;

    fn from_str(text: &str) -> Result<Self, WordListError> {
        let (mut dictionary, mut skipped) = (Dictionary::with_capacity(0, 0), 0);
        let (form, heading) = Form::of(text);
        for (start, line) in lines(text).skip(heading) {
            let entry = form.entry(line);
            if is_word(entry) {
                let pushed = dictionary.push(entry, MAX_LETTERS);
                pushed.map_err(|error| locate(text, start..start + line.len(), error))?;
            } else {
                skipped += 1;
            }
        }
        match dictionary.is_empty() {
            true => Err(WordListError::NoWords { skipped }),
            false => Ok(Self {
                dictionary,
                skipped,
            }),
        }
    }
}

/// Why a word list gives no dictionary.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WordListError {
    /// An entry is past one of the dictionary's limits.
    #[error(transparent)]
    Word(#[from] Located<WordError>),
    /// No entry is a word.
    #[error(
        "no usable word ({skipped} skipped): a list has one word a line, of the letters a to z only, alone or in a column"
    )]
    #[non_exhaustive]
    NoWords {
        /// How many entries were skipped.
        skipped: usize,
    },
}
