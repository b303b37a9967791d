//! Finds the small games of `src/contest/test_set.txt` and prints them, in a few minutes.
//!
//! A wrong solution still names the right one of four seats by chance. So the shortest game for each
//! point is followed by longer ones, bred to catch whatever the others catch least often.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/api/contest/mistakes.rs"]
mod mistakes;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/api/contest/model.rs"]
mod model;

use uno_sim::Rng;

use self::mistakes::{COLORS, FACES, Mistake, points};
use self::model::{Card, Deal, Win};

/// A point's game must be short enough to follow by hand.
const SHORT: usize = 20;
const LONG: usize = 300;
const LONG_GAMES: usize = 24;
/// How many tests should catch each mistake.
const ENOUGH: u32 = 6;

fn main() {
    let (points, mut rng) = (points(), Rng::new(1));
    let mistakes = points.iter().flat_map(|(_, mistakes)| mistakes);
    let mut caught: Vec<_> = mistakes.map(|&mistake| (mistake, 0)).collect();
    for (name, own) in &points {
        let deal = breed(&mut rng, 30_000 / own.len().isqrt(), |deal| {
            let right = deal
                .play(None, 2 * SHORT)
                .filter(|right| right.plays <= SHORT)?;
            let first = Some(evidence(deal, right, own[0])).filter(|&evidence| evidence > 0)?;
            let others: u32 = own[1..]
                .iter()
                .map(|&mistake| evidence(deal, right, mistake))
                .sum();
            // A game that uses up its pile would also test the rules for that, and blur its name.
            let pile_lasts = right.draws < deal.0.len() - 20;
            Some((
                first,
                pile_lasts,
                others,
                std::cmp::Reverse(2 * right.turns + deal.0.len()),
            ))
        });
        record(name, &deal, &mut caught);
    }
    for number in 1..=LONG_GAMES {
        let deal = breed(&mut rng, 2000, |deal| {
            let right = deal.play(None, LONG)?;
            let wanted = caught.iter().filter(|&&(_, times)| times < ENOUGH);
            let worth = |&(mistake, times): &(Mistake, u32)| {
                evidence(deal, right, mistake) * 3_u32.pow(ENOUGH - times)
            };
            Some((wanted.map(worth).sum::<u32>(), right.plays))
        });
        record(&format!("mixed-{number}"), &deal, &mut caught);
    }
    caught.retain(|&(_, times)| times < 3);
    eprintln!("caught less than three times: {caught:?}");
}

/// Another winner counts for more than a crash, which a real program may well survive.
fn evidence(deal: &Deal, right: Win, mistake: Mistake) -> u32 {
    match deal.play(Some(mistake), 2 * LONG) {
        Some(win) if win.seat == right.seat => 0,
        None => 1,
        Some(_) => 3,
    }
}

fn record(name: &str, deal: &Deal, caught: &mut [(Mistake, u32)]) {
    let right = deal.play(None, LONG).unwrap();
    for (mistake, times) in caught {
        *times += u32::from(evidence(deal, right, *mistake) > 0);
    }
    let text = deal.to_string();
    let cards: Vec<_> = text
        .lines()
        .filter(|line| line.parse::<usize>().is_err())
        .collect();
    println!("{name}: {}", cards.join("  "));
}

/// Starts from the best of a few random deals that have a score, and keeps each change that is no worse.
fn breed<S: Ord + Copy>(rng: &mut Rng, steps: usize, score: impl Fn(&Deal) -> Option<S>) -> Deal {
    let starts = (0..20_000_000).filter_map(|_| {
        let cards: Vec<_> = (0..4 + rng.below(40)).map(|_| any_card(rng)).collect();
        let deal = Deal(
            (0..21 + rng.below(30))
                .map(|_| cards[rng.below(cards.len())])
                .collect(),
        );
        Some((score(&deal)?, deal))
    });
    let (mut best, mut deal) = starts
        .take(100)
        .max_by_key(|&(score, _)| score)
        .expect("some deal has a score");
    for _ in 0..steps {
        let mut other = deal.clone();
        for _ in 0..=rng.below(3) {
            let (at, card) = (rng.below(other.0.len()), any_card(rng));
            match rng.below(6) {
                0 if at >= 20 && other.0.len() > 21 => _ = other.0.remove(at),
                1 if at >= 20 => other.0.insert(at, card),
                2 => other.0[at][0] = card[0],
                3 => other.0[at][1] = card[1],
                _ => other.0[at] = card,
            }
        }
        if let Some(score) = score(&other).filter(|&score| score >= best) {
            (best, deal) = (score, other);
        }
    }
    deal
}

fn any_card(rng: &mut Rng) -> Card {
    [
        COLORS[rng.below(COLORS.len())],
        FACES[rng.below(FACES.len())],
    ]
}
