//! One room, as a task that owns all of it.
//!
//! `roster` and `state` are what is stored, and the `ledger` saves each change to them. `requests`
//! makes people's changes, within an owner's `powers`, and the `pacer` makes those that happen by
//! themselves, from a bot's `thought`. `guests` has the sockets, `presence` says who is there, and
//! `show` sends each socket what it may see.

mod advice;
#[cfg(test)]
mod fuzz;
mod guests;
mod ledger;
mod pacer;
mod powers;
mod presence;
mod requests;
mod roster;
mod show;
mod state;
mod thought;

use std::sync::Arc;

use games_host::{Error, Hosted, ddz_sim, uno_sim};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use self::advice::Advice;
use self::guests::{Guest, Guests};
pub(crate) use self::guests::{Outbox, SocketId};
use self::ledger::{Ledger, Waiter};
use self::pacer::Pacer;
pub(crate) use self::roster::Roster;
use self::show::Company;
use self::state::State;
use crate::protocol::{Invitation, Request, refused};
use crate::refusal::Refusal;
use crate::rooms::{Inbox, Rooms};
use crate::secrets;
use crate::settings::Game;
use crate::store::Decoys;

/// What reaches a room from outside.
pub(crate) enum Event {
    Describe(oneshot::Sender<Result<Invitation, Error>>),
    Connected(SocketId, Outbox),
    Request(SocketId, Request),
    Left(SocketId),
    /// The server is stopping.
    Closing,
}

/// Loads a room, and hosts it until nobody is visiting.
pub(crate) async fn run(mut inbox: Inbox) {
    let Err(why) = load_and_host(&mut inbox).await else {
        return;
    };
    if why == Refusal::Damaged.into() {
        let code = secrets::for_log(&inbox.code);
        tracing::error!("the room whose code starts with {code:?} is damaged");
    }
    while !inbox.try_sleep() {
        if let Some(Event::Describe(answer)) = inbox.queue.recv().await {
            answer.send(Err(why.clone())).ok();
        }
    }
}

/// What is wrong with a damaged room is not kept, since the words for it might name cards.
async fn load_and_host(inbox: &mut Inbox) -> Result<(), Error> {
    let row = inbox.rooms.store.room(inbox.code.clone()).await?;
    let row = row.ok_or(Refusal::NoSuchRoom)?;
    let roster: Roster = serde_json::from_str(&row.roster).map_err(|_| Refusal::Damaged)?;
    match roster.settings.game {
        Game::Ddz => {
            Host::<ddz_sim::Table>::load(inbox, roster, row.game)?
                .run(inbox)
                .await
        }
        Game::Uno => {
            Host::<uno_sim::Table>::load(inbox, roster, row.game)?
                .run(inbox)
                .await
        }
    }
    Ok(())
}

/// A room that is awake.
struct Host<H: Hosted> {
    rooms: Arc<Rooms>,
    code: Arc<str>,
    ledger: Ledger<H>,
    guests: Guests,
    pacer: Pacer<H>,
    advice: Advice,
    decoys: Option<Decoys>,
    /// What was last shown besides the cards, and how many times that has changed.
    company: (u64, Company),
    is_visit_noted: bool,
}

impl<H: Hosted> Host<H> {
    fn load(inbox: &Inbox, roster: Roster, game: Option<String>) -> Result<Box<Self>, Error> {
        let (rooms, code) = (inbox.rooms.clone(), inbox.code.clone());
        let state = State::load(roster, game.as_deref()).ok_or(Refusal::Damaged)?;
        Ok(Box::new(Self {
            ledger: Ledger::new(rooms.clone(), code.clone(), state),
            guests: Guests::new(rooms.patience),
            pacer: Pacer::new(),
            advice: Advice::default(),
            decoys: None,
            company: Default::default(),
            is_visit_noted: false,
            rooms,
            code,
        }))
    }

    async fn run(&mut self, inbox: &mut Inbox) {
        loop {
            let alarm = self.catch_up();
            if self.guests.all.is_empty() && self.ledger.is_all_saved() && inbox.try_sleep() {
                return;
            }
            tokio::select! {
                Some(event) = inbox.queue.recv() => self.hear(event),
                saved = self.ledger.next_saved() => self.follow_disk(saved),
                () = self.pacer.next_thought() => {}
                (answer, askers) = self.advice.next_answer() => for socket in askers {
                    self.guests.send(socket, answer.clone());
                },
                () = sleep_until(alarm.unwrap_or_else(Instant::now)), if alarm.is_some() => {}
            }
        }
    }

    /// Does all that is due after any event, and gives the time at which something next will be.
    fn catch_up(&mut self) -> Option<Instant> {
        let now = Instant::now();
        let tidy_at = self.guests.tidy(&self.ledger.latest().roster, now);
        let act_at = (self.pacer).advance(&mut self.ledger, &self.guests, &self.rooms, now);
        self.show(now);
        match self.pacer.is_attended() && self.ledger.latest().secret_mover().is_some() {
            true => _ = (self.decoys).get_or_insert_with(|| self.rooms.store.decoys()),
            false => self.decoys = None,
        }
        let alarms = [tidy_at, act_at, self.next_change_of_presence(now)];
        alarms.into_iter().flatten().min()
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Describe(answer) => drop(answer.send(Ok(self.invitation()))),
            Event::Connected(socket, outbox) => self.guests.connect(socket, outbox),
            Event::Request(socket, request) => self.answer(socket, request),
            Event::Left(socket) => self.guests.get(socket).into_iter().for_each(Guest::close),
            Event::Closing => self.guests.all.iter_mut().for_each(Guest::close),
        }
    }

    fn follow_disk(&mut self, saved: Result<Vec<Waiter>, Vec<Waiter>>) {
        match saved {
            Ok(waiters) => {
                // The scene comes first, so that a refusal makes sense beside it.
                self.catch_up();
                for (socket, refusal) in waiters {
                    if let Some(refusal) = refusal {
                        self.guests.send(socket, refused(&refusal));
                    }
                }
            }
            Err(waiters) => {
                self.pacer.rest();
                for (socket, _) in waiters {
                    if let Some(guest) = self.guests.get(socket) {
                        // If it was their joining that failed, they may try again.
                        guest.identity.take_if(|identity| identity.told.is_none());
                        guest.send(refused(&Refusal::NotStored.into()));
                    }
                }
            }
        }
    }

    fn invitation(&self) -> Invitation {
        let State { roster, game } = self.ledger.saved();
        Invitation {
            settings: roster.settings.clone(),
            names: roster.seated().map(|member| member.name.clone()).collect(),
            started: game.is_some(),
        }
    }
}
