//! Questions about a hand or a position.

use ddz_ai::Advice;
use ddz_sim::{Hand, Observation, Play, Rules};
use games_text::quote;

use super::{net, search};
use crate::{Error, Weights};

/// The advice of the bot called `bot`, which is `search` or `net`.
///
/// # Errors
/// For any other bot, or if the seat is not to move.
pub fn advise(
    seen: &Observation,
    bot: &str,
    weights: Option<&Weights>,
) -> Result<Vec<Advice>, Error> {
    let advice = match bot {
        "net" => net(weights.cloned()).advise(seen),
        "search" => search(weights.cloned()).advise(seen),
        _ => {
            return Err(Error::invalid(format!(
                "advice comes from `search` or `net`, not {}",
                quote(bot)
            )));
        }
    };
    Ok(advice?)
}

/// Every play from `hand`, or only those that beat the cards `last`.
///
/// # Errors
/// If either cannot be read, or `last` is not a play.
pub fn plays(rules: Rules, hand: &str, last: Option<&str>) -> Result<Vec<Play>, Error> {
    Hand::check_jokers(last.into_iter().chain([hand]))?;
    let last = last.map(|text| read_play(rules, text)).transpose()?;
    Ok(rules.plays(hand.parse()?, last).collect())
}

pub(super) fn read_play(rules: Rules, text: &str) -> Result<Play, Error> {
    let cards: Hand = text.parse()?;
    let not_a_play = || {
        Error::coded(
            "not-a-play",
            format_args!("`{cards}` is not a play under these rules"),
        )
        .with("cards", cards)
    };
    rules.read(cards, None).ok_or_else(not_a_play)
}
