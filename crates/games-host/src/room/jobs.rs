//! What the bots do.

use std::fmt;

use games_core::{Ask, Engine, Rng, Seat};

use super::{Awaited, Room};
use crate::{Action, Builtin, Error, Hosted, Weights};

/// The bots' next decision, with all that it needs, so that it can be made on another thread.
/// It has every hand, so it stays with the host.
pub struct BotJob<H: Hosted> {
    table: H,
    agenda: Agenda<H>,
}

/// What a [`BotJob`] came to, for [`Room::settle`].
pub struct Decision<H: Hosted>(Choice<H>);

enum Choice<H: Hosted> {
    /// No bot wants to cut in.
    Nothing,
    /// To deal again, after the deal with this number.
    Redeal(usize),
    Turn(Question<H>, Vec<Action<H>>),
}

/// The questions of one step, in order. The first that a bot answers with a move ends it.
struct Agenda<H: Hosted> {
    questions: Vec<Question<H>>,
    void_deal: Option<usize>,
    seed: u64,
    weights: Option<Weights>,
}

#[derive(Clone)]
struct Question<H: Hosted> {
    ask: Ask,
    bot: &'static Builtin<H>,
    /// The seat's revision, and whether a bot was playing it. The answer lapses if either changes.
    asked_at: (u64, bool),
}

/// What the game's best bot would do for a person.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint<Action, Advice> {
    /// Its move, which is a pass if it would not cut in. A call of UNO or a catch comes first.
    pub best: Action,
    /// Every move of the seat's turn with its prospects, from the best. Out of turn it is empty.
    pub advice: Vec<Advice>,
}

impl<H: Hosted> BotJob<H> {
    /// Has the bots think.
    ///
    /// # Errors
    /// If a bot cannot choose.
    pub fn run(mut self) -> Result<Decision<H>, Error> {
        self.agenda.work_through(&mut self.table).map(Decision)
    }
}

impl<H: Hosted> Agenda<H> {
    /// Makes the moves that it chooses at `table`.
    ///
    /// A bot's whole turn is one step. If a playable draw took a step more than another, the pauses
    /// would tell which it was.
    fn work_through(self, table: &mut H) -> Result<Choice<H>, Error> {
        for question in self.questions {
            let (seat, mut made) = (question.ask.seat(), Vec::new());
            let mut bot = question.bot.build(self.weights.as_ref());
            let mut next = Some(question.ask);
            while let Some(ask) = next
                && let Some(action) = answer(table, ask, &mut bot, self.seed)?
            {
                table.apply(seat, action).map_err(Error::refused)?;
                made.push(action);
                next = table.rest_of_turn(seat, action);
            }
            if !made.is_empty() {
                return Ok(Choice::Turn(question, made));
            }
        }
        Ok(self.void_deal.map_or(Choice::Nothing, Choice::Redeal))
    }
}

/// An offer is answered from what the seat has been told, so a rival's hidden draw changes nothing.
fn answer<H: Hosted>(
    table: &H,
    ask: Ask,
    bot: &mut H::Bot,
    seed: u64,
) -> Result<Option<Action<H>>, Error> {
    let answer = match ask {
        Ask::Move(_) => table.answer(ask, bot, seed),
        Ask::Offer(seat) => table.offer(seat).map_or(Ok(None), |seen| {
            let mut rng = Rng::for_part(seed, table.update_count(seat) as u64);
            H::consult(&seen, bot, &mut rng).map(|action| (action != H::PASS).then_some(action))
        }),
    };
    answer.map_err(Error::of_bot::<H::Refusal>)
}

impl<H: Hosted> Room<H> {
    /// Does the next thing that needs no person: a bot's call, catch or jump, a bot's whole turn, or
    /// a new deal after nobody bid. Says whether there was one.
    ///
    /// # Errors
    /// If a bot cannot choose.
    pub fn step(&mut self) -> Result<bool, Error> {
        match self.agenda().work_through(&mut self.table)? {
            Choice::Nothing => Ok(false),
            Choice::Redeal(_) => self.next_deal().map(|()| true),
            Choice::Turn(..) => Ok(true),
        }
    }

