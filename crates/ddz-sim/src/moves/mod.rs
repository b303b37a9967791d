//! Pure functions over packed hands, which the game, the bots and the solver all share.

mod kickers;
mod limits;
mod pick;
mod plays;
mod split;
mod trick;

pub(crate) use self::kickers::KickerSets;
pub(crate) use self::pick::pick;
pub(crate) use self::plays::Plays;
pub(crate) use self::split::Splitter;
pub(crate) use self::trick::Trick;
