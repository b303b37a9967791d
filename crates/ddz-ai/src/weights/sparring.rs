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
pub(super) fn start(part: Part, networks: &[Network]) -> Option<impl Iterator<Item = Row>> {
    let origin = match part {
        Part::Mimic(role) | Part::WorldlyPolicy(role) => Part::Policy(role),
        Part::WorldlyCritic(role) => Part::Critic(role),
        _ => return None,
    };
    let rows = networks[origin.index()].rows();
    Some((0..part.rows()).map(move |index| {
        let mut row = rows.get(index).copied().unwrap_or(Row::ZERO);
        let is_outputs = index < FIRST_FEATURE && index % HEAD_ROWS == OUTPUT_ROW;
        if is_outputs && matches!(part, Part::Mimic(_)) {
            let (outputs, _) = row.0.as_chunks_mut::<HIDDEN>();
            let loose = outputs[0].map(|weight| weight / LOOSENESS);
            outputs[..Style::STRANGERS].fill(loose);
        }
        row
    }))
}

/// What makes `rows` of `start`, rounded.
pub(super) fn changes(start: impl Iterator<Item = Row>, rows: &[Row]) -> Vec<Row> {
    combined(start, rows.to_vec(), |index, before, after| {
        let (change, step) = (after - before, if index < FIRST_FEATURE { 1 } else { STEP });
        (change + change.signum() * (step / 2)) / step * step
    })
}

pub(super) fn changed(start: impl Iterator<Item = Row>, changes: Vec<Row>) -> Vec<Row> {
    combined(start, changes, |_, before, change| before + change)
}

/// `combine` is given the row's number, and a weight of each. It works in place, since fresh memory
/// is most of what loading costs.
fn combined(
    start: impl Iterator<Item = Row>,
    mut rows: Vec<Row>,
    combine: impl Fn(usize, i16, i16) -> i16,
) -> Vec<Row> {
    for (index, (start, row)) in start.zip(&mut rows).enumerate() {
        for (before, weight) in start.0.into_iter().zip(&mut row.0) {
            *weight = combine(index, before, *weight).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
    rows
}
