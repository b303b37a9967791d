//! The flags that set a UNO table.

use std::num::{NonZeroU8, NonZeroU64};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use games_host::uno::Deal;
use uno_sim::{HouseRule, Rules};

#[derive(Debug, Args)]
pub(super) struct RuleArgs {
    /// How many seats there are, from 2 to 10
    #[arg(long, value_name = "N", default_value_t = 4)]
    players: usize,
    /// House rules to switch on
    #[arg(long, value_name = "RULE,..", value_delimiter = ',', value_parser = house_rule())]
    house: Vec<HouseRule>,
    /// How many cards each seat is dealt
    #[arg(long, value_name = "N", default_value = "7")]
    #[arg(value_parser = value_parser!(u8).range(1..).try_map(NonZeroU8::try_from))]
    hand_size: NonZeroU8,
    /// Play a whole match in place of a game
    #[arg(long = "match")]
    matches: bool,
    /// The points that win the match
    #[arg(
        long,
        value_name = "POINTS",
        default_value = "500",
        requires = "matches"
    )]
    #[arg(value_parser = value_parser!(u64).range(1..).try_map(NonZeroU64::try_from))]
    target: NonZeroU64,
}

fn house_rule() -> impl TypedValueParser<Value = HouseRule> {
    let names = HouseRule::ALL.iter().map(|rule| rule.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<HouseRule>())
}

impl RuleArgs {
    pub(super) fn deal(&self) -> Deal {
        let plain = Rules::official().with_hand_size(self.hand_size);
        Deal {
            rules: self.house.iter().copied().fold(plain, Rules::with),
            players: self.players,
            target: self.matches.then_some(self.target),
        }
    }
}
