//! What a program needs to host a game: a [`Table`], and each seat's [`Observation`] of it.

mod claims;
mod error;
mod observation;
mod refusal;
mod retrace;
mod table;

#[cfg(feature = "serde")]
pub(crate) use self::claims::check_shown;
pub use self::error::ObservationError;
pub use self::observation::Observation;
pub use self::refusal::Refusal;
#[cfg(feature = "serde")]
pub(crate) use self::retrace::{Retrace, opening_of};
pub use self::table::Table;
