//! One of an environment's games, which is dealt again whenever it ends.

use games_core::{Ask, Engine, Player, Rng, Seat};
use games_host::{Action, Builtin, Event, Weights};
use pyo3::PyResult;

use super::{Reward, Settings};
use crate::arrays::Rows;
use crate::convert::{derive_seed, invalid, raised};
use crate::encoding::Encoded;
use crate::interrupt::Signals;

/// A game is stopped, with no winner, after this many moves.
const MAX_MOVES: usize = 100_000;

/// How many deals a slot has had, and the ids of the moves in the last.
pub(super) type Saved = (u64, Vec<u16>);

/// The deals, and the bots' random numbers, follow from `seed` and what is [`Saved`]. So that is
/// all that a pickle needs.
pub(super) struct Slot<H: Encoded> {
    game: H::Game,
    bots: Vec<(Seat, H::Bot)>,
    bidding: bool,
    /// The question that is open, and how many offers have been let go since the last move.
    ask: Option<Ask>,
    declined: usize,
    recent: Vec<Event<H>>,
    seed: u64,
    deals: u64,
    deal_seed: u64,
    moves: Vec<u16>,
}

impl<H: Encoded> Slot<H> {
    pub(super) fn new(
        settings: &Settings<H::Rules>,
        weights: Option<&Weights>,
        index: usize,
    ) -> PyResult<Self> {
        let seats = Seat::all(settings.bots.len()).zip(&settings.bots);
        let named = seats.filter_map(|(seat, name)| Some((seat, name.as_ref()?)));
        let bots = named.map(|(seat, name)| Ok((seat, Builtin::<H>::named(name)?.build(weights))));
        Ok(Self {
            game: H::game_of(settings.rules, settings.bots.len())?,
            bots: bots.collect::<Result<_, _>>().map_err(raised)?,
            bidding: settings.bidding,
            ask: None,
            declined: 0,
            recent: Vec::new(),
            seed: derive_seed(settings.seed, index as u64),
            deals: 0,
            deal_seed: 0,
            moves: Vec::new(),
        })
    }

    #[inline]
    pub(super) fn asked(&self) -> Option<Ask> {
        self.ask.filter(|_| self.moves.len() < MAX_MOVES)
    }

    /// Adds the rows of the seat that is asked, and its legal moves in the same order.
    #[inline]
    pub(super) fn encode(&self, ask: Ask, rows: &mut Rows, legal: &mut Vec<Action<H>>) {
        let first = legal.len();
        H::answers(&self.game, ask, legal);
        H::encode(&self.game, ask, &self.recent, &legal[first..], rows);
    }

    /// Takes a legal answer to `ask`.
    #[inline]
    pub(super) fn apply(&mut self, ask: Ask, action: Action<H>) {
        self.moves.push(H::id(&self.game, ask.seat(), action));
        if matches!(ask, Ask::Offer(_)) && action == H::PASS {
            self.declined += 1;
        } else {
            if H::RECENT > 0 && self.recent.len() >= H::RECENT {
                self.recent.remove(0);
            }
            let applied = self.game.act(ask, action, |event| {
                tell::<H>(&mut self.bots, event);
                self.recent.extend((H::RECENT > 0).then_some(event));
            });
            assert!(applied.is_ok(), "the move is legal");
            self.declined = 0;
        }
        self.ask = self.game.asked(self.declined);
    }

    /// Lets the bots move. Says whether the game goes on, with a decision for the caller.
    #[inline]
    pub(super) fn run_bots(&mut self, signals: &mut Signals) -> PyResult<bool> {
        while let Some(ask) = self.asked() {
            let Some((_, bot)) = self.bots.iter_mut().find(|(seat, _)| *seat == ask.seat()) else {
                return Ok(true);
            };
            let mut rng = Rng::new(derive_seed(self.deal_seed, self.moves.len() as u64));
            let action = bot.answer(&self.game, ask, &mut rng).map_err(invalid)?;
            self.apply(ask, action.unwrap_or(H::PASS));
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
        match (H::result(&self.game, seat), reward) {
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
            let (ask, mut legal) = (self.asked().ok_or_else(damaged)?, Vec::new());
            H::answers(&self.game, ask, &mut legal);
            let action = legal
                .into_iter()
                .find(|&a| H::id(&self.game, ask.seat(), a) == id);
            self.apply(ask, action.ok_or_else(damaged)?);
        }
        self.asked().map(drop).ok_or_else(damaged)
    }

    fn deal(&mut self, number: u64) {
        (self.deals, self.deal_seed) = (number, derive_seed(self.seed, number));
        self.moves.clear();
        // One long game must not keep its memory for good.
        self.moves.shrink_to(256);
        self.recent.clear();

        let mut events = Vec::new();
        let listened = (!self.bots.is_empty()).then_some(&mut events);
        H::redeal(&mut self.game, self.deal_seed, self.bidding, listened);
        for (seat, bot) in &mut self.bots {
            bot.game_started(&self.game, *seat);
        }
        for event in events {
            tell::<H>(&mut self.bots, event);
        }
        (self.ask, self.declined) = (self.game.asked(0), 0);
    }
}

#[inline]
fn tell<H: Encoded>(bots: &mut [(Seat, H::Bot)], event: Event<H>) {
    for (seat, bot) in bots {
        bot.observe(&H::Game::seen_by(event, *seat));
    }
}
