//! A room of either game.

use games_core::{Ask, Seat};
use serde_json::json;

use super::table::checked;
use super::{AnyTable, unknown};
use crate::hosted::text;
use crate::{Awaited, Error, Hosted, Room, Weights, json};

/// A room of either game. The methods of [`Room`] with these names say more.
pub trait AnyRoom: Send + Sync {
    /// The saved room, which shows every hand.
    fn to_json(&self) -> Result<String, Error>;

    /// The saved room and how far each seat's news has got, for [`resume`](super::AnyGame::resume).
    fn suspend(&self) -> Result<String, Error>;

    /// As JSON: `awaited`, `people`, `bots`, `names`, `scores`, `deal_number` or `has_next_deal`.
    fn property(&self, name: &str) -> Result<String, Error>;

    /// As JSON, for one seat: `legal_moves`, `default_move`, `can_undo`, `story`, `observation` or
    /// `view`. A seat past the last is a spectator.
    fn about(&self, name: &str, seat: Seat) -> Result<String, Error>;

    /// Gives the seats other names.
    fn rename(&mut self, names: Vec<String>) -> Result<(), Error>;

    /// Makes one move of a bot, or deals again after nobody bid.
    fn step(&mut self, weights: Option<&Weights>) -> Result<bool, Error>;

    /// Makes the move that a person typed.
    fn play(&mut self, text: &str, seat: Seat) -> Result<(), Error>;

    /// As [`AnyTable::check`].
    fn check(&self, text: &str, seat: Seat) -> Result<String, Error>;

    /// The `best` move and the `advice`, as JSON.
    fn hint(&mut self, seat: Seat, weights: Option<&Weights>) -> Result<String, Error>;

    /// Takes back the last move of `seat`, and all since.
    fn undo(&mut self, seat: Seat) -> bool;

    /// The remarks that `seat` has yet to hear, as JSON.
    fn news(&mut self, seat: Seat) -> Result<String, Error>;

    /// Banks the score, and deals again.
    fn next_deal(&mut self) -> Result<(), Error>;

    /// A copy of the table of deal `number`.
    fn deal(&self, number: usize) -> Result<Box<dyn AnyTable>, Error>;
}

impl<H: Hosted> AnyRoom for Room<H> {
    fn to_json(&self) -> Result<String, Error> {
        self.to_json()
    }

    fn suspend(&self) -> Result<String, Error> {
        json::write(&(self.to_json()?, self.bookmarks()))
    }

    fn property(&self, name: &str) -> Result<String, Error> {
        let asked = |who, ask: Ask| json!({"type": who, "seat": ask.seat(), "offer": matches!(ask, Ask::Offer(_))});
        json::write(&match name {
            "awaited" => match self.awaited() {
                Awaited::Person(ask) => asked("person", ask),
                Awaited::Bot(ask) => asked("bot", ask),
                Awaited::Redeal => json!({"type": "redeal"}),
                Awaited::Over => json!({"type": "over"}),
            },
            "people" => json!(self.party().people),
            "bots" => Seat::all(self.table().players())
                .map(|seat| self.bot_at(seat))
                .collect(),
            "names" => json!(self.party().names),
            "scores" => json!(self.scores()),
            "deal_number" => json!(self.deal_number()),
            "has_next_deal" => json!(self.has_next_deal()),
            _ => return Err(unknown(name)),
        })
    }

    fn about(&self, name: &str, seat: Seat) -> Result<String, Error> {
        match name {
            "legal_moves" => json::write(&Vec::from_iter(
                self.legal_actions(seat).into_iter().map(text),
            )),
            "default_move" => json::write(&self.default_action(seat).map(text)),
            "can_undo" => json::write(&self.can_undo(seat)),
            "story" => json::write(&self.table().narrate(seat, 0)),
            "observation" => AnyTable::observation(self.table(), Some(seat)).to_json(),
            "view" => {
                // A pass that lets an offer go is the room's move, and not the table's.
                let mut view = Hosted::view(self.table(), seat);
                view["legal"] = self.legal_actions(seat).into_iter().map(text).collect();
                json::write(&view)
            }
            _ => Err(unknown(name)),
        }
    }

    fn rename(&mut self, names: Vec<String>) -> Result<(), Error> {
        self.rename(names)
    }

    fn step(&mut self, weights: Option<&Weights>) -> Result<bool, Error> {
        self.weights = weights.cloned();
        self.step()
    }

    fn play(&mut self, text: &str, seat: Seat) -> Result<(), Error> {
        self.play(seat, text)
    }

    fn check(&self, text: &str, seat: Seat) -> Result<String, Error> {
        checked::<H>(self.check(seat, text))
    }

    fn hint(&mut self, seat: Seat, weights: Option<&Weights>) -> Result<String, Error> {
        self.weights = weights.cloned();
        let hint = Room::hint(self, seat)?;
        json::write(&json!({"best": text(hint.best), "advice": hint.advice}))
    }

    fn undo(&mut self, seat: Seat) -> bool {
        self.undo(seat)
    }

    fn news(&mut self, seat: Seat) -> Result<String, Error> {
        json::write(&self.news(seat))
    }

    fn next_deal(&mut self) -> Result<(), Error> {
        self.next_deal()
    }

    fn deal(&self, number: usize) -> Result<Box<dyn AnyTable>, Error> {
        Ok(Box::new(self.deal(number)?))
    }
}
