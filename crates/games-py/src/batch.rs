//! Many decisions as the arrays of a `Batch`.
//!
//! A [`Sheet`] takes the rows of a run of decisions, each in one visit. One sheet's rows go to NumPy
//! as they are. Threads write a sheet each, and those are joined.

use std::ops::Range;

use games_core::{Engine, Seat};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use rayon::prelude::*;

use crate::arrays::{Columns, array, row};
use crate::convert::invalid;
use crate::decision::{Decision, Extra};
use crate::encoding::{Answer, Encoded, HISTORY_MOVES, Reward};

pub(crate) struct Sheet<H: Encoded> {
    /// Which of the batch's games it is for.
    games: Range<usize>,
    extras: Vec<Extra>,
    players: usize,
    /// Every decision's legal moves. They outlast the batch, for its choices to pick from.
    answers: Vec<Answer<H>>,
    /// Where each decision's moves start, and then where the last one's end.
    offsets: Vec<usize>,
    observations: Vec<H::Row>,
    seats: Vec<i64>,
    moves: Vec<H::MoveRow>,
    ids: Vec<i64>,
    hands: Vec<[i8; 54]>,
    history: Vec<[H::PastRow; HISTORY_MOVES]>,
    bids: Vec<[i8; ddz_sim::encode::BIDDING_LEN]>,
    /// Each game that has just ended, and whether it was stopped.
    endings: Vec<(usize, bool)>,
    /// What each seat got in each of those games.
    rewards: Vec<f32>,
}

impl<H: Encoded> Sheet<H> {
    pub(crate) fn new(games: Range<usize>, players: usize, extras: &[Extra]) -> Self {
        Self {
            games,
            extras: Vec::from_iter(Extra::ALL.into_iter().filter(|e| extras.contains(e))),
            players,
            answers: Vec::new(),
            offsets: vec![0],
            observations: Vec::new(),
            seats: Vec::new(),
            moves: Vec::new(),
            ids: Vec::new(),
            hands: Vec::new(),
            history: Vec::new(),
            bids: Vec::new(),
            endings: Vec::new(),
            rewards: Vec::new(),
        }
    }

    pub(crate) fn games(&self) -> Range<usize> {
        self.games.clone()
    }

    /// Replaces the rows with those of `decisions`, one for each game.
    pub(crate) fn write<'a>(&mut self, decisions: impl Iterator<Item = &'a Decision<H>>) {
        self.clear_rows();
        decisions.for_each(|decision| self.add(decision));
    }

    /// Leaves room for about as many rows as there were.
    fn clear_rows(&mut self) {
        fn renew<T>(rows: &mut Vec<T>, room: usize) {
            rows.clear();
            rows.reserve(room);
        }
        let (games, moves) = (
            self.games.len(),
            self.answers.len() + self.answers.len() / 4,
        );
        let room_for = |extra| games * usize::from(self.extras.contains(&extra));
        renew(&mut self.observations, games);
        renew(&mut self.seats, games);
        renew(&mut self.moves, moves);
        renew(&mut self.ids, moves);
        renew(&mut self.hands, room_for(Extra::Hands) * self.players);
        renew(&mut self.history, room_for(Extra::History));
        renew(&mut self.bids, room_for(Extra::Bids));
        self.answers.clear();
        self.offsets.truncate(1);
    }

    #[inline]
    fn add(&mut self, decision: &Decision<H>) {
        let (game, ask, events) = (&decision.game, decision.ask, decision.past.events());
        self.observations.push(H::row(game, ask, events));
        self.seats.push(ask.seat().index() as i64);
        H::for_each_answer(game, ask, |answer| {
            self.moves.push(H::move_row(&answer));
            self.ids.push(answer.0.into());
            self.answers.push(answer);
        });
        self.offsets.push(self.answers.len());
        for extra in &self.extras {
            match extra {
                Extra::Hands => {
                    let hands = Seat::all(self.players).map(|seat| H::hand(game, seat));
                    self.hands.extend(hands);
                }
                Extra::History => self.history.push(H::history(game, ask.seat(), events)),
                Extra::Bids => self.bids.push(H::bids(game, ask.seat(), events)),
            }
        }
    }

    pub(crate) fn clear_endings(&mut self) {
        self.endings.clear();
        self.rewards.clear();
    }

    /// Notes how a game ended. Its row will be from the next deal.
    pub(crate) fn add_ending(&mut self, game: usize, end: &H::Game, reward: Reward) {
        self.endings.push((game, end.to_move().is_some()));
        let rewards = Seat::all(self.players).map(|seat| H::reward(end, seat, reward));
        self.rewards.extend(rewards);
    }

    /// The answer that `choices` picks for a game, once they have passed [`check_choices`].
    #[inline]
    pub(crate) fn chosen(&self, game: usize, choices: &[i64]) -> Answer<H> {
        self.answers[self.offsets[game - self.games.start] + choices[game] as usize]
    }
}

fn count_games<H: Encoded>(sheets: &[Sheet<H>]) -> usize {
    sheets.last().map_or(0, |sheet| sheet.games.end)
}

