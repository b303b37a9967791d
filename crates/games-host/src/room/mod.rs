//! A table with people and bots at it, deal after deal.

mod party;
mod save;

use std::fmt;
use std::ops::Range;

use games_core::{Ask, Engine, Rng, Seat};
use serde_json::value::{RawValue, to_raw_value};

pub use self::party::Party;
use self::save::Kept;
use crate::hosted::moves_of_line;
use crate::{Action, Builtin, Error, Hosted, Weights};

/// A table, who sits where, and the score over deals. It has no clock and does no I/O: a front end
/// calls [`step`](Self::step) until a person is awaited, and shows each person their
/// [`news`](Self::news).
#[derive(Clone)]
pub struct Room<H: Hosted> {
    table: H,
    party: Party,
    seats: Vec<Occupant<H>>,
    seed: u64,
    pub(crate) weights: Option<Weights>,
    /// The deals before this one, as saved tables, and each seat's points in them.
    earlier: Vec<Box<RawValue>>,
    banked: Vec<i64>,
    /// How many offers have been let go since the last move.
    declined: usize,
    /// The numbers of the moves that were typed on one line, such as a card and its call.
    lines: Vec<Range<usize>>,
    kept: Kept,
}

#[derive(Clone)]
struct Occupant<H: Hosted> {
    bot: Option<&'static Builtin<H>>,
    told: Bookmark,
}

/// How far a seat's news has got: a deal, and a position in the seat's updates there.
pub(crate) type Bookmark = (usize, usize);

/// What a [`Room`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// A person's answer, by [`Room::play`].
    Person(Ask),
    /// A bot's answer, by [`Room::step`].
    Bot(Ask),
    /// A new deal by [`Room::step`], since nobody bid.
    Redeal,
    /// Nothing: the game is over, and [`Room::next_deal`] starts another.
    Over,
}

/// What the game's best bot would do for a person.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint<Action, Advice> {
    /// Its move, which is a pass if it would let an offer go.
    pub best: Action,
    /// Every move from that one down, with its prospects. It is empty where the game has no advice.
    pub advice: Vec<Advice>,
}

impl<H: Hosted> Room<H> {
    /// Seats `party` at `table`. `seed` decides the bots' random choices and the later deals, so
    /// keep it from the players.
    ///
    /// # Errors
    /// If the party does not fit the table, or names a bot that there is not.
    pub fn new(table: H, mut party: Party, seed: u64) -> Result<Self, Error> {
        let seats = table.game().seats();
        let occupant = |bot| Occupant { bot, told: (1, 0) };
        Ok(Self {
            seats: party.seat(seats)?.into_iter().map(occupant).collect(),
            table,
            party,
            seed,
            weights: None,
            earlier: Vec::new(),
            banked: vec![0; seats],
            declined: 0,
            lines: Vec::new(),
            kept: Kept::default(),
        })
    }

