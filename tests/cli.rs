//! The binary, tested from outside.

#[cfg(unix)]
mod docs;
mod merging;
#[cfg(unix)]
mod outside_bots;
mod saving;
#[cfg(unix)]
mod setters;
mod snapshot_cases;
mod streams;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_games-cli");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The binary with these arguments, to be run in the workspace's root with no input.
fn command(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(shlex::split(args).unwrap())
        .current_dir(root());
    command
        .env_remove("CLICOLOR_FORCE")
        .env("COLUMNS", "100")
        .stdin(Stdio::null());
    command
}

fn stdout_of(args: &str) -> String {
    let output = command(args).output().unwrap();
    assert!(output.status.success(), "{args}");
    String::from_utf8(output.stdout).unwrap()
}

/// The names of the files in a folder of the workspace, sorted.
fn files_in(folder: &str) -> Vec<String> {
    let entries = root().join(folder).read_dir().unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}
