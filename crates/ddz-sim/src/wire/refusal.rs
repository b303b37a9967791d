//! A refusal, as a flat object that a front end can word in any language.

use serde::{Serialize, Serializer};

use crate::game::Attempt;
use crate::notation::Written;
use crate::{Kind, ParseActionError, ParseCardError, Reason, Refusal, Seat};

#[derive(Serialize)]
struct RawRefusal {
    /// Its `code` and its values.
    #[serde(flatten)]
    reason: Reason,
    /// The kind of the play to beat.
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<String>,
    seat: Seat,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    written: Option<Written>,
    message: String,
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (written, cause) = match self.attempt() {
            Attempt::Move(written) => (Some(*written), None),
            Attempt::Unreadable { cause, .. } => (None, Some(cause)),
            Attempt::Any => (None, None),
        };
        let kind = match self.reason() {
            Reason::WrongKind { last } | Reason::WrongLength { last } | Reason::TooLow { last } => {
                Some(last.kind())
            }
            _ => None,
        };
        let raw = RawRefusal {
            reason: self.reason(),
            kind,
            cause: cause.map(ParseActionError::code),
            found: cause.and_then(found),
            seat: self.seat(),
            written,
            message: self.to_string(),
        };
        raw.serialize(to)
    }
}

/// The sign, the rank or the cards that `cause` is about.
fn found(cause: &ParseActionError) -> Option<String> {
    let ParseActionError::Cards(cause) = cause else {
        return None;
    };
    match cause {
        ParseCardError::Unknown { found } => Some(found.clone()),
        ParseCardError::Ambiguous { letter } => Some(format!("{letter}J")),
        ParseCardError::TooMany(rank) => Some(rank.to_string()),
        ParseCardError::WhichJoker { sign } => Some(sign.to_string()),
        ParseCardError::Numbers { cards } => Some(cards.clone()),
        ParseCardError::MixedJokers => None,
    }
}
