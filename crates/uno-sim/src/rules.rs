//! The switches that tell one kind of UNO from another.

use std::fmt;
use std::str::FromStr;

use games_tokens::quote;
use thiserror::Error;

use crate::{Card, Face};

const EFFECT_CARDS: u64 =
    Face::DrawTwo.cards() | Face::Reverse.cards() | Face::Skip.cards() | Card::WILDS;

/// A variation on the rules. They work in any combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// `stacking`: the victim of a draw card may play one of the same kind, and the total passes
    /// on. A stacked Wild Draw Four is always honest, and cannot be challenged.
    Stacking,
    /// `draw-until-playable`: a seat that draws goes on until it can play, or nothing is left.
    DrawUntilPlayable,
    /// `forced-play`: a seat that can honestly play may not draw or pass instead.
    ForcedPlay,
    /// `seven-zero`: a 7 swaps hands with a chosen seat, and a 0 passes every hand along.
    SevenZero,
    /// `no-bluffing`: a Wild Draw Four is legal only when honest, so there is no challenge.
    NoBluffing,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &[Self] = &[
        Self::Stacking,
        Self::DrawUntilPlayable,
        Self::ForcedPlay,
        Self::SevenZero,
        Self::NoBluffing,
    ];

    /// Its name, such as `forced-play`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stacking => "stacking",
            Self::DrawUntilPlayable => "draw-until-playable",
            Self::ForcedPlay => "forced-play",
            Self::SevenZero => "seven-zero",
            Self::NoBluffing => "no-bluffing",
        }
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that is not the name of a house rule.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("expected the name of a house rule, found {0}")]
pub struct ParseHouseRuleError(String);

impl FromStr for HouseRule {
    type Err = ParseHouseRuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rule = Self::ALL.iter().find(|rule| rule.name() == text);
        rule.copied()
            .ok_or_else(|| ParseHouseRuleError(quote(text)))
    }
}

/// A preset, and any house rules on top of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    house: u8,
    /// The set of cards that do more than change the card to match.
    pub(crate) effect_cards: u64,
    pub(crate) hand_size: u8,
    /// Cards come from the 108-card deck. Otherwise there are no wilds, but any number of copies.
    pub(crate) one_deck: bool,
    /// Played cards go under the one pile, and running out ends the game.
    pub(crate) queue: bool,
    /// The card first turned up and the winner's last card take effect.
    pub(crate) end_cards_act: bool,
}

impl Rules {
    /// The classic game: 108 cards, seven to a hand, wilds, the challenge and reshuffles.
    pub const fn official() -> Self {
        Self {
            house: 0,
            effect_cards: EFFECT_CARDS,
            hand_size: 7,
            one_deck: true,
            queue: false,
            end_cards_act: true,
        }
    }

    /// The contest problem's game: five cards to a hand, no wilds, forced play, and one pile that
    /// is drawn from the top and takes played cards at the bottom.
    pub const fn contest() -> Self {
        let rules = Self {
            house: 0,
            effect_cards: EFFECT_CARDS,
            hand_size: 5,
            one_deck: false,
            queue: true,
            end_cards_act: false,
        };
        rules.with(HouseRule::ForcedPlay)
    }

    /// These rules with `rule` switched on.
    #[must_use]
    pub const fn with(mut self, rule: HouseRule) -> Self {
        self.house |= 1 << rule as u8;
        if matches!(rule, HouseRule::SevenZero) {
            self.effect_cards |= Face::Seven.cards() | Face::Zero.cards();
        }
        self
    }

    /// Whether `rule` is switched on.
    #[inline]
    pub const fn has(self, rule: HouseRule) -> bool {
        self.house & 1 << rule as u8 != 0
    }
}
