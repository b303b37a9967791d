//! Gathers a game's events for those who follow it: the bots, and any observer.

use std::fmt;

use crate::TournamentError;

/// Gets a game `G` as it stands, and the events `V` that led there. An error stops the game.
pub type Observer<'a, G, V> = &'a mut dyn FnMut(&G, &[V]) -> Result<(), TournamentError>;

/// Calls `play` with an [`Observer`] that stands for `observer`, whose errors are of its own type.
pub fn observe<G, V, T, E: From<TournamentError>>(
    mut observer: impl FnMut(&G, &[V]) -> Result<(), E>,
    play: impl FnOnce(Observer<'_, G, V>) -> Result<T, TournamentError>,
) -> Result<T, E> {
    let mut failure = None;
    let played = play(&mut |game, events| {
        observer(game, events).map_err(|error| {
            failure = Some(error);
            TournamentError::Cancelled
        })
    });
    played.map_err(|error| failure.unwrap_or_else(|| error.into()))
}

/// Those who follow one game. If there are none, no event is kept.
pub struct Audience<'a, G, V> {
    observer: Option<Observer<'a, G, V>>,
    present: bool,
    events: Vec<V>,
}

impl<'a, G, V> Audience<'a, G, V> {
    /// The observer, if there is one, and the bots, if any wants events.
    #[inline]
    pub fn new(observer: Option<Observer<'a, G, V>>, bots_listen: bool) -> Self {
        Self {
            present: bots_listen || observer.is_some(),
            observer,
            events: Vec::new(),
        }
    }

    /// Whether anyone follows the game.
    #[inline]
    pub fn is_present(&self) -> bool {
        self.present
    }

    /// Keeps `event` for the next announcement.
    #[inline]
    pub fn note(&mut self, event: V) {
        if self.present {
            self.events.push(event);
        }
    }

    /// Passes the events noted to `tell_bots`, and then to the observer, which may stop the game.
    #[inline]
    pub fn announce(
        &mut self,
        game: &G,
        tell_bots: impl FnOnce(&[V]),
    ) -> Result<(), TournamentError> {
        if self.present {
            tell_bots(&self.events);
            if let Some(observer) = &mut self.observer {
                observer(game, &self.events)?;
            }
            self.events.clear();
        }
        Ok(())
    }
}

impl<G, V> fmt::Debug for Audience<'_, G, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Audience").finish_non_exhaustive()
    }
}
