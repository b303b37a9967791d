//! Reads words and boards in their usual layout, 32 bytes at a time.
//!
//! Both readers start at the separator after an item, and stop before anything unusual or wrong.
//! The token reader takes over there, so it alone decides what an error is.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x32};

use super::STATEMENT;
use crate::board::SIDE;
use crate::{Board, Dictionary, Role};

/// How many bytes the readers look at. They stop when fewer are left.
pub(super) const WINDOW: usize = 32;

/// ORed into an ASCII letter, this makes it small.
const SMALL: u8 = 0x20;

pub(super) fn is_plain_space(byte: u8) -> bool {
    matches!(byte, b'\n' | b' ')
}

/// Adds words until there are `len`, and returns the bytes taken.
pub(super) fn read_words(text: &str, words: &mut Dictionary, len: usize) -> usize {
    dispatch!(Level::new(), simd => {
        let (bytes, mut taken) = (text.as_bytes(), 0);
        while words.len() < len
            && let Some(window) = bytes[taken..].first_chunk::<WINDOW>()
            && is_plain_space(window[0])
            && let Some(ahead) = text.get(taken + 1..taken + WINDOW)
        {
            let alphabet_index = (u8x32::load_array_ref(simd, window) | SMALL) - b'a';
            let letters = (alphabet_index.simd_lt(26).to_bitmask() >> 1).trailing_ones() as usize;
            if !(1..=STATEMENT.letters).contains(&letters) || !is_plain_space(window[1 + letters]) {
                break;
            }
            words.push_start(ahead, letters);
            taken += 1 + letters;
        }
        taken
    })
}

/// Adds boards until there are `len`, and returns the bytes taken.
pub(super) fn read_boards(text: &str, boards: &mut Vec<Board>, len: usize) -> usize {
    /// A separator and five cells, five times over.
    const BYTES: usize = SIDE * (SIDE + 1);
    /// The bytes before each row and after the last.
    const SEPARATORS: u64 = 0b1_000001_000001_000001_000001_000001;
    dispatch!(Level::new(), simd => {
        let (bytes, mut taken) = (text.as_bytes(), 0);
        while boards.len() < len
            && let Some(window) = bytes[taken..].first_chunk::<WINDOW>()
        {
            let window = u8x32::load_array_ref(simd, window);
            let spaces = (window.simd_eq(b'\n') | window.simd_eq(b' ')).to_bitmask();
            let mut roles = [0; 4];
            for role in Role::ALL {
                roles[role as usize] = cells((window | SMALL).simd_eq(role.symbol()).to_bitmask());
            }
            // The roles' counts add up to 25, so a board that passes has no other symbol.
            match Board::from_sets(roles, cells(window.simd_ge(b'a').to_bitmask())) {
                Ok(board) if spaces & SEPARATORS == SEPARATORS => boards.push(board),
                _ => break,
            }
            taken += BYTES;
        }
        taken
    })
}

/// From a bit for each byte of a board to a bit for each cell.
#[inline(always)]
fn cells(bytes: u64) -> u32 {
    let row = |row: usize| (bytes >> (row + 1)) as u32 & 0b11111 << (SIDE * row);
    row(0) | row(1) | row(2) | row(3) | row(4)
}
