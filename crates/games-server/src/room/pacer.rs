//! All that happens by itself: bots' moves, clocks that run out, and the next deal.
//!
//! Every time here is counted from a change that a spectator can see. A bot starts to think when its
//! pause starts and is shown when the pause ends, so a hard choice looks the same as a forced one.

use std::time::Duration;

use games_host::{Awaited, Engine, Error, Hosted, Pause, Room, Seat};
use tokio::time::Instant;

use super::guests::Guests;
use super::ledger::Ledger;
use super::state::State;
use super::thought::{Thought, least_pause};
use crate::protocol::PersonId;
use crate::rooms::Rooms;

/// The least time that a person has to call UNO before a bot catches them.
const TIME_TO_CALL: Duration = Duration::from_millis(2500);

/// How long a result waits for someone whose socket has closed, as it does in a reload or a restart.
const TIME_TO_RELOAD: Duration = Duration::from_secs(3);

/// How long to leave a room alone after its bot or the disk has failed.
const TIME_TO_RECOVER: Duration = Duration::from_secs(1);

/// What the room is waiting in. The clock starts again when this changes, and at no other time.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Moment {
    revision: Option<u64>,
    is_between: bool,
    is_full_lobby: bool,
    /// A table with no player at it pauses.
    is_attended: bool,
}

/// What the bots' answer depends on within one moment: the mover's revision, and the seats of bots.
#[derive(PartialEq, Eq)]
struct Basis(u64, Vec<bool>);

impl Basis {
    fn of<H: Hosted>(game: &Room<H>) -> Self {
        let bots = Seat::all(game.seats()).map(|seat| game.bot_at(seat).is_some());
        Self(game.revision(game.table().game().to_move()), bots.collect())
    }
}

pub(super) struct Pacer<H: Hosted> {
    moment: (Moment, Instant),
    /// Who is awaited, and since when. A seat that is handed to a bot starts its pause then.
    turn: (Option<Awaited>, Instant),
    thought: Option<Thought<H>>,
    /// What the latest thought was about. While a person is to move, it is not thought about twice.
    considered: Option<Basis>,
    resting_until: Instant,
}

