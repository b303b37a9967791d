//! Steps all of an environment's games, and gathers their rows.

use games_core::Engine;
use games_host::Weights;
use games_host::dynamic::AnyTable;
use pyo3::PyResult;
use pyo3::exceptions::PyRuntimeError;

use super::Settings;
use super::slot::{Saved, Slot};
use crate::batch::{Batch, Sheet, check_choices};
use crate::convert::{invalid, raised, to_json};
use crate::encoding::{Encoded, Reward};
use crate::workers::{Check, Workers};

/// For each game, nothing or the saved table that it starts from. It may also be empty.
pub(super) type Deals = Vec<Option<String>>;

/// [`Slots`] of either game.
pub(super) trait Stepper: Send + Sync {
    fn reset(&mut self, deals: &Deals) -> PyResult<Batch>;
    fn step(&mut self, choices: &[i64]) -> PyResult<Batch>;
    fn observe(&mut self) -> PyResult<Batch>;
    fn table(&self, index: usize, finished: bool) -> PyResult<Box<dyn AnyTable>>;
    fn save(&self) -> PyResult<Option<(Vec<Saved>, Deals)>>;
    fn restore(&mut self, games: &[Saved], deals: &Deals) -> PyResult<()>;
}

pub(super) struct Slots<H: Encoded> {
    slots: Vec<Slot<H>>,
    /// The last batch, in a sheet for each share of the games.
    sheets: Vec<Sheet<H>>,
    /// How many games a share has. The last may have fewer.
    share: usize,
    reward: Reward,
    workers: Workers,
    /// It is false before a reset, and after Ctrl-C has left some games stepped and some not.
    is_ready: bool,
}

impl<H: Encoded> Slots<H> {
    pub(super) fn new(settings: Settings<H::Rules>, weights: Option<&Weights>) -> PyResult<Self> {
        let slots = (0..settings.size).map(|index| Slot::new(&settings, weights, index));
        let workers = Workers::new(settings.threads.map_or(1, usize::from));
        let share = settings.size.div_ceil(workers.shares()).max(1);
        let sheet = |first| {
            let games = first..settings.size.min(first + share);
            Sheet::new(games, settings.bots.len(), &settings.extras)
        };
        Ok(Self {
            slots: slots.collect::<PyResult<_>>()?,
            sheets: (0..settings.size).step_by(share).map(sheet).collect(),
            share,
            reward: settings.reward,
            workers,
            is_ready: false,
        })
    }

    /// Calls `work` with each game's number, slot and sheet, and makes the batch that follows.
    fn advance(
        &mut self,
        work: impl Fn(usize, &mut Slot<H>, &mut Sheet<H>, Check<'_>) -> PyResult<()> + Sync,
    ) -> PyResult<Batch> {
        self.is_ready = false;
        let batch = self.workers.run(|crew| {
            let shares = self.slots.chunks_mut(self.share).zip(&mut self.sheets);
            crew.each(shares.collect(), |(slots, sheet), check| {
                sheet.clear_endings();
                for (game, slot) in sheet.games().zip(&mut *slots) {
                    work(game, slot, sheet, check)?;
                }
                sheet.write(slots.iter().map(|slot| &slot.decision));
                Ok(())
            })?;
            Ok(Batch::take(&mut self.sheets))
        })?;
        self.is_ready = true;
        Ok(batch)
    }

    fn check_ready(&self) -> PyResult<()> {
        match self.is_ready {
            true => Ok(()),
            false => Err(PyRuntimeError::new_err(
                "call reset() first: the games are not dealt, or a step was interrupted",
            )),
        }
    }

    /// The tables of `deals`, if each is a game that this environment could be playing.
    fn read(&self, deals: &Deals) -> PyResult<Vec<Option<Box<H>>>> {
        let (games, like) = (self.slots.len(), &self.slots[0].decision.game);
        if !deals.is_empty() && deals.len() != games {
            return Err(invalid(format_args!(
                "expected {games} deals, found {}",
                deals.len()
            )));
        }
        let read = |index: usize, text: &String| {
            let table: H = games_host::json::read(text).map_err(raised)?;
            let fault = match table.game() {
                game if game.to_move().is_none() => "is over",
                game if game.seats() != like.seats() => {
                    "has another number of seats than the environment"
                }
                _ => match table.misfit(like) {
                    Some(fault) => fault,
                    None => return Ok(Box::new(table)),
                },
            };
            Err(invalid(format_args!("deals[{index}] {fault}")))
        };
        let given = |index| deals.get(index).and_then(Option::as_ref);
        (0..games)
            .map(|index| given(index).map(|text| read(index, text)).transpose())
            .collect()
    }
}

impl<H: Encoded> Stepper for Slots<H> {
    fn reset(&mut self, deals: &Deals) -> PyResult<Batch> {
        let deals = self.read(deals)?;
        self.advance(|game, slot, _, check| slot.reset(deals[game].clone(), check))
    }

    fn step(&mut self, choices: &[i64]) -> PyResult<Batch> {
        self.check_ready()?;
        check_choices(&self.sheets, choices)?;
        let reward = self.reward;
        self.advance(|game, slot, sheet, check| {
            let answer = sheet.chosen(game, choices);
            slot.step(answer, check, |end| sheet.add_ending(game, end, reward))
        })
    }

    fn observe(&mut self) -> PyResult<Batch> {
        self.check_ready()?;
        let batch = self.advance(|_, _, _, _| Ok(()));
        // This work never looks for Ctrl-C, so every sheet is whole even if that was pressed.
        self.is_ready = true;
        batch
    }

    fn table(&self, index: usize, finished: bool) -> PyResult<Box<dyn AnyTable>> {
        self.check_ready()?;
        match self.slots.get(index).and_then(|slot| slot.table(finished)) {
            Some(table) => Ok(Box::new(table)),
            None => Err(invalid(format_args!(
                "game {index} did not end at the last step"
            ))),
        }
    }

    fn save(&self) -> PyResult<Option<(Vec<Saved>, Deals)>> {
        let save = |slot: &Slot<H>| {
            let (saved, given) = slot.save();
            Ok((saved, given.map(to_json).transpose()?))
        };
        self.is_ready
            .then(|| self.slots.iter().map(save).collect())
            .transpose()
    }

    fn restore(&mut self, games: &[Saved], deals: &Deals) -> PyResult<()> {
        self.is_ready = false;
        if games.len() != self.slots.len() {
            return Err(invalid("the saved games are not as many as the size"));
        }
        let deals = self.read(deals)?;
        let restored = self.advance(|game, slot, _, check| {
            check()?;
            slot.restore(games[game].clone(), deals[game].clone())
        });
        restored.map(drop)
    }
}
