//! A table with people and bots at it, deal after deal.
//!
//! `orders` takes what people do and `jobs` what bots do. `scene` shows the room to one viewer, and
//! `news` tells a seat what has happened. `deals` moves from one deal to the next.

mod awaited;
mod deals;
mod foreign;
mod jobs;
mod news;
mod orders;
mod party;
mod refusal;
mod save;
mod scene;

use std::fmt;

use games_core::{Engine, Seat};
use serde_json::value::RawValue;

pub use self::awaited::{Awaited, Pause};
use self::foreign::ForeignFields;
pub use self::jobs::{BotJob, Decision, Hint};
pub(crate) use self::news::Bookmark;
pub use self::orders::Order;
pub use self::party::{Occupant, Party};
pub use self::refusal::RoomRefusal;
pub use self::scene::{Scene, SceneOf, Told};
use crate::{Builtin, Error, Hosted, Weights};

/// A table, who sits where, and the score over deals. It has no clock and does no I/O.
///
/// A host sends each viewer its [`scene`](Self::scene), passes on people's [orders](Self::order),
/// and calls [`step`](Self::step) after each [`pause`](Self::pause).
#[derive(Clone)]
pub struct Room<H: Hosted> {
    table: H,
    party: Party,
    /// The bot that plays each seat, whether its own or a person's that was handed over.
    bots: Vec<Option<&'static Builtin<H>>>,
    seed: u64,
    pub(crate) weights: Option<Weights>,
    /// The deals before this one as saved tables, but for the first `dropped`.
    earlier: Vec<Box<RawValue>>,
    dropped: usize,
    /// Each seat's points in all the deals before this one.
    banked: Vec<i64>,
    /// What each seat's revision, and last a spectator's, has besides its updates in this deal.
    revision_offsets: Vec<u64>,
    /// Who made the last undo, and how many updates a spectator was left with.
    last_undo: Option<(Seat, usize)>,
    bookmarks: Vec<Bookmark>,
    foreign: ForeignFields,
}

impl<H: Hosted> Room<H> {
    /// Seats `party` at a new table. `options` is the JSON of the game's `Deal`. `seed` decides every
    /// deal and the bots' random choices, so keep it from the players. No finished deal tells it.
    ///
    /// # Errors
    /// If the options are wrong, or as for [`new`](Self::new).
    pub fn dealt(options: &str, party: Party, seed: u64) -> Result<Self, Error> {
        let first = match H::SAVES_ITS_SEED {
            true => deals::derived_seed(seed, 1),
            false => seed,
        };
        Self::new(H::deal(options, first)?, party, seed)
    }

    /// Seats `party` at `table`. `seed` decides the bots' random choices and the later deals, so
    /// keep it from the players. A game of UNO that was dealt from it has no [`record`](Self::record).
    ///
    /// # Errors
    /// If the party does not fit the table, or names a bot that there is not.
    pub fn new(table: H, mut party: Party, seed: u64) -> Result<Self, Error> {
        let seats = table.game().seats();
        Ok(Self {
            bots: party.assign_bots(seats)?,
            table,
            party,
            seed,
            weights: None,
            earlier: Vec::new(),
            dropped: 0,
            banked: vec![0; seats],
            revision_offsets: vec![0; seats + 1],
            last_undo: None,
            bookmarks: vec![Bookmark::START; seats],
            foreign: ForeignFields::default(),
        })
    }

    /// As [`new`](Self::new), from a seed that nobody can guess.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn shuffled(table: H, party: Party) -> Result<Self, Error> {
        Self::new(table, party, games_core::secret_seed())
    }

    /// Gives the bots and the hints other weights than the built-in ones. They are not saved.
    #[must_use]
    pub fn with_weights(self, weights: Option<Weights>) -> Self {
        Self { weights, ..self }
    }

    /// The table of this deal, with every card known.
    pub fn table(&self) -> &H {
        &self.table
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.bots.len()
    }

    /// The people and the bots.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// Seats another party, at any point of a deal. Cards and scores stay with their seats.
    ///
    /// # Errors
    /// As for [`new`](Self::new). Nothing has changed then.
    pub fn reseat(&mut self, mut party: Party) -> Result<(), Error> {
        self.bots = party.assign_bots(self.seats())?;
        self.party = party;
        Ok(())
    }

    /// The name of the bot that plays `seat`, unless a person does.
    pub fn bot_at(&self, seat: Seat) -> Option<&'static str> {
        self.bots.get(seat.index()).copied()?.map(Builtin::name)
    }

    /// Each seat's points over all the deals, this one included.
    pub fn scores(&self) -> Vec<i64> {
        let total = |(seat, banked): (_, &i64)| banked.saturating_add(self.table.score(seat));
        Seat::all(self.seats())
            .zip(&self.banked)
            .map(total)
            .collect()
    }

    /// A number that grows with each change to the game that `viewer` can see, and with no other.
    /// `None` is a spectator.
    pub fn revision(&self, viewer: Option<Seat>) -> u64 {
        let seat = self.seat_of(viewer);
        self.revision_offsets[seat.index()].saturating_add(self.table.update_count(seat) as u64)
    }

    /// The seat from which a table shows itself to `viewer`. To a table, a spectator has the seat
    /// after the last.
    fn seat_of(&self, viewer: Option<Seat>) -> Seat {
        let spectator = Seat::new(self.seats() + 1).expect("no game has 255 seats");
        viewer.map_or(spectator, |seat| seat.min(spectator))
    }

    /// Makes a `change` that shortens the streams of updates, and still moves each revision on.
    fn revise(&mut self, change: impl FnOnce(&mut H)) {
        let viewers = Seat::all(self.seats() + 1);
        let before = Vec::from_iter(viewers.clone().map(|seat| self.revision(Some(seat))));
        change(&mut self.table);
        for (seat, before) in viewers.zip(before) {
            let updates = self.table.update_count(seat) as u64;
            self.revision_offsets[seat.index()] = before.saturating_add(1).saturating_sub(updates);
        }
    }
}

// Written out, because a derived one would print the hidden cards.
impl<H: Hosted> fmt::Debug for Room<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Room")
            .field("party", &self.party)
            .field("awaited", &self.awaited())
            .finish_non_exhaustive()
    }
}
