//! One cell of a board.

use std::fmt;

/// What a cell hides. It displays as a word, such as `red`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// `r`: one of our team's nine.
    Red,
    /// `b`: one of the other team's eight.
    Blue,
    /// `n`: one of the seven that are nobody's.
    Neutral,
    /// `x`: the one that loses the game.
    Assassin,
}

impl Role {
    /// Every role.
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Neutral, Self::Assassin];

    /// How many cells of a board have it.
    pub const fn cells(self) -> usize {
        [9, 8, 7, 1][self as usize]
    }

    /// Its letter on a covered cell.
    pub(crate) const fn symbol(self) -> u8 {
        b"rbnx"[self as usize]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["red", "blue", "neutral", "assassin"][*self as usize])
    }
}

/// A role, covered or revealed. It displays as `r`, `b`, `n` or `x`, in capitals once revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Not yet guessed.
    Covered(Role),
    /// Already guessed.
    Revealed(Role),
}

impl Cell {
    /// What it hides or shows.
    pub const fn role(self) -> Role {
        match self {
            Self::Covered(role) | Self::Revealed(role) => role,
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let is_its = |role: &Role| symbol.eq_ignore_ascii_case(&role.symbol().into());
        let role = Role::ALL.into_iter().find(is_its)?;
        Some(match symbol.is_ascii_lowercase() {
            true => Self::Covered(role),
            false => Self::Revealed(role),
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = char::from(self.role().symbol());
        match self {
            Self::Covered(_) => symbol.fmt(f),
            Self::Revealed(_) => symbol.to_ascii_uppercase().fmt(f),
        }
    }
}
