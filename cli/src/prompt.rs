//! Reads what a person types, a line at a time: with editing on a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Result, anyhow, bail};
use games_text::{MAX_BYTES, escape};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::output::{Output, note};

/// The longest line that is taken from a pipe, in bytes.
const MAX_LINE: u64 = 4096;

pub(crate) enum Prompt {
    Terminal(Box<DefaultEditor>),
    /// Writes each prompt and its answer, so that the output reads as it would on a terminal.
    Echoing,
    Silent,
}

impl Prompt {
    pub(crate) fn new() -> Self {
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        match is_terminal.then(DefaultEditor::new) {
            Some(Ok(editor)) => Self::Terminal(Box::new(editor)),
            _ => Self::Echoing,
        }
    }

    /// One that writes nothing, for output that a program reads.
    pub(crate) fn silent() -> Self {
        Self::Silent
    }

    /// Flushes `out`, and reads a line, trimmed. It is `None` at the end of input, or at Ctrl-C on
    /// a terminal. `prompt` is plain text, on one line.
    pub(crate) fn read(&mut self, out: &mut Output, prompt: &str) -> Result<Option<String>> {
        let echoes = matches!(self, Self::Echoing);
        if echoes {
            write!(out, "{prompt}")?;
        }
        out.flush()?;
        let line = match self {
            Self::Terminal(editor) => edit_line(editor, prompt)?,
            Self::Echoing | Self::Silent => read_line(&mut io::stdin().lock())?,
        };
        if echoes {
            writeln!(out, "{}", escape(line.as_deref().unwrap_or_default()))?;
        }
        Ok(line)
    }
}

fn edit_line(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>> {
    match editor.readline(prompt) {
        Ok(line) => {
            editor.add_history_entry(&line).map_err(unreadable)?;
            Ok(Some(line.trim().into()))
        }
        Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
        Err(error) => Err(unreadable(error)),
    }
}

/// A line that is too long is skipped whole, since its start might be another move.
fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    loop {
        let mut line = Vec::new();
        let read = input.take(MAX_LINE).read_until(b'\n', &mut line);
        match read.map_err(unreadable)? as u64 {
            0 => return Ok(None),
            MAX_LINE if !line.ends_with(b"\n") => {
                let skipped = input.take(MAX_BYTES as u64).skip_until(b'\n');
                if skipped.map_err(unreadable)? == MAX_BYTES {
                    bail!("a line of the input does not end");
                }
                note(format_args!(
                    "warning: skipped a line of over {MAX_LINE} bytes"
                ));
            }
            _ => {
                let line = String::from_utf8_lossy(&line);
                return Ok(Some(line.trim_start_matches('\u{feff}').trim().into()));
            }
        }
    }
}

/// Worded here, because a bare I/O error is reported as a failed write.
fn unreadable(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("cannot read the input: {error}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn piped_lines_are_trimmed_and_bounded() {
        let long = format!("3{}4\n", " ".repeat(5000));
        let bytes = [
            "\u{feff}pass\r\n\n".as_bytes(),
            long.as_bytes(),
            b"\xff3 \n 44",
        ]
        .concat();
        let mut input = bytes.as_slice();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        assert_eq!(lines, ["pass", "", "\u{fffd}3", "44"]);
        assert!(read_line(&mut io::BufReader::new(io::repeat(0))).is_err());
    }
}
