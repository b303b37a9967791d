//! Rules, hands and plays as the command line gives them.

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ddz_sim::{Hand, Kind, Play, Rules};
use games_tokens::quote;

/// The help's paragraph on typing a hand.
pub(super) const NOTATION: &str = "\
Type a hand as 3456789TJQKA2BR, with or without spaces and commas, in either case. A ten is T or 10,
the little joker B, X or LJ, and the big joker R, D or BJ. LJ and BJ must stand apart.";

#[derive(Debug, Args)]
pub(super) struct RuleArgs {
    /// Which rules to start from
    #[arg(long, default_value = "standard")]
    rules: Preset,
    /// Kinds of play to switch off
    #[arg(long, value_name = "KIND,..", value_delimiter = ',', value_parser = optional_kind())]
    without: Vec<Kind>,
    /// How many cards the shortest straight has [default: 5, or 6 under contest rules]
    #[arg(long, value_name = "CARDS", value_parser = min_straight())]
    min_straight: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Preset {
    Standard,
    Contest,
}

pub(super) fn min_straight() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["5", "6"]).try_map(|cards| cards.parse::<usize>())
}

fn optional_kind() -> impl TypedValueParser<Value = Kind> {
    let kinds = Kind::ALL
        .iter()
        .filter(|&&kind| Rules::standard().without(kind).is_ok());
    PossibleValuesParser::new(kinds.map(|kind| kind.name())).try_map(|name| name.parse::<Kind>())
}

impl RuleArgs {
    pub(super) fn is_contest(&self) -> bool {
        self.rules == Preset::Contest
    }

    pub(super) fn rules(&self) -> Result<Rules> {
        let preset = if self.is_contest() {
            Rules::contest()
        } else {
            Rules::standard()
        };
        let rules = self
            .without
            .iter()
            .copied()
            .try_fold(preset, Rules::without)?;
        Ok(rules.with_min_straight(self.min_straight.unwrap_or(rules.min_straight()))?)
    }

    /// Such as `standard rules without trio-pair`.
    pub(super) fn describe(&self) -> String {
        let mut text = String::from(if self.is_contest() {
            "contest rules"
        } else {
            "standard rules"
        });
        if !self.without.is_empty() {
            text += &format!(" without {}", crate::output::join(&self.without, ", "));
        }
        if let Some(cards) = self.min_straight {
            text += &format!(", straights from {cards} cards");
        }
        text
    }

    /// Reads the cards of `--last` as a play.
    pub(super) fn read_play(&self, text: &str) -> Result<Play> {
        let cards = read_hand("--last", text)?;
        let play = self.rules()?.readings(cards).next();
        play.with_context(|| {
            format!(
                "--last {} is not a play under {}",
                quote(text),
                self.describe()
            )
        })
    }
}

/// `name` says which argument `text` is.
pub(super) fn read_hand(name: &str, text: &str) -> Result<Hand> {
    let hand: Hand = text
        .parse()
        .with_context(|| format!("{name} {}", quote(text)))?;
    ensure!(!hand.is_empty(), "{name} has no cards");
    Ok(hand)
}
