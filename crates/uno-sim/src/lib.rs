#![doc = include_str!("../README.md")]
// A library never prints or exits, and its enums can grow without breaking their users.
#![warn(clippy::print_stdout, clippy::print_stderr, clippy::exit)]
#![warn(clippy::exhaustive_enums)]

mod action;
pub mod bots;
mod card;
pub mod contest;
pub mod encode;
pub mod engine;
mod event;
mod game;
mod hand;
mod host;
mod match_play;
mod refusal;
mod rules;
mod sets;
mod strategy;
mod tournament;
#[cfg(feature = "serde")]
mod wire;

pub use action::{Action, ParseActionError};
pub use card::{Card, Color, Face, ParseCardError};
pub use event::Event;
pub use game::{Direction, Game, Outcome, Phase, Setup, SetupError, View};
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use games_core::secret_seed;
pub use games_core::{BotError, MergeError, Rate, Rng, Schedule, Seat, Summary, TournamentError};
pub use hand::Hand;
pub use host::{Known, Observation, ObservationError, Past, Recap, Table};
pub use match_play::Match;
pub use refusal::{Reason, Refusal};
pub use rules::{HouseRule, ParseHouseRuleError, Preset, Rules};
pub use strategy::Strategy;
pub use tournament::{Details, Tournament};
