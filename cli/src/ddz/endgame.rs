//! `games-cli ddz endgame`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{Args, value_parser};
use ddz_sim::endgame::{Error, Solution, Solver};
use ddz_sim::{Action, Game, Hand, Seat, Setup, SetupError, Side};
use serde_json::{Value, json};

use super::cards::{NOTATION, RuleArgs, read_hand};
use crate::failure::{OUT_OF_TIME, usage, with_code};
use crate::output::{BOLD, Output, join, note};
use crate::progress::Progress;

#[derive(Debug, Args)]
#[command(after_help = format!("{NOTATION}

Examples:
  games-cli ddz endgame QQJJTT5 22
  games-cli ddz endgame 3359TK 44QA --last 7 --all
  games-cli ddz endgame 5588J 679K 33TQ --landlord 2 --without trio-pair"))]
pub(super) struct Endgame {
    /// Two or three hands of up to 20 cards, in playing order; the first moves now
    #[arg(value_name = "HAND", num_args = 2..=3, required = true, action = clap::ArgAction::Set)]
    hands: Vec<String>,
    /// List every winning move, not just one
    #[arg(long)]
    all: bool,
    /// Start in mid-trick, with this play to beat
    #[arg(long, value_name = "CARDS")]
    last: Option<String>,
    /// Who made that play [default: the last hand]
    #[arg(long, value_name = "SEAT", requires = "last", value_parser = seat)]
    last_by: Option<Seat>,
    /// Which hand is the landlord's
    #[arg(long, value_name = "SEAT", default_value = "1", value_parser = seat)]
    landlord: Seat,
    #[command(flatten)]
    rules: RuleArgs,
    /// Give up after this long, with exit code 3 [default: none]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The most memory for the table of known positions
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    text.parse()
        .map_err(|_| "expected a hand's number: 1, 2 or 3")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text
        .parse()
        .ok()
        .and_then(|s| Duration::try_from_secs_f64(s).ok());
    limit.ok_or("expected a number of seconds, such as 10 or 0.5")
}

impl Endgame {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let game = Game::new(self.setup()?);
        let mut solver = Solver::new().with_memory((self.memory as usize).saturating_mul(1 << 20));
        if self.all {
            solver = solver.with_all_moves();
        }
        if let Some(limit) = self.time_limit {
            solver = solver.with_time_limit(limit);
        }
        let mut progress = Progress::positions();
        let result = solver.solve_with_progress(&game, move |positions| {
            progress.set(positions);
            ControlFlow::Continue(())
        });
        match result {
            Ok(solution) if self.json => Ok(out.json(&to_json(&game, Some(&solution)))?),
            Ok(solution) => Ok(write_solution(out, &game, &solution)?),
            Err(Error::TimeLimit) => {
                if self.json {
                    out.json(&to_json(&game, None))?;
                }
                let tip = if self.all {
                    "; one winning move may come sooner without --all"
                } else {
                    ""
                };
                let error =
                    anyhow!("the answer is not known: the search reached its time limit{tip}");
                Err(with_code(OUT_OF_TIME, error))
            }
            Err(error) => Err(error.into()),
        }
    }

    fn setup(&self) -> Result<Setup> {
        let read = |(number, text): (usize, &String)| read_hand(&format!("hand {number}"), text);
        let hands = (1..)
            .zip(&self.hands)
            .map(read)
            .collect::<Result<Vec<_>>>()?;
        let last = self
            .last
            .as_deref()
            .map(|text| self.rules.read_play(text))
            .transpose()?;
        let mut cards = hands.iter().copied().chain(last.map(|play| play.cards()));
        let one_deck = cards.try_fold(Hand::new(), Hand::checked_add).is_some();

        let last_by = self.last_by.unwrap_or(Seat::FIRST.previous(hands.len()));
        let bad = |flag| move |error: SetupError| usage(anyhow!("{flag}: {error}"));
        let setup = Setup::mid_play(self.rules.rules()?, hands, self.landlord, Seat::FIRST);
        let mut setup = setup.map_err(bad("--landlord"))?;
        if let Some(play) = last {
            setup = setup
                .with_last_play(last_by, play)
                .map_err(bad("--last-by"))?;
        }
        if !one_deck {
            note(format_args!(
                "warning: together these cards are more than one deck has"
            ));
        }
        Ok(setup)
    }
}

fn role(game: &Game, seat: Seat) -> &'static str {
    match game.side(seat) {
        Some(Side::Landlord) => "landlord",
        _ => "peasant",
    }
}

/// The seats of the side that plays the line's last card.
fn winners(game: &Game, solution: &Solution) -> Vec<Seat> {
    let side = solution
        .line()
        .last()
        .and_then(|&(seat, _)| game.side(seat));
    Seat::all(game.seats())
        .filter(|&seat| game.side(seat) == side)
        .collect()
}

fn write_solution(out: &mut Output, game: &Game, solution: &Solution) -> io::Result<()> {
    let last = game.view(Seat::FIRST).last_play();
    let width = Seat::all(game.seats())
        .map(|seat| game.hand(seat).len())
        .max()
        .unwrap_or(0);
    for seat in Seat::all(game.seats()) {
        let state = match last {
            _ if seat == Seat::FIRST => "to move".into(),
            Some((by, play)) if by == seat => format!("played {play} ({})", play.kind()),
            _ => String::new(),
        };
        out.row(format_args!(
            "seat {seat}  {:<10}{:<width$}  {state}",
            role(game, seat),
            game.hand(seat)
        ))?;
    }

    let verdict = match winners(game, solution).as_slice() {
        &[seat] => format!("Seat {seat}, the {}, wins.", role(game, seat)),
        seats => format!("Seats {}, the peasants, win.", join(seats, " and ")),
    };
    writeln!(out, "\n{}", out.palette().paint(BOLD, verdict))?;
    match solution.moves() {
        [] => writeln!(out, "Seat 1 has no winning move.")?,
        [only] => writeln!(out, "Winning move: {only}")?,
        moves => writeln!(out, "Winning moves: {}", join(moves, ", "))?,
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
    json!({
        "type": "solution",
        "wins": solution.map(Solution::wins),
        "moves": moves.iter().map(Action::to_string).collect::<Value>(),
        "winners": winners.into_iter().map(Seat::number).collect::<Value>(),
        "hands": Seat::all(game.seats()).map(hand).collect::<Value>(),
        "line": line.iter().map(step).collect::<Value>(),
    })
}
