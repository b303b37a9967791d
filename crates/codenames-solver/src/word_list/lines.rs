//! Lists with one entry a line, or with all of them on one line.
//!
//! One line cannot tell: `catch 22` is a phrase in a plain list, and a word in a list of counts. So
//! the lines of each form are counted first.

use games_text::{is_comma, is_line_break, lines, locate, quote};

use super::{Entries, NAMES, SEPARATORS, WordList, WordListError, is_number, is_word, unquoted};

/// With this many unread lines for each word, the words would pass for the whole list.
const MOSTLY_UNREAD: usize = 3;

const PARTS_OF_SPEECH: &str = "a ad adj adv art aux conj int interj n num pl prep pron v vi vt";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// `actor`
    Bare,
    /// Hunspell's `actor/AMS` or `actor po:noun`
    Flagged,
    /// `actor 120` or `7. actor`
    Counted,
    /// `actor [ˈæktə] n. 演员` or `actor AE1 K T ER0`
    Explained,
    /// `actor's`, `Köln` or `# a comment`
    NoWord,
    /// `7,actor,noun`
    Row,
    /// `ice cream` or `<li>actor</li>`
    Unread,
}

/// How many of a list's lines have each form.
pub(super) struct Census<'a> {
    text: &'a str,
    counts: [usize; 7],
    /// Hunspell's first line is the number of entries.
    starts_with_count: bool,
    /// Where the line starts that is a whole list, with at most a few titles beside it.
    whole_list: Option<usize>,
}

impl<'a> Census<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let (mut counts, mut longest) = ([0; 7], (0, ""));
        for (start, line) in lines(text) {
            let form = read_line(line).0;
            counts[form as usize] += 1;
            if matches!(form, Form::Row | Form::Unread) && line.len() > longest.1.len() {
                longest = (start, line);
            }
        }
        let (rows, others) = (
            counts[Form::Row as usize],
            counts.iter().sum::<usize>().saturating_sub(1),
        );
        let is_whole_list = match others {
            0 => !longest.1.is_empty(),
            _ => {
                rows == 1
                    && longest.1.contains(is_separator)
                    && items(longest.1).count() > 2 * (others + 1)
            }
        };
        Self {
            text,
            counts,
            starts_with_count: lines(text).next().is_some_and(|(_, line)| is_number(line)),
            whole_list: is_whole_list.then_some(longest.0),
        }
    }

    pub(super) fn is_table(&self) -> bool {
        self.whole_list.is_none() && self.count(Form::Row) > self.words()
    }

    pub(super) fn read(&self) -> Result<WordList, WordListError> {
        let is_refused =
            self.whole_list.is_none() && self.count(Form::Unread) > MOSTLY_UNREAD * self.words();
        let mut entries = Entries::new();
        for (at, (start, line)) in lines(self.text).enumerate() {
            let (form, word) = read_line(line);
            if is_refused && form == Form::Unread {
                return Err(WordListError::UnknownForm {
                    example: quote(line),
                    choices: Vec::new(),
                });
            }
            let is_heading = || NAMES.iter().any(|name| line.eq_ignore_ascii_case(name));
            let added = match self.has_words(form) {
                _ if self.whole_list == Some(start) => {
                    items(line).try_for_each(|item| entries.add(item, false))
                }
                _ if at == 0 && self.starts_with_count => Ok(()),
                _ if at == 0 && is_heading() => {
                    entries.list.heading = Some(line.into());
                    Ok(())
                }
                true => entries.add(word, form == Form::Counted),
                false => entries.add("", false),
            };
            added.map_err(|error| {
                locate::<crate::WordError>(self.text, start..start + line.len(), error)
            })?;
        }
        Ok(entries.finish())
    }

    /// Whether `form` is common enough to be the list's own, and not that of a title or a phrase.
    fn has_words(&self, form: Form) -> bool {
        match form {
            Form::Bare => true,
            Form::Flagged if self.starts_with_count => true,
            Form::Flagged | Form::Counted | Form::Explained => {
                4 * self.count(form) > self.counts.iter().sum::<usize>()
                    && 2 * self.count(form) > self.count(Form::Bare)
            }
            Form::NoWord | Form::Row | Form::Unread => false,
        }
    }

    fn words(&self) -> usize {
        let forms = [Form::Bare, Form::Flagged, Form::Counted, Form::Explained];
        let taken = forms.into_iter().filter(|&form| self.has_words(form));
        taken.map(|form| self.count(form)).sum()
    }

    fn count(&self, form: Form) -> usize {
        self.counts[form as usize]
    }
}

