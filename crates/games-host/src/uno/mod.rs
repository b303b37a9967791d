//! UNO in tournaments and rooms.

mod details;
mod narration;
mod options;
mod reflexes;
mod turns;
mod view;

use games_core::{Ask, BotError, Runner, Seat};
use serde_json::{Value, json};
use uno_ai::{Advice, Net};
use uno_sim::bots::{Contest, Heuristic, Random};
use uno_sim::engine::{Seated, Settings};
use uno_sim::{Action, Event, Game, HouseRule, Match, Observation, Refusal, Strategy, Table};

pub use self::details::{Deed, Details, Ending};
pub use self::narration::{Remark, Showdown};
pub use self::options::{Deal, Position};
pub use self::reflexes::{Reflex, ReflexKind};
pub use self::view::View;
use crate::bots::builtin;
use crate::json::read_value;
use crate::traits::{observation_methods, table_methods};
use crate::{Builtin, Error, Hosted, Observed, Openings, Simulated, Told, Weights};

// A static, so that the game loops are compiled once, here, and not in each front end.
#[rustfmt::skip]
static BOTS: &[Builtin<Table>] = &[
    builtin!("random", "Picks uniformly among its moves", |_| Random),
    builtin!("contest", "Follows the contest problem's policy", |_| Contest),
    builtin!("heuristic", "Has a good player's habits", |_| Heuristic::default()),
    builtin!("net", "Plays by a network that learnt from self-play", |_| Net::new(), Some(fingerprint)),
];

/// The weights that a caller can give are Dou Dizhu's, so UNO's `net` always has its built-in ones.
fn fingerprint(_: Option<&Weights>) -> u64 {
    uno_ai::Weights::default().fingerprint()
}

/// Each answer of the seat to move with its chance to win, from the best.
///
/// # Errors
/// If the seat is not to move.
pub fn advise(seen: &Observation) -> Result<Vec<Advice>, Error> {
    let advice = Net::new().advise(seen);
    advice.map_err(|error| Error::coded("no-advice", error))
}

impl Simulated for Table {
    type Game = Game;
    type Format = Settings;
    type Bot = Seated<Box<dyn Strategy + Send + Sync>>;

    const GAME: &str = "uno";
    const BOTS: &[Builtin<Self>] = BOTS;
    const BEST_BOT: &str = "net";

    fn tournament(options: &str) -> Result<Runner<Settings>, Error> {
        Ok(read_value::<Deal>(options)?.tournament()?.into())
    }
}

impl Observed for Table {
    type Observation = Observation;
    type Refusal = Refusal;

    const PASS: Action = Action::Pass;

    fn request(game: &Game, ask: Ask, events: &[Event]) -> Observation {
        let seen = Observation::from_view(&game.view(ask.seat()), events);
        match ask {
            Ask::Move(_) => seen,
            Ask::Offer(_) => seen.into_offer(),
        }
    }

    observation_methods!();
}

impl Hosted for Table {
    type View = View;
    type Remark = Remark;
    type Details = Details;
    type Advice = Advice;

    const SAVES_ITS_SEED: bool = true;
    const HIDES_DRAWS: bool = true;

    table_methods!();

    fn deal(options: &str, seed: u64) -> Result<Self, Error> {
        read_value::<Deal>(options)?.table(seed)
    }

    fn position(options: &str, seed: u64) -> Result<Self, Error> {
        read_value::<Position>(options)?.table(seed)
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

    fn game_number(&self) -> u64 {
        self.series().map_or(1, Match::game_number)
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        self.play(seat, text).map(drop)
    }

    fn is_leaving(action: Action) -> bool {
        action == Action::Leave
    }

    fn winners(&self) -> Vec<Seat> {
        self.winners()
    }

    fn score(&self, seat: Seat) -> i64 {
        self.score(seat).try_into().unwrap_or(i64::MAX)
    }

    fn openings(&self) -> Openings<Action> {
        reflexes::openings(self)
    }

    fn offer(&self, seat: Seat) -> Option<Observation> {
        reflexes::offer(self, seat)
    }

    fn is_reflex(&self, seat: Seat, action: Action) -> bool {
        reflexes::is_reflex(self, seat, action)
    }

    fn answer(&self, ask: Ask, bot: &mut Self::Bot, seed: u64) -> Result<Option<Action>, BotError> {
        match ask {
            Ask::Move(seat) => self.ask(seat, &mut bot.0, seed).map(Some),
            Ask::Offer(seat) => self.offer(seat, &mut bot.0, seed),
        }
    }

    fn rest_of_turn(&self, seat: Seat, action: Action) -> Option<Ask> {
        turns::rest_of_turn(self, seat, action)
    }

    fn advise(&self, seat: Seat, _: Option<&Weights>) -> Vec<(Action, Advice)> {
        let advice = advise(&self.observation(seat)).unwrap_or_default();
        Vec::from_iter(advice.into_iter().map(|advice| (advice.action(), advice)))
    }

    fn moves_before_last_choice(&self, seat: Seat) -> Option<usize> {
        turns::moves_before_last_choice(self, seat)
    }

    fn has_seen_cards_since_last_choice(&self, seat: Seat) -> bool {
        turns::has_seen_cards_since_last_choice(self, seat)
    }

    fn title(&self) -> String {
        let series = self
            .series()
            .map(|series| format!(", a match to {}", series.target()));
        format!("UNO: {}{}", self.game().rules(), series.unwrap_or_default())
    }

    fn lists() -> Value {
        json!({"house_rules": HouseRule::ALL})
    }

    fn narrate(&self, seat: Seat, since: usize) -> Vec<Told<Remark>> {
        narration::narrate(self, seat, since)
    }

    fn announce(&self, number: usize) -> Remark {
        Remark::NewDeal { number }
    }

    fn announce_undo(seat: Seat) -> Remark {
        Remark::Undo { seat }
    }

    fn view(&self, seen: &Observation) -> View {
        View::new(self, seen)
    }

    fn details(
        &self,
        seen: &Observation,
        remarks: &[Told<Remark>],
        people: &[Seat],
        openings: &Openings<Action>,
    ) -> Details {
        Details::new(self, seen, remarks, people, openings)
    }
}
