//! Scores a seat's legal moves from what it knows.

use ddz_sim::{Action, Play, View};

use crate::Weights;
use crate::features::counts::Counts;
use crate::features::shape::{Rivals, Shape};
use crate::features::{Class, Features, Group, RANKS, knowledge};
use crate::memory::Memory;
use crate::network::{Network, Row};
use crate::role::Role;
use crate::sight::Sight;
use crate::weights::Part;

/// For each rank that the move takes cards of, how many were held and how many it takes.
const SPENT: Group<2> = Group::at(knowledge::END, [RANKS, 10]);
const PLAY: Group<2> = SPENT.then([Class::COUNT, RANKS]);
/// Its class, whether it is a lead, an answer to a partner or one to an opponent, and how many
/// unseen plays beat it.
const THREATS: Group<3> = PLAY.then([Class::COUNT, 3, 6]);
/// The same for the play that a pass leaves on top, by which neighbour made it.
const PASS: Group<3> = THREATS.then([Class::COUNT, 2, 6]);
/// Which neighbour holds just as many cards as the play on top, how many, and whether it is safe.
const LAST_CARDS: Group<3> = PASS.then([2, 3, 2]);
const REST: Shape = Shape::at(LAST_CARDS.end());

pub(crate) const ROWS: usize = REST.end();

/// The policy, ready to score the moves of one position.
pub(crate) struct Policy<'a> {
    network: &'a Network,
    sum: Row,
    sight: &'a Sight,
    rivals: Rivals,
}

impl<'a> Policy<'a> {
    /// `known` is [`knowledge::of`] the sight.
    pub(crate) fn new(weights: &'a Weights, sight: &'a Sight, known: &Features) -> Self {
        let (network, sizes) = (weights.network(Part::Policy(sight.role)), sight.sizes);
        let longest_rival = match sight.role {
            Role::Landlord => sizes[0].max(sizes[1]),
            Role::Down => sizes[1],
            Role::Up => sizes[0],
        };
        Self {
            network,
            sum: network.add(&Row::ZERO, known),
            sight,
            rivals: Rivals::new([sight.unseen.into(), Counts::default()], longest_rival),
        }
    }

    /// The logarithm of how likely `action` is, up to a constant. It leaves its features behind.
    pub(crate) fn score(&self, action: Action, features: &mut Features) -> f32 {
        features.clear();
        let mut rest = Counts::from(self.sight.hand);
        if let Action::Play(play) = action {
            let (cards, class) = (Counts::from(play.cards()), Class::of(play) as usize);
            for rank in cards.at_least(1) {
                let held = rest.count(rank);
                features.push(SPENT, [rank, held * (held - 1) / 2 + cards.count(rank) - 1]);
            }
            rest = rest.minus(cards);
            features.push(PLAY, [class, play.rank() as usize]);
            let threats = self.push_top(features, play);
            let occasion = self
                .sight
                .last
                .map_or(0, |last| 2 - usize::from(last.by_partner));
            features.push(THREATS, [class, occasion, threats]);
        } else if let Some(last) = self.sight.last {
            let (class, threats) = (Class::of(last.play), self.push_top(features, last.play));
            features.push(PASS, [class as usize, last.by_previous.into(), threats]);
        }
        REST.push(features, rest, &self.rivals);
        self.network.score(&self.sum, features)
    }

    /// Pushes who could go out on `top`, and gives the number of its threats, by doublings.
    fn push_top(&self, features: &mut Features, top: Play) -> usize {
        let (threats, size) = (self.rivals.threats_to(top), top.cards().len());
        for who in (0..2).filter(|&who| self.sight.sizes[who] == size) {
            features.push(LAST_CARDS, [who, size - 1, threats]);
        }
        [0, 1, 2, 3, 3, 4, 4, 4]
            .get(threats)
            .map_or(5, |&step| step)
    }
}

/// Calls `visit` with each legal move and its score, in the engine's order.
pub(crate) fn score_all(
    weights: &Weights,
    view: &View<'_>,
    memory: &Memory,
    mut visit: impl FnMut(Action, f32),
) {
    let (sight, mut features) = (Sight::of(view), Features::new());
    let policy = Policy::new(weights, &sight, &knowledge::of(&sight, memory));
    for action in sight.moves() {
        visit(action, policy.score(action, &mut features));
    }
}

/// The first of the moves with the highest score.
pub(crate) fn best_move(weights: &Weights, view: &View<'_>, memory: &Memory) -> Action {
    let mut best = (Action::Pass, f32::MIN);
    score_all(weights, view, memory, |action, score| {
        if score > best.1 {
            best = (action, score);
        }
    });
    best.0
}
