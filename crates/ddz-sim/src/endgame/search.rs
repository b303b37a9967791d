//! Depth-first search for a win, with a table and sound cuts.

use super::dominance::Dominance;
use super::position::Position;
use super::sweep::Rivals;
use super::table::Table;
use super::{Error, Solution};
use crate::moves::Splitter;
use crate::{Action, Game, Play, Rules, Seat};

#[allow(missing_docs)]
pub static X: [std::sync::atomic::AtomicI32; 20] =
    [const { std::sync::atomic::AtomicI32::new(0) }; 20];
fn w(i: usize) -> i32 {
    [
        0, 0, 10, 15, 4, 20, 20, 20, 40, 0, 0, 1, 0, 20, 0, 0, 0, 0, 0, 0,
    ][i] + X[i].load(std::sync::atomic::Ordering::Relaxed)
}

/// How many positions are searched between looks at the clock.
const CHECK_EVERY: u64 = 1 << 13;
const SPLIT_SLOTS: usize = 1 << 13;

/// A play or the pass, and how late to try it.
#[derive(Clone, Copy)]
struct Move {
    play: Option<Play>,
    cost: i32,
}

/// The cost of a move that is known to win.
const WINS: i32 = i32::MIN;

pub(super) struct Search<'a, const N: usize> {
    rules: Rules,
    landlord: Seat,
    table: Table<N>,
    splitter: Splitter,
    /// The moves of every position on the current path, so that none allocates.
    moves: Vec<Move>,
    positions: u64,
    killers: Vec<(u64, Option<Play>)>,
    check: &'a mut dyn FnMut(u64) -> Result<(), Error>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub(super) fn new(
        rules: Rules,
        landlord: Seat,
        memory: usize,
        check: &'a mut dyn FnMut(u64) -> Result<(), Error>,
    ) -> Self {
        Self {
            rules,
            landlord,
            table: Table::new(memory),
            splitter: Splitter::new(rules, SPLIT_SLOTS),
            moves: Vec::new(),
            positions: 0,
            killers: vec![(0, None); 1 << 14],
            check,
        }
    }

    pub(super) fn solve(mut self, game: &Game, all_moves: bool) -> Result<Solution, Error> {
        let root = Position::of(game);
        let mut moves = Vec::from_iter(self.winning_move(root)?.map(action));
        if all_moves && !moves.is_empty() {
            moves.clear();
            let plays = self.rules.plays(root.hand(), root.trick.to_beat());
            for play in plays.map(Some).chain(root.trick.last.map(|_| None)) {
                if self.wins_by(root, play)? {
                    moves.push(action(play));
                }
            }
        }
        Ok(Solution {
            line: self.line(root)?,
            moves,
            positions: self.positions,
        })
    }

    fn line(&mut self, mut position: Position<N>) -> Result<Vec<(Seat, Action)>, Error> {
        let mut line = Vec::new();
        while position.hands.iter().all(|hand| !hand.is_empty()) {
            let winning = if self.wins(position)? {
                self.winning_move(position)?
            } else {
                None
            };
            let play = winning.unwrap_or_else(|| self.resisting_move(position));
            line.push((position.trick.to_move, action(play)));
            position = position.after(play);
        }
        Ok(line)
    }

    /// A loser's move that looks natural: its most promising play, unless that beats its partner.
    fn resisting_move(&mut self, position: Position<N>) -> Option<Play> {
        let last = position.trick.last;
        if last.is_some_and(|(seat, _)| self.are_allies(seat, position.trick.to_move)) {
            return None;
        }
        let first = self.push_moves(position);
        self.moves.drain(first..).find_map(|m| m.play)
    }

    /// Whether the side to move wins.
    fn wins(&mut self, position: Position<N>) -> Result<bool, Error> {
        let hand = position.hand();
        if let Some(last) = position.trick.to_beat()
            && last.higher_bodies(hand).is_empty()
            && hand.at_least(4).is_empty()
            && !hand.has_rocket()
        {
            return self.wins_by(position, None);
        }
        if position.trick.last.is_none()
            && self
                .rivals(position)
                .outlook(self.rules, &mut self.splitter, hand)
                .sweeps
        {
            return Ok(true);
        }
        let key = position.key(self.rules, self.landlord);
        if let Some(wins) = self.table.get(&key) {
            return Ok(wins);
        }
        let before = self.positions;
        let wins = self.winning_move(position)?.is_some();
        self.table.insert(key, wins, self.positions - before);
        Ok(wins)
    }

    /// Whether the side to move wins by this play or pass.
    #[inline]
    fn wins_by(&mut self, position: Position<N>, play: Option<Play>) -> Result<bool, Error> {
        if play.is_some_and(|play| play.cards() == position.hand()) {
            return Ok(true);
        }
        let next = position.after(play);
        Ok(self.wins(next)? == self.are_allies(position.trick.to_move, next.trick.to_move))
    }

    fn winning_move(&mut self, position: Position<N>) -> Result<Option<Option<Play>>, Error> {
        self.positions += 1;
        if self.positions.is_multiple_of(CHECK_EVERY) {
            (self.check)(self.positions)?;
        }
        let first = self.push_moves(position);
        let mut found = None;
        for index in first..self.moves.len() {
            let Move { play, cost } = self.moves[index];
            if cost == WINS || self.wins_by(position, play)? {
                found = Some(play);
                let (slot, tag) = self.killer(position);
                self.killers[slot] = (tag, play);
                break;
            }
        }
        self.moves.truncate(first);
        Ok(found)
    }

    fn killer(&self, position: Position<N>) -> (usize, u64) {
        let tag = position.hand().0
            ^ position.trick.to_beat().map_or(0, |p| {
                (p.kind() as u64 + 1) << 60
                    ^ (p.rank() as u64 * w(11) as u64).wrapping_mul(0x1234567891234567)
            });
        (
            (tag.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 50) as usize,
            tag,
        )
    }

    /// Pushes the moves worth trying, best first, and says where they start.
    fn push_moves(&mut self, position: Position<N>) -> usize {
        let (rules, hand, last) = (self.rules, position.hand(), position.trick.to_beat());
        let rivals = self.rivals(position);
        let alone = N == 2 || position.trick.to_move == self.landlord;
        let dominance = Dominance::new(rules, hand, [rivals.held[0], rivals.held[1]]);
        let first = self.moves.len();
        let (slot, tag) = self.killer(position);
        let killer = Some(self.killers[slot]).filter(|k| k.0 == tag).map(|k| k.1);
        let k = |play| if killer == Some(play) { w(0) } else { 0 };
        rules.plays(hand, last).for_each(|play| {
            if alone && dominance.is_dominated(play, last) {
                return;
            }
            let rest = hand.minus(play.cards());
            let o = rivals.outlook(rules, &mut self.splitter, rest);
            let holds = !rivals.may_beat(play);
            let cost = if rest.is_empty() || (holds && o.sweeps) {
                WINS
            } else {
                w(1) * o.plays + w(2) * o.shortfall + w(3) * o.weak + w(4) * play.rank() as i32 / 4
                    - w(5) * play.cards().len() as i32 / 4
                    - i32::from(holds) * if last.is_some() { w(6) } else { w(7) }
                    - k(Some(play))
                    - i32::from(o.sweeps) * w(10)
                    - i32::from(holds && o.shortfall <= 1) * w(12)
                    + i32::from(play.kind().is_bomb()) * w(13)
                    + i32::from(last.is_some()) * w(14) * play.rank() as i32 / 4
            };
            self.moves.push(Move {
                play: Some(play),
                cost,
            });
        });
        if let Some((seat, _)) = position.trick.last {
            let o = rivals.outlook(rules, &mut self.splitter, hand);
            let cost = w(1) * o.plays
                + w(2) * o.shortfall
                + w(3) * o.weak
                + if self.are_allies(seat, position.trick.to_move) {
                    w(9)
                } else {
                    w(8)
                }
                - k(None);
            self.moves.push(Move { play: None, cost });
        }
        self.moves[first..].sort_by_key(|m| m.cost);
        first
    }

    #[inline]
    fn rivals(&self, position: Position<N>) -> Rivals {
        let mover = position.trick.to_move;
        let seats = match mover == self.landlord {
            true => [mover.next(N), mover.previous(N)],
            false => [self.landlord; 2],
        };
        Rivals::new(self.rules, seats.map(|seat| position.hands[seat.index()]))
    }

    #[inline]
    fn are_allies(&self, a: Seat, b: Seat) -> bool {
        (a == self.landlord) == (b == self.landlord)
    }
}

fn action(play: Option<Play>) -> Action {
    play.map_or(Action::Pass, Action::Play)
}
