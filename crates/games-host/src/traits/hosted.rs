//! What a room needs of a game.

use games_core::{Ask, BotError, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Action, Event, Observed};
use crate::{Error, Told, Weights};

/// A table of [UNO](crate::uno) or [Dou Dizhu](crate::ddz): a game with its history. Where the table
/// has a method of the same name, that one says more.
pub trait Hosted: Observed + Serialize + DeserializeOwned {
    /// The cards and counts that one seat sees.
    type View: Clone + Serialize + Send + Sync;
    /// One thing to tell a person.
    type Remark: Clone + Serialize + Send + Sync;
    /// The part of a [`Scene`](crate::Scene) that only this game has.
    type Details: Clone + Serialize + Send + Sync;
    /// A move with its prospects.
    type Advice: Serialize;

    /// Whether a saved table has the seed that dealt it, and not just the cards.
    const SAVES_ITS_SEED: bool;
    /// Whether a seat can make a draw that the other seats hear of only later.
    const HIDES_DRAWS: bool;

    // Dealing.

    /// A new table. `options` is the JSON of the game's `Deal`.
    fn deal(options: &str, seed: u64) -> Result<Self, Error>;

    /// A table in mid-play. `options` is the JSON of the game's `Position`.
    fn position(options: &str, seed: u64) -> Result<Self, Error>;

    /// The deal that follows this one at the same table, if the rules can deal one.
    fn next_deal(&self, seed: u64) -> Option<Self>;

    /// Whether it ended before play began, and so is dealt again without asking.
    fn is_void(&self) -> bool {
        false
    }

    /// The number of the game under way, from 1. Only a match has more than one.
    fn game_number(&self) -> u64 {
        1
    }

    // Moving.

    /// The game as it stands, with every card known.
    fn game(&self) -> &Self::Game;

    /// The rules in force.
    fn rules(&self) -> impl Serialize;

    /// The name of the decision that is awaited, or `over`.
    fn phase(&self) -> &'static str;

    /// The cards of `seat`.
    fn cards_of(&self, seat: Seat) -> impl Serialize;

    /// Every move so far, and who made it.
    fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Action<Self>)> + ExactSizeIterator;

    /// What `seat` may do now, in or out of turn.
    fn legal_actions(&self, seat: Seat) -> impl Iterator<Item = Action<Self>>;

    /// Reads a move as people type it, whether or not it is legal.
    fn parse_action(&self, seat: Seat, text: &str) -> Result<Action<Self>, Self::Refusal>;

    /// Makes a move, or changes nothing.
    fn apply(&mut self, seat: Seat, action: Action<Self>) -> Result<(), Self::Refusal>;

    /// Makes all of a typed line, or changes nothing.
    fn play(&mut self, seat: Seat, text: &str) -> Result<(), Self::Refusal> {
        self.apply(seat, self.parse_action(seat, text)?)
    }

    /// The name of the kind of play that `action` is, where the game has kinds.
    fn kind(_: Action<Self>) -> Option<&'static str> {
        None
    }

    /// Whether `action` takes its seat out of the game for good.
    fn is_leaving(_: Action<Self>) -> bool {
        false
    }

    /// The seats that have won the game or match.
    fn winners(&self) -> Vec<Seat>;

    /// The points of `seat` in the game or match.
    fn score(&self, seat: Seat) -> i64;

    // Reflexes: the calls, catches and jumps that a seat may make unasked.

    /// The reflexes that might be made now, as far as everyone can see.
    fn openings(&self) -> Openings<Action<Self>> {
        Openings::NONE
    }

    /// The question that offers `seat` its reflexes, if it has any.
    fn offer(&self, _: Seat) -> Option<Self::Observation> {
        None
    }

    /// Whether `action` is a reflex of `seat`, which counts however late it arrives.
    fn is_reflex(&self, _: Seat, _: Action<Self>) -> bool {
        false
    }

    // Bots.

    /// What `bot` answers to `ask`, having heard the game from its start. It is not applied.
    fn answer(
        &self,
        ask: Ask,
        bot: &mut Self::Bot,
        seed: u64,
    ) -> Result<Option<Action<Self>>, BotError>;

    /// What is left of the turn in which `seat` has just made `action`.
    fn rest_of_turn(&self, _: Seat, _: Action<Self>) -> Option<Ask> {
        None
    }

    /// The moves of `seat` from the best, or none if it is not to move.
    fn advise(&self, seat: Seat, weights: Option<&Weights>) -> Vec<(Action<Self>, Self::Advice)>;

    // Undoing.

    /// Keeps the first `moves` moves, and takes back the rest.
    fn rewind(&mut self, moves: usize);

    /// How many moves came before the last real choice of `seat` in the game under way.
    fn moves_before_last_choice(&self, seat: Seat) -> Option<usize>;

    /// Whether `seat` may have seen hidden cards since that choice.
    fn has_seen_cards_since_last_choice(&self, seat: Seat) -> bool;

    // Telling. A seat past the last is a spectator.

    /// The game and its rules, in English.
    fn title(&self) -> String;

    /// The names from which a front end makes its menus, besides the bots'.
    fn lists() -> serde_json::Value;

    /// All that `seat` knows.
    fn observation(&self, seat: Seat) -> Self::Observation;

    /// The events that `seat` may see, from position `since` in its own stream.
    fn updates(&self, seat: Seat, since: usize) -> Vec<Event<Self>>;

    /// How long the stream of `seat` is.
    fn update_count(&self, seat: Seat) -> usize;

    /// What to tell `seat` of its updates from position `since`.
    fn narrate(&self, seat: Seat, since: usize) -> Vec<Told<Self::Remark>>;

    /// The remark that announces this table as a room's deal `number`.
    fn announce(&self, number: usize) -> Self::Remark;

    /// The remark that `seat` has taken back a move.
    fn announce_undo(seat: Seat) -> Self::Remark;

    /// What the seat of an observation of this table sees, ready to draw.
    fn view(&self, seen: &Self::Observation) -> Self::View;

    /// The rest of that seat's scene. `remarks` are its latest, and `people` the seats that people have.
    fn details(
        &self,
        seen: &Self::Observation,
        remarks: &[Told<Self::Remark>],
        people: &[Seat],
        openings: &Openings<Action<Self>>,
    ) -> Self::Details;
}

