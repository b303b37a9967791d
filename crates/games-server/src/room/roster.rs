//! Who belongs to a room, and where they sit. This is stored as JSON, so a change to its fields needs
//! a new format of the database.

use games_host::{Error, RoomRefusal, Seat};
use serde::{Deserialize, Serialize};

use crate::limits;
use crate::protocol::PersonId;
use crate::refusal::Refusal;
use crate::secrets::TokenHash;
use crate::settings::Settings;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(super) settings: Settings,
    /// In the order in which they came, which is the order in which they become owners.
    pub(super) members: Vec<Member>,
    /// How many people have ever joined.
    joined: PersonId,
    /// The seats in which an owner has put bots before the start.
    pub(super) bots: Vec<Seat>,
    /// The game of a match that people were last ready for.
    pub(super) game_number: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) id: PersonId,
    /// It is empty until the room's maker first joins.
    pub(super) name: String,
    token: TokenHash,
    pub(super) seat: Option<Seat>,
    pub(super) only_watches: bool,
    pub(super) ready: bool,
    /// How many times in a row their clock has run out.
    pub(super) timeouts: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) promise: Option<Promise>,
}

/// A seat that an owner has given to a spectator, who gets it with its next cards.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Promise {
    pub(super) seat: Seat,
    /// The game of the match whose cards the seat held then.
    pub(super) game_number: u64,
}

impl Member {
    pub(super) fn wants_seat(&self) -> bool {
        self.seat.is_none() && !self.only_watches
    }

    pub(super) fn next_seat(&self) -> Option<Seat> {
        self.promise.map(|promise| promise.seat)
    }
}

impl Roster {
    /// A room whose maker holds `token`, and has the first seat.
    pub(crate) fn new(settings: Settings, token: &str) -> Self {
        let mut roster = Self {
            settings,
            members: Vec::new(),
            joined: 0,
            bots: Vec::new(),
            game_number: 1,
        };
        roster.add(String::new(), token).seat = Some(Seat::FIRST);
        roster
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a roster has a JSON form")
    }

    pub(super) fn add(&mut self, name: String, token: &str) -> &mut Member {
        self.joined = self.joined.wrapping_add(1);
        self.members.push(Member {
            id: self.joined,
            name,
            token: TokenHash::of(token),
            seat: None,
            only_watches: false,
            ready: false,
            timeouts: 0,
            promise: None,
        });
        self.members.last_mut().expect("one was just added")
    }

    pub(super) fn remove(&mut self, person: PersonId) {
        self.members.retain(|member| member.id != person);
    }

    pub(super) fn has(&self, person: PersonId) -> bool {
        self.members.iter().any(|member| member.id == person)
    }

    pub(super) fn holder_of(&self, token: &str) -> Option<&Member> {
        let token = TokenHash::of(token);
        self.members.iter().find(|member| member.token == token)
    }

    pub(super) fn member(&self, person: PersonId) -> Result<&Member, Error> {
        let member = self.members.iter().find(|member| member.id == person);
        member.ok_or_else(|| Refusal::NoSuchPerson.into())
    }

    pub(super) fn member_mut(&mut self, person: PersonId) -> Result<&mut Member, Error> {
        let member = self.members.iter_mut().find(|member| member.id == person);
        member.ok_or_else(|| Refusal::NoSuchPerson.into())
    }

    pub(super) fn at(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub(super) fn person_at(&self, seat: Seat) -> Result<PersonId, Error> {
        self.at(seat)
            .map(|member| member.id)
            .ok_or_else(|| Refusal::NoSuchPerson.into())
    }

    pub(super) fn seat_of(&self, person: PersonId) -> Result<Seat, Error> {
        let seat = self.member(person)?.seat;
        seat.ok_or_else(|| Refusal::NoSeat.into())
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.seat.is_some())
    }

    /// The first seat with no person in it, and no bot that an owner put there.
    pub(super) fn free_seat(&self) -> Option<Seat> {
        let is_free = |seat: &Seat| self.at(*seat).is_none() && !self.bots.contains(seat);
        Seat::all(self.settings.players()).find(is_free)
    }

    /// Gives the free seats to those of the people `present` who have waited longest for one.
    pub(super) fn seat_latecomers(&mut self, present: &[PersonId]) {
        while let Some(seat) = self.free_seat()
            && let Some(member) = (self.members.iter_mut())
                .find(|member| member.wants_seat() && present.contains(&member.id))
        {
            (member.seat, member.promise) = (Some(seat), None);
            self.withdraw_promise(seat);
        }
    }

    pub(super) fn is_promised(&self, seat: Seat) -> bool {
        (self.members.iter()).any(|member| member.next_seat() == Some(seat))
    }

    pub(super) fn withdraw_promise(&mut self, seat: Seat) {
        for member in &mut self.members {
            member.promise.take_if(|promise| promise.seat == seat);
        }
    }

    /// If there is one spectator too many, forgets the oldest who is not `present`.
    pub(super) fn limit_spectators(&mut self, present: &[PersonId]) -> Result<(), Error> {
        let mut spectators = self.members.iter().filter(|member| member.seat.is_none());
        if spectators.clone().count() > limits::SPECTATORS {
            let absent = spectators.find(|member| !present.contains(&member.id));
            self.remove(absent.ok_or(Refusal::RoomFull)?.id);
        }
        Ok(())
    }

    /// Changes the number of seats. Whoever sat past the last one moves to a free seat.
    pub(super) fn resize(&mut self, players: usize) -> Result<(), Error> {
        self.settings.set_players(players)?;
        self.bots.retain(|seat| seat.index() < players);
        for index in 0..self.members.len() {
            if self.members[index]
                .seat
                .is_some_and(|seat| seat.index() >= players)
            {
                let seat = self.free_seat().or_else(|| self.bots.pop());
                self.members[index].seat = Some(seat.ok_or(Refusal::SeatTaken)?);
            }
        }
        Ok(())
    }

    pub(super) fn set_bot(&mut self, seat: Seat, on: bool) -> Result<(), Error> {
        if seat.index() >= self.settings.players() {
            return Err(RoomRefusal::NoSuchSeat.into());
        } else if self.at(seat).is_some() {
            return Err(Refusal::SeatTaken.into());
        }
        self.bots.retain(|&bot| bot != seat);
        self.bots.extend(on.then_some(seat));
        Ok(())
    }
}
