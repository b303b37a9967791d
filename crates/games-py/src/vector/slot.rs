//! One of an environment's games, which is dealt again whenever it ends.

use games_core::{Ask, Engine, Player, Rng, Seat};
use games_host::{Action, Builtin, Event, Weights};
use pyo3::PyResult;

use super::Settings;
use crate::convert::{derive_seed, invalid, raised};
use crate::decision::{Decision, Past};
use crate::encoding::{Answer, Encoded};
use crate::workers::Check;

/// A game is stopped, with no winner, after this many moves.
const MAX_MOVES: usize = 100_000;

/// How many deals a slot has had, and the ids of the moves in the last.
pub(super) type Saved = (u64, Vec<u16>);

/// All that decides one game: where it started, and the id of each answer since.
struct Record<H> {
    seed: u64,
    /// The caller's deal, in place of the seed's.
    given: Option<Box<H>>,
    moves: Vec<u16>,
}

impl<H> Default for Record<H> {
    fn default() -> Self {
        Self {
            seed: 0,
            given: None,
            moves: Vec::new(),
        }
    }
}

/// The deals, and the bots' random numbers, follow from `seed`, what is [`Saved`] and any given
/// deal. So that is all that a pickle needs.
pub(super) struct Slot<H: Encoded> {
    pub(super) decision: Decision<H>,
    bots: Vec<(Seat, H::Bot)>,
    bidding: bool,
    is_over: bool,
    /// How many offers have been let go since the last move.
    declined: usize,
    seed: u64,
    deals: u64,
    record: Record<H>,
    /// The game that the last step ended, if `ended` says that it did.
    finished: Record<H>,
    ended: bool,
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
            decision: Decision {
                game: H::game_of(settings.rules, settings.bots.len())?,
                ask: Ask::Move(Seat::FIRST),
                past: Past::new(&settings.extras),
            },
            bots: bots.collect::<Result<_, _>>().map_err(raised)?,
            bidding: settings.bidding,
            is_over: true,
            declined: 0,
            seed: derive_seed(settings.seed, index as u64),
            deals: 0,
            record: Record::default(),
            finished: Record::default(),
            ended: false,
        })
    }

    /// Starts from `given` or the next deal. A game that ends before the caller has a decision is
    /// passed over.
    pub(super) fn reset(&mut self, mut given: Option<Box<H>>, check: Check<'_>) -> PyResult<()> {
        self.ended = false;
        loop {
            self.deal(self.deals.wrapping_add(1), given.take());
            if self.run_bots(check)? {
                return Ok(());
            }
        }
    }

    /// Takes the caller's answer, and goes on to its next decision. If the game ends first, it is
    /// shown to `on_end` and dealt again.
    #[inline]
    pub(super) fn step(
        &mut self,
        answer: Answer<H>,
        check: Check<'_>,
        on_end: impl FnOnce(&H::Game),
    ) -> PyResult<()> {
        self.apply(answer);
        let ended = !self.run_bots(check)?;
        if ended {
            on_end(&self.decision.game);
            std::mem::swap(&mut self.record, &mut self.finished);
            self.reset(None, check)?;
        }
        self.ended = ended;
        Ok(())
    }

    /// The game in play as a table, or the one that the last step ended.
    pub(super) fn table(&self, finished: bool) -> Option<H> {
        let record = match finished {
            true => self.ended.then_some(&self.finished)?,
            false => &self.record,
        };
        let mut table = record.given.as_deref().cloned().unwrap_or_else(|| {
            let mut game = self.decision.game.clone();
            H::redeal(&mut game, record.seed, self.bidding, None);
            H::table_of(game)
        });
        let mut declined = 0;
        for &id in &record.moves {
            // A table stops a game that is going nowhere sooner than an environment does.
            let Some(ask) = table.game().asked(declined) else {
                break;
            };
            match answer_with_id::<H>(table.game(), ask, id)?.1 {
                action if declines::<H>(ask, action) => declined += 1,
                action => declined = table.apply(ask.seat(), action).map(|()| 0).ok()?,
            }
        }
        Some(table)
    }

    pub(super) fn save(&self) -> (Saved, Option<&H>) {
        (
            (self.deals, self.record.moves.clone()),
            self.record.given.as_deref(),
        )
    }

    pub(super) fn restore(&mut self, (deals, moves): Saved, given: Option<Box<H>>) -> PyResult<()> {
        let damaged = || invalid("the saved moves do not fit their deal");
        self.deal(deals, given);
        for id in moves {
            let Decision { game, ask, .. } = &self.decision;
            let answer = answer_with_id::<H>(game, *ask, id).filter(|_| !self.is_over);
            self.apply(answer.ok_or_else(damaged)?);
        }
        if self.is_over { Err(damaged()) } else { Ok(()) }
    }

    fn deal(&mut self, number: u64, given: Option<Box<H>>) {
        let Decision { game, past, .. } = &mut self.decision;
        let record = &mut self.record;
        (self.deals, record.seed) = (number, derive_seed(self.seed, number));
        record.moves.clear();
        // One long game must not keep its memory for good.
        record.moves.shrink_to(256);
        past.clear();

        let mut events = Vec::new();
        let start = match &given {
            Some(table) => {
                game.clone_from(table.game());
                table.all_events(&mut events)
            }
            None => {
                let is_heard = !self.bots.is_empty() || past.is_kept_from_the_deal();
                H::redeal(
                    game,
                    record.seed,
                    self.bidding,
                    is_heard.then_some(&mut events),
                );
                &*game
            }
        };
        for (seat, bot) in &mut self.bots {
            bot.game_started(start, *seat);
        }
        for event in events {
            tell(&mut self.bots, past, event);
        }
        (record.given, self.declined) = (given, 0);
        self.ask_next();
    }

    /// Lets the bots move. Says whether the game goes on, with a decision for the caller.
    #[inline]
    fn run_bots(&mut self, check: Check<'_>) -> PyResult<bool> {
        while !self.is_over {
            let Decision { game, ask, .. } = &self.decision;
            let Some((_, bot)) = self.bots.iter_mut().find(|(seat, _)| *seat == ask.seat()) else {
                return Ok(true);
            };
            let mut rng = Rng::new(derive_seed(
                self.record.seed,
                self.record.moves.len() as u64,
            ));
            let action = bot.answer(game, *ask, &mut rng).map_err(invalid)?;
            let action = action.unwrap_or(H::PASS);
            self.apply((H::id(game, ask.seat(), action), action));
            check()?;
        }
        Ok(false)
    }

    /// Takes a legal answer to the question that is open.
    #[inline]
    fn apply(&mut self, (id, action): Answer<H>) {
        let Decision {
            game, ask, past, ..
        } = &mut self.decision;
        self.record.moves.push(id);
        if declines::<H>(*ask, action) {
            self.declined += 1;
        } else {
            let applied = game.act(*ask, action, |event| tell(&mut self.bots, past, event));
            assert!(applied.is_ok(), "the move is legal");
            self.declined = 0;
        }
        self.ask_next();
    }

    #[inline]
    fn ask_next(&mut self) {
        let ask = self.decision.game.asked(self.declined);
        self.is_over = ask.is_none() || self.record.moves.len() >= MAX_MOVES;
        self.decision.ask = ask.unwrap_or(self.decision.ask);
    }
}

#[inline]
fn declines<H: Encoded>(ask: Ask, action: Action<H>) -> bool {
    matches!(ask, Ask::Offer(_)) && action == H::PASS
}

fn answer_with_id<H: Encoded>(game: &H::Game, ask: Ask, id: u16) -> Option<Answer<H>> {
    let mut found = None;
    H::for_each_answer(game, ask, |answer| {
        if answer.0 == id {
            found.get_or_insert(answer);
        }
    });
    found
}

#[inline]
fn tell<H: Encoded>(bots: &mut [(Seat, H::Bot)], past: &mut Past<H>, event: Event<H>) {
    past.note(event);
    for (seat, bot) in bots {
        bot.observe(&H::Game::seen_by(event, *seat));
    }
}
