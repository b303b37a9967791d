//! Steps all of an environment's games, and gathers their rows.

use games_core::{Ask, Seat};
use games_host::{Action, Weights};
use pyo3::PyResult;
use pyo3::exceptions::PyRuntimeError;

use super::slot::{Saved, Slot};
use super::{Reward, Settings};
use crate::arrays::Rows;
use crate::convert::invalid;
use crate::encoding::Encoded;
use crate::interrupt::Signals;

pub(super) struct Batch {
    pub(super) rows: Rows,
    pub(super) seats: Vec<i64>,
    pub(super) offsets: Vec<i64>,
    pub(super) done: Vec<bool>,
    pub(super) rewards: Vec<f32>,
}

/// [`Games`] of either kind.
pub(super) trait Stepper: Send + Sync {
    fn reset(&mut self) -> PyResult<Batch>;
    fn step(&mut self, choices: &[i64]) -> PyResult<Batch>;
    fn observe(&mut self) -> PyResult<Batch>;
    fn save(&self) -> Option<Vec<Saved>>;
    fn restore(&mut self, games: Vec<Saved>) -> PyResult<()>;
}

pub(super) struct Games<H: Encoded> {
    slots: Vec<Slot<H>>,
    players: usize,
    reward: Reward,
    /// The moves of the last batch.
    legal: Vec<Action<H>>,
    /// For each game, the question that is open and where its moves are in `legal`. It is empty before
    /// a reset, and after Ctrl-C has left some games stepped and some not.
    waiting: Vec<(Ask, std::ops::Range<usize>)>,
}

impl<H: Encoded> Games<H> {
    pub(super) fn new(settings: &Settings<H::Rules>, weights: Option<&Weights>) -> PyResult<Self> {
        let slots = (0..settings.size).map(|index| Slot::new(settings, weights, index));
        Ok(Self {
            slots: slots.collect::<PyResult<_>>()?,
            players: settings.bots.len(),
            reward: settings.reward,
            legal: Vec::new(),
            waiting: Vec::new(),
        })
    }

    fn check_ready(&self) -> PyResult<()> {
        match self.waiting.is_empty() {
            true => Err(PyRuntimeError::new_err(
                "call reset() first: the games are not dealt, or a step was interrupted",
            )),
            false => Ok(()),
        }
    }

    /// Each game's chosen move, if every choice is good.
    fn chosen(&self, choices: &[i64]) -> PyResult<Vec<(Ask, Action<H>)>> {
        let (games, found) = (self.slots.len(), choices.len());
        if found != games {
            return Err(invalid(format_args!(
                "expected {games} choices, found {found}"
            )));
        }
        let mut chosen = Vec::with_capacity(games);
        for (game, (&choice, (ask, moves))) in choices.iter().zip(&self.waiting).enumerate() {
            let legal = &self.legal[moves.clone()];
            let Some(&action) = usize::try_from(choice).ok().and_then(|c| legal.get(c)) else {
                let last = legal.len() - 1;
                return Err(invalid(format_args!(
                    "choices[{game}] is {choice}, but that game's legal moves are 0 to {last}"
                )));
            };
            chosen.push((*ask, action));
        }
        Ok(chosen)
    }

    /// The games as they stand, when none has just ended.
    fn gather(&mut self) -> Batch {
        let games = self.slots.len();
        // The last batch is a good guess at this one's size.
        let moves = self.legal.len() + self.legal.len() / 4;
        let mut rows = Rows {
            observations: Vec::with_capacity(games * H::OBSERVATION_LEN),
            moves: Vec::with_capacity(moves * H::ACTION_LEN),
            ids: Vec::with_capacity(moves),
        };
        self.legal.clear();
        self.waiting.clear();
        for slot in &self.slots {
            let ask = slot.asked().expect("a game that ends is dealt again");
            let first = self.legal.len();
            slot.encode(ask, &mut rows, &mut self.legal);
            self.waiting.push((ask, first..self.legal.len()));
        }
        let ends = self.waiting.iter().map(|(_, moves)| moves.end as i64);
        Batch {
            rows,
            seats: Vec::from_iter(
                self.waiting
                    .iter()
                    .map(|(ask, _)| ask.seat().index() as i64),
            ),
            offsets: std::iter::once(0).chain(ends).collect(),
            done: vec![false; games],
            rewards: vec![0.0; games * self.players],
        }
    }
}

impl<H: Encoded> Stepper for Games<H> {
    fn reset(&mut self) -> PyResult<Batch> {
        self.waiting.clear();
        let mut signals = Signals::new();
        for slot in &mut self.slots {
            slot.start_next(&mut signals)?;
        }
        Ok(self.gather())
    }

    fn step(&mut self, choices: &[i64]) -> PyResult<Batch> {
        self.check_ready()?;
        let chosen = self.chosen(choices)?;
        self.waiting.clear();
        let mut done = vec![false; choices.len()];
        let mut rewards = vec![0.0; choices.len() * self.players];
        let mut signals = Signals::new();
        for (game, (slot, (ask, action))) in self.slots.iter_mut().zip(chosen).enumerate() {
            slot.apply(ask, action);
            if !slot.run_bots(&mut signals)? {
                done[game] = true;
                for seat in Seat::all(self.players) {
                    rewards[game * self.players + seat.index()] = slot.reward(seat, self.reward);
                }
                slot.start_next(&mut signals)?;
            }
        }
        Ok(Batch {
            done,
            rewards,
            ..self.gather()
        })
    }

    fn observe(&mut self) -> PyResult<Batch> {
        self.check_ready()?;
        Ok(self.gather())
    }

    fn save(&self) -> Option<Vec<Saved>> {
        self.check_ready().ok()?;
        Some(self.slots.iter().map(Slot::save).collect())
    }

    fn restore(&mut self, games: Vec<Saved>) -> PyResult<()> {
        self.waiting.clear();
        if games.len() != self.slots.len() {
            return Err(invalid("the saved games are not as many as the size"));
        }
        let mut signals = Signals::new();
        for (slot, saved) in self.slots.iter_mut().zip(games) {
            signals.check()?;
            slot.restore(saved)?;
        }
        self.gather();
        Ok(())
    }
}
