//! The move generator.
//!
//! The plays of one kind and length are a *group*. A few shifts of the packed hand give the set of
//! ranks at which its bodies start, so most groups can be counted or skipped without listing them.

use super::kickers::Kickers;
use crate::kind::Kinds;
use crate::rank::Ranks;
use crate::{Hand, Kind, Play, Rules};

/// Plays from one hand, by kind, length, rank and kickers.
#[derive(Clone)]
pub(crate) struct Plays {
    rules: Rules,
    hand: Hand,
    /// The kinds after the group's.
    kinds: Kinds,
    group: Group,
    /// The body whose kickers are being listed.
    body: Option<(Play, Kickers)>,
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
                let runs = if rules.allows(last) {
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

    /// The leads of `hand` that are chains without kickers.
    #[inline(always)]
    pub(super) fn chains(rules: Rules, hand: Hand) -> Self {
        let mut plays = Self::new(rules, hand, None);
        plays.group.starts = Ranks::NONE;
        plays.kinds = plays.kinds.and(Kinds::CHAINS);
        plays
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
    #[inline(always)]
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
        match kind.shape().kickers * length {
            // Any rank but the trio's own.
            1 => {
                starts.len()
                    * self
                        .hand
                        .at_least(kind.shape().kicker_width)
                        .len()
                        .saturating_sub(1)
            }
            _ => {
                let hand = self.hand;
                starts
                    .map(move |rank| Kickers::total(hand, Play::body(kind, rank, length)))
                    .sum()
            }
        }
    }

    #[inline(always)]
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
            let Some(rank) = self.group.starts.next() else {
                self.next_group()?;
                continue;
            };
            let body = Play::body(self.group.kind, rank, self.group.length);
            if body.kind().shape().kickers == 0 {
                return Some(body);
            }
            self.body = Some((body, Kickers::new(self.hand, body)));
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
            while let Some(rest) = n.checked_sub(self.left_in_group()) {
                (n, self.group.starts) = (rest, Ranks::NONE);
                self.next_group()?;
            }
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
#[inline(always)]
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

/// The kinds other than `kind` with which `hand` beats it.
#[inline(always)]
fn bombs_over(hand: Hand, kind: Kind) -> Kinds {
    let bombs = !hand.at_least(4).is_empty() & !kind.is_bomb();
    let rocket = hand.has_rocket() & (kind != Kind::Rocket);
    Kinds::NONE
        .with_if(bombs, const { Kinds::of(&[Kind::Bomb]) })
        .with_if(rocket, const { Kinds::of(&[Kind::Rocket]) })
}
