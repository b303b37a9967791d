//! What a seat of the model plays: the statement read plainly, but for one mistake if it has one.

use super::mistakes::Mistake::{self, *};
use super::mistakes::Shape::{self, *};
use super::mistakes::Turn::{self, *};

/// How many cards there are of each rank.
pub(super) type Cards = [u8; 15];

const ACE: usize = 11;
const TWO: usize = 12;
const JOKERS: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Play {
    pub(super) shape: Shape,
    pub(super) cards: Cards,
    first: usize,
    length: usize,
    kicker: usize,
}

pub(super) struct Player {
    pub(super) hand: Cards,
    pub(super) mistake: Option<Mistake>,
}

impl Player {
    pub(super) fn lead(&self) -> Option<Play> {
        let whole_hand = |shape| {
            self.lowest_lead(shape)
                .filter(|play| play.cards == self.hand)
        };
        if let Some(LeadsWhenLast(shape)) = self.mistake
            && let Some(play) = whole_hand(shape)
        {
            return Some(play);
        }
        let jumps_ahead_of = |place| match self.mistake {
            Some(LeadsBefore(shape, before)) if before == place => self.lowest_lead(shape),
            _ => None,
        };
        let mut leads = [PairPlane, Straight, TrioPair, TrioSingle, Pair, Single]
            .into_iter()
            .filter_map(|shape| {
                jumps_ahead_of(shape).or_else(|| match shape {
                    PairPlane => self
                        .lowest_plane()
                        .map(|plane| jumps_ahead_of(plane.shape).unwrap_or(plane)),
                    shape => self.lowest_lead(shape),
                })
            });
        match self.has(LeadsItsLowestRank) {
            true => leads.min_by_key(|play| play.first),
            false => leads.next(),
        }
    }

    /// A plane of fours is never the smallest, since it holds one of trios.
    fn lowest_plane(&self) -> Option<Play> {
        let planes = [PairPlane, TrioPlane]
            .into_iter()
            .filter_map(|shape| self.lowest_lead(shape));
        let mut plane = planes.min_by_key(|plane| match self.mistake {
            Some(LeadsPlanesByWidth(shape)) => (usize::from(plane.shape != shape), 0),
            Some(PairPlaneWinsATie) => (plane.first, 0),
            _ => (plane.first, plane.length),
        })?;
        let body = plane.first..plane.first + plane.length;
        if self.has(LeadsWidestPlane) && self.hand[body.clone()].iter().all(|&copies| copies == 4) {
            plane.cards[body].fill(4);
        }
        Some(plane)
    }

    fn lowest_lead(&self, shape: Shape) -> Option<Play> {
        let play = self.lowest(Lead, shape, 0, self.shortest(shape))?;
        Some(self.lengthened(Lead, play, LeadsLongest(shape)))
    }

    fn shortest(&self, shape: Shape) -> usize {
        match (shape, self.mistake) {
            (Straight, Some(ShortestStraight(length))) => length,
            (Straight, _) => 6,
            (PairPlane, Some(TwoPairsAreAPlane)) => 2,
            (PairPlane, _) | (TrioPlane, Some(TrioPlaneNeedsThree)) => 3,
            (TrioPlane | PlaneWithSingles | Rocket, _) => 2,
            _ => 1,
        }
    }

    fn lengthened(&self, turn: Turn, play: Play, mistake: Mistake) -> Play {
        let longer = (play.length + 1..).take_while(|_| self.has(mistake));
        let longer = longer.map_while(|length| self.take(turn, play.shape, play.first, length));
        longer.last().unwrap_or(play)
    }

    pub(super) fn answer(&self, last: Play) -> Option<Play> {
        let same_kind = || self.same_kind(last);
        let bomb = || {
            let from = match last.shape {
                Single if !self.has(BombsSingles) => return None,
                Rocket if !self.has(BombBeatsTheRocket) => return None,
                shape if self.has(NoBombOn(shape)) => return None,
                Bomb if self.has(SkipsTheNextRank(Bomb)) => last.first + 2,
                Bomb if !self.has(AnyBombBeatsABomb) => last.first + 1,
                _ if self.has(BombMustOutrank) => last.first + 1,
                _ => 0,
            };
            self.lowest(Answer, Bomb, from, 1)
        };
        let rocket = || match last.shape {
            Single if !self.has(RocketOnSingles) => None,
            shape if self.has(NoRocketOn(shape)) || self.has(RocketNeverAnswers) => None,
            _ => self.take(Answer, Rocket, JOKERS, 2),
        };
        let play = match (self.mistake, last.shape) {
            (Some(BombBeforeTheSameKind(shape)), _) if shape == last.shape => {
                bomb().or_else(same_kind)
            }
            (Some(RocketBeforeAHigherBomb), Bomb) => rocket(),
            (Some(RocketBeforeABomb), shape) if shape != Bomb => same_kind().or_else(rocket),
            _ => same_kind(),
        };
        let play = play.or_else(bomb).or_else(rocket)?;
        Some(match play.shape == Bomb && self.has(BombLeavesTheKind) {
            true => Play {
                shape: last.shape,
                length: last.length,
                ..play
            },
            false => play,
        })
    }

