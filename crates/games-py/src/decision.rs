//! A seat's decision, with all that its rows are made from.

use games_core::Ask;
use games_host::Event;
use serde::Deserialize;

use crate::encoding::Encoded;

/// Older events are dropped once there are this many. No game of Dou Dizhu has as many.
const MOST_EVENTS: usize = 1024;

/// An array that is made only if it is asked for.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extra {
    Hands,
    History,
    Bids,
}

impl Extra {
    pub(crate) const ALL: [Self; 3] = [Self::Hands, Self::History, Self::Bids];
}

/// A game, with the question that it puts and what a row needs of its past.
pub(crate) struct Decision<H: Encoded> {
    pub(crate) game: H::Game,
    pub(crate) ask: Ask,
    pub(crate) past: Past<H>,
}

/// As many of a game's latest events as its arrays need. The rows read only their public part.
#[derive(Clone)]
pub(crate) struct Past<H: Encoded> {
    events: Vec<Event<H>>,
    /// Keeping no more than are needed lets many games stay in the cache.
    most: usize,
}

impl<H: Encoded> Past<H> {
    pub(crate) fn new(extras: &[Extra]) -> Self {
        let needs_all = extras.contains(&Extra::History) || extras.contains(&Extra::Bids);
        Self {
            events: Vec::with_capacity(H::ROW_EVENTS),
            most: if needs_all {
                MOST_EVENTS
            } else {
                H::ROW_EVENTS
            },
        }
    }

    pub(crate) fn is_kept(&self) -> bool {
        self.most > 0
    }

    /// Whether it keeps more than the latest moves, such as the draws that a first card causes.
    pub(crate) fn is_kept_from_the_deal(&self) -> bool {
        self.most == MOST_EVENTS
    }

    #[inline]
    pub(crate) fn note(&mut self, event: Event<H>) {
        if self.is_kept() {
            if self.events.len() == self.most {
                let dropped = if self.most == MOST_EVENTS {
                    MOST_EVENTS / 2
                } else {
                    1
                };
                self.events.drain(..dropped);
            }
            self.events.push(event);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
    }

    #[inline]
    pub(crate) fn events(&self) -> &[Event<H>] {
        &self.events
    }
}
