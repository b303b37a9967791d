//! A game of UNO in a vector environment.

use pyo3::PyResult;
use uno_sim::{Action, Event, Game, HouseRule, Rng, Rules, Seat, encode};

use super::{Bot, bot, id};
use crate::arrays::Rows;
use crate::convert::invalid;
use crate::vector::{Seating, Settings};

/// Optional moves are offered before each decision, in the same order as in a tournament.
pub(crate) struct Seats {
    game: Game,
    bots: Vec<(Seat, Bot)>,
    has_offers: bool,
    /// The seat that is being offered its optional moves.
    offer: Option<Seat>,
    /// How many seats have passed on theirs since the last move.
    declined: usize,
}

impl Seats {
    #[inline]
    fn offer_next(&mut self, declined: usize) {
        if self.has_offers {
            (self.offer, self.declined) = (self.game.offers().nth(declined), declined);
        }
    }
}

#[inline]
fn tell(bots: &mut [(Seat, Bot)], event: Event) {
    for (seat, bot) in bots {
        bot.observe(&event.seen_by(*seat));
    }
}

impl Seating for Seats {
    type Rules = Rules;
    type Action = Action;
    const OBSERVATION_LEN: usize = encode::OBSERVATION_LEN;
    const ACTION_LEN: usize = encode::ACTION_LEN;

    fn new(settings: &Settings<Rules>) -> PyResult<Self> {
        let rules = settings.rules;
        Ok(Self {
            game: Game::deal(rules, settings.bots.len(), 0).map_err(invalid)?,
            bots: settings.seat_bots(bot)?,
            has_offers: rules.has(HouseRule::JumpIn) || rules.has(HouseRule::CallUno),
            offer: None,
            declined: 0,
        })
    }

    fn deal(&mut self, seed: u64) {
        let mut events = Vec::new();
        let dealt = self.game.redeal_observed(seed, |event| events.push(event));
        dealt.expect("these rules and seats were dealt before");
        for (seat, bot) in &mut self.bots {
            bot.game_started(&self.game.view(*seat));
        }
        events
            .into_iter()
            .for_each(|event| tell(&mut self.bots, event));
        self.offer_next(0);
    }

    #[inline]
    fn asked(&self) -> Option<Seat> {
        self.game.to_move().map(|mover| self.offer.unwrap_or(mover))
    }

    #[inline]
    fn bot_move(&mut self, seat: Seat, rng: impl FnOnce() -> Rng) -> Option<Action> {
        let (_, bot) = self.bots.iter_mut().find(|(own, _)| *own == seat)?;
        let (view, rng) = (self.game.view(seat), &mut rng());
        Some(match self.offer {
            Some(_) => bot
                .interject(&view, rng)
                .ok()
                .flatten()
                .unwrap_or(Action::Pass),
            None => bot.choose(&view, rng),
        })
    }

    #[inline]
    fn encode(&self, seat: Seat, rows: &mut Rows, legal: &mut Vec<Action>) {
        let (view, first) = (self.game.view(seat), legal.len());
        match self.offer {
            Some(_) => legal.extend(view.optional_actions().chain([Action::Pass])),
            None => legal.extend(view.legal_actions()),
        }
        let observation = encode::observation(&view, self.offer.is_some());
        rows.observations.extend_from_slice(&observation);
        for &action in &legal[first..] {
            rows.push_move(id(&view, action), &encode::action(&view, action));
        }
    }

    #[inline]
    fn id(&self, seat: Seat, action: Action) -> u16 {
        id(&self.game.view(seat), action)
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Action) {
        let observer = |event| tell(&mut self.bots, event);
        let applied = match (self.offer, action) {
            (Some(_), Action::Pass) => return self.offer_next(self.declined + 1),
            (Some(_), _) => self.game.apply_for_observed(seat, action, observer),
            (None, _) => self.game.apply_observed(action, observer),
        };
        applied.expect("the move is legal");
        self.offer_next(0);
    }

    fn result(&self, seat: Seat) -> Option<(bool, f32)> {
        let winner = self.game.outcome()?.winner()?;
        Some((seat == winner, self.game.score(seat) as f32))
    }
}
