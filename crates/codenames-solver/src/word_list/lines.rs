//! Lists with one entry a line.
//!
//! One line cannot tell: `catch 22` is a phrase in a plain list, and a word in a list of counts. So
//! the lines of each form are counted first.

use games_text::{lines, locate, quote};

use super::{WordList, WordListError, is_number, is_word};

/// What stands between a table's cells.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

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
    /// `ice cream`
    Phrase,
    /// `7,actor,noun`
    Row,
    /// `<li>actor</li>`
    Unknown,
}

/// How many of a list's lines have each form.
pub(super) struct Census<'a> {
    text: &'a str,
    counts: [usize; 8],
    /// Hunspell's first line is the number of entries.
    starts_with_count: bool,
}

impl<'a> Census<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let mut counts = [0; 8];
        lines(text).for_each(|(_, line)| counts[read_line(line).0 as usize] += 1);
        let starts_with_count = lines(text).next().is_some_and(|(_, line)| is_number(line));
        Self {
            text,
            counts,
            starts_with_count,
        }
    }

    pub(super) fn is_table(&self) -> bool {
        self.count(Form::Row) > self.words()
    }

    pub(super) fn read(&self) -> Result<WordList, WordListError> {
        let is_unread = |form: Form| match form {
            Form::Unknown => 2 * self.count(form) > self.counts.iter().sum(),
            // So many phrases are more likely words with something after them.
            Form::Phrase => self.words() > 0 && self.count(form) > 5 * self.words(),
            _ => false,
        };
        let mut list = WordList::empty();
        for (start, line) in lines(self.text).skip(self.starts_with_count.into()) {
            let (form, word) = read_line(line);
            if is_unread(form) {
                return Err(WordListError::UnknownForm {
                    example: quote(line),
                });
            }
            let added = list.add(if self.has_words(form) { word } else { "" });
            added.map_err(|error| {
                locate::<crate::WordError>(self.text, start..start + line.len(), error)
            })?;
        }
        Ok(list)
    }

    /// Whether `form` is common enough to be the list's own, and not that of a title or a phrase.
    fn has_words(&self, form: Form) -> bool {
        match form {
            Form::Bare => true,
            Form::Flagged if self.starts_with_count => true,
            Form::Flagged | Form::Counted => self.count(form) > self.count(Form::Bare),
            Form::Explained => 4 * self.count(form) > self.counts.iter().sum(),
            Form::NoWord | Form::Phrase | Form::Row | Form::Unknown => false,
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
        _ if line.contains(SEPARATORS) || line.starts_with('"') => Form::Row,
        _ if line.contains(['<', '{', '[', '=', '"']) => Form::Unknown,
        _ if line.contains(char::is_whitespace) => Form::Phrase,
        _ => Form::NoWord,
    };
    (form, word)
}

/// Whether `rest`, which follows a word, is a pronunciation or a meaning, and not more of a phrase.
fn is_explanation(rest: &str) -> bool {
    let text = rest.trim_start();
    let gap = &rest[..rest.len() - text.len()];
    if gap.is_empty() {
        let is_chinese = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ff65}');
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
        && (text.starts_with(['[', '/', '(', ':', '='])
            || text.starts_with("- ")
            || text.starts_with(is_beyond_latin)
            || text.split_once('.').is_some_and(is_part_of_speech)
            || is_aligned
            || text.split_whitespace().any(is_vowel))
}
