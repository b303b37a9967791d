//! What an owner may do to other people. Anyone with the link may become an owner, so none of it
//! shows a rival's hand, and only the first in line can end a player's token.

use games_host::{Error, Hosted, Seat};
use tokio::time::Instant;

use super::Host;
use crate::protocol::{PersonId, Presence};
use crate::refusal::Refusal;

impl<H: Hosted> Host<H> {
    pub(super) fn is_owner(&self, person: PersonId, now: Instant) -> bool {
        let is_shown_as_one = self
            .people(now)
            .iter()
            .any(|it| it.id == person && it.owner);
        is_shown_as_one && self.ledger.latest().roster.has(person)
    }

    fn presence(&self, person: PersonId, now: Instant) -> Option<Presence> {
        let shown = self.people(now).into_iter().find(|it| it.id == person);
        shown.map(|it| it.presence)
    }

    pub(super) fn check_removal(
        &self,
        owner: PersonId,
        other: PersonId,
        now: Instant,
    ) -> Result<(), Error> {
        let (state, line) = (self.ledger.latest(), self.people(now));
        let place = |person| line.iter().take_while(|it| it.id != person).count();
        let is_player = state.roster.member(other)?.seat.is_some() && state.game.is_some();
        if place(other) <= place(owner) || is_player && line[0].id != owner {
            Err(Refusal::NotOwner.into())
        } else if is_player && state.is_dealt() && self.presence(other, now) != Some(Presence::Gone)
        {
            Err(Refusal::NotGone.into())
        } else {
            Ok(())
        }
    }

    pub(super) fn check_cover(&self, seat: Seat, now: Instant) -> Result<(), Error> {
        match self.presence(self.ledger.latest().roster.person_at(seat)?, now) {
            Some(Presence::Gone | Presence::Idle) => Ok(()),
            _ => Err(Refusal::NotGone.into()),
        }
    }

    pub(super) fn check_hand_over(
        &self,
        seat: Seat,
        spectator: PersonId,
        now: Instant,
    ) -> Result<(), Error> {
        let (holder, present) = (
            self.ledger.latest().roster.person_at(seat)?,
            self.guests.present(),
        );
        if self.presence(holder, now) != Some(Presence::Gone) {
            Err(Refusal::NotGone.into())
        } else if !present.contains(&spectator) {
            Err(Refusal::NoSuchPerson.into())
        } else {
            Ok(())
        }
    }
}
