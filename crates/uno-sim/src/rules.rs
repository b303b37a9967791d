//! The switches that tell one kind of UNO from another.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use games_text::quote;
use thiserror::Error;

use crate::sets::CardSet;
use crate::{Card, Face};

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
    /// `mixed-stacking`: as `stacking`; also a Wild Draw Four on a draw two, and a draw two of the
    /// named colour on a Wild Draw Four.
    MixedStacking,
    /// `number-start`: cards are turned up, and shuffled back, until one is a number.
    NumberStart,
    /// `number-finish`: a seat's last card must be a number.
    NumberFinish,
    /// `jump-in`: before an ordinary turn begins, any other seat that holds the very card on top,
    /// wilds aside, may play it. Play goes on from there.
    JumpIn,
    /// `call-uno`: a seat that plays down to one card without calling may be caught until the next
    /// seat acts, and draws two.
    CallUno,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &[Self] = &[
        Self::Stacking,
        Self::DrawUntilPlayable,
        Self::ForcedPlay,
        Self::SevenZero,
        Self::NoBluffing,
        Self::MixedStacking,
        Self::NumberStart,
        Self::NumberFinish,
        Self::JumpIn,
        Self::CallUno,
    ];

    /// Its name, such as `forced-play`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stacking => "stacking",
            Self::DrawUntilPlayable => "draw-until-playable",
            Self::ForcedPlay => "forced-play",
            Self::SevenZero => "seven-zero",
            Self::NoBluffing => "no-bluffing",
            Self::MixedStacking => "mixed-stacking",
            Self::NumberStart => "number-start",
            Self::NumberFinish => "number-finish",
            Self::JumpIn => "jump-in",
            Self::CallUno => "call-uno",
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
///
/// ```
/// use uno_sim::{HouseRule, Rules};
///
/// let rules = Rules::official().with(HouseRule::JumpIn).with_hand_size("5".parse()?);
/// assert!(rules.has(HouseRule::JumpIn) && rules.hand_size() == 5);
/// # Ok::<(), std::num::ParseIntError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    house: u16,
    /// The cards that do more than change the card to match.
    pub(crate) effect_cards: CardSet,
    hand_size: u8,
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
            effect_cards: CardSet::ALL.without(CardSet::NUMBERS),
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
            effect_cards: CardSet::ALL.without(CardSet::NUMBERS),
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
        self.effect_cards = self.effect_cards.union(match rule {
            HouseRule::SevenZero => {
                CardSet::of_face(Face::Seven).union(CardSet::of_face(Face::Zero))
            }
            // Any card may leave its player open to being caught.
            HouseRule::CallUno => CardSet::ALL,
            _ => CardSet::EMPTY,
        });
        self
    }

    /// These rules with `cards` dealt to each seat. A deal fails if that leaves no pile.
    #[must_use]
    pub const fn with_hand_size(mut self, cards: NonZeroU8) -> Self {
        self.hand_size = cards.get();
        self
    }

    /// How many cards are dealt to each seat.
    #[inline]
    pub const fn hand_size(self) -> usize {
        self.hand_size as usize
    }

    /// The house rules that are switched on.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> + Clone {
        HouseRule::ALL
            .iter()
            .copied()
            .filter(move |&rule| self.has(rule))
    }

    /// Whether `rule` is switched on.
    #[inline]
    pub const fn has(self, rule: HouseRule) -> bool {
        self.house & 1 << rule as u8 != 0
    }

    /// Whether a penalty can be passed on.
    #[inline]
    pub(crate) const fn stacks(self) -> bool {
        self.has(HouseRule::Stacking) | self.has(HouseRule::MixedStacking)
    }

    /// The cards that may be turned up to start a game.
    #[inline]
    pub(crate) fn starters(self) -> CardSet {
        match self.has(HouseRule::NumberStart) {
            true => CardSet::NUMBERS,
            false => CardSet::ALL - CardSet::of(Card::WILD_DRAW_FOUR),
        }
    }

    /// Whether a seat may ever act out of turn.
    #[inline]
    pub(crate) const fn has_optional_actions(self) -> bool {
        self.has(HouseRule::JumpIn) | self.has(HouseRule::CallUno)
    }

    /// These rules with every seat free to draw one card and stop.
    pub(crate) const fn with_free_draws(mut self) -> Self {
        self.house &= !(1 << HouseRule::ForcedPlay as u8 | 1 << HouseRule::DrawUntilPlayable as u8);
        self
    }
}
