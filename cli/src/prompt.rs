//! Reads what a person types, a line at a time: with editing on a terminal, and plainly from a pipe.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

use anyhow::{Result, anyhow, bail};
use games_text::{MAX_BYTES, escape, narrow, trim_marks};
use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use crate::output::{Output, note};

/// The longest line that is taken from a pipe, in bytes.
const MAX_LINE: u64 = 4096;

pub(crate) enum Prompt {
    Editor(Box<DefaultEditor>),
    /// A person types, but the output goes to a pipe. The terminal shows the answers by itself.
    Asking,
    /// Writes each prompt and its answer, so that the output reads as it would on a terminal.
    Echoing,
    Silent,
}

impl Prompt {
    pub(crate) fn new() -> Self {
        if !io::stdin().is_terminal() {
            return Self::Echoing;
        }
        // A bracketed paste would make one answer of several lines.
        let config = Config::builder().bracketed_paste(false);
        let editor = || DefaultEditor::with_config(config.auto_add_history(true).build());
        match io::stdout().is_terminal().then(editor) {
            Some(Ok(editor)) => Self::Editor(Box::new(editor)),
            _ => Self::Asking,
        }
    }

    /// One that writes nothing, for output that a program reads.
    pub(crate) fn silent() -> Self {
        Self::Silent
    }

    /// Whether a person sees the prompts and types the answers.
    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self, Self::Editor(_) | Self::Asking)
    }

    /// Flushes `out`, and reads a line, trimmed. It is `None` at the end of input, or at Ctrl-C in
    /// the editor. `prompt` is plain text, on one line.
    pub(crate) fn read(&mut self, out: &mut Output, prompt: &str) -> Result<Option<String>> {
        if matches!(self, Self::Asking | Self::Echoing) {
            write!(out, "{prompt}")?;
        }
        out.flush()?;
        let line = match self {
            Self::Editor(editor) => edit_line(editor, prompt)?,
            _ => read_line(&mut io::stdin().lock())?,
        };
        if matches!((self, &line), (Self::Echoing, _) | (Self::Asking, None)) {
            writeln!(out, "{}", escape(line.as_deref().unwrap_or_default()))?;
        }
        Ok(line)
    }
}

/// `line` in the form in which a prompt knows its own words, such as `hint`.
pub(crate) fn as_word(line: &str) -> String {
    match line {
        "提示" => "hint".into(),
        "悔棋" | "撤销" | "撤銷" => "undo".into(),
        "帮助" | "幫助" => "help".into(),
        "退出" => "quit".into(),
        _ => narrow(line).to_lowercase(),
    }
}

fn edit_line(editor: &mut DefaultEditor, prompt: &str) -> Result<Option<String>> {
    loop {
        match editor.readline(prompt) {
            Ok(line) => return Ok(Some(line.trim().into())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                note(format_args!(
                    "That is not UTF-8, so it is skipped with all that was pasted after it."
                ))
            }
            Err(error) => return Err(unreadable(error)),
        }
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
            // Most lines of UTF-16 are valid UTF-8, but have zero bytes.
            _ => match str::from_utf8(&line) {
                Ok(line) if !line.contains('\0') => {
                    return Ok(Some(trim_marks(line).trim().into()));
                }
                _ => note(format_args!("warning: skipped a line that is not UTF-8")),
            },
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
    fn piped_lines_are_trimmed_and_unreadable_ones_skipped() {
        let long = format!("3{}4\n", " ".repeat(5000));
        let bytes = [
            "\u{feff}pass\r\n\n".as_bytes(),
            long.as_bytes(),
            b"\xff3 \n3\0\n 44",
        ]
        .concat();
        let mut input = bytes.as_slice();
        let lines: Vec<_> = std::iter::from_fn(|| read_line(&mut input).unwrap()).collect();
        assert_eq!(lines, ["pass", "", "44"]);
        assert!(read_line(&mut io::BufReader::new(io::repeat(0))).is_err());
    }
}
