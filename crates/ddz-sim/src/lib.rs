#![doc = include_str!("../README.md")]

mod action;
pub mod bots;
pub mod contest;
pub mod endgame;
mod event;
mod game;
mod hand;
mod kind;
mod moves;
mod notation;
mod play;
mod rank;
mod rules;
mod strategy;
mod tournament;

pub use action::{Action, Bid};
pub use event::Event;
pub use game::{Game, IllegalAction, Outcome, Phase, Setup, SetupError, Side, View};
pub use games_tournament::{Rate, Rng, Schedule, Seat, Summary, TournamentError};
pub use hand::Hand;
pub use kind::{Kind, ParseKindError};
pub use notation::ParseCardError;
pub use play::Play;
pub use rank::Rank;
pub use rules::{Rules, RulesError};
pub use strategy::Strategy;
pub use tournament::{Details, Record, Tournament};
