//! A set of tests that wrong solutions fail.

use super::Input;

/// Named inputs that keep the statement's promises: its sample, a deal for each point of the rules,
/// and the longest games.
///
/// A later release may improve them.
pub fn test_set() -> impl ExactSizeIterator<Item = (&'static str, Input)> {
    let lines = include_str!("test_set.txt").lines();
    let tests = lines.filter(|line| !line.starts_with('#'));
    let tests: Vec<_> = tests.filter_map(|line| line.split_once(": ")).collect();
    let read = |(name, deal): (_, &str)| (name, deal.parse().expect("every line is a deal"));
    tests.into_iter().map(read)
}
