//! Proves a win without search, where the leader can go out and never lose the lead.
//!
//! The hand is split into plays. One that no opponent can beat keeps the lead. A *weak* one keeps
//! it too if a *stopper* is set aside for it: a bomb, or a single or pair above all of theirs. One
//! weak play needs no stopper, because it is played last. The opponents' hands only shrink, so all
//! this stays true, as long as their replies to the weak plays cannot use up a whole hand.

use crate::moves::Splitter;
use crate::rank::Ranks;
use crate::{Hand, Kind, Play, Rules};

/// What the opponents of one seat can do.
pub(super) struct Rivals {
    hands: [Hand; 2],
    /// The ranks at which one of them holds at least 1, 2 and 3 cards.
    pub(super) held: [Ranks; 3],
    has_bomb: bool,
    shortest: usize,
}

/// How near a hand is to a sweep.
pub(super) struct Outlook {
    /// Whether the hand, on lead, is proved to win.
    pub(super) sweeps: bool,
    /// How many weak plays are left without a stopper, less one if a top single is to spare.
    pub(super) shortfall: i32,
    /// How many weak plays there are, with or without one.
    pub(super) weak: i32,
}

impl Rivals {
    /// A lone opponent is given twice.
    #[inline]
    pub(super) fn new(rules: Rules, hands: [Hand; 2]) -> Self {
        Self {
            hands,
            held: [1, 2, 3].map(|copies| hands[0].at_least(copies) | hands[1].at_least(copies)),
            has_bomb: rules.has_bomb(hands[0]) || rules.has_bomb(hands[1]),
            shortest: hands[0].len().min(hands[1].len()),
        }
    }

    /// Whether one of them has a higher body of the same shape. Bombs are left to the caller.
    #[inline]
    pub(super) fn may_beat(&self, play: Play) -> bool {
        !(play.higher_bodies(self.hands[0]) | play.higher_bodies(self.hands[1])).is_empty()
    }

    #[inline]
    pub(super) fn outlook(&self, rules: Rules, splitter: &mut Splitter, mut hand: Hand) -> Outlook {
        // Weak plays that only a bomb can stop, and the most cards that an opponent can shed.
        let (mut long, mut shed) = (0, 0);
        let mut split = splitter.split(hand);

        while let Some(chain) = split.chain {
            if self.may_beat(chain) {
                long += 1;
                shed += chain.cards().len() as i32;
            }
            hand = hand.minus(chain.cards());
            split = splitter.split(hand);
        }

        let count = |ranks: Ranks| ranks.len() as i32;
        let [singles, pairs, trios, fours] = [1, 2, 3, 4].map(|copies| hand.exactly(copies));
        let tops = self.held.map(Ranks::above_highest);
        let weak = self.held.map(|held| !held.highest_and_above());
        let (weak_singles, weak_pairs) = (count(singles & weak[0]), count(pairs & weak[1]));
        let weak_trios = count(trios & weak[2]);
        long += weak_trios;

        let mut open_singles = weak_singles - count(singles & tops[0]);
        let open_pairs = weak_pairs - count(pairs & tops[1]);
        // A top pair that stops no pair can stop two singles.
        open_singles -= 2 * count(pairs & tops[0]).min((-open_pairs).max(0));
        let open = open_singles.max(0) + open_pairs.max(0);
        let carried = open.min(count(trios));
        let shortfall = open - carried + long - count(fours);
        shed += weak_singles + 2 * weak_pairs + 5 * weak_trios - carried;

        let sweeps = shortfall <= 1
            && !self.has_bomb
            // The last weak play draws no reply.
            && shed - 1 < self.shortest as i32
            && (pairs.is_empty() || rules.has(Kind::Pair))
            && (trios.is_empty() || rules.trios_take_anything())
            && (fours.is_empty() || rules.has(Kind::Bomb));
        Outlook {
            sweeps,
            shortfall: shortfall - i32::from(open_singles < 0),
            weak: weak_singles + weak_pairs + long - carried,
        }
    }
}
