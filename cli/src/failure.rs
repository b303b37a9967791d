//! From errors to messages and exit codes.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use anyhow::{Error, Result};
use games_tokens::escape;

use crate::codenames;

const BAD_INPUT: u8 = 1;
const BAD_USAGE: u8 = 2;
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

/// For arguments that clap accepts one by one, but that do not make sense.
pub(crate) fn usage(error: impl Into<Error>) -> Error {
    with_code(BAD_USAGE, error)
}

/// Failed reads are worded where they happen, so a bare I/O error here is a failed write.
pub(crate) fn report(result: Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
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

/// Prints help, the version, or a usage error.
pub(crate) fn report_clap(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return report(error.print().map_err(Error::from));
    }
    let args = std::env::args_os().skip(1);
    let args: Vec<_> = args.map(|arg| arg.to_string_lossy().into_owned()).collect();
    // clap repeats arguments as they are, control characters included.
    let _ = if args.iter().all(|arg| escape(arg) == *arg) {
        error.print()
    } else {
        let lines: Vec<_> = error.to_string().lines().map(escape).collect();
        writeln!(io::stderr(), "{}", lines.join("\n"))
    };
    // To a judge, exit code 2 would blame the contestant's output.
    match args.as_slice() {
        [game, rest @ ..] if game == "codenames" && rest.iter().any(|arg| arg == "check") => {
            codenames::CHECKER_FAILED.into()
        }
        _ => BAD_USAGE.into(),
    }
}