    fn same_kind(&self, last: Play) -> Option<Play> {
        let from = match last.shape {
            Bomb | Rocket => return None,
            shape if self.has(EqualBeats(shape)) => last.first,
            shape if self.has(SkipsTheNextRank(shape)) => last.first + 2,
            shape if self.has(ChainMustClearTheLast(shape)) => last.first + last.length,
            _ => last.first + 1,
        };
        let play = self.lowest(Answer, last.shape, from, last.length);
        let play = play
            .filter(|play| play.kicker > last.kicker || !self.has(KickerMustBeHigher(play.shape)));
        let play = play.map(|play| self.lengthened(Answer, play, AnswersWithLongest(play.shape)));
        play.or_else(|| match self.mistake {
            Some(AnswersWith(to, shape)) if to == last.shape => {
                self.lowest(Answer, shape, from, self.shortest(shape))
            }
            _ => None,
        })
    }

    fn lowest(&self, turn: Turn, shape: Shape, from: usize, length: usize) -> Option<Play> {
        let mut plays = (from..15).filter_map(|first| self.take(turn, shape, first, length));
        let play = if self.has(Highest(turn, shape)) {
            plays.next_back()
        } else if self.has(PrefersExactCopies(turn, shape)) {
            plays.min_by_key(|play| {
                !(play.first..play.first + length).all(|rank| play.cards[rank] == self.hand[rank])
            })
        } else {
            plays.next()
        };
        let jokers = || {
            self.take(turn, Rocket, JOKERS, 2).map(|rocket| Play {
                shape,
                length,
                ..rocket
            })
        };
        play.or_else(|| (shape == Pair && self.has(JokersAreAPair(turn))).then(jokers)?)
    }

    /// The play whose body is `length` ranks from `first`, if the hand has it.
    fn take(&self, turn: Turn, shape: Shape, first: usize, length: usize) -> Option<Play> {
        let (copies, mut top) = match shape {
            Single | Rocket => (1, 14),
            Pair => (2, TWO),
            TrioSingle | TrioPair | BareTrio => (3, TWO),
            Bomb | FourWithSingles => (4, TWO),
            Straight => (1, ACE),
            PairPlane => (2, ACE),
            TrioPlane | PlaneWithSingles => (3, ACE),
        };
        if self.hand[first] < copies {
            return None;
        }
        top += usize::from(self.has(ChainsReachTheTwo(turn, shape)));
        top -= usize::from(self.has(MissesTheTopRank(turn, shape)));
        let keeps_rocket =
            self.has(KeepsTheRocket(turn)) || (turn == Answer && self.has(RocketOnSingles));
        let usable = |rank: usize| match self.hand[rank] {
            4 if self.has(KeepsBombs(turn, shape)) => false,
            _ if shape == Single && self.in_rocket(rank) && keeps_rocket => false,
            held if self.has(NeedsExactCopies(turn, shape)) => held == copies,
            held => held >= copies,
        };
        let body = first..first + length;
        if body.end > top + 1
            || !body.clone().all(usable)
            || (shape == Rocket && first != JOKERS)
            || (first == 0 && self.has(MissesTheThree(shape)))
            || self.has(Never(turn, shape))
        {
            return None;
        }
        let mut play = Play {
            shape,
            cards: [0; 15],
            first,
            length,
            kicker: 0,
        };
        play.cards[body].fill(copies);
        match shape {
            TrioSingle => self.with_kicker(turn, play, 1),
            TrioPair => self.with_kicker(turn, play, 2),
            FourWithSingles | PlaneWithSingles => {
                self.with_kicker(turn, self.with_kicker(turn, play, 1)?, 1)
            }
            _ => Some(play),
        }
    }

    fn with_kicker(&self, turn: Turn, mut play: Play, copies: u8) -> Option<Play> {
        let shape = play.shape;
        let mut ranks = (0..15).filter(|&rank| match self.mistake {
            _ if self.hand[rank] < play.cards[rank] + copies => false,
            Some(KickerOfTheSameRank(when)) if when == turn => true,
            _ if play.cards[rank] > 0 => false,
            Some(KickerKeepsBombs(of)) if of == shape => self.hand[rank] < 4,
            Some(KickerKeepsTheRocket) => !self.in_rocket(rank),
            Some(KickerAboveTheTrio(when, of)) if (when, of) == (turn, shape) => rank > play.first,
            Some(KickerBelowRank(when, of, limit)) if (when, of) == (turn, shape) => rank < limit,
            _ => true,
        });
        let kicker = if self.has(HighestKicker(turn, shape)) {
            ranks.next_back()
        } else if self.has(PrefersExactKicker(turn, shape)) {
            ranks.min_by_key(|&rank| self.hand[rank] != copies)
        } else {
            ranks.next()
        };
        match kicker {
            Some(rank) => play.cards[rank] += copies,
            None if copies == 2 && self.in_rocket(JOKERS) && self.has(JokersAreAPairKicker) => {
                play.cards[JOKERS..].fill(1)
            }
            None => return None,
        }
        play.kicker = kicker.unwrap_or(JOKERS);
        Some(play)
    }

    fn in_rocket(&self, rank: usize) -> bool {
        rank >= JOKERS && self.hand[JOKERS..] == [1, 1]
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }
}