impl<H: Hosted> Pacer<H> {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        Self {
            moment: (Moment::default(), now),
            turn: (None, now),
            thought: None,
            considered: None,
            resting_until: now,
        }
    }

    pub(super) fn is_attended(&self) -> bool {
        self.moment.0.is_attended
    }

    pub(super) fn waiting_since(&self) -> Instant {
        self.moment.1
    }

    /// When the clock runs out, if it is running for a move or for people to be ready.
    pub(super) fn deadline(&self, state: &State<H>) -> Option<Instant> {
        let waits_for_people = state.is_between() || state.person_to_move().is_some();
        let (moment, since) = self.moment;
        let clock = state
            .roster
            .settings
            .clock()
            .filter(|_| waits_for_people && moment.is_attended);
        clock.map(|clock| since + clock)
    }

    /// Waits a little before anything else happens by itself.
    pub(super) fn rest(&mut self) {
        (self.resting_until, self.considered) = (Instant::now() + TIME_TO_RECOVER, None);
    }

    /// Resolves when a bot has finished thinking. It is safe to cancel.
    pub(super) async fn next_thought(&mut self) {
        let Some(thought) = self.thought.as_mut().filter(|it| !it.is_decided()) else {
            return std::future::pending().await;
        };
        thought.decide().await;
        if !thought.is_decided() {
            tracing::error!("a bot could not choose a move");
            self.thought = None;
            self.rest();
        }
    }

    /// Does whatever is due, and gives the time at which something next will be.
    pub(super) fn advance(
        &mut self,
        ledger: &mut Ledger<H>,
        guests: &Guests,
        rooms: &Rooms,
        now: Instant,
    ) -> Option<Instant> {
        self.follow(ledger, &guests.present(), now);
        if !self.is_attended() || ledger.is_ahead_of(None) {
            return None;
        } else if now < self.resting_until {
            return Some(self.resting_until);
        }
        let next = match self.moment.0.is_between {
            true => self.go_on(ledger, guests, now),
            false => self.play(ledger, rooms, now),
        };
        next.unwrap_or_else(|_| {
            self.rest();
            Some(self.resting_until)
        })
    }

    fn follow(&mut self, ledger: &Ledger<H>, present: &[PersonId], now: Instant) {
        // Bots think about the latest state, so a pause starts before a change of `auto` is saved.
        let (state, awaited) = (ledger.saved(), ledger.latest().awaited());
        let roster = &state.roster;
        // If every person has left their seat, the bots finish the deal so that a latecomer can sit.
        let is_deserted = roster.seated().next().is_none();
        let mut players = (roster.members.iter())
            .filter(|member| member.seat.is_some() || is_deserted && member.wants_seat());
        let moment = Moment {
            revision: state.revision(None),
            is_between: state.is_between(),
            is_full_lobby: state.game.is_none() && roster.free_seat().is_none(),
            is_attended: state.game.is_some() && players.any(|it| present.contains(&it.id)),
        };
        if moment != self.moment.0 {
            (self.moment, self.turn) = ((moment, now), (awaited, now));
            (self.thought, self.considered) = (None, None);
        } else if awaited != self.turn.0 {
            self.turn = (awaited, now);
        }
    }

    fn go_on(
        &self,
        ledger: &mut Ledger<H>,
        guests: &Guests,
        now: Instant,
    ) -> Result<Option<Instant>, Error> {
        let (state, present) = (ledger.latest(), guests.present());
        let unready = Vec::from_iter(state.roster.seated().filter(|member| !member.ready));
        // There is no such time while someone who is present has yet to be ready.
        let ready_at = unready.into_iter().try_fold(now, |time, member| {
            let given_up_at = guests.left_at(member.id) + TIME_TO_RELOAD;
            (!present.contains(&member.id)).then(|| time.max(given_up_at))
        });
        match ready_at.into_iter().chain(self.deadline(state)).min() {
            Some(time) if time <= now => {
                ledger.change(None, |state| state.go_on(&present).map(|()| None))
            }
            later => Ok(later),
        }
    }

    fn play(
        &mut self,
        ledger: &mut Ledger<H>,
        rooms: &Rooms,
        now: Instant,
    ) -> Result<Option<Instant>, Error> {
        let (state, deadline) = (ledger.latest(), self.deadline(ledger.latest()));
        let (game, is_up) = (state.started()?, deadline.is_some_and(|time| time <= now));
        let (late, basis) = (state.person_to_move().filter(|_| is_up), Basis::of(game));
        if let Some(thought) = &self.thought {
            let due = self.due(state, game, thought.late.and(deadline));
            if due > now || !thought.is_decided() {
                return Ok(Some(due).filter(|&due| due > now));
            }
            let (stood_in, mut next) = (thought.late, state.clone());
            if let Some(decision) = self.thought.take().and_then(Thought::into_decision)
                && next.settle(decision, stood_in)?
            {
                return ledger.propose(None, next).map(|()| None);
            }
        }
        // A bot's own turn, or a timeout, is tried until the move is made.
        let is_optional = state.person_to_move().is_some() && late.is_none();
        if !is_optional || self.considered.as_ref() != Some(&basis) {
            let due = self.due(state, game, late.and(deadline));
            self.thought = Thought::start(game, late, due, rooms)?;
            self.considered = Some(basis);
        }
        Ok(deadline.filter(|_| !is_up))
    }

    /// When a bot's move is shown. One that stands in has its pause after the `deadline` that was
    /// missed, in which the person's own move still counts.
    fn due(&self, state: &State<H>, game: &Room<H>, deadline: Option<Instant>) -> Instant {
        let pace = state.roster.settings.pace().max(least_pause(game));
        match (deadline, game.pause()) {
            (Some(deadline), _) => deadline + pace,
            (None, Some(Pause::Call)) => self.turn.1 + pace.max(TIME_TO_CALL),
            (None, _) => self.turn.1 + pace,
        }
    }
}
