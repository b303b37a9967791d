//! The three contest answers.

use games_text::Decoded;
use pyo3::prelude::*;

use crate::convert::invalid;
use crate::interrupt::abandonable;

/// The judge's output for the input file `bytes`, without the final line feed.
#[pyfunction]
pub(crate) fn solve_contest(py: Python<'_>, game: String, bytes: &[u8]) -> PyResult<String> {
    let bytes = bytes.to_vec();
    abandonable(py, move || {
        let decoded = Decoded::new(bytes);
        let text = decoded.exact_text().map_err(invalid)?;
        Ok(match game.as_str() {
            "uno" => uno_sim::contest::solve(text).map_err(invalid)?.to_string(),
            "ddz" => ddz_sim::contest::solve(text).map_err(invalid)?.to_string(),
            _ => codenames_solver::contest::solve(text)
                .map_err(invalid)?
                .to_string(),
        })
    })?
}
