//! The contest problem's policy.

use crate::{Action, Kind, Phase, Play, Rng, Strategy, View};

/// Plays as low as it can, and looks only at its own hand.
///
/// It leads the first that it has of a plane (a chain of pairs, trios or fours), a straight, a trio
/// with a pair, a trio with a single, a pair and a single. It answers with the lowest play of the
/// same kind, else the lowest bomb, else the rocket, but a single only with a single. In an auction
/// it opens at 1, or calls, if its cards' worth is 1 modulo 3. It never outbids, robs or doubles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Contest;

impl Strategy for Contest {
    fn choose(&mut self, view: &View<'_>, _: &mut Rng) -> Action {
        if view.phase() != Phase::Playing {
            let opens = view.bid().is_none() && view.hand().worth() % 3 == 1;
            let lowest_bid = view.legal_actions().next();
            return lowest_bid.filter(|_| opens).unwrap_or(Action::Pass);
        }
        let last = view.last_play().map(|(_, play)| play);
        // Plays come with the lowest rank and kickers first, and bombs after the other kinds.
        let mut plays = view.rules().plays(view.hand(), last);
        let play = match last.map(Play::kind) {
            None => plays.min_by_key(|&play| lead_order(play)),
            Some(Kind::Single) => plays.find(|play| play.kind() == Kind::Single),
            Some(_) => plays.next(),
        };
        play.map_or(Action::Pass, Action::Play)
    }

    fn wants_events(&self) -> bool {
        false
    }
}

fn lead_order(play: Play) -> impl Ord {
    let kind = match play.kind() {
        Kind::PairChain | Kind::TrioChain | Kind::FourChain => 0,
        Kind::Straight => 1,
        Kind::TrioPair => 2,
        Kind::TrioSingle => 3,
        Kind::Pair => 4,
        Kind::Single => 5,
        _ => 6,
    };
    (kind, play.rank(), play.length(), play.cards().len())
}