    /// As [`new`](Self::new), from a seed that nobody can guess.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn shuffled(table: H, party: Party) -> Result<Self, Error> {
        Self::new(table, party, games_core::secret_seed())
    }

    /// Gives the bots and the hints other weights than the built-in ones. They are not saved.
    #[must_use]
    pub fn with_weights(self, weights: Option<Weights>) -> Self {
        Self { weights, ..self }
    }

    /// The table of this deal, with every card known.
    pub fn table(&self) -> &H {
        &self.table
    }

    /// The people and the bots.
    pub fn party(&self) -> &Party {
        &self.party
    }

    /// Gives the seats other [names](Party::names).
    ///
    /// # Errors
    /// If there are more names than seats.
    pub fn rename(&mut self, names: Vec<String>) -> Result<(), Error> {
        let mut party = Party {
            names,
            ..self.party.clone()
        };
        party.seat::<H>(self.seats.len())?;
        self.party = party;
        Ok(())
    }

    /// The name of the bot at `seat`, unless a person has it.
    pub fn bot_at(&self, seat: Seat) -> Option<&'static str> {
        self.seats.get(seat.index())?.bot.map(Builtin::name)
    }

    /// The number of this deal, from 1. Deals in which nobody bid count.
    pub fn deal_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// Each seat's points over all the deals, this one included.
    pub fn scores(&self) -> Vec<i64> {
        let total = |(seat, banked): (_, &i64)| banked.saturating_add(self.table.score(seat));
        Seat::all(self.seats.len())
            .zip(&self.banked)
            .map(total)
            .collect()
    }

    /// What comes next. That one seat is made an offer is no business of the others: it tells what
    /// the seat holds.
    pub fn awaited(&self) -> Awaited {
        let game = self.table.game();
        match game.asked(self.declined) {
            None if self.table.is_void() => Awaited::Redeal,
            None => Awaited::Over,
            Some(ask) if self.bot_at(ask.seat()).is_some() => Awaited::Bot(ask),
            // A person who is to move is asked once, and has the optional moves among the others.
            Some(ask) if game.to_move() == Some(ask.seat()) => {
                Awaited::Person(Ask::Move(ask.seat()))
            }
            Some(ask) => Awaited::Person(ask),
        }
    }

    /// Does the next thing that needs no person: a bot's move, or a new deal after nobody bid. Says
    /// whether there was one.
    ///
    /// # Errors
    /// If a bot cannot choose.
    pub fn step(&mut self) -> Result<bool, Error> {
        loop {
            let ask = match self.awaited() {
                Awaited::Bot(ask) => ask,
                Awaited::Redeal => return self.next_deal().map(|()| true),
                Awaited::Person(_) | Awaited::Over => return Ok(false),
            };
            match self.answer(self.bot_at(ask.seat()).unwrap_or(H::BEST_BOT), ask)? {
                Some(action) => {
                    self.table
                        .apply(ask.seat(), action)
                        .map_err(Error::refused)?;
                    self.declined = 0;
                    return Ok(true);
                }
                None => self.declined += 1,
            }
        }
    }

    /// Makes the move that the person at `seat` typed. A pass lets an offer go.
    ///
    /// # Errors
    /// If it is refused, or a bot has that seat. Nothing has changed then.
    pub fn play(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        self.check_person(seat)?;
        if self.declines(seat, text) {
            self.declined += 1;
        } else {
            let before = self.table.moves().len();
            self.table.play(seat, text).map_err(Error::refused)?;
            let made = before..self.table.moves().len();
            self.lines.extend((made.len() > 1).then_some(made));
            self.declined = 0;
        }
        Ok(())
    }

    /// The moves that [`play`](Self::play) would make of `text`, which are not made.
    ///
    /// # Errors
    /// Those that it would give.
    pub fn check(&self, seat: Seat, text: &str) -> Result<Vec<Action<H>>, Error> {
        self.check_person(seat)?;
        match self.declines(seat, text) {
            true => Ok(vec![H::PASS]),
            false => moves_of_line(&self.table, seat, text),
        }
    }

    /// What [`play`](Self::play) takes from `seat` now.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action<H>> {
        let decline = self.is_offered(seat).then_some(H::PASS);
        self.table.legal_actions(seat).chain(decline).collect()
    }

    /// The move that `seat` makes if it does nothing in particular: its only one, or the pass that
    /// lets an offer go.
    pub fn default_action(&self, seat: Seat) -> Option<Action<H>> {
        match self.legal_actions(seat)[..] {
            _ if self.is_offered(seat) => Some(H::PASS),
            [only] if self.table.game().to_move() == Some(seat) => Some(only),
            _ => None,
        }
    }

    /// What the game's best bot would do at `seat`.
    ///
    /// # Errors
    /// If that seat has nothing to decide.
    pub fn hint(&self, seat: Seat) -> Result<Hint<Action<H>, H::Advice>, Error> {
        let (actions, advice): (Vec<_>, _) = self
            .table
            .advise(seat, self.weights.as_ref())
            .into_iter()
            .unzip();
        let best = match actions.first() {
            Some(&best) => best,
            None if self.is_offered(seat) => self
                .answer(H::BEST_BOT, Ask::Offer(seat))?
                .unwrap_or(H::PASS),
            None => self
                .answer(H::BEST_BOT, Ask::Move(seat))?
                .unwrap_or(H::PASS),
        };
        Ok(Hint { best, advice })
    }

    /// Takes back the last move of `seat` in this deal, and all those after it. Says whether there
    /// was one. Nobody's news tells of it.
    pub fn undo(&mut self, seat: Seat) -> bool {
        let Some(moves) = self.moves_before_last_of(seat) else {
            return false;
        };
        let line = self.lines.iter().rfind(|line| line.contains(&moves));
        let moves = line.map_or(moves, |line| line.start);
        self.lines.retain(|line| line.end <= moves);
        self.table.rewind(moves);
        self.kept.rewind(moves);
        self.declined = 0;
        let deal = self.deal_number();
        for (seat, occupant) in Seat::all(self.seats.len()).zip(&mut self.seats) {
            occupant.told = occupant.told.min((deal, self.table.update_count(seat)));
        }
        true
    }

    /// Whether `seat` has a move to [`undo`](Self::undo).
    pub fn can_undo(&self, seat: Seat) -> bool {
        self.moves_before_last_of(seat).is_some()
    }

    /// What has happened since `seat` was last told, as it may see it. In a room that was just
    /// loaded, that starts with the seat's own last move.
    pub fn news(&mut self, seat: Seat) -> Vec<H::Remark> {
        let (now, mut news) = (self.deal_number(), Vec::new());
        let Some(occupant) = self.seats.get_mut(seat.index()) else {
            return news;
        };
        let (first, since) =
            std::mem::replace(&mut occupant.told, (now, self.table.update_count(seat)));
        let mut tell = |number, table: &H| {
            news.extend((number > first).then(|| table.announce(number)));
            news.extend(table.narrate(seat, if number > first { 0 } else { since }));
        };
        for number in first..now {
            self.deal(number)
                .iter()
                .for_each(|table| tell(number, table));
        }
        tell(now, &self.table);
        news
    }

    pub(crate) fn bookmarks(&self) -> Vec<Bookmark> {
        self.seats.iter().map(|occupant| occupant.told).collect()
    }

    pub(crate) fn with_bookmarks(mut self, bookmarks: Vec<Bookmark>) -> Self {
        for (occupant, told) in self.seats.iter_mut().zip(bookmarks) {
            occupant.told = told;
        }
        self
    }

    /// Whether the game is over, and its rules can deal another.
    pub fn has_next_deal(&self) -> bool {
        self.table.game().to_move().is_none() && self.table.next_deal(0).is_some()
    }

    /// Banks the score, and deals again. In Dou Dizhu the first word passes to the next seat.
    ///
    /// # Errors
    /// Unless it [has a next deal](Self::has_next_deal).
    pub fn next_deal(&mut self) -> Result<(), Error> {
        if self.table.game().to_move().is_some() {
            return Err(Error::invalid("this deal is not over"));
        }
        let number = self.deal_number() + 1;
        let next = self.table.next_deal(self.seed_of_deal(number));
        let next = next.ok_or_else(|| Error::invalid("no deal can follow this position"))?;
        let finished = to_raw_value(&self.kept.table(&self.table)?).map_err(Error::invalid)?;
        self.banked = self.scores();
        self.earlier.push(finished);
        self.kept.rewind(0);
        self.lines.clear();
        (self.table, self.declined) = (next, 0);
        Ok(())
    }

    /// The table of deal `number`, as it ended or as it stands.
    ///
    /// # Errors
    /// If there has been no such deal, or its record is damaged.
    pub fn deal(&self, number: usize) -> Result<H, Error> {
        match number
            .checked_sub(1)
            .and_then(|index| self.earlier.get(index))
        {
            Some(saved) => crate::json::read_value(saved.get()).map_err(crate::json::of_save),
            None if number == self.deal_number() => Ok(self.table.clone()),
            None => Err(Error::invalid(format!(
                "there is no deal {number}; the last is {}",
                self.deal_number()
            ))),
        }
    }

    fn answer(&self, bot: &str, ask: Ask) -> Result<Option<Action<H>>, Error> {
        let mut bot = Builtin::<H>::named(bot)?.build(self.weights.as_ref());
        let answer = self
            .table
            .answer(ask, &mut bot, self.seed_of_deal(self.deal_number()));
        answer.map_err(Error::of_bot::<H::Refusal>)
    }

    /// Saved rooms rely on this, so it never changes.
    fn seed_of_deal(&self, number: usize) -> u64 {
        match number {
            1 => self.seed,
            _ => Rng::new(Rng::new(self.seed).next_u64() ^ number as u64).next_u64(),
        }
    }

    fn is_offered(&self, seat: Seat) -> bool {
        self.awaited() == Awaited::Person(Ask::Offer(seat))
    }

    fn declines(&self, seat: Seat, text: &str) -> bool {
        self.is_offered(seat) && self.table.parse_action(seat, text).ok() == Some(H::PASS)
    }

    fn moves_before_last_of(&self, seat: Seat) -> Option<usize> {
        self.table.moves().rposition(|(mover, _)| mover == seat)
    }

    fn check_person(&self, seat: Seat) -> Result<(), Error> {
        match self.bot_at(seat) {
            Some(bot) => Err(Error::invalid(format!("the bot `{bot}` has seat {seat}"))),
            None => Ok(()),
        }
    }
}

// Written out, because a derived one would print the hidden cards.
impl<H: Hosted> fmt::Debug for Room<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Room")
            .field("party", &self.party)
            .field("awaited", &self.awaited())
            .finish_non_exhaustive()
    }
}
