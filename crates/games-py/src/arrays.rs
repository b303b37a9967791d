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

/// A row of any fixed width.
pub(crate) trait Row: Copy + Send + Sync {
    fn flatten(rows: Vec<Self>) -> Vec<i8>;
}

impl<const N: usize> Row for [i8; N] {
    fn flatten(rows: Vec<Self>) -> Vec<i8> {
        rows.into_flattened()
    }
}

/// Rows, with the shape of their array.
pub(crate) struct Columns {
    shape: Vec<usize>,
    values: Vec<i8>,
}

impl Columns {
    pub(crate) fn of<R: Row>(rows: Vec<R>) -> Self {
        Self {
            shape: vec![rows.len(), size_of::<R>()],
            values: R::flatten(rows),
        }
    }

    /// With one more dimension, of this many rows.
    pub(crate) fn in_groups(mut self, rows: usize) -> Self {
        self.shape.splice(..1, [self.shape[0] / rows, rows]);
        self
    }

    pub(crate) fn into_array(self, py: Python<'_>) -> Bound<'_, PyAny> {
        array(py, self.shape, self.values)
    }
}
