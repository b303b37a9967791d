//! `games-cli codenames hint`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;
use codenames_solver::{
    Board, Choice, Column, Dictionary, Hint, WordList, WordListError, affix_file,
};
use games_text::quote;
use serde_json::json;

use crate::input_file::InputFile;
use crate::output::{Output, counted, join, note, shown};
use crate::shell;

#[derive(Debug, Args)]
#[command(after_help = "\
A board is 25 cells, row by row: r red, b blue, n neutral, x the assassin, in capitals if revealed.
The cells stand for the letters a to y. Spaces or `/` may come between rows.

Example:
  games-cli codenames hint --dictionary /usr/share/dict/words rBBnR/NRnbB/nRRnR/NRxBr/nBRbB")]
pub(super) struct Hints {
    /// A list with one word a line, Hunspell's .dic, a table or JSON. Phrases and words with other
    /// characters than a-z and A-Z are skipped
    #[arg(long, value_name = "FILE")]
    dictionary: PathBuf,
    /// Where the words are: a table's heading or a column's number from 1, or the JSON key above them
    #[arg(long, value_name = "NAME|NUMBER")]
    column: Option<Column>,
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
        let dictionary = self.read_words()?;
        let firsts = dictionary.solve_batch(&boards);
        if firsts.contains(&None) {
            // A list that was misread shows in its size, or in its first word.
            let words = counted(dictionary.len() as u64, "word");
            let first = quote(dictionary.words().next().unwrap_or_default());
            note(format_args!(
                "note: read {words} from {}, starting with {first}",
                shown(&self.dictionary)
            ));
        }
        for (number, (board, first)) in (1..).zip(boards.iter().zip(firsts)) {
            if self.all && !self.json && number > 1 {
                writeln!(out)?;
            }
            write(out, number, first, self.json)?;
            if self.all {
                for hint in dictionary.winning_hints(board).skip(1) {
                    write(out, number, Some(hint), self.json)?;
                }
            }
        }
        Ok(())
    }

    fn read_words(&self) -> Result<Dictionary> {
        let input = InputFile::read(Some(&self.dictionary))?;
        // An entry in some other encoding has more than a-z in it, and so is skipped like the rest.
        let list = WordList::read(input.lossy_text(), self.column.as_ref());
        let list = list.map_err(|error| match error {
            WordListError::Word(error) => input.explain(&error),
            error => anyhow!("{}: {error}{}", input.name(), tip(error.choices())),
        })?;
        if let Some(heading) = list.heading() {
            let heading = quote(heading);
            note(format_args!(
                "note: took the first line, {heading}, for a heading; if it is a word, move it down"
            ));
        }
        if list.skipped() > 0 {
            let lines = counted(list.skipped() as u64, "line").replace(',', "");
            note(format_args!(
                "note: skipped {lines} with characters other than a-z"
            ));
        }
        match affix_file(&self.dictionary) {
            Some(affixes) => real_words(list.dictionary(), &input, &affixes),
            None => Ok(list.into_dictionary()),
        }
    }
}

/// The flags that would read a refused list.
fn tip(choices: &[Choice]) -> String {
    let flag = |choice: &Choice| match &choice.column {
        Column::Named(name) => format!("--column {}", shell::word(name)),
        Column::Numbered(number) => format!("--column {number}"),
    };
    match choices {
        [] => String::new(),
        _ => format!("\n  tip: use {}", join(choices.iter().map(flag), " or ")),
    }
}

/// Those of a Hunspell list's `stems` that are words by themselves.
fn real_words(stems: &Dictionary, list: &InputFile, affixes: &Path) -> Result<Dictionary> {
    let rules = InputFile::read(Some(affixes))?;
    let words = stems.allowed_alone(list.bytes(), rules.bytes());
    let words = words.with_context(|| format!("{} with {}", list.name(), rules.name()))?;
    if words.len() < stems.len() {
        let stems = counted((stems.len() - words.len()) as u64, "stem");
        note(format_args!(
            "note: skipped {stems} that {} does not allow alone",
            rules.name()
        ));
    }
    Ok(words)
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
