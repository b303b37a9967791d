//! The states of RLCard and DouZero. They are built here because in Python that would take most of
//! a step's time.

use ddz_sim::encode::{self, BLOCK_LEN};
use ddz_sim::{Action, Hand, Rank, Seat};
use numpy::PyArray1;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::arrays::{array, row};
use crate::convert::{self, from_objects, invalid, parse, raised};
use crate::table::Table;

const PLAYERS: usize = 3;

/// DouZero's number for each rank.
const DOUZERO_RANKS: [u32; 15] = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 20, 30];

fn block(py: Python<'_>, action: Action) -> Bound<'_, PyArray1<i8>> {
    PyArray1::from_slice(py, &encode::action(action)[..BLOCK_LEN])
}

#[pyfunction]
pub(crate) fn ddz_appointed(
    rules: &str,
    hands: Vec<String>,
    landlord_cards: Option<&str>,
) -> PyResult<Table> {
    let table = games_host::ddz::appointed(from_objects(rules)?, &hands, landlord_cards);
    Ok(Table(Box::new(table.map_err(raised)?)))
}

/// RLCard's features of a move.
#[pyfunction]
pub(crate) fn rlcard_features<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    Ok(block(py, parse(text)?).into_any())
}

/// RLCard's state for `seat`. `ids` is its table from a move's text to its id, and `record` has the
/// moves so far.
#[pyfunction]
pub(crate) fn rlcard_state<'py>(
    table: &Table,
    seat: usize,
    ids: &Bound<'py, PyDict>,
    record: &Bound<'py, PyList>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, seat) = (ids.py(), convert::seat(seat)?);
    let seen = table.of::<ddz_sim::Table>()?.observation(seat);
    let (legal, texts) = (PyDict::new(py), PyList::empty(py));
    for action in seen.legal_actions() {
        let text = PyString::new(py, &action.to_string());
        let unknown = || invalid(format_args!("RLCard has no id for {action}"));
        legal.set_item(ids.get_item(&text)?.ok_or_else(unknown)?, block(py, action))?;
        texts.append(text)?;
    }
    // RLCard drops all the landlord's cards of a rank once it has played any of that rank.
    let unplayed = |&rank: &Rank| seen.played(Seat::FIRST).count(rank) == 0;
    let shown = Hand::from_ranks(seen.landlord_cards().iter().filter(unplayed));
    let played = Seat::all(PLAYERS).map(|seat| seen.played(seat).to_string());
    let sizes = Seat::all(PLAYERS).map(|seat| seen.hand_size(seat));

    let raw = PyDict::new(py);
    raw.set_item(
        intern!(py, "seen_cards"),
        shown.unwrap_or_default().to_string(),
    )?;
    raw.set_item(intern!(py, "landlord"), 0)?;
    raw.set_item(intern!(py, "trace"), record.get_slice(0, record.len()))?;
    raw.set_item(intern!(py, "played_cards"), PyList::new(py, played)?)?;
    raw.set_item(intern!(py, "self"), seat.index())?;
    raw.set_item(intern!(py, "current_hand"), seen.hand().to_string())?;
    raw.set_item(intern!(py, "others_hand"), seen.unseen().to_string())?;
    raw.set_item(intern!(py, "num_cards_left"), PyList::new(py, sizes)?)?;
    raw.set_item(intern!(py, "actions"), texts.get_slice(0, texts.len()))?;

    let (state, obs) = (
        PyDict::new(py),
        encode::rlcard(&seen.view(), seen.history()),
    );
    state.set_item(intern!(py, "obs"), PyArray1::from_slice(py, &obs))?;
    state.set_item(intern!(py, "legal_actions"), legal)?;
    state.set_item(intern!(py, "raw_obs"), raw)?;
    state.set_item(intern!(py, "raw_legal_actions"), texts)?;
    state.set_item(intern!(py, "action_record"), record)?;
    Ok(state)
}

/// DouZero's observation for the seat to move, unless the game is over.
#[pyfunction]
pub(crate) fn douzero_obs<'py>(
    py: Python<'py>,
    table: &Table,
) -> PyResult<Option<Bound<'py, PyDict>>> {
    let table: &ddz_sim::Table = table.of()?;
    let Some(seat) = table.game().to_move() else {
        return Ok(None);
    };
    let seen = table.observation(seat);
    let x = encode::douzero(&seen.view(), seen.history());
    let z = encode::douzero_history(seen.history());
    let (count, width) = (seen.legal_actions().count(), x.len() + BLOCK_LEN);

    let (legal, mut x_batch) = (PyList::empty(py), Vec::with_capacity(count * width));
    let x_floats = Vec::from_iter(floats(&x));
    for action in seen.legal_actions() {
        x_batch.extend_from_slice(&x_floats);
        x_batch.extend(floats(&encode::action(action)[..BLOCK_LEN]));
        let cards = match action {
            Action::Play(play) => play.cards(),
            _ => Hand::new(),
        };
        legal.append(Vec::from_iter(
            cards.iter().map(|rank| DOUZERO_RANKS[rank as usize]),
        ))?;
    }
    let z_batch = Vec::from_iter(floats(&z)).repeat(count);
    let position = match seat.index() {
        0 => intern!(py, "landlord"),
        1 => intern!(py, "landlord_down"),
        _ => intern!(py, "landlord_up"),
    };

    let (obs, round) = (PyDict::new(py), PLAYERS * BLOCK_LEN);
    obs.set_item(intern!(py, "position"), position)?;
    obs.set_item(intern!(py, "x_batch"), array(py, (count, width), x_batch))?;
    obs.set_item(
        intern!(py, "z_batch"),
        array(py, (count, 5, round), z_batch),
    )?;
    obs.set_item(intern!(py, "legal_actions"), legal)?;
    obs.set_item(intern!(py, "x_no_action"), row(py, x))?;
    obs.set_item(intern!(py, "z"), array(py, (5, round), z.into()))?;
    Ok(Some(obs))
}

fn floats(columns: &[i8]) -> impl Iterator<Item = f32> {
    columns.iter().copied().map(f32::from)
}
