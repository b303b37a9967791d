//! UNO.

mod seats;
pub(crate) mod table;
pub(crate) mod tournament;

use pyo3::prelude::*;
use uno_sim::bots::{Contest, Heuristic, Random};
use uno_sim::{self as sim, Action, Strategy, View};

pub(crate) use self::seats::Seats;
use crate::arrays::{self, Rows};
use crate::convert;

crate::hosting::hosting_classes!(UnoTable, UnoObservation);

type Bot = Box<dyn Strategy + Send + Sync>;

fn bot(name: &str) -> PyResult<fn() -> Bot> {
    Ok(match name {
        "random" => || Box::new(Random),
        "contest" => || Box::new(Contest),
        "heuristic" => || Box::new(Heuristic::default()),
        _ => return Err(convert::unknown_bot(name, "random, contest and heuristic")),
    })
}

fn text(action: Action) -> String {
    format!("{action:#}")
}

fn encode(observation: &sim::Observation) -> PyResult<Rows> {
    let (view, mut rows) = (observation.view(), Rows::default());
    rows.observations = sim::encode::observation(&view, observation.is_offer()).into();
    for action in observation.legal_actions() {
        rows.push_move(id(&view, action), &sim::encode::action(&view, action));
    }
    Ok(rows)
}

#[inline]
fn id(view: &View<'_>, listed: Action) -> u16 {
    sim::encode::move_id(view, listed).expect("every listed move has an id")
}

#[pyfunction]
pub(crate) fn uno_into_offer(observation: &UnoObservation) -> UnoObservation {
    UnoObservation(observation.0.clone().into_offer())
}
