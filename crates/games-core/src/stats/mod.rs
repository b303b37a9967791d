//! Rates and means, with intervals that allow for games on the same deal.

mod mean;
mod rate;
mod sums;

pub use self::mean::{Mean, MeanCounter};
pub use self::rate::{Counter, Rate};
#[cfg(feature = "serde")]
pub(crate) use self::sums::Sums;

/// The normal quantile for 95%.
const Z: f64 = 1.959_963_984_540_054;
