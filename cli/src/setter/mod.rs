//! What the three games' commands for problem setters and contestants share.

mod export;
mod judge;
mod solution;
mod stress;
mod validate;

use std::fmt::Display;
use std::io;
use std::path::Path;

use anyhow::{Error, Result, anyhow};
use clap::Args;

pub(crate) use self::export::Export;
pub(crate) use self::judge::{Judge, KATTIS_ACCEPTS, KATTIS_REJECTS, TestlibArgs, write_report};
pub(crate) use self::stress::Stress;
pub(crate) use self::validate::Validate;
use crate::output::shown;

/// An input of one of the three problems.
pub(crate) trait Problem: Display + Sized {
    /// The game's subcommand.
    const GAME: &str;

    fn test_set() -> impl ExactSizeIterator<Item = (&'static str, Self)>;

    /// What `gen --seed` prints.
    fn random(seed: u64) -> Result<Self>;

    /// Our output, without the final line feed.
    fn answer(&self) -> Result<String>;

    /// What is wrong with `output`, if anything. Spacing never is.
    fn fault(&self, output: &str) -> Result<Option<Fault>> {
        let same = self
            .answer()?
            .split_whitespace()
            .eq(output.split_whitespace());
        Ok((!same).then_some(Fault {
            line: 1,
            reason: None,
        }))
    }

    fn shrink<E>(&mut self, still_fails: impl FnMut(&Self) -> Result<bool, E>) -> Result<(), E>;
}

/// Where an output goes wrong, and why if comparing it with ours would not tell.
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) reason: Option<String>,
}

#[derive(Debug, Args)]
pub(crate) struct Generate {
    /// The same seed gives the same input on every machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// Make a worst case, not a small one
    #[arg(long)]
    pub(crate) max: bool,
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |error| anyhow!("cannot write {}: {error}", shown(path))
}
