//! `games-cli GAME bot`: a built-in bot that answers as an outside one does.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;

use crate::json;
use crate::output::{Output, note};

/// The longest request, in bytes. A real one has a few thousand at most.
const MAX_REQUEST: u64 = 1 << 20;

/// Answers each line of standard input with a line.
pub(crate) fn serve<R: DeserializeOwned, A: Display>(
    out: &mut Output,
    mut answer: impl FnMut(R) -> Result<A>,
) -> Result<()> {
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
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim_end();
        if !text.is_empty() {
            let action = json::read_line(text).and_then(&mut answer);
            writeln!(out, "{}", action.with_context(|| format!("line {number}"))?)?;
            out.flush()?;
        }
    }
    Ok(())
}
