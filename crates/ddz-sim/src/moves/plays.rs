//! The move generator.
//!
//! The plays of one kind and length are a *group*. A few shifts of the packed hand give the set of
//! ranks at which its bodies start, so most groups can be counted or skipped without listing them.

use super::kickers::KickerSets;
use crate::kind::Kinds;
use crate::rank::Ranks;
use crate::{Hand, Kind, Play, Rules};

/// Plays from one hand, by kind, length, rank and kickers.
#[derive(Clone)]
pub(crate) struct Plays {
    rules: Rules,
    hand: Hand,
    leads: bool,
    /// The kinds after the group's.
    kinds: Kinds,
    group: Group,
    /// The body whose kickers are being listed.
    body: Option<(Play, KickerSets)>,
}

#[derive(Clone, Copy)]
struct Group {
    kind: Kind,
    length: u8,
    max_length: u8,
    /// Where all its bodies start.
    runs: Ranks,
    /// Those of `runs` that are still to come.
    starts: Ranks,
}

impl Plays {
    /// Every play from `hand`, or only those that beat `last`.
    #[inline(always)]
    pub(crate) fn new(rules: Rules, hand: Hand, last: Option<Play>) -> Self {
        let (kind, length, runs, kinds) = match last {
            None => (Kind::Single, 1, hand.at_least(1), kinds_after_singles(hand)),
            Some(last) => {
                let runs = if rules.has_shape(last) {
                    last.higher_bodies(hand)
                } else {
                    Ranks::NONE
                };
                (
                    last.kind(),
                    last.length() as u8,
                    runs,
                    bombs_over(hand, last.kind()),
                )
            }
        };
        Self {
            rules,
            hand,
            leads: last.is_none(),
            kinds: kinds.and(rules.kinds),
            group: Group {
                kind,
                length,
                max_length: length,
                runs,
                starts: runs,
            },
            body: None,
        }
    }

    /// The leads of `hand` that are of these `kinds`, which do not include singles.
    #[inline(always)]
    pub(super) fn leads_among(rules: Rules, hand: Hand, kinds: Kinds) -> Self {
        let mut plays = Self::new(rules, hand, None);
        plays.group.starts = Ranks::NONE;
        plays.kinds = plays.kinds.and(kinds);
        plays
    }

    /// The leads of `hand` that are chains without kickers.
    #[inline]
    pub(super) fn chains(rules: Rules, hand: Hand) -> impl Iterator<Item = Play> {
        let mut plays = Self::leads_among(rules, hand, Kinds::CHAINS);
        std::iter::from_fn(move || plays.next_body())
    }

    /// As `nth` before the first play, but faster, since nothing can be asked for after it.
    #[inline(always)]
    pub(super) fn into_nth(mut self, n: usize) -> Option<Play> {
        let mut n = self.skip_groups(n)?;
        if self.group.kind.shape().kickers * self.group.length != 2 {
            return self.nth(n);
        }
        loop {
            let (body, rules, hand) = (self.next_body()?, self.rules, self.hand);
            match n.checked_sub(KickerSets::total(rules, hand, body, self.leads)) {
                Some(rest) => n = rest,
                None => {
                    let sets = KickerSets::new(rules, hand, body, self.leads);
                    return Some(body.with_kickers(sets.nth_of_two(n)?));
                }
            }
        }
    }

    /// Moves on to the group that has play number `n`, and gives its number there.
    #[inline(always)]
    fn skip_groups(&mut self, mut n: usize) -> Option<usize> {
        while let Some(rest) = n.checked_sub(self.left_in_group()) {
            (n, self.group.starts) = (rest, Ranks::NONE);
            self.next_group()?;
        }
        Some(n)
    }

    #[inline(always)]
    fn next_body(&mut self) -> Option<Play> {
        loop {
            if let Some(rank) = self.group.starts.next() {
                return Some(Play::body(self.group.kind, rank, self.group.length));
            }
            self.next_group()?;
        }
    }

    /// Moves on to the next group, which may be empty.
    #[inline(always)]
    fn next_group(&mut self) -> Option<()> {
        let group = &mut self.group;
        let longer = group.runs & group.runs.down();
        if (group.length < group.max_length) & !longer.is_empty() {
            (group.length, group.runs) = (group.length + 1, longer);
        } else {
            let kind = self.kinds.next()?;

            let held = self.hand.at_least(kind.shape().width) & kind.ranks();
            (group.kind, (group.length, group.max_length)) = (kind, self.rules.lengths(kind));
            group.runs = held.run_starts(group.length);
        }
        group.starts = group.runs;
        Some(())
    }

