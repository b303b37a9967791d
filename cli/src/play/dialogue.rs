//! The loop of `play`: the bots' moves, the prompt, and the words that are not moves.

use std::io::Write;

use anyhow::{Result, ensure};
use games_host::{Ask, Awaited, Error, Order, Room, Seat};

use super::Screen;
use super::save_file::SaveFile;
use super::script::{Script, listed, write_wrapped};
use crate::output::{BOLD, Output};
use crate::prompt::{Prompt, as_word};
use crate::shell;

const WORDS: &str = "\
hint   what the bot would do       undo   take back your last move
auto   let the bot move for you    quit   stop here (or Ctrl-C)
Enter  make the move in brackets, when you have no other";

pub(super) struct Dialogue<'a, H: Screen> {
    out: &'a mut Output,
    prompt: Prompt,
    room: Room<H>,
    you: Seat,
    file: Option<SaveFile>,
    /// Whether the room has changed since it was last saved.
    changed: bool,
    /// The seed that dealt a new game. A saved one need not have come from any.
    seed: Option<u64>,
    /// What a save does not record, and the command to go on must repeat.
    flags: String,
}

/// How a prompt ended.
enum Reply {
    /// The person changed the game.
    Acted,
    /// They let a chance to cut in go.
    Declined,
    Quit,
}

impl<'a, H: Screen> Dialogue<'a, H> {
    pub(super) fn new(
        out: &'a mut Output,
        room: Room<H>,
        file: Option<SaveFile>,
        seed: Option<u64>,
        flags: String,
    ) -> Self {
        let you = room.party().people.first().copied();
        Self {
            out,
            prompt: Prompt::new(),
            room,
            you: you.unwrap_or(Seat::FIRST),
            file,
            changed: false,
            seed,
            flags,
        }
    }

    pub(super) fn run(mut self) -> Result<()> {
        let people = self.room.party().people.len();
        ensure!(
            people == 1,
            "this game has {people} people, but a terminal seats only one"
        );
        self.room.order(self.you, Order::Auto { on: false })?;
        self.greet()?;
        let mut has_declined = false;
        loop {
            let awaited = self.room.awaited_by(self.you);
            let is_offer = matches!(awaited, Awaited::Person(Ask::Offer(_))) && !has_declined;
            has_declined = false;
            // The bots would choose the same again, so their moves are saved together.
            if !is_offer && self.room.step()? {
                self.changed = true;
                self.tell(false)?;
                continue;
            }
            self.save()?;
            let reply = match awaited {
                Awaited::Over if self.offer_next_deal()? => Reply::Acted,
                Awaited::Over => return Ok(()),
                _ => self.take_turn(is_offer)?,
            };
            match reply {
                Reply::Acted => {
                    self.changed = true;
                    self.save()?;
                    self.tell(false)?;
                }
                Reply::Declined => has_declined = true,
                Reply::Quit => return self.take_leave(),
            }
        }
    }

    fn greet(&mut self) -> Result<()> {
        let seed = self
            .seed
            .map_or(String::new(), |seed| format!("; seed {seed}"));
        let (title, palette) = (self.room.table().title() + &seed, self.out.palette());
        write_wrapped(
            self.out,
            "",
            title.split(' ').map(|word| palette.paint(BOLD, word)),
        )?;
        let occupant = |seat| format!("{seat} {}", self.room.bot_at(seat).unwrap_or("you"));
        let seats = Seat::all(self.room.seats());
        write_wrapped(self.out, "Seats", listed(seats.map(occupant)))?;
        writeln!(self.out, "Type help to see how to play.")?;
        self.tell(true)
    }

    /// Tells what has happened since the person was last told, after a blank line if it stands `apart`.
    fn tell(&mut self, apart: bool) -> Result<()> {
        let (mut script, news) = (
            Script::new(self.you, self.out.palette()),
            self.room.news(self.you),
        );
        if apart && !news.is_empty() {
            script.says("");
        }
        for remark in news {
            H::tell(&mut script, &self.room, remark);
        }
        script.write(self.out)?;
        Ok(self.out.flush()?)
    }

