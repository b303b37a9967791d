//! Codenames hints.

use std::path::PathBuf;
use std::sync::Arc;

use codenames_solver::{Board, Column, WordList};
use encoding_rs::UTF_8;
use pyo3::prelude::*;

use crate::convert::{invalid, parse, parse_each};
use crate::interrupt::abandonable;

type Hint = (String, usize);

fn owned(hint: codenames_solver::Hint<'_>) -> Hint {
    (hint.word().into(), hint.guesses())
}

#[pyfunction]
pub(crate) fn affix_file(list: PathBuf) -> Option<PathBuf> {
    codenames_solver::affix_file(&list)
}

#[pyclass(module = "games_sim._native", frozen)]
pub(crate) struct Dictionary(Arc<codenames_solver::Dictionary>);

#[pymethods]
impl Dictionary {
    #[new]
    fn new(py: Python<'_>, words: Vec<String>) -> PyResult<Self> {
        let dictionary = py.detach(|| codenames_solver::Dictionary::new(words));
        Ok(Self(dictionary.map_err(invalid)?.into()))
    }

    /// The usable words of a word list's file, given Hunspell's `.aff` file if it has one.
    #[staticmethod]
    fn from_list(
        py: Python<'_>,
        bytes: &[u8],
        column: Option<&str>,
        affixes: Option<&[u8]>,
    ) -> PyResult<Self> {
        let column: Option<Column> = column.map(parse).transpose()?;
        // An entry in some other encoding has more than a-z in it, and so is skipped like the rest.
        let list = py.detach(|| WordList::read(&UTF_8.decode(bytes).0, column.as_ref()));
        let mut words = list.map_err(invalid)?.into_dictionary();
        if let Some(affixes) = affixes {
            let allowed = py.detach(|| words.allowed_alone(bytes, affixes));
            words =
                allowed.map_err(|error| invalid(format_args!("with its .aff file: {error}")))?;
        }
        Ok(Self(words.into()))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn words(&self) -> Vec<&str> {
        self.0.words().collect()
    }

    fn solve(&self, py: Python<'_>, board: &str) -> PyResult<Option<Hint>> {
        let board = parse(board)?;
        Ok(py.detach(|| self.0.solve(&board).map(owned)))
    }

    fn winning_hints(&self, py: Python<'_>, board: &str) -> PyResult<Vec<Hint>> {
        let board = parse(board)?;
        Ok(py.detach(|| self.0.winning_hints(&board).map(owned).collect()))
    }

    fn solve_batch(&self, py: Python<'_>, boards: Vec<String>) -> PyResult<Vec<Option<Hint>>> {
        let dictionary = Arc::clone(&self.0);
        abandonable(py, move || {
            let boards: Vec<Board> = parse_each("board", &boards)?;
            let hints = dictionary.solve_batch(&boards).into_iter();
            Ok(hints.map(|hint| hint.map(owned)).collect())
        })?
    }
}
