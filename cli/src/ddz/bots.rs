//! The built-in Dou Dizhu bots.

use ddz_ai::{Net, Search};
use ddz_sim::bots::{Contest, Heuristic, Random};
use ddz_sim::{Strategy, Tournament};

use crate::bots::builtin;

pub(super) type Builtin = crate::bots::Builtin<dyn Strategy, Tournament>;

#[rustfmt::skip]
pub(super) static BOTS: &[Builtin] = &[
    builtin!("random", "Picks uniformly among its moves", Random),
    builtin!("contest", "Follows the contest problem's policy", Contest),
    builtin!("heuristic", "Has a good player's habits", Heuristic::default()),
    builtin!("net", "Plays by a network that learnt from self-play", Net::new()),
    builtin!("search", "Infers the hidden hands, and looks ahead with that network", Search::new()),
];
