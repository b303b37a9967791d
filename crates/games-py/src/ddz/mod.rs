//! Dou Dizhu.

pub(crate) mod analysis;
pub(crate) mod peers;
mod seats;
pub(crate) mod table;
pub(crate) mod tournament;

use ddz_ai::{Net, Search};
use ddz_sim::bots::{Contest, Heuristic, Random};
use ddz_sim::{self as sim, Action, Strategy};
use pyo3::prelude::*;

pub(crate) use self::seats::Seats;
use crate::arrays::{self, Rows};
use crate::convert;

crate::hosting::hosting_classes!(DdzTable, DdzObservation);

const PLAYERS: usize = 3;

type Bot = Box<dyn Strategy + Send + Sync>;

fn bot(name: &str) -> PyResult<fn() -> Bot> {
    Ok(match name {
        "random" => || Box::new(Random),
        "contest" => || Box::new(Contest),
        "heuristic" => || Box::new(Heuristic::default()),
        "net" => || Box::new(Net::new()),
        "search" => || Box::new(Search::new()),
        _ => {
            let known = "random, contest, heuristic, net and search";
            return Err(convert::unknown_bot(name, known));
        }
    })
}

fn text(action: Action) -> String {
    action.to_string()
}

fn encode(observation: &sim::Observation) -> PyResult<Rows> {
    let (view, mut rows) = (observation.view(), Rows::default());
    rows.observations = sim::encode::observation(&view, observation.history()).into();
    for action in observation.legal_actions() {
        let id = sim::encode::move_id(action)
            .ok_or_else(|| convert::invalid("a move of more than 20 cards has no id"))?;
        rows.push_move(id, &sim::encode::action(action));
    }
    Ok(rows)
}
