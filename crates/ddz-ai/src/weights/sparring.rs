//! The networks that sparring teaches. Each starts as a copy of one of self-play's, and a file has
//! only the changes, which are small and so compress well.

use games_net::network::{FIRST_FEATURE, HEAD_ROWS, HIDDEN, MAX_WEIGHT, Network, OUTPUT_ROW, Row};

use super::Part;
use crate::style::Style;

/// Until it has met any, the mimic takes a stranger to follow the policy's scores divided by this.
const LOOSENESS: i16 = 4;
/// The change to a feature's weight is stored as a multiple of this. Finer ones play no better.
const STEP: i16 = 64;

/// The rows that `part` starts with, given the `networks` of self-play. Those have none themselves.
pub(super) fn start(part: Part, networks: &[Network]) -> Option<Vec<Row>> {
    let origin = match part {
        Part::Mimic(role) | Part::WorldlyPolicy(role) => Part::Policy(role),
        Part::WorldlyCritic(role) => Part::Critic(role),
        _ => return None,
    };
    let mut rows = networks[origin.index()].rows().to_vec();
    rows.resize(part.rows(), Row::ZERO);
    if let Part::Mimic(_) = part {
        for head in rows[..FIRST_FEATURE].chunks_mut(HEAD_ROWS) {
            let (outputs, _) = head[OUTPUT_ROW].0.as_chunks_mut::<HIDDEN>();
            let loose = outputs[0].map(|weight| weight / LOOSENESS);
            outputs[..Style::STRANGERS].fill(loose);
        }
    }
    Some(rows)
}

/// What makes `rows` of `start`, rounded.
pub(super) fn changes(start: Vec<Row>, rows: &[Row]) -> Vec<Row> {
    combined(start, rows, |index, before, after| {
        let (change, step) = (after - before, if index < FIRST_FEATURE { 1 } else { STEP });
        (change + change.signum() * (step / 2)) / step * step
    })
}

pub(super) fn changed(start: Vec<Row>, changes: &[Row]) -> Vec<Row> {
    combined(start, changes, |_, before, change| before + change)
}

/// `combine` is given the row's number, and a weight of each.
fn combined(
    mut rows: Vec<Row>,
    others: &[Row],
    combine: impl Fn(usize, i16, i16) -> i16,
) -> Vec<Row> {
    for (index, (row, other)) in rows.iter_mut().zip(others).enumerate() {
        for (weight, other) in row.0.iter_mut().zip(other.0) {
            *weight = combine(index, *weight, other).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
    rows
}
