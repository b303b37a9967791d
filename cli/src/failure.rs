//! From errors to messages and exit codes.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use anyhow::{Error, Result};

pub(crate) const BAD_INPUT: u8 = 1;
pub(crate) const BAD_USAGE: u8 = 2;
pub(crate) const OUT_OF_TIME: u8 = 3;

/// An error whose exit code is not that of bad input.
#[derive(Debug)]
struct Coded(u8, Error);

impl fmt::Display for Coded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.1)
    }
}

pub(crate) fn with_code(code: u8, error: impl Into<Error>) -> Error {
    Error::msg(Coded(code, error.into()))
}

/// The exit code of a command that has said all that it has to, in a form of its own.
#[derive(Debug)]
struct Exit(u8);

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "exit code {}", self.0)
    }
}

pub(crate) fn exit_with(code: u8) -> Error {
    Error::msg(Exit(code))
}

/// For arguments that clap accepts one by one, but that do not make sense.
pub(crate) fn usage(error: impl Into<Error>) -> Error {
    with_code(BAD_USAGE, error)
}

/// Failed reads are worded where they happen, so a bare I/O error here is a failed write.
pub(crate) fn report(result: Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    if let Some(&Exit(code)) = error.downcast_ref() {
        return code.into();
    }
    let context = match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Some(_) => "cannot write the output: ",
        None => "",
    };
    let label = AnsiColor::Red.on_default().bold();
    let _ = writeln!(
        anstream::stderr(),
        "{label}error{label:#}: {context}{error:#}"
    );
    error
        .downcast_ref::<Coded>()
        .map_or(BAD_INPUT, |coded| coded.0)
        .into()
}
