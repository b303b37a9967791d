//! What self-play found out, as each option's features and the way that its score should move.

use crate::network::Feature;
use crate::weights::Part;

/// A run of features, and what they are for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Entry<'a> {
    /// A new position, with no features yet.
    Start,
    /// Features that every later option of the position has.
    Shared(&'a [Feature]),
    /// An option's own features, and the gradient of the loss by its score.
    Option(&'a [Feature], f32),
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
            Entry::Start => (Entry::Start, &[][..]),
            Entry::Shared(features) => (Entry::Shared(&[]), features),
            Entry::Option(features, gradient) => (Entry::Option(&[], gradient), features),
        };
        let start = self.features.len();
        self.features.extend_from_slice(features);
        self.entries.push((bare, start, self.features.len()));
    }

    /// Starts a position that has these features.
    pub(super) fn start(&mut self, shared: &[Feature]) {
        self.push(Entry::Start);
        self.push(Entry::Shared(shared));
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Entry<'_>> {
        self.entries.iter().map(|&(bare, start, end)| match bare {
            Entry::Start => Entry::Start,
            Entry::Shared(_) => Entry::Shared(&self.features[start..end]),
            Entry::Option(_, gradient) => Entry::Option(&self.features[start..end], gradient),
        })
    }
}

/// The lessons for every network.
#[derive(Clone)]
pub(super) struct Notebook(Vec<Lessons>);

impl Notebook {
    pub(super) fn new() -> Self {
        Self(Part::all().map(|_| Lessons::default()).collect())
    }

    pub(super) fn of(&self, part: Part) -> &Lessons {
        &self.0[part.index()]
    }

    pub(super) fn of_mut(&mut self, part: Part) -> &mut Lessons {
        &mut self.0[part.index()]
    }

    pub(super) fn clear(&mut self) {
        for lessons in &mut self.0 {
            lessons.features.clear();
            lessons.entries.clear();
        }
    }
}
