//! Hands that go out by force, because no opponent can beat any play but the last.

use ddz_sim::{Action, Hand, Play, Rules, Seat, View};

use crate::features::counts::{Counts, Ranks};
use crate::outlook::Outlook;

/// The most ways of starting to lay a hand down that are tried for one question.
const MAX_STEPS: u32 = 3000;

/// A hand with more cards than this beside its bombs seldom runs out, and is slow to search.
const LIKELY_CARDS: usize = 10;

/// Looks for run-outs of the seat to move. A peasant's partner is taken to let it run.
pub(crate) struct RunOut {
    rules: Rules,
    hand: Hand,
    last: Option<Play>,
    unseen: Hand,
    /// The unseen cards that make bombs.
    unseen_bombs: Hand,
    /// The most cards that an opponent holds.
    longest: usize,
    /// The opponents will not play again, so a spring that is still possible comes about.
    is_spring: bool,
}

impl RunOut {
    pub(crate) fn new(view: &View<'_>) -> Self {
        let (side, unseen) = (view.side(view.seat()), Counts::from(view.unseen()));
        let opponents = Seat::all(view.seats()).filter(|&seat| view.side(seat) != side);
        let mut bombs = Counts::of(unseen.at_least(4), 4);
        if unseen.has_rocket() {
            bombs = bombs.plus_capped(Counts::of(Ranks::JOKERS, 1));
        }
        Self {
            rules: view.rules(),
            hand: view.hand(),
            last: view.last_play().map(|(_, play)| play),
            unseen: view.unseen(),
            unseen_bombs: bombs.to_hand().unwrap_or(view.unseen()),
            longest: opponents
                .map(|seat| view.hand_size(seat))
                .max()
                .unwrap_or(0),
            is_spring: side.is_some_and(|side| view.may_spring(side)),
        }
    }

    /// Unless the hand is too long to be worth a look at every turn.
    pub(crate) fn if_likely(view: &View<'_>) -> Option<Self> {
        let hand = Counts::from(view.hand());
        (hand.len() <= LIKELY_CARDS + 4 * hand.bombs()).then(|| Self::new(view))
    }

    /// The first play of a run-out with as many bombs as can be, if it has any.
    pub(crate) fn with_bombs(&self) -> Option<Action> {
        let best = self.best().filter(|best| best.won > self.win(0).won)?;
        let mut plays = self.rules.plays(self.hand, self.last).map(Action::Play);
        plays.find(|&action| self.after(action) == Some(best))
    }

    /// The most that a run-out which starts with `action` wins, if there is one.
    pub(crate) fn after(&self, action: Action) -> Option<Outlook> {
        let Action::Play(play) = action else {
            return None;
        };
        let rest = self.hand.saturating_sub(play.cards());
        if !rest.is_empty() && !self.is_safe(play) {
            return None;
        }
        let bombs = self.most_bombs(rest, true, &mut { MAX_STEPS })?;
        Some(self.win(bombs + u32::from(play.kind().is_bomb())))
    }

    /// The most that any run-out wins, if there is one.
    pub(crate) fn best(&self) -> Option<Outlook> {
        if self.last.is_none() {
            let bombs = self.most_bombs(self.hand, true, &mut { MAX_STEPS });
            return bombs.map(|bombs| self.win(bombs));
        }
        let plays = self.rules.plays(self.hand, self.last);
        let wins = plays.filter_map(|play| self.after(Action::Play(play)));
        wins.max_by(|a, b| a.won.total_cmp(&b.won))
    }

    fn win(&self, bombs: u32) -> Outlook {
        Outlook::new(1.0, 1.0, 0.0).doubled(bombs + u32::from(self.is_spring))
    }

    fn is_safe(&self, play: Play) -> bool {
        // Only a bomb beats a play with fewer cards.
        let pool = match play.cards().len() > self.longest {
            true => self.unseen_bombs,
            false => self.unseen,
        };
        let mut answers = self.rules.plays(pool, Some(play));
        !answers.any(|answer| answer.cards().len() <= self.longest)
    }

