//! A bot for beginners to play against.

use super::SplitterCache;
use super::heuristic::bid;
use crate::moves::Splitter;
use crate::{Action, Hand, Phase, Play, Rank, Rng, Seat, Strategy, View};

/// On one turn in this many, it spends a high play where a low one would do.
const TURNS_PER_SLIP: usize = 12;
/// An opponent with this many cards or fewer is worth a bomb.
const WORTH_A_BOMB: usize = 4;
/// An opponent with this many cards or fewer is about to go out.
const LAST_CARDS: usize = 2;

/// Plays as a person does who knows the game but does not study it.
///
/// It sheds its low cards first, beats an opponent whenever that is cheap, and now and then spends
/// a high card too early. It counts cards only when an opponent is about to go out, and then does
/// what it can to stop that. It bids as [`Heuristic`](super::Heuristic) does.
#[derive(Clone, Debug, Default)]
pub struct Casual {
    splitter: SplitterCache,
}

impl Strategy for Casual {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let splitter = self.splitter.under(view.rules());
        match view.phase() {
            Phase::Bidding | Phase::Doubling => bid(view, splitter),
            _ => Turn::new(view, splitter, rng.below(TURNS_PER_SLIP) == 0).choose(),
        }
    }

    fn wants_events(&self) -> bool {
        false
    }
}

struct Turn<'a> {
    view: &'a View<'a>,
    splitter: &'a mut Splitter,
    /// Whether it prefers high plays on this turn.
    is_hasty: bool,
    /// The fewest cards that an opponent holds.
    shortest: usize,
}

impl<'a> Turn<'a> {
    fn new(view: &'a View<'a>, splitter: &'a mut Splitter, is_slip: bool) -> Self {
        let sizes = opponents(view).map(|seat| view.hand_size(seat));
        let shortest = sizes.min().unwrap_or(usize::MAX);
        Self {
            view,
            splitter,
            is_hasty: is_slip && shortest > WORTH_A_BOMB,
            shortest,
        }
    }

    fn choose(mut self) -> Action {
        let view = self.view;
        let best = view.legal_actions().min_by_key(|&action| match action {
            Action::Play(play) if play.cards() == view.hand() => (0, i32::MIN),
            Action::Play(play) => (self.danger_after(play), self.reluctance(play)),
            _ => (self.danger_of_passing(), 0),
        });
        best.unwrap_or(Action::Pass)
    }

    /// How little it likes `play`. It would rather pass than make a play that is above 0.
    fn reluctance(&mut self, play: Play) -> i32 {
        let (view, hand) = (self.view, self.view.hand());
        let rest = hand.minus(play.cards());
        let [now, then] = [hand, rest].map(|hand| i32::from(self.splitter.split(hand).plays));
        // A play that is a whole part of the hand does no damage.
        let (damage, rank) = (then + 1 - now, play.rank() as i32);
        let by_partner = view
            .last_play()
            .map(|(by, _)| view.side(by) == view.side(view.seat()));
        if play.kind().is_bomb() {
            let is_due = then <= 1 || (by_partner == Some(false) && self.shortest <= WORTH_A_BOMB);
            return if is_due && by_partner.is_some() {
                -1
            } else {
                60
            };
        }
        let bombs = |hand: Hand| hand.at_least(4).len() + usize::from(hand.has_rocket());
        if bombs(rest) < bombs(hand) {
            return 100;
        }
        let height = if self.is_hasty { 14 - rank } else { rank };
        let kickers = play.kickers().iter().map(|rank| rank as i32).max();
        let cost = height + kickers.unwrap_or(0) / 2;
        match by_partner {
            // With two plays left the high one goes first, to keep the lead.
            None if now == 2 => 20 * damage - rank,
            None if self.partner_needs_a_single() && play.cards().len() == 1 => rank - 30,
            None => 20 * damage + cost - play.cards().len() as i32,
            Some(true) if damage <= 0 && play.rank() < Rank::King => cost - 30,
            Some(true) => 30,
            Some(false) if play.rank() >= Rank::Two => 4 * damage + cost - 40,
            Some(false) if self.shortest <= WORTH_A_BOMB => 8 * damage + cost - 60,
            Some(false) => 12 * damage + cost - 36,
        }
    }

    fn partner_needs_a_single(&self) -> bool {
        let (view, next) = (self.view, self.view.seat().next(self.view.seats()));
        view.side(next) == view.side(view.seat()) && view.hand_size(next) == 1
    }

    /// In how many ways an opponent could go out at once after `play`.
    fn danger_after(&self, play: Play) -> usize {
        if self.shortest > LAST_CARDS || self.partner_needs_a_single() && self.is_lead() {
            return 0;
        }
        if !play.kind().is_bomb() {
            return self.ways_out(play);
        }
        // A bomb only puts the question off until the next lead.
        let rest = self.view.hand().minus(play.cards());
        let leads = self.view.rules().plays(rest, None);
        let danger = |lead: Play| match lead.cards() == rest {
            true => 0,
            false => self.ways_out(lead),
        };
        leads.map(danger).min().unwrap_or(0)
    }

    fn danger_of_passing(&self) -> usize {
        let view = self.view;
        let is_opponent = |seat| view.side(seat) != view.side(view.seat());
        match view.last_play().filter(|_| self.shortest <= LAST_CARDS) {
            Some((by, _)) if is_opponent(by) => usize::MAX,
            Some((_, play)) if is_opponent(view.seat().next(view.seats())) => self.ways_out(play),
            _ => 0,
        }
    }

    fn is_lead(&self) -> bool {
        self.view.last_play().is_none()
    }

    /// How many unseen singles or pairs beat `play`, if an opponent holds just that many cards.
    fn ways_out(&self, play: Play) -> usize {
        let (view, size) = (self.view, play.cards().len());
        match size <= LAST_CARDS && opponents(view).any(|seat| view.hand_size(seat) == size) {
            true => play.higher_bodies(view.unseen()).len(),
            false => 0,
        }
    }
}

fn opponents<'a>(view: &'a View<'a>) -> impl Iterator<Item = Seat> {
    Seat::all(view.seats()).filter(|&seat| view.side(seat) != view.side(view.seat()))
}
