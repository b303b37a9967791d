//! The ways to choose a body's kickers.

use crate::rank::Ranks;
use crate::{Hand, Kickers, Kind, Play, Rules};

/// Each set of kickers for one body, from the lowest. The limits on kickers are all here.
///
/// Standard kickers give any cards at most one reading. Loose ones can give several, and only the
/// one that counts is listed, so no two moves have the same cards.
#[derive(Clone)]
pub(crate) struct KickerSets {
    /// How many kickers each rank can give. A pair counts once, here and in `pick`.
    pool: Hand,
    pick: Option<Hand>,
    /// The ranks of which a set cannot hold just three, as the cards would be another play.
    no_trio: Ranks,
    no_rocket: bool,
    width: u8,
}

impl KickerSets {
    #[inline]
    pub(super) fn new(rules: Rules, hand: Hand, body: Play, leads: bool) -> Self {
        let shape = body.kind().shape();
        let (width, ranks) = (shape.kicker_width, body.body_ranks());
        let others = hand.only(!ranks);
        let beside = |ranks: Ranks| ranks & Ranks::CHAINABLE;
        let (pool, no_trio) = match (width, rules.kickers()) {
            (1, Kickers::Standard) => {
                let thirds = others.at_least(3) & !beside(ranks.up() | ranks.down());
                let pool = Hand(others.at_least(1).0 + others.at_least(2).0 + thirds.0);
                (pool, Ranks::NONE)
            }
            (1, Kickers::Loose) => {
                // Three kickers just above the body would be read as a plane with a higher body.
                // Three just below it, if they are all the kickers, would lead as a bare chain.
                let bare = leads && body.length() == 3 && rules.has(Kind::TrioChain);
                let below = if bare { ranks.down() } else { Ranks::NONE };
                (others, beside(ranks.up() | below))
            }
            _ => (Hand(others.at_least(2).0), Ranks::NONE),
        };
        Self {
            pool,
            pick: lowest(pool, body.length() * usize::from(shape.kickers)),
            no_trio,
            no_rocket: rules.kickers() == Kickers::Standard,
            width,
        }
    }

    /// Whether the single kickers of `play` are a set that its body can take.
    #[inline(never)]
    pub(crate) fn allow(rules: Rules, play: Play, leads: bool) -> bool {
        let sets = Self::new(rules, play.cards(), play, leads);
        sets.pool.contains(play.kickers()) && sets.admits(play.kickers())
    }

    /// How many sets `body` has. Two kickers, the usual case, need no listing.
    #[inline(never)]
    pub(super) fn total(rules: Rules, hand: Hand, body: Play, leads: bool) -> usize {
        let sets = Self::new(rules, hand, body, leads);
        if body.length() * usize::from(body.kind().shape().kickers) != 2 {
            return sets.count();
        }
        let (pool, ranks) = (sets.pool, sets.pool.at_least(1).len());
        ranks * ranks.saturating_sub(1) / 2 + pool.at_least(2).len()
            - usize::from(sets.no_rocket & pool.has_rocket())
    }

    /// Set number `n` of two kickers, which is below their [`total`](Self::total). Sets go by
    /// their higher card, and so the rocket, which may be barred, is the last.
    #[inline]
    pub(super) fn nth_of_two(&self, mut n: usize) -> Option<Hand> {
        let ranks = self.pool.at_least(1);
        for (lower, high) in ranks.enumerate() {
            match n.checked_sub(lower + usize::from(self.pool.count(high) > 1)) {
                Some(rest) => n = rest,
                None => {
                    let pick = Hand::from(high).plus(ranks.select(n).into());
                    return Some(Hand(pick.0 * u64::from(self.width)));
                }
            }
        }
        None
    }

    #[inline]
    fn admits(&self, pick: Hand) -> bool {
        !(self.no_rocket & pick.has_rocket()) & (pick.exactly(3) & self.no_trio).is_empty()
    }

    /// Counts up like an odometer: the lowest card that has room above it moves up, and those
    /// below it fall back to the bottom.
    #[inline]
    fn after(&self, pick: Hand) -> Option<Hand> {
        let room = self.pool.minus(pick).at_least(1);
        let target = (room & Ranks::above(pick.at_least(1).next()?)).next()?;
        let below = pick.only(Ranks::run(target, 1).below_lowest());
        let fallen = lowest(self.pool, below.len() - 1)?;
        Some(pick.minus(below).plus(target.into()).plus(fallen))
    }
}

/// The `count` lowest cards of `pool`, if it has that many.
#[inline]
fn lowest(pool: Hand, count: usize) -> Option<Hand> {
    (0..count).try_fold(Hand::new(), |pick, _| {
        Some(pick.plus(pool.minus(pick).at_least(1).next()?.into()))
    })
}

impl Iterator for KickerSets {
    type Item = Hand;

    #[inline]
    fn next(&mut self) -> Option<Hand> {
        loop {
            let pick = self.pick?;
            self.pick = self.after(pick);
            if self.admits(pick) {
                return Some(Hand(pick.0 * u64::from(self.width)));
            }
        }
    }
}