/// The entries of a list on one line. Spaces part them only if nothing else does.
pub(super) fn items(line: &str) -> impl Iterator<Item = &str> {
    let line = line
        .trim()
        .trim_start_matches(['[', '(', '{'])
        .trim_end_matches([']', ')', '}', '.']);
    let is_spaced = !line.trim_end_matches(is_separator).contains(is_separator);
    let items = line.split(move |c: char| is_separator(c) || is_spaced && c.is_whitespace());
    items.map(unquoted).filter(|item| !item.is_empty())
}

fn is_separator(c: char) -> bool {
    SEPARATORS.contains(&c) || is_comma(c) || c == '；' || is_line_break(c)
}

/// The form of a trimmed line, and the word that it has in that form.
fn read_line(line: &str) -> (Form, &str) {
    let mut entry = line;
    while let Some((_, rest)) = entry.split_once(' ').filter(|(first, _)| is_number(first)) {
        entry = rest.trim_start();
    }
    let rest = entry.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = &entry[..entry.len() - rest.len()];
    let is_apart = rest.is_empty() || rest.starts_with(char::is_whitespace);
    let is_field = |(name, _): (&str, _)| name.len() == 2 && is_word(name);
    let is_flagged = rest.starts_with('/')
        || is_apart && rest.trim_start().split_once(':').is_some_and(is_field);
    let has_word = !word.is_empty();
    let form = match line {
        _ if word == line => Form::Bare,
        _ if has_word && is_flagged => Form::Flagged,
        _ if line.starts_with('#') || line.starts_with(";;;") => Form::NoWord,
        _ if has_word && is_explanation(rest) => Form::Explained,
        _ if line.contains('\t') => Form::Row,
        _ if has_word && is_apart && rest.split_whitespace().all(is_number) => Form::Counted,
        _ if line.contains(is_separator) || line.starts_with('"') => Form::Row,
        _ if line.contains(|c: char| c.is_whitespace() || "<{[=\"".contains(c)) => Form::Unread,
        _ => Form::NoWord,
    };
    (form, word)
}

/// Whether `rest`, which follows a word, is a pronunciation or a meaning, and not more of a phrase.
fn is_explanation(rest: &str) -> bool {
    let text = rest.trim_start();
    let gap = &rest[..rest.len() - text.len()];
    if gap.is_empty() {
        let is_chinese =
            |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ff65}') && !is_separator(c);
        return text.starts_with(is_chinese) || text.starts_with('[') || text.starts_with(": ");
    }
    let is_beyond_latin = |c| c > '\u{2af}';
    let is_part_of_speech = |(name, _)| PARTS_OF_SPEECH.split(' ').any(|part| part == name);
    // After a wide gap, one word may be the list's own, as in `noun  actor`.
    let is_aligned = gap.starts_with("  ")
        && text
            .split("  ")
            .next()
            .is_some_and(|next| next.contains(' ') && next.starts_with(char::is_alphabetic));
    // The CMU dictionary's vowels, such as `AE1`, have a digit for their stress.
    let is_vowel =
        |sound: &str| matches!(sound.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z', b'0'..=b'2']);
    !gap.contains('\t')
        && !text.starts_with("= [")
        && (text.starts_with(['[', '/', '(', ':', '='])
            || text.starts_with("- ")
            || text.starts_with(is_beyond_latin)
            || text.split_once('.').is_some_and(is_part_of_speech)
            || is_aligned
            || text.split_whitespace().any(is_vowel))
}
