//! Whether a [`PublicState`] that came from outside is one that play could bring about.

use games_text::MAX_ITEMS;

use super::{Outcome, Phase, PublicState, SetupError, check_seats};
use crate::sets::SeatSet;
use crate::{Card, Face, Hand, HouseRule};

/// Far more turns than any game has, and few enough that counting on cannot overflow.
const MAX_TURNS: u64 = 1 << 53;

fn require(holds: bool, otherwise: &'static str) -> Result<(), SetupError> {
    holds.then_some(()).ok_or(SetupError::Impossible(otherwise))
}

impl PublicState {
    pub(super) fn check(&self) -> Result<(), SetupError> {
        self.check_sizes()?;
        self.check_seating()?;
        self.check_top()?;
        self.check_phase()?;
        self.check_calls()
    }

    /// Comes before any cards are made up to fill it.
    pub(crate) fn check_sizes(&self) -> Result<(), SetupError> {
        check_seats(self.seats())?;
        let outside = self.pile_size.saturating_add(self.discards.len());
        let cards = self
            .hand_sizes
            .iter()
            .fold(outside, |sum, &size| sum.saturating_add(size));
        let deck = if self.rules.one_deck {
            Hand::DECK.len()
        } else {
            2 * MAX_ITEMS
        };
        require(
            cards <= deck,
            "the hands, the pile and the discards have more cards than the deck",
        )?;
        require(
            self.turns.max(self.plays) < MAX_TURNS,
            "no game has so many turns or plays",
        )
    }

    fn check_seating(&self) -> Result<(), SetupError> {
        let (present, all) = (self.present(), SeatSet::all(self.seats()));
        let (winner, ended) = match self.phase {
            Phase::Over(Outcome::OutOfCards(seat)) => (None, Some(seat)),
            Phase::Over(outcome) => (outcome.winner(), outcome.winner()),
            _ => (None, None),
        };
        let named = [
            self.to_move,
            ended,
            self.catchable,
            self.suspect.map(|(seat, _)| seat),
        ];
        let mut named = named.into_iter().flatten().chain(self.called.iter());
        if let Some(seat) = named
            .find(|&seat| !present.contains(seat))
            .or((self.left - all).lowest())
        {
            return Err(SetupError::NoSuchSeat(seat));
        }
        let over = matches!(self.phase, Phase::Over(_));
        require(
            self.to_move.is_none() == over,
            "a seat is to move until the game is over",
        )?;
        require(
            present.len() > 1 || winner.is_some(),
            "the last seat left wins",
        )?;
        require(
            self.idle < present.len(),
            "a round with nothing to draw blocks the game",
        )?;
        for seat in all.iter() {
            match self.hand_size(seat) {
                0 if present.contains(seat) && winner != Some(seat) => {
                    return Err(SetupError::EmptyHand(seat));
                }
                0 => {}
                _ if winner == Some(seat) => {
                    require(present.len() == 1, "the winner still has cards")?
                }
                _ => require(
                    present.contains(seat),
                    "a seat that has left still has cards",
                )?,
            }
        }
        Ok(())
    }

    fn check_top(&self) -> Result<(), SetupError> {
        if self.rules.queue {
            require(
                self.discards.is_empty(),
                "under contest rules there are no discards",
            )?;
        } else {
            require(
                self.discards.last() == Some(&self.top),
                "the top card is not the last discard",
            )?;
        }
        if !self.top.is_wild() {
            return require(
                self.color == self.top.color(),
                "the colour is not the top card's",
            );
        }
        require(
            self.rules.one_deck,
            "under contest rules there are no wilds",
        )?;
        let unnamed = matches!(self.phase, Phase::NameColor { .. } | Phase::Over(_));
        require(
            self.color.is_some() || unnamed,
            "the wild on top has no colour",
        )
    }

    fn check_phase(&self) -> Result<(), SetupError> {
        let (rules, four) = (self.rules, self.top == Card::WILD_DRAW_FOUR);
        let bluffable = four && !rules.has(HouseRule::NoBluffing);
        let is_penalty = |cards: u32| match self.top.penalty() {
            0 => false,
            own => cards == own || rules.stacks() && cards > own && cards.is_multiple_of(2),
        };
        let (possible, open_to_challenge) = match self.phase {
            Phase::Turn | Phase::Drawn | Phase::Over(_) => (true, false),
            Phase::Swap => (
                rules.has(HouseRule::SevenZero) && self.top.has_face(Face::Seven),
                false,
            ),
            Phase::NameColor { penalty } if four && self.color.is_some() => (
                is_penalty(penalty),
                penalty == 4 && self.suspect == self.to_move.zip(self.color),
            ),
            Phase::NameColor { penalty } => (self.top.is_wild() && penalty == 0, false),
            Phase::Penalty { cards } => (
                is_penalty(cards) && (rules.stacks() || bluffable),
                cards == 4 && self.suspect.map(|(seat, _)| seat) != self.to_move,
            ),
        };
        require(
            possible,
            "the top card cannot bring about this phase or penalty under these rules",
        )?;
        require(
            self.suspect.is_none() || bluffable && open_to_challenge,
            "there is no Wild Draw Four that could be challenged",
        )
    }

    fn check_calls(&self) -> Result<(), SetupError> {
        let none = self.called.is_empty() && self.catchable.is_none();
        require(
            none || self.rules.has(HouseRule::CallUno),
            "UNO is called only under call-uno",
        )?;
        let few = |seat| (1..=2).contains(&self.hand_size(seat));
        require(
            self.called.iter().all(few),
            "a seat that has called UNO has one or two cards",
        )?;
        let forgot = |seat| {
            let answering = matches!(self.phase, Phase::Drawn | Phase::Penalty { .. });
            self.hand_size(seat) == 1
                && !self.called.contains(seat)
                && self
                    .to_move
                    .is_some_and(|to_move| to_move != seat || !answering)
        };
        require(
            self.catchable.is_none_or(forgot),
            "a seat that can be caught has just played down to one card, and has not called",
        )
    }
}
