//! Plays on from a move in sampled deals of the hidden cards.
//!
//! The deals go on together for as long as they look alike to the seat. So its own later moves can
//! be chosen for all of them at once, without seeing the hidden cards.

use ddz_sim::bots::Random;
use ddz_sim::{Action, Game, Rng, Seat, Side, Strategy, View};

use crate::critic;
use crate::deals::{Deal, share};
use crate::memory::Memory;
use crate::moves::{advance, apply, obvious_move, settle};
use crate::outlook::Outlook;
use crate::policy::{best_move, likely_move, ranked_moves};
use crate::run_out::RunOut;
use crate::style::{Style, has_stranger};
use crate::weights::Weights;

/// How many turns are played out before the critic judges.
const DEPTH: usize = 15;
/// The seat thinks again about a later move that this share of the deals, and this many, come to.
/// A blunder there would be repeated in them all.
const COMMON_SHARE: f32 = 0.2;
const COMMON_DEALS: f32 = 8.0;
/// It then has the critic look at this many other moves, in this many deals, and plays the best
/// out if that promises this many stakes more.
const OTHER_MOVES: usize = 5;
const GLANCES: usize = 12;
const CLEAR_GAIN: f32 = 0.2;

/// Looks ahead for the seat to move. Its outlooks are for that seat's side, in the present stake.
pub(crate) struct Lookahead<'a> {
    weights: &'a Weights,
    memory: Memory,
    seat: Seat,
    side: Side,
    bombs: u32,
    /// How the seat itself goes on.
    own: Style,
}

/// A deal that is being played on.
#[derive(Clone)]
struct Line<'a> {
    /// Its place among the deals.
    index: usize,
    deal: &'a Deal,
    game: Game,
    /// The move that is about to be made, and in the end the result.
    action: Action,
    outlook: Outlook,
}

/// Where lines that look alike have got to.
#[derive(Clone, Copy)]
struct Stage {
    memory: Memory,
    turns_left: usize,
    /// The weight of deals from which a later move is thought about again.
    common: f32,
}

impl<'a> Lookahead<'a> {
    pub(crate) fn new(weights: &'a Weights, view: &View<'_>, memory: Memory) -> Self {
        Self {
            weights,
            memory,
            seat: view.seat(),
            side: view.side(view.seat()).unwrap_or(Side::Landlord),
            bombs: view.bombs(),
            own: Style::Expert,
        }
    }

    /// Has the seat go on as the worldly policy does, if most of `deals` have a stranger.
    pub(crate) fn suit(&mut self, deals: &[Deal]) {
        self.own = match share(deals, |deal| has_stranger(deal.styles)) > 0.5 {
            true => Style::Worldly,
            false => Style::Expert,
        };
    }

    /// Every legal move and its score, from the one that the seat's policy likes best.
    pub(crate) fn ranked_moves(&self, view: &View<'_>) -> Vec<(Action, f32)> {
        ranked_moves(self.weights, self.own, view, &self.memory)
    }

