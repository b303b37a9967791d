//! The landlord's chance of winning, with all three hands known.
//!
//! It teaches the policy, and ends the search's look-ahead in a sampled deal. No bot shows it the
//! real hidden cards.

use ddz_sim::{Game, Play, Seat, Side};

use crate::Weights;
use crate::features::counts::Counts;
use crate::features::shape::{Rivals, Shape};
use crate::features::{Class, Features, Group, RANKS};
use crate::network::{Row, chance};
use crate::role::{Role, neighbours};
use crate::weights::Part;

// Seats are counted from the landlord.
const HANDS: Group<3> = Group::first([3, RANKS, 4]);
const TO_BEAT: Group<2> = HANDS.then([Class::COUNT, RANKS]);
/// Whether it is the previous seat's, and its class.
const PLAYED_BY: Group<2> = TO_BEAT.then([2, Class::COUNT]);
/// For each seat and class, its [`Answer`].
const ANSWERS: Group<3> = PLAYED_BY.then([3, Class::COUNT, 5]);
/// For singles, pairs, trios and bombs, the set of seats that hold the highest.
const TOPS: Group<2> = ANSWERS.then([4, 8]);
const SHAPES: [Shape; 3] = {
    let first = Shape::at(TOPS.end());
    let second = Shape::at(first.end());
    [first, second, Shape::at(second.end())]
};

pub(crate) const ROWS: usize = SHAPES[2].end();

/// The cheapest way in which a hand beats a play.
enum Answer {
    None,
    Bomb,
    /// By breaking up a chain or a larger set.
    Costly,
    /// With a whole part of its split.
    Natural,
    /// With any of several.
    Several,
}

/// The landlord's chance in a [settled](crate::moves::settle) game.
pub(crate) fn value(weights: &Weights, game: &Game) -> f32 {
    let Some(seat) = game.to_move() else {
        return f32::from(game.winning_side() == Some(Side::Landlord));
    };
    let network = weights.network(Part::Critic(Role::of(&game.view(seat))));
    chance(network.score(&Row::ZERO, &features(game, seat)))
}

pub(crate) fn features(game: &Game, mover: Seat) -> Features {
    let (mut features, view) = (Features::new(), game.view(mover));
    let landlord = game.landlord().unwrap_or(mover);
    let [down, up] = neighbours(&game.view(landlord));
    let seats = [landlord, down, up];
    let hands = seats.map(|seat| Counts::from(game.hand(seat)));
    let peasants = Rivals::new([hands[1], hands[2]], hands[1].len().max(hands[2].len()));
    let lone = Rivals::new([hands[0], Counts::default()], hands[0].len());

    let last = view.last_play();
    if let Some((seat, play)) = last {
        let class = Class::of(play) as usize;
        features.push(TO_BEAT, [class, play.rank() as usize]);
        features.push(PLAYED_BY, [(seat == neighbours(&view)[1]).into(), class]);
    }
    for (place, rivals) in [&peasants, &lone, &lone].into_iter().enumerate() {
        features.push_cards(HANDS, place, hands[place]);
        let unchained = SHAPES[place].push(&mut features, hands[place], rivals);
        if let Some((_, play)) = last {
            let answer = answer(game, seats[place], unchained, play);
            features.push(ANSWERS, [place, Class::of(play) as usize, answer as usize]);
        }
    }
    for copies in 1..=4 {
        let held = hands.map(|hand| hand.at_least(copies));
        let top = held[0].or(held[1]).or(held[2]).highest();
        let holds =
            |place: usize| usize::from(top.is_some_and(|top| held[place].has(top))) << place;
        features.push(TOPS, [copies - 1, (0..3).map(holds).sum()]);
    }
    features
}

fn answer(game: &Game, seat: Seat, unchained: Counts, last: Play) -> Answer {
    // Plays of the same kind come before bombs.
    let Some(first) = game.rules().plays(game.hand(seat), Some(last)).next() else {
        return Answer::None;
    };
    match Class::of(first) {
        Class::Bomb => Answer::Bomb,
        Class::Straight | Class::Long => Answer::Natural,
        class => match unchained
            .exactly(class as usize + 1)
            .count_above(last.rank() as usize)
        {
            0 => Answer::Costly,
            1 => Answer::Natural,
            _ => Answer::Several,
        },
    }
}
