//! What only Dou Dizhu has.

pub(crate) mod analysis;
pub(crate) mod peers;
