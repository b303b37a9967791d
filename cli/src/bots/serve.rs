//! `games-cli GAME bot`: a built-in bot that answers as an outside one does.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use games_core::Rng;
use games_host::{Builtin, Observed, Weights, json};
use games_text::trim_marks;

use crate::output::{Output, note};

/// The longest request, in bytes. A real one has a few thousand at most.
const MAX_REQUEST: u64 = 1 << 20;

#[derive(Debug, Args)]
pub(crate) struct Serve<H: Observed> {
    /// Which bot answers
    #[arg(value_name = "NAME", value_parser = super::builtin::<H>())]
    bot: &'static Builtin<H>,

    /// Decides its random choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl<H: Observed> Serve<H> {
    /// Answers each line of standard input with a line.
    pub(crate) fn run(&self, out: &mut Output, weights: Option<&Weights>) -> Result<()> {
        let mut rng = Rng::new(self.seed);
        let (mut stdin, mut line) = (io::stdin().lock(), Vec::new());
        if stdin.is_terminal() {
            note(format_args!("Waiting for requests, one line of JSON each."));
        }
        for number in 1_u64.. {
            line.clear();
            let read = stdin
                .by_ref()
                .take(MAX_REQUEST + 1)
                .read_until(b'\n', &mut line);
            let size = read.map_err(|error| anyhow!("cannot read <stdin>: {error}"))?;
            ensure!(
                size as u64 <= MAX_REQUEST,
                "line {number}: a request may have 1 MiB at most"
            );
            if size == 0 {
                break;
            }
            let text = str::from_utf8(&line);
            let text = text.map_err(|_| anyhow!("line {number}: a request must be in UTF-8"))?;
            let text = trim_marks(text);
            if !text.is_empty() {
                let action = json::read_line(text)
                    .and_then(|seen| self.bot.answer(&seen, weights, &mut rng));
                writeln!(out, "{}", action.with_context(|| format!("line {number}"))?)?;
                out.flush()?;
            }
        }
        Ok(())
    }
}
