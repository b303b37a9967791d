//! Reads an input in the usual layout a piece at a time, so that its text is never held whole.
//! Fresh memory for a large text costs more than reading and parsing it.

use std::io::Read;

use games_text::{MAX_BYTES, MAX_ITEMS};

use super::fast_input::{self, WINDOW, is_plain_space};
use super::{Input, STATEMENT};
use crate::Dictionary;
use crate::board::CELLS;

/// Small enough to stay in the cache between being read and being parsed.
const PIECE: usize = 1 << 16;

impl Input {
    /// Reads about `bytes` from `source`, in less time and memory than parsing them as text takes.
    ///
    /// It takes only valid input with one space or line feed between items, and words of at most 30
    /// letters. After `None`, parse the whole text: that takes other layouts, and explains errors.
    pub fn read_plain(source: impl Read, bytes: usize) -> Option<Self> {
        let mut source = source.take(MAX_BYTES as u64 + 1);
        // The readers start at a separator, and look a window ahead.
        let mut pieces = Pieces {
            source: b"\n".chain(&mut source).chain(&[b'\n'; WINDOW][..]),
            unread: Vec::with_capacity(PIECE),
        };
        let len = pieces.count()?;
        let most = len.min(bytes / 2);
        let mut dictionary = Dictionary::with_capacity(most, bytes.min(most * STATEMENT.letters));
        while dictionary.len() < len {
            pieces.read(|text| fast_input::read_words(text, &mut dictionary, len))?;
        }
        let len = pieces.count()?;
        let mut boards = Vec::with_capacity(len.min(bytes / CELLS));
        while boards.len() < len {
            pieces.read(|text| fast_input::read_boards(text, &mut boards, len))?;
        }
        let rest = pieces.next()?;
        let is_whole = rest.len() < PIECE && rest.bytes().all(is_plain_space);
        (is_whole && source.limit() > 0).then_some(Self { dictionary, boards })
    }
}

struct Pieces<R> {
    source: R,
    unread: Vec<u8>,
}

impl<R: Read> Pieces<R> {
    /// The text that comes next. It is shorter than a piece only at the end.
    fn next(&mut self) -> Option<&str> {
        let mut missing = self
            .source
            .by_ref()
            .take((PIECE - self.unread.len()) as u64);
        missing.read_to_end(&mut self.unread).ok()?;
        str::from_utf8(&self.unread).ok()
    }

    /// Passes over as many bytes as `read` takes, unless it takes none.
    fn read(&mut self, read: impl FnOnce(&str) -> usize) -> Option<()> {
        let taken = read(self.next()?);
        self.unread.drain(..taken);
        (taken > 0).then_some(())
    }

    fn count(&mut self) -> Option<usize> {
        let (before, rest) = self.next()?.split_once([' ', '\n'])?;
        let (digits, _) = rest.split_once([' ', '\n'])?;
        let is_plain = before.is_empty() && !digits.starts_with(['+', '0']);
        let count = digits
            .parse()
            .ok()
            .filter(|&count| is_plain && count <= MAX_ITEMS)?;
        let taken = 1 + digits.len();
        self.unread.drain(..taken);
        Some(count)
    }
}
