//! Errors that know where in the text they are.

use std::ops::Range;

use thiserror::Error;

use crate::MAX_BYTES;
use crate::text::{BOM, is_line_break};

/// A mistake of kind `K`, and its place in the text.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}, column {column}: {kind}")]
pub struct Located<K> {
    kind: Box<K>,
    span: Range<usize>,
    line: usize,
    column: usize,
}

impl<K> Located<K> {
    /// What is wrong.
    pub fn kind(&self) -> &K {
        &self.kind
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, from 1, in characters.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The offending bytes of the text. The range is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Another kind of mistake, at the same place.
    pub fn map<L>(self, change: impl FnOnce(K) -> L) -> Located<L> {
        Located {
            kind: Box::new(change(*self.kind)),
            span: self.span,
            line: self.line,
            column: self.column,
        }
    }
}

/// Places `kind` at `span` of `text`. Lines are counted only here, so good input never pays.
#[cold]
pub fn locate<K>(text: &str, span: Range<usize>, kind: impl Into<K>) -> Located<K> {
    let before = text.get(..span.start).unwrap_or(text);
    let (mut line, mut column, mut previous) = (1, 1, '\0');
    for c in before.strip_prefix(BOM).unwrap_or(before).chars() {
        if is_line_break(c) {
            line += usize::from((previous, c) != ('\r', '\n'));
            column = 1;
        } else {
            column += 1;
        }
        previous = c;
    }
    Located {
        kind: Box::new(kind.into()),
        span,
        line,
        column,
    }
}

/// Refuses `text` if its file was not text: if the decoder `replaced` bytes with U+FFFD, or if there
/// is a zero near the start, as there is in UTF-16 with no BOM.
///
/// ```
/// assert!(games_text::check_decoded("R5 G7", false).is_ok());
/// assert_eq!(games_text::check_decoded("R\x005\x00", false).unwrap_err().column(), 2);
/// ```
pub fn check_decoded(text: &str, replaced: bool) -> Result<(), Located<SyntaxError>> {
    if let Some(at) = text.bytes().take(64).position(|byte| byte == 0) {
        return Err(locate(text, at..at + 1, SyntaxError::ZeroByte));
    }
    const MARK: char = char::REPLACEMENT_CHARACTER;
    match replaced.then(|| text.find(MARK)).flatten() {
        Some(at) => Err(locate(text, at..at + MARK.len_utf8(), SyntaxError::NotText)),
        None => Ok(()),
    }
}

/// A mistake in the form of an input, whatever the game.
///
/// The strings are phrases for people to read, with any of the user's text escaped and shortened.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// Something else stands where an item belongs.
    #[error("expected {expected}, found {found}")]
    #[non_exhaustive]
    Unexpected {
        /// What belongs here.
        expected: String,
        /// What is here.
        found: String,
    },
    /// The input is empty or cut short.
    #[error("expected {expected}, found the end of input")]
    #[non_exhaustive]
    EndOfInput {
        /// What belongs here.
        expected: String,
    },
    /// A number is too small or too large.
    #[error("{name} must be from {min} to {max}, found {found}")]
    #[non_exhaustive]
    OutOfRange {
        /// What the number stands for.
        name: &'static str,
        /// The smallest that is allowed.
        min: usize,
        /// The largest that is allowed.
        max: usize,
        /// What is here.
        found: String,
    },
    /// A line ends in the middle of a hand or a board's row.
    #[error(
        "the line ends after {found} of the {expected} {group}{}",
        if *shares_line { "; is there one too many earlier on this line?" } else { "" }
    )]
    #[non_exhaustive]
    ShortLine {
        /// The items and whose they are, such as "cards of hand 2".
        group: String,
        /// How many items belong to it.
        expected: usize,
        /// How many are on this line.
        found: usize,
        /// Whether it starts after something else on the line.
        shares_line: bool,
    },
    /// A list is shorter than its count says.
    #[error("{count_name} is {declared}, but {next} comes after only {found}")]
    #[non_exhaustive]
    TooFew {
        /// What the count stands for.
        count_name: &'static str,
        /// The count.
        declared: usize,
        /// How many items there are.
        found: usize,
        /// What stands where the next item belongs.
        next: String,
    },
    /// A list is longer than its count says.
    #[error("{count_name} is {declared}, so expected {expected} here, found {found}")]
    #[non_exhaustive]
    TooMany {
        /// What the count stands for.
        count_name: &'static str,
        /// The count.
        declared: usize,
        /// What belongs after the list.
        expected: &'static str,
        /// What is here.
        found: String,
    },
    /// The input can be read, but is not laid out exactly as the statement has it.
    #[error("the statement's layout has {expected} here, found {found}")]
    #[non_exhaustive]
    Layout {
        /// What belongs here.
        expected: String,
        /// What is here.
        found: String,
    },
    /// The bytes are neither UTF-8 nor UTF-16 with a BOM.
    #[error("expected text, found bytes that are not; save the file as UTF-8")]
    NotText,
    /// The file is binary, or is UTF-16 that does not say so.
    #[error("expected text, found a zero byte, as in UTF-16 with no BOM; save the file as UTF-8")]
    ZeroByte,
    /// The input is over the size limit.
    #[error("the input is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
}
