//! An input file or standard input, read whole.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt::Display;
use std::fs::{File, Metadata};
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Error, Result, anyhow, bail};
use clap::Subcommand;
use encoding_rs::{Encoding, UTF_8};
use games_text::{Located, MAX_BYTES, SyntaxError, check_decoded};

use crate::output::{note, shown};

pub(crate) struct InputFile {
    name: String,
    bytes: Vec<u8>,
    /// The text, if the bytes are not valid UTF-8 as they stand.
    converted: OnceCell<String>,
}

impl InputFile {
    /// Reads `path`, or standard input if it is absent or `-`.
    pub(crate) fn read(path: Option<&Path>) -> Result<Self> {
        let (name, bytes) = match path.filter(|&path| path != Path::new("-")) {
            Some(path) => (shown(path), File::open(path).and_then(read_file)),
            None => ("<stdin>".into(), read_stdin()),
        };
        let bytes = bytes.map_err(|error| anyhow!("cannot read {name}: {error}"))?;
        if bytes.len() > MAX_BYTES {
            bail!("{name}: {}", SyntaxError::TooLarge);
        }
        Ok(Self {
            name,
            bytes,
            converted: OnceCell::new(),
        })
    }

    /// As [`read`](Self::read), for a FILE that may be a mistyped subcommand of `S`.
    pub(crate) fn read_or_suggest<S: Subcommand>(path: Option<&Path>) -> Result<Self> {
        Self::read(path).map_err(|error| {
            let command = S::augment_subcommands(clap::Command::new(""));
            match path.and_then(|path| meant_subcommand(&command, path.to_str()?)) {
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

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The text, unless the bytes were not all text. A BOM stays, for `validate` to object to.
    pub(crate) fn text(&self) -> Result<&str> {
        let (text, replaced) = self.decode();
        check_decoded(text, replaced).map_err(|error| self.explain(&error))?;
        Ok(text)
    }

    /// The text, with U+FFFD for any bytes that were not text.
    pub(crate) fn lossy_text(&self) -> &str {
        self.decode().0
    }

    fn decode(&self) -> (&str, bool) {
        let encoding = Encoding::for_bom(&self.bytes).map_or(UTF_8, |(named, _)| named);
        match encoding.decode_without_bom_handling(&self.bytes) {
            (Cow::Borrowed(text), replaced) => (text, replaced),
            (Cow::Owned(text), replaced) => (self.converted.get_or_init(|| text), replaced),
        }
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
        Error::msg(error.with_excerpt(&self.name, self.lossy_text()))
    }
}

/// What `read` makes of the input and its size, if that is a large file. After `None` the input
/// can still be read whole, which is why a pipe is never tried.
pub(crate) fn stream_large_file<T>(
    path: Option<&Path>,
    read: impl FnOnce(&File, usize) -> Option<T>,
) -> io::Result<Option<T>> {
    const LARGE: u64 = 1 << 18;
    let file = match path.filter(|&path| path != Path::new("-")) {
        Some(path) => path.is_file().then(|| File::open(path).ok()).flatten(),
        None => stdin_as_file(),
    };
    let Some(mut file) = file else {
        return Ok(None);
    };
    let metadata = file.metadata().ok().filter(Metadata::is_file);
    let size = metadata.map_or(0, |metadata| metadata.len());
    if !(LARGE..=MAX_BYTES as u64).contains(&size) {
        return Ok(None);
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::huge_pages::prepare_for(size);
    let start = file.stream_position()?;
    match read(&file, size as usize) {
        None => file.seek(SeekFrom::Start(start)).map(|_| None),
        read => Ok(read),
    }
}

/// The subcommand of `game` that `typed` is nearest to, if it is near one and names no file.
pub(crate) fn meant_subcommand<'a>(game: &'a clap::Command, typed: &str) -> Option<&'a str> {
    let names = game.get_subcommands().map(clap::Command::get_name);
    let close = names.filter(|name| is_close(typed, name));
    let nearest = close.min_by_key(|name| strsim::damerau_levenshtein(typed, name));
    nearest.filter(|_| !typed.starts_with('-') && !Path::new(typed).exists())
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
    match stdin_as_file() {
        Some(file) => read_file(file),
        None => read_bounded(io::stdin().lock(), 0),
    }
}

/// Standard input is often a file, and then its size is known.
fn stdin_as_file() -> Option<File> {
    #[cfg(unix)]
    if let Ok(file) = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned() {
        return Some(file.into());
    }
    None
}

fn read_file(file: File) -> io::Result<Vec<u8>> {
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::huge_pages::prepare_for(size);
    read_bounded(file, size)
}

/// Reads at most one byte past the limit, into room for the `expected` size.
fn read_bounded(reader: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let (most, mut bytes) = (MAX_BYTES as u64 + 1, Vec::new());
    bytes.try_reserve_exact(expected.min(most) as usize)?;
    reader.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
