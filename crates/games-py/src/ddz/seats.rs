//! A game of Dou Dizhu in a vector environment.

use ddz_sim::{Action, Event, Game, Rng, Rules, Seat, Setup, Table, encode};
use pyo3::PyResult;

use super::{Bot, PLAYERS, bot};
use crate::arrays::Rows;
use crate::convert::invalid;
use crate::vector::{Seating, Settings};

pub(crate) struct Seats {
    game: Game,
    bots: Vec<(Seat, Bot)>,
    bidding: bool,
    /// The latest events, which are enough to hold each seat's latest move.
    recent: Vec<Event>,
}

impl Seating for Seats {
    type Rules = Rules;
    type Action = Action;
    const OBSERVATION_LEN: usize = encode::OBSERVATION_LEN;
    const ACTION_LEN: usize = encode::ACTION_LEN;

    fn new(settings: &Settings<Rules>) -> PyResult<Self> {
        Ok(Self {
            game: Game::deal(settings.rules, PLAYERS, 0).map_err(invalid)?,
            bots: settings.seat_bots(bot)?,
            bidding: settings.bidding,
            recent: Vec::new(),
        })
    }

    fn deal(&mut self, seed: u64) {
        let mut setup = Setup::deal(self.game.rules(), PLAYERS, seed);
        if !self.bidding {
            setup = setup.and_then(|setup| setup.with_landlord(Seat::FIRST));
        }
        self.game = Game::new(setup.expect("all rules allow three seats"));
        self.recent.clear();
        if self.bots.is_empty() {
            return;
        }
        // A table knows the event by which a landlord was set, which every seat sees.
        let opening = Table::new(self.game.clone()).observation(Seat::FIRST);
        for (seat, bot) in &mut self.bots {
            bot.game_started(&self.game.view(*seat));
            opening
                .history()
                .iter()
                .for_each(|event| bot.observe(event));
        }
    }

    #[inline]
    fn asked(&self) -> Option<Seat> {
        self.game.to_move()
    }

    #[inline]
    fn bot_move(&mut self, seat: Seat, rng: impl FnOnce() -> Rng) -> Option<Action> {
        let (_, bot) = self.bots.iter_mut().find(|(own, _)| *own == seat)?;
        Some(bot.choose(&self.game.view(seat), &mut rng()))
    }

    #[inline]
    fn encode(&self, seat: Seat, rows: &mut Rows, legal: &mut Vec<Action>) {
        let view = self.game.view(seat);
        rows.observations
            .extend_from_slice(&encode::observation(&view, &self.recent));
        for action in view.legal_actions() {
            rows.push_move(self.id(seat, action), &encode::action(action));
            legal.push(action);
        }
    }

    #[inline]
    fn id(&self, _: Seat, action: Action) -> u16 {
        encode::move_id(action).expect("a hand has at most 20 cards")
    }

    #[inline]
    fn apply(&mut self, _: Seat, action: Action) {
        if self.recent.len() >= PLAYERS {
            self.recent.remove(0);
        }
        let applied = self.game.apply_observed(action, |event| {
            self.bots
                .iter_mut()
                .for_each(|(_, bot)| bot.observe(&event));
            self.recent.push(event);
        });
        applied.expect("the move is legal");
    }

    fn result(&self, seat: Seat) -> Option<(bool, f32)> {
        let won = self.game.side(seat)? == self.game.winning_side()?;
        Some((won, self.game.score(seat) as f32))
    }
}
