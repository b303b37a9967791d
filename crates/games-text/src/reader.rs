//! The token reader.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::{Range, RangeInclusive};

use crate::text::{content, is_comma, is_line_break, quote};
use crate::{Located, MAX_BYTES, SyntaxError, locate};

/// A run of characters between separators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    text: &'a str,
    start: usize,
    starts_line: bool,
}

impl<'a> Token<'a> {
    /// The characters.
    #[inline]
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// Where it is, in bytes.
    #[inline]
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether it is all digits.
    pub fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// The count that heads a list, kept to explain a list of another length.
#[derive(Clone, Copy, Debug)]
pub struct List {
    count_name: &'static str,
    declared: usize,
}

impl List {
    /// How many items the count declares.
    #[inline]
    pub fn declared(&self) -> usize {
        self.declared
    }
}

/// An iterator over the tokens of a text, which also builds errors of kind `K`.
#[derive(Debug)]
pub struct Reader<'a, K> {
    text: &'a str,
    start: usize,
    at: usize,
    commas_separate: bool,
    kind: PhantomData<K>,
}

impl<'a, K> Iterator for Reader<'a, K> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let (mut start, mut starts_line) = (self.at, self.at == self.start);
        for c in self.text[start..].chars() {
            if !self.separates(c) {
                break;
            }
            starts_line |= is_line_break(c);
            start += c.len_utf8();
        }
        let rest = &self.text[start..];
        let plain = plain_prefix(rest.as_bytes());
        let len = match rest.as_bytes().get(plain) {
            Some(b' ' | b'\n' | b'\r') | None => plain,
            _ => rest.find(|c| self.separates(c)).unwrap_or(rest.len()),
        };
        self.at = start + len;
        (len > 0).then(|| Token {
            text: &rest[..len],
            start,
            starts_line,
        })
    }
}

/// How many leading bytes are ASCII from `-` up, of which none is a separator. Eight at a time.
#[inline]
fn plain_prefix(bytes: &[u8]) -> usize {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (words, tail) = bytes.as_chunks();
    for (index, &word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        // A borrow can only spoil bytes above the first that is flagged.
        let odd = (word | word.wrapping_sub(ONES * u64::from(b'-'))) & (ONES << 7);
        if odd != 0 {
            return 8 * index + odd.trailing_zeros() as usize / 8;
        }
    }
    let plain = tail.iter().take_while(|byte| (b'-'..0x80).contains(*byte));
    8 * words.len() + plain.count()
}

impl<'a, K> Reader<'a, K> {
    /// Makes commas separate tokens too, as they do cards.
    #[must_use]
    pub fn with_commas(mut self) -> Self {
        self.commas_separate = true;
        self
    }

    /// The next token, left unread.
    pub fn peek(&self) -> Option<Token<'a>> {
        Self { ..*self }.next()
    }

    /// How many bytes are left.
    pub fn unread(&self) -> usize {
        self.text.len() - self.at
    }

    /// Lets a format's own fast path read items in their usual layout.
    ///
    /// `read` gets the unread text and says how many bytes it took. It must stop at a token's end.
    #[inline]
    pub fn read_plain(&mut self, read: impl FnOnce(&'a str) -> usize) {
        self.at += read(&self.text[self.at..]);
    }

    #[inline]
    fn separates(&self, c: char) -> bool {
        c.is_whitespace() || (self.commas_separate && is_comma(c))
    }
}

impl<'a, K: From<SyntaxError>> Reader<'a, K> {
    /// Starts reading `text`, unless it is over the size limit.
    pub fn new(text: &'a str) -> Result<Self, Located<K>> {
        if text.len() > MAX_BYTES {
            return Err(locate(text, 0..0, SyntaxError::TooLarge));
        }
        let Range { start, end } = content(text);
        Ok(Self {
            text: &text[..end],
            start,
            at: start,
            commas_separate: false,
            kind: PhantomData,
        })
    }