    /// The next [`step`](Self::step) as a job, if there is a [`pause`](Self::pause). The room takes
    /// orders while it runs.
    pub fn pending(&self) -> Option<BotJob<H>> {
        self.pause().map(|_| self.job(self.agenda()))
    }

    /// The job of making one turn for the person who is awaited, as when their clock has run out.
    /// The party's first bot does it.
    pub fn stand_in(&self) -> Option<BotJob<H>> {
        let Awaited::Person(ask) = self.awaited() else {
            return None;
        };
        let bot = Builtin::named(self.party.bots.first()?).ok()?;
        Some(self.job(Agenda {
            questions: vec![self.question(ask, bot)],
            ..self.agenda()
        }))
    }

    /// Carries out what a job decided, and says whether that changed anything. A decision is dropped
    /// if its seat has seen the game move on, or has changed hands.
    ///
    /// # Errors
    /// If it is another room's decision, and does not fit this one.
    pub fn settle(&mut self, decision: Decision<H>) -> Result<bool, Error> {
        match decision.0 {
            Choice::Redeal(deal) if self.void_deal() == Some(deal) => self.next_deal()?,
            Choice::Turn(Question { ask, asked_at, .. }, actions)
                if asked_at == self.standing_of(ask.seat()) =>
            {
                let before = self.table.moves().len();
                let mut actions = actions.into_iter();
                if let Err(refusal) =
                    actions.try_for_each(|made| self.table.apply(ask.seat(), made))
                {
                    self.table.rewind(before);
                    return Err(Error::refused(refusal));
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// What the game's best bot would do at `seat`, in its turn or to cut in.
    ///
    /// # Errors
    /// If that seat has nothing to decide.
    pub fn hint(&self, seat: Seat) -> Result<Hint<Action<H>, H::Advice>, Error> {
        let weights = self.weights.as_ref();
        let (actions, advice): (Vec<_>, _) = self.table.advise(seat, weights).into_iter().unzip();
        let ask_bot = |ask| {
            let mut bot = Builtin::<H>::named(H::BEST_BOT)?.build(weights);
            answer(&self.table, ask, &mut bot, self.bots_seed())
        };
        let best = match (ask_bot(Ask::Offer(seat))?, actions.first()) {
            (Some(best), _) | (None, Some(&best)) => best,
            (None, None) if self.table.offer(seat).is_some() => H::PASS,
            (None, None) => ask_bot(Ask::Move(seat))?.unwrap_or(H::PASS),
        };
        Ok(Hint { best, advice })
    }

    /// Each bot's chance to cut in, and then the turn, if that is a bot's.
    fn agenda(&self) -> Agenda<H> {
        let openings = self.table.openings();
        let offers = openings.seats().map(Ask::Offer);
        let asks = offers.chain(self.table.game().to_move().map(Ask::Move));
        let to_bot = |ask: Ask| Some(self.question(ask, self.bots[ask.seat().index()]?));
        Agenda {
            questions: asks.filter_map(to_bot).collect(),
            void_deal: self.void_deal(),
            seed: self.bots_seed(),
            weights: self.weights.clone(),
        }
    }

    fn question(&self, ask: Ask, bot: &'static Builtin<H>) -> Question<H> {
        let asked_at = self.standing_of(ask.seat());
        Question { ask, bot, asked_at }
    }

    fn standing_of(&self, seat: Seat) -> (u64, bool) {
        (self.revision(Some(seat)), self.bot_at(seat).is_some())
    }

    fn void_deal(&self) -> Option<usize> {
        self.table.is_void().then(|| self.deal_number())
    }

    fn job(&self, agenda: Agenda<H>) -> BotJob<H> {
        let table = self.table.clone();
        BotJob { table, agenda }
    }
}

// Written out, because derived ones would print hidden cards.
impl<H: Hosted> fmt::Debug for BotJob<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BotJob").finish_non_exhaustive()
    }
}

impl<H: Hosted> fmt::Debug for Decision<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decision").finish_non_exhaustive()
    }
}
