//! Which moves to try first. The order changes the speed, never the answer.
//!
//! The first winning move found decides how large the proof is, so good moves here are those that
//! leave few weak plays. The weights were fitted on random deals.

use super::sweep::Outlook;
use crate::{Kind, Play};

/// How late to try `play`, which leaves `rest`. It `holds` if no opponent can beat it in kind.
#[inline]
pub(super) fn cost_of_play(play: Play, rest: &Outlook, holds: bool, leads: bool) -> i32 {
    let (rank, size) = (play.rank() as i32, play.cards().len() as i32);
    let [holds, bomb, single] =
        [holds, play.kind().is_bomb(), play.kind() == Kind::Single].map(i32::from);
    let own = if leads {
        let kicker = play
            .kickers()
            .at_least(1)
            .last()
            .map_or(0, |rank| rank as i32);
        9 * rank + 10 * kicker - 30 * size - 80 * holds + 80 * (bomb + single)
    } else {
        // Taking the lead is worth little while the hand is far from a sweep.
        let useful = i32::from(rest.shortfall <= 1);
        4 * rank - 25 * size - 40 * (holds * useful + single) + 120 * bomb
    };
    burden(rest) + own
}

#[inline]
pub(super) fn cost_of_pass(hand: &Outlook, to_partner: bool) -> i32 {
    burden(hand) + if to_partner { 0 } else { 200 }
}

#[inline]
fn burden(outlook: &Outlook) -> i32 {
    40 * outlook.shortfall + 60 * outlook.weak
}
