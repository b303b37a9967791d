//! `games-cli merge`.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};
use uno_sim::{MergeError, Summary};

use crate::output::Output;
use crate::source::Source;
use crate::{ddz, json, uno};

#[derive(Debug, Args)]
#[command(after_help = "\
The parts must have the same settings, and no game or deal in common.

Example:
  games-cli ddz simulate --json --games 1000 > a.json
  games-cli ddz simulate --json --games 1000 --first-game 1001 > b.json
  games-cli merge a.json b.json")]
pub(crate) struct Merge {
    /// What `simulate --json` printed, once or more; standard input if it is `-`
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the sum as JSON
    #[arg(long)]
    json: bool,
}

/// A summary, and where it was found.
struct Part {
    place: String,
    summary: Value,
}

impl Merge {
    pub(crate) fn run(&self, out: &mut Output) -> Result<()> {
        let mut parts = Vec::new();
        for file in &self.files {
            parts.extend(parts_of(&Source::read(Some(file))?)?);
        }
        // The first part decides the game, and reading another as that game says what is wrong.
        match parts[0].summary["game"].as_str() {
            Some("ddz") => ddz::report::write(out, &add_up(&parts, Summary::merge)?, self.json)?,
            _ => uno::report::write(out, &add_up(&parts, Summary::merge)?, self.json)?,
        }
        Ok(())
    }
}

/// The one or more summaries in `source`. The events of a trace are passed over.
fn parts_of(source: &Source) -> Result<Vec<Part>> {
    let (name, mut parts) = (source.name(), Vec::new());
    for value in Deserializer::from_str(json::text_of(source)?).into_iter() {
        let summary: Value = value
            .map_err(|error| anyhow!("{name} is not what `simulate --json` prints: {error}"))?;
        if summary["type"] == "summary" {
            let place = match parts.len() {
                0 => name.into(),
                before => format!("{name}, summary {}", before + 1),
            };
            parts.push(Part { place, summary });
        }
    }
    ensure!(
        !parts.is_empty(),
        "{name} has no summary; `simulate --json` prints one"
    );
    Ok(parts)
}

fn add_up<S: DeserializeOwned>(
    parts: &[Part],
    merge: fn(&S, &S) -> Result<S, MergeError>,
) -> Result<S> {
    let read = |part: &Part| json::read_value(&part.summary).context(part.place.clone());
    parts[1..].iter().try_fold(read(&parts[0])?, |sum, part| {
        merge(&sum, &read(part)?).with_context(|| format!("cannot add {}", part.place))
    })
}
