//! What the other seats probably hold, from the deals that the search weighs.

use ddz_sim::{Hand, Play, Rank, Seat, Side, View};

use crate::advice::estimate;
use crate::deals::{Deal, share};
use crate::features::RANKS;
use crate::features::counts::{Counts, Ranks};
use crate::role::opponents;

/// What another seat probably holds. A chance is 0 or 1 only where counting the cards proves it, and
/// is otherwise from 0.01 to 0.99.
///
/// With the `serde` feature it serializes as `{"seat":1,"holds":{"2":[0.88,0.41,0.0,0.0],"R":[0.71]},"bomb":0.12}`,
/// where each unseen rank has the chances of at least one card, two, three and four.
#[derive(Clone, Debug, PartialEq)]
pub struct Holdings {
    seat: Seat,
    unseen: Hand,
    at_least: [[f64; 4]; RANKS],
    bomb: f64,
}

impl Holdings {
    pub(crate) fn of(view: &View<'_>, seat: Seat, deals: &[Deal]) -> Self {
        let bounds = Bounds::of(view, seat);
        let chance = |has: &dyn Fn(Hand) -> bool| match (has(bounds.least), has(bounds.most)) {
            (true, _) => 1.0,
            (_, false) => 0.0,
            _ => estimate(share(deals, |deal| has(deal.game.hand(seat)))),
        };
        let of_rank = |rank| [1, 2, 3, 4].map(|copies| chance(&|hand| hand.count(rank) >= copies));
        Self {
            seat,
            unseen: view.unseen(),
            at_least: Rank::ALL.map(of_rank),
            bomb: chance(&|hand| Counts::from(hand).bombs() > 0 && view.hand_size(seat) > 1),
        }
    }

    /// Whose they are.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The ranks of which the asking seat has not seen every card, from the lowest.
    pub fn unseen_ranks(&self) -> impl Iterator<Item = Rank> + use<> {
        let unseen = self.unseen;
        Rank::ALL
            .into_iter()
            .filter(move |&rank| unseen.count(rank) > 0)
    }

    /// The chance that it has at least this many cards of `rank`.
    pub fn at_least(&self, rank: Rank, copies: usize) -> f64 {
        let chances = &self.at_least[rank as usize];
        copies
            .checked_sub(1)
            .map_or(1.0, |index| *chances.get(index).unwrap_or(&0.0))
    }

    /// The chance that it has a bomb or the rocket.
    pub fn bomb(&self) -> f64 {
        self.bomb
    }
}

/// What counting alone says of a hidden hand: for each rank, the fewest and the most that it has.
struct Bounds {
    least: Hand,
    most: Hand,
}

impl Bounds {
    fn of(view: &View<'_>, seat: Seat) -> Self {
        let shown = match view.side(view.seat()) {
            Some(Side::Peasants) => view.shown(),
            _ => Hand::new(),
        };
        let known = if view.landlord() == Some(seat) {
            shown
        } else {
            Hand::new()
        };
        let free = Counts::from(view.unseen().saturating_sub(shown));
        let drawn = view.hand_size(seat).saturating_sub(known.len());
        let elsewhere = free.len().saturating_sub(drawn);
        let with = |copies: &dyn Fn(usize) -> usize| {
            let cards = |rank| Counts::of(Ranks::run(rank, 1), copies(free.count(rank)));
            let all = free
                .at_least(1)
                .map(cards)
                .fold(known.into(), Counts::plus_capped);
            all.to_hand().unwrap_or(Hand::DECK)
        };
        Self {
            least: with(&|free| free.saturating_sub(elsewhere)),
            most: with(&|free| free.min(drawn)),
        }
    }
}

/// The chance that an opponent holds something that beats `play`. As in [`Holdings`], it is 0 or 1
/// only where that is proved.
pub(crate) fn chance_of_an_answer(view: &View<'_>, play: Play, deals: &[Deal]) -> f64 {
    let has_answer = |seat, hand| {
        let mut answers = view.rules().plays(hand, Some(play));
        answers.any(|answer| answer.cards().len() <= view.hand_size(seat))
    };
    let any_with =
        |hand: &dyn Fn(Seat) -> Hand| opponents(view).any(|seat| has_answer(seat, hand(seat)));
    // Whichever opponent has a higher card can beat a single, if no unseen card is anywhere else.
    let held: usize = opponents(view).map(|seat| view.hand_size(seat)).sum();
    let is_topped = play.cards().len() == 1
        && held == view.unseen().len()
        && view.unseen().iter().any(|rank| rank > play.rank());
    if is_topped || any_with(&|seat| Bounds::of(view, seat).least) {
        1.0
    } else if any_with(&|seat| Bounds::of(view, seat).most) {
        estimate(share(deals, |deal| any_with(&|seat| deal.game.hand(seat))))
    } else {
        0.0
    }
}
