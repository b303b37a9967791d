//! A hand as plays, each measured against what the opponents have or may have.

use ddz_sim::Play;

use super::counts::{Counts, Ranks};
use super::split::{Chain, Split};
use super::{Class, Features, Group, RANKS, SIZES};

/// The cards that can be played against a hand.
pub(crate) struct Rivals {
    hands: [Counts; 2],
    /// The most cards that one opponent holds. It cannot beat a longer play.
    longest: usize,
    /// For singles, pairs and trios of each rank, how many of theirs are higher.
    above: [[u8; RANKS]; 3],
}

impl Rivals {
    /// Two opponents' hands, or one hand or pool of unseen cards and an empty one.
    #[inline]
    pub(crate) fn new(hands: [Counts; 2], longest: usize) -> Self {
        let held = |copies| match longest >= copies {
            true => hands[0].at_least(copies).or(hands[1].at_least(copies)),
            false => Ranks::default(),
        };
        let (cards, pairs, trios) = (hands[0].plus_capped(hands[1]), held(2), held(3));
        let mut above = [[0; RANKS]; 3];
        for rank in (1..RANKS).rev() {
            above[0][rank - 1] = above[0][rank] + cards.count(rank) as u8;
            above[1][rank - 1] = above[1][rank] + u8::from(pairs.has(rank));
            above[2][rank - 1] = above[2][rank] + u8::from(trios.has(rank));
        }
        Self {
            hands,
            longest,
            above,
        }
    }

    /// How many of their singles, pairs or trios are above `rank`.
    #[inline]
    pub(crate) fn above(&self, class: usize, rank: usize) -> usize {
        self.above[class][rank].into()
    }

    /// How many of their plays of the same shape beat `play`.
    #[inline]
    pub(crate) fn threats_to(&self, play: Play) -> usize {
        let (rank, cards) = (play.rank() as usize, Counts::from(play.cards()));
        match Class::of(play) {
            _ if cards.len() > self.longest => 0,
            class @ (Class::Single | Class::Pair | Class::Trio) => {
                self.above[class as usize][rank].into()
            }
            _ if play.length() == 1 => {
                let fours = self.hands[0].at_least(4).or(self.hands[1].at_least(4));
                fours.count_above(rank)
            }
            _ => self.chains_above(cards.count(rank), rank, play.length()),
        }
    }

    #[inline]
    fn chains_above(&self, width: usize, first: usize, length: usize) -> usize {
        if width * length > self.longest {
            return 0;
        }
        let starts = |hand: Counts| hand.at_least(width).chain_starts(length);
        (starts(self.hands[0]).or(starts(self.hands[1]))).count_above(first)
    }
}

/// What [`Shape::push`] found in a hand.
#[derive(Clone, Copy)]
pub(crate) struct Parts {
    /// The cards that are in no chain.
    pub(crate) unchained: Counts,
    /// Those, without the rocket and the kickers of trios.
    pub(crate) loose: Counts,
    /// Bombs, the rocket among them.
    pub(crate) bombs: usize,
    /// How many plays can be beaten without a bomb, and how many of those are chains.
    pub(crate) weak: usize,
    pub(crate) weak_chains: usize,
    pub(crate) chains: usize,
}

/// Where the features of one hand's shape are.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// By their order from the lowest, and how many cards, pairs or trios top them.
    singles: Group<2>,
    pairs: Group<2>,
    trios: Group<2>,
    /// By width, length and how many top them.
    chains: Group<3>,
    /// Bombs, and whether there is a rocket.
    bombs: Group<2>,
    /// How many kickers the trios take, and whether two trios make a plane.
    kickers: Group<2>,
    plays: Group<1>,
    /// How many plays can be beaten, and how many cannot.
    balance: Group<2>,
    size: Group<1>,
}

impl Shape {
    pub(crate) const fn at(start: usize) -> Self {
        let singles = Group::at(start, [5, 13]);
        let pairs = singles.then([4, 7]);
        let trios = pairs.then([2, 4]);
        let chains = trios.then([2, 3, 3]);
        let bombs = chains.then([3, 2]);
        let kickers = bombs.then([3, 2]);
        let plays = kickers.then([12]);
        let balance = plays.then([8, 5]);
        Self {
            singles,
            pairs,
            trios,
            chains,
            bombs,
            kickers,
            plays,
            balance,
            size: balance.then([SIZES]),
        }
    }

    pub(crate) const fn end(self) -> usize {
        self.size.end()
    }

    /// Pushes the features of `hand`.
    #[inline]
    pub(crate) fn push(&self, features: &mut Features, hand: Counts, rivals: &Rivals) -> Parts {
        let split = Split::of(hand);
        let rocket = split.rest.has_rocket();
        let rest = match rocket {
            true => split.rest.without(Ranks::JOKERS),
            false => split.rest,
        };
        let (trios, bombs) = (rest.exactly(3), rest.at_least(4).len());

        // Each trio carries off the lowest single or pair below a two.
        let small = rest.at_least(1).without(rest.at_least(3));
        let carried = small.and(Ranks::CHAINABLE).take(trios.len());
        let (kickers, loose) = carried.fold((0, rest), |(kickers, loose), rank| {
            (kickers + 1, loose.without(Ranks::run(rank, 1)))
        });

        let (mut plays, mut weak) = (bombs + usize::from(rocket), 0);
        let mut count = |threats: usize| {
            plays += 1;
            weak += usize::from(threats > 0);
            threats
        };
        for (width, group) in [self.singles, self.pairs, self.trios]
            .into_iter()
            .enumerate()
        {
            for (order, rank) in loose.exactly(width + 1).enumerate() {
                features.push(group, [order, count(rivals.above[width][rank].into())]);
            }
        }
        let (mut chains, mut weak_chains) = (0, 0);
        for Chain {
            width,
            first,
            length,
        } in split.chains()
        {
            let threats = count(rivals.chains_above(width, first, length));
            features.push(self.chains, [width - 1, (width * length - 5) / 2, threats]);
            chains += 1;
            weak_chains += usize::from(threats > 0);
        }
        let planes = trios.chain_starts(2).len();
        features.push(self.bombs, [bombs, rocket.into()]);
        features.push(self.kickers, [kickers, planes]);
        features.push(self.plays, [plays - planes]);
        features.push(self.balance, [weak, plays - weak]);
        features.push(self.size, [hand.len()]);
        Parts {
            unchained: split.rest,
            loose,
            bombs: bombs + usize::from(rocket),
            weak,
            weak_chains,
            chains,
        }
    }
}
