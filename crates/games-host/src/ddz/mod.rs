//! Dou Dizhu in tournaments and rooms.

mod analysis;
mod details;
mod errors;
mod following;
mod narration;
mod open;
mod options;
mod undo;
mod view;

use ddz_ai::{Advice, Net, Search};
use ddz_sim::bots::{Casual, Contest, Heuristic, Random};
use ddz_sim::engine::{Seated, Settings};
use ddz_sim::{
    Action, Auction, Event, Game, Kind, Observation, Outcome, Rank, Refusal, Setup, Strategy, Table,
};
use games_core::{Ask, BotError, Runner, Seat};
use serde_json::{Value, json};

pub use self::analysis::{analyse, landlord_chances, plays};
pub use self::details::{Cause, Details, Factor, Multiplier, Payment};
pub use self::following::{Correction, FollowedScene, Following};
pub use self::narration::{Remark, Showdown};
pub use self::open::OpenPosition;
pub use self::options::{Deal, Position, Tournament, appointed};
pub(crate) use self::view::last_play;
pub use self::view::{LastPlay, View};
use crate::bots::builtin;
use crate::json::read_value;
use crate::traits::{observation_methods, table_methods};
use crate::{Builtin, Error, Hosted, Observed, Openings, Simulated, Told, Weights};

/// How many seats a shuffled game has.
const SEATS: usize = 3;

/// The only way to the built-in weights, so that without it the linker leaves their file out.
fn or_built_in(weights: Option<Weights>) -> Weights {
    #[cfg(all(feature = "weights-apart", target_family = "wasm"))]
    return weights.expect("under `weights-apart` the host gives the weights");
    #[cfg(not(all(feature = "weights-apart", target_family = "wasm")))]
    weights.unwrap_or_default()
}

fn net(weights: Option<Weights>) -> Net {
    Net::with_weights(or_built_in(weights))
}

/// The bot `search`, with the built-in weights unless others are given.
pub fn search(weights: Option<Weights>) -> Search {
    Search::with_weights(or_built_in(weights))
}

fn fingerprint(weights: Option<&Weights>) -> u64 {
    or_built_in(weights.cloned()).fingerprint()
}

// A static, so that the game loops are compiled once, here, and not in each front end.
#[rustfmt::skip]
static BOTS: &[Builtin<Table>] = &[
    builtin!("random", "Picks uniformly among its moves", |_| Random),
    builtin!("contest", "Follows the contest problem's policy", |_| Contest),
    builtin!("casual", "Plays simply, and spends high cards too early", |_| Casual::default()),
    builtin!("heuristic", "Has a good player's habits", |_| Heuristic::default()),
    builtin!("net", "Plays by a network that learnt from self-play", net, Some(fingerprint)),
    builtin!("search", "Infers the hidden hands, and looks ahead with that network", search, Some(fingerprint)),
];

impl Simulated for Table {
    type Game = Game;
    type Format = Settings;
    type Bot = Seated<Box<dyn Strategy + Send + Sync>>;

    const GAME: &str = "ddz";
    const BOTS: &[Builtin<Self>] = BOTS;
    const BEST_BOT: &str = "search";

    fn tournament(options: &str) -> Result<Runner<Settings>, Error> {
        Ok(read_value::<Tournament>(options)?.runner())
    }
}

impl Observed for Table {
    type Observation = Observation;
    type Refusal = Refusal;

    const PASS: Action = Action::Pass;

    fn request(game: &Game, ask: Ask, events: &[Event]) -> Observation {
        Observation::from_view(&game.view(ask.seat()), events)
    }

    observation_methods!();
}

impl Hosted for Table {
    type View = View;
    type Remark = Remark;
    type Details = Details;
    type Advice = Advice;

    const SAVES_ITS_SEED: bool = false;
    const HIDES_DRAWS: bool = false;

    table_methods!();

    fn deal(options: &str, seed: u64) -> Result<Self, Error> {
        read_value::<Deal>(options)?.table(seed)
    }

    fn position(options: &str, _: u64) -> Result<Self, Error> {
        read_value::<Position>(options)?.table()
    }

    fn next_deal(&self, seed: u64) -> Option<Self> {
        let (rules, seats) = (self.game().rules(), self.game().seats());
        let first = self.start().to_move()?.next(seats);
        let setup = Setup::deal(rules, seats, seed).ok()?;
        Some(Self::new(Game::new(setup.with_first_bidder(first).ok()?)))
    }

    fn is_void(&self) -> bool {
        self.game().outcome() == Some(Outcome::NoLandlord)
    }

    fn kind(action: Action) -> Option<&'static str> {
        match action {
            Action::Play(play) => Some(play.kind().name()),
            _ => None,
        }
    }

    fn winners(&self) -> Vec<Seat> {
        self.game().winners().collect()
    }

    fn score(&self, seat: Seat) -> i64 {
        self.game().score(seat)
    }

    fn answer(&self, ask: Ask, bot: &mut Self::Bot, seed: u64) -> Result<Option<Action>, BotError> {
        match ask {
            Ask::Move(seat) => self.ask(seat, &mut bot.0, seed).map(Some),
            Ask::Offer(_) => Ok(None),
        }
    }

    fn advise(&self, seat: Seat, weights: Option<&Weights>) -> Vec<(Action, Advice)> {
        let advice = search(weights.cloned()).advise(&self.observation(seat));
        let advice = advice.unwrap_or_default().into_iter();
        advice.map(|advice| (advice.action(), advice)).collect()
    }

    fn moves_before_last_choice(&self, seat: Seat) -> Option<usize> {
        undo::moves_before_last_choice(self, seat)
    }

    fn has_seen_cards_since_last_choice(&self, seat: Seat) -> bool {
        undo::has_seen_cards_since_last_choice(self, seat)
    }

    fn title(&self) -> String {
        format!("Dou Dizhu: {}", self.game().rules())
    }

    fn lists() -> Value {
        json!({"auctions": Auction::ALL, "kinds": Kind::ALL, "ranks": Rank::ALL})
    }

    fn narrate(&self, seat: Seat, since: usize) -> Vec<Told<Remark>> {
        let told = |(event, at)| Told {
            at,
            remark: Remark::of(event, self.game()),
        };
        let events = self.updates(seat, since).into_iter();
        events.zip(since..).map(told).collect()
    }

    fn announce(&self, number: usize) -> Remark {
        let first = self.start().to_move().unwrap_or(Seat::FIRST);
        Remark::NewDeal { number, first }
    }

    fn announce_undo(seat: Seat) -> Remark {
        Remark::Undo { seat }
    }

    fn view(&self, seen: &Observation) -> View {
        View::new(seen)
    }

    fn details(
        &self,
        seen: &Observation,
        remarks: &[Told<Remark>],
        _: &[Seat],
        _: &Openings<Action>,
    ) -> Details {
        Details::new(seen, remarks)
    }
}
