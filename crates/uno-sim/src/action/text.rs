//! Actions as people type them. Text is parsed first, and what it leaves out is then filled in
//! from the position.

use std::str::FromStr;

use games_text::{is_comma, narrow, quote};
use thiserror::Error;

use super::{Action, chinese};
use crate::sets::CardSet;
use crate::{Card, Color, Face, Reason, Refusal, Seat, View};

/// No line has more words than `play wild draw four blue and call uno`.
const MAX_WORDS: usize = 8;

enum Typed {
    Whole(Action),
    /// A card without its colour, or while hands are swapped, a seat.
    Face(Face),
    /// The tenth seat is the one number that is no face.
    Seat(Seat),
    /// `play`, with no card.
    AnyCard,
    /// `catch`, with no seat.
    Catch,
}

/// Text that is not an action.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("expected a move such as R5, red 5, wild blue or draw, found {0}")]
pub struct ParseActionError(String);

/// Reads text that names a whole action. [`Table::parse_action`](crate::Table::parse_action) also
/// takes text that only the position completes, such as `skip`.
impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match with_words(text, parse) {
            Some(Typed::Whole(action)) => Ok(action),
            _ => Err(ParseActionError(quote(text))),
        }
    }
}

/// What one line says.
pub(crate) struct Line {
    pub(crate) action: Action,
    /// Whether a call of UNO comes with it.
    pub(crate) calls: bool,
}

/// The action that `text` means to the seat of `view`. It need not be legal.
pub(crate) fn resolve(text: &str, view: &View<'_>) -> Result<Action, Refusal> {
    complete(with_words(text, parse), view)
        .map_err(|reason| Refusal::of_text(view.seat(), text, reason))
}

/// As [`resolve`], where a card or a wild's colour may have a call before or after it.
pub(crate) fn read_line(text: &str, view: &View<'_>) -> Result<Line, Refusal> {
    let called = with_words(text, |words| match words {
        ["call", "uno", "and", rest @ ..]
        | ["call", "uno", rest @ ..]
        | ["uno", rest @ ..]
        | [rest @ .., "and", "call", "uno"]
        | [rest @ .., "call", "uno"]
        | [rest @ .., "uno"] => parse(rest),
        _ => None,
    });
    if called.is_none() {
        return resolve(text, view).map(|action| Line {
            action,
            calls: false,
        });
    }
    let line = complete(called, view).and_then(|action| match action.takes_call() {
        true => Ok(Line {
            action,
            calls: true,
        }),
        false => Err(Reason::NotAMove),
    });
    line.map_err(|reason| Refusal::of_text(view.seat(), text, reason))
}

fn complete(typed: Option<Typed>, view: &View<'_>) -> Result<Action, Reason> {
    let (hand, legal) = (view.hand(), view.legal_set());
    let only = |cards: CardSet| {
        let playable = cards & legal.cards;
        // A card that cannot be played is still named, so that the refusal can say why.
        let meant = if playable.is_empty() {
            cards & hand.kinds()
        } else {
            playable
        };
        match (meant.lowest(), meant.len()) {
            (Some(card), 1) => Ok(Action::Play(card)),
            (Some(_), _) => Err(Reason::Ambiguous),
            (None, _) => Err(Reason::NotHeld),
        }
    };
    let swapping = !legal.swaps.is_empty();
    match typed.ok_or(Reason::NotAMove)? {
        Typed::Whole(action) => Ok(action),
        Typed::Face(face) if swapping && face < Face::DrawTwo => Seat::new(face as usize)
            .map(Action::Swap)
            .ok_or(Reason::NotARival),
        Typed::Seat(seat) if swapping => Ok(Action::Swap(seat)),
        Typed::Seat(_) => Err(Reason::NotAMove),
        Typed::Face(face) => only(CardSet::of_face(face)),
        Typed::AnyCard => only(CardSet::ALL),
        Typed::Catch => legal.catch.map(Action::Catch).ok_or(Reason::NotCatchable),
    }
}

