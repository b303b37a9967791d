//! Bots against each other, over many seeded games.

use games_tournament::{Counter, Lineup, Pairing, Tally, Totals};

use crate::{Event, Game, Rate, Rules, Schedule, Seat, Side, Strategy, Summary, TournamentError};

const SEATS: usize = 3;

/// One or two named bots at a three-seat table, ready to play any [`Schedule`].
///
/// Two are compared as in the DouZero paper. Seat 1 is landlord with no bidding; one bot has that
/// seat and the other has both peasants, and they swap each game. If their names differ, each deal
/// is played both ways. Bots are built afresh for each game.
#[derive(Clone, Debug)]
pub struct Tournament {
    rules: Rules,
    lineup: Lineup<dyn Strategy>,
    bidding: bool,
}

impl Tournament {
    /// A table with no bots yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            lineup: Lineup::new(Side::ALL.len()),
            bidding: false,
        }
    }

    /// Enters the bots that `factory` builds.
    #[must_use]
    pub fn with_bot<S: Strategy + 'static>(
        mut self,
        name: impl Into<String>,
        factory: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        self.lineup.push(name.into(), move || Box::new(factory()));
        self
    }

    /// Starts each game with the bidding, from seat 1. Seat 1's side then counts for its bot and
    /// the opposing side for the other, even when seat 1 has that other for a partner.
    #[must_use]
    pub fn with_bidding(mut self) -> Self {
        self.bidding = true;
        self
    }

    /// Plays the games of `schedule`.
    ///
    /// # Errors
    /// If the schedule is empty, there are not one or two bots, or one breaks the rules.
    pub fn run(&self, schedule: &Schedule) -> Result<Summary<Details>, TournamentError> {
        self.run_with_progress(schedule, |_| {})
    }

    /// As [`run`](Self::run), telling `progress` now and then how many games are done.
    pub fn run_with_progress(
        &self,
        schedule: &Schedule,
        progress: impl FnMut(u64),
    ) -> Result<Summary<Details>, TournamentError> {
        let names = self.lineup.names();
        let sides = vec![SideTally::default(); Side::ALL.len() * names.len()];
        let empty = Totals::new(SEATS, names.len(), sides);
        let play = |pairing: &Pairing, totals: &mut Totals<_>| {
            record(&self.play(pairing, None)?, pairing, totals);
            Ok(())
        };
        let totals = games_tournament::run(&self.lineup, schedule, &empty, play, progress)?;
        Ok(totals.summarize(names, |sides| {
            let bots = sides.as_chunks().0.iter().map(|&sides| Record { sides });
            Details(bots.collect())
        }))
    }

    /// The name of the bot at each seat in game `number`.
    pub fn seating(&self, number: u64) -> Result<Vec<&str>, TournamentError> {
        let pairing = self.lineup.pairing(0, number)?;
        let name = |seat| self.lineup.names()[bot_at(&pairing, seat)].as_str();
        Ok(Seat::all(SEATS).map(name).collect())
    }

    /// Plays game `number` of `seed`, exactly as [`run`](Self::run) does. After the deal and each
    /// action, `observer` gets the game as it then stands and what happened, until it gives an error.
    pub fn replay<E: From<TournamentError>>(
        &self,
        seed: u64,
        number: u64,
        mut observer: impl FnMut(&Game, &[Event]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut result = Ok(());
        let mut observe = |game: &Game, events: &[Event]| {
            if result.is_ok() {
                result = observer(game, events);
            }
        };
        self.play(&self.lineup.pairing(seed, number)?, Some(&mut observe))?;
        result
    }

    fn play(
        &self,
        pairing: &Pairing,
        mut observer: Option<Observer<'_>>,
    ) -> Result<Game, TournamentError> {
        let mut events = Vec::new();
        let deal = Game::deal(self.rules, SEATS, pairing.deal_seed());
        let mut game = deal.expect("all rules allow three seats");
        let player = |seat| (self.lineup.build(bot_at(pairing, seat)), pairing.rng(seat));
        let mut players: Vec<_> = Seat::all(SEATS).map(player).collect();
        let watched = observer.is_some() || players.iter().any(|(bot, _)| bot.wants_events());
        let note = |events: &mut Vec<Event>, event| {
            if watched {
                events.push(event);
            }
        };
        if !self.bidding {
            game.appoint(Seat::FIRST, &mut |event| note(&mut events, event));
        }
        loop {
            if watched {
                for (bot, _) in &mut players {
                    events.iter().for_each(|event| bot.observe(event));
                }
                if let Some(observer) = &mut observer {
                    observer(&game, &events);
                }
                events.clear();
            }
            let Some(seat) = game.to_move() else {
                return Ok(game);
            };
            let (bot, rng) = &mut players[seat.index()];
            let action = bot.choose(&game.view(seat), rng);
            game.apply_observed(action, |event| note(&mut events, event))
                .map_err(|error| {
                    self.lineup
                        .blame(pairing, bot_at(pairing, seat), seat, error)
                })?;
        }
    }
}

type Observer<'a> = &'a mut dyn FnMut(&Game, &[Event]);

/// Seat 1 is one place in the lineup, and the other two seats share the other.
fn bot_at(pairing: &Pairing, seat: Seat) -> usize {
    pairing.bot(seat.index().min(1))
}

fn record(game: &Game, pairing: &Pairing, totals: &mut Totals<Vec<SideTally>>) {
    totals.record_game(game.plays(), |seat| game.has_won(seat));
    let Some(winners) = game.winning_side() else {
        return;
    };
    let points = 2 << game.view(Seat::FIRST).bombs();
    for side in Side::ALL {
        let place = usize::from(game.side(Seat::FIRST) != Some(side));
        let (bot, won) = (pairing.bot(place), side == winners);
        totals.record_bot(bot, won);
        let tally = &mut totals.extra()[Side::ALL.len() * bot + side as usize];
        tally.wins.record(won);
        tally.points += if won { points } else { -points };
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SideTally {
    wins: Counter,
    points: i64,
}

impl Tally for SideTally {
    fn end_deal(&mut self) {
        self.wins.end_deal();
    }

    fn merge(&mut self, other: &Self) {
        self.wins.merge(&other.wins);
        self.points += other.points;
    }
}

/// What a [`Summary`] of Dou Dizhu adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details(Vec<Record>);

impl Details {
    /// Each bot's record, in the order they were entered.
    pub fn bots(&self) -> &[Record] {
        &self.0
    }
}

/// How one bot fared on each side, in the games that had a landlord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    sides: [SideTally; 2],
}

impl Record {
    /// How often it won on `side`: its winning percentage, or WP.
    pub fn rate_as(&self, side: Side) -> Rate {
        self.sides[side as usize].wins.rate()
    }

    /// Its average difference in points, or ADP: the mean of plus or minus 2, doubled for each
    /// bomb or rocket. Bids and springs do not count.
    pub fn adp(&self) -> f64 {
        mean_points(&self.sides)
    }

    /// Its [`adp`](Self::adp) on `side`.
    pub fn adp_as(&self, side: Side) -> f64 {
        mean_points(&[self.sides[side as usize]])
    }
}

fn mean_points(sides: &[SideTally]) -> f64 {
    let points: i64 = sides.iter().map(|side| side.points).sum();
    let games: u64 = sides
        .iter()
        .map(|side| side.wins.rate().appearances())
        .sum();
    points as f64 / games.max(1) as f64
}
