//! UNO tournaments.

use std::num::NonZeroU64;

use pyo3::prelude::*;
use uno_sim::{Action, BotError, Details, Event, Observation, Rng, Strategy, Tournament, View};

use super::{bot, refused};
use crate::convert::{from_objects, invalid};
use crate::tournament::{Entrant, Entry, Plan, PythonBot, merge, run};

#[pyfunction]
pub(crate) fn uno_tournament(
    py: Python<'_>,
    bots: Vec<Entry>,
    plan: Plan,
    rules: &str,
    players: usize,
    target: Option<NonZeroU64>,
) -> PyResult<String> {
    let mut tournament = Tournament::new(from_objects(rules)?, players).map_err(invalid)?;
    if let Some(points) = target {
        tournament = tournament.with_target(points);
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
pub(crate) fn uno_merge(first: &str, second: Option<&str>) -> PyResult<String> {
    merge::<Details>(first, second)
}

impl PythonBot<Event> {
    fn answer(&self, seen: &Observation) -> Result<Action, BotError> {
        self.ask(seen, |text| {
            seen.parse_action(text).map_err(|r| refused(&r))
        })
    }
}

impl Strategy for PythonBot<Event> {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        self.try_choose(view, rng).unwrap_or(Action::Draw)
    }

    fn try_choose(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Action, BotError> {
        self.answer(&Observation::from_view(view, &self.events))
    }

    fn interject(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Option<Action>, BotError> {
        let action = self.answer(&Observation::from_view(view, &self.events).into_offer())?;
        Ok((action != Action::Pass).then_some(action))
    }

    fn game_started(&mut self, _: &View<'_>) {
        self.events.clear();
    }

    fn observe(&mut self, event: &Event) {
        self.events.push(*event);
    }
}
