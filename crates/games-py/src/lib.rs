//! `games_sim._native`, the private half of the Python package.
//!
//! The Python half, in `python/games_sim`, names and checks the arguments and gives the results their
//! shape. Rules, events, observations and summaries cross as the engines' own JSON. Cards and moves
//! cross as text, and what must be quick as NumPy arrays.

mod arrays;
mod codenames;
mod contest;
mod convert;
mod ddz;
mod hosting;
mod interrupt;
mod tournament;
mod uno;
mod vector;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::codenames::Dictionary;
    #[pymodule_export]
    use crate::contest::solve_contest;
    #[pymodule_export]
    use crate::convert::derive_seed;
    #[pymodule_export]
    use crate::ddz::{
        DdzObservation, DdzTable,
        analysis::{ddz_advise, ddz_observe, ddz_review, ddz_solve},
        peers::{douzero_obs, rlcard_features, rlcard_state},
        table::{ddz_appointed, ddz_deal, ddz_moves, ddz_plays, ddz_position, ddz_status},
        tournament::{ddz_merge, ddz_tournament},
    };
    #[pymodule_export]
    use crate::uno::{
        UnoObservation, UnoTable,
        table::{uno_deal, uno_offer, uno_position, uno_status},
        tournament::{uno_merge, uno_tournament},
        uno_into_offer,
    };
    #[pymodule_export]
    use crate::vector::Vector;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
