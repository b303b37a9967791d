//! The contest's input format.

use std::fmt;
use std::str::FromStr;

use games_text::{MAX_ITEMS, Reader, Token};

use super::{ParseError, ParseErrorKind, letter};
use crate::{Card, Hand, Rules, Seat, Setup};

pub(super) const SEATS: usize = 4;
pub(super) const HAND_SIZE: usize = 5;

/// Four hands of five cards, and a pile. It displays in the statement's exact layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(super) hands: [[Card; HAND_SIZE]; SEATS],
    /// From top to bottom. It is not empty, and like the hands it has no wilds.
    pub(super) pile: Vec<Card>,
}

impl Input {
    /// The position that it describes, under [`Rules::contest`].
    pub fn setup(&self) -> Setup {
        self.clone().into_setup()
    }

    pub(super) fn into_setup(self) -> Setup {
        let hands = self.hands.map(Hand::from_iter).into();
        Setup::new(Rules::contest(), hands, self.pile).expect("every input is a position")
    }

    pub(super) fn read(text: &str, max_pile: usize) -> Result<Self, ParseError> {
        let mut reader = Reader::new(text)?.with_commas();
        let mut hands = [[Card::ALL[0]; HAND_SIZE]; SEATS];
        for (seat, hand) in Seat::all(SEATS).zip(&mut hands) {
            let name = format!("cards of hand {}", letter(seat));
            reader.group(name, HAND_SIZE, |reader, token, missing| {
                hand[HAND_SIZE - missing] = read_card(reader, token)?;
                Ok(1)
            })?;
        }

        let list = reader.list("the pile's size", max_pile)?;
        let mut pile = Vec::with_capacity(reader.capacity(list, 3));
        while pile.len() < list.declared() {
            let token = reader.next();
            let token = token.ok_or_else(|| reader.too_few(list, pile.len(), None))?;
            pile.push(read_card(&reader, token)?);
            reader.read_plain(|text| read_plain_cards(text, &mut pile, list.declared()));
        }
        reader.finish_list(list)?;
        Ok(Self { hands, pile })
    }
}

fn read_card(reader: &Reader<'_, ParseErrorKind>, token: Token<'_>) -> Result<Card, ParseError> {
    const CARD: &str = "a card: a colour (R Y B G) and a face (0-9 + R S)";
    let card = token.text().parse().ok().filter(|c: &Card| !c.is_wild());
    card.ok_or_else(|| reader.unexpected(token, CARD))
}

/// Reads runs of cards that have one space on each side, while `pile` has fewer than `len`.
/// Returns the bytes taken.
fn read_plain_cards(text: &str, pile: &mut Vec<Card>, len: usize) -> usize {
    let Some((b' ', rest)) = text.as_bytes().split_first() else {
        return 0;
    };
    let (items, before) = (rest.as_chunks().0, pile.len());
    let runs = items[..items.len().min(len - before)].as_chunks::<8>().0;
    for cards in runs.iter().map_while(Card::from_spaced_symbols) {
        pile.extend(cards);
    }
    3 * (pile.len() - before)
}

impl FromStr for Input {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text, MAX_ITEMS)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for hand in &self.hands {
            write_line(f, hand)?;
        }
        writeln!(f, "{}", self.pile.len())?;
        write_line(f, &self.pile)
    }
}

fn write_line(f: &mut fmt::Formatter<'_>, cards: &[Card]) -> fmt::Result {
    for (number, card) in (1..).zip(cards) {
        let after = if number == cards.len() { '\n' } else { ' ' };
        write!(f, "{card}{after}")?;
    }
    Ok(())
}
