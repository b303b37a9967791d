#![doc = include_str!("../README.md")]

mod lineup;
mod rate;
mod rng;
mod run;
mod schedule;
mod seat;
mod summary;

pub use lineup::{Lineup, Pairing};
pub use rate::{Counter, Rate};
pub use rng::Rng;
pub use run::{Tally, run};
pub use schedule::{Schedule, TournamentError};
pub use seat::Seat;
pub use summary::{Summary, Totals};
