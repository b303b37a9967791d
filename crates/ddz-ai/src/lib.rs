#![doc = include_str!("../README.md")]

mod advice;
mod assessment;
mod belief;
mod bidding;
mod candidates;
mod critic;
mod deals;
mod evidence;
mod features;
mod holdings;
mod lookahead;
mod memory;
mod moves;
mod net;
mod outlook;
mod plan;
mod policy;
mod proof;
mod reason;
mod replies;
mod review;
mod role;
mod run_out;
mod search;
mod seat_view;
mod style;
#[cfg(any(test, feature = "train"))]
mod train;
mod weights;
#[cfg(feature = "serde")]
mod wire;

pub use advice::{Advice, AdviceError, Analysis};
/// The engine, so that depending on this crate is enough.
pub use ddz_sim;
pub use holdings::Holdings;
pub use net::Net;
pub use reason::MistakeReason;
pub use review::{Grade, Loss, Mistake, Review, ReviewedMove};
pub use search::Search;
#[cfg(any(test, feature = "train"))]
pub use train::Trainer;
pub use weights::{Weights, WeightsError};
