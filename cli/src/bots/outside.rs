//! A bot that is another program. Each game wraps a [`Link`] to it in its own `Strategy`.

use std::fmt::{Display, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Error, Result};
use games_text::{escape, quote};
use serde::Serialize;
use uno_sim::{BotError, Seat};

use super::process::Process;
use crate::child::lock;

/// The command of an `exec:` bot.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// As it was typed, with `exec:`.
    pub(crate) name: String,
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
}

impl Program {
    /// A maker of links, which share their processes. Those end with the last link and the maker.
    pub(crate) fn links(&self, move_time: Duration) -> impl Fn() -> Link + Send + Sync + use<> {
        let pool = Arc::new(Pool {
            command: self.clone(),
            move_time,
            idle: Mutex::default(),
        });
        move || Link {
            pool: Arc::clone(&pool),
            process: None,
            request: Vec::new(),
            answer: Vec::new(),
        }
    }
}

struct Pool {
    command: Program,
    move_time: Duration,
    /// A process only ever serves one seat, so it never sees another hand of a replayed deal.
    idle: Mutex<Vec<(Seat, Process)>>,
}

impl Pool {
    fn lend(&self, seat: Seat) -> Result<Process> {
        let mut idle = lock(&self.idle);
        match idle.iter().position(|(served, _)| *served == seat) {
            Some(index) => Ok(idle.swap_remove(index).1),
            None => Process::start(&self.command.program, &self.command.arguments),
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        Process::dismiss(lock(&self.idle).drain(..).map(|(_, process)| process));
    }
}

/// One seat's line to the program, for one game.
pub(crate) struct Link {
    pool: Arc<Pool>,
    process: Option<(Seat, Process)>,
    request: Vec<u8>,
    answer: Vec<u8>,
}

impl Link {
    /// Sends `request`, and has `accept` read the answer as a legal move.
    pub(crate) fn ask<A, E: Display>(
        &mut self,
        seat: Seat,
        request: &impl Serialize,
        accept: impl FnOnce(&str) -> Result<A, E>,
    ) -> Result<A, BotError> {
        self.request.clear();
        self.answer.clear();
        serde_json::to_writer(&mut self.request, request).map_err(BotError::new)?;
        self.request.push(b'\n');
        let exchange = || {
            // A process that fails is not put back, and so is killed.
            let mut process = match self.process.take() {
                Some((_, process)) => process,
                None => self.pool.lend(seat)?,
            };
            process.ask(&self.request, &mut self.answer, self.pool.move_time)?;
            let answer = String::from_utf8_lossy(&self.answer);
            let action = accept(answer.trim_start_matches('\u{feff}').trim());
            let action = action
                .map_err(|error| anyhow::anyhow!("its answer is not a legal move: {error}"))?;
            self.process = Some((seat, process));
            Ok(action)
        };
        exchange().map_err(|error| self.describe(&error))
    }

    fn describe(&self, error: &Error) -> BotError {
        let request = escape(String::from_utf8_lossy(&self.request).trim_end());
        let answer = String::from_utf8_lossy(&self.answer);
        let mut message = format!("{error:#}\n  request: {request}\n  answer:  ");
        let _ = match answer.is_empty() {
            true => write!(message, "none"),
            false => write!(
                message,
                "{}",
                quote(answer.strip_suffix('\n').unwrap_or(&answer))
            ),
        };
        BotError::new(message)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        lock(&self.pool.idle).extend(self.process.take());
    }
}
