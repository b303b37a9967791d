//! Plays that need no search, because another is at least as good.
//!
//! Call a single or a pair *idle* if it is all of its rank and fits in no chain or rocket. It can
//! only ever be played by itself or as a kicker, and another card that is as high, as far as the
//! opponents can tell, does both jobs as well. So spending the idle one and keeping the other
//! never loses a win. That holds only for a seat with no partner, who might need a low card to beat.

use crate::rank::Ranks;
use crate::{Hand, Kind, Play, Rules};

/// Judges the plays of one hand.
pub(super) struct Dominance {
    /// For singles, then pairs.
    by_width: [Swaps; 2],
}

struct Swaps {
    idle: Ranks,
    /// The ranks that can stand in for an idle one in every later play.
    stand_ins: Ranks,
    /// The ranks at which the opponents hold as many cards.
    rivals: Ranks,
}

impl Dominance {
    /// `rivals` has the ranks at which some opponent holds a single, and a pair.
    #[inline]
    pub(super) fn new(rules: Rules, hand: Hand, rivals: [Ranks; 2]) -> Self {
        let in_straights = rules.chained::<1>(hand) | hand.rocket();
        let in_chains = in_straights | rules.chained::<2>(hand);
        let free = rules.free_kickers(hand);
        let swaps = |width: u8, bound: Ranks| Swaps {
            idle: hand.exactly(width) & !bound & free,
            stand_ins: hand.at_least(width) & free,
            rivals: rivals[usize::from(width) - 1],
        };
        Self {
            by_width: [swaps(1, in_straights), swaps(2, in_chains)],
        }
    }

    /// Whether some other legal play is at least as good as `play`.
    ///
    /// Each swap spends more idle cards, or lower ones, so a best play always survives.
    #[inline]
    pub(super) fn is_dominated(&self, play: Play, last: Option<Play>) -> bool {
        match (play.kind(), play.kind().shape().kicker_width) {
            (Kind::Single | Kind::Pair, _) => {
                let swaps = &self.by_width[play.kind() as usize];
                let legal = last.map_or(Ranks::ALL, |last| Ranks::above(last.rank()));
                let spent = play.body_ranks();
                // The swap must also leave the opponents the same replies.
                let same_replies = (swaps.rivals & spent.at_or_below()).highest_and_above();
                let lower = spent.below_lowest() & same_replies;
                swaps.stand_ins.has(play.rank())
                    && !(swaps.idle & legal & (lower | self.equal_above(swaps, spent))).is_empty()
            }
            (_, 0) => false,
            (_, width) => {
                let swaps = &self.by_width[usize::from(width) - 1];
                let kickers = play.kickers().at_least(1);
                let unspent = swaps.idle & !kickers;
                (kickers & swaps.stand_ins).any(|rank| {
                    let spent = Ranks::run(rank, 1);
                    !(unspent & (spent.below_lowest() | self.equal_above(swaps, spent))).is_empty()
                })
            }
        }
    }

    /// If `spent` is not idle, the higher ranks that no opponent's card can tell from it.
    #[inline]
    fn equal_above(&self, swaps: &Swaps, spent: Ranks) -> Ranks {
        if !(swaps.idle & spent).is_empty() {
            return Ranks::NONE;
        }
        let rivals_from_here = self.by_width[0].rivals & !spent.below_lowest();
        rivals_from_here.below_lowest() & !spent.at_or_below()
    }
}
