//! Pure functions over packed hands, which the game, the bots and the solver all share.

mod kickers;
mod split;
mod trick;

use self::kickers::Kickers;
pub(crate) use self::split::Splitter;
pub(crate) use self::trick::Trick;
use crate::kind::Kinds;
use crate::rank::Ranks;
use crate::{Hand, Kind, Play, Rules};

/// Every play from `hand` that beats `last`, if there is one.
#[inline]
pub(crate) fn plays(
    rules: Rules,
    hand: Hand,
    last: Option<Play>,
) -> impl Iterator<Item = Play> + Clone {
    let kinds = match last.map(Play::kind) {
        None => Kinds::ALL,
        Some(Kind::Rocket) => Kinds::of(&[]),
        Some(kind) => Kinds::BOMBS.with(kind),
    };
    bodies(rules, kinds, hand, last).flat_map(move |body| {
        Kickers::new(hand, body).map(move |kickers| body.with_kickers(kickers))
    })
}

/// The bodies of these kinds in `hand`. Those of `last`'s kind must beat it.
#[inline]
fn bodies(
    rules: Rules,
    kinds: Kinds,
    hand: Hand,
    last: Option<Play>,
) -> impl Iterator<Item = Play> + Clone {
    let kinds = kinds.and(rules.kinds).and(possible_kinds(hand));
    kinds.flat_map(move |kind| {
        let (lengths, high_enough) = match last {
            Some(last) if last.kind() == kind => {
                let length = last.length() as u8;
                (length..length + 1, Ranks::above(last.rank()))
            }
            _ => (rules.lengths(kind), Ranks::ALL),
        };
        let held = hand.at_least(kind.shape().width) & kind.ranks() & high_enough;
        let runs = held.run_starts(lengths.start);
        Bodies {
            kind,
            length: lengths.start,
            end_length: lengths.end,
            runs,
            starts: runs,
        }
    })
}

/// Rules out at a glance most of the kinds that `hand` cannot make.
#[inline]
fn possible_kinds(hand: Hand) -> Kinds {
    const BY_WIDTH: [Kinds; 4] = [
        Kinds::up_to_width(1),
        Kinds::up_to_width(2),
        Kinds::up_to_width(3),
        Kinds::up_to_width(4),
    ];
    let has = |copies| usize::from(!hand.at_least(copies).is_empty());
    let kinds = BY_WIDTH[has(2) + has(3) + has(4)];
    match hand.has_rocket() {
        true => kinds,
        false => kinds.without(Kind::Rocket),
    }
}

/// The bodies of one kind, by length and then rank.
#[derive(Clone)]
struct Bodies {
    kind: Kind,
    length: u8,
    end_length: u8,
    /// Where runs of `length` start.
    runs: Ranks,
    /// Those of `runs` that are still to come.
    starts: Ranks,
}

impl Iterator for Bodies {
    type Item = Play;

    #[inline]
    fn next(&mut self) -> Option<Play> {
        if self.starts.is_empty() && self.length + 1 < self.end_length {
            self.length += 1;
            self.runs = self.runs & self.runs.down();
            self.starts = self.runs;
        }
        Some(Play::body(self.kind, self.starts.next()?, self.length))
    }
}
