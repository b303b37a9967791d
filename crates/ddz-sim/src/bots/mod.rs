//! Ready-made strategies. Each sees only its seat's view, and plays under any rules.

mod contest;
mod heuristic;
mod random;

pub use self::contest::Contest;
pub use self::heuristic::Heuristic;
pub use self::random::Random;
