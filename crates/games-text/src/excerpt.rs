//! Shows an error in its text: the place, a window of the line, and carets.

use std::fmt::{Display, Write};
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::{Located, escape, is_line_break};

/// How many characters are shown before a span, of it, and after it. A pile's line has 900 KB.
const BEFORE: usize = 40;
const WITHIN: usize = 50;
const AFTER: usize = 20;
/// A span of several lines is a board, which has five rows.
const MAX_LINES: usize = 5;

impl<K: Display> Located<K> {
    /// The error as a compiler would show it, safe for a terminal. `text` is what was read, from
    /// the file `name`.
    pub fn with_excerpt(&self, name: &str, text: &str) -> String {
        let (kind, line, column) = (self.kind(), self.line(), self.column());
        if text.get(self.span()).is_none() {
            return format!("{name}: {self}");
        }
        let lines = lines_of(text, self.span(), line);
        let last_line = lines.last().map_or(line, |&(number, _)| number);
        let margin = " ".repeat(last_line.to_string().len());
        let mut message = format!("{kind}\n{margin}--> {name}:{line}:{column}\n{margin} |");
        for (number, span) in lines {
            let (shown, carets) = window(text, span);
            let row = format!("{number:0$} | {shown}", margin.len());
            let _ = write!(message, "\n{}\n{margin} | {carets}", row.trim_end());
        }
        message
    }
}

/// The part of `span` on each line that it has text on, with the line's number.
fn lines_of(text: &str, span: Range<usize>, mut number: usize) -> Vec<(usize, Range<usize>)> {
    let (mut lines, mut start) = (Vec::new(), span.start);
    for part in text[span].split_inclusive(is_line_break) {
        let content = part.trim_end_matches(is_line_break);
        if lines.is_empty() || !content.trim().is_empty() {
            lines.push((number, start..start + content.len()));
        }
        if lines.len() == MAX_LINES {
            break;
        }
        start += part.len();
        number += usize::from(!(part.ends_with('\r') && text[start..].starts_with('\n')));
    }
    if lines.is_empty() {
        lines.push((number, start..start));
    }
    lines
}

/// The text around `span`, which is within one line, and the carets to go under it.
fn window(text: &str, span: Range<usize>) -> (String, String) {
    let in_line = |c: &char| !is_line_break(*c);
    let before = text[..span.start].trim_start_matches('\u{feff}');
    let before: String = clip(before.chars().rev().take_while(in_line), BEFORE)
        .chars()
        .rev()
        .collect();
    let (before, within) = (
        visible(&before),
        visible(&clip(text[span.clone()].chars(), WITHIN)),
    );
    let after = visible(&clip(text[span.end..].chars().take_while(in_line), AFTER));
    let carets = " ".repeat(before.width()) + &"^".repeat(within.width().max(1));
    (before + &within + &after, carets)
}

/// The first `count` characters, and dots if there are more.
fn clip(mut chars: impl Iterator<Item = char>, count: usize) -> String {
    let kept: String = chars.by_ref().take(count).collect();
    kept + if chars.next().is_some() { "..." } else { "" }
}

fn visible(text: &str) -> String {
    escape(&text.replace(char::is_whitespace, " "))
}
