//! What one seat knows of a position. The policy and the belief both start from these features.

use super::counts::Counts;
use super::{Class, Features, Group, RANKS, SIZES};
use crate::memory::{Habits, Memory};
use crate::sight::Sight;

/// The hand, the unseen cards, and what each neighbour has played.
const CARDS: Group<3> = Group::first([4, RANKS, 4]);
const SHOWN: Group<3> = CARDS.then([1, RANKS, 2]);
/// The bombs, and the rocket, that the unseen cards could make.
const UNSEEN_BOMBS: Group<2> = SHOWN.then([4, 2]);
const TO_BEAT: Group<2> = UNSEEN_BOMBS.then([Class::COUNT, RANKS]);
/// Whether it is the previous seat's, and its class.
const PLAYED_BY: Group<2> = TO_BEAT.then([2, Class::COUNT]);

// The first number of each of the rest says which neighbour it is about.
const SIZE: Group<2> = PLAYED_BY.then([2, SIZES]);
const BID: Group<2> = SIZE.then([2, 4]);
/// Its last lead and last answer. Only singles, pairs and trios are told apart by rank.
const LAST_SMALL: Group<4> = BID.then([2, 2, 3, RANKS]);
const LAST_LARGE: Group<4> = LAST_SMALL.then([2, 2, 3, 3]);
const PASSED_ON: Group<3> = LAST_LARGE.then([2, 3, RANKS - 1]);
const HIGHEST_KICKER: Group<2> = PASSED_ON.then([2, RANKS - 2]);

pub(crate) const END: usize = HIGHEST_KICKER.end();

pub(crate) fn of(sight: &Sight, memory: &Memory) -> Features {
    let (mut features, unseen) = (Features::new(), Counts::from(sight.unseen));
    features.push_cards(CARDS, 0, sight.hand.into());
    features.push_cards(CARDS, 1, unseen);
    features.push_cards(SHOWN, 0, sight.shown.into());
    features.push(
        UNSEEN_BOMBS,
        [unseen.at_least(4).len(), unseen.has_rocket().into()],
    );
    if let Some(last) = sight.last {
        let class = Class::of(last.play) as usize;
        features.push(TO_BEAT, [class, last.play.rank() as usize]);
        features.push(PLAYED_BY, [last.by_previous.into(), class]);
    }
    for (who, seat) in sight.neighbours.into_iter().enumerate() {
        features.push(SIZE, [who, sight.sizes[who]]);
        if let Some(habits) = memory.habits(seat) {
            push_habits(&mut features, who, habits);
        }
    }
    features
}

fn push_habits(features: &mut Features, who: usize, habits: &Habits) {
    features.push_cards(CARDS, 2 + who, habits.played);
    if let Some(bid) = habits.bid {
        features.push(BID, [who, bid.into()]);
    }
    for (which, play) in [habits.last_lead, habits.last_answer]
        .into_iter()
        .enumerate()
    {
        match play.map(|play| (Class::of(play) as usize, play.rank() as usize)) {
            Some((class @ 0..3, rank)) => features.push(LAST_SMALL, [who, which, class, rank]),
            Some((class, rank)) => features.push(LAST_LARGE, [who, which, class - 3, rank / 3]),
            None => {}
        }
    }
    for (class, rank) in habits.passed_on.into_iter().enumerate() {
        if let Some(rank) = rank {
            features.push(PASSED_ON, [who, class, rank as usize]);
        }
    }
    if let Some(rank) = habits.highest_kicker {
        features.push(HIGHEST_KICKER, [who, rank.into()]);
    }
}
