//! Keeps what is on disk apart from what is on its way there.
//!
//! People are shown only the first, and their requests are judged by the second. The room never stops
//! to wait for the disk, since the delay of an answer would tell that a rival had made a hidden draw.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use games_host::{Error, Hosted, Seat};
use tokio::time::{Instant, sleep_until};

use super::SocketId;
use super::state::State;
use crate::refusal::Refusal;
use crate::rooms::Rooms;
use crate::store::{Receipt, Record};

/// With so many changes unsaved, the disk has stalled. All of a room's people cannot make so many at once.
const MOST_UNSAVED: usize = 512;

/// A room is written whole, so one whose players drag a deal out past this size is slowed down, by a
/// microsecond a byte. A long match of UNO is under a third of it.
const LARGE_BYTES: usize = 256 << 10;

/// A socket that is waiting for a change to be saved, with the refusal that it is to get then, if any.
pub(super) type Waiter = (SocketId, Option<Error>);

struct Change<H: Hosted> {
    state: State<H>,
    /// The deals that have ended in this change or an earlier unsaved one, since any of those may fail.
    records: Vec<Record>,
    receipt: Receipt,
    not_before: Option<Instant>,
    waiters: Vec<Waiter>,
}

pub(super) struct Ledger<H: Hosted> {
    rooms: Arc<Rooms>,
    code: Arc<str>,
    saved: State<H>,
    unsaved: VecDeque<Change<H>>,
}

impl<H: Hosted> Ledger<H> {
    pub(super) fn new(rooms: Arc<Rooms>, code: Arc<str>, saved: State<H>) -> Self {
        Self {
            rooms,
            code,
            saved,
            unsaved: VecDeque::new(),
        }
    }

    pub(super) fn saved(&self) -> &State<H> {
        &self.saved
    }

    pub(super) fn latest(&self) -> &State<H> {
        self.unsaved
            .back()
            .map_or(&self.saved, |change| &change.state)
    }

    pub(super) fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Whether the game has moved on in a way that `viewer` has yet to be shown.
    pub(super) fn is_ahead_of(&self, viewer: Option<Seat>) -> bool {
        let progress = |state: &State<H>| (state.revision(viewer), state.is_between());
        !self.is_all_saved() && progress(self.latest()) != progress(&self.saved)
    }

    /// Makes a change on a copy of the latest state, and starts to save it.
    pub(super) fn change<T>(
        &mut self,
        sender: Option<SocketId>,
        change: impl FnOnce(&mut State<H>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut state = self.latest().clone();
        let outcome = change(&mut state)?;
        self.propose(sender, state)?;
        Ok(outcome)
    }

    /// Starts to save `state`, which must have been made from the latest one.
    pub(super) fn propose(
        &mut self,
        sender: Option<SocketId>,
        state: State<H>,
    ) -> Result<(), Error> {
        if self.unsaved.len() >= MOST_UNSAVED {
            return Err(Refusal::NotStored.into());
        }
        let is_slowed = |change: &Change<H>| change.not_before.is_some();
        if self.unsaved.get(1).is_some_and(is_slowed) {
            return Err(Refusal::TooFast.into());
        }
        let earlier = self.unsaved.back().map(|change| change.records.clone());
        let mut records = earlier.unwrap_or_default();
        records.extend(state.record_since(self.latest())?);
        let row = state.row()?;
        let bytes = row.game.as_ref().map_or(0, String::len);
        let is_hidden = state.is_hidden_since(self.latest());
        self.unsaved.push_back(Change {
            state,
            receipt: (self.rooms.store).save(self.code.clone(), row, records.clone(), is_hidden),
            records,
            not_before: (bytes > LARGE_BYTES && !is_hidden)
                .then(|| Instant::now() + Duration::from_micros(bytes as u64)),
            waiters: Vec::from_iter(sender.map(|socket| (socket, None))),
        });
        Ok(())
    }

    /// Holds a refusal back until the changes that it was judged by are saved.
    pub(super) fn refuse_later(&mut self, socket: SocketId, refusal: Error) {
        if let Some(change) = self.unsaved.back_mut() {
            change.waiters.push((socket, Some(refusal)));
        }
    }

    /// Waits for the disk's word on the oldest change. That is an error if the change is lost, and the
    /// room is back at what is saved. It is safe to cancel.
    pub(super) async fn next_saved(&mut self) -> Result<Vec<Waiter>, Vec<Waiter>> {
        loop {
            let Some(change) = self.unsaved.front_mut() else {
                return std::future::pending().await;
            };
            if let Some(time) = change.not_before {
                sleep_until(time).await;
            }
            let is_saved = (&mut change.receipt).await.is_ok();
            let mut change = self.unsaved.pop_front().expect("it was just there");
            match self.unsaved.front_mut() {
                _ if is_saved => {
                    let newest = change.records.last().map(|record| record.number);
                    for later in &mut self.unsaved {
                        later.records.retain(|record| Some(record.number) > newest);
                    }
                    self.saved = change.state;
                    return Ok(change.waiters);
                }
                // The next change includes this one, and may yet be saved.
                Some(next) => next.waiters.append(&mut change.waiters),
                None => return Err(change.waiters),
            }
        }
    }
}
