//! How a bot says that it cannot choose.

use std::error::Error;
use std::fmt;
use std::sync::Arc;

/// A bot's own error. Two are equal if they read the same.
///
/// ```
/// use games_core::BotError;
///
/// let error = BotError::new(std::io::Error::other("the model is missing"));
/// assert_eq!(error.to_string(), "the model is missing");
/// assert!(error.downcast_ref::<std::io::Error>().is_some());
/// ```
#[derive(Clone, Debug)]
pub struct BotError(Arc<Box<dyn Error + Send + Sync>>);

impl BotError {
    /// Wraps any error, or a message.
    pub fn new(error: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        // Boxed twice to be one word wide, as every move returns a `Result` that could hold it.
        Self(Arc::new(error.into()))
    }

    /// The original error, if it is an `E`.
    pub fn downcast_ref<E: Error + 'static>(&self) -> Option<&E> {
        self.0.downcast_ref()
    }
}

impl fmt::Display for BotError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for BotError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.0.source()
    }
}

impl PartialEq for BotError {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for BotError {}
