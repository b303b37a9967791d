//! The flags of `simulate`, and the replays that `--trace` asks for, in both card games.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use anyhow::Result;
use clap::{Args, ValueEnum, value_parser};
use serde_json::json;
use uno_sim::{Schedule, TournamentError};

use crate::args::Form;
use crate::failure::usage;
use crate::output::{Output, counted, join};
use crate::progress::Progress;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Bot {
    /// Picks uniformly among its moves
    Random,
    /// Follows the contest problem's policy
    Contest,
    /// Has a good player's habits
    Heuristic,
}

impl Bot {
    pub(crate) fn name(self) -> String {
        let value = self.to_possible_value().expect("no bot is skipped");
        value.get_name().to_owned()
    }
}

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
    pub(crate) seed: u64,
    /// The most threads to use; results do not depend on it [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Show each game before the summary
    #[arg(long)]
    trace: bool,
    /// Print JSON Lines: with --trace the events, then the summary
    #[arg(long)]
    pub(crate) json: bool,
}

impl Run {
    fn games(&self) -> u64 {
        self.games.unwrap_or(if self.trace { 1 } else { 10_000 })
    }

    pub(crate) fn first_game(&self) -> u64 {
        self.first_game
    }

    fn schedule(&self) -> Schedule {
        let schedule = Schedule::new(self.games()).with_seed(self.seed);
        let schedule = schedule.with_first_game(self.first_game);
        self.threads
            .map_or(schedule, |threads| schedule.with_threads(threads))
    }

    /// With `--trace`, calls `replay` for each game, and the form to write it in.
    pub(crate) fn trace_games(
        &self,
        mut replay: impl FnMut(u64, Form) -> Result<()>,
    ) -> Result<()> {
        let form = if self.json { Form::Json } else { Form::Table };
        let numbers = self.schedule().numbers().map_err(explain)?;
        numbers
            .take_while(|_| self.trace)
            .try_for_each(|number| replay(number, form))
    }

    /// Plays the games, with a progress bar if they take long.
    pub(crate) fn play<S>(
        &self,
        run: impl FnOnce(&Schedule, &mut dyn FnMut(u64)) -> Result<S, TournamentError>,
    ) -> Result<S> {
        let mut progress = Progress::games(self.games());
        run(&self.schedule(), &mut |done| progress.set(done)).map_err(explain)
    }

    /// Writes the line that comes before the trace of game `number`.
    pub(crate) fn announce(&self, out: &mut Output, number: u64, bots: &[&str]) -> io::Result<()> {
        if self.json {
            return out.json(&json!({"type": "game", "game": number, "bots": bots}));
        }
        out.heading(format_args!("Game {number}: {}", join(bots, ", ")))?;
        writeln!(out)
    }

    /// The first line of a summary, such as `10,000 games of UNO: ...; seed 1`.
    pub(crate) fn title(&self, noun: &str, setting: &str) -> String {
        let from = match self.first_game {
            1 => String::new(),
            first => format!(", from game {first}"),
        };
        format!(
            "{} of {setting}; seed {}{from}",
            counted(self.games(), noun),
            self.seed
        )
    }
}

/// The built-in bots keep the rules, so the other ways to fail are all in the arguments.
pub(crate) fn explain(error: TournamentError) -> anyhow::Error {
    match error {
        TournamentError::IllegalAction { .. } => error.into(),
        _ => usage(error),
    }
}
