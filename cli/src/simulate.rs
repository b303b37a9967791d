//! The flags of `simulate`, and how it runs, traces and fails, in both card games.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Error, Result, anyhow};
use clap::{Args, value_parser};
use games_text::escape;
use serde_json::json;
use uno_sim::{Schedule, TournamentError};

use crate::args::{Form, positive_seconds};
use crate::failure::usage;
use crate::output::{Output, join};
use crate::progress::Progress;

/// Writes one game or match as it goes.
pub(crate) trait Tracer {
    type Game;
    type Event;

    /// Takes the game after a deal, an action or a whole turn, and what happened in it.
    fn step(
        &mut self,
        out: &mut Output,
        game: &Self::Game,
        events: &[Self::Event],
    ) -> io::Result<()>;

    /// Says so if the tournament gave up on the game.
    fn finish(self, out: &mut Output) -> io::Result<()>;
}

type Observer<'a, T> =
    &'a mut dyn FnMut(u64, &<T as Tracer>::Game, &[<T as Tracer>::Event]) -> Result<()>;

#[derive(Debug, Args)]
pub(crate) struct Run {
    /// How many games to play [default: 10000, or 1 with --trace]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// The first game's number, to split a run or replay one game
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    first_game: u64,
    /// Decides every deal and every random choice
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The most threads to use; results do not depend on it [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How long an `exec:` bot may take over a move, its start-up included
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = positive_seconds)]
    pub(crate) move_time: Duration,
    /// Show each game before the summary
    #[arg(long)]
    pub(crate) trace: bool,
    /// Print JSON Lines: with --trace the events, then the summary
    #[arg(long)]
    pub(crate) json: bool,
}

impl Run {
    fn games(&self) -> u64 {
        self.games.unwrap_or(if self.trace { 1 } else { 10_000 })
    }

    fn schedule(&self) -> Schedule {
        let schedule = Schedule::new(self.games()).with_seed(self.seed);
        let schedule = schedule.with_first_game(self.first_game);
        self.threads
            .map_or(schedule, |threads| schedule.with_threads(threads))
    }

    /// Plays the games, with a progress bar if they take long.
    pub(crate) fn play<S>(
        &self,
        run: impl FnOnce(&Schedule, &mut dyn FnMut(u64)) -> Result<S, TournamentError>,
    ) -> Result<S> {
        let mut progress = Progress::games(self.games());
        run(&self.schedule(), &mut |done| progress.set(done)).map_err(explain)
    }

    /// Plays the games, and writes each with a tracer of its own.
    pub(crate) fn play_traced<'a, S, T: Tracer>(
        &self,
        out: &mut Output,
        seating: impl Fn(u64) -> Result<Vec<&'a str>, TournamentError>,
        new_tracer: impl Fn(Form) -> T,
        run: impl FnOnce(&Schedule, Observer<'_, T>) -> Result<S>,
    ) -> Result<S> {
        let mut current: Option<(u64, T)> = None;
        let summary = run(&self.schedule(), &mut |number, game, events| {
            if let Some((_, tracer)) = current.take_if(|(traced, _)| *traced != number) {
                tracer.finish(out)?;
                // With slow bots, a game is worth seeing as soon as it is over.
                out.flush()?;
            }
            if current.is_none() {
                self.announce(out, number, &seating(number)?)?;
            }
            let (_, tracer) =
                current.get_or_insert_with(|| (number, new_tracer(Form::table_unless(self.json))));
            Ok(tracer.step(out, game, events)?)
        });
        let summary =
            summary.map_err(|error| error.downcast().map_or_else(|other| other, explain))?;
        current.map_or(Ok(()), |(_, tracer)| tracer.finish(out))?;
        Ok(summary)
    }

    /// Writes the line that comes before the trace of game `number`.
    fn announce(&self, out: &mut Output, number: u64, bots: &[&str]) -> io::Result<()> {
        if self.json {
            return out.json(&json!({"type": "game", "game": number, "bots": bots}));
        }
        out.heading(format_args!("Game {number}: {}", escape(&join(bots, ", "))))?;
        writeln!(out)
    }
}

/// Unless a bot is to blame, the arguments are.
fn explain(error: TournamentError) -> Error {
    match error {
        TournamentError::IllegalAction { game, .. } | TournamentError::BotFailed { game, .. } => {
            anyhow!("{error}\n  replay:  {}", replay_command(game))
        }
        _ => usage(error),
    }
}

/// This command line, changed to show game `number` alone.
fn replay_command(number: u64) -> String {
    let mut args = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into_owned());
    let mut kept = Vec::new();
    while let Some(arg) = args.next() {
        match arg
            .split_once('=')
            .map_or((&*arg, false), |(flag, _)| (flag, true))
        {
            ("--games" | "--first-game" | "--threads", false) => drop(args.next()),
            ("--games" | "--first-game" | "--threads" | "--trace" | "--json", _) => {}
            _ => kept.push(shlex::try_quote(&arg).map_or(arg.clone(), Into::into)),
        }
    }
    escape(&format!(
        "games-cli {} --first-game {number} --games 1 --trace",
        join(kept, " ")
    ))
}
