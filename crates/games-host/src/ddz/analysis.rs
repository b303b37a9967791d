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
            return Err(Error::Invalid(format!(
                "advice comes from `search` or `net`, not {}",
                quote(bot)
            )));
        }
    };
    advice.map_err(Error::invalid)
}

/// Every play from `hand`, or only those that beat the cards `last`.
///
/// # Errors
/// If either cannot be read, or `last` is not a play.
pub fn plays(rules: Rules, hand: &str, last: Option<&str>) -> Result<Vec<Play>, Error> {
    let last = last.map(|text| read_play(rules, text)).transpose()?;
    Ok(rules
        .plays(hand.parse().map_err(Error::invalid)?, last)
        .collect())
}

pub(super) fn read_play(rules: Rules, text: &str) -> Result<Play, Error> {
    let cards: Hand = text.parse().map_err(Error::invalid)?;
    let not_a_play = || Error::Invalid(format!("`{cards}` is not a play under these rules"));
    rules.read(cards, None).ok_or_else(not_a_play)
}
