//! The crate, tested through its public API.

mod bots;
mod contest;
mod endless;
mod events;
mod games;
mod hosting;
mod house;
mod model;
mod observation;
mod positions;
#[cfg(feature = "serde")]
mod saved;
mod secrecy;
mod seeds;
mod tournament;
mod typing;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::with_cases(cases)
    }
}