/// Fails unless `choices` has a legal move for each decision of `sheets`, in order.
pub(crate) fn check_choices<H: Encoded>(sheets: &[Sheet<H>], choices: &[i64]) -> PyResult<()> {
    let (games, found) = (count_games(sheets), choices.len());
    if found != games {
        return Err(invalid(format_args!(
            "expected {games} choices, found {found}"
        )));
    }
    let mut bounds = sheets
        .iter()
        .flat_map(|sheet| sheet.offsets.windows(2))
        .enumerate();
    bounds.try_for_each(|(game, bounds)| {
        let (choice, last) = (choices[game], (bounds[1] - bounds[0]) as i64 - 1);
        match (0..=last).contains(&choice) {
            true => Ok(()),
            false => Err(invalid(format_args!(
                "choices[{game}] is {choice}, but that game's legal moves are 0 to {last}"
            ))),
        }
    })
}

/// The arrays of a batch, before they are handed to NumPy.
pub(crate) struct Batch {
    players: usize,
    observations: Columns,
    seats: Vec<i64>,
    moves: Columns,
    ids: Vec<i64>,
    offsets: Vec<i64>,
    extras: Vec<(&'static str, Columns)>,
    done: Vec<bool>,
    truncated: Vec<bool>,
    rewards: Vec<f32>,
}

impl Batch {
    /// Takes the rows of `sheets`, of which there is at least one. The threads of the pool that
    /// this is called in share the joining of several.
    pub(crate) fn take<H: Encoded>(sheets: &mut [Sheet<H>]) -> Self {
        let (games, players) = (count_games(sheets), sheets[0].players);
        let (mut done, mut truncated) = (vec![false; games], vec![false; games]);
        let mut rewards = vec![0.0; games * players];
        let mut offsets = Vec::with_capacity(games + 1);
        offsets.push(0);
        for sheet in &*sheets {
            for (&(game, stopped), own) in sheet.endings.iter().zip(sheet.rewards.chunks(players)) {
                (done[game], truncated[game]) = (true, stopped);
                rewards[game * players..][..players].copy_from_slice(own);
            }
            let before = offsets[sheet.games.start];
            offsets.extend(sheet.offsets[1..].iter().map(|&end| before + end as i64));
        }
        let extras = sheets[0]
            .extras
            .clone()
            .into_iter()
            .map(|extra| match extra {
                Extra::Hands => {
                    let hands = join(sheets, |sheet| &mut sheet.hands);
                    ("hands", Columns::of(hands).in_groups(players))
                }
                Extra::History => {
                    let rows = join(sheets, |sheet| &mut sheet.history).into_flattened();
                    ("history", Columns::of(rows).in_groups(HISTORY_MOVES))
                }
                Extra::Bids => ("bids", Columns::of(join(sheets, |sheet| &mut sheet.bids))),
            });
        Self {
            players,
            extras: extras.collect(),
            observations: Columns::of(join(sheets, |sheet| &mut sheet.observations)),
            seats: join(sheets, |sheet| &mut sheet.seats),
            moves: Columns::of(join(sheets, |sheet| &mut sheet.moves)),
            ids: join(sheets, |sheet| &mut sheet.ids),
            offsets,
            done,
            truncated,
            rewards,
        }
    }

    /// Every field of Python's `Batch`, in order.
    pub(crate) fn into_fields(self, py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
        let (fields, games) = (PyDict::new(py), self.seats.len());
        fields.set_item(
            pyo3::intern!(py, "observations"),
            self.observations.into_array(py),
        )?;
        fields.set_item(pyo3::intern!(py, "seats"), row(py, self.seats))?;
        fields.set_item(pyo3::intern!(py, "moves"), self.moves.into_array(py))?;
        fields.set_item(pyo3::intern!(py, "move_ids"), row(py, self.ids))?;
        fields.set_item(pyo3::intern!(py, "offsets"), row(py, self.offsets))?;
        fields.set_item(pyo3::intern!(py, "done"), row(py, self.done))?;
        fields.set_item(
            pyo3::intern!(py, "rewards"),
            array(py, (games, self.players), self.rewards),
        )?;
        fields.set_item(pyo3::intern!(py, "truncated"), row(py, self.truncated))?;
        let (hands, history) = (pyo3::intern!(py, "hands"), pyo3::intern!(py, "history"));
        for name in [hands, history, pyo3::intern!(py, "bids")] {
            fields.set_item(name, py.None())?;
        }
        for (name, columns) in self.extras {
            fields.set_item(name, columns.into_array(py))?;
        }
        Ok(fields)
    }
}

/// One kind of row from every sheet, in order.
fn join<S, T: Copy + Send + Sync>(sheets: &mut [S], rows: fn(&mut S) -> &mut Vec<T>) -> Vec<T> {
    if let [only] = sheets {
        return std::mem::take(rows(only));
    }
    let (mut parts, mut total) = (Vec::with_capacity(sheets.len()), 0);
    for part in sheets.iter_mut().map(rows) {
        parts.push((total, &part[..]));
        total += part.len();
    }
    // Going by position lets each thread write straight into the result, which is never zeroed.
    let positions = (0..total).into_par_iter();
    let worth_sharing = positions.with_min_len((1 << 15) / size_of::<T>());
    let rows = worth_sharing.map_with(parts[0], |(start, part), position| {
        if !(*start..*start + part.len()).contains(&position) {
            (*start, *part) = parts[parts.partition_point(|&(start, _)| start <= position) - 1];
        }
        part[position - *start]
    });
    rows.collect()
}
