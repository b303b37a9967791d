//! All of a room that is stored, and the changes that can be made to it. A change that fails may leave
//! it half made, so the ledger makes each on a copy.

use games_host::{Awaited, Decision, Engine, Error, Hosted, Order, Party, Room, RoomRefusal, Seat};

use super::roster::{Promise, Roster};
use crate::protocol::PersonId;
use crate::refusal::Refusal;
use crate::secrets;
use crate::store::{Record, Row};

/// A bot keeps a seat once its person's clock has run out this many times in a row.
const TIMEOUTS_BEFORE_AUTO: u8 = 2;

#[derive(Clone)]
pub(super) struct State<H: Hosted> {
    pub(super) roster: Roster,
    /// There is none in the lobby.
    pub(super) game: Option<Room<H>>,
}

impl<H: Hosted> State<H> {
    pub(super) fn load(roster: Roster, game: Option<&str>) -> Option<Self> {
        let game = game.map(|text| Room::from_json(text, secrets::seed()));
        let mut state = Self {
            roster,
            game: game.transpose().ok()?,
        };
        state.reseat().ok()?;
        Some(state)
    }

    pub(super) fn row(&self) -> Result<Row, Error> {
        Ok(Row {
            roster: self.roster.to_json(),
            game: self.game.as_ref().map(Room::to_json).transpose()?,
        })
    }

    /// The record of the deal, if it has ended since `before`.
    pub(super) fn record_since(&self, before: &Self) -> Result<Option<Record>, Error> {
        let ended = |state: &Self| {
            let game = state.game.as_ref()?;
            (game.table().game().to_move().is_none()).then(|| game.deal_number())
        };
        match (&self.game, ended(self)) {
            (Some(game), Some(number)) if ended(before) != Some(number) => {
                let text = game.record(number)?.into();
                Ok(Some(Record { number, text }))
            }
            _ => Ok(None),
        }
    }

    pub(super) fn revision(&self, viewer: Option<Seat>) -> Option<u64> {
        self.game.as_ref().map(|game| game.revision(viewer))
    }

    pub(super) fn awaited(&self) -> Option<Awaited> {
        self.game.as_ref().map(Room::awaited)
    }

    /// Whether people are looking at a result. A match has dealt its next game by then.
    pub(super) fn is_between(&self) -> bool {
        self.game.as_ref().is_some_and(|game| {
            game.awaited() == Awaited::Over || game.table().game_number() > self.roster.game_number
        })
    }

    /// Whether the seats hold cards that are still to be played, as they do between a match's games.
    pub(super) fn is_dealt(&self) -> bool {
        self.awaited()
            .is_some_and(|awaited| awaited != Awaited::Over)
    }

    /// The seat of the person whose move everyone waits for.
    pub(super) fn person_to_move(&self) -> Option<Seat> {
        match self.awaited()? {
            Awaited::Person(ask) if !self.is_between() => Some(ask.seat()),
            _ => None,
        }
    }

    /// The seat to move, if it is a person's and could make a draw that another person must not learn of.
    pub(super) fn secret_mover(&self) -> Option<Seat> {
        let seat = self.game.as_ref()?.table().game().to_move()?;
        let has_rival = self.roster.seated().count() > 1;
        (H::HIDES_DRAWS && has_rival && self.roster.at(seat).is_some()).then_some(seat)
    }

    /// Whether the game has moved on since `before` in a way that only the seat to move can see.
    pub(super) fn is_hidden_since(&self, before: &Self) -> bool {
        let is_seen_by = |viewer| self.revision(viewer) != before.revision(viewer);
        let mover = before.secret_mover();
        mover.is_some() && is_seen_by(mover) && !is_seen_by(None)
    }

    pub(super) fn started(&self) -> Result<&Room<H>, Error> {
        self.game.as_ref().ok_or_else(|| Refusal::NotStarted.into())
    }

    fn started_mut(&mut self) -> Result<&mut Room<H>, Error> {
        self.game.as_mut().ok_or_else(|| Refusal::NotStarted.into())
    }

    /// The roster, for a change that can be made only before the start.
    pub(super) fn lobby(&mut self) -> Result<&mut Roster, Error> {
        match self.game {
            None => Ok(&mut self.roster),
            Some(_) => Err(Refusal::Started.into()),
        }
    }

    /// Follows a change of the roster. In the lobby, that may have freed a seat for someone `present`.
    pub(super) fn rearrange(&mut self, present: &[PersonId]) -> Result<(), Error> {
        if self.game.is_none() {
            self.roster.seat_latecomers(present);
        }
        self.reseat()
    }

    /// Gives the game the roster's people and names.
    fn reseat(&mut self) -> Result<(), Error> {
        let Some(game) = &mut self.game else {
            return Ok(());
        };
        let people = Vec::from_iter(self.roster.members.iter().filter_map(|member| member.seat));
        let name = |seat| self.roster.at(seat).map(|member| member.name.clone());
        let names = Seat::all(game.seats()).map(|seat| name(seat).unwrap_or_default());
        let mut party = game.party().clone();
        party.auto.retain(|seat| people.contains(seat));
        game.reseat(Party {
            people,
            names: names.collect(),
            ..party
        })
    }

