//! A board, and its hint's path across it.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use codenames_solver::{Board, Cell, Hint, Role, Step};
use serde_json::json;

use crate::output::{DIM, Output};

fn steps(board: &Board, hint: Option<Hint<'_>>) -> Vec<(char, Step)> {
    hint.map_or(Vec::new(), |hint| board.play(hint).steps().to_vec())
}

/// Each cell shows its letter, its symbol, and the number of the guess that reveals it.
pub(super) fn write_table(
    out: &mut Output,
    number: usize,
    board: &Board,
    hint: Option<Hint<'_>>,
) -> io::Result<()> {
    let (palette, steps) = (out.palette(), steps(board, hint));
    let guessed = steps
        .iter()
        .filter(|(_, step)| matches!(step, Step::Revealed(_)));
    let guessed: Vec<_> = guessed
        .map(|(letter, _)| letter.to_ascii_lowercase())
        .collect();
    if number > 1 {
        writeln!(out)?;
    }
    out.heading(format_args!("Board {number}"))?;
    let cells: Vec<_> = ('a'..).zip(board.cells()).collect();
    for row in cells.chunks(5) {
        let mut line = String::new();
        for &(letter, cell) in row {
            let guess = guessed.iter().position(|&guessed| guessed == letter);
            let mark = guess.map_or(String::new(), |index| format!("<{}", index + 1));
            let shown = palette.paint(style(cell), format!("{letter}:{cell}"));
            line += &format!("  {shown}{mark:2}");
        }
        out.row(format_args!("{line}"))?;
    }

    writeln!(out)?;
    if hint.is_none() {
        let reds = cells
            .iter()
            .filter(|(_, cell)| *cell == Cell::Covered(Role::Red));
        let reds = crate::output::join(reds.map(|(letter, _)| letter), " ");
        return writeln!(
            out,
            "  no word has {reds} before every other covered letter"
        );
    }
    let mut guesses = 0;
    steps.into_iter().try_for_each(|(letter, step)| match step {
        Step::Revealed(role) => {
            guesses += 1;
            let role = palette.paint(style(Cell::Covered(role)), role);
            writeln!(out, "  {letter}  guess {guesses}: {role}")
        }
        Step::NoCell => writeln!(out, "  {letter}  {}", palette.paint(DIM, "no cell")),
        _ => writeln!(
            out,
            "  {letter}  {}",
            palette.paint(DIM, "already revealed")
        ),
    })
}

pub(super) fn write_json(
    out: &mut Output,
    number: usize,
    board: &Board,
    hint: Option<Hint<'_>>,
) -> io::Result<()> {
    out.json(&json!({"type": "board", "board": number, "cells": board.to_string()}))?;
    steps(board, hint)
        .into_iter()
        .try_for_each(|(letter, step)| {
            let result = match step {
                Step::Revealed(role) => role.to_string(),
                Step::NoCell => "no-cell".into(),
                _ => "already-revealed".into(),
            };
            out.json(&json!({"type": "step", "board": number, "letter": letter, "result": result}))
        })
}

fn style(cell: Cell) -> Style {
    match cell {
        Cell::Revealed(_) => DIM,
        Cell::Covered(Role::Red) => AnsiColor::Red.on_default().bold(),
        Cell::Covered(Role::Blue) => AnsiColor::BrightBlue.on_default().bold(),
        Cell::Covered(Role::Neutral) => AnsiColor::Yellow.on_default(),
        Cell::Covered(Role::Assassin) => Style::new().invert(),
    }
}
