//! One error for every game, so that a front end handles it once.

use std::fmt::Display;

use games_core::BotError;
use serde::Serialize;
use serde_json::Value;
use thiserror::Error;

/// Why a call changed nothing. It displays as a sentence that is safe on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Error {
    /// The rules do not allow a move, or its text is no move.
    #[error("{0}")]
    Refused(Refused),
    /// An argument or a file is wrong.
    #[error("{0}")]
    Invalid(String),
}

/// Either engine's refusal as data, for a front end to word in any language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Error)]
#[serde(transparent)]
#[error("{}", .0["message"].as_str().unwrap_or_default())]
pub struct Refused(Value);

impl Refused {
    /// The stable code of its reason, such as `not-your-turn`.
    pub fn code(&self) -> &str {
        self.0["code"].as_str().unwrap_or_default()
    }
}

impl Error {
    pub(crate) fn invalid(error: impl Display) -> Self {
        Self::Invalid(error.to_string())
    }

    pub(crate) fn refused(refusal: impl Serialize) -> Self {
        serde_json::to_value(refusal)
            .map_or_else(Self::invalid, |data| Self::Refused(Refused(data)))
    }

    /// A table that is asked for a bot's move gives its refusal, an `R`, as the bot's error.
    pub(crate) fn of_bot<R: std::error::Error + Serialize + 'static>(error: BotError) -> Self {
        let refusal = error.downcast_ref::<R>();
        refusal.map_or_else(|| Self::invalid(&error), Self::refused)
    }
}
