//! A set of tests that wrong solutions fail.

use super::input::{HAND_SIZE, SEATS};
use super::{Generator, Input};
use crate::Card;

/// Named inputs that keep the statement's promises: its samples, a short game for each point of the
/// rules, longer games, and then the largest. Each is made when it is reached.
///
/// A later release may improve them.
pub fn test_set() -> impl ExactSizeIterator<Item = (&'static str, Input)> {
    let lines = include_str!("test_set.txt").lines();
    let tests = lines.filter(|line| !line.starts_with('#'));
    let tests: Vec<_> = tests.filter_map(|line| line.split_once(": ")).collect();
    let made = |(name, recipe)| (name, make(recipe).expect("every recipe is well formed"));
    tests.into_iter().map(made)
}

fn make(recipe: &str) -> Option<Input> {
    let words: Vec<_> = recipe.split_whitespace().collect();
    if let ["gen", "--seed", seed, "--pile", pile, ref max @ ..] = words[..] {
        let generator = Generator::new(seed.parse().ok()?).with_pile(pile.parse().ok()?);
        let generator = if max.is_empty() {
            generator
        } else {
            generator.with_max()
        };
        return generator.generate().ok();
    }
    let mut cards = Vec::new();
    for word in words {
        let (run, times) = word.split_once('*').unwrap_or((word, "1"));
        let run = run.split(',').map(|card| card.parse().ok());
        cards.extend(
            run.collect::<Option<Vec<Card>>>()?
                .repeat(times.parse().ok()?),
        );
    }
    let pile = cards.split_off(SEATS * HAND_SIZE);
    let hands = cards.as_chunks().0.try_into().ok()?;
    Some(Input { hands, pile })
}
