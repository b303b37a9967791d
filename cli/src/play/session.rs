//! The loop of one sitting: the bots' moves, the prompt, and the words that are not moves.

use std::io::Write;
use std::ops::ControlFlow;

use anyhow::Result;
use uno_sim::Seat;

use super::save::SaveFile;
use super::text::{Scene, listed, write_wrapped};
use super::{Next, Party, Playable};
use crate::output::{BOLD, Output};
use crate::prompt::Prompt;

const WORDS: &str = "\
hint   what the bot would do       undo   take back your last move
auto   let the bot move for you    quit   stop here (or Ctrl-C)";

pub(super) struct Session<'a, T> {
    out: &'a mut Output,
    table: T,
    party: Party,
    file: Option<SaveFile>,
    /// Whether the person has let an offer go since the last move.
    declined: bool,
}

impl<'a, T: Playable> Session<'a, T> {
    pub(super) fn new(out: &'a mut Output, table: T, party: Party, file: Option<SaveFile>) -> Self {
        Self {
            out,
            table,
            party,
            file,
            declined: false,
        }
    }

    pub(super) fn run(mut self) -> Result<()> {
        self.greet()?;
        self.recap()?;
        let mut prompt = Prompt::new();
        loop {
            let is_offer = match self.table.next(&self.party, self.declined)? {
                Next::Bot(seat, action) => {
                    self.make(seat, action)??;
                    continue;
                }
                Next::Turn => false,
                Next::Offer => true,
                Next::End => return Ok(()),
            };
            writeln!(self.out)?;
            self.table.write_position(self.out, self.party.seat)?;
            if self.ask(&mut prompt, is_offer)?.is_break() {
                return self.take_leave();
            }
        }
    }

    fn greet(&mut self) -> Result<()> {
        let (you, seed) = (self.party.seat, self.party.seed());
        let title = format!("{}; seed {seed}", self.table.title());
        let palette = self.out.palette();
        write_wrapped(
            self.out,
            "",
            title.split(' ').map(|word| palette.paint(BOLD, word)),
        )?;
        let seating = Seat::all(self.table.seats()).map(|seat| match seat == you {
            true => format!("{seat} you"),
            false => format!("{seat} {}", self.party.bot_at(seat)),
        });
        write_wrapped(self.out, "Seats", listed(seating))?;
        Ok(writeln!(self.out, "Type help to see how to play.")?)
    }

    /// Tells what has happened since the person last had a say, or since the start.
    fn recap(&mut self) -> Result<()> {
        let (mut table, mut moves) = (self.table.clone(), Vec::new());
        while let Some((seat, action)) = table.take_back() {
            moves.push((seat, action));
            if seat == self.party.seat {
                break;
            }
        }
        let mut scene = self.scene();
        if table.movers().next().is_none() {
            table.tell_opening(&mut scene);
        }
        for (seat, action) in moves.into_iter().rev() {
            table.make(seat, action, &mut scene)?;
        }
        if !scene.is_empty() {
            writeln!(self.out)?;
        }
        Ok(scene.write(self.out)?)
    }

    /// Reads lines until one changes the position, or ends the sitting.
    fn ask(&mut self, prompt: &mut Prompt, is_offer: bool) -> Result<ControlFlow<()>> {
        let you = self.party.seat;
        while let Some(line) = prompt.read(self.out, "> ")? {
            let action = match line.to_lowercase().as_str() {
                // To UNO's table `leave` is for good, which a person is unlikely to mean.
                "quit" | "exit" | "leave" => break,
                "help" | "?" => {
                    writeln!(self.out, "{}\n\n{WORDS}", T::HELP)?;
                    continue;
                }
                "hint" => {
                    self.table.write_hint(self.out, &self.party)?;
                    continue;
                }
                "undo" if self.table.movers().all(|seat| seat != you) => {
                    writeln!(self.out, "You have made no move to take back.")?;
                    continue;
                }
                "undo" => return self.undo().map(ControlFlow::Continue),
                "" | "pass" if is_offer => None,
                "" => continue,
                "auto" => self.table.suggest(&self.party)?,
                _ => match self.table.read(you, &line) {
                    Ok(action) => Some(action),
                    Err(refusal) => {
                        self.explain(&refusal.to_string())?;
                        continue;
                    }
                },
            };
            match action.map(|action| self.make(you, action)).transpose()? {
                Some(Err(refusal)) => self.explain(&refusal.to_string())?,
                made => {
                    self.declined = made.is_none();
                    return Ok(ControlFlow::Continue(()));
                }
            }
        }
        Ok(ControlFlow::Break(()))
    }

    /// Makes a move, saves it and tells it. The inner error is a refusal.
    fn make(&mut self, seat: Seat, action: T::Action) -> Result<Result<()>> {
        let mut scene = self.scene();
        if let Err(refusal) = self.table.make(seat, action, &mut scene) {
            return Ok(Err(refusal));
        }
        self.changed()?;
        scene.write(self.out)?;
        Ok(Ok(self.out.flush()?))
    }

    fn undo(&mut self) -> Result<()> {
        while self
            .table
            .take_back()
            .is_some_and(|(seat, _)| seat != self.party.seat)
        {}
        self.changed()?;
        Ok(writeln!(
            self.out,
            "Your last move is taken back, with those after it."
        )?)
    }

    fn changed(&mut self) -> Result<()> {
        self.declined = false;
        let file = self.file.as_mut();
        file.map_or(Ok(()), |file| file.save(&self.table, &self.party))
    }

    fn scene(&self) -> Scene {
        Scene::new(self.party.seat, self.out.palette())
    }

    /// The libraries' refusals name the seat, which here is always the person's.
    fn explain(&mut self, refusal: &str) -> Result<()> {
        let named = refusal.strip_prefix(&format!("seat {} ", self.party.seat));
        let sentence = named.map_or(format!("{refusal}."), |rest| format!("You {rest}."));
        Ok(write_wrapped(self.out, "", sentence.split(' '))?)
    }

    fn take_leave(&mut self) -> Result<()> {
        match &self.file {
            Some(file) => {
                let name = shlex::try_quote(&file.name).unwrap_or_default();
                writeln!(
                    self.out,
                    "Saved. To go on: games-cli {} play --resume {name}",
                    T::GAME
                )?;
            }
            None => writeln!(
                self.out,
                "Stopped. For this deal again, add --seed {}.",
                self.party.seed()
            )?,
        }
        Ok(())
    }
}
