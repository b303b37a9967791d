//! Reading ranks and hands.

use std::borrow::Cow;
use std::str::FromStr;

use games_text::{is_comma, narrow};

use super::ParseCardError;
use crate::rank::Ranks;
use crate::{Hand, Rank};

/// What Chinese players write for cards, besides the ranks' own symbols.
const NAMES: [(&str, Ranks); 9] = [
    ("0", Ranks::run(Rank::Ten, 1)),
    ("小王", Ranks::run(Rank::LittleJoker, 1)),
    ("小鬼", Ranks::run(Rank::LittleJoker, 1)),
    ("大王", Ranks::run(Rank::BigJoker, 1)),
    ("大鬼", Ranks::run(Rank::BigJoker, 1)),
    ("王炸", Ranks::JOKERS),
    ("双王", Ranks::JOKERS),
    ("雙王", Ranks::JOKERS),
    ("火箭", Ranks::JOKERS),
];

/// The number that DouZero has for each rank.
const DOUZERO_NUMBERS: [&str; 15] = [
    "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "17", "20", "30",
];

/// The rank that `text` starts with, and the rest.
fn first_rank(text: &str) -> Option<(Rank, &str)> {
    if let Some(rest) = text.strip_prefix("10") {
        return Some((Rank::Ten, rest));
    }
    let mut chars = text.chars();
    let rank = match chars.next()?.to_ascii_uppercase() {
        'X' | 'Y' => Rank::LittleJoker,
        'D' | 'Z' => Rank::BigJoker,
        symbol => Rank::ALL[Rank::SYMBOLS.find(symbol)?],
    };
    Some((rank, chars.as_str()))
}

fn unknown(text: &str) -> ParseCardError {
    ParseCardError::Unknown { found: text.into() }
}

/// In either case: `T` or `10`; `B`, `X`, `Y` or `LJ`; `R`, `D`, `Z` or `BJ`.
impl FromStr for Rank {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match first_rank(text) {
            Some((rank, "")) => Ok(rank),
            _ => joker_token(text).ok_or_else(|| unknown(text)),
        }
    }
}

/// Spaces and commas split tokens. A token is one rank, or ranks run together: `33 10 LJ`, `33TB`.
/// Also read are `0` for the ten, Chinese names such as `小王` and `王炸`, and full-width letters and
/// digits. Suit signs are ignored, and so is a `+` or `带` before kickers.
///
/// Two spellings could be one card or two, and are refused: `RJ` alone, and `BJ` inside a longer
/// token unless `R` comes right before it. So are `Y` beside an `X`, `BJ` beside another big joker,
/// and a list of DouZero's numbers such as `30, 20, 14`.
impl FromStr for Hand {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = narrow(text);
        Self::check_jokers([&text])?;
        check_not_numbers(&text)?;
        let mut hand = Self::new();
        let mut add = |rank: Rank| {
            let more = hand.checked_add(rank.into());
            more.map(|more| hand = more)
                .ok_or(ParseCardError::TooMany(rank))
        };
        for token in text.split(is_separator) {
            // A joker has no suit, so `B♠J` is not the token `BJ`.
            if let Some(joker) = joker_token(token) {
                add(joker)?;
                continue;
            }
            let token = without_suits(token);
            check_unambiguous(&token)?;
            let mut rest = &*token;
            while let Some(next) = rest.chars().next() {
                let mut ranks;
                (ranks, rest) = first_cards(rest).ok_or_else(|| not_a_card(next, rest))?;
                ranks.try_for_each(&mut add)?;
            }
        }
        Ok(hand)
    }
}

impl Hand {
    /// Checks that the `texts` of one question, such as a puzzle's hands, agree on which joker is
    /// which. `X` and `Y` each read as the little joker, but together one of them is the big one.
    /// `BJ` reads as the big joker, but beside another spelling of that it is the little one.
    ///
    /// # Errors
    /// [`ParseCardError::MixedJokers`] or [`ParseCardError::TwoBigJokers`], if they do not agree.
    pub fn check_jokers(
        texts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), ParseCardError> {
        let (mut has_x, mut has_y, mut has_bj, mut has_other_big) = (false, false, false, false);
        for text in texts {
            let text = narrow(text.as_ref());
            has_x |= text.contains(['x', 'X']);
            // The word `play` may stand before a move's cards.
            has_y |=
                text.contains(['y', 'Y']) && text.to_lowercase().replace("play", "").contains('y');
            for token in text.split(|c| is_separator(c) || c == '/') {
                has_bj |= token.eq_ignore_ascii_case("BJ");
                has_other_big |= spells_big_joker(token);
            }
        }
        match (has_x && has_y, has_bj && has_other_big) {
            (true, _) => Err(ParseCardError::MixedJokers),
            (_, true) => Err(ParseCardError::TwoBigJokers),
            _ => Ok(()),
        }
    }
}

/// Whether `token` is cards with the big joker among them, and not a word such as `rob` or `bid`.
fn spells_big_joker(token: &str) -> bool {
    let token = without_suits(token);
    let (mut rest, mut found) = (&*token, false);
    while let Some((mut ranks, after)) = first_cards(rest) {
        found |= ranks.any(|rank| rank == Rank::BigJoker);
        rest = after;
    }
    found && rest.is_empty()
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_comma(c) || matches!(c, '+' | '带' | '帶')
}

