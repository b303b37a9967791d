//! Follows a game at a real table from one seat, a move at a time.

use super::ObservationError as Error;
use super::heard::SEATS;
use super::retrace::Retrace;
use crate::game::check_seat;
use crate::{Action, Hand, Observation, Phase, Refusal, Rules, Seat};

/// Where a [`Follower`] joins the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(
    clippy::exhaustive_enums,
    reason = "either there is a landlord, or not"
)]
pub enum Opening {
    /// At the deal, with this seat to speak first.
    Auction(Seat),
    /// After an auction that [was not heard](crate::View::unheard_auction), which this seat won.
    Landlord(Seat),
}

/// One seat's knowledge of a game of three, kept up as each move is entered. What cannot have
/// happened is refused at once, and passes that are implied fill themselves in.
///
/// ```
/// use ddz_sim::{Follower, Opening, Rules, Seat};
///
/// let (landlord, me) = (Seat::FIRST, Seat::FIRST.next(3));
/// let hand = "3345579TTJQQKA22B".parse()?;
/// let mut follower = Follower::new(Rules::standard(), me, hand, Opening::Landlord(landlord))?;
/// follower.play(landlord, "44")?;
/// follower.play(landlord, "6")?; // So both peasants passed.
/// assert_eq!(follower.observation().hand_size(landlord), 17);
/// assert!(follower.play(me.next(3), "B").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Follower {
    now: Knowledge,
    /// What was known before each entry.
    earlier: Vec<Knowledge>,
}

#[derive(Clone, Debug)]
struct Knowledge {
    opening: Opening,
    turns: Vec<(Seat, Action)>,
    /// How many of the last turns are passes that filled themselves in.
    forced: usize,
    seen: Observation,
    needs_landlord_cards: bool,
}

impl Follower {
    /// `hand` has the 17 cards dealt to `seat`, or its 20 if it is already the landlord.
    ///
    /// # Errors
    /// If the hand has another size, or a seat is not one of three.
    pub fn new(rules: Rules, seat: Seat, hand: Hand, opening: Opening) -> Result<Self, Error> {
        check_seat(seat, SEATS)?;
        let person = Person {
            rules,
            seat,
            hand,
            taken: Hand::new(),
        };
        Ok(Self {
            now: person.after(opening, Vec::new())?,
            earlier: Vec::new(),
        })
    }

    /// All that the seat knows.
    pub fn observation(&self) -> &Observation {
        &self.now.seen
    }

    /// Whether the seat is landlord with only its dealt hand, so that no move can follow until
    /// [`show_landlord_cards`](Self::show_landlord_cards).
    pub fn needs_landlord_cards(&self) -> bool {
        self.now.needs_landlord_cards
    }

    /// Enters the three cards that the landlord took. A peasant need not, but its advice is better.
    ///
    /// # Errors
    /// Unless there is a landlord, and it can have taken them.
    pub fn show_landlord_cards(&mut self, cards: Hand) -> Result<(), Error> {
        if cards.len() != 3 {
            return Err(Error::LandlordCardCount(cards.len()));
        }
        let mut person = Person {
            taken: cards,
            ..self.now.person()
        };
        if self.needs_landlord_cards() {
            let whole = person.hand.checked_add(cards);
            person.hand = whole.ok_or(Error::LandlordCardsMissing(cards))?;
        }
        self.enter(person.after(self.now.opening, self.now.turns.clone())?)
    }

    /// Enters the move `text` of `seat`, which says that the seats before it passed. Any later seat
    /// that can be seen to have no play then passes too, and entering that pass changes nothing.
    ///
    /// # Errors
    /// If it cannot have happened. Nothing has changed then.
    pub fn play(&mut self, seat: Seat, text: &str) -> Result<(), Error> {
        let mut next = self.now.clone();
        let is_pass = text.parse() == Ok(Action::Pass);
        if is_pass && next.seen.to_move() != Some(seat) && next.was_forced(seat) {
            return Ok(());
        }
        check_seat(seat, SEATS)?;
        let is_play = matches!(text.parse(), Ok(Action::Play(_)));
        let is_skipped = |seen: &Observation, mover| {
            mover != seat || (is_play && seen.phase() == Phase::Doubling)
        };
        while let Some(mover) = next
            .seen
            .to_move()
            .filter(|&mover| is_skipped(&next.seen, mover))
        {
            next = next.then(mover, "pass")?;
        }
        self.enter(next.then(seat, text)?)
    }

