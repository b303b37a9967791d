#![doc = include_str!("../README.md")]
// A library never prints or exits, and its enums can grow without breaking their users.
#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]
#![warn(clippy::exhaustive_enums)]

mod audience;
mod bot_error;
#[cfg(feature = "serde")]
#[doc(hidden)]
pub mod json;
mod lineup;
mod rng;
mod run;
mod schedule;
mod seat;
mod stats;
mod summary;

pub use bot_error::BotError;
pub use lineup::{Lineup, Pairing};
pub use rng::Rng;
pub use run::{Tally, run};
pub use schedule::{Schedule, TournamentError};
pub use seat::Seat;
pub use stats::{Counter, Rate};
pub use summary::{MergeError, Summary, Totals};

// Only the game crates need these, so any release may change them.
#[doc(hidden)]
pub use self::{
    audience::{Audience, Observer, observe},
    run::{run_cancellable, run_observed, uncancelled},
    stats::{Mean, MeanCounter},
    summary::Merge,
};
