//! Hunspell's rules for which stems of a `.dic` file are words by themselves.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use games_text::{escape, trim_marks};
use thiserror::Error;

use crate::Dictionary;

/// The `.aff` file beside the word list at `list`, if that is a Hunspell `.dic` and has one. Give
/// both files to [`Dictionary::allowed_alone`].
pub fn affix_file(list: &Path) -> Option<PathBuf> {
    let is_dic = list.extension()?.eq_ignore_ascii_case("dic");
    let beside = ["aff", "AFF"].map(|extension| list.with_extension(extension));
    beside.into_iter().find(|file| is_dic && file.exists())
}

impl Dictionary {
    /// Those of these stems that the Hunspell files they came from allow alone. The files are
    /// bytes, because the `.aff` file names the encoding of both.
    ///
    /// # Errors
    /// If the files are not Hunspell's, or allow none of the stems.
    pub fn allowed_alone(&self, dic: &[u8], aff: &[u8]) -> Result<Self, AffixError> {
        let rules = UTF_8.decode(aff).0;
        let label = trim_marks(&rules)
            .lines()
            .find_map(|line| line.strip_prefix("SET"));
        let encoding = label.and_then(|label| Encoding::for_label(label.as_bytes()));
        let [aff, dic] = [aff, dic].map(|bytes| encoding.unwrap_or(UTF_8).decode(bytes).0);
        let speller = spellbook::Dictionary::new(trim_marks(&aff), trim_marks(&dic))
            .map_err(|error| AffixError::Unreadable(escape(&error.to_string())))?;
        let mut words = Self::with_capacity(self.len(), 0);
        for stem in self.words().filter(|stem| speller.check(stem)) {
            words.push_checked(stem);
        }
        match words.is_empty() {
            true => Err(AffixError::NoWords),
            false => Ok(words),
        }
    }
}

/// Why a Hunspell list cannot be used with its `.aff` file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum AffixError {
    /// One of the files is wrong in this way.
    #[error("{0}")]
    Unreadable(String),
    /// No stem is a word by itself.
    #[error("the rules allow none of the list's words")]
    NoWords,
}
