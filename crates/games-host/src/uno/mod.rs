//! UNO in a room and behind the face.

mod narration;
mod options;
mod view;

use games_core::{Ask, Runner, Seat};
use serde_json::{Value, json};
use uno_sim::bots::{Contest, Heuristic, Random};
use uno_sim::engine::{Seated, Settings};
use uno_sim::{Action, Event, Game, HouseRule, Observation, Table};

pub use self::narration::Remark;
pub use self::options::{Deal, Position};
use crate::bots::builtin;
use crate::hosted::observation_methods;
use crate::json::read_value;
use crate::{Builtin, Error, Hosted};

// A static, so that the game loops are compiled once, here, and not in each front end.
#[rustfmt::skip]
static BOTS: &[Builtin<Table>] = &[
    builtin!("random", "Picks uniformly among its moves", |_| Random),
    builtin!("contest", "Follows the contest problem's policy", |_| Contest),
    builtin!("heuristic", "Has a good player's habits", |_| Heuristic::default()),
];

impl Hosted for Table {
    type Format = Settings;
    type Remark = Remark;
    type Advice = ();

    const GAME: &str = "uno";
    const BOTS: &[Builtin<Self>] = BOTS;
    const BEST_BOT: &str = "heuristic";
    const PASS: Action = Action::Pass;

    fn deal(options: &str, seed: u64) -> Result<Self, Error> {
        read_value::<Deal>(options)?.table(seed)
    }

    fn position(options: &str, seed: u64) -> Result<Self, Error> {
        read_value::<Position>(options)?.table(seed)
    }

    fn tournament(options: &str) -> Result<Runner<Settings>, Error> {
        Ok(read_value::<Deal>(options)?.tournament()?.into())
    }

    fn next_deal(&self, seed: u64) -> Option<Self> {
        let deal = Deal {
            rules: self.game().rules(),
            players: self.game().seats(),
            target: self
                .series()
                .and_then(|series| series.target().try_into().ok()),
        };
        deal.table(seed).ok()
    }

    fn title(&self) -> String {
        let series = self
            .series()
            .map(|series| format!(", a match to {}", series.target()));
        format!("UNO: {}{}", self.game().rules(), series.unwrap_or_default())
    }

    /// `rules`, `phase`, `hands`, `top`, `color` or `discards`.
    fn property(&self, name: &str) -> Option<Value> {
        let (game, view) = (self.game(), self.game().view(Seat::FIRST));
        Some(match name {
            "rules" => json!(game.rules()),
            "phase" => json!(game.phase().name()),
            "hands" => Seat::all(game.seats())
                .map(|seat| json!(game.hand(seat)))
                .collect(),
            "top" => json!(view.top()),
            "color" => json!(view.color()),
            "discards" => json!(view.discards()),
            _ => return None,
        })
    }

    fn lists() -> Value {
        json!({"house_rules": HouseRule::ALL})
    }

    fn view(&self, seat: Seat) -> Value {
        view::view(self, seat)
    }

    fn narrate(&self, seat: Seat, since: usize) -> Vec<Remark> {
        narration::narrate(self, &self.updates(seat, since))
    }

    fn announce(&self, number: usize) -> Remark {
        Remark::NewDeal { number }
    }

    fn request(game: &Game, ask: Ask, events: &[Event]) -> Observation {
        let seen = Observation::from_view(&game.view(ask.seat()), events);
        match ask {
            Ask::Move(_) => seen,
            Ask::Offer(_) => seen.into_offer(),
        }
    }

    observation_methods!();
}
