//! Picks one play by its place in the generator's order, without walking that order twice.
//!
//! Nearly every move of a random game has one rank for a body and at most one kicker. Those are
//! counted and indexed by arithmetic. The generator walks what is left.

use std::hint::select_unpredictable;

use super::Plays;
use super::plays::{bombs_over, may_lead_long, plays_per_body};
use crate::kind::Kinds;
use crate::rank::Ranks;
use crate::{Action, Hand, Kind, Play, Rank, Rules};

/// The same as `plays.nth(choose(plays.count()))`, for the plays of `hand` that beat any `last`,
/// which is a play under `rules`. Past the last of them is the pass.
#[inline(always)]
pub(crate) fn pick(
    rules: Rules,
    hand: Hand,
    last: Option<Play>,
    choose: impl FnOnce(usize) -> usize,
) -> Action {
    let Some(last) = last else {
        return or_pass(pick_lead(rules, hand, choose));
    };
    let starts = last.higher_bodies(hand);
    if hand.has_bomb() | (last.has_kickers() & !starts.is_empty()) {
        return or_pass(pick_among_kinds(rules, hand, last, choose));
    }
    let n = choose(starts.len());
    if n >= starts.len() {
        return Action::Pass;
    }
    Action::Play(last.body_from(starts.select(n)))
}

#[inline(always)]
fn or_pass(play: Option<Play>) -> Action {
    play.map_or(Action::Pass, Action::Play)
}

/// An answer that may have kickers, or be a bomb.
#[inline(never)]
fn pick_among_kinds(
    rules: Rules,
    hand: Hand,
    last: Play,
    choose: impl FnOnce(usize) -> usize,
) -> Option<Play> {
    let (kind, starts) = (last.kind(), last.higher_bodies(hand));
    if !Kinds::SHORT.has(kind) & last.has_kickers() & !starts.is_empty() {
        return pick_by_walking(rules, hand, last, choose);
    }
    let over = bombs_over(hand, kind).and(rules.kinds);
    let alike = starts.len() * plays_per_body(hand, kind);
    let bombs = alike + usize::from(over.has(Kind::Bomb)) * hand.at_least(4).len();
    let all = bombs + usize::from(over.has(Kind::Rocket));
    match choose(all) {
        n if n >= all => None,
        n if n >= bombs => Some(Play::body(Kind::Rocket, Rank::LittleJoker, 2)),
        n if n >= alike => Some(Play::body(
            Kind::Bomb,
            hand.at_least(4).select(n - alike),
            1,
        )),
        n if last.has_kickers() => Some(trio_with_kicker(hand, kind, starts, n)),
        n => Some(last.body_from(starts.select(n))),
    }
}

#[cold]
fn pick_by_walking(
    rules: Rules,
    hand: Hand,
    last: Play,
    choose: impl FnOnce(usize) -> usize,
) -> Option<Play> {
    let answers = || Plays::new(rules, hand, Some(last));
    let count = answers().count();
    match choose(count) {
        n if n >= count => None,
        n => answers().into_nth(n),
    }
}

#[inline(never)]
fn pick_lead(rules: Rules, hand: Hand, choose: impl FnOnce(usize) -> usize) -> Option<Play> {
    let count = |kind: Kind| match rules.has(kind) {
        true => hand.at_least(kind.shape().width).len() * plays_per_body(hand, kind),
        false => 0,
    };
    // Where each of the short kinds ends.
    let singles = hand.at_least(1).len();
    let pairs = singles + count(Kind::Pair);
    let trios = pairs + count(Kind::Trio);
    let with_single = trios + count(Kind::TrioSingle);
    let short = with_single + count(Kind::TrioPair);
    let long = match may_lead_long(hand) {
        true => count_long(rules, hand),
        false => 0,
    };
    match choose(short + long) {
        n if n < pairs => {
            let (kind, n) = select_unpredictable(
                n < singles,
                (Kind::Single, n),
                (Kind::Pair, n.wrapping_sub(singles)),
            );
            Some(Play::body(kind, hand.at_least(kind as u8 + 1).select(n), 1))
        }
        n if n < trios => Some(Play::body(
            Kind::Trio,
            hand.at_least(3).select(n - pairs),
            1,
        )),
        n if n < with_single => Some(trio_with_kicker(
            hand,
            Kind::TrioSingle,
            hand.at_least(3),
            n - trios,
        )),
        n if n < short => Some(trio_with_kicker(
            hand,
            Kind::TrioPair,
            hand.at_least(3),
            n - with_single,
        )),
        n => nth_long(rules, hand, n - short),
    }
}

