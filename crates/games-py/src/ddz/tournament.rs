//! Dou Dizhu tournaments.

use ddz_sim::{Action, BotError, Details, Event, Observation, Rng, Strategy, Tournament, View};
use pyo3::prelude::*;

use super::{bot, refused};
use crate::convert::from_objects;
use crate::tournament::{Entrant, Entry, Plan, PythonBot, merge, run};

#[pyfunction]
pub(crate) fn ddz_tournament(
    py: Python<'_>,
    bots: Vec<Entry>,
    plan: Plan,
    rules: &str,
    bidding: bool,
) -> PyResult<String> {
    let mut tournament = Tournament::new(from_objects(rules)?);
    if bidding {
        tournament = tournament.with_bidding();
    }
    for (name, entrant) in bots {
        tournament = match entrant {
            Entrant::Function(function) => tournament.with_bot(name, PythonBot::factory(function)),
            Entrant::BuiltIn(which) => tournament.with_bot(name, bot(&which)?),
        };
    }
    run(py, plan, |schedule, progress| {
        tournament.run_cancellable(schedule, progress)
    })
}

#[pyfunction]
pub(crate) fn ddz_merge(first: &str, second: Option<&str>) -> PyResult<String> {
    merge::<Details>(first, second)
}

impl Strategy for PythonBot<Event> {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        self.try_choose(view, rng).unwrap_or(Action::Pass)
    }

    fn try_choose(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Action, BotError> {
        let seen = Observation::from_view(view, &self.events);
        self.ask(&seen, |text| {
            seen.parse_action(text).map_err(|r| refused(&r))
        })
    }

    fn observe(&mut self, event: &Event) {
        self.events.push(*event);
    }
}
