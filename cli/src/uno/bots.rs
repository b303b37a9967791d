//! The built-in UNO bots.

use uno_sim::bots::{Contest, Heuristic, Random};
use uno_sim::{Strategy, Tournament};

use crate::bots::builtin;

pub(super) type Builtin = crate::bots::Builtin<dyn Strategy, Tournament>;

#[rustfmt::skip]
pub(super) static BOTS: &[Builtin] = &[
    builtin!("random", "Picks uniformly among its moves", Random),
    builtin!("contest", "Follows the contest problem's policy", Contest),
    builtin!("heuristic", "Has a good player's habits", Heuristic::default()),
];