    /// How many plays the group has left, not counting those of a body under way.
    #[inline]
    fn left_in_group(&self) -> usize {
        let Group {
            kind,
            length,
            starts,
            ..
        } = self.group;
        if kind.shape().kickers == 0 {
            return starts.len();
        }
        let (rules, hand, leads) = (self.rules, self.hand, self.leads);
        if kind.shape().kickers * length <= 1 {
            return starts.len() * plays_per_body(hand, kind);
        }
        let sets = |rank| KickerSets::total(rules, hand, Play::body(kind, rank, length), leads);
        starts.map(sets).sum()
    }

    #[inline]
    fn next_of_body(&mut self) -> Option<Play> {
        let (body, kickers) = self.body.as_mut()?;
        let play = kickers.next().map(|kickers| body.with_kickers(kickers));
        if play.is_none() {
            self.body = None;
        }
        play
    }
}

impl Iterator for Plays {
    type Item = Play;

    #[inline(always)]
    fn next(&mut self) -> Option<Play> {
        loop {
            if let Some(play) = self.next_of_body() {
                return Some(play);
            }
            let body = self.next_body()?;
            if body.kind().shape().kickers == 0 {
                return Some(body);
            }
            let kickers = KickerSets::new(self.rules, self.hand, body, self.leads);
            self.body = Some((body, kickers));
        }
    }

    #[inline(always)]
    fn count(mut self) -> usize {
        let mut count = self.body.take().map_or(0, |(_, kickers)| kickers.count());
        count += self.left_in_group();
        while self.next_group().is_some() {
            count += self.left_in_group();
        }
        count
    }

    #[inline(always)]
    fn nth(&mut self, mut n: usize) -> Option<Play> {
        if self.body.is_none() {
            n = self.skip_groups(n)?;
            if self.group.kind.shape().kickers == 0 {
                let rank = self.group.starts.nth(n)?;
                return Some(Play::body(self.group.kind, rank, self.group.length));
            }
        }
        loop {
            let play = self.next()?;
            let Some(rest) = n.checked_sub(1) else {
                return Some(play);
            };
            n = rest;
        }
    }
}

/// The kinds whose shortest body `hand` has. This only saves time; the groups decide.
#[inline]
fn kinds_after_singles(hand: Hand) -> Kinds {
    use Kind::*;
    let chainable = hand.only(Ranks::CHAINABLE);
    let run = |width, length| !chainable.at_least(width).run_starts(length).is_empty();
    let has = |width| !hand.at_least(width).is_empty();
    Kinds::NONE
        .with_if(has(2), const { Kinds::of(&[Pair]) })
        .with_if(has(3), const { Kinds::of(&[Trio, TrioSingle, TrioPair]) })
        .with_if(
            has(4),
            const { Kinds::of(&[FourChain, FourSingles, FourPairs, Bomb]) },
        )
        .with_if(run(1, 5), const { Kinds::of(&[Straight]) })
        .with_if(run(2, 3), const { Kinds::of(&[PairChain]) })
        .with_if(
            run(3, 2),
            const { Kinds::of(&[TrioChain, PlaneSingles, PlanePairs]) },
        )
        .with_if(hand.has_rocket(), const { Kinds::of(&[Rocket]) })
}

/// Whether `hand` has the body of any kind after the trios.
#[inline]
pub(super) fn may_lead_long(hand: Hand) -> bool {
    kinds_after_singles(hand).and(Kinds::SHORT.complement()) != Kinds::NONE
}

/// The kinds other than `kind` with which `hand` beats it.
#[inline]
pub(super) fn bombs_over(hand: Hand, kind: Kind) -> Kinds {
    let bombs = !hand.at_least(4).is_empty() & !kind.is_bomb();
    let rocket = hand.has_rocket() & (kind != Kind::Rocket);
    Kinds::NONE
        .with_if(bombs, const { Kinds::of(&[Kind::Bomb]) })
        .with_if(rocket, const { Kinds::of(&[Kind::Rocket]) })
}

/// How many plays each body of a `kind` makes, if it takes at most one kicker. That is of any rank
/// but the body's own.
#[inline]
pub(super) fn plays_per_body(hand: Hand, kind: Kind) -> usize {
    match kind.shape().kicker_width {
        0 => 1,
        width => hand.at_least(width).len().saturating_sub(1),
    }
}
