//! Proves that a move wins on every possible deal, where few cards are left.
//!
//! That the exact solver wins each deal is not enough, since it sees which deal it is in. The seat
//! must have one later move for all the deals that the play so far leaves possible. Its opponents
//! may do anything. So may its partner, except that it goes out if it surely can, and otherwise lets the
//! seat's plays stand.

use std::ops::ControlFlow;

use ddz_sim::endgame::Solver;
use ddz_sim::{Action, Game, Seat};

use crate::moves::{apply, obvious_move};
use crate::run_out::RunOut;

/// A proof is tried with at most this many cards in the three hands, and possible deals.
pub(crate) const MOST_CARDS: usize = 20;
pub(crate) const MOST_DEALS: usize = 64;

/// What one solved deal costs, in moves made.
const SOLVING: usize = 40;

pub(crate) struct Prover {
    seat: Seat,
    /// How many more moves may be made. Without them nothing more is proved.
    budget: usize,
}

impl Prover {
    pub(crate) fn new(seat: Seat, budget: usize) -> Self {
        Self { seat, budget }
    }

    /// Those of the seat's moves that are proved to win in all of `deals`, where it is to move.
    pub(crate) fn sure_moves(&mut self, deals: &[Game], mut moves: Vec<Action>) -> Vec<Action> {
        self.keep_solved(deals, &mut moves);
        moves.retain(|&action| self.wins_after(deals, action));
        moves
    }

    /// Keeps the moves that win each deal with open hands.
    fn keep_solved(&mut self, deals: &[Game], moves: &mut Vec<Action>) {
        let solver = Solver::new().with_all_moves();
        for deal in deals {
            if moves.is_empty() || !self.spend(SOLVING) {
                return moves.clear();
            }
            // The solver reports only in a long search, which is no longer one of few cards.
            let solution = solver.solve_with_progress(deal, |_| ControlFlow::Break(()));
            moves.retain(|action| {
                solution
                    .as_ref()
                    .is_ok_and(|it| it.moves().contains(action))
            });
        }
    }

    fn spend(&mut self, moves: usize) -> bool {
        self.budget = self.budget.saturating_sub(moves);
        self.budget > 0
    }

    /// Whether the seat wins all of `deals`, which look alike to it, after `action` in each.
    fn wins_after<'a>(
        &mut self,
        deals: impl IntoIterator<Item = &'a Game>,
        action: Action,
    ) -> bool {
        let mut deals: Vec<_> = deals.into_iter().cloned().collect();
        deals
            .iter_mut()
            .for_each(|deal| apply(deal, action, |_| {}));
        self.spend(deals.len()) && self.wins(&deals)
    }

    fn wins(&mut self, deals: &[Game]) -> bool {
        let any = &deals[0];
        let (view, side) = (any.view(self.seat), any.side(self.seat));
        let Some(mover) = any.to_move() else {
            return any.winning_side() == side;
        };
        if mover == self.seat {
            if RunOut::new(&view).best().is_some() {
                return true;
            }
            let mut moves = Vec::from_iter(view.legal_actions());
            if moves.len() > 1 {
                self.keep_solved(deals, &mut moves);
            }
            return moves
                .into_iter()
                .any(|action| self.wins_after(deals, action));
        }

        let is_partner = any.side(mover) == side;
        let gives_way = is_partner && view.last_play().is_some_and(|(by, _)| by == self.seat);
        let mut branches: Vec<(Action, Vec<&Game>)> = Vec::new();
        for deal in deals {
            let only = obvious_move(&deal.view(mover)).or(gives_way.then_some(Action::Pass));
            let moves = deal.legal_actions();
            for action in moves.filter(|&action| only.is_none_or(|only| only == action)) {
                match branches.iter_mut().find(|(other, _)| *other == action) {
                    Some((_, alike)) => alike.push(deal),
                    None => branches.push((action, vec![deal])),
                }
            }
        }
        let mut branches = branches.into_iter();
        branches.all(|(action, alike)| self.wins_after(alike, action))
    }
}

#[cfg(test)]
mod tests {
    use ddz_sim::{Rules, Setup};

    use super::*;

    /// Seat 1 is landlord, and leads.
    fn sure(hand: &str, deals: &[[&str; 2]]) -> Vec<String> {
        let game = |&[next, previous]: &[&str; 2]| {
            let hands = [hand, next, previous].map(|hand| hand.parse().unwrap());
            let setup = Setup::mid_play(Rules::standard(), hands.into(), Seat::FIRST, Seat::FIRST);
            Game::new(setup.unwrap())
        };
        let deals: Vec<_> = deals.iter().map(game).collect();
        let moves = deals[0].legal_actions().collect();
        let sure = Prover::new(Seat::FIRST, 100_000).sure_moves(&deals, moves);
        sure.iter().map(Action::to_string).collect()
    }

    #[test]
    fn a_win_that_needs_a_guess_is_not_sure() {
        // After the rocket, the pair must be led first in one deal and the straight in the other.
        let (apart, together) = (["TJQKA", "4T"], ["4JQKA", "TT"]);
        let has_rocket = |deals: &[[&str; 2]]| sure("3356789BR", deals).contains(&"BR".into());
        assert!(has_rocket(&[apart]) && has_rocket(&[together]));
        assert!(!has_rocket(&[apart, together]));
    }
}
