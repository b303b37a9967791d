//! Arguments that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

// What both card games' contest commands take. A doc comment here would replace their help's title.
#[derive(Debug, Args)]
pub(crate) struct Contest {
    /// The contest's input; standard input if absent or `-`
    pub(crate) file: Option<PathBuf>,
    /// Show the game before the answer
    #[arg(long, value_name = "FORM", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "table")]
    trace: Option<TraceForm>,
    /// Print JSON Lines: with --trace the events, then the result
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum TraceForm {
    /// Aligned, to read
    Table,
    /// One line a play, to diff
    Plain,
}

/// How a trace is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Table,
    Plain,
    Json,
}

impl Contest {
    pub(crate) fn trace(&self) -> Option<Form> {
        Some(match self.trace? {
            _ if self.json => Form::Json,
            TraceForm::Table => Form::Table,
            TraceForm::Plain => Form::Plain,
        })
    }
}

// What `replay` takes in both card games.
#[derive(Debug, Args)]
pub(crate) struct Saved {
    /// A saved game; standard input if it is `-`
    pub(crate) file: PathBuf,
    /// Print the events as JSON Lines
    #[arg(long)]
    pub(crate) json: bool,
}

impl Form {
    pub(crate) fn table_unless(json: bool) -> Self {
        if json { Self::Json } else { Self::Table }
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// Reads a time that a program is given to do something.
pub(crate) fn positive_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = seconds(text).ok().filter(|time| !time.is_zero());
    time.ok_or("expected a number of seconds above 0, such as 10 or 0.5")
}
