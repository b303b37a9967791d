//! `play` in both card games: a person at one seat, and bots at the others.

mod party;
mod save;
mod session;
pub(crate) mod text;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde::de::DeserializeOwned;
use uno_sim::Seat;

pub(crate) use self::party::Party;
use self::save::SaveFile;
use self::session::Session;
use crate::failure::usage;
use crate::output::Output;

/// What `play` needs of a game's `Table`.
pub(crate) trait Playable: Clone + Serialize + DeserializeOwned {
    type Action: Copy;

    /// The game's subcommand.
    const GAME: &str;
    const DEFAULT_BOT: &str;
    /// How to type a move.
    const HELP: &str;

    fn bot_names() -> impl Iterator<Item = &'static str>;
    fn seats(&self) -> usize;
    /// The game and its rules, in words.
    fn title(&self) -> String;
    /// Who made each move so far.
    fn movers(&self) -> impl Iterator<Item = Seat>;
    fn take_back(&mut self) -> Option<(Seat, Self::Action)>;
    fn read(&self, seat: Seat, text: &str) -> Result<Self::Action, impl Display + use<Self>>;
    /// Makes a move, and tells it as the person sees it.
    fn make(&mut self, seat: Seat, action: Self::Action, scene: &mut text::Scene) -> Result<()>;
    /// Tells what happened before the first move.
    fn tell_opening(&self, scene: &mut text::Scene);

    /// What comes next. If the person has `declined` an offer here, it is not made again.
    fn next(&self, party: &Party, declined: bool) -> Result<Next<Self::Action>>;
    /// The move that the game's best bot would make for the person, or `None` to let an offer go.
    fn suggest(&self, party: &Party) -> Result<Option<Self::Action>>;
    fn write_hint(&self, out: &mut Output, party: &Party) -> Result<()>;
    fn write_position(&self, out: &mut Output, you: Seat) -> io::Result<()>;
}

pub(crate) enum Next<A> {
    Bot(Seat, A),
    /// The person must move.
    Turn,
    /// The person may move out of turn.
    Offer,
    End,
}

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// Your seat
    #[arg(long, value_name = "N", default_value = "1", value_parser = seat)]
    seat: Seat,
    /// Decides the deal and the bots' random choices [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Save the game in this new file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved game, and keep saving it there
    #[arg(long, value_name = "FILE", exclusive = true)]
    resume: Option<PathBuf>,
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    text.parse().map_err(|_| "expected a seat's number, from 1")
}

impl Options {
    /// Plays the saved game, or the one that `deal` makes from a seed.
    pub(crate) fn run<T: Playable>(
        &self,
        out: &mut Output,
        bots: Vec<String>,
        deal: impl FnOnce(u64) -> Result<T>,
    ) -> Result<()> {
        if let Some(path) = &self.resume {
            let (file, table, party) = SaveFile::open::<T>(path)?;
            return Session::new(out, table, party, Some(file)).run();
        }
        // Short enough to type again.
        let seed = (self.seed).unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let table = deal(seed)?;
        let party = Party::new(self.seat, bots, seed);
        party.check(&table).map_err(usage)?;
        let file = self
            .save
            .as_deref()
            .map(|path| SaveFile::create(path, &table, &party));
        Session::new(out, table, party, file.transpose()?).run()
    }
}
