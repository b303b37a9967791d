//! What a seat can do.

mod chinese;
mod set;
mod text;

use std::fmt;

pub(crate) use self::set::Actions;
pub use self::text::ParseActionError;
pub(crate) use self::text::{Line, read_line, resolve};
use crate::{Card, Color, Seat};

/// One decision. A turn may take several: a draw, a wild, and then its colour.
///
/// It displays as words, and with `{:#}` in the short form that JSON has. Both read back.
///
/// ```
/// use uno_sim::Action;
///
/// let action: Action = "red 5".parse()?;
/// assert_eq!(format!("{action}; {action:#}"), "play R5; R5");
/// # Ok::<(), uno_sim::ParseActionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde_with::DeserializeFromStr))]
#[non_exhaustive]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(type = "string", rename = "Move")
)]
pub enum Action {
    /// Play a card. From a seat that is not to move, this is jumping in.
    Play(Card),
    /// Draw a card, or the whole of a penalty.
    Draw,
    /// Keep the card just drawn, and end the turn.
    Pass,
    /// Claim that the Wild Draw Four just played was a bluff.
    Challenge,
    /// Name the colour of the wild on top.
    NameColor(Color),
    /// Swap hands with a seat, after a 7 under `seven-zero`.
    Swap(Seat),
    /// Call UNO, under `call-uno`.
    CallUno,
    /// Catch a seat that is down to one card and has not called, under `call-uno`.
    Catch(Seat),
    /// Play a Wild and name its colour. It stands for those two actions, and is in no list.
    PlayWild(Color),
    /// The same for a Wild Draw Four.
    PlayWildDrawFour(Color),
    /// Leave the table for good. A seat may do so at any time, so this is in no list.
    Leave,
}

impl Action {
    /// The card that it plays, if any.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) => Some(card),
            Self::PlayWild(_) => Some(Card::WILD),
            Self::PlayWildDrawFour(_) => Some(Card::WILD_DRAW_FOUR),
            Self::Draw
            | Self::Pass
            | Self::Challenge
            | Self::NameColor(_)
            | Self::Swap(_)
            | Self::CallUno
            | Self::Catch(_)
            | Self::Leave => None,
        }
    }

    /// Whether a call of UNO may come with it as one choice, as in `red 5 uno`.
    pub const fn takes_call(self) -> bool {
        self.card().is_some() || matches!(self, Self::NameColor(_) | Self::Swap(_))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self, f.alternate()) {
            (Self::Play(card), true) => card.fmt(f),
            (Self::Play(card), false) => f.pad(&format!("play {card}")),
            (Self::Draw, _) => f.pad("draw"),
            (Self::Pass, _) => f.pad("pass"),
            (Self::Challenge, _) => f.pad("challenge"),
            (Self::NameColor(color), true) => color.fmt(f),
            (Self::NameColor(color), false) => f.pad(&format!("name the colour {color}")),
            (Self::Swap(seat), true) => f.pad(&format!("swap {seat}")),
            (Self::Swap(seat), false) => f.pad(&format!("swap hands with seat {seat}")),
            (Self::CallUno, true) => f.pad("uno"),
            (Self::CallUno, false) => f.pad("call UNO"),
            (Self::Catch(seat), true) => f.pad(&format!("catch {seat}")),
            (Self::Catch(seat), false) => f.pad(&format!("catch seat {seat}")),
            (Self::PlayWild(color), true) => f.pad(&format!("W:{color}")),
            (Self::PlayWild(color), false) => f.pad(&format!("play W:{color}")),
            (Self::PlayWildDrawFour(color), true) => f.pad(&format!("W4:{color}")),
            (Self::PlayWildDrawFour(color), false) => f.pad(&format!("play W4:{color}")),
            (Self::Leave, _) => f.pad("leave"),
        }
    }
}
