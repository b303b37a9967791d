//! The text of a file, as the command line reads it.
//!
//! The command line uses `encoding_rs`, but that would bring its tables of every other encoding into
//! the module, for each visitor of the page to fetch.

use std::borrow::Cow;

use crate::Result;

/// Refuses a file that is not text.
pub fn decode(file: &[u8]) -> Result<Cow<'_, str>> {
    let (text, replaced) = decode_lossy(file);
    games_text::check_decoded(&text, replaced)?;
    Ok(text)
}

/// Reads UTF-8, or UTF-16 after its BOM, and says whether any bytes were replaced with U+FFFD.
pub fn decode_lossy(file: &[u8]) -> (Cow<'_, str>, bool) {
    match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => (text.into(), false),
            Err(_) => (String::from_utf8_lossy(rest), true),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (Cow<'static, str>, bool) {
    // Half a unit at the end is replaced, as this unpaired surrogate is.
    let units = bytes.chunks(2).map(|it| it.try_into().map_or(0xd800, unit));
    let units = Vec::from_iter(units);
    match String::from_utf16(&units) {
        Ok(text) => (text.into(), false),
        Err(_) => (String::from_utf16_lossy(&units).into(), true),
    }
}
