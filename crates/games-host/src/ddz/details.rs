//! What a scene of Dou Dizhu has beside the view.

use ddz_sim::{Observation, Rules, Seat, Table};
use serde::Serialize;

use super::{Remark, Showdown};
use crate::{Simulated, Told};

/// The part of a scene that only Dou Dizhu has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Details {
    /// The game's name.
    #[cfg_attr(feature = "ts", ts(type = "'ddz'"))]
    pub game: &'static str,
    /// The rules in force.
    pub rules: Rules,
    /// How the score is made, so far or in the end.
    pub multiplier: Multiplier,
    /// Who won, and the hands that were left.
    pub result: Option<Showdown>,
}

/// The one account of a deal's score. Each peasant settles with the landlord alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Multiplier {
    /// The bid, and whatever has doubled it. There is none until there is a bid.
    pub factors: Vec<Factor>,
    /// The product of those, or 0.
    pub common: i64,
    /// What passes between each peasant and the landlord, once there is one.
    pub payments: Vec<Payment>,
    /// What the viewer wins or loses, which for the landlord is all the payments. It is `common`
    /// for a spectator, and until there is a landlord.
    pub own: i64,
}

/// One part of a multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Factor {
    /// What it is for.
    pub cause: Cause,
    /// The points bid, or how many of that cause there were.
    pub count: u32,
    /// What it multiplies by.
    pub times: i64,
}

/// What a factor is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Cause {
    /// The winning bid. A call is a bid of 1.
    Bid,
    /// The robs.
    Robs,
    /// The bombs and rockets.
    Bombs,
    /// A spring.
    Spring,
}

/// What one peasant pays the landlord, or is paid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Payment {
    /// The peasant.
    pub peasant: Seat,
    /// Which of the two have doubled.
    pub doubled: Vec<Seat>,
    /// The common multiplier, doubled for each of those.
    pub points: i64,
}

impl Details {
    pub(super) fn new(seen: &Observation, remarks: &[Told<Remark>]) -> Self {
        let result = match remarks.last().map(|told| &told.remark) {
            Some(Remark::Result(showdown)) => Some(showdown.clone()),
            _ => None,
        };
        let spring = result.as_ref().is_some_and(|showdown| showdown.spring);
        Self {
            game: Table::GAME,
            rules: seen.rules(),
            multiplier: Multiplier::new(seen, spring),
            result,
        }
    }
}

impl Multiplier {
    fn new(seen: &Observation, spring: bool) -> Self {
        let view = seen.view();
        let with_spring = |stake: i64| stake << u8::from(spring);
        let payments = view.landlord().into_iter().flat_map(|landlord| {
            let peasants = Seat::all(view.seats()).filter(move |&seat| seat != landlord);
            peasants.map(move |peasant| Payment {
                peasant,
                doubled: ([peasant, landlord].into_iter())
                    .filter(|&seat| view.has_doubled(seat))
                    .collect(),
                points: with_spring(view.stake_of(peasant)),
            })
        });
        let has_side = view.seat().index() < view.seats() && view.landlord().is_some();
        let bid = view.bid().map_or(0, |(_, bid)| bid.points());
        // The bombs' factor is worked out from the stake, since the rules limit how often they double it.
        let before_bombs = i64::from(bid) << view.robs();
        let factors = [
            (Cause::Bid, bid, bid.into()),
            (Cause::Robs, view.robs(), 1 << view.robs()),
            (
                Cause::Bombs,
                view.bombs(),
                view.stake() / before_bombs.max(1),
            ),
            (Cause::Spring, spring.into(), with_spring(1)),
        ];
        Self {
            factors: (factors.into_iter().filter(|&(_, count, _)| count > 0))
                .map(|(cause, count, times)| Factor {
                    cause,
                    count,
                    times,
                })
                .collect(),
            common: with_spring(view.stake()),
            payments: payments.collect(),
            own: with_spring(match has_side {
                true => view.stake_of(view.seat()),
                false => view.stake(),
            }),
        }
    }
}
