//! The policy's features: a move, and the hand that it leaves, measured against the unseen cards.

use ddz_sim::{Action, Play, Rank};

use super::counts::Counts;
use super::odds::{self, Odds};
use super::shape::{Parts, Rivals, Shape};
use super::{Class, Features, Group, RANKS, knowledge};
use crate::memory::Memory;
use crate::seat_view::SeatView;

/// For each rank that the move takes cards of, how many were held and how many it takes.
const SPENT: Group<2> = Group::at(knowledge::END, [RANKS, 10]);
const PLAY: Group<2> = SPENT.then([Class::COUNT, RANKS]);
/// Its class, whether it is a lead, an answer to a partner or one to an opponent, and how many
/// unseen plays beat it.
const THREATS: Group<3> = PLAY.then([Class::COUNT, 3, 6]);
/// The same for the play that a pass leaves on top, by which neighbour made it.
const PASS: Group<3> = THREATS.then([Class::COUNT, 2, 6]);
/// Which neighbour holds just as many cards as the play on top, how many, and whether it is safe.
const LAST_CARDS: Group<3> = PASS.then([2, 3, 2]);
const REST: Shape = Shape::at(LAST_CARDS.end());

// The next three are about a single, pair or trio, and start with which of those it is.
/// Whether it is a lead, an answer or left on top by a pass, and its odds against each neighbour.
const STANDS: Group<4> = Group::at(REST.end(), [3, 3, 5, 5]);
/// Whether it is a lead, and for each neighbour whether it has passed on one as low, or higher.
const DECLINED: Group<4> = STANDS.then([3, 2, 3, 3]);
/// Whether it is a lead, how many more of its class are left, and the odds of the best of those.
const FOLLOW_UP: Group<4> = DECLINED.then([3, 2, 3, 5]);
/// A pass or the play's odds, and by how much the plays left that stand outnumber the others.
const TEMPO: Group<2> = FOLLOW_UP.then([4, 20]);
/// A pass, a beatable play, a safe one or a bomb; the beatable plays and the bombs that are left;
/// and whether an opponent could hold a bomb.
const RUN_OUT: Group<4> = TEMPO.then([4, 4, 3, 2]);
/// When an opponent has one card or two: which, how many plays of that size are left that it might
/// beat, and whether the move is a pass, a play of that size or another.
const CORNERED: Group<3> = RUN_OUT.then([2, 4, 3]);
/// The move breaks up a bomb. The number is of the beatable plays that are left.
const BREAKS_BOMB: Group<1> = CORNERED.then([4]);
/// The move is a bomb: the size of the shortest opposing hand and of the partner's, in steps, and
/// the beatable plays that are left.
const BOMB: Group<3> = BREAKS_BOMB.then([5, 5, 4]);

pub(crate) const ROWS: usize = BOMB.end();

/// What the features of all the moves of one position are worked out from.
pub(crate) struct MoveFeatures<'a> {
    seen: &'a SeatView,
    rivals: Rivals,
    /// Against each neighbour, and against all the opponents.
    odds: [Odds; 2],
    stands: Odds,
    passed_on: [[Option<Rank>; 3]; 2],
    /// The fewest cards that an opponent holds.
    shortest: usize,
    bombable: bool,
}

impl<'a> MoveFeatures<'a> {
    pub(crate) fn new(seen: &'a SeatView, memory: &Memory) -> Self {
        let (sizes, unseen) = (&seen.sizes[seen.opponents()], Counts::from(seen.unseen));
        let (shortest, longest) = (
            sizes[0].min(sizes[sizes.len() - 1]),
            sizes[0].max(sizes[sizes.len() - 1]),
        );
        let odds = odds::against_neighbours(seen);
        let mut stands = odds[seen.opponents().start];
        if sizes.len() == 2 {
            let both = stands
                .as_flattened_mut()
                .iter_mut()
                .zip(odds[1].as_flattened());
            both.for_each(|(first, second)| *first *= second);
            // Between them the peasants hold every unseen card.
            let highest = unseen.at_least(1).highest().unwrap_or(0);
            stands[0][..highest].fill(0.0);
        }
        let passed_on = |seat| {
            memory
                .habits(seat)
                .map_or([None; 3], |habits| habits.passed_on)
        };
        Self {
            seen,
            rivals: Rivals::new([unseen, Counts::default()], longest),
            odds,
            stands,
            passed_on: seen.neighbours.map(passed_on),
            shortest,
            bombable: (longest >= 4 && !unseen.at_least(4).is_empty())
                || (longest >= 2 && unseen.has_rocket()),
        }
    }

    /// The head for a lead or an answer, before any seat is close to going out or after.
    pub(crate) fn head(&self) -> usize {
        let [next, previous] = self.seen.sizes;
        let is_late = self.seen.hand.len().min(next).min(previous) <= 5;
        2 * usize::from(is_late) + usize::from(self.seen.last.is_some())
    }

