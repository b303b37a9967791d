//! A validated board, kept as sets of letters.

use std::fmt;
use std::str::FromStr;

use games_text::{is_comma, is_line_break, narrow, quote};
use thiserror::Error;

use crate::{Cell, Role};

pub(crate) const SIDE: usize = 5;
pub(crate) const CELLS: usize = SIDE * SIDE;
/// The set of the letters `a` to `y`, a bit each.
pub(crate) const ALL_CELLS: u32 = (1 << CELLS) - 1;

/// The bit number of an ASCII letter of either case: 0 for `a`, and 25 for `z`, which has no cell.
#[inline]
pub(crate) const fn letter_index(letter: u8) -> usize {
    (letter.wrapping_sub(1) & 31) as usize
}

/// A 5x5 board in a game that is not over. Its cells stand for the letters `a` to `y`, row by row.
///
/// It displays as five rows with `/` between them, such as `rBBnR/NRnbB/nRRnR/NRxBr/nBRbB`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    // Two bits tell a cell's role, as `Role`'s numbering does.
    blue_or_assassin: u32,
    neutral_or_assassin: u32,
    covered: u32,
}

impl Board {
    /// The board with these cells, row by row.
    ///
    /// # Errors
    /// Unless the roles number 9, 8, 7 and 1, and a red cell, a blue cell and the assassin are
    /// still covered.
    pub fn new(cells: [Cell; 25]) -> Result<Self, BoardError> {
        let (mut roles, mut covered) = ([0; 4], 0);
        for (index, cell) in cells.into_iter().enumerate() {
            roles[cell.role() as usize] |= 1 << index;
            covered |= u32::from(matches!(cell, Cell::Covered(_))) << index;
        }
        Self::from_sets(roles, covered)
    }

