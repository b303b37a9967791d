//! What kind of player each other seat is, by how well each style explains its moves.

use ddz_sim::{Rng, View};
use games_net::random::pick;

use crate::role::{is_ally, neighbours};
use crate::style::Style;

pub(super) const STYLES: usize = Style::ALL.len();

/// The chance of each style before a seat has moved, in the order of [`Style::ALL`]. A partner is
/// trusted until it shows otherwise.
const OPPONENT: [f64; STYLES] = [0.22, 0.04, 0.23, 0.19, 0.32, 0.0];
const PARTNER: [f64; STYLES] = [0.08, 0.01, 0.05, 0.04, 0.41, 0.41];
/// The chance that two opponents have one style because like plays with like.
const ALIKE: f64 = 0.6;

/// How often a seat strays from its style, and moves as a stranger with these shares of the styles would.
const STRAYS: f32 = 0.1;
const ANYONE: [f32; STYLES] = [0.5, 0.0, 0.25, 0.25, 0.0, 0.0];

/// A move's chance from a seat that mostly keeps to each style, given its chance in that style alone.
pub(super) fn with_strays(chances: [f32; STYLES]) -> [f32; STYLES] {
    let stray: f32 = chances
        .iter()
        .zip(ANYONE)
        .map(|(chance, share)| chance * share)
        .sum();
    chances.map(|chance| chance + STRAYS * (stray - chance))
}

/// For each style of the next seat and each of the previous one, the chance that they have those
/// and have made the moves that were seen.
#[derive(Clone, Copy)]
pub(crate) struct Players([[f64; STYLES]; STYLES]);

impl Players {
    /// Before they have moved.
    pub(crate) fn new(view: &View<'_>) -> Self {
        let is_partner = neighbours(view).map(|seat| is_ally(view, seat));
        let [next, previous] = is_partner.map(|it| if it { PARTNER } else { OPPONENT });
        let alike = ALIKE * f64::from(!is_partner.contains(&true));
        Self::by_pair(|a, b| next[a] * ((1.0 - alike) * previous[b] + alike * f64::from(a == b)))
    }

    /// After moves that have these chances in each style.
    pub(super) fn given(self, [next, previous]: [[f64; STYLES]; 2]) -> Self {
        Self::by_pair(|a, b| self.0[a][b] * next[a] * previous[b])
    }

    /// Whatever their hands are, given what they are with each of some hands and how often those came.
    pub(crate) fn pooled<'a>(parts: impl Iterator<Item = (&'a Self, f32)> + Clone) -> Self {
        Self::by_pair(|a, b| {
            let share = |(part, times): (&Self, f32)| part.0[a][b] * f64::from(times);
            parts.clone().map(share).sum()
        })
    }

    /// The chance of those moves.
    pub(super) fn chance(&self) -> f64 {
        self.0.as_flattened().iter().sum()
    }

    /// The two styles, drawn by how well they explain the moves.
    pub(crate) fn sample(&self, rng: &mut Rng) -> [Style; 2] {
        let total = self.chance();
        let chances = self.0.map(|row| row.map(|chance| (chance / total) as f32));
        let pair = pick(chances.as_flattened(), rng);
        [pair / STYLES, pair % STYLES].map(|index| Style::ALL[index])
    }

    fn by_pair(value: impl Fn(usize, usize) -> f64) -> Self {
        Self(std::array::from_fn(|a| {
            std::array::from_fn(|b| value(a, b))
        }))
    }
}