    /// Shows the position, and reads lines until one answers it. To an offer, a pass declines.
    fn take_turn(&mut self, is_offer: bool) -> Result<Reply> {
        let you = self.you;
        writeln!(self.out)?;
        H::write_position(self.out, &self.room, you, is_offer)?;
        let default = is_offer
            .then_some(H::PASS)
            .or(self.room.default_action(you));
        let default = default.map(|action| format!("{action:#}"));
        let prompt = default
            .as_ref()
            .map_or("> ".into(), |only| format!("[{only}] > "));

        while let Some(line) = self.prompt.read(self.out, &prompt)? {
            let typed = match as_word(&line).as_str() {
                // To UNO's table `leave` is for good, which a person is unlikely to mean.
                "quit" | "exit" | "leave" => break,
                "help" | "?" => {
                    self.room.table().write_help(self.out)?;
                    writeln!(self.out, "\n{WORDS}")?;
                    None
                }
                "hint" => {
                    H::write_hint(self.out, &self.room.hint(you)?)?;
                    None
                }
                "undo" if self.room.undo(you) => return Ok(Reply::Acted),
                "undo" => {
                    writeln!(self.out, "You have made no move to take back.")?;
                    None
                }
                "auto" => Some(format!("{:#}", self.room.hint(you)?.best)),
                "" => default.clone(),
                _ => Some(line),
            };
            let Some(typed) = typed else { continue };
            if is_offer && self.room.table().parse_action(you, &typed).ok() == Some(H::PASS) {
                return Ok(Reply::Declined);
            }
            match self.room.play(you, &typed) {
                Ok(()) => return Ok(Reply::Acted),
                Err(refusal) => self.explain(&refusal)?,
            }
        }
        Ok(Reply::Quit)
    }

    /// Deals again if the person wants to, and says whether they do.
    fn offer_next_deal(&mut self) -> Result<bool> {
        if !(H::DEALS_ON && self.prompt.is_terminal() && self.room.has_next_deal()) {
            return Ok(false);
        }
        writeln!(self.out)?;
        while let Some(line) = self.prompt.read(self.out, "Another deal? [Y/n] ")? {
            match as_word(&line).as_str() {
                "" | "y" | "yes" => return Ok(self.room.next_deal().map(|()| true)?),
                "n" | "no" | "quit" | "exit" => break,
                _ => {}
            }
        }
        self.take_leave().map(|()| false)
    }

    fn save(&mut self) -> Result<()> {
        match &mut self.file {
            Some(file) if std::mem::take(&mut self.changed) => file.save(&self.room),
            _ => Ok(()),
        }
    }

    /// The libraries' refusals name the seat, which here is always the person's.
    fn explain(&mut self, refusal: &Error) -> Result<()> {
        let refusal = refusal.to_string();
        let named = refusal.strip_prefix(&format!("seat {} ", self.you));
        let sentence = named.map_or(format!("{refusal}."), |rest| format!("You {rest}."));
        Ok(write_wrapped(self.out, "", sentence.split(' '))?)
    }

    fn take_leave(&mut self) -> Result<()> {
        let deals = if self.room.deal_number() > 1 {
            "these deals"
        } else {
            "this deal"
        };
        Ok(match (&self.file, self.seed) {
            (Some(file), _) => {
                let file = shell::path(&file.typed) + &self.flags;
                writeln!(
                    self.out,
                    "Saved. To go on: games-cli {} play --resume {file}",
                    H::GAME
                )
            }
            (None, Some(seed)) => {
                writeln!(self.out, "Stopped. For {deals} again, add --seed {seed}.")
            }
            (None, None) => Ok(()),
        }?)
    }
}
