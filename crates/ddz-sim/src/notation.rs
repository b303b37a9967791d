//! Reading hands and moves as people type them.

use std::borrow::Cow;
use std::str::FromStr;

use games_text::{is_comma, quote};
use thiserror::Error;

use crate::rank::Ranks;
use crate::{Action, Bid, Hand, Rank, Rules};

/// What Chinese players write for cards, besides the ranks' own symbols.
const NAMES: [(&str, Ranks); 6] = [
    ("0", Ranks::run(Rank::Ten, 1)),
    ("小王", Ranks::run(Rank::LittleJoker, 1)),
    ("小鬼", Ranks::run(Rank::LittleJoker, 1)),
    ("大王", Ranks::run(Rank::BigJoker, 1)),
    ("大鬼", Ranks::run(Rank::BigJoker, 1)),
    ("王炸", Ranks::JOKERS),
];

const PASSES: [&str; 6] = ["pass", "过", "過", "不要", "不出", "不叫"];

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
    /// A sign such as `W` or `王` is a joker, but not one in particular.
    #[error(
        "`{sign}` does not say which joker: write B, X or 小王 for the little one, \
         and R, D or 大王 for the big one"
    )]
    #[non_exhaustive]
    WhichJoker {
        /// The sign.
        sign: char,
    },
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
            _ => joker_token(text).ok_or_else(|| unknown(text)),
        }
    }
}

/// Spaces and commas split tokens. A token is one rank, or ranks run together: `33 10 LJ`, `33TB`.
/// Also read are `0` for the ten, `小王`, `大王`, `小鬼`, `大鬼`, `王炸` and full-width letters and
/// digits. Suit signs are ignored.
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
        for token in narrow(text).split(|c: char| c.is_whitespace() || is_comma(c)) {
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

/// `text` with its full-width forms as ASCII.
fn narrow(text: &str) -> Cow<'_, str> {
    let narrow = |c| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    match text.is_ascii() {
        true => text.into(),
        false => text.chars().map(narrow).collect(),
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

/// A move as it was written. It takes a position to say which play its cards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    Bid(Bid),
    Cards(Hand),
    Pass,
}

impl FromStr for Written {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = narrow(text);
        let text = text.trim();
        if PASSES.iter().any(|pass| text.eq_ignore_ascii_case(pass)) {
            return Ok(Self::Pass);
        }
        let after = |word: &str| {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        };
        // No card is written `1`.
        let points = after("bid").or(after("叫"));
        let points = points.or((text == "1" || text.ends_with('分')).then_some(text));
        if let Some(points) = points {
            return match points.strip_suffix('分').unwrap_or(points).trim() {
                "1" => Ok(Self::Bid(Bid::One)),
                "2" => Ok(Self::Bid(Bid::Two)),
                "3" => Ok(Self::Bid(Bid::Three)),
                _ => Err(ParseActionError::NoSuchBid),
            };
        }
        match after("play ").unwrap_or(text).parse::<Hand>()? {
            cards if cards.is_empty() => Err(ParseActionError::Empty),
            cards => Ok(Self::Cards(cards)),
        }
    }
}

impl From<Action> for Written {
    fn from(action: Action) -> Self {
        match action {
            Action::Bid(bid) => Self::Bid(bid),
            Action::Play(play) => Self::Cards(play.cards()),
            Action::Pass => Self::Pass,
        }
    }
}

/// `pass`, `bid 2`, or cards that make a lead under some rules. For a move in a game, use
/// [`Table::parse_action`](crate::Table::parse_action), which knows the rules and the position.
impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse()? {
            Written::Bid(bid) => Ok(Self::Bid(bid)),
            Written::Pass => Ok(Self::Pass),
            Written::Cards(cards) => {
                let play = Rules::WIDEST.read(cards, None);
                play.map(Self::Play)
                    .ok_or(ParseActionError::NotAPlay(cards))
            }
        }
    }
}

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// There is nothing to read.
    #[error("expected cards, `pass`, or a bid such as `bid 2`")]
    Empty,
    /// A bid's points are missing or out of range.
    #[error("a bid is 1, 2 or 3 points, as in `bid 2`")]
    NoSuchBid,
    /// It is no pass or bid, and its cards cannot be read.
    #[error(transparent)]
    Cards(#[from] ParseCardError),
    /// These cards make no play under any rules.
    #[error("{0} is not a play")]
    NotAPlay(Hand),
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
            "330J王炸",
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
        for (text, error) in [
            ("33bj", ambiguous(Rank::LittleJoker)),
            ("3 RJ", ambiguous(Rank::BigJoker)),
            ("333 33", ParseCardError::TooMany(Rank::Three)),
            ("BJ D", ParseCardError::TooMany(Rank::BigJoker)),
            ("34牌", unknown("牌")),
            ("11", unknown("1")),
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
