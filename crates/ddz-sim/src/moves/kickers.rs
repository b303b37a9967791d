//! The ways to choose a body's kickers.

use crate::rank::Ranks;
use crate::{Hand, Play};

/// Each set of kickers for one body, from the lowest.
///
/// Kickers never share a rank with the body, never include both jokers or four of a rank, and never
/// hold three of a rank that would lengthen the chain. That gives any cards at most one reading.
#[derive(Clone)]
pub(super) struct Kickers {
    /// How many kickers each rank can give. A pair counts once, here and in `pick`.
    pool: Hand,
    pick: Option<Hand>,
    width: u8,
}

impl Kickers {
    #[inline]
    pub(super) fn new(hand: Hand, body: Play) -> Self {
        let shape = body.kind().shape();
        let (width, ranks) = (shape.kicker_width, body.body_ranks());
        let others = hand.only(!ranks);
        let pool = match width {
            1 => {
                let neighbours = (ranks.up() | ranks.down()) & Ranks::CHAINABLE;
                let thirds = others.at_least(3) & !neighbours;
                Hand(others.at_least(1).0 + others.at_least(2).0 + thirds.0)
            }
            _ => Hand(others.at_least(2).0),
        };
        let pick = lowest(pool, body.length() * usize::from(shape.kickers));
        Self { pool, pick, width }
    }

    /// How many sets `body` has. Two kickers, the usual case, need no listing.
    #[inline(never)]
    pub(super) fn total(hand: Hand, body: Play) -> usize {
        let kickers = Self::new(hand, body);
        if body.length() * usize::from(body.kind().shape().kickers) != 2 {
            return kickers.count();
        }
        let (pool, ranks) = (kickers.pool, kickers.pool.at_least(1).len());
        ranks * ranks.saturating_sub(1) / 2 + pool.at_least(2).len()
            - usize::from(pool.has_rocket())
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

impl Iterator for Kickers {
    type Item = Hand;

    #[inline]
    fn next(&mut self) -> Option<Hand> {
        loop {
            let pick = self.pick?;
            self.pick = self.after(pick);
            if !pick.has_rocket() {
                return Some(Hand(pick.0 * u64::from(self.width)));
            }
        }
    }
}