/// Gives `read` the words of `text` in English and lower case, unless they are too many.
fn with_words(text: &str, read: impl FnOnce(&[&str]) -> Option<Typed>) -> Option<Typed> {
    let mut text = narrow(text).to_ascii_lowercase();
    if !text.is_ascii() {
        text = chinese::in_english(&text)?;
    }
    let text = text.trim_end().trim_end_matches('.');
    let words = text.split(|c: char| c.is_whitespace() || is_comma(c) || matches!(c, ':' | '!'));
    let words = words.filter(|word| !word.is_empty());
    let words: Vec<_> = words.take(MAX_WORDS + 1).collect();
    (words.len() <= MAX_WORDS).then(|| read(&words))?
}

fn parse(words: &[&str]) -> Option<Typed> {
    Some(Typed::Whole(match *words {
        ["draw" | "d"] => Action::Draw,
        ["pass" | "p" | "keep"] => Action::Pass,
        ["challenge"] => Action::Challenge,
        ["uno"] | ["call", "uno"] => Action::CallUno,
        ["leave"] => Action::Leave,
        ["play"] => return Some(Typed::AnyCard),
        ["catch"] => return Some(Typed::Catch),
        ["catch", ref seat @ ..] => Action::Catch(read_seat(seat)?),
        ["swap", "hands", "with", ref seat @ ..]
        | ["swap", "with", ref seat @ ..]
        | ["swap", ref seat @ ..]
        | [ref seat @ .., "swap"] => Action::Swap(read_seat(seat)?),
        ["name", "the", "colour" | "color", color] | ["name" | "colour" | "color", color] => {
            Action::NameColor(read_color(color)?)
        }
        ["play", ref card @ ..] => return read_play(card),
        [word] if read_color(word).is_some() => Action::NameColor(read_color(word)?),
        _ => return read_play(words).or_else(|| read_seat(words).map(Typed::Seat)),
    }))
}

fn read_play(words: &[&str]) -> Option<Typed> {
    let colored = |color, rest: &[&str]| {
        let color = read_color(color)?;
        Some(match read_wild(rest) {
            Some(Card::WILD) => Action::PlayWild(color),
            Some(_) => Action::PlayWildDrawFour(color),
            None if matches!(rest, ["draw", "4" | "four"]) => Action::PlayWildDrawFour(color),
            None if matches!(rest, ["draw", "2" | "two"]) => {
                Action::Play(Card::new(color, Face::DrawTwo))
            }
            None => Action::Play(Card::new(color, read_face(rest)?)),
        })
    };
    // Such as `r5`, `red5` or `blue+2`.
    let joined = || {
        let &[word] = words else { return None };
        let name = Color::ALL
            .map(Color::name)
            .into_iter()
            .find(|name| word.starts_with(name));
        let (color, rest) = word.split_at_checked(name.map_or(1, str::len))?;
        colored(color, &[rest])
    };
    let color_first = || {
        words
            .split_first()
            .and_then(|(color, rest)| colored(color, rest))
    };
    let color_last = || {
        words
            .split_last()
            .and_then(|(color, rest)| colored(color, rest))
    };
    let whole = read_wild(words).map(Action::Play);
    let whole = whole
        .or_else(color_first)
        .or_else(color_last)
        .or_else(joined);
    whole
        .map(Typed::Whole)
        .or_else(|| read_face(words).map(Typed::Face))
}

/// A bare `draw four` is neither a wild nor a face, since its victim may mean to draw the cards.
fn read_wild(words: &[&str]) -> Option<Card> {
    match words {
        ["w" | "wild"] => Some(Card::WILD),
        ["w4" | "w+4" | "+4" | "wild4" | "wild+4"]
        | ["w" | "wild", "4" | "+4" | "four"]
        | ["+4", "wild"]
        | ["wild", "draw", "4" | "four"] => Some(Card::WILD_DRAW_FOUR),
        _ => None,
    }
}

fn read_face(words: &[&str]) -> Option<Face> {
    const NAMES: [&str; Face::ALL.len()] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "draw2",
        "reverse", "skip",
    ];
    let &[word] = words else { return None };
    let named = Face::ALL
        .into_iter()
        .find(|&face| NAMES[face as usize] == word);
    named.or_else(|| word.parse().ok())
}

fn read_color(word: &str) -> Option<Color> {
    let named = |color: &Color| word == color.name() || word == &color.name()[..1];
    Color::ALL.into_iter().find(named)
}

fn read_seat(words: &[&str]) -> Option<Seat> {
    match words {
        // Rust would read `+3` as a number.
        ["seat", number] | [number] if !number.starts_with('+') => number.parse().ok(),
        _ => None,
    }
}
