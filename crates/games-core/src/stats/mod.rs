//! Rates and means, with intervals that allow for games on the same deal.

mod deals;
mod mean;
mod rate;
#[cfg(feature = "serde")]
mod serde;
mod tally;

pub use self::mean::Mean;
pub use self::rate::Rate;
pub use self::tally::{MergeError, Tally};

/// The normal quantile for 95%.
const Z: f64 = 1.959_963_984_540_054;
