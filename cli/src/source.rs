//! An input file or standard input, read whole.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Error, Result, anyhow, bail};
use clap::Subcommand;
use games_tokens::{Decoded, Located, MAX_BYTES, SyntaxError, escape};

use crate::diagnostic;
use crate::output::note;

pub(crate) struct Source {
    name: String,
    decoded: Decoded,
}

impl Source {
    /// Reads `path`, or standard input if it is absent or `-`.
    pub(crate) fn read(path: Option<&Path>) -> Result<Self> {
        let (name, bytes) = match path.filter(|&path| path != Path::new("-")) {
            Some(path) => (
                escape(&path.to_string_lossy()),
                File::open(path).and_then(read_bounded),
            ),
            None => ("<stdin>".into(), read_stdin()),
        };
        let bytes = bytes.map_err(|error| anyhow!("cannot read {name}: {error}"))?;
        if bytes.len() > MAX_BYTES {
            bail!("{name}: {}", SyntaxError::TooLarge);
        }
        let decoded = Decoded::new(bytes);
        Ok(Self { name, decoded })
    }

    /// As [`read`](Self::read), for a FILE that may be a mistyped subcommand of `S`.
    pub(crate) fn read_or_suggest<S: Subcommand>(path: Option<&Path>) -> Result<Self> {
        Self::read(path).map_err(|error| {
            let typed = path.filter(|path| !path.exists()).and_then(Path::to_str);
            let command = S::augment_subcommands(clap::Command::new(""));
            let mut names = command.get_subcommands().map(clap::Command::get_name);
            match typed.and_then(|typed| names.find(|name| is_close(typed, name))) {
                Some(name) => {
                    anyhow!("{error}\n  tip: for the subcommand, put `{name}` right after the game")
                }
                None => error,
            }
        })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The text, unless the bytes were not all text.
    pub(crate) fn text(&self) -> Result<&str> {
        self.decoded
            .exact_text()
            .map_err(|error| self.explain(&error))
    }

    /// The text, with `?` for any bytes that were not text.
    pub(crate) fn lossy_text(&self) -> &str {
        self.decoded.text()
    }

    /// Reads the text as a `T`.
    pub(crate) fn parse<T, K: Display>(&self) -> Result<T>
    where
        T: std::str::FromStr<Err = Located<K>>,
    {
        self.text()?.parse().map_err(|error| self.explain(&error))
    }

    /// The error as a compiler would show it.
    pub(crate) fn explain<K: Display>(&self, error: &Located<K>) -> Error {
        Error::msg(diagnostic::render(&self.name, self.decoded.text(), error))
    }
}

fn is_close(typed: &str, name: &str) -> bool {
    strsim::damerau_levenshtein(typed, name) <= name.len().div_ceil(4)
        || (typed.len() >= 3 && name.starts_with(typed))
        || (name == "gen" && typed == "generate")
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) {
            "Ctrl-Z and Enter"
        } else {
            "Ctrl-D"
        };
        note(format_args!(
            "Waiting for input. Type or paste it, then press {keys} on a new line."
        ));
    }
    read_bounded(io::stdin().lock())
}

/// Reads at most one byte past the limit.
fn read_bounded(reader: impl Read) -> io::Result<Vec<u8>> {
    // Room for any contest input. Pages that are never written cost nothing.
    let mut bytes = Vec::with_capacity(8 << 20);
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
