//! Shows a search and what it found.

use std::io::{self, Write};
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use ddz_sim::endgame::{Error, Solution};
use ddz_sim::{Action, Game, Seat, Side};
use serde_json::{Value, json};

use crate::failure::{OUT_OF_TIME, with_code};
use crate::output::{BOLD, Output, join};
use crate::progress::Progress;

pub(super) fn progress() -> impl FnMut(u64) -> ControlFlow<()> {
    let mut progress = Progress::positions();
    move |positions| {
        progress.set(positions);
        ControlFlow::Continue(())
    }
}

/// The solution of `game`, if the search found one. With `json`, its line is written either way.
pub(super) fn proved(
    out: &mut Output,
    game: &Game,
    result: Result<Solution, Error>,
    json: bool,
) -> Result<Solution> {
    if json && matches!(result, Ok(_) | Err(Error::TimeLimit)) {
        out.json(&to_json(game, result.as_ref().ok()))?;
    }
    result.map_err(|error| match error {
        Error::TimeLimit => {
            let error = anyhow!("the answer is not known: the search reached its time limit");
            with_code(OUT_OF_TIME, error)
        }
        error => error.into(),
    })
}

fn role(game: &Game, seat: Seat) -> &'static str {
    match game.side(seat) {
        Some(Side::Landlord) => "landlord",
        _ => "peasant",
    }
}

/// The seats of the side that wins with best play.
fn winners(game: &Game, solution: &Solution) -> Vec<Seat> {
    let own = game.to_move().and_then(|seat| game.side(seat));
    let wins = |&seat: &Seat| (game.side(seat) == own) == solution.wins();
    Seat::all(game.seats()).filter(wins).collect()
}

pub(super) fn write_hands(out: &mut Output, game: &Game) -> io::Result<()> {
    let last = game.view(Seat::FIRST).last_play();
    let width = Seat::all(game.seats())
        .map(|seat| game.hand(seat).len())
        .max()
        .unwrap_or(0);
    for seat in Seat::all(game.seats()) {
        let state = match last {
            _ if Some(seat) == game.to_move() => "to move".into(),
            Some((by, play)) if by == seat => format!("played {play} ({})", play.kind()),
            _ => String::new(),
        };
        out.row(format_args!(
            "seat {seat}  {:<10}{:<width$}  {state}",
            role(game, seat),
            game.hand(seat)
        ))?;
    }
    Ok(())
}

pub(super) fn write_verdict(out: &mut Output, game: &Game, winners: &[Seat]) -> io::Result<()> {
    let verdict = match winners {
        &[seat] => format!("Seat {seat}, the {}, wins.", role(game, seat)),
        seats => format!("Seats {}, the peasants, win.", join(seats, " and ")),
    };
    writeln!(out, "\n{}", out.palette().paint(BOLD, verdict))
}

pub(super) fn write(out: &mut Output, game: &Game, solution: &Solution) -> io::Result<()> {
    write_hands(out, game)?;
    write_verdict(out, game, &winners(game, solution))?;
    match solution.moves() {
        [] => writeln!(out, "Seat 1 has no winning move.")?,
        [only] => writeln!(out, "Winning move: {only}")?,
        moves => writeln!(out, "Winning moves: {}", join(moves, ", "))?,
    }
    if !solution.is_complete() {
        return Ok(());
    }

    writeln!(out, "\nOne way it can go, a trick a line:")?;
    let mut game = game.clone();
    let mut trick = Vec::new();
    for &(seat, action) in solution.line() {
        trick.push(format!("{seat}: {action}"));
        game.apply(action).map_err(io::Error::other)?;
        if game.outcome().is_some() || game.view(seat).last_play().is_none() {
            writeln!(out, "  {}", join(trick.drain(..), ", "))?;
        }
    }
    Ok(())
}

fn to_json(game: &Game, solution: Option<&Solution>) -> Value {
    let hand = |seat: Seat| {
        let cards = game.hand(seat).to_string();
        json!({"seat": seat.number(), "side": role(game, seat), "cards": cards})
    };
    let step = |(seat, action): &(Seat, Action)| json!({"seat": seat.number(), "move": action.to_string()});
    let (moves, line) = solution.map_or((&[][..], &[][..]), |s| (s.moves(), s.line()));
    let winners = solution.map_or(Vec::new(), |solution| winners(game, solution));
    let mut object = json!({
        "type": "solution",
        "wins": solution.map(Solution::wins),
        "moves": moves.iter().map(Action::to_string).collect::<Value>(),
        "winners": winners.into_iter().map(Seat::number).collect::<Value>(),
        "hands": Seat::all(game.seats()).map(hand).collect::<Value>(),
        "line": line.iter().map(step).collect::<Value>(),
    });
    if solution.is_some_and(|solution| !solution.is_complete()) {
        object["complete"] = false.into();
    }
    object
}
