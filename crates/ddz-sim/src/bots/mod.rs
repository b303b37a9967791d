//! Ready-made strategies. Each sees only its seat's view, and plays under any rules.

mod casual;
mod contest;
mod heuristic;
mod random;

pub use self::casual::Casual;
pub use self::contest::Contest;
pub use self::heuristic::Heuristic;
pub use self::random::Random;
use crate::Rules;
use crate::moves::Splitter;

/// A bot's [`Splitter`], which it keeps from turn to turn for as long as the rules stay the same.
#[derive(Clone, Debug, Default)]
struct SplitterCache(Option<(Rules, Splitter)>);

impl SplitterCache {
    fn under(&mut self, rules: Rules) -> &mut Splitter {
        self.0.take_if(|(known, _)| *known != rules);
        let fresh = || (rules, Splitter::new(rules, 256));
        &mut self.0.get_or_insert_with(fresh).1
    }
}
