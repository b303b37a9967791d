//! Strict validation: an input is laid out exactly if printing what was read gives it back.

use crate::text::{BOM, quote};
use crate::{Located, SyntaxError, locate};

/// How closely a validator holds an input to the statement's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// Byte for byte: single spaces, line feeds, capitals, no leading zeros, a final line feed.
    Strict,
    /// Any form that the solver reads.
    Lenient,
}

/// Under [`Layout::Strict`], fails where `text` first differs from `printed()`.
pub fn check_layout<K: From<SyntaxError>>(
    text: &str,
    layout: Layout,
    printed: impl FnOnce() -> String,
) -> Result<(), Located<K>> {
    if layout == Layout::Lenient {
        return Ok(());
    }
    let printed = printed();
    if text == printed {
        return Ok(());
    }
    // The printed form is ASCII, so these offsets all fall between characters.
    let pairs = text.bytes().zip(printed.bytes());
    let mut at = pairs.take_while(|(a, b)| a == b).count();
    if !piece(&text[at..]).starts_with(is_odd) && at < text.len() {
        at = text[..at].rfind([' ', '\n']).map_or(0, |space| space + 1);
    }
    let found = piece(&text[at..]);
    let error = SyntaxError::Layout {
        expected: describe(piece(&printed[at..])),
        found: describe(found),
    };
    Err(locate(text, at..at + found.len(), error))
}

fn is_odd(c: char) -> bool {
    !c.is_ascii_graphic() || c == ','
}

/// The token or the single separator that `text` starts with.
fn piece(text: &str) -> &str {
    match text.chars().next() {
        Some(c) if is_odd(c) => &text[..c.len_utf8()],
        _ => &text[..text.find(is_odd).unwrap_or(text.len())],
    }
}

fn describe(piece: &str) -> String {
    match piece.chars().next() {
        None => "the end of input".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some('\n') => "a line feed".into(),
        Some('\r') => "a carriage return".into(),
        Some(BOM) => "a byte order mark or UTF-16".into(),
        Some(_) => quote(piece),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_first_difference() {
        let check =
            |text, layout| check_layout::<SyntaxError>(text, layout, || "5\nR+ 10\n".into());
        assert_eq!(check("5\nR+ 10\n", Layout::Strict), Ok(()));
        for (text, expected, found) in [
            ("05\nR+ 10\n", "`5`", "`05`"),
            ("5 \nR+ 10\n", "a line feed", "a space"),
            ("5\r\nR+ 10\n", "a line feed", "a carriage return"),
            ("5\nR+2 10\n", "`R+`", "`R+2`"),
            ("5\nR+, 10\n", "a space", "`,`"),
            ("5\nR+ T\n", "`10`", "`T`"),
            ("5\nR+ 10", "a line feed", "the end of input"),
            ("5\nR+ 10\n\n", "the end of input", "a line feed"),
            ("\u{feff}5\nR+ 10\n", "`5`", "a byte order mark or UTF-16"),
        ] {
            let (expected, found) = (expected.into(), found.into());
            let error = check(text, Layout::Strict).unwrap_err();
            assert_eq!(error.kind(), &SyntaxError::Layout { expected, found });
            assert_eq!(check(text, Layout::Lenient), Ok(()));
        }
    }
}