    pub(super) fn start(&mut self) -> Result<(), Error> {
        // From here on, any bot gives way to a latecomer.
        self.lobby()?.bots.clear();
        self.game = Some(self.roster.settings.deal(secrets::seed())?);
        self.reseat()
    }

    /// Carries out a move, or a change of `auto`, that `person` has sent.
    pub(super) fn order(&mut self, person: PersonId, order: Order) -> Result<(), Error> {
        let (seat, is_between) = (self.roster.seat_of(person)?, self.is_between());
        let (is_move, before) = (matches!(order, Order::Play { .. }), self.revision(None));
        // The game speaks first, since it knows better why a late or wrong move is refused.
        self.started_mut()?.order(seat, order)?;
        if is_move && is_between {
            return Err(Refusal::NotReady.into());
        }
        // A hidden draw does not count, or a later timeout that did not turn on `auto` would tell of it.
        if !is_move || self.revision(None) != before {
            self.roster.member_mut(person)?.timeouts = 0;
        }
        Ok(())
    }

    pub(super) fn set_ready(&mut self, person: PersonId) -> Result<(), Error> {
        self.roster.seat_of(person)?;
        self.started()?;
        if !self.is_between() {
            return Err(RoomRefusal::NotOver.into());
        }
        self.roster.member_mut(person)?.ready = true;
        Ok(())
    }

    /// Goes on from a result. Those who are `present` get the seats that they were promised, and at a
    /// new deal any latecomers among them take the bots' seats.
    pub(super) fn go_on(&mut self, present: &[PersonId]) -> Result<(), Error> {
        self.keep_promises(present)?;
        if !self.is_dealt() {
            let game = self.started_mut()?;
            game.reseed(secrets::seed());
            game.next_deal()?;
            game.drop_earlier_deals();
            self.roster.seat_latecomers(present);
        }
        self.roster.game_number = self.started()?.table().game_number();
        for member in &mut self.roster.members {
            member.ready = false;
        }
        self.reseat()
    }

    /// Carries out what the bots decided, in place of the person at `late` if there is one. Says
    /// whether that changed anything.
    pub(super) fn settle(
        &mut self,
        decision: Decision<H>,
        late: Option<Seat>,
    ) -> Result<bool, Error> {
        let game = self.started_mut()?;
        if game.awaited() == Awaited::Redeal {
            game.reseed(secrets::seed());
        }
        let has_moved = game.settle(decision)?;
        game.drop_earlier_deals();
        if let Some(seat) = late.filter(|_| has_moved) {
            let member = self.roster.member_mut(self.roster.person_at(seat)?)?;
            member.timeouts = member.timeouts.saturating_add(1);
            if member.timeouts >= TIMEOUTS_BEFORE_AUTO {
                self.started_mut()?.order(seat, Order::Auto { on: true })?;
            }
        }
        Ok(has_moved)
    }

    /// Has a bot play `seat` until its person is back, and stops waiting for them to be ready.
    pub(super) fn cover(&mut self, seat: Seat) -> Result<(), Error> {
        let (holder, is_between) = (self.roster.person_at(seat)?, self.is_between());
        self.roster.member_mut(holder)?.ready = is_between;
        self.started_mut()?.order(seat, Order::Auto { on: true })
    }

    /// Gives `seat` and its score to a spectator. Its holder becomes a latecomer.
    ///
    /// The spectator may be a rival in another browser. So where the holder has rivals who are people,
    /// a bot plays out the cards that the seat holds now, and the spectator is promised its next ones.
    pub(super) fn hand_over(&mut self, seat: Seat, spectator: PersonId) -> Result<(), Error> {
        if !self.roster.member(spectator)?.wants_seat() {
            return Err(Refusal::NoSuchPerson.into());
        }
        let mut seats = (self.roster.members.iter()).filter_map(|it| it.seat.or(it.next_seat()));
        if !self.is_dealt() || seats.all(|other| other == seat) {
            return self.seat(spectator, seat);
        }
        let game_number = self.started()?.table().game_number();
        self.roster.withdraw_promise(seat);
        self.roster.member_mut(spectator)?.promise = Some(Promise { seat, game_number });
        self.cover(seat)
    }

    fn keep_promises(&mut self, present: &[PersonId]) -> Result<(), Error> {
        let (is_dealt, game_number) = (self.is_dealt(), self.started()?.table().game_number());
        for &person in present {
            if let Ok(member) = self.roster.member(person)
                && let Some(promise) = member.promise
                && (!is_dealt || promise.game_number != game_number)
                && !(self.roster.at(promise.seat)).is_some_and(|it| present.contains(&it.id))
            {
                self.seat(person, promise.seat)?;
            }
        }
        Ok(())
    }

    /// Puts `person` in `seat`, in place of whoever has it.
    fn seat(&mut self, person: PersonId, seat: Seat) -> Result<(), Error> {
        if let Ok(holder) = self.roster.person_at(seat) {
            let holder = self.roster.member_mut(holder)?;
            (holder.seat, holder.ready, holder.timeouts) = (None, false, 0);
            // The game forgets `auto` for a seat that has no person.
            self.reseat()?;
        }
        self.roster.withdraw_promise(seat);
        let member = self.roster.member_mut(person)?;
        (member.seat, member.promise) = (Some(seat), None);
        self.reseat()
    }
}
