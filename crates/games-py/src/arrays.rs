//! Rows on their way to NumPy. Each array takes over its own buffer, so none changes later.

use numpy::ndarray::{Array, Dimension, StrideShape};
use numpy::{Element, IntoPyArray};
use pyo3::prelude::*;

pub(crate) fn array<T: Element, D: Dimension>(
    py: Python<'_>,
    shape: impl Into<StrideShape<D>>,
    values: Vec<T>,
) -> Bound<'_, PyAny> {
    let array = Array::from_shape_vec(shape, values).expect("the rows fill the shape");
    array.into_pyarray(py).into_any()
}

pub(crate) fn row<T: Element>(py: Python<'_>, values: Vec<T>) -> Bound<'_, PyAny> {
    values.into_pyarray(py).into_any()
}

/// Decisions as a learner sees them: for each, an observation and its legal moves.
#[derive(Default)]
pub(crate) struct Rows {
    pub(crate) observations: Vec<i8>,
    pub(crate) moves: Vec<i8>,
    pub(crate) ids: Vec<i64>,
}

impl Rows {
    /// One decision's row, its moves' rows of `width` columns, and their ids.
    pub(crate) fn into_arrays(self, py: Python<'_>, width: usize) -> [Bound<'_, PyAny>; 3] {
        let moves = array(py, (self.ids.len(), width), self.moves);
        [row(py, self.observations), moves, row(py, self.ids)]
    }

    #[inline(always)]
    pub(crate) fn push_move<const N: usize>(&mut self, id: u16, columns: &[i8; N]) {
        self.ids.push(id.into());
        self.moves.extend_from_slice(columns);
    }
}
