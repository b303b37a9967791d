//! The ways in which another seat may play.
//!
//! A look-ahead that knows only one way finds lines that work only on it. The bots' own two ways are
//! known exactly. Each of the others stands for a family of players, whose moves the mimic has learnt
//! to give a chance.

/// A way to choose moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Style {
    /// Has much of the policy's judgement, and habits of its own.
    Practised,
    /// Counts cards and passes freely, much as [`Heuristic`](ddz_sim::bots::Heuristic) does.
    Careful,
    /// Splits its hand into plays, and would rather pass than break one up.
    Tidy,
    /// Leads from the bottom, and beats an opponent whenever it can.
    Greedy,
    /// Makes the policy's best move, as [`Net`](crate::Net) does.
    Expert,
    /// Makes the best move of the policy that has sparred with the other styles.
    Worldly,
}

impl Style {
    pub(crate) const ALL: [Self; 6] = [
        Self::Practised,
        Self::Careful,
        Self::Tidy,
        Self::Greedy,
        Self::Expert,
        Self::Worldly,
    ];
    /// How many of the first styles are strangers'. The mimic has an output for each.
    pub(crate) const STRANGERS: usize = 4;

    pub(crate) fn is_stranger(self) -> bool {
        (self as usize) < Self::STRANGERS
    }
}

/// Each seat's style, by its number.
pub(crate) type Styles = [Style; 3];

pub(crate) fn has_stranger(styles: Styles) -> bool {
    styles.into_iter().any(Style::is_stranger)
}
