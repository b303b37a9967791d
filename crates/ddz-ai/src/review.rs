//! How a game went, and which of its moves gave points away.

use ddz_sim::{Action, Game, Phase, Seat, Table};

use crate::advice::{Advice, AdviceError, estimate, rounded};
use crate::critic;
use crate::moves::{apply, settle};
use crate::reason::MistakeReason;
use crate::search::Search;

/// A move is a mistake if it trails the best by this many stakes, over and above this many
/// standard errors. That is about three points of chance.
const LEAST_LOSS: f32 = 0.08;
const DOUBT: f32 = 2.5;
/// The share lost from which a mistake has the second grade, and the third.
const GRADES: [f64; 2] = [0.3, 0.7];

/// How bad a [`Mistake`] is, by the points that it gave away. They are taken as a share of the
/// stake, or of either move's points where doublings to come make those more. With no doublings, a
/// share of 0.3 is 15 points of chance.
///
/// With the `serde` feature it serializes as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Grade {
    /// Under 0.3.
    Inaccuracy,
    /// From 0.3.
    Mistake,
    /// From 0.7.
    Blunder,
}

/// The points by which a move trails the best one, and by which the worst legal move does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Loss {
    /// Those of the move that was made.
    pub points: f64,
    /// Those of the worst move.
    pub worst: f64,
}

impl Loss {
    /// The share that a seat kept of all the points that it could have thrown away with these moves:
    /// 1 for the best move each time, and 0 for the worst. There is none if no choice mattered.
    pub fn accuracy(losses: impl IntoIterator<Item = Self>) -> Option<f64> {
        let add = |(lost, worst), loss: Self| (lost + loss.points, worst + loss.worst);
        let (lost, worst) = losses.into_iter().fold((0.0, 0.0), add);
        (worst > 0.0).then(|| rounded(1.0 - lost / worst, 3).clamp(0.0, 1.0))
    }
}

/// A move that was clearly worse than another, by what its seat could see.
///
/// With the `serde` feature it serializes as `number`, `seat`, `played`, `better`, `cost`, `grade`
/// and `reason`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    number: usize,
    seat: Seat,
    played: Advice,
    better: Advice,
    grade: Grade,
    reason: MistakeReason,
}

impl Mistake {
    /// Its place among the table's moves, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Who made it.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The move, and what it promised.
    pub fn played(&self) -> Advice {
        self.played
    }

    /// The best move, and what it would have promised.
    pub fn better(&self) -> Advice {
        self.better
    }

    /// How bad it is.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// What most plainly parts the better move from it.
    pub fn reason(&self) -> MistakeReason {
        self.reason
    }

    /// The points that it gave away, by which it is judged.
    pub fn points_lost(&self) -> f64 {
        self.better.points() - self.played.points()
    }

    /// The chance of winning that it gave away. That is nothing for a wasted bomb in a won game,
    /// and can be less. A deal that nobody wins counts as half a win.
    pub fn cost(&self) -> f64 {
        let wins = |advice: Advice| {
            if advice.ends_deal() {
                0.5
            } else {
                advice.chance()
            }
        };
        rounded(wins(self.better) - wins(self.played), 3)
    }
}

/// One move of a [`Review`].
///
/// With the `serde` feature it serializes as `number`, `seat`, `move`, `landlord_win`, `played`,
/// `loss` and `mistake`, of which the last four may be null.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedMove {
    number: usize,
    seat: Seat,
    action: Action,
    landlord_chance: Option<f64>,
    played: Option<Advice>,
    loss: Option<Loss>,
    mistake: Option<Mistake>,
}

impl ReviewedMove {
    /// Its place among the table's moves, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Who made it.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The move.
    pub fn action(&self) -> Action {
        self.action
    }

    /// The landlord's chance after it, as an onlooker who sees all three hands would put it. It
    /// does not depend on the effort. There is none before there is a landlord, or for two seats.
    /// It is from 0.01 to 0.99 until only forced moves are left.
    pub fn landlord_chance(&self) -> Option<f64> {
        self.landlord_chance
    }

    /// What it promised by what its seat could see, unless it was forced or was not judged.
    pub fn played(&self) -> Option<Advice> {
        self.played
    }

    /// What it gave away, however little, unless it was forced or was not judged.
    pub fn loss(&self) -> Option<Loss> {
        self.loss
    }

    /// The better move, if there clearly was one.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }
}

/// Goes through a table's bids, doubles and plays. Each is judged on its own, so they can be taken
/// one at a time, in any order, and again with more effort.
///
/// ```
/// # use ddz_ai::ddz_sim::{Game, Rules, Seat, Table};
/// # use ddz_ai::{Review, Search};
/// # let mut table = Table::new(Game::deal(Rules::standard(), 3, 1)?);
/// # table.apply(Seat::FIRST, table.parse_action(Seat::FIRST, "bid 3")?)?;
/// let quick = Search::new().with_effort(20);
/// for reviewed in Review::new(&quick, &table).with_seat(Seat::FIRST).moves() {
///     let reviewed = reviewed?;
///     println!("{:?} {:?}", reviewed.landlord_chance(), reviewed.mistake());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Review<'a> {
    search: &'a Search,
    table: &'a Table,
    seat: Option<Seat>,
}

