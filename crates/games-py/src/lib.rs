//! `games_sim._native`, the private half of the Python package.
//!
//! The Python half, in `python/games_sim`, names and checks the arguments and gives the results their
//! shape. Most calls go to `games_host::dynamic`, and cross as its JSON. Cards and moves
//! cross as text, and what must be quick as NumPy arrays.

mod arrays;
mod batch;
mod batched;
mod codenames;
mod contest;
mod convert;
mod ddz;
mod decision;
mod encoding;
mod interrupt;
mod rlcard_uno;
mod table;
mod tournament;
mod uno;
mod vector;
mod weights;
mod workers;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::codenames::{Dictionary, affix_file};
    #[pymodule_export]
    use crate::contest::solve_contest;
    #[pymodule_export]
    use crate::convert::derive_seed;
    #[pymodule_export]
    use crate::ddz::{
        analysis::{
            ddz_analyse, ddz_chances, ddz_moves, ddz_observe, ddz_plays, ddz_review, ddz_solve,
        },
        peers::{ddz_appointed, douzero_obs, rlcard_features, rlcard_state},
    };
    #[pymodule_export]
    use crate::rlcard_uno::{rlcard_uno_state, rlcard_uno_step};
    #[pymodule_export]
    use crate::table::{Observation, Table, bots, deal, position};
    #[pymodule_export]
    use crate::tournament::{merge, tournament};
    #[pymodule_export]
    use crate::uno::uno_advise;
    #[pymodule_export]
    use crate::vector::Vector;
    #[pymodule_export]
    use crate::weights::Weights;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
