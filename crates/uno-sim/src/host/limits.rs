//! Stops play that would never end. Only what every seat sees is counted.
//!
//! A game in which no card is played ends by itself, once there is nothing to draw. So only plays
//! need a limit, and in a match, games that score nothing.

use crate::{Card, Game, Hand, Seat};

/// The most moves at a table, and so in a saved file.
pub(crate) const MAX_MOVES: usize = games_text::MAX_ITEMS;

/// A game is a stalemate once its last so many plays had at most so many different cards.
///
/// In 1,300,000 games of the built-in bots under random rules, each endless one came down to eight
/// cards or fewer. The longest runs in games that ended were 27 plays of two, and 247 of eight.
const STALEMATES: [(u64, usize); 3] = [(100, 2), (1_000, 8), (100_000, Card::ALL.len())];

/// A match stops once this many games in a row have scored nothing.
const MAX_SCORELESS: u32 = 100;

/// What a table stops, with no winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub(crate) enum Stop {
    Game,
    /// The game, and any match that it is part of.
    Match,
}

#[derive(Clone, Debug)]
pub(super) struct Limits {
    /// How many cards have been played at the table in this game.
    plays: u64,
    /// For each card, the number of the play that last had it, or 0.
    last_played: [u64; Card::ALL.len()],
    /// How many games in a row have scored nothing.
    scoreless: u32,
}

impl Limits {
    pub(super) const NEW: Self = Self {
        plays: 0,
        last_played: [0; Card::ALL.len()],
        scoreless: 0,
    };

    /// Counts move number `moves`, which played any `card` and led to `game`, and says what must stop.
    pub(super) fn note_move(
        &mut self,
        moves: usize,
        card: Option<Card>,
        game: &Game,
    ) -> Option<Stop> {
        if let Some(card) = card {
            self.plays += 1;
            self.last_played[card.index()] = self.plays;
        }
        let is_over = game.outcome().is_some();
        let stalls = card.is_some() && !is_over && self.is_stalemate(game);
        let is_last_chance = self.scoreless + 1 >= MAX_SCORELESS;
        if moves >= MAX_MOVES || (stalls || is_over) && is_last_chance && is_scoreless(game) {
            return Some(Stop::Match);
        }
        stalls.then_some(Stop::Game)
    }

    /// Counts a game of a match that has ended.
    pub(super) fn note_end(&mut self, game: &Game) {
        let scoreless = if is_scoreless(game) {
            self.scoreless + 1
        } else {
            0
        };
        *self = Self {
            scoreless,
            ..Self::NEW
        };
    }

    fn is_stalemate(&self, game: &Game) -> bool {
        // Contest rules allow a pile of thousands of decks, which takes as much longer to go through.
        let held: usize = Seat::all(game.seats())
            .map(|seat| game.hand(seat).len())
            .sum();
        let decks = (held + game.stock().len()).div_ceil(Hand::DECK.len()) as u64;
        STALEMATES.iter().any(|&(plays, kinds)| {
            let since = |start| {
                self.last_played
                    .iter()
                    .filter(|&&play| play > start)
                    .count()
            };
            self.plays
                .checked_sub(plays * decks)
                .is_some_and(|start| since(start) <= kinds)
        })
    }
}

fn is_scoreless(game: &Game) -> bool {
    Seat::all(game.seats()).all(|seat| game.score(seat) == 0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn play_of_any_variety_stops_at_last() {
        let (mut limits, game) = (Limits::NEW, Game::deal(Rules::official(), 2, 1).unwrap());
        let mut cards = Card::ALL.into_iter().cycle().take(200_000);
        let stopped = cards.position(|card| limits.note_move(1, Some(card), &game).is_some());
        assert_eq!(stopped, Some(99_999));
        let stops = [MAX_MOVES - 1, MAX_MOVES].map(|moves| limits.note_move(moves, None, &game));
        assert_eq!(stops, [None, Some(Stop::Match)]);
    }
}