impl<'a> Review<'a> {
    /// Judges every seat's moves, with the weights and the effort of `search`.
    pub fn new(search: &'a Search, table: &'a Table) -> Self {
        Self {
            search,
            table,
            seat: None,
        }
    }

    /// Judges only this seat's moves, or with `None` every seat's. The others still have their
    /// [chance](ReviewedMove::landlord_chance), which takes only microseconds.
    #[must_use]
    pub fn with_seat(mut self, seat: impl Into<Option<Seat>>) -> Self {
        self.seat = seat.into();
        self
    }

    /// Every move in order, each worked out as it is asked for.
    pub fn moves(self) -> impl ExactSizeIterator<Item = Result<ReviewedMove, AdviceError>> {
        (0..self.table.moves().len()).map(move |index| self.judge(index + 1))
    }

    /// The mistakes, from the one that lost most points.
    ///
    /// # Errors
    /// As [`judge`](Self::judge).
    pub fn mistakes(self) -> Result<Vec<Mistake>, AdviceError> {
        Ok(Self::mistakes_among(
            &self.moves().collect::<Result<Vec<_>, _>>()?,
        ))
    }

    /// The same for moves that have been judged already.
    pub fn mistakes_among(moves: &[ReviewedMove]) -> Vec<Mistake> {
        let mut mistakes: Vec<_> = moves.iter().filter_map(ReviewedMove::mistake).collect();
        mistakes.sort_by(|a, b| b.points_lost().total_cmp(&a.points_lost()));
        mistakes
    }

    /// The [accuracy](Loss::accuracy) of `seat` over its moves among these.
    pub fn accuracy_among(moves: &[ReviewedMove], seat: Seat) -> Option<f64> {
        let own = moves.iter().filter(|it| it.seat == seat);
        Loss::accuracy(own.filter_map(ReviewedMove::loss))
    }

    /// The move with this number, from 1.
    ///
    /// # Errors
    /// Unless the table has that move and the review's seat, and two or three hands from one deck.
    pub fn judge(self, number: usize) -> Result<ReviewedMove, AdviceError> {
        if let Some(seat) = self
            .seat
            .filter(|seat| seat.index() >= self.table.game().seats())
        {
            return Err(AdviceError::NoSuchSeat(seat));
        }
        let found = number
            .checked_sub(1)
            .and_then(|index| self.table.moves().nth(index));
        let (seat, action) = found.ok_or(AdviceError::NoSuchMove(number))?;
        let mut before = Table::new(self.table.start().clone());
        for (seat, action) in self.table.moves().take(number - 1) {
            before
                .apply(seat, action)
                .expect("a table's moves are legal");
        }
        let mut reviewed = ReviewedMove {
            number,
            seat,
            action,
            landlord_chance: self.landlord_chance(before.game().clone(), action),
            played: None,
            loss: None,
            mistake: None,
        };
        let seen = before.observation(seat);
        if self.seat.is_some_and(|only| only != seat) || seen.legal_actions().nth(1).is_none() {
            return Ok(reviewed);
        }
        // The best of several noisy figures is too high, so a mark must hold in other deals too.
        // The figures of a mark are those of seed 0, whose deals are the same as a hint's.
        for seed in [1, 0] {
            let assessment = self.search.assess(&seen, Some(action), seed)?;
            let (moves, stake) = (assessment.analysis.moves, assessment.stake);
            let place = moves.iter().position(|it| it.action() == action);
            let place = place.expect("a table's moves are legal");
            let (played, better, worst) = (moves[place], moves[0], moves[moves.len() - 1]);
            let lost = better.points() - played.points();
            let is_clear = lost > (LEAST_LOSS * stake + DOUBT * assessment.errors[place]).into();
            let size = f64::from(stake)
                .max(better.points().abs())
                .max(played.points().abs());
            reviewed.played = Some(played);
            reviewed.loss = Some(Loss {
                points: rounded(lost, 2),
                worst: rounded(better.points() - worst.points(), 2),
            });
            reviewed.mistake = is_clear.then(|| Mistake {
                number,
                seat,
                played,
                better,
                grade: match GRADES.map(|least| lost >= least * size) {
                    [_, true] => Grade::Blunder,
                    [true, _] => Grade::Mistake,
                    _ => Grade::Inaccuracy,
                },
                reason: MistakeReason::between(&seen.view(), &played, &better),
            });
            if reviewed.mistake.is_none() {
                break;
            }
        }
        Ok(reviewed)
    }

    fn landlord_chance(self, mut game: Game, action: Action) -> Option<f64> {
        apply(&mut game, action, |_| {});
        // Doubles do not change who wins.
        while game.phase() == Phase::Doubling {
            apply(&mut game, Action::Pass, |_| {});
        }
        game.landlord().filter(|_| game.seats() == 3)?;
        settle(&mut game, |_| {});
        let chance = critic::judge(&self.search.net.weights, &game).chance;
        Some(game.outcome().map_or(estimate(chance), |_| chance.into()))
    }
}

impl Search {
    /// Every seat's [mistakes](Review::mistakes). A [`Review`] can do more.
    ///
    /// # Errors
    /// Unless there are two or three hands from one deck.
    pub fn review(&self, table: &Table) -> Result<Vec<Mistake>, AdviceError> {
        Review::new(self, table).mistakes()
    }
}