    /// From the disjoint sets of cells that have each role, and the set of those covered.
    #[inline(always)]
    pub(crate) fn from_sets(roles: [u32; 4], covered: u32) -> Result<Self, BoardError> {
        for role in Role::ALL {
            let found = roles[role as usize].count_ones() as usize;
            if found != role.cells() {
                return Err(BoardError::RoleCount { role, found });
            }
        }
        for role in [Role::Assassin, Role::Red, Role::Blue] {
            if roles[role as usize] & covered == 0 {
                return Err(BoardError::GameOver(role));
            }
        }
        let [_, blue, neutral, assassin] = roles;
        Ok(Self {
            blue_or_assassin: blue | assassin,
            neutral_or_assassin: neutral | assassin,
            covered,
        })
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> [Cell; 25] {
        std::array::from_fn(|index| self.cell_at(index))
    }

    /// The cell of `letter`, in either case, if it has one.
    pub fn cell(&self, letter: char) -> Option<Cell> {
        matches!(letter, 'a'..='y' | 'A'..='Y').then(|| self.cell_at(letter_index(letter as u8)))
    }

    /// How many red cells are covered, which is how many guesses a win takes.
    #[inline]
    pub fn reds_left(&self) -> usize {
        self.reds().count_ones() as usize
    }

    fn cell_at(&self, index: usize) -> Cell {
        let bit = |set: u32| (set >> index & 1) as usize;
        let role = Role::ALL[bit(self.blue_or_assassin) + 2 * bit(self.neutral_or_assassin)];
        match bit(self.covered) {
            0 => Cell::Revealed(role),
            _ => Cell::Covered(role),
        }
    }

    /// The covered red cells.
    #[inline]
    pub(crate) fn reds(&self) -> u32 {
        self.covered & !self.others()
    }

    /// The covered cells that are not red.
    #[inline]
    pub(crate) fn others(&self) -> u32 {
        self.covered & (self.blue_or_assassin | self.neutral_or_assassin)
    }

    /// Whether every covered red letter comes in `word`, all ASCII letters, before any other
    /// covered one.
    #[inline]
    pub(crate) fn is_won_by(&self, word: &str) -> bool {
        let letters = word.bytes().map(|letter| 1 << letter_index(letter));
        let safe = letters.take_while(|letter| letter & self.others() == 0);
        safe.fold(self.reds(), |left, letter| left & !letter) == 0
    }

    pub(crate) fn write_rows(&self, f: &mut fmt::Formatter<'_>, between: &str) -> fmt::Result {
        for (index, cell) in self.cells().into_iter().enumerate() {
            let gap = if index > 0 && index % SIDE == 0 {
                between
            } else {
                ""
            };
            write!(f, "{gap}{cell}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f, "/")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// 25 cells. Spaces, commas, `/` or line breaks may come between rows, and spaces or commas between
/// a row's cells. Full-width forms are read too.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let mut cells = Vec::with_capacity(CELLS);
        for line in narrow(text).split(|c| c == '/' || is_line_break(c)) {
            let line_start = cells.len();
            for token in line.split(|c: char| c.is_whitespace() || is_comma(c)) {
                let start = cells.len();
                for symbol in token.chars() {
                    let unknown = || BoardError::Symbol(quote(&symbol.to_string()));
                    cells.push(Cell::from_symbol(symbol).ok_or_else(unknown)?);
                }
                let (column, len) = (start % SIDE, cells.len() - start);
                if column + len > SIDE && (column, len % SIDE) != (0, 0) {
                    return Err(BoardError::uneven(start, cells.len()));
                }
            }
            if cells.len() % SIDE != 0 {
                return Err(BoardError::uneven(line_start, cells.len()));
            }
        }
        let found = cells.len();
        Self::new(cells.try_into().map_err(|_| BoardError::CellCount(found))?)
    }
}

/// Why cells are not a board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    /// This text, quoted, is not a cell.
    #[error("expected a cell (r, b, n or x, in capitals if revealed), found {0}")]
    Symbol(String),
    /// There are this many cells.
    #[error("a board has 25 cells, found {0}")]
    CellCount(usize),
    /// Cells that are written together do not fill whole rows.
    #[error("a row has 5 cells, but {found} are written together from row {row}")]
    #[non_exhaustive]
    UnevenRow {
        /// The row in which they start, from 1.
        row: usize,
        /// How many there are, from the start of that row.
        found: usize,
    },
    /// A role has the wrong number of cells.
    #[error(
        "a board has 9 red cells, 8 blue, 7 neutral and 1 assassin, but this has {found} {role}"
    )]
    #[non_exhaustive]
    RoleCount {
        /// The role.
        role: Role,
        /// How many cells have it.
        found: usize,
    },
    /// No cell of this role is still covered.
    #[error("the game is already over: {}", match .0 {
        Role::Assassin => "the assassin is revealed".into(),
        role => format!("every {role} cell is revealed"),
    })]
    GameOver(Role),
}

impl BoardError {
    fn uneven(start: usize, end: usize) -> Self {
        let row = start / SIDE;
        Self::UnevenRow {
            row: row + 1,
            found: end - row * SIDE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = "rBBnR/NRnbB/nRRnR/NRxBr/nBRbB";

    #[test]
    fn rows_may_be_parted_in_any_way() {
        let spaced = "r B B n R\nNRnbB nRRnR / NRxBrnBRbB\n";
        for text in [
            SAMPLE,
            &SAMPLE.replace('/', ""),
            &SAMPLE.replace('/', " "),
            &SAMPLE.replace('/', ", "),
            &SAMPLE.replace('/', "／").replace('x', "ｘ"),
            spaced,
        ] {
            assert_eq!(text.parse::<Board>().unwrap().to_string(), SAMPLE);
        }
    }

    #[test]
    fn each_rule_of_a_board_is_checked() {
        let uneven = |row, found| BoardError::UnevenRow { row, found };
        let role = Role::Red;
        for (from, to, error) in [
            ("x", "?", BoardError::Symbol("`?`".into())),
            ("/nBRbB", "", BoardError::CellCount(20)),
            ("B/n", "/Bn", uneven(2, 4)),
            ("B/n", "Bn ", uneven(2, 6)),
            ("rBBn", "rBBr", BoardError::RoleCount { role, found: 10 }),
            ("x", "X", BoardError::GameOver(Role::Assassin)),
            ("r", "R", BoardError::GameOver(Role::Red)),
            ("b", "B", BoardError::GameOver(Role::Blue)),
        ] {
            assert_eq!(SAMPLE.replace(from, to).parse::<Board>(), Err(error));
        }
    }
}
