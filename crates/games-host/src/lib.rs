#![doc = include_str!("../README.md")]
// A library never prints or exits.
#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

mod bots;
pub mod contest;
pub mod ddz;
mod error;
pub mod face;
mod hosted;
pub mod json;
mod json_bot;
mod room;
mod sum;
pub mod uno;

pub use bots::Builtin;
pub use ddz_ai::{self, Weights};
pub use ddz_sim;
pub use error::{Coded, Error};
pub use games_core::{Ask, Engine, Host, Runner, Seat};
pub use hosted::{Action, Event, Hosted};
pub use json_bot::{JsonBot, Respond};
pub use room::{Awaited, Hint, Party, Room};
pub use sum::Sum;
pub use uno_sim;
