//! RLCard's UNO on our engine: its state, its rule for a Wild Draw Four, and the moves that it makes
//! for a player. They are here because in Python they would take most of a step's time.

use games_core::Rng;
use numpy::PyArrayMethods;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyTuple};
use uno_sim::{Action, Card, Color, Face, Phase, Refusal, Seat, View};

use crate::convert::{self, IllegalMove, derive_seed};
use crate::table::Table;

/// An action's id is 15 times its colour's place here, and its face's.
const COLORS: [Color; 4] = [Color::Red, Color::Green, Color::Blue, Color::Yellow];
const FACES: usize = 15;
const DRAW: usize = COLORS.len() * FACES;

/// The id of playing `card`, under `named` if it is wild.
fn id(card: Card, named: Option<Color>) -> usize {
    let face = match card.face() {
        Some(Face::Skip) => 10,
        Some(Face::Reverse) => 11,
        Some(Face::DrawTwo) => 12,
        Some(number) => number as usize,
        None if card == Card::WILD => 13,
        None => 14,
    };
    let color = card.color().or(named);
    FACES
        * COLORS
            .iter()
            .position(|&own| Some(own) == color)
            .unwrap_or(0)
        + face
}

fn play(card: Card, color: Color) -> Action {
    match card {
        Card::WILD => Action::PlayWild(color),
        Card::WILD_DRAW_FOUR => Action::PlayWildDrawFour(color),
        _ => Action::Play(card),
    }
}

/// The ids and moves that RLCard allows: a Wild Draw Four only if nothing else can be played, and a
/// draw only if that cannot either.
fn legal(view: &View<'_>) -> Vec<(usize, Action)> {
    let mut legal = Vec::new();
    // The Wild Draw Four comes after the other cards, and the draw after that.
    for action in view.answers() {
        match action {
            Action::Play(card) if !card.is_wild() => legal.push((id(card, None), action)),
            Action::Play(card) if card == Card::WILD || legal.is_empty() => {
                legal.extend(COLORS.map(|color| (id(card, Some(color)), play(card, color))));
            }
            Action::Draw if legal.is_empty() => legal.push((DRAW, action)),
            _ => {}
        }
    }
    legal
}

/// Takes the action with the id `action`, if one is given, and then makes the moves that RLCard leaves
/// to no player. `seed` decides the colours that it names.
#[pyfunction]
pub(crate) fn rlcard_uno_step(table: &mut Table, action: Option<usize>, seed: u64) -> PyResult<()> {
    let table: &mut uno_sim::Table = table.of_mut()?;
    if let Some(wanted) = action {
        let seat = table.game().to_move().unwrap_or(Seat::FIRST);
        match legal(&table.game().view(seat))
            .into_iter()
            .find(|&(id, _)| id == wanted)
        {
            Some((_, action)) => table.apply(seat, action).map_err(refused)?,
            None => return Err(why_not(table, seat, wanted)),
        };
    }
    while let Some(seat) = table.game().to_move() {
        let view = table.game().view(seat);
        let color =
            || COLORS[Rng::new(derive_seed(seed, table.moves().len() as u64)).below(COLORS.len())];
        let action = match (view.phase(), view.answers().next()) {
            (Phase::NameColor { .. }, _) => Action::NameColor(color()),
            (Phase::Drawn, Some(Action::Play(card))) if card.is_wild() => play(card, color()),
            // A card that matches by its face alone is kept, where the rules let it be.
            (Phase::Drawn, Some(Action::Play(card))) if card.color() == view.color() => {
                Action::Play(card)
            }
            (Phase::Drawn, _) => view.answers().last().unwrap_or(Action::Pass),
            _ => break,
        };
        table.apply(seat, action).map_err(refused)?;
    }
    Ok(())
}

fn refused(refusal: Refusal) -> PyErr {
    IllegalMove::new_err((refusal.to_string(), refusal.reason().code()))
}

