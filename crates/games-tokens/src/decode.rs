//! From the bytes of a file to text.

use crate::{Located, SyntaxError, locate};

/// The text of a file saved as UTF-8, or as UTF-16 with a BOM.
///
/// The BOM stays, so that a strict validator can object to it. Bytes that are not text become `?`.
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
        for c in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_utf16_in_both_byte_orders() {
        let text = "\u{feff}R1\u{3000}🂡\r\n";
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let decoded = Decoded::new(text.encode_utf16().flat_map(order).collect());
            assert_eq!(decoded.exact_text(), Ok(text));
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
