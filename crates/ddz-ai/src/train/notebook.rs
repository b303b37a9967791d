//! Which moves a lesson has, and which network it is for.

use ddz_sim::{Rng, Side};
use games_net::random::fraction;
use games_net::train::Lessons;

use crate::role::Role;
use crate::weights::Part;

/// A move with less than this chance is studied only now and then, and weighted up to it.
const RARE: f32 = 0.04;

/// The weight of a move with this `chance` in a lesson, unless it is left out this time.
pub(super) fn weight_if_studied(chance: f32, rng: &mut Rng) -> Option<f32> {
    (chance >= RARE || fraction(rng) * RARE < chance).then(|| chance.max(RARE))
}

/// The lessons for every network: those of the weights, and then the critics of careless games.
#[derive(Clone)]
pub(super) struct Notebook(Vec<Lessons>);

impl Notebook {
    pub(super) fn new(networks: usize) -> Self {
        Self(vec![Lessons::default(); networks])
    }

    pub(super) fn of(&self, network: usize) -> &Lessons {
        &self.0[network]
    }

    pub(super) fn of_mut(&mut self, part: Part) -> &mut Lessons {
        &mut self.0[part.index()]
    }

    /// For the critic of the games in which `side` is careless.
    pub(super) fn of_careless_critic(&mut self, role: Role, side: Side) -> &mut Lessons {
        &mut self.0[Part::all().count() + Role::ALL.len() * side as usize + role as usize]
    }

    pub(super) fn clear(&mut self) {
        self.0.iter_mut().for_each(Lessons::clear);
    }
}
