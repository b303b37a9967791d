//! Adds up the summaries of a split run from their text, one at a time.

use games_core::{Fields, Summary, Tally};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use crate::{Builtin, Error, json};

/// The sum of some parts of a run of either game. It serializes as its summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Sum {
    /// Of UNO.
    Uno(Summary<uno_sim::Details>),
    /// Of Dou Dizhu.
    Ddz(Summary<ddz_sim::Details>),
}

/// The fields that tell a summary from a line of a trace.
#[derive(Deserialize)]
#[serde(expecting = "a summary, as an object")]
struct Head {
    #[serde(rename = "type", default)]
    kind: Value,
    #[serde(default)]
    game: Value,
    games: Option<IgnoredAny>,
}

impl Sum {
    /// Adds the summaries in `text`, which is what `simulate --json` printed once or more, to any
    /// `earlier` ones. The events of a trace are passed over.
    ///
    /// # Errors
    /// If it has no summary, or anything but summaries and traces, or the parts do not add up.
    pub fn read(mut earlier: Option<Self>, text: &str) -> Result<Self, Error> {
        let text = games_text::trim_marks(text);
        let (mut has_summary, mut has_trace) = (false, false);
        let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
        while let Some(value) = values.next() {
            let unreadable = |error| {
                Error::invalid(format!(
                    "this is not what `simulate --json` prints: {error}"
                ))
            };
            let value = value.map_err(unreadable)?.get();
            let at_its_line = |error: Error| {
                let before = &text[..values.byte_offset() - value.len()];
                Error::invalid(format!("line {}: {error}", before.split('\n').count()))
            };
            let head: Head = json::read_value(value).map_err(at_its_line)?;
            has_trace |= head.kind == "game";
            if head.kind == "summary" {
                earlier = Some(Self::add(earlier, &head, value).map_err(at_its_line)?);
                has_summary = true;
            } else if !has_trace || head.games.is_some() {
                let error = "expected a summary, whose `type` is `summary`, or a game's trace";
                return Err(at_its_line(Error::invalid(error)));
            }
        }
        let sum = earlier.filter(|_| has_summary);
        sum.ok_or_else(|| Error::invalid("there is no summary; `simulate --json` prints one"))
    }

    /// The name of a bot that plays by weights which the parts do not record, as none did before
    /// 0.3.0. Nothing then shows that every part had the same ones.
    pub fn bot_of_unknown_weights(&self) -> Option<&str> {
        let Self::Ddz(summary) = self else {
            return None;
        };
        let unrecorded = summary
            .entrants()
            .iter()
            .filter(|bot| bot.weights.is_none() && bot.builtin.is_none());
        let mut names = unrecorded.map(|bot| bot.name.as_str());
        names.find(|name| Builtin::<ddz_sim::Table>::named(name).is_ok_and(Builtin::has_network))
    }

    /// The first part decides the game. A later part is read as that game, and so is refused if it is not.
    fn add(earlier: Option<Self>, head: &Head, part: &str) -> Result<Self, Error> {
        fn plus<D: Fields + Tally + Clone>(
            sum: Summary<D>,
            part: &str,
        ) -> Result<Summary<D>, Error> {
            sum.plus(&json::read_value(part)?).map_err(Error::invalid)
        }
        match earlier {
            Some(Self::Uno(sum)) => plus(sum, part).map(Self::Uno),
            Some(Self::Ddz(sum)) => plus(sum, part).map(Self::Ddz),
            None if head.game == "ddz" => json::read_value(part).map(Self::Ddz),
            None => json::read_value(part).map(Self::Uno),
        }
    }
}
