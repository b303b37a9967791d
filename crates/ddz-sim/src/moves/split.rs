//! Splitting a hand into few plays. The result guides bots and search; it need not be the best.

use super::Plays;
use crate::{Hand, Kind, Play, Rules};

/// Up to this size, every choice of chains is tried. Above it there are too many.
const THOROUGH_CARDS: usize = 20;

/// A hand as chains, and a rest that is played rank by rank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    hand: Hand,
    /// One of the chains. The others are in the split of the hand without it.
    pub(crate) chain: Option<Play>,
    /// About how many plays the whole hand takes.
    pub(crate) plays: u8,
}

/// Splits hands under one set of rules, and remembers recent answers.
#[derive(Clone, Debug)]
pub(crate) struct Splitter {
    rules: Rules,
    cache: Vec<Split>,
}

impl Splitter {
    /// `slots` is how many answers are kept.
    pub(crate) fn new(rules: Rules, slots: usize) -> Self {
        let empty = Split {
            hand: Hand::new(),
            chain: None,
            plays: 0,
        };
        let cache = vec![empty; slots];
        Self { rules, cache }
    }

    #[inline]
    pub(crate) fn split(&mut self, hand: Hand) -> Split {
        let hash = hand.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = ((u128::from(hash) * self.cache.len() as u128) >> 64) as usize;
        if self.cache[slot].hand != hand {
            self.cache[slot] = self.work_out(hand);
        }
        self.cache[slot]
    }

    fn work_out(&mut self, hand: Hand) -> Split {
        let mut best = Split {
            hand,
            chain: None,
            plays: self.plays_without_chains(hand),
        };
        let tries = if hand.len() > THOROUGH_CARDS {
            1
        } else {
            usize::MAX
        };
        for chain in Plays::chains(self.rules, hand).take(tries) {
            let plays = 1 + self.split(hand.minus(chain.cards())).plays;
            if plays < best.plays {
                (best.chain, best.plays) = (Some(chain), plays);
            }
        }
        best
    }

    /// One play a rank, less the singles and pairs that trios carry off.
    fn plays_without_chains(&self, hand: Hand) -> u8 {
        let rocket = usize::from(hand.has_rocket() && self.rules.has(Kind::Rocket));
        let usable = |kind, count| if self.rules.has(kind) { count } else { 0 };
        let kickers = usable(Kind::TrioSingle, hand.exactly(1).len() - 2 * rocket)
            + usable(Kind::TrioPair, hand.exactly(2).len());
        (hand.at_least(1).len() - rocket - kickers.min(hand.exactly(3).len())) as u8
    }
}
