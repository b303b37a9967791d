//! What counts as a separator or a line, and how users' text is shown back to them.

use std::borrow::Cow;

pub(crate) const BOM: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

/// How many characters of a token a message repeats.
const QUOTED_CHARS: usize = 40;

/// Whether `c` ends a line, on any system.
#[inline]
pub fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether `c` is a comma: plain, full-width or ideographic.
#[inline]
pub fn is_comma(c: char) -> bool {
    matches!(c, ',' | '\u{ff0c}' | '\u{3001}')
}

/// `text` with its full-width forms as ASCII. Chinese input methods type those by default.
pub fn narrow(text: &str) -> Cow<'_, str> {
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    match text.is_ascii() {
        true => text.into(),
        false => text.chars().map(narrow).collect(),
    }
}

/// `text` without what editors leave at its ends: a BOM at the start, and at the end a Ctrl-Z and
/// any white space. Lines and columns stay as they were.
///
/// ```
/// assert_eq!(games_text::trim_marks("\u{feff}{}\r\n\u{1a}"), "{}");
/// ```
pub fn trim_marks(text: &str) -> &str {
    &text[content(text)]
}

/// The part of `text` that [`trim_marks`] keeps.
pub(crate) fn content(text: &str) -> std::ops::Range<usize> {
    let start = text.len() - text.strip_prefix(BOM).unwrap_or(text).len();
    let body = text[start..].trim_end().trim_end_matches(CTRL_Z).trim_end();
    start..start + body.len()
}

/// The lines that are not blank, trimmed, each with its byte offset in `text`.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let content = content(text);
    let mut next = content.start;
    text[content]
        .split_inclusive(is_line_break)
        .filter_map(move |line| {
            let start = next + line.len() - line.trim_start().len();
            next += line.len();
            Some((start, line.trim())).filter(|(_, line)| !line.is_empty())
        })
}

/// `text` with control and invisible characters spelt out, so that it is safe on a terminal.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '\'' | '"' | '\\' => escaped.push(c),
            _ => escaped.extend(c.escape_debug()),
        }
    }
    escaped
}

/// The start of `text`, escaped and in backticks.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((cut, _)) => format!("`{}...`", escape(&text[..cut])),
        None => format!("`{}`", escape(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_keep_their_offsets() {
        let found: Vec<_> = lines("\u{feff}ab\r\n\r\n c d\u{a0}\re\n\u{1a}").collect();
        assert_eq!(found, [(3, "ab"), (10, "c d"), (16, "e")]);
    }

    #[test]
    fn quoted_text_is_short_and_inert() {
        assert_eq!(quote("\u{1b}[31m牌\u{202e}"), r"`\u{1b}[31m牌\u{202e}`");
        assert_eq!(quote(&"é".repeat(99)), format!("`{}...`", "é".repeat(40)));
    }
}
