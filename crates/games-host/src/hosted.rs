//! What this crate needs of a game, beyond what its table does by itself.

use games_core::{Ask, BotError, Engine, Fields, Format, Host, Rng, Runner, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Builtin, Error, Weights};

/// One decision at a table `H`.
pub type Action<H> = <<H as Host>::Game as Engine>::Action;
/// Something that happened at a table `H`.
pub type Event<H> = <<H as Host>::Game as Engine>::Event;

/// A table of [UNO](crate::uno) or [Dou Dizhu](crate::ddz).
pub trait Hosted:
    Host<
        Game: Engine<Event: Serialize>,
        Observation: Serialize + DeserializeOwned,
        Refusal: Serialize + 'static,
    > + Serialize
    + DeserializeOwned
{
    /// How its tournaments are played.
    type Format: Format<Game = Self::Game, Details: Fields>;
    /// One thing to tell a person.
    type Remark: Clone + Serialize + Send + Sync;
    /// A move with its prospects.
    type Advice: Serialize;

    /// Its name in commands and JSON.
    const GAME: &str;
    /// Its built-in bots. Every front end has its list from here.
    const BOTS: &[Builtin<Self>];
    /// The strongest of them.
    const BEST_BOT: &str;
    /// The move that also lets an offer go.
    const PASS: Action<Self>;

    /// A new table. `options` is the JSON of the game's `Deal`.
    fn deal(options: &str, seed: u64) -> Result<Self, Error>;

    /// A table in mid-play. `options` is the JSON of the game's `Position`.
    fn position(options: &str, seed: u64) -> Result<Self, Error>;

    /// A tournament with no bots yet. `options` is the JSON of the game's `Tournament`.
    fn tournament(options: &str) -> Result<Runner<Self::Format>, Error>;

    /// The deal that follows this one at the same table, if the rules can deal one.
    fn next_deal(&self, seed: u64) -> Option<Self>;

    /// Whether it ended before play began, and so is dealt again without asking.
    fn is_void(&self) -> bool {
        false
    }

    /// The game and its rules, in English.
    fn title(&self) -> String;

    /// One of the game's own properties as JSON, with every card known.
    fn property(&self, name: &str) -> Option<serde_json::Value>;

    /// The names from which a front end makes its menus, besides the bots'.
    fn lists() -> serde_json::Value;

    /// The table as `seat` sees it, with all that a front end needs to draw it.
    fn view(&self, seat: Seat) -> serde_json::Value;

    /// The name of the kind of play that `action` is, where the game has kinds.
    fn kind(_: Action<Self>) -> Option<&'static str> {
        None
    }

    /// What to tell `seat` of its updates from position `since`.
    fn narrate(&self, seat: Seat, since: usize) -> Vec<Self::Remark>;

    /// The remark that announces this table as a room's deal `number`.
    fn announce(&self, number: usize) -> Self::Remark;

    /// The moves of `seat` from the best, where the game has advice to give.
    fn advise(&self, _: Seat, _: Option<&Weights>) -> Vec<(Action<Self>, Self::Advice)> {
        Vec::new()
    }

    /// The question `ask` as an outside bot gets it, after `events`.
    fn request(game: &Self::Game, ask: Ask, events: &[Event<Self>]) -> Self::Observation;

    /// What the seat of an observation may do.
    fn choices(seen: &Self::Observation) -> Vec<Action<Self>>;

    /// Reads the answer to a request, and refuses it unless it is legal.
    fn read_answer(seen: &Self::Observation, text: &str) -> Result<Action<Self>, Self::Refusal>;

    /// What `bot` answers to a request.
    fn consult(
        seen: &Self::Observation,
        bot: &mut Self::Bot,
        rng: &mut Rng,
    ) -> Result<Action<Self>, BotError>;

    /// A table that looks the same from the seat, with the unseen cards dealt at random.
    fn sample(seen: &Self::Observation, rng: &mut Rng) -> Result<Self, Error>;
}

/// The methods of [`Hosted`] that both engines' observations spell alike.
macro_rules! observation_methods {
    () => {
        fn choices(seen: &Self::Observation) -> Vec<Action> {
            seen.legal_actions().collect()
        }

        fn read_answer(seen: &Self::Observation, text: &str) -> Result<Action, Self::Refusal> {
            let action = seen.parse_action(text)?;
            seen.check(action).map(|()| action)
        }

        fn consult(
            seen: &Self::Observation,
            bot: &mut Self::Bot,
            rng: &mut games_core::Rng,
        ) -> Result<Action, games_core::BotError> {
            seen.ask(&mut bot.0, rng)
        }

        fn sample(seen: &Self::Observation, rng: &mut games_core::Rng) -> Result<Self, Error> {
            seen.sample(rng).map(Self::new).map_err(Error::invalid)
        }
    };
}
pub(crate) use observation_methods;

/// The moves that the line `text` would make at `table`.
pub(crate) fn moves_of_line<H: Hosted>(
    table: &H,
    seat: Seat,
    text: &str,
) -> Result<Vec<Action<H>>, Error> {
    let mut trial = table.clone();
    trial.play(seat, text).map_err(Error::refused)?;
    Ok(trial
        .moves()
        .skip(table.moves().len())
        .map(|(_, action)| action)
        .collect())
}

/// A move as JSON and outside bots spell it: `R5`, not `play R5`.
pub(crate) fn text(action: impl std::fmt::Display) -> String {
    format!("{action:#}")
}

/// Reads each of `texts`. An error names the one at fault, as in "hand 2: ...".
pub(crate) fn parse_each<T: std::str::FromStr>(
    noun: &str,
    texts: &[String],
    fault: fn(T::Err) -> Error,
) -> Result<Vec<T>, Error> {
    let parse = |(number, text): (usize, &String)| {
        text.parse().map_err(fault).map_err(|error| {
            let message = format!("{noun} {number}: {error}");
            error.worded(message)
        })
    };
    (1..).zip(texts).map(parse).collect()
}
