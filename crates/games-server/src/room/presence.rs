//! Who is there, and so who has an owner's powers.

use std::time::Duration;

use games_host::Hosted;
use tokio::time::Instant;

use super::Host;
use super::roster::Member;
use crate::protocol::{Person, Presence};

impl<H: Hosted> Host<H> {
    /// The people to show, from the first in line to be owner: those with seats, and then the
    /// spectators who are connected.
    pub(super) fn people(&self, now: Instant) -> Vec<Person> {
        let (roster, present) = (&self.ledger.saved().roster, self.guests.present());
        let is_present = |member: &&Member| present.contains(&member.id);
        let is_solitary =
            roster.seated().count() <= 1 && !roster.seated().any(|it| is_present(&it));
        let spectators = roster.members.iter().filter(|member| member.seat.is_none());
        let mut is_owner_found = false;
        let person = |member: &Member| {
            let presence = match is_present(&member) {
                true if self.idle_at(member).is_some_and(|time| time <= now) => Presence::Idle,
                true => Presence::Here,
                false if self.gone_at(member) <= now => Presence::Gone,
                false => Presence::Away,
            };
            // A spectator is owner only of a table whose one player is away, and may have lost their token.
            let owner = !is_owner_found && (member.seat.is_some() || is_solitary);
            is_owner_found |= matches!(presence, Presence::Here | Presence::Away);
            Person {
                id: member.id,
                name: member.name.clone(),
                seat: member.seat,
                presence,
                waits: member.wants_seat(),
                next_seat: member.next_seat(),
                ready: member.ready,
                owner,
            }
        };
        let line = roster.seated().chain(spectators.filter(is_present));
        line.map(person).collect()
    }

    /// The next time at which [`people`](Self::people) changes by itself.
    pub(super) fn next_change_of_presence(&self, now: Instant) -> Option<Instant> {
        let present = self.guests.present();
        let change_at = |member: &Member| match present.contains(&member.id) {
            true => self.idle_at(member),
            false => Some(self.gone_at(member)),
        };
        let times = self.ledger.saved().roster.seated().filter_map(change_at);
        times.filter(|&time| time > now).min()
    }

    fn gone_at(&self, member: &Member) -> Instant {
        self.guests.left_at(member.id) + self.rooms.patience
    }

    /// When `member` starts to count as idle, if the room is waiting for them with no clock to end that.
    fn idle_at(&self, member: &Member) -> Option<Instant> {
        let (state, seat) = (self.ledger.saved(), member.seat?);
        let is_awaited = match state.game {
            None => state.roster.free_seat().is_none(),
            Some(_) if state.roster.settings.clock().is_some() => false,
            Some(_) if state.is_between() => !member.ready,
            Some(_) => state.person_to_move() == Some(seat),
        };
        // A lobby waits for each owner in turn.
        let ahead = state
            .roster
            .seated()
            .take_while(|other| state.game.is_none() && other.id != member.id);
        let waits = 1 + ahead.count() as u32;
        is_awaited.then(|| self.pacer.waiting_since() + waits * self.time_to_idle())
    }

    pub(super) fn time_to_idle(&self) -> Duration {
        2 * self.rooms.patience
    }
}
