//! What this crate needs of a game, by who needs it. Each engine's `Table` implements all three.

mod hosted;
mod observed;
mod simulated;

pub use self::hosted::{Hosted, Openings};
pub(crate) use self::hosted::{moves_of_line, table_methods};
pub use self::observed::Observed;
pub(crate) use self::observed::observation_methods;
pub use self::simulated::{Action, Event, Simulated};
