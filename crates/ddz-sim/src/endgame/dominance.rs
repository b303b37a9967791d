//! Plays that need no search, because another is at least as good.
//!
//! Call a single or a pair *loose* if it is all of its rank and fits in no chain or rocket. It can
//! only ever be played by itself or as a kicker, and another card that is as high, as far as the
//! opponents can tell, does both jobs as well. So spending the loose one and keeping the other
//! never loses a win. That holds only for a seat with no partner, who might need a low card to beat.

use crate::rank::Ranks;
use crate::{Hand, Kind, Play, Rules};

/// Judges the plays of one hand.
pub(super) struct Dominance {
    /// For singles, then pairs.
    by_width: [Swaps; 2],
}

struct Swaps {
    loose: Ranks,
    /// The ranks that can stand in for a loose one in every later play.
    stand_ins: Ranks,
    /// The ranks at which the opponents hold as many cards.
    rivals: Ranks,
}

impl Dominance {
    /// `rivals` has the ranks at which some opponent holds a single, and a pair.
    #[inline]
    pub(super) fn new(rules: Rules, hand: Hand, rivals: [Ranks; 2]) -> Self {
        let rocket = if hand.has_rocket() {
            Ranks::JOKERS
        } else {
            Ranks::NONE
        };
        let in_straights = hand.at_least(1).in_chains(rules.min_straight);
        let in_chains = in_straights | hand.at_least(2).in_chains(3);
        // Kickers cannot be both jokers or four of a rank, and three only in some long planes.
        let has_long_plane = !hand.at_least(3).in_chains(3).is_empty();
        let too_many = hand.at_least(if has_long_plane { 3 } else { 4 });
        let swaps = |width: u8, bound: Ranks| Swaps {
            loose: hand.exactly(width) & !bound & !rocket,
            stand_ins: hand.at_least(width) & !too_many & !rocket,
            rivals: rivals[usize::from(width) - 1],
        };
        Self {
            by_width: [swaps(1, in_straights), swaps(2, in_chains)],
        }
    }

    /// Whether some other legal play is at least as good as `play`.
    ///
    /// Each swap spends more loose cards, or lower ones, so a best play always survives.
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
                    && !(swaps.loose & legal & (lower | self.equal_above(swaps, spent))).is_empty()
            }
            (_, 0) => false,
            (_, width) => {
                let swaps = &self.by_width[usize::from(width) - 1];
                let kickers = play.kickers().at_least(1);
                let unspent = swaps.loose & !kickers;
                (kickers & swaps.stand_ins).any(|rank| {
                    let spent = Ranks::run(rank, 1);
                    !(unspent & (spent.below_lowest() | self.equal_above(swaps, spent))).is_empty()
                })
            }
        }
    }

    /// If `spent` is not loose, the higher ranks that no opponent's card can tell from it.
    #[inline]
    fn equal_above(&self, swaps: &Swaps, spent: Ranks) -> Ranks {
        if !(swaps.loose & spent).is_empty() {
            return Ranks::NONE;
        }
        let rivals_from_here = self.by_width[0].rivals & !spent.below_lowest();
        rivals_from_here.below_lowest() & !spent.at_or_below()
    }
}
