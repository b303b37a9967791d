//! Sends each socket what it may see of the saved room, and only when that has changed.

use games_host::{Hosted, Seat};
use tokio::time::Instant;

use super::Host;
use super::guests::Told;
use crate::protocol::{Joined, Lobby, Person, Shown, text};
use crate::refusal::Refusal;

/// All that a message shows besides the cards. It is the same for every viewer, and depends on no
/// hidden card.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Company {
    people: Vec<Person>,
    players: usize,
    bots: Vec<Seat>,
    auto: Vec<Seat>,
    between: bool,
    deadline: Option<Instant>,
}

impl<H: Hosted> Host<H> {
    pub(super) fn show(&mut self, now: Instant) {
        let state = self.ledger.saved();
        let auto = state.game.as_ref().map(|game| game.party().auto.clone());
        let company = Company {
            people: self.people(now),
            players: state.roster.settings.players(),
            bots: state.roster.bots.clone(),
            auto: auto.unwrap_or_default(),
            between: state.is_between(),
            deadline: self.pacer.deadline(state),
        };
        if company != self.company.1 {
            self.company = (self.company.0 + 1, company);
        }
        let (number, company) = &self.company;
        let time_left = (company.deadline).map(|deadline| (deadline - now).as_millis() as u32);

        for guest in &mut self.guests.all {
            let Some(identity) = &mut guest.identity else {
                continue;
            };
            let mut members = state.roster.members.iter();
            let Some(member) = members.find(|member| member.id == identity.person) else {
                // Somebody new is not in the saved room until their joining is.
                if !self.ledger.latest().roster.has(identity.person) {
                    guest.dismiss(Refusal::Removed);
                }
                continue;
            };
            let seat = member.seat;
            let told = Told {
                seat,
                revision: state.revision(seat),
                company: *number,
            };
            let before = identity.told.replace(told);
            if before.is_none_or(|before| before.seat != seat) {
                let joined = text(&Joined {
                    seat,
                    token: &identity.token,
                    person: member.id,
                    settings: &state.roster.settings,
                });
                guest.send(joined);
            }
            if before != Some(told) {
                guest.send(match &state.game {
                    Some(game) => text(&Shown {
                        scene: game.scene(seat),
                        people: &company.people,
                        between: company.between,
                        time_left,
                    }),
                    None => text(&Lobby {
                        players: company.players,
                        bots: &company.bots,
                        people: &company.people,
                    }),
                });
            }
        }
    }
}
