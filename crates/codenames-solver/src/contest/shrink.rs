//! Makes a failing input smaller.

use super::Input;
use crate::{Board, Cell, Dictionary};

/// At how many places a piece of each size is cut out of a long list.
const CUTS: usize = 32;
/// Letters and cells are worked on only once the words and boards together are this few.
const FEW: usize = 8;

impl Input {
    /// Replaces this with ever smaller inputs for which `still_fails` holds: fewer boards and words,
    /// shorter words, and fewer covered cells. Each that it is asked about keeps the statement's
    /// promises if this does.
    ///
    /// # Errors
    /// The first error of `still_fails` stops the search, and leaves the smallest input so far.
    pub fn shrink<E>(
        &mut self,
        mut still_fails: impl FnMut(&Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        let mut boards = self.boards.clone();
        let mut words: Vec<Vec<_>> = self
            .dictionary
            .words()
            .map(|word| word.chars().collect())
            .collect();
        let mut offer = |words: &[Vec<char>], boards: &[Board]| {
            let mut dictionary = Dictionary::with_capacity(words.len(), 0);
            words
                .iter()
                .for_each(|word| dictionary.push_checked(&String::from_iter(word)));
            let other = Self {
                dictionary,
                boards: boards.to_vec(),
            };
            let fails = still_fails(&other)?;
            if fails {
                *self = other;
            }
            Ok(fails)
        };
        loop {
            let mut shrank = shorten(&mut boards, |boards| offer(&words, boards))?;
            shrank |= shorten(&mut words, |words| offer(words, &boards))?;
            if words.len() + boards.len() <= FEW {
                for index in 0..words.len() {
                    let mut others = words.clone();
                    shrank |= shorten(&mut words[index], |word| {
                        others[index] = word.to_vec();
                        offer(&others, &boards)
                    })?;
                }
                shrank |= reveal(&mut boards, |boards| offer(&words, boards))?;
            }
            if !shrank {
                return Ok(());
            }
        }
    }
}

/// Cuts out halves, then quarters and so on, wherever `accepts` the rest. One item always stays.
fn shorten<T: Clone, E>(
    items: &mut Vec<T>,
    mut accepts: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<bool, E> {
    let (before, mut piece) = (items.len(), items.len());
    while piece > 1 {
        piece = piece.div_ceil(2);
        for start in (0..items.len()).step_by(piece).rev().take(CUTS) {
            let rest = [&items[..start], &items[items.len().min(start + piece)..]].concat();
            if !rest.is_empty() && accepts(&rest)? {
                *items = rest;
            }
        }
    }
    Ok(items.len() < before)
}

/// Reveals each cell that the game can do without, wherever `accepts` the result.
fn reveal<E>(
    boards: &mut Vec<Board>,
    mut accepts: impl FnMut(&[Board]) -> Result<bool, E>,
) -> Result<bool, E> {
    let mut revealed = false;
    for index in 0..boards.len() {
        for (place, cell) in boards[index].cells().into_iter().enumerate() {
            let mut cells = boards[index].cells();
            cells[place] = Cell::Revealed(cell.role());
            if let (Cell::Covered(_), Ok(board)) = (cell, Board::new(cells)) {
                let mut others = boards.clone();
                others[index] = board;
                if accepts(&others)? {
                    (*boards, revealed) = (others, true);
                }
            }
        }
    }
    Ok(revealed)
}
