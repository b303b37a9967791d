#![doc = include_str!("../README.md")]

mod error;
#[cfg(feature = "excerpt")]
mod excerpt;
mod layout;
mod reader;
#[cfg(feature = "serde")]
pub mod serde;
mod text;

pub use error::{Located, SyntaxError, check_decoded, locate};
pub use layout::{Layout, check_layout};
pub use reader::{List, Reader, Token};
pub use text::{escape, is_comma, is_line_break, lines, narrow, quote, trim_marks};

/// The largest input that is read, in bytes.
pub const MAX_BYTES: usize = 256 << 20;

/// The most cards, words or boards in one list.
pub const MAX_ITEMS: usize = 5_000_000;
