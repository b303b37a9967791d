//! Reading hands as people type them.

use std::str::FromStr;

use games_tokens::{is_comma, quote};
use thiserror::Error;

use crate::{Hand, Rank};

/// Text that is not a rank or a hand.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseCardError {
    /// Something is not a rank.
    #[error("expected a rank (3-9, T or 10, J, Q, K, A, 2, B or LJ, R or BJ), found {found}")]
    #[non_exhaustive]
    Unknown {
        /// The text, quoted.
        found: String,
    },
    /// `BJ` or `RJ` could be one joker, or a joker and a jack.
    #[error(
        "`{letter}J` could be one card, the big joker (write `R`), \
         or two, the {} joker and a jack (write `J{letter}`)",
        if *letter == Rank::BigJoker { "big" } else { "little" }
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The joker whose letter comes before the `J`.
        letter: Rank,
    },
    /// There are more cards of this rank than a deck has.
    #[error("too many of rank {0}: a deck has {n}", n = Hand::DECK.count(*.0))]
    TooMany(Rank),
}

/// The rank that `text` starts with, and the rest.
fn first_rank(text: &str) -> Option<(Rank, &str)> {
    if let Some(rest) = text.strip_prefix("10") {
        return Some((Rank::Ten, rest));
    }
    let mut chars = text.chars();
    let rank = match chars.next()?.to_ascii_uppercase() {
        'X' => Rank::LittleJoker,
        'D' => Rank::BigJoker,
        symbol => Rank::ALL[Rank::SYMBOLS.find(symbol)?],
    };
    Some((rank, chars.as_str()))
}

fn unknown(text: &str) -> ParseCardError {
    ParseCardError::Unknown { found: quote(text) }
}

/// In either case: `T` or `10`; `B`, `X` or `LJ`; `R`, `D` or `BJ`.
impl FromStr for Rank {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match first_rank(text) {
            Some((rank, "")) => Ok(rank),
            _ if text.eq_ignore_ascii_case("LJ") => Ok(Self::LittleJoker),
            _ if text.eq_ignore_ascii_case("BJ") => Ok(Self::BigJoker),
            _ => Err(unknown(text)),
        }
    }
}

/// Spaces and commas split tokens. A token is one rank, or ranks run together: `33 10 LJ`, `33TB`.
///
/// Two spellings could be one card or two, and are refused: `RJ` alone, and `BJ` inside a longer
/// token unless `R` comes right before it.
impl FromStr for Hand {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut hand = Self::new();
        let mut add = |rank: Rank| {
            let more = hand.checked_add(rank.into());
            more.map(|more| hand = more)
                .ok_or(ParseCardError::TooMany(rank))
        };
        for token in text.split(|c: char| c.is_whitespace() || is_comma(c)) {
            if let Ok(rank) = token.parse() {
                add(rank)?;
                continue;
            }
            check_unambiguous(token)?;
            let mut rest = token;
            while let Some(next) = rest.chars().next() {
                let rank;
                (rank, rest) = first_rank(rest).ok_or_else(|| unknown(&next.to_string()))?;
                add(rank)?;
            }
        }
        Ok(hand)
    }
}

fn check_unambiguous(token: &str) -> Result<(), ParseCardError> {
    let token = token.to_ascii_uppercase();
    let mut little_jokers = token.match_indices("BJ");
    let letter = match token.as_str() {
        "RJ" => Rank::BigJoker,
        _ if little_jokers.any(|(at, _)| !token[..at].ends_with('R')) => Rank::LittleJoker,
        _ => return Ok(()),
    };
    Err(ParseCardError::Ambiguous { letter })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_hand() {
        for text in [
            "33TJBR",
            "3 3 10 J LJ BJ",
            "3,3，t, j,b,r",
            "3310JXD",
            "rbjT33",
        ] {
            assert_eq!(
                text.parse::<Hand>().unwrap().to_string(),
                "33TJBR",
                "{text}"
            );
        }
        assert_eq!("RJJ".parse::<Hand>().unwrap().to_string(), "JJR");
    }

    #[test]
    fn doubtful_hands_are_refused() {
        let ambiguous = |letter| ParseCardError::Ambiguous { letter };
        for (text, error) in [
            ("33bj", ambiguous(Rank::LittleJoker)),
            ("3 RJ", ambiguous(Rank::BigJoker)),
            ("333 33", ParseCardError::TooMany(Rank::Three)),
            ("BJ D", ParseCardError::TooMany(Rank::BigJoker)),
            ("34牌", unknown("牌")),
            ("11", unknown("1")),
            ("3LJ", unknown("L")),
        ] {
            assert_eq!(text.parse::<Hand>(), Err(error), "{text}");
        }
    }
}
