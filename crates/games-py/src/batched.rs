//! A tournament that asks a policy about many games at once.
//!
//! The runner plays one game at a time and waits for each answer. So each of many threads runs it on
//! a share of the deals, and the calling thread waits until all of them have a question, and answers
//! those together. The games, and so the summary, are exactly those of any other tournament.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use games_core::{
    Ask, BotError, Engine, Format, Player, Rng, Runner, Schedule, Seat, Summary, TournamentError,
};
use games_host::{Action, Error, Event, JsonBot, Respond};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::batch::{Batch, Sheet, check_choices};
use crate::convert::{invalid, raised};
use crate::decision::{Decision, Extra, Past};
use crate::encoding::Encoded;

/// A bot that Python answers for.
pub(crate) enum Outsider {
    /// From an observation's JSON to a move's text.
    Function(Py<PyAny>),
    /// From the fields of a batch to its choices.
    Policy(Py<PyAny>, Vec<Extra>),
}

/// What a thread waits for, from the outsider of that number.
enum Question<H: Encoded> {
    Text(usize, String, Sender<String>),
    Row(usize, Decision<H>, Sender<Action<H>>),
}

/// Enters the bots: built-in ones as usual, and outsiders by [`Line::enter`].
pub(crate) type Enter<'a, H> =
    &'a (dyn Fn(&Line<H>) -> PyResult<Runner<<H as games_host::Simulated>::Format>> + Sync);

/// One thread's line to the calling thread.
pub(crate) struct Line<H: Encoded>(Sender<Question<H>>);

impl<H: Encoded> Line<H> {
    /// For a tournament that will not be run.
    pub(crate) fn unanswered() -> Self {
        Self(mpsc::channel().0)
    }

    pub(crate) fn enter(
        &self,
        tournament: &mut Runner<H::Format>,
        name: &str,
        number: usize,
        outsider: &Outsider,
    ) {
        let line = self.0.clone();
        match outsider {
            Outsider::Function(_) => tournament.enter(name, move |_| {
                JsonBot::<H, _>::new(Asker::new(number, &line, &[]))
            }),
            Outsider::Policy(_, extras) => {
                let extras = extras.clone();
                tournament.enter(name, move |_| Asker::new(number, &line, &extras));
            }
        }
    }
}

/// A seat of an outsider.
struct Asker<H: Encoded> {
    number: usize,
    line: Sender<Question<H>>,
    past: Past<H>,
}

impl<H: Encoded> Asker<H> {
    fn new(number: usize, line: &Sender<Question<H>>, extras: &[Extra]) -> Self {
        let (line, past) = (line.clone(), Past::new(extras));
        Self { number, line, past }
    }

    /// It fails only when the calling thread has given up, and has its own error to report.
    fn ask<A>(&self, question: impl FnOnce(Sender<A>) -> Question<H>) -> Result<A, BotError> {
        let (reply, answer) = mpsc::channel();
        let _ = self.line.send(question(reply));
        answer.recv().map_err(BotError::new)
    }
}

impl<H: Encoded> Respond for Asker<H> {
    fn respond<A>(
        &mut self,
        request: &str,
        accept: impl FnOnce(&str) -> Result<A, Error>,
    ) -> Result<A, BotError> {
        let text = self.ask(|reply| Question::Text(self.number, request.into(), reply))?;
        accept(&text).map_err(|error| BotError::new(raised(error)))
    }
}

impl<H: Encoded> Player<H::Game> for Asker<H> {
    fn game_started(&mut self, _: &H::Game, _: Seat) {
        self.past.clear();
    }

    fn game_ended(&mut self, _: &H::Game, _: Seat) {}

    fn wants_events(&self) -> bool {
        self.past.is_kept()
    }

    fn observe(&mut self, event: &Event<H>) {
        self.past.note(*event);
    }

    fn answer(
        &mut self,
        game: &H::Game,
        ask: Ask,
        _: &mut Rng,
    ) -> Result<Option<Action<H>>, BotError> {
        let decision = Decision {
            game: game.clone(),
            ask,
            past: self.past.clone(),
        };
        let action = self.ask(|reply| Question::Row(self.number, decision, reply))?;
        Ok(Some(action).filter(|&action| matches!(ask, Ask::Move(_)) || action != H::PASS))
    }
}

type Played<H> =
    Result<Summary<<<H as games_host::Simulated>::Format as Format>::Details>, TournamentError>;

/// Plays each of `parts` on a thread of its own, and gives what each came to.
pub(crate) fn run<H: Encoded>(
    py: Python<'_>,
    parts: &[Schedule],
    outsiders: &[Outsider],
    enter: Enter<'_, H>,
) -> PyResult<Vec<Played<H>>> {
    py.detach(|| {
        let (lines, threads): (Vec<_>, Vec<_>) = parts
            .iter()
            .map(|&part| {
                let (line, questions) = mpsc::channel();
                let tournament = enter(&Line(line))?;
                // The line closes when the thread ends, and takes the tournament with it.
                PyResult::Ok((
                    questions,
                    thread::Builder::new().spawn(move || tournament.run(&part))?,
                ))
            })
            .collect::<PyResult<_>>()?;
        // After an error the lines close, and each thread ends at its next question.
        answer_all(lines, outsiders)?;
        let ended = threads.into_iter().map(|thread| thread.join());
        Ok(ended
            .map(|part| part.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect())
    })
}

fn answer_all<H: Encoded>(
    mut lines: Vec<Receiver<Question<H>>>,
    outsiders: &[Outsider],
) -> PyResult<()> {
    while !lines.is_empty() {
        let mut questions = Vec::new();
        lines.retain(|line| line.recv().map(|question| questions.push(question)).is_ok());
        Python::attach(|py| {
            py.check_signals()?;
            (0..outsiders.len())
                .try_for_each(|number| answer(py, number, &outsiders[number], &questions))
        })?;
    }
    Ok(())
}

/// Answers the questions that are for outsider `number`.
fn answer<H: Encoded>(
    py: Python<'_>,
    number: usize,
    outsider: &Outsider,
    questions: &[Question<H>],
) -> PyResult<()> {
    let (mut decisions, mut replies) = (Vec::new(), Vec::new());
    for question in questions {
        match (question, outsider) {
            (Question::Text(whom, request, reply), Outsider::Function(function))
                if *whom == number =>
            {
                let _ = reply.send(function.call1(py, (request,))?.extract(py)?);
            }
            (Question::Row(whom, decision, reply), _) if *whom == number => {
                decisions.push(decision);
                replies.push(reply);
            }
            _ => {}
        }
    }
    if let (Outsider::Policy(policy, extras), Some(first)) = (outsider, decisions.first()) {
        let mut sheets = [Sheet::new(0..decisions.len(), first.game.seats(), extras)];
        sheets[0].write(decisions.into_iter());
        let fields = Batch::take(&mut sheets).into_fields(py)?;
        let choices = policy.call1(py, (fields,))?;
        let choices: PyReadonlyArray1<'_, i64> = choices.extract(py).map_err(invalid)?;
        let choices = choices.as_slice()?;
        check_choices(&sheets, choices)?;
        for (game, reply) in replies.iter().enumerate() {
            let _ = reply.send(sheets[0].chosen(game, choices).1);
        }
    }
    Ok(())
}
