//! The switches that tell one kind of UNO from another.

use std::fmt;
use std::num::NonZeroU8;

use games_text::quote;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use thiserror::Error;

use crate::sets::CardSet;
use crate::{Card, Face};

/// A variation on the rules. They work in any combination.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[strum(parse_err_ty = ParseHouseRuleError, parse_err_fn = ParseHouseRuleError::new)]
#[cfg_attr(
    feature = "serde",
    derive(serde_with::SerializeDisplay, serde_with::DeserializeFromStr)
)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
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
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name, such as `forced-play`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it does, in one line for a player.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Stacking => "Answer a +2 with a +2, or a +4 with a +4, to pass the total on.",
            Self::DrawUntilPlayable => "A draw goes on until you get a card that you can play.",
            Self::ForcedPlay => "If you can play, you must, even a card that you just drew.",
            Self::SevenZero => "A 7 swaps hands with a seat you choose; a 0 passes all hands on.",
            Self::NoBluffing => "Play a +4 only if you have no card of the colour to match.",
            Self::MixedStacking => "Stack any +2 or +4 that matches, to pass the total on.",
            Self::NumberStart => "The first card turned up is always a number.",
            Self::NumberFinish => "Your last card must be a number.",
            Self::JumpIn => "Play the twin of the top card out of turn, unless it is wild.",
            Self::CallUno => "Call UNO as you go down to one card, or be caught and draw two.",
        }
    }
}

/// Text that is not the name of a house rule.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("expected the name of a house rule, found {0}")]
pub struct ParseHouseRuleError(String);

impl ParseHouseRuleError {
    fn new(text: &str) -> Self {
        Self(quote(text))
    }
}

/// The rules that house rules are added to. It displays as `official` or `contest`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Preset {
    /// [`Rules::official`].
    #[default]
    Official,
    /// [`Rules::contest`].
    Contest,
}

impl Preset {
    /// Its rules, with nothing added.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Official => Rules::official(),
            Self::Contest => Rules::contest(),
        }
    }
}

/// A preset, and any house rules on top of it.
///
/// ```
/// use uno_sim::{HouseRule, Rules};
///
/// let rules = Rules::official().with(HouseRule::JumpIn).with_hand_size("5".parse()?);
/// assert_eq!(rules.to_string(), "official rules + jump-in, hands of 5");
/// # Ok::<(), std::num::ParseIntError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(as = "crate::wire::RawRules", rename = "RulesInForce")
)]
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

    /// The preset that they started from.
    pub const fn preset(self) -> Preset {
        match self.one_deck {
            true => Preset::Official,
            false => Preset::Contest,
        }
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
    pub const fn has_optional_actions(self) -> bool {
        self.has(HouseRule::JumpIn) | self.has(HouseRule::CallUno)
    }

    /// These rules with every seat free to draw one card and stop.
    pub(crate) const fn with_free_draws(mut self) -> Self {
        self.house &= !(1 << HouseRule::ForcedPlay as u8 | 1 << HouseRule::DrawUntilPlayable as u8);
        self
    }
}

/// Such as `official rules + stacking, hands of 5`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.preset().rules();
        write!(f, "{} rules", self.preset())?;
        for rule in self.house_rules().filter(|&rule| !plain.has(rule)) {
            write!(f, " + {rule}")?;
        }
        if self.hand_size != plain.hand_size {
            write!(f, ", hands of {}", self.hand_size)?;
        }
        Ok(())
    }
}
