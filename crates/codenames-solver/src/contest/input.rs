//! The contest's input format.

use std::fmt;
use std::str::FromStr;

use games_text::{List, MAX_ITEMS, quote};

use super::{Limits, ParseError, ParseErrorKind, STATEMENT, fast_input};
use crate::board::{CELLS, SIDE};
use crate::dictionary::MAX_LETTERS;
use crate::{Board, BoardError, Cell, Dictionary, Role};

type Reader<'a> = games_text::Reader<'a, ParseErrorKind>;

const BOARD_COUNT: &str = "the number of boards";

/// A dictionary and the boards to answer. It displays in the statement's exact layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(super) dictionary: Dictionary,
    pub(super) boards: Vec<Board>,
}

impl Input {
    /// The words.
    pub fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// The boards.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub(super) fn read(text: &str, limits: Limits) -> Result<Self, ParseError> {
        let mut reader = Reader::new(text)?;
        let dictionary = read_words(&mut reader, limits)?;
        let list = reader.list(BOARD_COUNT, limits.count)?;
        let mut boards = Vec::with_capacity(reader.capacity(list, CELLS));
        while boards.len() < list.declared() {
            boards.push(read_board(&mut reader, list, boards.len() + 1)?);
            reader.read_plain(|text| fast_input::read_boards(text, &mut boards, list.declared()));
        }
        reader.finish_list(list)?;
        Ok(Self { dictionary, boards })
    }
}

fn read_words(reader: &mut Reader<'_>, limits: Limits) -> Result<Dictionary, ParseError> {
    let list = reader.list("the number of words", limits.count)?;
    let most = reader.capacity(list, 2);
    let mut words = Dictionary::with_capacity(most, reader.unread().min(most * STATEMENT.letters));
    while words.len() < list.declared() {
        let token = match reader.next() {
            Some(token) if !token.is_number() => token,
            next => return Err(reader.too_few(list, words.len(), next)),
        };
        let pushed = words.push(token.text(), limits.letters);
        pushed.map_err(|error| reader.error(token.span(), error))?;
        reader.read_plain(|text| fast_input::read_words(text, &mut words, list.declared()));
    }
    match reader.peek() {
        Some(token) if token.text().bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            Err(reader.too_many(list, token, BOARD_COUNT))
        }
        _ => Ok(words),
    }
}

fn read_board(reader: &mut Reader<'_>, list: List, number: usize) -> Result<Board, ParseError> {
    let start = match reader.peek() {
        Some(token) => token.span().start,
        None => return Err(reader.too_few(list, number - 1, None)),
    };
    let in_board = |error| ParseErrorKind::Board { number, error };
    let (mut cells, mut end) = ([Cell::Covered(Role::Red); CELLS], start);
    for (row, cells) in (1..).zip(cells.as_chunks_mut::<SIDE>().0) {
        let name = format_args!("cells in row {row} of board {number}");
        let span = reader.group(name, SIDE, |reader, token, missing| {
            let (symbols, done) = (token.text(), SIDE - missing);
            for (at, symbol) in symbols.char_indices() {
                let Some(cell) = Cell::from_symbol(symbol) else {
                    let start = token.span().start + at;
                    let error = BoardError::Symbol(quote(&symbol.to_string()));
                    return Err(reader.error(start..start + symbol.len_utf8(), in_board(error)));
                };
                let Some(slot) = cells.get_mut(done + at) else {
                    let found = done + symbols.chars().count();
                    return Err(
                        reader.error(token.span(), in_board(BoardError::UnevenRow { row, found }))
                    );
                };
                *slot = cell;
            }
            Ok(symbols.len())
        })?;
        end = span.end;
    }
    Board::new(cells).map_err(|error| reader.error(start..end, in_board(error)))
}

impl FromStr for Input {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let limits = Limits {
            count: MAX_ITEMS,
            letters: MAX_LETTERS,
        };
        Self::read(text, limits)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.dictionary.len())?;
        for word in self.dictionary.words() {
            writeln!(f, "{word}")?;
        }
        writeln!(f, "{}", self.boards.len())?;
        for board in &self.boards {
            board.write_rows(f, "\n")?;
            writeln!(f)?;
        }
        Ok(())
    }
}