    /// The next token, where `expected` must come.
    #[inline]
    pub fn expect(&mut self, expected: impl Display) -> Result<Token<'a>, Located<K>> {
        self.next().ok_or_else(|| {
            let expected = expected.to_string();
            self.error(self.at..self.at, SyntaxError::EndOfInput { expected })
        })
    }

    /// Reads a whole number within `range`.
    pub fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<usize, Located<K>> {
        let token = self.expect(name)?;
        if !token.is_number() {
            return Err(self.unexpected(token, format_args!("{name} (a whole number)")));
        }
        let number = token.text.parse().ok().filter(|n| range.contains(n));
        number.ok_or_else(|| {
            let error = SyntaxError::OutOfRange {
                name,
                min: *range.start(),
                max: *range.end(),
                found: quote(token.text),
            };
            self.error(token.span(), error)
        })
    }

    /// Reads the count that heads a list of 1 to `max` items.
    pub fn list(&mut self, count_name: &'static str, max: usize) -> Result<List, Located<K>> {
        let declared = self.number(count_name, 1..=max)?;
        Ok(List {
            count_name,
            declared,
        })
    }

    /// How many items of `list` the unread text has room for, at `bytes` each.
    /// A count is never trusted for an allocation.
    pub fn capacity(&self, list: List, bytes: usize) -> usize {
        list.declared.min(self.unread() / bytes)
    }

    /// Reads `len` items that must be on one line, such as a hand.
    ///
    /// `group` names them ("cards of hand 2"). `read` takes a token and how many items are still
    /// missing, and says how many the token held.
    pub fn group(
        &mut self,
        group: impl Display,
        len: usize,
        mut read: impl FnMut(&Self, Token<'a>, usize) -> Result<usize, Located<K>>,
    ) -> Result<Range<usize>, Located<K>> {
        let first = self.expect(format_args!("the {len} {group}"))?;
        let mut found = read(self, first, len)?;
        let mut span = first.span();
        while found < len {
            let missing = len - found;
            let token = self.expect(format_args!("{missing} more of the {len} {group}"))?;
            if token.starts_line {
                let error = SyntaxError::ShortLine {
                    group: group.to_string(),
                    expected: len,
                    found,
                    shares_line: !first.starts_line,
                };
                return Err(self.error(span, error));
            }
            found += read(self, token, missing)?;
            span.end = token.span().end;
        }
        Ok(span)
    }

    /// Fails unless the input ends here.
    pub fn finish(mut self) -> Result<(), Located<K>> {
        self.next().map_or(Ok(()), |token| {
            Err(self.unexpected(token, "the end of input"))
        })
    }

    /// Fails unless the input ends here, after `list`.
    pub fn finish_list(mut self, list: List) -> Result<(), Located<K>> {
        self.next().map_or(Ok(()), |token| {
            Err(self.too_many(list, token, "the end of input"))
        })
    }

    /// An error at `span`.
    #[cold]
    pub fn error(&self, span: Range<usize>, kind: impl Into<K>) -> Located<K> {
        locate(self.text, span, kind)
    }

    /// The error for `token` standing where `expected` belongs.
    #[cold]
    pub fn unexpected(&self, token: Token<'_>, expected: impl Display) -> Located<K> {
        let (expected, found) = (expected.to_string(), quote(token.text));
        self.error(token.span(), SyntaxError::Unexpected { expected, found })
    }

    /// The error for `list` ending after `found` items, at `next` or the end of input.
    #[cold]
    pub fn too_few(&self, list: List, found: usize, next: Option<Token<'_>>) -> Located<K> {
        let error = SyntaxError::TooFew {
            count_name: list.count_name,
            declared: list.declared,
            found,
            next: next.map_or("the end of input".into(), |token| quote(token.text)),
        };
        self.error(next.map_or(self.at..self.at, |token| token.span()), error)
    }

    /// The error for `token` following the whole of `list`, where `expected` belongs.
    #[cold]
    pub fn too_many(&self, list: List, token: Token<'_>, expected: &'static str) -> Located<K> {
        let error = SyntaxError::TooMany {
            count_name: list.count_name,
            declared: list.declared,
            expected,
            found: quote(token.text),
        };
        self.error(token.span(), error)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn reader(text: &str) -> Reader<'_, SyntaxError> {
        Reader::new(text).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(2000) })]

        #[test]
        fn tokens_are_those_of_a_plain_split(
            text in "([a-z0-9+\0é牌-]{0,12}[ \t\r\n,，\u{a0}\u{3000}\u{2028}]{0,2}){0,6}",
            commas: bool,
        ) {
            let separates = |c: char| c.is_whitespace() || (commas && is_comma(c));
            let expected: Vec<_> = text.split(separates).filter(|t| !t.is_empty()).collect();
            let reader = if commas { reader(&text).with_commas() } else { reader(&text) };
            let found: Vec<_> = reader.map(|token| &text[token.span()]).collect();
            prop_assert_eq!(found, expected);
        }
    }

    #[test]
    fn every_line_ending_counts_once() {
        for ending in ["\n", "\r\n", "\r", "\u{2028}"] {
            let text = format!("\u{feff}1{ending}{ending}\u{3000}x");
            let mut reader = reader(&text);
            assert_eq!(reader.number("n", 1..=1), Ok(1));
            let error = reader.finish().unwrap_err();
            assert_eq!((error.line(), error.column()), (3, 2));
        }
    }

    #[test]
    fn only_a_closing_ctrl_z_is_dropped() {
        let tokens: Vec<_> = reader("a\u{1a} b\u{1a}\r\n").map(|t| t.text()).collect();
        assert_eq!(tokens, ["a\u{1a}", "b"]);
    }

    #[test]
    fn a_group_may_share_a_line_but_not_leave_it() {
        let mut reader = reader("a b c d e\nf");
        let mut pair = || reader.group("letters", 2, |_, _, _| Ok(1));
        assert_eq!((pair(), pair()), (Ok(0..3), Ok(4..7)));
        assert_eq!(pair().unwrap_err().span(), 8..9);
    }

    #[test]
    fn a_count_is_not_trusted_for_an_allocation() {
        let mut reader = reader("5000000 R1 R2");
        let list = reader.list("n", crate::MAX_ITEMS).unwrap();
        assert_eq!(reader.capacity(list, 3), 2);
    }
}
