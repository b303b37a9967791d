//! The contest's input format.

use std::fmt;
use std::str::FromStr;

use games_text::Reader;

use super::{ParseError, ParseErrorKind, TESTED_SEATS};
use crate::game::DEALT;
use crate::{Hand, Rank, Rules, Seat, Setup, SetupError};

/// A deal, and who bids first. It displays in the statement's exact layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// A divisor of 51.
    pub(super) seats: usize,
    /// One whole deck as written: the hands in order, then the landlord's three.
    pub(super) cards: Vec<Rank>,
    pub(super) first_bidder: Seat,
}

impl Input {
    /// The position that it describes.
    ///
    /// # Errors
    /// If `rules` do not allow this many seats. The contest's always do.
    pub fn setup(&self, rules: Rules) -> Result<Setup, SetupError> {
        let hands = self
            .hands()
            .filter_map(|hand| Hand::from_ranks(hand.iter().copied()));
        Setup::new(rules, hands.collect(), self.first_bidder)
    }

    fn hands(&self) -> impl Iterator<Item = &[Rank]> {
        self.cards[..DEALT].chunks(DEALT / self.seats)
    }

    pub(super) fn read(text: &str, tested_seats_only: bool) -> Result<Self, ParseError> {
        let mut reader = Reader::new(text)?.with_commas();
        let span = reader.peek().map_or(0..0, |token| token.span());
        let seats = reader.number("the number of seats", 1..=DEALT)?;
        if !DEALT.is_multiple_of(seats) {
            return Err(reader.error(span, ParseErrorKind::SeatCount(seats)));
        }
        if tested_seats_only && !TESTED_SEATS.contains(&seats) {
            return Err(reader.error(span, ParseErrorKind::UntestedSeatCount(seats)));
        }

        let (mut cards, mut seen) = (Vec::new(), Hand::new());
        for seat in Seat::all(seats).map(Some).chain([None]) {
            let (name, len) = match seat {
                Some(seat) => (format!("cards of hand {seat}"), DEALT / seats),
                None => ("landlord cards".into(), Hand::DECK.len() - DEALT),
            };
            reader.group(name, len, |reader, token, _| {
                const RANK: &str = "a rank (3-10, J, Q, K, A, 2, LJ or BJ)";
                let rank = read_rank(token.text()).ok_or_else(|| reader.unexpected(token, RANK))?;
                let too_many =
                    || reader.error(token.span(), ParseErrorKind::TooMany { rank, seat });
                seen = seen.checked_add(rank.into()).ok_or_else(too_many)?;
                cards.push(rank);
                Ok(1)
            })?;
        }

        let first_bidder = reader.number("the seat that bids first", 1..=seats)?;
        reader.finish()?;
        Ok(Self {
            seats,
            cards,
            first_bidder: Seat::new(first_bidder).expect("it is from 1 to 51"),
        })
    }
}

/// The statement's names and `T`, but not the one-letter jokers: `B` could be a cut-off `BJ`.
fn read_rank(text: &str) -> Option<Rank> {
    let rank: Rank = text.parse().ok()?;
    (rank < Rank::LittleJoker || text.len() == 2).then_some(rank)
}

impl FromStr for Input {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text, false)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.seats)?;
        for line in self.hands().chain([&self.cards[DEALT..]]) {
            let names: Vec<_> = line.iter().map(|rank| rank.contest_name()).collect();
            writeln!(f, "{}", names.join(" "))?;
        }
        writeln!(f, "{}", self.first_bidder)
    }
}
