//! A room as one viewer may see it.

use games_core::Seat;
use serde::Serialize;

use super::{Awaited, Occupant, Pause, Room};
use crate::Hosted;

/// How many remarks a scene has. No one step gives more.
const REMARKS: usize = 16;

/// All that a seat or a spectator may know of a room, ready to draw and safe to send as it is. Its
/// size does not grow with the game's length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "RoomScene"))]
pub struct Scene<View, Remark, Details> {
    /// It grows with each change to the game that this viewer can see, and with no other.
    pub revision: u64,
    /// The number of this deal, from 1. Deals in which nobody bid count.
    pub deal: usize,
    /// The viewer's seat. A spectator has none.
    pub seat: Option<Seat>,
    /// The cards and the counts.
    pub view: View,
    /// Each seat's points over all the deals, this one included.
    pub scores: Vec<i64>,
    /// Who sits where, from seat 1.
    pub seats: Vec<Occupant>,
    /// Whose turn it is.
    pub awaited: Awaited,
    /// The pause after which the host steps the room, if anything could happen by itself.
    pub pause: Option<Pause>,
    /// The latest things that happened in this deal, oldest first.
    pub remarks: Vec<Told<Remark>>,
    /// How many events this viewer has had in this deal. The next remark will be `at` this count.
    pub told: usize,
    /// Whether it is the viewer's turn, and they can only pass. A host that passes for them at once
    /// shows that to the others.
    pub must_pass: bool,
    /// Whether this table has undo at all.
    pub allows_undo: bool,
    /// Whether the viewer may undo now.
    pub can_undo: bool,
    /// The seat that has just taken a move back, until the next move.
    pub undone_by: Option<Seat>,
    /// Whether the game is over, and its rules can deal another.
    pub has_next_deal: bool,
    /// What only this game has. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub details: Details,
}

/// The scene of a room whose table is `H`.
pub type SceneOf<H> = Scene<<H as Hosted>::View, <H as Hosted>::Remark, <H as Hosted>::Details>;

/// A remark, and its place in a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Told<Remark> {
    /// How many events the viewer had had in this deal before it.
    pub at: usize,
    /// The remark. In JSON its fields stand beside `at`.
    #[serde(flatten)]
    pub remark: Remark,
}

impl<H: Hosted> Room<H> {
    /// What `viewer` sees, or with `None` a spectator. Two rooms that differ only in what a viewer
    /// cannot see give it equal scenes.
    pub fn scene(&self, viewer: Option<Seat>) -> SceneOf<H> {
        let looking = self.seat_of(viewer);
        let seat = viewer.filter(|seat| seat.index() < self.seats());
        let (seen, remarks) = (self.table.observation(looking), self.remarks(looking));
        let openings = self.table.openings();
        Scene {
            revision: self.revision(viewer),
            deal: self.deal_number(),
            seat,
            view: self.table.view(&seen),
            scores: self.scores(),
            seats: self.occupants(),
            awaited: self.awaited(),
            pause: self.pause_for(&openings),
            told: self.table.update_count(looking),
            must_pass: self.default_action(looking) == Some(H::PASS),
            allows_undo: self.allows_undo(),
            can_undo: self.can_undo(looking),
            undone_by: self.undone_by(),
            has_next_deal: self.has_next_deal(),
            details: self
                .table
                .details(&seen, &remarks, &self.party.people, &openings),
            remarks,
        }
    }

    /// Who sits where, from seat 1.
    pub fn occupants(&self) -> Vec<Occupant> {
        let occupant = |seat: Seat| Occupant {
            name: (self.party.names.get(seat.index()).cloned()).unwrap_or_default(),
            person: self.party.people.contains(&seat),
            bot: self.bot_at(seat),
        };
        Seat::all(self.seats()).map(occupant).collect()
    }

    pub(super) fn undone_by(&self) -> Option<Seat> {
        let (seat, updates) = self.last_undo?;
        (updates == self.table.update_count(self.seat_of(None))).then_some(seat)
    }

    /// One remark may stand for many draws, so this goes back until the oldest one is surely whole.
    fn remarks(&self, seat: Seat) -> Vec<Told<H::Remark>> {
        let mut events = REMARKS + 1;
        loop {
            let since = self.table.update_count(seat).saturating_sub(events);
            let mut remarks = self.table.narrate(seat, since);
            if since == 0 || remarks.len() > REMARKS {
                remarks.drain(..remarks.len().saturating_sub(REMARKS));
                return remarks;
            }
            events *= 2;
        }
    }
}
