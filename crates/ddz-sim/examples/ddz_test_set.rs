//! Finds the deals of `src/contest/test_set.txt` and prints them, in a few minutes.
//!
//! An answer is little more than which side wins, so a mistake often leaves it right by chance. Each
//! deal is therefore bred to catch, besides its own point, whatever the others catch least often.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/api/contest/mistakes.rs"]
mod mistakes;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/api/contest/model.rs"]
mod model;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/api/contest/policy.rs"]
mod policy;

use ddz_sim::Rng;

use self::mistakes::{Mistake, points};
use self::model::Deal;

/// How many tests should catch each mistake.
const ENOUGH: u32 = 7;
const STEPS: usize = 1000;

fn main() {
    let (points, mut rng) = (points(), Rng::new(1));
    let mistakes = points.iter().flat_map(|(_, mistakes)| mistakes);
    let mut caught: Vec<_> = mistakes.map(|&mistake| (mistake, 0)).collect();
    for (name, own) in &points {
        let mut lines = include_str!("../src/contest/test_set.txt").lines();
        let known = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        let Some(mut deal) = breed(known.map(Deal::read), own, &caught, &mut rng) else {
            eprintln!("nothing catches {:?}", own[0]);
            continue;
        };
        for (mistake, times) in &mut caught {
            *times += u32::from(deal.winners(Some(*mistake)) != deal.winners(None));
        }
        // A solution must not count on sorted hands.
        deal.deck[..51]
            .chunks_mut(51 / deal.seats)
            .for_each(|hand| rng.shuffle(hand));
        println!(
            "{name}: {}",
            deal.to_string().trim_end().replace('\n', "  ")
        );
    }
    caught.retain(|&(_, times)| times < 2);
    eprintln!("caught less than twice: {caught:?}");
}

/// Starts from the `known` deal or a random one that catches `own[0]`, and keeps each change that is
/// no worse. Some points arise in one random deal of a million.
fn breed(
    known: Option<Deal>,
    own: &[Mistake],
    caught: &[(Mistake, u32)],
    rng: &mut Rng,
) -> Option<Deal> {
    let score = |deal: &Deal| {
        let right = deal.winners(None);
        deal.winners(Some(own[0]))
            .filter(|wrong| Some(wrong) != right.as_ref())?;
        let wanted = caught.iter().filter(|&&(_, times)| times < ENOUGH);
        let hits = wanted.filter(|&&(mistake, _)| deal.winners(Some(mistake)) != right);
        let weight = |&(mistake, times): &(Mistake, u32)| match times == 0 && own.contains(&mistake)
        {
            true => 100_000,
            false => 3_u32.pow(ENOUGH - times),
        };
        Some(hits.map(weight).sum::<u32>())
    };
    let mut starts = known
        .into_iter()
        .chain((0..5_000_000).map(|_| lumpy_deal(rng)));
    let (mut best, mut deal) = starts.find_map(|deal| Some((score(&deal)?, deal)))?;
    for _ in 0..STEPS {
        let mut other = deal.clone();
        for _ in 0..=rng.below(3) {
            other.deck.swap(rng.below(54), rng.below(54));
        }
        if rng.below(8) == 0 {
            other.first = rng.below(other.seats);
        }
        if let Some(score) = score(&other).filter(|&score| score >= best) {
            (best, deal) = (score, other);
        }
    }
    Some(deal)
}

/// Each hand is given runs of equal or neighbouring cards, since a fair shuffle has few planes and bombs.
fn lumpy_deal(rng: &mut Rng) -> Deal {
    let seats = [1, 17, 17, 3, 3, 3, 3, 3, 3, 3][rng.below(10)];
    let mut left: Vec<_> = (0..52).map(|card| card / 4).chain([13, 14]).collect();
    rng.shuffle(&mut left);
    let (mut hands, size) = (vec![Vec::new(); seats], 51 / seats);
    for _ in 0..rng.below(16) {
        let (copies, length) =
            [(1, 6), (2, 3), (3, 2), (3, 1), (4, 1), (4, 2), (1, 2)][rng.below(7)];
        let (hand, first) = (&mut hands[rng.below(seats)], rng.below(14));
        for rank in (first..first + length).flat_map(|rank| std::iter::repeat_n(rank, copies)) {
            if let Some(at) = left
                .iter()
                .position(|&card| card == rank)
                .filter(|_| hand.len() < size)
            {
                hand.push(left.swap_remove(at));
            }
        }
    }
    for hand in &mut hands {
        hand.extend(left.drain(..size - hand.len()));
    }
    Deal {
        seats,
        deck: [hands.concat(), left].concat(),
        first: rng.below(seats),
    }
}
