//! What each request does, and who may make it.

use games_host::{Engine, Error, Hosted, Order, RoomRefusal};
use tokio::time::Instant;

use super::state::State;
use super::{Host, SocketId};
use crate::protocol::{Hinted, PersonId, Phrase, Request, Said, checked_name, refused, text};
use crate::refusal::Refusal;
use crate::{limits, secrets};

impl<H: Hosted> Host<H> {
    pub(super) fn answer(&mut self, socket: SocketId, request: Request) {
        let Some(person) = self.guests.get(socket).map(|guest| guest.person()) else {
            return;
        };
        let outcome = match (request, person) {
            (
                Request::Join {
                    name,
                    token,
                    only_watches,
                },
                None,
            ) => self.join(socket, name.as_deref(), token, only_watches),
            (_, None) => Err(Refusal::NotJoined.into()),
            (request, Some(person)) => self.carry_out(socket, person, request),
        };
        if let Err(refusal) = outcome {
            // A refusal may tell of a move, so it must not come before that move is saved.
            let seat = person.and_then(|person| self.ledger.latest().roster.seat_of(person).ok());
            match self.ledger.is_ahead_of(seat) {
                true => self.ledger.refuse_later(socket, refusal),
                false => self.guests.send(socket, refused(&refusal)),
            }
        }
    }

    fn carry_out(
        &mut self,
        socket: SocketId,
        person: PersonId,
        request: Request,
    ) -> Result<(), Error> {
        let (now, sender) = (Instant::now(), Some(socket));
        let is_rationed = matches!(
            request,
            Request::Auto { .. }
                | Request::Bot { .. }
                | Request::Resize { .. }
                | Request::Replace { .. }
        );
        if is_rationed
            && !self
                .guests
                .traces(person)
                .changes
                .take(limits::CHANGES, now)
        {
            return Err(Refusal::TooFast.into());
        }
        match request {
            Request::Join { .. } => Err(Refusal::Joined.into()),
            Request::Ping => Ok(()),
            Request::Play { text, revision } => {
                let order = Order::Play { text, revision };
                self.ledger
                    .change(sender, |state| state.order(person, order))
            }
            Request::Auto { on } => self.set_auto(socket, person, on, now),
            Request::Next if self.ledger.latest().roster.member(person)?.ready => Ok(()),
            Request::Next => self.ledger.change(sender, |state| state.set_ready(person)),
            Request::Hint => self.hint(socket, person),
            Request::Say { phrase } => self.say(person, phrase, now),
            Request::Leave => self.rearrange(socket, |state| {
                state.roster.remove(person);
                Ok(())
            }),
            _ if !self.is_owner(person, now) => Err(Refusal::NotOwner.into()),
            Request::Start => self.ledger.change(sender, State::start),
            Request::Bot { seat, on } => {
                self.rearrange(socket, |state| state.lobby()?.set_bot(seat, on))
            }
            Request::Resize { players } => {
                self.rearrange(socket, |state| state.lobby()?.resize(players))
            }
            Request::Remove { person: other } => {
                self.check_removal(person, other, now)?;
                self.rearrange(socket, |state| {
                    state.roster.remove(other);
                    Ok(())
                })
            }
            Request::Replace { seat, person: None } => {
                self.check_cover(seat, now)?;
                self.ledger.change(sender, |state| state.cover(seat))
            }
            Request::Replace {
                seat,
                person: Some(spectator),
            } => {
                self.check_hand_over(seat, spectator, now)?;
                self.rearrange(socket, |state| state.hand_over(seat, spectator))
            }
        }
    }

    fn set_auto(
        &mut self,
        socket: SocketId,
        person: PersonId,
        on: bool,
        now: Instant,
    ) -> Result<(), Error> {
        let state = self.ledger.latest();
        let (seat, game) = (state.roster.seat_of(person)?, state.started()?);
        // Once their time is up, only a move takes a seat back, or they could put that move off for ever.
        let time = state.roster.settings.clock().unwrap_or(self.time_to_idle());
        let is_awaited = !state.is_between() && game.table().game().to_move() == Some(seat);
        if !on && is_awaited && self.pacer.waiting_since() + time <= now {
            return Err(RoomRefusal::Stale.into());
        }
        (self.ledger).change(Some(socket), |state| {
            state.order(person, Order::Auto { on })
        })
    }

