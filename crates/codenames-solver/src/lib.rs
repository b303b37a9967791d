#![doc = include_str!("../README.md")]

mod batch;
mod board;
mod cell;
pub mod contest;
mod dictionary;
mod hint;
#[cfg(feature = "hunspell")]
mod hunspell;
mod word_list;

pub use board::{Board, BoardError};
pub use cell::{Cell, Role};
pub use dictionary::{Dictionary, WordError};
pub use games_text::Located;
pub use hint::{Hint, Outcome, Playout, Step};
#[cfg(feature = "hunspell")]
pub use hunspell::{AffixError, affix_file};
pub use word_list::{Choice, Column, WordList, WordListError};