    /// Replaces `features` with those of `action`.
    #[inline]
    pub(crate) fn write(&self, action: Action, features: &mut Features) {
        features.clear();
        let hand = Counts::from(self.seen.hand);
        let Action::Play(play) = action else {
            return self.write_pass(hand, features);
        };
        let (cards, class) = (Counts::from(play.cards()), Class::of(play));
        for rank in cards.at_least(1) {
            let held = hand.count(rank);
            features.push(SPENT, [rank, held * (held - 1) / 2 + cards.count(rank) - 1]);
        }
        features.push(PLAY, [class as usize, play.rank() as usize]);
        let threats = self.push_top(features, play, self.seen.last.is_some().into());
        let occasion = self
            .seen
            .last
            .map_or(0, |last| 2 - usize::from(last.by_partner));
        features.push(THREATS, [class as usize, occasion, threats]);

        let rest = hand.minus(cards);
        let parts = REST.push(features, rest, &self.rivals);
        let is_bomb = class == Class::Bomb;
        let stands = match class as usize {
            _ if threats == 0 || is_bomb => 1.0,
            small @ 0..3 => self.stands[small][play.rank() as usize],
            _ => 0.5,
        };
        features.push(TEMPO, [1 + (3.0 * stands) as usize, self.tempo(&parts)]);
        let kind = if is_bomb {
            3
        } else {
            1 + usize::from(threats == 0)
        };
        self.push_run_out(
            features,
            &parts,
            kind,
            1 + usize::from(cards.len() != self.shortest),
        );
        if is_bomb {
            let partner = (0..2).find(|who| !self.seen.opponents().contains(who));
            let partner = partner.map_or(0, |who| self.seen.sizes[who]);
            let steps = |size: usize| size.checked_ilog2().map_or(0, |log| 1 + log as usize);
            let shortest = steps(self.shortest).saturating_sub(1);
            features.push(BOMB, [shortest, steps(partner), parts.weak]);
        }
        if parts.bombs + usize::from(is_bomb) < hand.bombs() {
            features.push(BREAKS_BOMB, [parts.weak]);
        }
        if let small @ 0..3 = class as usize {
            let is_lead = usize::from(self.seen.last.is_none());
            let alike = parts.loose.exactly(small + 1);
            if let Some(best) = alike.highest() {
                let odds = step(self.stands[small][best]);
                features.push(FOLLOW_UP, [small, is_lead, alike.len() - 1, odds]);
            }
            let declined = |who: usize| {
                self.passed_on[who][small].map_or(0, |rank| 1 + usize::from(rank > play.rank()))
            };
            features.push(DECLINED, [small, is_lead, declined(0), declined(1)]);
        }
    }

    fn write_pass(&self, hand: Counts, features: &mut Features) {
        if let Some(last) = self.seen.last {
            let (class, threats) = (Class::of(last.play), self.push_top(features, last.play, 2));
            features.push(PASS, [class as usize, last.by_previous.into(), threats]);
        }
        let parts = REST.push(features, hand, &self.rivals);
        features.push(TEMPO, [0, self.tempo(&parts)]);
        self.push_run_out(features, &parts, 0, 0);
    }

    /// Pushes who could beat `top` or go out on it. Gives the number of its threats, by doublings.
    #[inline]
    fn push_top(&self, features: &mut Features, top: Play, occasion: usize) -> usize {
        let (threats, size) = (self.rivals.threats_to(top), top.cards().len());
        for who in (0..2).filter(|&who| self.seen.sizes[who] == size) {
            features.push(LAST_CARDS, [who, size - 1, threats]);
        }
        if let small @ 0..3 = Class::of(top) as usize {
            let odds = |who: usize| match self.seen.sizes[who] < size {
                true => step(1.0),
                false => step(self.odds[who][small][top.rank() as usize]),
            };
            features.push(STANDS, [small, occasion, odds(0), odds(1)]);
        }
        [0, 1, 2, 3, 3, 4, 4, 4]
            .get(threats)
            .map_or(5, |&step| step)
    }

    #[inline]
    fn push_run_out(&self, features: &mut Features, parts: &Parts, kind: usize, size: usize) {
        features.push(
            RUN_OUT,
            [kind, parts.weak, parts.bombs, self.bombable.into()],
        );
        if let Some(class @ 0..2) = self.shortest.checked_sub(1) {
            let alike = parts.loose.exactly(self.shortest);
            let beatable = alike.filter(|&rank| self.rivals.above(class, rank) > 0);
            features.push(CORNERED, [class, beatable.count(), size]);
        }
    }

    /// The plays that can be expected to stand less those that cannot, in halves, from -7.
    #[inline]
    fn tempo(&self, parts: &Parts) -> usize {
        let mut lead = (parts.bombs + parts.chains - parts.weak_chains) as f32;
        for (copies, stands) in (1..).zip(&self.stands) {
            for rank in parts.loose.exactly(copies) {
                lead += 2.0 * stands[rank] - 1.0;
            }
        }
        (2.0 * lead + 14.5) as usize
    }
}

/// A chance, as one of five steps.
#[inline]
fn step(chance: f32) -> usize {
    let passed = [0.03, 0.25, 0.6, 0.97].map(|limit| usize::from(chance > limit));
    passed.into_iter().sum()
}
