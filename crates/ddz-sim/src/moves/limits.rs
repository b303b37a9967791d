//! What the rules let a hand do at most, without listing its plays.
//!
//! The solver's cuts are exact only while these answers hold, so they know nothing else of chains,
//! kickers or bombs. A new switch that changes one of those must be answered for here.

use super::plays::bombs_over;
use crate::kind::Kinds;
use crate::rank::Ranks;
use crate::{Hand, Kickers, Kind, Rules};

impl Rules {
    /// Includes each rank at which `WIDTH` cards of `hand` can be in a chain of that width.
    #[inline]
    pub(crate) fn chained<const WIDTH: u8>(self, hand: Hand) -> Ranks {
        let kinds = const { Kinds::chains_of_width(WIDTH) };
        let shortest = kinds.map(|kind| self.lengths(kind).0).min();
        shortest.map_or(Ranks::NONE, |length| hand.at_least(WIDTH).in_chains(length))
    }

    /// The ranks of `hand` that some play needs to be next to the rank above, as in a chain or the
    /// rocket. It may have more, but misses none.
    #[inline]
    pub(crate) fn links(self, hand: Hand) -> Ranks {
        let within = |ranks: Ranks| ranks & ranks.down();
        // The limits on kickers look only at the jokers, and at trios that are next to trios.
        let for_kickers = match self.kickers() {
            Kickers::Standard | Kickers::Loose => self.chained::<3>(hand),
        };
        within(self.chained::<1>(hand))
            | within(self.chained::<2>(hand))
            | within(self.chained::<3>(hand) | self.chained::<4>(hand) | for_kickers)
            | within(hand.at_least(1) & Kind::Rocket.ranks())
    }

    /// Ranks of `hand` whose cards can replace any kickers of their width, in any of its plays, and
    /// leave a play that is read the same.
    #[inline]
    pub(crate) fn free_kickers(self, hand: Hand) -> Ranks {
        let no_rocket = match self.kickers() {
            Kickers::Standard => hand.rocket(),
            Kickers::Loose => Ranks::NONE,
        };
        // A trio is not free if the hand has a plane that takes three kickers, since the rules
        // limit three kickers of one rank. A four is never free, since three of its cards may be a
        // body, whose kickers must be of other ranks.
        let takes_three = !hand.at_least(3).in_chains(3).is_empty();
        !hand.at_least(if takes_three { 3 } else { 4 }) & !no_rocket
    }

    /// Whether a trio can be led bare, or with any single or pair of another rank.
    #[inline]
    pub(crate) fn trios_take_anything(self) -> bool {
        let kinds = const { Kinds::of(&[Kind::Trio, Kind::TrioSingle, Kind::TrioPair]) };
        match self.kickers() {
            Kickers::Standard | Kickers::Loose => self.kinds.and(kinds) == kinds,
        }
    }

    /// Whether `hand` has a play that beats other kinds.
    #[inline]
    pub(crate) fn has_bomb(self, hand: Hand) -> bool {
        bombs_over(hand, Kind::Single).and(self.kinds) != Kinds::NONE
    }
}

// These are tested directly, since a wrong answer here changes the winner of so few endgames that
// the solver's tests on random ones would miss it.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Play, Rank, Rng};

    /// Hands from a few neighbouring ranks and the jokers, under every preset and kicker rule.
    fn each_hand(mut check: impl FnMut(Rules, Hand)) {
        let mut rng = Rng::new(1);
        for round in 0..600 {
            let preset = [Rules::standard(), Rules::contest()][round % 5 / 4];
            let rules = preset.with_kickers(Kickers::ALL[round % 2]);
            let ranks = Ranks::run(Rank::ALL[rng.below(8)], 6) | Ranks::JOKERS;
            let mut cards = Vec::from_iter(Hand::DECK.only(ranks).iter());
            rng.shuffle(&mut cards);
            cards.truncate(6 + rng.below(15));
            check(rules, Hand::from_ranks(cards).unwrap());
        }
    }

    #[test]
    fn chains_and_bombs_are_those_of_the_generator() {
        each_hand(|rules, hand| {
            let mut plays = rules.plays(hand, None);
            for play in plays.clone().filter(|play| play.length() > 1) {
                let body = play.body_ranks();
                assert!(
                    (body & body.down() & !rules.links(hand)).is_empty(),
                    "{play}"
                );
            }
            assert_eq!(
                rules.has_bomb(hand),
                plays.any(|play| play.kind().is_bomb())
            );
        });
    }

    #[test]
    fn a_free_kicker_can_replace_a_lone_one() {
        each_hand(|rules, hand| {
            for width in [1, 2] {
                let cards_of = |rank| Hand::of(Ranks::run(rank, 1), width);
                let takes_width = |play: &Play| play.kind().shape().kicker_width == width;
                for free in rules.free_kickers(hand) & hand.at_least(width) {
                    for play in rules
                        .plays(hand.minus(cards_of(free)), None)
                        .filter(takes_width)
                    {
                        for lone in play.kickers().at_least(1) & hand.exactly(width) {
                            let cards = play.cards().minus(cards_of(lone)).plus(cards_of(free));
                            let shape = |play: Play| (play.kind(), play.rank());
                            let swapped = rules.read(cards, None).map(shape);
                            assert_eq!(swapped, Some(shape(play)), "{cards} for {play}");
                        }
                    }
                }
            }
        });
    }
}
