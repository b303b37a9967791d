//! One of an environment's games, which is dealt again whenever it ends.

use games_core::{Rng, Seat};
use pyo3::PyResult;

use super::{Reward, Settings};
use crate::arrays::Rows;
use crate::convert::{derive_seed, invalid};
use crate::interrupt::Signals;

/// A game is stopped, with no winner, after this many moves.
const MAX_MOVES: usize = 100_000;

/// A game with built-in bots at some of its seats.
pub(crate) trait Seating: Send + Sync + Sized + 'static {
    type Rules;
    type Action: Copy + Send + Sync;
    const OBSERVATION_LEN: usize;
    const ACTION_LEN: usize;

    fn new(settings: &Settings<Self::Rules>) -> PyResult<Self>;

    fn deal(&mut self, seed: u64);

    /// The seat whose decision is awaited, until the game is over.
    fn asked(&self) -> Option<Seat>;

    /// The choice of the bot at the seat that is asked, if it has one.
    fn bot_move(&mut self, seat: Seat, rng: impl FnOnce() -> Rng) -> Option<Self::Action>;

    /// Adds the rows of the seat that is asked, and its legal moves in the same order.
    fn encode(&self, seat: Seat, rows: &mut Rows, legal: &mut Vec<Self::Action>);

    /// The id of a legal move of the seat that is asked.
    fn id(&self, seat: Seat, action: Self::Action) -> u16;

    /// Makes a legal move for the seat that is asked.
    fn apply(&mut self, seat: Seat, action: Self::Action);

    /// Whether `seat` won, if anyone did, and its points.
    fn result(&self, seat: Seat) -> Option<(bool, f32)>;
}

/// How many deals a slot has had, and the ids of the moves in the last.
pub(super) type Saved = (u64, Vec<u16>);

/// The deals, and the bots' random numbers, follow from `seed` and what is [`Saved`]. So that is
/// all that a pickle needs.
pub(super) struct Slot<S> {
    pub(super) seating: S,
    seed: u64,
    deals: u64,
    deal_seed: u64,
    moves: Vec<u16>,
}

impl<S: Seating> Slot<S> {
    pub(super) fn new(settings: &Settings<S::Rules>, index: usize) -> PyResult<Self> {
        Ok(Self {
            seating: S::new(settings)?,
            seed: derive_seed(settings.seed, index as u64),
            deals: 0,
            deal_seed: 0,
            moves: Vec::new(),
        })
    }

    #[inline]
    pub(super) fn asked(&self) -> Option<Seat> {
        self.seating
            .asked()
            .filter(|_| self.moves.len() < MAX_MOVES)
    }

    #[inline]
    pub(super) fn apply(&mut self, seat: Seat, action: S::Action) {
        self.moves.push(self.seating.id(seat, action));
        self.seating.apply(seat, action);
    }

    /// Lets the bots move. Says whether the game goes on, with a decision for the caller.
    #[inline]
    pub(super) fn run_bots(&mut self, signals: &mut Signals) -> PyResult<bool> {
        while let Some(seat) = self.asked() {
            let rng = || Rng::new(derive_seed(self.deal_seed, self.moves.len() as u64));
            let Some(action) = self.seating.bot_move(seat, rng) else {
                return Ok(true);
            };
            self.apply(seat, action);
            signals.check()?;
        }
        Ok(false)
    }

    /// Deals until a game lasts long enough to ask the caller for a decision.
    pub(super) fn start_next(&mut self, signals: &mut Signals) -> PyResult<()> {
        loop {
            self.deal(self.deals.wrapping_add(1));
            if self.run_bots(signals)? {
                return Ok(());
            }
        }
    }

    pub(super) fn reward(&self, seat: Seat, reward: Reward) -> f32 {
        match (self.seating.result(seat), reward) {
            (None, _) => 0.0,
            (Some((true, _)), Reward::Win) => 1.0,
            (Some((false, _)), Reward::Win) => -1.0,
            (Some((_, points)), Reward::Score) => points,
        }
    }

    pub(super) fn save(&self) -> Saved {
        (self.deals, self.moves.clone())
    }

    pub(super) fn restore(&mut self, (deals, moves): Saved) -> PyResult<()> {
        let damaged = || invalid("the saved moves do not fit their deal");
        self.deal(deals);
        for id in moves {
            let (seat, mut legal) = (self.asked().ok_or_else(damaged)?, Vec::new());
            self.seating.encode(seat, &mut Rows::default(), &mut legal);
            let action = legal.into_iter().find(|&a| self.seating.id(seat, a) == id);
            self.apply(seat, action.ok_or_else(damaged)?);
        }
        self.asked().map(drop).ok_or_else(damaged)
    }

    fn deal(&mut self, number: u64) {
        (self.deals, self.deal_seed) = (number, derive_seed(self.seed, number));
        self.moves.clear();
        // One long game must not keep its memory for good.
        self.moves.shrink_to(256);
        self.seating.deal(self.deal_seed);
    }
}
