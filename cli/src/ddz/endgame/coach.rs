//! `games-cli ddz endgame --play`.

use std::io::{self, Write};

use anyhow::Result;
use ddz_sim::endgame::{Coach, Solution};
use ddz_sim::{Action, Seat};

use super::solution::{progress, proved, write_hands, write_verdict};
use crate::output::{BOLD, Output, join, note};
use crate::prompt::{Prompt, as_word};

const HELP: &str =
    "Type what the opponent played, or `pass`. `undo` takes a reply back; `quit` ends.";

pub(super) fn run(out: &mut Output, coach: Coach, json: bool) -> Result<()> {
    let prompt = if json {
        Prompt::silent()
    } else {
        Prompt::new()
    };
    Session {
        out,
        coach,
        prompt,
        json,
    }
    .run()
}

struct Session<'a> {
    out: &'a mut Output,
    coach: Coach,
    prompt: Prompt,
    /// Standard output then has `solution` lines and nothing else.
    json: bool,
}

impl Session<'_> {
    fn run(&mut self) -> Result<()> {
        if !self.json {
            write_hands(self.out, self.coach.table().game())?;
            writeln!(self.out, "\n{HELP}")?;
        }
        while self.coach.table().game().outcome().is_none() {
            match self.coach.awaits() {
                None => self.advise()?,
                Some(seat) if self.take_reply(seat)? => {}
                Some(_) => return Ok(()),
            }
        }
        if !self.json {
            let game = self.coach.table().game();
            write_verdict(self.out, game, &Vec::from_iter(game.winners()))?;
        }
        Ok(())
    }

    fn advise(&mut self) -> Result<()> {
        // The search may be long.
        self.out.flush()?;
        let game = self.coach.table().game().clone();
        let solution = proved(self.out, &game, self.coach.advance(progress()), self.json)?;
        if !self.json {
            write_advice(self.out, &solution)?;
        }
        Ok(())
    }

    /// Reads lines until the position changes. False means that the user has left.
    fn take_reply(&mut self, seat: Seat) -> Result<bool> {
        let prompt = format!(
            "seat {seat} holds {}> ",
            self.coach.table().game().hand(seat)
        );
        while let Some(line) = self.prompt.read(self.out, &prompt)? {
            match as_word(&line).as_str() {
                "quit" | "exit" => break,
                "help" | "" => self.say(HELP)?,
                "undo" => match self.coach.undo() {
                    None => self.say("There is no reply to take back.")?,
                    Some((seat, action)) => {
                        self.say(&format!(
                            "Took back seat {seat}'s {action}, and any move since."
                        ))?;
                        if !self.json {
                            write_hands(self.out, self.coach.table().game())?;
                        }
                        return Ok(true);
                    }
                },
                _ => match self.coach.reply(&line) {
                    Ok(_) => return Ok(true),
                    Err(refusal) => self.say(&refusal.to_string())?,
                },
            }
        }
        Ok(false)
    }

    fn say(&mut self, message: &str) -> io::Result<()> {
        if self.json {
            note(format_args!("{message}"));
            return Ok(());
        }
        writeln!(self.out, "{message}")
    }
}

fn write_advice(out: &mut Output, solution: &Solution) -> io::Result<()> {
    let (seat, action) = solution.line()[0];
    let advice = match action {
        Action::Pass => format!("Seat {seat}: pass."),
        _ => format!("Seat {seat}: play {action}."),
    };
    let others = join(
        solution.moves().iter().filter(|&&other| other != action),
        ", ",
    );
    let outlook = match solution.wins() {
        false => "The position is lost, unless an opponent slips.".into(),
        true if others.is_empty() => "It wins.".into(),
        true => format!("It wins, and so would {others}."),
    };
    writeln!(out, "\n{} {outlook}", out.palette().paint(BOLD, advice))
}
