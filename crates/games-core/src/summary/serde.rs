//! A summary as the CLI prints it, and the checks on one that is read.

use std::collections::BTreeMap;

use games_text::serde::{Bounded, Format};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::merge::join;
use super::{Origin, Summary};
use crate::json::{Fields, Needed};
use crate::{Rate, Seat};

const MAX_SEATS: usize = 255;

#[derive(Serialize, Deserialize)]
#[serde(bound = "", expecting = "a summary")]
struct Raw<D: Fields> {
    #[serde(rename = "type", skip_deserializing)]
    kind: &'static str,
    format: Needed<Format<1>>,
    #[serde(deserialize_with = "game::<D, _>")]
    game: String,
    version: String,
    games: u64,
    no_winner: u64,
    #[serde(skip_deserializing)]
    mean_plays: f64,
    #[serde(skip_deserializing)]
    seat_wins: Vec<u64>,
    bots: Vec<RawBot<D::Bot>>,
    seats: Bounded<RawSeat, MAX_SEATS>,
    lengths: Vec<(u64, u64)>,
    seed: u64,
    first_game: u64,
    /// The first and the last game of each stretch.
    ranges: Vec<(u64, u64)>,
    games_per_deal: u8,
    #[serde(skip_deserializing)]
    players: usize,
    #[serde(flatten)]
    details: D::Run,
}

#[derive(Serialize, Deserialize)]
struct RawBot<B> {
    name: String,
    #[serde(flatten)]
    rate: Rate,
    #[serde(flatten)]
    details: B,
}

#[derive(Serialize, Deserialize)]
struct RawSeat {
    seat: Seat,
    #[serde(flatten)]
    rate: Rate,
}

fn game<'de, F: Fields, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    games_text::serde::game(from, F::GAME).map(|()| F::GAME.into())
}

impl<D: Fields> Serialize for Summary<D> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let bots = self.bots().enumerate().map(|(bot, (name, rate))| RawBot {
            name: name.into(),
            rate,
            details: self.details.bot(bot),
        });
        let raw = Raw::<D> {
            kind: "summary",
            format: Needed(Format),
            game: D::GAME.into(),
            version: self.version().into(),
            games: self.games(),
            no_winner: self.no_winner,
            mean_plays: self.mean_plays(),
            seat_wins: self.seats.iter().map(Rate::wins).collect(),
            bots: bots.collect(),
            seats: Bounded(
                self.seats()
                    .map(|(seat, rate)| RawSeat { seat, rate })
                    .collect(),
            ),
            lengths: self.lengths().collect(),
            seed: self.seed(),
            first_game: self.numbers[0].start,
            ranges: self
                .numbers
                .iter()
                .map(|games| (games.start, games.end.saturating_sub(1)))
                .collect(),
            games_per_deal: self.origin.games_per_deal as u8,
            players: self.seats.len(),
            details: self.details.run(),
        };
        raw.serialize(to)
    }
}

impl<'de, D: Fields> Deserialize<'de> for Summary<D> {
    fn deserialize<F: Deserializer<'de>>(from: F) -> Result<Self, F::Error> {
        Raw::deserialize(from)?.check().map_err(F::Error::custom)
    }
}

impl<D: Fields> Raw<D> {
    fn check(self) -> Result<Summary<D>, String> {
        let fit = |field: &str, fits: bool| match fits {
            true => Ok(()),
            false => Err(format!("`{field}` does not fit the rest of the summary")),
        };
        let (games, seats, per_deal) = (self.games, self.seats.0, usize::from(self.games_per_deal));
        fit("games_per_deal", (1..=seats.len()).contains(&per_deal))?;
        fit("no_winner", self.no_winner <= games)?;

        let is_range = |&(first, last): &(u64, u64)| 0 < first && first <= last && last < u64::MAX;
        fit("ranges", self.ranges.iter().all(is_range))?;
        let numbers = self.ranges.iter().map(|&(first, last)| first..last + 1);
        let numbers = join(numbers.collect(), per_deal as u64)
            .map_err(|error| format!("`ranges`: {error}"))?;
        fit(
            "first_game",
            numbers
                .first()
                .is_some_and(|first| first.start == self.first_game),
        )?;
        fit(
            "games",
            games
                == numbers
                    .iter()
                    .map(|range| range.end - range.start)
                    .sum::<u64>(),
        )?;

        let lengths: BTreeMap<_, _> = self
            .lengths
            .into_iter()
            .filter(|&(_, games)| games > 0)
            .collect();
        fit(
            "lengths",
            lengths.values().copied().try_fold(0, u64::checked_add) == Some(games),
        )?;
        fit(
            "seats",
            seats.iter().map(|raw| raw.seat).eq(Seat::all(seats.len())),
        )?;
        fit(
            "seats",
            seats.iter().all(|raw| raw.rate.appearances() == games),
        )?;
        fit("bots", (1..=seats.len()).contains(&self.bots.len()))?;
        let most = games.saturating_mul(seats.len() as u64);
        fit(
            "bots",
            self.bots.iter().all(|raw| raw.rate.appearances() <= most),
        )?;

        let (bots, details) = self
            .bots
            .into_iter()
            .map(|raw| ((raw.name, raw.rate), raw.details))
            .unzip();
        Ok(Summary {
            origin: Origin {
                version: self.version,
                seed: self.seed,
                games_per_deal: per_deal as u64,
            },
            numbers,
            no_winner: self.no_winner,
            lengths,
            bots,
            details: D::read(self.details, details, games, seats.len())?,
            seats: seats.into_iter().map(|raw| raw.rate).collect(),
        })
    }
}
