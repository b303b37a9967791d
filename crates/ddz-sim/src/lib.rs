#![doc = include_str!("../README.md")]
// A library never prints or exits, and its enums can grow without breaking their users.
#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]
#![warn(clippy::exhaustive_enums)]

mod action;
pub mod bots;
pub mod contest;
pub mod encode;
pub mod endgame;
pub mod engine;
mod event;
mod game;
mod hand;
mod host;
mod kind;
mod moves;
mod names;
mod notation;
mod play;
mod rank;
mod rules;
mod strategy;
mod tournament;
#[cfg(feature = "serde")]
mod wire;

pub use action::{Action, Bid};
pub use event::Event;
pub use game::{Game, Outcome, Phase, Reason, Refusal, Settlement, Setup, SetupError, Side, View};
pub use games_core::{BotError, MergeError, Rate, Rng, Schedule, Seat, Summary, TournamentError};
pub use hand::Hand;
pub use host::{Follower, Known, Observation, ObservationError, Opening, Table};
pub use kind::Kind;
pub use names::ParseNameError;
pub use notation::{ParseActionError, ParseCardError};
pub use play::Play;
pub use rank::Rank;
pub use rules::{Auction, Kickers, Preset, Rules, RulesError};
pub use strategy::Strategy;
pub use tournament::{Details, Record, Tournament};
