//! Reading hands and moves as people type them.

mod cards;
mod error;
mod moves;

pub use self::error::{ParseActionError, ParseCardError};
pub(crate) use self::moves::Written;