/// The calls, catches and jumps that might be made, as far as everyone can see.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Openings<Action> {
    /// Each with its seat, in playing order from the seat to move. A jump is listed whether or not
    /// its seat has the card.
    pub reflexes: Vec<(Seat, Action)>,
    /// The seat that can be caught.
    pub catchable: Option<Seat>,
}

impl<Action> Openings<Action> {
    pub(crate) const NONE: Self = Self {
        reflexes: Vec::new(),
        catchable: None,
    };

    /// The seats that might cut in, each once.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        let by_seat = self.reflexes.chunk_by(|one, next| one.0 == next.0);
        by_seat.map(|reflexes| reflexes[0].0)
    }
}

/// The methods of [`Hosted`] that both engines' tables have of their own.
macro_rules! table_methods {
    () => {
        fn game(&self) -> &Game {
            self.game()
        }

        fn rules(&self) -> impl serde::Serialize {
            self.game().rules()
        }

        fn phase(&self) -> &'static str {
            self.game().phase().name()
        }

        fn cards_of(&self, seat: Seat) -> impl serde::Serialize {
            self.game().hand(seat)
        }

        fn moves(&self) -> impl DoubleEndedIterator<Item = (Seat, Action)> + ExactSizeIterator {
            self.moves()
        }

        fn legal_actions(&self, seat: Seat) -> impl Iterator<Item = Action> {
            self.legal_actions(seat)
        }

        fn parse_action(&self, seat: Seat, text: &str) -> Result<Action, Refusal> {
            self.parse_action(seat, text)
        }

        fn apply(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
            self.apply(seat, action).map(drop)
        }

        fn rewind(&mut self, moves: usize) {
            self.rewind(moves);
        }

        fn observation(&self, seat: Seat) -> Observation {
            self.observation(seat)
        }

        fn updates(&self, seat: Seat, since: usize) -> Vec<Event> {
            self.updates(seat, since)
        }

        fn update_count(&self, seat: Seat) -> usize {
            self.update_count(seat)
        }
    };
}
pub(crate) use table_methods;

/// The moves that the line `text` would make at `table`.
pub(crate) fn moves_of_line<H: Hosted>(
    table: &H,
    seat: Seat,
    text: &str,
) -> Result<Vec<Action<H>>, Error> {
    let mut trial = table.clone();
    trial.play(seat, text).map_err(Error::refused)?;
    let made = trial.moves().skip(table.moves().len());
    Ok(made.map(|(_, action)| action).collect())
}