    /// For each deal, the outlook after `action` and some turns of play, in which each other seat
    /// plays in its style with what it would know.
    pub(crate) fn play_out<'d>(&self, deals: &'d [Deal], action: Action) -> Vec<Outlook> {
        let line = |(index, deal): (usize, &'d Deal)| Line {
            index,
            deal,
            game: deal.game.clone(),
            action,
            outlook: Outlook::default(),
        };
        let mut lines: Vec<_> = deals.iter().enumerate().map(line).collect();
        // The critic knows only three seats.
        let has_critic = deals.iter().all(|deal| deal.game.seats() == 3);
        let stage = Stage {
            memory: self.memory,
            turns_left: if has_critic { DEPTH } else { usize::MAX },
            common: COMMON_DEALS.max(COMMON_SHARE * weight(&lines)),
        };
        if !lines.is_empty() {
            self.step(&mut lines, action, stage);
        }
        lines.sort_unstable_by_key(|line| line.index);
        lines.iter().map(|line| line.outlook).collect()
    }

    /// For each deal, the critic's outlook right after `action`.
    pub(crate) fn glance(&self, deals: &[Deal], action: Action) -> Vec<Outlook> {
        if deals.iter().any(|deal| deal.game.seats() != 3) {
            return self.play_out(deals, action);
        }
        let glance = |deal: &Deal| self.judge_after(deal, &deal.game, action);
        deals.iter().map(glance).collect()
    }

    /// How many of `deals` the side wins after `action`, if its opponents choose at random.
    pub(crate) fn wins_by_slips(&self, deals: &[Deal], action: Action) -> usize {
        let wins = |&(seed, deal): &(u64, &Deal)| {
            let (mut game, mut memory, mut rng) = (deal.game.clone(), self.memory, Rng::new(seed));
            advance(&mut game, action, |event| memory.note(&event));
            while let Some(mover) = game.to_move() {
                let action = match game.side(mover) == Some(self.side) {
                    true => best_move(self.weights, self.own, &game.view(mover), &memory),
                    false => Random.choose(&game.view(mover), &mut rng),
                };
                advance(&mut game, action, |event| memory.note(&event));
            }
            game.winning_side() == Some(self.side)
        };
        (0..).zip(deals).filter(wins).count()
    }

    /// The move that another seat is supposed to make in `deal`. No plan counts on a partner's whim,
    /// or fails by one.
    pub(crate) fn reply(&self, deal: &Deal, view: &View<'_>, memory: &Memory) -> Action {
        let style = deal.styles[view.seat().index()];
        let is_opponent = view.side(view.seat()) != Some(self.side);
        obvious_move(view).unwrap_or_else(|| match style.is_stranger() && is_opponent {
            true => likely_move(self.weights, style, view, memory, deal.luck),
            false => best_move(self.weights, style, view, memory),
        })
    }

    /// Makes one move in all of `lines`, and plays on.
    fn step(&self, lines: &mut [Line<'_>], action: Action, mut stage: Stage) {
        let (first, others) = lines.split_at_mut(1);
        apply(&mut first[0].game, action, |event| {
            stage.memory.note(&event)
        });
        others
            .iter_mut()
            .for_each(|line| apply(&mut line.game, action, |_| {}));
        stage.turns_left = stage.turns_left.saturating_sub(1);

        match lines[0].game.to_move() {
            Some(mover) if mover == self.seat => self.own_turn(lines, stage),
            Some(mover) if stage.turns_left > 0 => self.others_turn(lines, mover, stage),
            _ => self.judge_all(lines),
        }
    }

    fn others_turn(&self, lines: &mut [Line<'_>], mover: Seat, stage: Stage) {
        for line in &mut *lines {
            line.action = self.reply(line.deal, &line.game.view(mover), &stage.memory);
        }
        lines.sort_by_key(|line| match line.action {
            Action::Play(play) => play.cards().to_bits(),
            _ => 0,
        });
        for alike in lines.chunk_by_mut(|a, b| a.action == b.action) {
            self.step(alike, alike[0].action, stage);
        }
    }

    fn own_turn(&self, lines: &mut [Line<'_>], stage: Stage) {
        let view = lines[0].game.view(self.seat);
        if let Some(win) = RunOut::if_likely(&view).and_then(|it| it.best()) {
            let win = win.doubled(view.bombs() - self.bombs);
            return lines.iter_mut().for_each(|line| line.outlook = win);
        }
        if stage.turns_left == 0 {
            return self.judge_all(lines);
        }
        if let Some(action) = obvious_move(&view) {
            return self.step(lines, action, stage);
        }
        if weight(lines) < stage.common {
            return self.step(
                lines,
                best_move(self.weights, self.own, &view, &stage.memory),
                stage,
            );
        }

        let (moves, mut again) = (
            ranked_moves(self.weights, self.own, &view, &stage.memory),
            lines.to_vec(),
        );
        self.step(lines, moves[0].0, stage);
        // The moves are compared in the same deals: the heaviest few.
        again.sort_by(|a, b| b.deal.weight.total_cmp(&a.deal.weight));
        let few = &again[..again.len().min(GLANCES)];
        let is_among = |line: &&Line<'_>| few.iter().any(|other| other.index == line.index);
        let to_beat = worth(lines.iter().filter(is_among)) + CLEAR_GAIN * weight(few);
        let glance = |&(action, _): &(Action, f32)| {
            let worth = |line: &Line<'_>| {
                line.deal.weight * self.judge_after(line.deal, &line.game, action).worth()
            };
            (action, few.iter().map(worth).sum::<f32>())
        };
        let is_worth_a_look = |&(place, &(action, _)): &(usize, &(Action, f32))| {
            place <= OTHER_MOVES || matches!(action, Action::Play(play) if play.kind().is_bomb())
        };
        let others = moves.iter().enumerate().skip(1).filter(is_worth_a_look);
        let best = others
            .map(|(_, other)| glance(other))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((action, _)) = best.filter(|&(_, promise)| promise > to_beat) {
            self.step(&mut again, action, stage);
            if worth(&again) > worth(&*lines) + CLEAR_GAIN * weight(lines) {
                lines.swap_with_slice(&mut again);
            }
        }
    }

    fn judge_all(&self, lines: &mut [Line<'_>]) {
        for line in lines {
            settle(&mut line.game, |_| {});
            line.outlook = self.judge(line.deal, &line.game);
        }
    }

    fn judge_after(&self, deal: &Deal, game: &Game, action: Action) -> Outlook {
        let mut game = game.clone();
        advance(&mut game, action, |_| {});
        self.judge(deal, &game)
    }

    fn judge(&self, deal: &Deal, game: &Game) -> Outlook {
        let bombs = game.view(self.seat).bombs() - self.bombs;
        critic::judge_among(self.weights, game, deal.styles)
            .for_side(self.side)
            .doubled(bombs)
    }
}

fn weight(lines: &[Line<'_>]) -> f32 {
    lines.iter().map(|line| line.deal.weight).sum()
}

/// The weighted sum.
fn worth<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> f32 {
    lines
        .into_iter()
        .map(|line| line.deal.weight * line.outlook.worth())
        .sum()
}