/// The engine's own reason, where it has one.
fn why_not(table: &uno_sim::Table, seat: Seat, wanted: usize) -> PyErr {
    let color = COLORS[wanted / FACES % COLORS.len()];
    let card = Card::ALL
        .into_iter()
        .find(|&card| id(card, Some(color)) == wanted);
    let action = card.map_or(Action::Draw, |card| play(card, color));
    match table.observation(seat).check(action) {
        Err(refusal) => refused(refusal),
        Ok(()) => {
            let message = format!(
                "seat {seat} cannot {action}: in RLCard, another card must be played if one can"
            );
            IllegalMove::new_err((message, "must-play"))
        }
    }
}

/// RLCard's state for `seat`. `names` has each action's text by id, and `record` the actions so far.
#[pyfunction]
pub(crate) fn rlcard_uno_state<'py>(
    table: &Table,
    seat: usize,
    current_player: usize,
    names: &Bound<'py, PyTuple>,
    record: &Bound<'py, PyList>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, table): (_, &uno_sim::Table) = (names.py(), table.of()?);
    let view = table.game().view(convert::seat(seat)?);
    let name = |id: usize| names.get_item(id);
    let named = |ids: &mut dyn Iterator<Item = usize>| {
        PyList::new(py, ids.map(name).collect::<PyResult<Vec<_>>>()?)
    };

    let legal = legal(&view);
    let (ids, texts) = (
        PyDict::new(py),
        named(&mut legal.iter().map(|&(id, _)| id))?,
    );
    legal
        .iter()
        .try_for_each(|(id, _)| ids.set_item(id, py.None()))?;

    // Each wild among the discards has the colour that was named for it, the latest last.
    let mut colors = table.moves().rev().filter_map(|(_, action)| match action {
        Action::PlayWild(color) | Action::PlayWildDrawFour(color) | Action::NameColor(color) => {
            Some(color)
        }
        _ => None,
    });
    let discards = view.discards().iter().rev();
    let played =
        Vec::from_iter(discards.map(|&card| id(card, card.color().or_else(|| colors.next()))));
    let target = played
        .first()
        .copied()
        .unwrap_or(id(view.top(), view.color()));

    let raw = PyDict::new(py);
    let sizes = Seat::all(view.seats()).map(|seat| view.hand_size(seat));
    raw.set_item(
        intern!(py, "hand"),
        named(&mut view.hand().iter().map(|card| id(card, None)))?,
    )?;
    raw.set_item(intern!(py, "target"), name(target)?)?;
    raw.set_item(
        intern!(py, "played_cards"),
        named(&mut played.into_iter().rev())?,
    )?;
    raw.set_item(
        intern!(py, "legal_actions"),
        texts.get_slice(0, legal.len()),
    )?;
    raw.set_item(intern!(py, "num_cards"), PyList::new(py, sizes)?)?;
    raw.set_item(intern!(py, "num_players"), view.seats())?;
    raw.set_item(intern!(py, "current_player"), current_player)?;

    let (state, obs) = (
        PyDict::new(py),
        numpy::PyArray3::<i64>::zeros(py, (4, COLORS.len(), FACES), false),
    );
    fill_planes(obs.readwrite().as_slice_mut()?, &view, target);
    state.set_item(intern!(py, "obs"), obs)?;
    state.set_item(intern!(py, "legal_actions"), ids)?;
    state.set_item(intern!(py, "raw_obs"), raw)?;
    state.set_item(intern!(py, "raw_legal_actions"), texts)?;
    state.set_item(intern!(py, "action_record"), record)?;
    Ok(state)
}

/// Planes 0, 1 and 2 mark holding that many of a card, and plane 3 the card to match. Any number of a
/// wild counts as one, in every colour.
fn fill_planes(planes: &mut [i64], view: &View<'_>, target: usize) {
    planes[..DRAW].fill(1);
    for card in view.hand().iter() {
        let (count, colors) = match card.is_wild() {
            true => (1, &COLORS[..]),
            false => (view.hand().count(card).min(2), &COLORS[..1]),
        };
        for id in colors.iter().map(|&color| id(card, Some(color))) {
            (planes[id], planes[count * DRAW + id]) = (0, 1);
        }
    }
    planes[3 * DRAW + target] = 1;
}
