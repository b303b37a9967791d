//! The critic's features: all three hands, each measured against its opponents'.

use ddz_sim::{Game, Play, Seat, Side};

use super::counts::{Counts, Ranks};
use super::shape::{Rivals, Shape};
use super::{Class, Features, Group, RANKS, push_cards};
use crate::role::{Role, neighbours};
use crate::style::{Style, Styles};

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
/// The side that can still win by a spring.
const SPRING: Group<1> = Group::at(SHAPES[2].end(), [2]);
/// For each seat, its beatable plays, its bombs, and whether an opponent has a better bomb.
const RUN_OUT: Group<4> = SPRING.then([3, 4, 3, 2]);
/// For each peasant, its beatable plays and the landlord's.
const RACE: Group<3> = RUN_OUT.then([2, 6, 6]);
/// For a seat with one card or two that make a play: its size, another seat, and how many of that
/// seat's loose singles or pairs would let it out.
const LETS_OUT: Group<4> = RACE.then([3, 2, 2, 4]);

pub(crate) const ROWS: usize = LETS_OUT.end();

/// Each seat's style, which only the worldly critic is told.
const STYLE: Group<2> = LETS_OUT.then([3, Style::ALL.len()]);
pub(crate) const ROWS_WITH_STYLES: usize = STYLE.end();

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

/// The head for a lead or an answer, before any seat is close to going out or after.
pub(crate) fn head(game: &Game, mover: Seat) -> usize {
    let is_late = Seat::all(game.seats()).any(|seat| game.hand(seat).len() <= 5);
    2 * usize::from(is_late) + usize::from(game.view(mover).last_play().is_some())
}

pub(crate) fn of(game: &Game, mover: Seat) -> Features {
    let (mut features, view) = (Features::new(), game.view(mover));
    let landlord = game.landlord().unwrap_or(mover);
    let [down, up] = neighbours(&game.view(landlord));
    let seats = [landlord, down, up];
    let hands = seats.map(|seat| Counts::from(game.hand(seat)));
    let peasants = Rivals::new([hands[1], hands[2]], hands[1].len().max(hands[2].len()));
    let lone = Rivals::new([hands[0], Counts::default()], hands[0].len());
    let rivals = [&peasants, &lone, &lone];
    let parts =
        [0, 1, 2].map(|place| SHAPES[place].push(&mut features, hands[place], rivals[place]));

    if let Some((seat, play)) = view.last_play() {
        let class = Class::of(play) as usize;
        features.push(TO_BEAT, [class, play.rank() as usize]);
        features.push(PLAYED_BY, [(seat == neighbours(&view)[1]).into(), class]);
        for place in 0..3 {
            let answer = answer(game, seats[place], parts[place].unchained, play);
            features.push(ANSWERS, [place, class, answer as usize]);
        }
    }
    for side in Side::ALL.into_iter().filter(|&side| view.may_spring(side)) {
        features.push(SPRING, [side as usize]);
    }
    let bombs = hands.map(Counts::best_bomb);
    for (place, (hand, own)) in hands.into_iter().zip(&parts).enumerate() {
        push_cards(&mut features, HANDS, place, hand);
        let theirs = if place == 0 {
            bombs[1].max(bombs[2])
        } else {
            bombs[0]
        };
        features.push(
            RUN_OUT,
            [place, own.weak, own.bombs, (theirs > bombs[place]).into()],
        );
        if place > 0 {
            features.push(RACE, [place - 1, own.weak, parts[0].weak]);
        }
        if let size @ 1..=2 = hand.len()
            && let Some(rank) = hand.exactly(size).highest()
        {
            for other in 0..2 {
                let alike = parts[(place + 1 + other) % 3].loose.exactly(size);
                let lower = alike.without(Ranks::starting_at(rank)).len();
                features.push(LETS_OUT, [place, size - 1, other, lower]);
            }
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

pub(crate) fn push_styles(features: &mut Features, game: &Game, styles: Styles) {
    for (seat, style) in Seat::all(3).zip(styles) {
        features.push(STYLE, [Role::of(&game.view(seat)) as usize, style as usize]);
    }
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