    fn count_join(&mut self) -> Result<(), Refusal> {
        let is_allowed = self.guests.joins.take(limits::JOINS, Instant::now());
        is_allowed.then_some(()).ok_or(Refusal::TooFast)
    }

    fn join(
        &mut self,
        socket: SocketId,
        name: Option<&str>,
        token: Option<String>,
        only_watches: bool,
    ) -> Result<(), Error> {
        let (person, token) = match token {
            Some(token) => (self.come_back(socket, name, &token)?, token),
            None => {
                let (name, token) = (checked_name(name.unwrap_or_default())?, secrets::token());
                self.count_join()?;
                let mut present = self.guests.present();
                let person = self.ledger.change(Some(socket), |state| {
                    let member = state.roster.add(name, &token);
                    member.only_watches = only_watches;
                    let person = member.id;
                    present.push(person);
                    state.rearrange(&present)?;
                    state.roster.limit_spectators(&present).map(|()| person)
                })?;
                (person, token)
            }
        };
        self.guests.identify(socket, person, token);
        if !std::mem::replace(&mut self.is_visit_noted, true) {
            self.rooms.store.note_visit(self.code.clone());
        }
        Ok(())
    }

    /// Finds the holder of `token`. Usually that writes nothing, so it works with a full disk.
    fn come_back(
        &mut self,
        socket: SocketId,
        name: Option<&str>,
        token: &str,
    ) -> Result<PersonId, Error> {
        let state = self.ledger.latest();
        let member = state.roster.holder_of(token);
        let member = member.ok_or(Refusal::BadToken)?;
        let name = checked_name(name.unwrap_or(&member.name))?;
        let can_sit =
            state.game.is_none() && member.wants_seat() && state.roster.free_seat().is_some();
        let person = member.id;
        // They keep their seat by coming back. Otherwise its new holder might get cards that they have seen.
        let reclaimed = member.seat.filter(|&seat| state.roster.is_promised(seat));
        if name != member.name || can_sit || reclaimed.is_some() {
            self.count_join()?;
            let present = [self.guests.present(), vec![person]].concat();
            self.ledger.change(Some(socket), |state| {
                state.roster.member_mut(person)?.name = name;
                if let Some(seat) = reclaimed {
                    state.roster.withdraw_promise(seat);
                }
                state.rearrange(&present)
            })?;
        }
        Ok(person)
    }

    /// Makes a change to who sits where.
    fn rearrange(
        &mut self,
        socket: SocketId,
        change: impl FnOnce(&mut State<H>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let present = self.guests.present();
        self.ledger.change(Some(socket), |state| {
            change(state)?;
            state.rearrange(&present)
        })
    }

    fn say(&mut self, person: PersonId, phrase: Phrase, now: Instant) -> Result<(), Error> {
        if !self
            .guests
            .traces(person)
            .phrases
            .take(limits::PHRASES, now)
        {
            return Err(Refusal::TooFast.into());
        }
        let said = text(&Said { person, phrase });
        for guest in &mut self.guests.all {
            if guest.identity.as_ref().is_some_and(|it| it.told.is_some()) {
                guest.send(said.clone());
            }
        }
        Ok(())
    }

    fn hint(&mut self, socket: SocketId, person: PersonId) -> Result<(), Error> {
        let state = self.ledger.saved();
        if !state.roster.settings.advice {
            return Err(Refusal::NoAdvice.into());
        }
        let (seat, game) = (state.roster.seat_of(person)?, state.started()?.clone());
        if game.table().game().to_move() != Some(seat) {
            return Err(Refusal::NoAdvice.into());
        }
        let revision = game.revision(Some(seat));
        self.advice.ask(
            socket,
            (seat, revision),
            &self.rooms.slow,
            move || match game.hint(seat) {
                Ok(hint) => text(&Hinted {
                    revision,
                    best: hint.best.to_string(),
                    advice: hint.advice,
                }),
                Err(error) => refused(&error),
            },
        );
        Ok(())
    }
}