#[inline(never)]
fn count_long(rules: Rules, hand: Hand) -> usize {
    let chainable = hand.only(Ranks::CHAINABLE);
    if hand.has_bomb() | !chainable.at_least(3).run_starts(2).is_empty() {
        return Plays::leads_among(rules, hand, Kinds::SHORT.complement()).count();
    }
    count_chains(rules, chainable, Kind::Straight) + count_chains(rules, chainable, Kind::PairChain)
}

/// A loop of fixed length costs less than a wrong guess at where the longest chain ends.
#[inline(always)]
fn count_chains(rules: Rules, chainable: Hand, kind: Kind) -> usize {
    let ((min, max), shape) = (rules.lengths(kind), kind.shape());
    let mut runs = chainable.at_least(shape.width).run_starts(shape.min_length);
    if runs.is_empty() | !rules.has(kind) {
        return 0;
    }
    let mut count = 0;
    for length in shape.min_length..=Ranks::CHAINABLE.len() as u8 {
        count += usize::from((min <= length) & (length <= max)) * runs.len();
        runs = runs & runs.down();
    }
    count
}

#[inline(never)]
fn nth_long(rules: Rules, hand: Hand, n: usize) -> Option<Play> {
    Plays::leads_among(rules, hand, Kinds::SHORT.complement()).into_nth(n)
}

/// Play number `n` of one of these `trios` with a single, or with a pair.
#[inline]
fn trio_with_kicker(hand: Hand, kind: Kind, trios: Ranks, n: usize) -> Play {
    let (each, width) = (plays_per_body(hand, kind), kind.shape().kicker_width);
    let body = Play::body(kind, trios.select(n / each), 1);
    let kicker = (hand.at_least(width) & !body.body_ranks()).select(n % each);
    body.with_kickers(Hand::of(Ranks::run(kicker, 1), width))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Kickers, Rng};

    #[test]
    fn every_place_gives_the_play_that_is_listed_there() {
        let (mut rng, mut deck) = (Rng::new(1), Vec::from_iter(Hand::DECK.iter()));
        for round in 0..3000 {
            let preset = [Rules::standard(), Rules::contest()][round % 4 / 3];
            let rules = preset
                .without(*rng.choose(&Kind::ALL[1..]).unwrap())
                .unwrap();
            let rules = rules.with_kickers(*rng.choose(Kickers::ALL).unwrap());
            let [hand, rival] = [(); 2].map(|()| {
                rng.shuffle(&mut deck);
                let most = if round % 300 == 0 { 54 } else { 22 };
                Hand::from_ranks(deck[..rng.below(most)].to_vec()).unwrap()
            });
            let last = rng.choose(rules.plays(rival, None));
            for last in [None, last] {
                let listed = Vec::from_iter(rules.plays(hand, last));
                for n in (0..listed.len().min(400)).chain([listed.len()]) {
                    let choose = |count| {
                        assert_eq!(count, listed.len(), "{hand} on {last:?}");
                        n
                    };
                    assert_eq!(
                        pick(rules, hand, last, choose),
                        listed.get(n).copied().map_or(Action::Pass, Action::Play)
                    );
                }
            }
        }
    }
}