    fn enter(&mut self, mut next: Knowledge) -> Result<(), Error> {
        while let Some(seat) = must_pass(&next.seen) {
            next = Knowledge {
                forced: next.forced + 1,
                ..next.then(seat, "pass")?
            };
        }
        self.earlier.push(std::mem::replace(&mut self.now, next));
        Ok(())
    }

    /// How many entries there are to [`undo`](Self::undo).
    pub fn entries(&self) -> usize {
        self.earlier.len()
    }

    /// Takes back the last entry, with the passes that it implied. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|before| self.now = before).is_some()
    }
}

impl Knowledge {
    fn person(&self) -> Person {
        let seen = &self.seen;
        Person {
            rules: seen.rules(),
            seat: seen.seat(),
            hand: seen.hand(),
            taken: seen.landlord_cards(),
        }
    }

    fn was_forced(&self, seat: Seat) -> bool {
        self.turns
            .iter()
            .rev()
            .take(self.forced)
            .any(|&(mover, _)| mover == seat)
    }

    /// What is known after one more turn.
    fn then(&self, seat: Seat, text: &str) -> Result<Self, Error> {
        if self.needs_landlord_cards {
            return Err(Error::LandlordCardsFirst);
        }
        let number = self.turns.len() + 1;
        let refused = |refusal: Refusal| Error::Move { number, refusal };
        let mut person = self.person();
        let so_far = person.retrace(self.opening, &self.turns)?;
        let action = so_far.game().parse_action(seat, text).map_err(refused)?;
        if seat == person.seat {
            self.seen.check(action).map_err(refused)?;
            if let Action::Play(play) = action {
                person.hand = person.hand.minus(play.cards());
            }
        }
        person.after(self.opening, [&self.turns[..], &[(seat, action)]].concat())
    }
}

/// What the person has now, and has seen the landlord take.
#[derive(Clone, Copy)]
struct Person {
    rules: Rules,
    seat: Seat,
    hand: Hand,
    taken: Hand,
}

impl Person {
    fn retrace(self, opening: Opening, turns: &[(Seat, Action)]) -> Result<Retrace, Error> {
        let (Opening::Auction(first) | Opening::Landlord(first)) = opening;
        let mut retrace =
            Retrace::new(self.rules, SEATS, first, self.hand, self.taken)?.seen_by(self.seat);
        if let Opening::Landlord(landlord) = opening {
            retrace.appoint(landlord, true)?;
        }
        for &(seat, action) in turns {
            match retrace.game().phase() {
                Phase::Bidding => retrace.bid(seat, action.into())?,
                Phase::Doubling => retrace.double(seat, action.into())?,
                _ => retrace.play(seat, action.into())?,
            }
        }
        Ok(retrace)
    }

    fn after(self, opening: Opening, turns: Vec<(Seat, Action)>) -> Result<Knowledge, Error> {
        let retrace = self.retrace(opening, &turns)?;
        let game = retrace.game();
        let needs_landlord_cards = game.landlord() == Some(self.seat)
            && game.plays() == 0
            && game.hand(self.seat).len() == self.hand.len() + 3;
        let seen = match needs_landlord_cards {
            true => retrace.into_observation(),
            false => retrace.finish()?,
        };
        Ok(Knowledge {
            opening,
            turns,
            forced: 0,
            seen,
            needs_landlord_cards,
        })
    }
}

/// The seat to move, if no cards that it can hold beat the last play.
fn must_pass(seen: &Observation) -> Option<Seat> {
    let (seat, (_, last)) = (seen.to_move()?, seen.last_play()?);
    let possible = match seen.landlord()? {
        _ if seat == seen.seat() => seen.hand(),
        landlord if landlord == seat || landlord == seen.seat() => seen.unseen(),
        _ => seen.unseen().saturating_sub(seen.shown()),
    };
    let mut plays = seen.rules().plays(possible, Some(last));
    plays
        .all(|play| play.cards().len() > seen.hand_size(seat))
        .then_some(seat)
}