    /// The most bombs among safe leads that use up `hand`. If `has_last` is set, one lead need not
    /// be safe, since it can be kept for last.
    fn most_bombs(&self, hand: Hand, has_last: bool, steps: &mut u32) -> Option<u32> {
        let cards = Counts::from(hand);
        let Some(lowest) = cards.at_least(1).next() else {
            return Some(0);
        };
        *steps = steps.checked_sub(1)?;
        let mut most = None;
        // The order of the leads makes no difference, so take the one with the lowest card first.
        let leads = self.rules.plays(hand, None);
        for play in leads.filter(|play| Counts::from(play.cards()).count(lowest) > 0) {
            let (rest, own) = (
                hand.saturating_sub(play.cards()),
                u32::from(play.kind().is_bomb()),
            );
            if Some(own + Counts::from(rest).bombs() as u32) <= most {
                continue;
            }
            let is_safe = self.is_safe(play);
            if is_safe || has_last {
                let later = self.most_bombs(rest, has_last && is_safe, steps);
                most = most.max(later.map(|bombs| own + bombs));
            }
        }
        most
    }
}

#[cfg(test)]
mod tests {
    use ddz_sim::bots::Random;
    use ddz_sim::{Game, Rng, Setup, Strategy};

    use super::*;
    use crate::role::opponents;

    /// Tries every order of play, against every unseen answer.
    fn plain(view: &View<'_>, hand: Hand, play: Play) -> Option<u32> {
        let (rules, rest) = (view.rules(), hand.saturating_sub(play.cards()));
        let own = u32::from(play.kind().is_bomb());
        if rest.is_empty() {
            return Some(own);
        }
        let longest = opponents(view).map(|seat| view.hand_size(seat)).max()?;
        let mut answers = rules.plays(view.unseen(), Some(play));
        if answers.any(|answer| answer.cards().len() <= longest) {
            return None;
        }
        let later = rules
            .plays(rest, None)
            .filter_map(|next| plain(view, rest, next));
        Some(own + later.max()?)
    }

    #[test]
    fn it_finds_what_trying_every_order_finds() {
        let (mut rng, mut found, mut with_bombs) = (Rng::new(1), 0, 0);
        for seed in 0..400 {
            let setup = Setup::deal(Rules::standard(), 3, seed).unwrap();
            let mut game = Game::new(setup.with_landlord(Seat::FIRST).unwrap());
            while let Some(seat) = game.to_move() {
                let view = game.view(seat);
                if view.hand().len() <= 8 {
                    let run_out = RunOut::new(&view);
                    let mut best = None;
                    for play in view.rules().plays(view.hand(), run_out.last) {
                        let bombs = plain(&view, view.hand(), play);
                        let expected = bombs.map(|bombs| run_out.win(bombs));
                        assert_eq!(run_out.after(Action::Play(play)), expected, "{view:?}");
                        best = best.max(bombs);
                    }
                    assert_eq!(run_out.best(), best.map(|bombs| run_out.win(bombs)));
                    found += usize::from(best.is_some());
                    with_bombs += usize::from(best > Some(0));
                }
                // Random play would break up nearly every bomb before the hand is short.
                let bombs = |hand: Hand| Counts::from(hand).bombs();
                let keeps_bombs = |action: &Action| match action {
                    Action::Play(play) => {
                        bombs(view.hand().saturating_sub(play.cards())) == bombs(view.hand())
                    }
                    _ => true,
                };
                let tries = [(); 8].map(|()| Random.choose(&view, &mut rng));
                let action = tries.into_iter().find(keeps_bombs).unwrap_or(tries[0]);
                game.apply(action).unwrap();
            }
        }
        assert!(found > 400 && with_bombs > 5, "{found} {with_bombs}");
    }
}
