//! Rules, hands and plays as the command line gives them.

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ddz_sim::{Action, Hand, Kickers, Kind, Play, Rules};
use games_text::quote;

use crate::output::join;

/// The help's paragraph on typing a hand.
pub(super) const NOTATION: &str = "\
Type a hand as 3456789TJQKA2BR, with or without spaces and commas, in either case. A ten is T or 10,
the little joker B, X or LJ, and the big joker R, D or BJ. LJ and BJ must stand apart.
Also read are 小王, 大王, 王炸, 0 for the ten, full-width signs, and suits, which are ignored.";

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
    /// Which cards can be the single kickers of a plane or a four; loose is any, as in DouZero
    #[arg(long, value_name = "RULE", default_value = "standard", value_parser = kickers())]
    kickers: Kickers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Preset {
    Standard,
    Contest,
}

pub(super) fn min_straight() -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(["5", "6"]).try_map(|cards| cards.parse::<usize>())
}

fn kickers() -> impl TypedValueParser<Value = Kickers> {
    let names = Kickers::ALL.iter().map(|kickers| kickers.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Kickers>())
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
        let preset = preset(self.is_contest()).with_kickers(self.kickers);
        let rules = self
            .without
            .iter()
            .copied()
            .try_fold(preset, Rules::without)?;
        Ok(rules.with_min_straight(self.min_straight.unwrap_or(rules.min_straight()))?)
    }

    /// Reads `--last`: the play to beat, or a pass if there is none.
    pub(super) fn read_last(&self, text: Option<&str>) -> Result<Option<Play>> {
        let Some(text) = text.filter(|text| text.parse() != Ok(Action::Pass)) else {
            return Ok(None);
        };
        let (rules, cards) = (self.rules()?, read_hand("--last", text)?);
        let not_a_play = || {
            format!(
                "--last {} is not a play under {}",
                quote(text),
                describe(rules)
            )
        };
        rules.read(cards, None).map(Some).with_context(not_a_play)
    }
}

fn preset(contest: bool) -> Rules {
    if contest {
        Rules::contest()
    } else {
        Rules::standard()
    }
}

pub(super) fn is_contest(rules: Rules) -> bool {
    rules.bids_by_worth()
}

/// Such as `standard rules without trio-pair`.
pub(super) fn describe(rules: Rules) -> String {
    let preset = preset(is_contest(rules));
    let name = if is_contest(rules) {
        "contest"
    } else {
        "standard"
    };
    let mut text = format!("{name} rules");
    let is_off = |&&kind: &&Kind| preset.has(kind) && !rules.has(kind);
    let without = join(Kind::ALL.iter().filter(is_off), ", ");
    if !without.is_empty() {
        text += &format!(" without {without}");
    }
    if rules.min_straight() != preset.min_straight() {
        text += &format!(", straights from {} cards", rules.min_straight());
    }
    if rules.kickers() != preset.kickers() {
        text += &format!(", {} kickers", rules.kickers());
    }
    text
}

/// `name` says which argument `text` is.
pub(super) fn read_hand(name: &str, text: &str) -> Result<Hand> {
    let hand: Hand = text
        .parse()
        .with_context(|| format!("{name} {}", quote(text)))?;
    ensure!(!hand.is_empty(), "{name} has no cards");
    Ok(hand)
}
