//! Opens a game of self-play, and notes what the bidding network should learn from its auction.

use ddz_sim::{Action, Auction, Event, Game, Phase, Rng, Rules, Seat, Setup, Side};
use games_net::random::{fraction, pick};
use games_net::train::Lessons;

use crate::bidding::{Prospects, unit};
use crate::critic;
use crate::features::auction::{Turn, side_features};
use crate::memory::Memory;
use crate::moves::apply;
use crate::outlook::Outlook;
use crate::weights::Weights;

/// The share of games with an auction, and of those the share in which it goes unheard.
const AUCTIONS: f32 = 0.35;
const UNHEARD: f32 = 0.25;
/// The shares of games with doubling, with an auction and without.
const DOUBLING: [f32; 2] = [0.3, 0.03];
/// The share of games that teach the bidding, which takes several auctions for each turn.
const TAUGHT: f32 = 0.4;
/// The bidders err a little, and now and then wildly, so that every network meets every auction.
const LOOSENESS: f32 = 0.1;
const EXPLORE: f32 = 0.03;
/// How often a bid stands though a rival should top it. People are shyer than the bot, and a bot
/// that counted on being topped would bid on hopeless hands.
const SHY: f32 = 0.15;

/// A deal at its first lead, what the seats remember of it, and whether its auction went unheard.
pub(super) fn open(
    weights: &Weights,
    is_forgotten: bool,
    mut lessons: Option<&mut Lessons>,
    rng: &mut Rng,
) -> (Game, Memory, bool) {
    // A bare position is most often from a real game, which had an auction.
    let has_auction = fraction(rng) < if is_forgotten { 0.75 } else { AUCTIONS };
    let auction = [
        Auction::Open,
        Auction::Open,
        Auction::OneRound,
        Auction::Rob,
    ][rng.below(4)];
    let doubling = fraction(rng) < DOUBLING[usize::from(!has_auction)];
    let rules = Rules::standard()
        .with_auction(auction)
        .with_doubling(doubling);
    let (is_taught, is_unheard) = (fraction(rng) < TAUGHT, fraction(rng) < UNHEARD);
    loop {
        let setup = Setup::deal(rules, 3, rng.next_u64());
        let setup = setup.expect("the standard rules have three seats");
        let as_landlord =
            |seat| Game::new(setup.clone().with_landlord(seat).expect("nobody has bid"));
        let outlooks = (is_taught && lessons.is_some()).then(|| {
            Vec::from_iter(Seat::all(3).map(|seat| at_first_lead(weights, as_landlord(seat))))
        });
        let mut talk = Talk {
            weights,
            game: if has_auction {
                Game::new(setup.clone())
            } else {
                as_landlord(Seat::FIRST)
            },
            memory: Memory::default(),
            is_unheard: has_auction && (is_unheard || is_forgotten),
        };
        while let Some((seat, turn)) = talk.turn() {
            let prospects = Prospects::of(weights, &turn);
            if let (Some(outlooks), Some(lessons)) = (&outlooks, &mut lessons) {
                talk.teach(seat, &turn, &prospects, outlooks, lessons);
            }
            let index = match fraction(rng) < EXPLORE {
                true => rng.below(turn.options.len()),
                false => pick(&prospects.chances(LOOSENESS), rng),
            };
            talk.say(turn.options[index].action);
        }
        if let Some(landlord) = talk.game.landlord() {
            talk.memory.note_landlord(landlord);
            return (talk.game, talk.memory, talk.is_unheard);
        }
    }
}

/// The landlord's outlook by the critic, which takes no account of doubles.
fn at_first_lead(weights: &Weights, mut game: Game) -> Outlook {
    while game.phase() == Phase::Doubling {
        apply(&mut game, Action::Pass, |_| {});
    }
    critic::judge(weights, &game)
}

/// A deal before its first lead.
#[derive(Clone)]
struct Talk<'a> {
    weights: &'a Weights,
    game: Game,
    memory: Memory,
    /// The bids are forgotten once there is a landlord.
    is_unheard: bool,
}

impl Talk<'_> {
    fn turn(&self) -> Option<(Seat, Turn)> {
        let seat = self
            .game
            .to_move()
            .filter(|_| self.game.phase() != Phase::Playing)?;
        let mut turn = Turn::of(&self.game.view(seat), &self.memory);
        turn.unheard_auction = self.is_unheard && self.game.landlord().is_some();
        Some((seat, turn))
    }

    fn say(&mut self, action: Action) {
        apply(&mut self.game, action, |event| {
            if self.is_unheard && matches!(event, Event::BecameLandlord { .. }) {
                self.memory = Memory::default();
            }
            self.memory.note(&event);
        });
    }

    /// The game at its first lead or its end, if `action` is followed by each seat's best, or by no
    /// other bid if it `stands`.
    fn after(&self, action: Action, stands: bool) -> Game {
        let mut talk = self.clone();
        talk.say(action);
        while stands && talk.game.phase() == Phase::Bidding {
            talk.say(Action::Pass);
        }
        while let Some((_, turn)) = talk.turn() {
            talk.say(Prospects::of(self.weights, &turn).best());
        }
        talk.game
    }

    /// `outlooks` has each seat's as landlord.
    fn teach(
        &self,
        seat: Seat,
        turn: &Turn,
        prospects: &Prospects,
        outlooks: &[Outlook],
        lessons: &mut Lessons,
    ) {
        lessons.start(turn.head(), &turn.features());
        let mut chances = [None; 2];
        if self.game.side(seat) != Some(Side::Peasants) {
            chances[Side::Landlord as usize] = Some(outlooks[seat.index()].chance);
        }
        let result = |game: &Game| {
            let ending = game.landlord().zip(game.side(seat));
            let outlook = ending.map(|(landlord, side)| outlooks[landlord.index()].for_side(side));
            let stake = game.view(seat).stake_of(seat) as f32;
            (outlook, stake * outlook.map_or(0.0, Outlook::stakes))
        };
        for &(offer, points) in &prospects.points {
            let game = self.after(offer.action, false);
            let (outlook, mut target) = result(&game);
            if matches!(offer.action, Action::Bid(_)) {
                target += SHY * (result(&self.after(offer.action, true)).1 - target);
            }
            let slope = 0.2 * (points - target) / unit(offer);
            lessons.option(&turn.offer_features(offer), &[0.0, slope]);
            // Its chance as a peasant is against whoever is landlord after it passes.
            if offer.action == Action::Pass && game.side(seat) == Some(Side::Peasants) {
                chances[Side::Peasants as usize] = outlook.map(|outlook| outlook.chance);
            }
        }
        for (side, target) in Side::ALL.into_iter().zip(chances) {
            if let Some(target) = target {
                lessons.option(&side_features(side), &[prospects.chance_on(side) - target]);
            }
        }
    }
}
