//! Reading bids, passes and plays.

use std::str::FromStr;

use games_text::narrow;

use super::ParseActionError;
use crate::{Action, Bid, Hand, Rules};

/// The moves that are one word, and their spellings.
const WORDS: [(Action, &[&str]); 5] = [
    (
        Action::Pass,
        &["pass", "p", "过", "過", "不要", "不出", "要不起"],
    ),
    (Action::Pass, &["不叫", "不抢", "不搶", "不加倍"]),
    (Action::Call, &["call", "叫地主"]),
    (Action::Rob, &["rob", "抢地主", "搶地主"]),
    (Action::Double, &["double", "加倍"]),
];

/// A move as it was written. It takes a position to say which play its cards are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Written {
    /// Any action but a play.
    Word(Action),
    Cards(Hand),
}

impl FromStr for Written {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = narrow(text);
        let text = text.trim().trim_end_matches(['.', '!', '。']);
        let is_typed = |word: &&str| text.eq_ignore_ascii_case(word);
        if let Some(&(action, _)) = WORDS.iter().find(|(_, words)| words.iter().any(is_typed)) {
            return Ok(Self::Word(action));
        }
        let after = |word: &str| {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        };
        // No card is written `1`.
        let points = after("bid").or(after("叫"));
        let points = points.or((text == "1" || text.ends_with('分')).then_some(text));
        if let Some(points) = points {
            let bid = match points.strip_suffix('分').unwrap_or(points).trim() {
                "1" | "一" => Bid::One,
                "2" | "二" | "两" | "兩" => Bid::Two,
                "3" | "三" => Bid::Three,
                _ => return Err(ParseActionError::NoSuchBid),
            };
            return Ok(Self::Word(Action::Bid(bid)));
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
            Action::Play(play) => Self::Cards(play.cards()),
            _ => Self::Word(action),
        }
    }
}

/// `pass`, `bid 2`, `call`, `rob`, `double`, or cards that make a lead under some rules. For a move
/// in a game, use [`Table::parse_action`](crate::Table::parse_action), which knows the rules and the position.
impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse()? {
            Written::Word(action) => Ok(action),
            Written::Cards(cards) => {
                let play = Rules::WIDEST.read(cards, None);
                play.map(Self::Play)
                    .ok_or(ParseActionError::NotAPlay(cards))
            }
        }
    }
}
