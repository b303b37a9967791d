//! Prints the shortest hints that a word list has for a board.
//!
//! `cargo run -p codenames-solver --example hints -- /usr/share/dict/words rBBnR/NRnbB/nRRnR/NRxBr/nBRbB`

use codenames_solver::{Board, WordList};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let [path, board] = args.as_slice() else {
        return Err("expected a word list and a board".into());
    };
    let list: WordList = std::fs::read_to_string(path)?.parse()?;
    let board: Board = board.parse()?;

    let mut hints: Vec<_> = list.dictionary().winning_hints(&board).collect();
    hints.sort_by_key(|hint| hint.word().len());
    println!("{} of {} words win", hints.len(), list.dictionary().len());
    for hint in hints.iter().take(10) {
        println!("{hint}");
    }
    Ok(())
}
