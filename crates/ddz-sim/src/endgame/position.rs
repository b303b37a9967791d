//! The search's small position, and the key that names it exactly.

use crate::moves::Trick;
use crate::rank::Ranks;
use crate::{Game, Hand, Play, Rules, Seat};

/// A whole position, not a hash. Positions with equal keys are the same game with ranks renamed.
///
/// Word `i` is the hand `i` seats after the mover's, without the ranks that nobody holds. The spare
/// bit of each count and the top four bits carry the rest:
///
/// | Word | Spare bit of a rank | Top bits |
/// |---|---|---|
/// | 0 | some chain or rocket can join it to the next rank | the kind to beat, or 0 at a lead |
/// | 1 | a body that starts there beats the last play | the length to beat |
/// | 2 | | how far after the mover the landlord and the last player sit |
pub(super) type Key<const N: usize> = [u64; N];

#[derive(Clone, Copy)]
pub(super) struct Position<const N: usize> {
    pub(super) hands: [Hand; N],
    pub(super) trick: Trick,
}

impl<const N: usize> Position<N> {
    pub(super) fn of(game: &Game) -> Self {
        let mut hands = [Hand::new(); N];
        Seat::all(N).for_each(|seat| hands[seat.index()] = game.hand(seat));
        let trick = game.trick();
        Self { hands, trick }
    }

    /// The cards of the seat to move.
    #[inline]
    pub(super) fn hand(&self) -> Hand {
        self.hands[self.trick.to_move.index()]
    }

    /// Every legal play, and last `None` for any pass.
    pub(super) fn moves(&self, rules: Rules) -> impl Iterator<Item = Option<Play>> + use<N> {
        let plays = rules.plays(self.hand(), self.trick.to_beat());
        plays.map(Some).chain(self.trick.last.map(|_| None))
    }

    /// The position after a play, or after a pass.
    #[inline]
    pub(super) fn after(mut self, play: Option<Play>) -> Self {
        match play {
            Some(play) => {
                self.hands[self.trick.to_move.index()] = self.hand().minus(play.cards());
                self.trick.play(play, N);
            }
            None => self.trick.pass(N),
        }
        self
    }

    #[inline]
    pub(super) fn key(&self, rules: Rules, landlord: Seat) -> Key<N> {
        let mover = self.trick.to_move.index();
        let distance = |seat: Seat| (seat.index() + N - mover) % N;
        let hands: [Hand; N] = std::array::from_fn(|i| self.hands[(mover + i) % N]);

        let (mut words, mut tops) = (hands.map(|hand| hand.0), [0; 3]);
        let (mut held, mut joined) = (Ranks::NONE, Ranks::NONE);
        for hand in hands {
            held = held | hand.at_least(1);
            joined = joined | rules.links(hand);
        }
        words[0] |= joined.0 << 3;
        tops[2] = distance(landlord) as u64;
        if let Some((seat, last)) = self.trick.last {
            for &hand in &hands[..distance(seat)] {
                words[1] |= last.higher_bodies(hand).0 << 3;
            }
            tops[0] = last.kind() as u64 + 1;
            tops[1] = last.length() as u64;
            tops[2] |= (distance(seat) as u64) << 2;
        }

        let mut key = [0; N];
        for rank in held {
            for (packed, word) in key.iter_mut().zip(words) {
                *packed = *packed << 4 | word >> rank.shift() & 0xf;
            }
        }
        std::array::from_fn(|i| key[i] | tops[i] << 60)
    }
}
