//! What self-play found out, as each option's features and the way that its score should move.

use ddz_sim::Side;

use crate::network::{Feature, MAX_OUTPUTS};
use crate::role::Role;
use crate::weights::Part;

/// A run of features, and what they are for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Entry<'a> {
    /// A new position, with no features yet, and the head that scores it.
    Start(usize),
    /// Features that every later option of the position has.
    Shared(&'a [Feature]),
    /// An option's own features, and the gradient of the loss by each output.
    Option(&'a [Feature], [f32; MAX_OUTPUTS]),
}

/// The entries for one network.
#[derive(Clone, Default)]
pub(super) struct Lessons {
    features: Vec<Feature>,
    /// Each entry, with the range of `features` that it has.
    entries: Vec<(Entry<'static>, usize, usize)>,
}

impl Lessons {
    pub(super) fn push(&mut self, entry: Entry<'_>) {
        let (bare, features) = match entry {
            Entry::Start(head) => (Entry::Start(head), &[][..]),
            Entry::Shared(features) => (Entry::Shared(&[]), features),
            Entry::Option(features, gradient) => (Entry::Option(&[], gradient), features),
        };
        let start = self.features.len();
        self.features.extend_from_slice(features);
        self.entries.push((bare, start, self.features.len()));
    }

    /// Starts a position that has this head and these features.
    pub(super) fn start(&mut self, head: usize, shared: &[Feature]) {
        self.push(Entry::Start(head));
        self.push(Entry::Shared(shared));
    }

    /// Adds an option, with the gradients by its first outputs.
    pub(super) fn option(&mut self, features: &[Feature], gradients: &[f32]) {
        let all = std::array::from_fn(|index| gradients.get(index).copied().unwrap_or(0.0));
        self.push(Entry::Option(features, all));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries.iter().map(|&(bare, start, end)| match bare {
            Entry::Start(head) => Entry::Start(head),
            Entry::Shared(_) => Entry::Shared(&self.features[start..end]),
            Entry::Option(_, gradient) => Entry::Option(&self.features[start..end], gradient),
        })
    }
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

    /// For the critic of the games in which that side, or none, is `careless`.
    pub(super) fn of_critic(&mut self, role: Role, careless: Option<Side>) -> &mut Lessons {
        let extra = |side| Part::all().count() + Role::ALL.len() * side as usize + role as usize;
        &mut self.0[careless.map_or(Part::Critic(role).index(), extra)]
    }

    pub(super) fn clear(&mut self) {
        for lessons in &mut self.0 {
            lessons.features.clear();
            lessons.entries.clear();
        }
    }
}
