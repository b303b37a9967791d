#![doc = include_str!("../README.md")]

mod action;
pub mod bots;
mod card;
pub mod contest;
mod event;
mod game;
mod hand;
mod match_play;
mod rules;
mod strategy;
mod tournament;

pub use action::Action;
pub use card::{Card, Color, Face, ParseCardError};
pub use event::Event;
pub use game::{Direction, Game, IllegalAction, Outcome, Phase, Setup, SetupError, View};
pub use games_tournament::{Rate, Rng, Schedule, Seat, Summary, TournamentError};
pub use hand::Hand;
pub use match_play::{Match, UnexpectedGame};
pub use rules::{HouseRule, ParseHouseRuleError, Rules};
pub use strategy::Strategy;
pub use tournament::{Details, Tournament};
