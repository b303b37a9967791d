//! The one thing that most plainly parts a better move from the one that was played.

mod comparison;

use ddz_sim::{Action, Hand, Phase, View};

use self::comparison::Comparison;
use crate::advice::Advice;

/// Why a move is better than the one that was played. Each is a fact about the two moves, and where
/// it has `played` and `better`, those are the same figure for each. The first that holds is given.
///
/// With the `serde` feature it serializes as its fields and a `code`, which is the variant's name in
/// kebab case: `{"code":"more-plays","played":5,"better":4}`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", rename_all = "kebab-case"))]
#[expect(missing_docs, reason = "each variant says what its figures are")]
pub enum MistakeReason {
    /// The hand is worth a higher bid, a call, a rob or a double. `win` is its chance after that.
    StrongHand { win: f64 },
    /// The hand is not worth what was said. `win` is its chance after that.
    WeakHand { win: f64 },
    /// The better move plays the last cards.
    GoesOut,
    /// The better move is proved to win, and the one played wins with the chance `played`.
    SureWin { played: f64 },
    /// The chance that an opponent goes out before the seat's next turn is higher.
    LetsOut { played: f64, better: f64 },
    /// The chance that the partner goes out before the seat's next turn is lower.
    BlocksPartner { played: f64, better: f64 },
    /// It breaks up `bomb`, or plays it with kickers, and the better move does not.
    BreaksBomb { bomb: Hand },
    /// It is a bomb, which doubles the stake of a game that is then won with the chance `win`.
    RiskyBomb { win: f64 },
    /// It spends a bomb that the better move keeps.
    EarlyBomb { bomb: Hand },
    /// The better move is a bomb, after which the game is won with the chance `win`.
    MissedBomb { win: f64 },
    /// The chances of winning are alike, but the mean points are not, because of later bombs or a spring.
    SmallerScore { played: f64, better: f64 },
    /// It beats the partner's `play`, which the better move lets stand.
    BeatsPartner { play: Hand },
    /// It is a pass, and the better move would be beaten only with the chance `beaten`.
    MissedLead { beaten: f64 },
    /// The hand that it leaves needs more plays.
    MorePlays { played: usize, better: usize },
    /// It spends these high `cards`, which the better move keeps.
    SpendsHigh { cards: Hand },
    /// The chance that an opponent can beat it is higher.
    EasierToBeat { played: f64, better: f64 },
    /// It is likely to be beaten, with the chance `beaten`, and the better move is a pass.
    Wasted { beaten: f64 },
    /// The next opponent's likeliest answer to it is `play`, and to the better move a pass.
    LetsShed { play: Hand },
    /// The next opponent's likeliest answer to it is `cheap`, and to the better move the high `dear`.
    CheapAnswer { cheap: Hand, dear: Hand },
    /// It keeps these low `cards`, and the better move gets rid of them.
    KeepsLow { cards: Hand },
    /// The better lead may be beaten but keeps the high `play` of its kind, and the lead played keeps none as high.
    NoWayBack { play: Hand },
    /// It breaks up `play`, which the better move keeps.
    BreaksUp { play: Hand },
    /// It is a pass that leaves the partner's `play` on top, and the better move beats that.
    LeavesToPartner { play: Hand },
    /// It is a pass that leaves an opponent's `play` on top, and the better move beats that.
    LetsStand { play: Hand },
    /// Nothing simpler parts them than the chances of winning.
    LowerChance { played: f64, better: f64 },
}

impl MistakeReason {
    /// For two moves of the seat whose `view` it is.
    pub(crate) fn between(view: &View<'_>, played: &Advice, better: &Advice) -> Self {
        if view.phase() != Phase::Playing {
            return Self::of_auction(played, better);
        }
        let moves = Comparison {
            view,
            played,
            better,
        };
        moves.plainest().unwrap_or(Self::LowerChance {
            played: played.chance(),
            better: better.chance(),
        })
    }

    fn of_auction(played: &Advice, better: &Advice) -> Self {
        let boldness = |advice: &Advice| match advice.action() {
            Action::Pass => 0,
            Action::Bid(bid) => bid.points(),
            _ => 1,
        };
        match boldness(better) > boldness(played) {
            true => Self::StrongHand {
                win: better.chance(),
            },
            false => Self::WeakHand {
                win: played.chance(),
            },
        }
    }
}
