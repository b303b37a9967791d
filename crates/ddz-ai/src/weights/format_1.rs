//! Brings weights of format 1 into today's layout, where they give the scores that they gave.
//!
//! Those networks had one head with one output, and the first of today's features.

use games_net::network::{BIAS_ROW, HEAD_ROWS, HEADS, HIDDEN, OUTPUT_ROW, Row};

use super::Part;
use crate::features::knowledge;

/// The features that the policy and the belief had in common.
const KNOWLEDGE: usize = 756;

pub(super) fn rows(part: Part) -> usize {
    match part {
        Part::Policy(_) => 1426,
        Part::Critic(_) => 1050,
        Part::Belief(_) => 1252,
        _ => 308,
    }
}

pub(super) fn migrate(part: Part, old: &[Row]) -> Vec<Row> {
    let (head, mut features) = old.split_at(HEAD_ROWS);
    let mut head = head.to_vec();
    // The places of the other outputs held random numbers that nothing read.
    head[BIAS_ROW].0[HIDDEN + 1..].fill(0);
    head[OUTPUT_ROW].0[HIDDEN..].fill(0);
    let mut rows = head.repeat(HEADS);
    if matches!(part, Part::Policy(_) | Part::Belief(_)) {
        rows.extend(features.split_off(..KNOWLEDGE).unwrap_or_default());
        rows.resize(knowledge::END, Row::ZERO);
    }
    rows.extend(features);
    rows.resize(part.rows(), Row::ZERO);
    rows
}
