#![doc = include_str!("../README.md")]

mod advice;
mod belief;
mod bidding;
mod critic;
mod deals;
mod evidence;
mod features;
mod lookahead;
mod memory;
mod moves;
mod net;
mod network;
mod policy;
mod random;
mod review;
mod role;
mod search;
mod sight;
#[cfg(any(test, feature = "train"))]
mod train;
mod weights;

pub use advice::{Advice, AdviceError};
/// The engine, so that depending on this crate is enough.
pub use ddz_sim;
pub use net::Net;
pub use review::Mistake;
pub use search::Search;
#[cfg(any(test, feature = "train"))]
pub use train::Trainer;
pub use weights::{Weights, WeightsError};
