//! `games-cli codenames hint`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use codenames_solver::{Board, Hint, WordList, WordListError};
use games_text::quote;
use serde_json::json;

use crate::output::{Output, counted, note};
use crate::source::Source;

#[derive(Debug, Args)]
#[command(after_help = "\
A board is 25 cells, row by row: r red, b blue, n neutral, x the assassin, in capitals if revealed.
The cells stand for the letters a to y. Spaces or `/` may come between rows.

Example:
  games-cli codenames hint --dictionary /usr/share/dict/words rBBnR/NRnbB/nRRnR/NRxBr/nBRbB")]
pub(super) struct Hints {
    /// A list with one word a line: plain, Hunspell, counted or CSV. Phrases and words with other
    /// characters than a-z and A-Z are skipped
    #[arg(long, value_name = "FILE")]
    dictionary: PathBuf,
    /// List every winning word, one a line, with a blank line between boards
    #[arg(long)]
    all: bool,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// The boards, one argument each
    #[arg(value_name = "BOARD", required = true)]
    boards: Vec<String>,
}

impl Hints {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let read = |(number, text): (usize, &String)| {
            text.parse()
                .with_context(|| format!("board {number} {}", quote(text)))
        };
        let boards = (1..)
            .zip(&self.boards)
            .map(read)
            .collect::<Result<Vec<Board>>>()?;
        let list = self.read_list()?;
        let firsts = list.dictionary().solve_batch(&boards);
        for (number, (board, first)) in (1..).zip(boards.iter().zip(firsts)) {
            if self.all && !self.json && number > 1 {
                writeln!(out)?;
            }
            write(out, number, first, self.json)?;
            if self.all {
                for hint in list.dictionary().winning_hints(board).skip(1) {
                    write(out, number, Some(hint), self.json)?;
                }
            }
        }
        Ok(())
    }

    fn read_list(&self) -> Result<WordList> {
        let source = Source::read(Some(&self.dictionary))?;
        // An entry in some other encoding has more than a-z in it, and so is skipped like the rest.
        let list: WordList = source.lossy_text().parse().map_err(|error| match error {
            WordListError::Word(error) => source.explain(&error),
            error => anyhow!("{}: {error}", source.name()),
        })?;
        if list.skipped() > 0 {
            let lines = counted(list.skipped() as u64, "line").replace(',', "");
            note(format_args!(
                "note: skipped {lines} with characters other than a-z"
            ));
        }
        Ok(list)
    }
}

/// Writes the answer for board `number`.
pub(super) fn write(
    out: &mut Output,
    number: usize,
    hint: Option<Hint<'_>>,
    json: bool,
) -> io::Result<()> {
    match hint {
        _ if json => out.json(&json!({
            "type": "hint",
            "board": number,
            "word": hint.map(|hint| hint.word()),
            "guesses": hint.map(|hint| hint.guesses()),
        })),
        Some(hint) => writeln!(out, "{hint}"),
        None => writeln!(out, "IMPOSSIBLE"),
    }
}
