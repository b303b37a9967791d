//! What checkers and validators share of the contest judges' protocols.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::cannot_write;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Protocol {
    /// Polygon, Codeforces, Hydro and `oj`
    Testlib,
    /// Kattis and DOMjudge: exit 42 accepts, and 43 rejects
    Kattis,
}

// A doc comment here would replace the title of the command that takes these.
#[derive(Debug, Args)]
pub(crate) struct TestlibArgs {
    /// Ignored: every test has the same rules
    #[arg(long, value_name = "NAME")]
    testset: Option<OsString>,
    /// Ignored, like --testset
    #[arg(long, value_name = "NAME")]
    group: Option<OsString>,
}

/// Writes a file that the judge asked for.
pub(crate) fn write_report(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).map_err(cannot_write(path))
}
