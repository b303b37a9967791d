//! Hosting a game.
//!
//! A [`Table`] keeps the moves, and `progress` makes them. `secrecy` decides which seats are told
//! each event and when, `log` keeps what they were told, and `limits` stops play that would never
//! end. An [`Observation`] is all that one seat knows, and `briefing` puts a question to a bot.

mod briefing;
mod claims;
mod limits;
mod log;
mod observation;
mod progress;
mod secrecy;
mod table;

pub use self::briefing::Recap;
pub use self::claims::ObservationError;
#[cfg(feature = "serde")]
pub(crate) use self::limits::{MAX_MOVES, Stop};
pub use self::observation::Observation;
#[cfg(feature = "serde")]
pub(crate) use self::progress::Step;
pub use self::table::Table;
