#![doc = include_str!("../README.md")]
// A library never prints or exits.
#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

mod bots;
pub mod contest;
pub mod ddz;
pub mod dynamic;
mod error;
pub mod json;
mod json_bot;
mod room;
mod sum;
mod text;
mod traits;
#[cfg(feature = "ts")]
pub mod typescript;
pub mod uno;

pub use bots::Builtin;
pub use ddz_ai::{self, Weights};
pub use ddz_sim;
pub use error::{Coded, Error};
pub use games_core::{Ask, Engine, Runner, Seat};
pub use json_bot::{JsonBot, Respond};
pub use room::{
    Awaited, BotJob, Decision, Hint, Occupant, Order, Party, Pause, Room, RoomRefusal, Scene,
    SceneOf, Told,
};
pub use sum::Sum;
pub use traits::{Action, Event, Hosted, Observed, Openings, Simulated};
pub use uno_ai;
pub use uno_sim;
