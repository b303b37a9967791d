//! Arguments, I/O and rendering for `uno-sim`, `ddz-sim` and `codenames-solver`.

mod args;
mod codenames;
mod ddz;
mod diagnostic;
mod failure;
mod output;
mod progress;
mod simulate;
mod source;
mod summary;
mod uno;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::args::{Cli, Command};
use crate::output::Output;

fn main() -> ExitCode {
    match Cli::try_parse() {
        Ok(cli) => failure::report(run(cli.command)),
        Err(error) => failure::report_clap(&error),
    }
}

fn run(command: Command) -> Result<()> {
    let mut out = Output::new();
    let result = match command {
        Command::Uno(args) => args.run(&mut out),
        Command::Ddz(args) => args.run(&mut out),
        Command::Codenames(args) => args.run(&mut out),
        Command::Completions { shell } => {
            // The generator panics if a write fails, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "games-cli", &mut script);
            Ok(out.write_all(&script)?)
        }
    };
    // Also after an error: a game that cannot finish still prints its trace.
    let flushed = out.flush();
    result.and(Ok(flushed?))
}
