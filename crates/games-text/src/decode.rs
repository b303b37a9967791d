//! From the bytes of a file to text.

use crate::text::BOM;
use crate::{Located, SyntaxError, locate};

/// The text of a file saved as UTF-8, or as UTF-16 in either byte order.
///
/// A BOM stays, and UTF-16 always gets one, so that a strict validator can object to it. Bytes that
/// are not text become `?`.
#[derive(Clone, Debug)]
pub struct Decoded {
    text: String,
    first_flaw: Option<usize>,
}

impl Decoded {
    /// Decodes `bytes`. Valid UTF-8 is not copied.
    pub fn new(bytes: Vec<u8>) -> Self {
        match bytes.as_slice() {
            [0xff, 0xfe, ..] => Self::from_utf16(&bytes, u16::from_le_bytes),
            [0xfe, 0xff, ..] => Self::from_utf16(&bytes, u16::from_be_bytes),
            _ if is_mostly_latin(&bytes, u16::from_le_bytes) => {
                Self::from_utf16(&bytes, u16::from_le_bytes)
            }
            _ if is_mostly_latin(&bytes, u16::from_be_bytes) => {
                Self::from_utf16(&bytes, u16::from_be_bytes)
            }
            _ => String::from_utf8(bytes).map_or_else(
                |error| Self::from_flawed_utf8(error.as_bytes()),
                Self::from_text,
            ),
        }
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, or an error at the first bytes that were not text.
    pub fn exact_text(&self) -> Result<&str, Located<SyntaxError>> {
        match self.first_flaw {
            Some(at) => Err(locate(&self.text, at..at + 1, SyntaxError::NotText)),
            None => Ok(&self.text),
        }
    }

    fn from_text(text: String) -> Self {
        Self {
            text,
            first_flaw: None,
        }
    }

    fn from_flawed_utf8(bytes: &[u8]) -> Self {
        let mut decoded = Self::from_text(String::with_capacity(bytes.len()));
        for chunk in bytes.utf8_chunks() {
            decoded.text.push_str(chunk.valid());
            if !chunk.invalid().is_empty() {
                decoded.push_flaw();
            }
        }
        decoded
    }

    fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Self {
        let mut decoded = Self::from_text(String::with_capacity(bytes.len() / 2 + 2));
        let (pairs, odd_byte) = bytes.as_chunks();
        let mut units = pairs.iter().map(|&pair| unit(pair)).peekable();
        units.next_if_eq(&(BOM as u16));
        decoded.text.push(BOM);
        for c in char::decode_utf16(units) {
            match c {
                Ok(c) => decoded.text.push(c),
                Err(_) => decoded.push_flaw(),
            }
        }
        // DOS tools append their Ctrl-Z as one byte, whatever the encoding.
        if !matches!(odd_byte, [] | [0x1a]) {
            decoded.push_flaw();
        }
        decoded
    }

    fn push_flaw(&mut self) {
        self.first_flaw.get_or_insert(self.text.len());
        self.text.push('?');
    }
}

/// Whether the file starts mostly with Latin characters when it is read as UTF-16. Each of those has
/// a zero byte, which text in UTF-8 never does.
fn is_mostly_latin(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> bool {
    let start = bytes.as_chunks().0.iter().take(256);
    let units = start.len();
    2 * start
        .filter(|&&pair| matches!(unit(pair), 1..=0xff))
        .count()
        > units
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_utf16_in_both_byte_orders_with_or_without_a_bom() {
        // In the other byte order, the first character after the BOM would be the digit 0.
        let text = "\u{feff}\u{3000}R1 🂡\r\n";
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            for skipped in [0, 1] {
                let bytes = text.encode_utf16().skip(skipped).flat_map(order);
                assert_eq!(Decoded::new(bytes.collect()).exact_text(), Ok(text));
            }
        }
    }

    #[test]
    fn zero_bytes_alone_do_not_make_utf16() {
        for text in ["", "3\0 4 5\n", "\0\0\0\0", "a\0\0\0b\0\0\0"] {
            assert_eq!(Decoded::new(text.into()).exact_text(), Ok(text));
        }
    }

    #[test]
    fn points_at_the_first_bytes_that_are_not_text() {
        for (bytes, text, place) in [
            (&b"ok\nK\xf6ln\xff"[..], "ok\nK?ln?", (2, 2)),
            (b"\xff\xfea\0\0\xd8b\0", "\u{feff}a?b", (1, 2)),
            (b"\xff\xfea\0b", "\u{feff}a?", (1, 2)),
        ] {
            let decoded = Decoded::new(bytes.to_vec());
            let error = decoded.exact_text().unwrap_err();
            assert_eq!(decoded.text(), text);
            assert_eq!((error.line(), error.column()), place);
        }
    }
}