/// Refuses a list of DouZero's numbers, unless it has none above 10 and so means the same to us.
fn check_not_numbers(text: &str) -> Result<(), ParseCardError> {
    // By itself, neither is a list: it is a card and a ten.
    if matches!(text.trim(), "20" | "30") {
        return Ok(());
    }
    let tokens = text.split(|c| is_separator(c) || matches!(c, '[' | ']'));
    let rank = |token| DOUZERO_NUMBERS.iter().position(|&number| number == token);
    let ranks = tokens.filter(|token| !token.is_empty()).map(rank);
    let ranks: Option<Vec<_>> = ranks.take(Hand::DECK.len()).collect();
    match ranks {
        Some(mut ranks) if ranks.iter().any(|&rank| rank > Rank::Ten as usize) => {
            ranks.sort_unstable();
            let cards = ranks.iter().map(|&rank| Rank::ALL[rank].symbol()).collect();
            Err(ParseCardError::Numbers { cards })
        }
        _ => Ok(()),
    }
}

fn joker_token(token: &str) -> Option<Rank> {
    match token.as_bytes() {
        [b'L' | b'l', b'J' | b'j'] => Some(Rank::LittleJoker),
        [b'B' | b'b', b'J' | b'j'] => Some(Rank::BigJoker),
        _ => None,
    }
}

/// The cards of the symbol or name that `text` starts with, and the rest.
fn first_cards(text: &str) -> Option<(Ranks, &str)> {
    let named = |&(name, ranks)| Some((ranks, text.strip_prefix::<&str>(name)?));
    let rank = first_rank(text).map(|(rank, rest)| (Ranks::run(rank, 1), rest));
    rank.or_else(|| NAMES.iter().find_map(named))
}

/// Why `rest`, which starts with `next`, cannot be read. A word such as `what` is no joker.
fn not_a_card(next: char, rest: &str) -> ParseCardError {
    let is_joker = |c| matches!(c, 'w' | 'W' | '王' | '鬼');
    let is_word = rest.contains(|c: char| {
        c.is_ascii_alphabetic() && !is_joker(c) && first_rank(c.encode_utf8(&mut [0])).is_none()
    });
    match is_joker(next) && !is_word {
        true => ParseCardError::WhichJoker { sign: next },
        false => unknown(&next.to_string()),
    }
}

/// `token` without suit signs, or the selectors that draw them as emoji or as text.
fn without_suits(token: &str) -> Cow<'_, str> {
    let is_suit = |c| matches!(c, '♠'..='♧' | '❤' | '\u{fe0e}' | '\u{fe0f}');
    match token.is_ascii() {
        true => token.into(),
        false => token.replace(is_suit, "").into(),
    }
}

fn check_unambiguous(token: &str) -> Result<(), ParseCardError> {
    let is = |at: usize, letter: u8| token.as_bytes()[at].eq_ignore_ascii_case(&letter);
    let is_doubtful = |at| is(at, b'J') && is(at - 1, b'B') && (at == 1 || !is(at - 2, b'R'));
    let letter = match token.eq_ignore_ascii_case("RJ") {
        true => Rank::BigJoker,
        false if (1..token.len()).any(is_doubtful) => Rank::LittleJoker,
        false => return Ok(()),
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
            "zyj033",
            "30 3 J Y Z",
            "330J王炸",
            "33带T＋J双王",
            "大王小王J1033",
            "3、3、１０、ｊ、小鬼、大鬼",
            "♠3 ♡3 10♦\u{fe0f}J♣ ＬＪ　ＢＪ",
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
        let numbers = |cards: &str| ParseCardError::Numbers {
            cards: cards.into(),
        };
        for (text, error) in [
            ("33bj", ambiguous(Rank::LittleJoker)),
            ("3 RJ", ambiguous(Rank::BigJoker)),
            ("333 33", ParseCardError::TooMany(Rank::Three)),
            ("R D", ParseCardError::TooMany(Rank::BigJoker)),
            ("BJ D", ParseCardError::TwoBigJokers),
            ("3 RJ bj", ParseCardError::TwoBigJokers),
            ("BJ,33大王", ParseCardError::TwoBigJokers),
            ("34牌", unknown("牌")),
            ("31", unknown("1")),
            ("3x Y", ParseCardError::MixedJokers),
            ("30, 20, 10, 9", numbers("9TBR")),
            ("[3, 14, 17]", numbers("3A2")),
            ("２０　３", numbers("3B")),
            ("11", numbers("J")),
            ("B♠J", ambiguous(Rank::LittleJoker)),
            ("３ＢＪ", ambiguous(Rank::LittleJoker)),
            ("王炸小王", ParseCardError::TooMany(Rank::LittleJoker)),
            ("what", unknown("w")),
            ("22w", ParseCardError::WhichJoker { sign: 'w' }),
            ("王33", ParseCardError::WhichJoker { sign: '王' }),
            ("3LJ", unknown("L")),
        ] {
            assert_eq!(text.parse::<Hand>(), Err(error), "{text}");
        }
    }
}
