//! `--weights`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use ddz_ai::Weights;
use games_text::MAX_BYTES;

use crate::output::shown;

#[derive(Debug, Args)]
pub(super) struct WeightsArg {
    /// A file from the trainer, for `net` and `search` to use in place of the built-in weights
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

impl WeightsArg {
    pub(super) fn file(&self) -> Option<&Path> {
        self.weights.as_deref()
    }

    pub(super) fn given(&self) -> Result<Option<Weights>> {
        let Some(path) = &self.weights else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MAX_BYTES as u64).read_to_end(&mut bytes));
        read.map_err(|error| anyhow!("cannot read {}: {error}", shown(path)))?;
        Weights::from_bytes(&bytes).map(Some).context(shown(path))
    }
}
