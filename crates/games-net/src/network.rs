//! A network that scores sparse features, in integers so that every machine agrees.
//!
//! Each feature has a row of [`WIDTH`] weights. The rows of the features that are present are
//! summed and clipped, [`HIDDEN`] units read that sum, and the outputs read those. Options that
//! share features, such as the moves of one position, share that part of the sum.
//!
//! The hidden units and outputs make a head. A network has a head for each of a few kinds of
//! position, which adds to what it can learn and not to what a score costs.

// The vector code counts through its arrays. Where `zip` and the like are not inlined, as without
// link-time optimisation, it runs several times slower.
#![allow(clippy::needless_range_loop)]

use std::hint::select_unpredictable;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, i32x16};

/// How many weights a row has.
pub const WIDTH: usize = 160;
/// How many hidden units a head has.
pub const HIDDEN: usize = 32;

/// The integer that stands for 1.
pub const ONE: i16 = 512;
/// The limit of a weight.
pub const MAX_WEIGHT: i16 = 4 * ONE;
/// The limits of the two layers' units. With them no product's sum overflows.
pub(crate) const MAX_SUM: i16 = 8 * ONE;
pub(crate) const MAX_HIDDEN: i16 = 32 * ONE;

/// How many heads a network has.
pub const HEADS: usize = 4;
/// How many outputs a head has room for.
pub const MAX_OUTPUTS: usize = WIDTH / HIDDEN - 1;

/// The row of a head that has the units' biases, and then the outputs'.
pub const BIAS_ROW: usize = HIDDEN;
/// The row of a head that has each output's weights in turn.
pub const OUTPUT_ROW: usize = HIDDEN + 1;
/// A head has a row for each hidden unit's weights, and then [`BIAS_ROW`] and [`OUTPUT_ROW`].
pub const HEAD_ROWS: usize = HIDDEN + 2;
/// A network's first rows are its heads, and the features' rows start here.
pub const FIRST_FEATURE: usize = HEADS * HEAD_ROWS;

/// The number of a row.
pub type Feature = u16;

const VECTORS: usize = WIDTH / 32;
/// Room for every [`Pair`], and then zeros.
const PAIR_SLOTS: usize = 128;

/// One feature's weights, or a sum of such rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    /// A feature that changes nothing.
    pub const ZERO: Self = Self([0; WIDTH]);
}

/// A position that is ready to be scored: its head, and the rows of its features added up.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    row: Row,
    head: usize,
}

impl Sum {
    /// With no features yet.
    #[inline]
    pub const fn new(head: usize) -> Self {
        let row = Row::ZERO;
        Self { row, head }
    }
}

/// For two neighbouring inputs, each hidden unit's two weights.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Pair([[i16; HIDDEN]; 2]);

/// The weights, ready to score positions.
#[derive(Clone, Debug)]
pub struct Network {
    rows: Vec<Row>,
    /// The hidden units' rows again, in the order that the vector code reads them.
    pairs: Vec<[Pair; PAIR_SLOTS]>,
    level: Level,
    /// A checksum of the rows, once it has been asked for. An edit clears it.
    pub(crate) checksum: OnceLock<u64>,
}

impl Network {
    /// The network with these rows: its heads, and then one for each feature.
    pub fn new(rows: Vec<Row>) -> Self {
        let mut network = Self {
            rows,
            pairs: vec![[Pair([[0; HIDDEN]; 2]); PAIR_SLOTS]; HEADS],
            level: Level::new(),
            checksum: OnceLock::new(),
        };
        network.edit(|_| {});
        network
    }

    /// As [`new`](Self::new) takes them.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut [Row])) {
        change(&mut self.rows);
        self.checksum.take();
        for (pairs, head) in self.pairs.iter_mut().zip(self.rows.chunks(HEAD_ROWS)) {
            for (input, pair) in (0..WIDTH).step_by(2).zip(pairs) {
                let (weights, _) = pair.0.as_flattened_mut().as_chunks_mut();
                for (weights, row) in weights.iter_mut().zip(head) {
                    *weights = [row.0[input], row.0[input + 1]];
                }
            }
        }
    }

    /// `sum` and the rows of `features`, added up.
    pub fn add(&self, sum: &Sum, features: &[Feature]) -> Sum {
        let mut total = Sum::new(sum.head);
        dispatch!(self.level, simd => {
            let vectors = self.add_vectors(simd, &sum.row, features);
            for index in 0..VECTORS {
                vectors[index].store_array(&mut total.row.0.as_chunks_mut().0[index]);
            }
        });
        total
    }

    /// The first `N` outputs, for the features in `sum` and these others.
    pub fn outputs<const N: usize>(&self, sum: &Sum, features: &[Feature]) -> [f32; N] {
        let outputs = dispatch!(self.level, simd => self.outputs_with(simd, sum, features));
        outputs.map(|output: i32| output as f32 / (f32::from(ONE) * f32::from(ONE)))
    }

    /// The first output.
    #[inline]
    pub fn score(&self, sum: &Sum, features: &[Feature]) -> f32 {
        self.outputs::<1>(sum, features)[0]
    }

    // Code that is not inlined into `dispatch!` is compiled without the vector instructions.
    #[inline(always)]
    fn add_vectors<S: Simd>(
        &self,
        simd: S,
        sum: &Row,
        features: &[Feature],
    ) -> [i16x32<S>; VECTORS] {
        let mut vectors = [i16x32::splat(simd, 0); VECTORS];
        for index in 0..VECTORS {
            vectors[index] = i16x32::load_array_ref(simd, &sum.0.as_chunks().0[index]);
        }
        for &feature in features {
            let parts = self.rows[usize::from(feature)].0.as_chunks().0;
            for index in 0..VECTORS {
                vectors[index] += i16x32::load_array_ref(simd, &parts[index]);
            }
        }
        vectors
    }

    #[inline(always)]
    fn outputs_with<S: Simd, const N: usize>(
        &self,
        simd: S,
        sum: &Sum,
        features: &[Feature],
    ) -> [i32; N] {
        const { assert!(N <= MAX_OUTPUTS) };
        let (head, pairs) = (&self.rows[sum.head * HEAD_ROWS..], &self.pairs[sum.head]);
        let (mut inputs, mut active) = ([[0; 16]; PAIR_SLOTS / 16], 0);
        let vectors = self.add_vectors(simd, &sum.row, features);
        for index in 0..VECTORS {
            let clipped: i32x16<S> = vectors[index].max(0).min(MAX_SUM).bitcast();
            clipped.store_array(&mut inputs[index]);
            active |= u128::from(clipped.simd_gt(0).to_bitmask()) << (16 * index);
        }
        // About half of the pairs are clipped to zero, and are left out. The rest are taken from
        // two halves at once, so that no product waits for the one before.
        const HALF: usize = WIDTH / 4;
        let mut halves = [active as u64 % (1 << HALF), (active >> HALF) as u64];
        let mut sums = [[i32x16::splat(simd, 0); 2]; 2];
        while halves[0] | halves[1] != 0 {
            for half in 0..2 {
                let rest = &mut halves[half];
                let next = half * HALF + rest.trailing_zeros() as usize;
                let slot = select_unpredictable(*rest == 0, PAIR_SLOTS - 1, next) % PAIR_SLOTS;
                let input: i16x32<S> = i32x16::splat(simd, inputs.as_flattened()[slot]).bitcast();
                for part in 0..2 {
                    let weights = i16x32::load_array_ref(simd, &pairs[slot].0[part]);
                    sums[half][part] += input.pairwise_dot_product(weights);
                }
                *rest &= rest.wrapping_sub(1);
            }
        }
        let units = [sums[0][0] + sums[1][0], sums[0][1] + sums[1][1]];
        let (biases, weights) = (&head[BIAS_ROW].0, &head[OUTPUT_ROW].0);
        let (sums, mut units) = ([units[0].to_array(), units[1].to_array()], [0; HIDDEN]);
        for unit in 0..HIDDEN {
            let value =
                (sums.as_flattened()[unit] >> ONE.ilog2()).wrapping_add(biases[unit].into());
            units[unit] = value.clamp(0, MAX_HIDDEN.into());
        }
        let mut outputs = [0; N];
        for index in 0..N {
            let mut output = i32::from(biases[HIDDEN + index]) * i32::from(ONE);
            for unit in 0..HIDDEN {
                let term = units[unit].wrapping_mul(weights[index * HIDDEN + unit].into());
                output = output.wrapping_add(term);
            }
            outputs[index] = output;
        }
        outputs
    }
}

/// The chance that a score stands for.
#[inline]
pub fn chance(score: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-score))
}

#[cfg(test)]
mod tests {
    use games_core::Rng;

    use super::*;

    fn plain_output(rows: &[Row], head: usize, index: usize, features: &[Feature]) -> f32 {
        let input = |index: usize| {
            let sum = features.iter().map(|&id| rows[usize::from(id)].0[index]);
            i64::from(sum.fold(0, i16::wrapping_add).clamp(0, MAX_SUM))
        };
        let (one, rows) = (i64::from(ONE), &rows[head * HEAD_ROWS..]);
        let mut output = i64::from(rows[BIAS_ROW].0[HIDDEN + index]) * one;
        for unit in 0..HIDDEN {
            let sum: i64 = (0..WIDTH)
                .map(|i| input(i) * i64::from(rows[unit].0[i]))
                .sum();
            let value = sum.div_euclid(one) + i64::from(rows[BIAS_ROW].0[unit]);
            output += value.clamp(0, MAX_HIDDEN.into())
                * i64::from(rows[OUTPUT_ROW].0[index * HIDDEN + unit]);
        }
        output as f32 / (one * one) as f32
    }

    #[test]
    fn every_vector_level_gives_the_plain_score() {
        let best = Level::new();
        let mut levels = vec![Level::fallback(), Level::baseline(), best];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [
                best.as_sse4_2().map(Level::Sse4_2),
                best.as_avx2().map(Level::Avx2),
            ]
            .into_iter()
            .flatten(),
        );
        let mut rng = Rng::new(1);
        // Small weights as in play, any legal ones, and the largest sums that those can make.
        for (low, high) in [
            (-60, 60),
            (-MAX_WEIGHT, MAX_WEIGHT),
            (MAX_WEIGHT - 1, MAX_WEIGHT),
        ] {
            let mut weight = || low + rng.below((high - low) as usize + 1) as i16;
            let rows = (0..300).map(|_| Row(std::array::from_fn(|_| weight())));
            let mut network = Network::new(rows.collect());
            for count in 0..60 {
                let features: Vec<_> = (0..count).map(|_| 140 + rng.below(160) as u16).collect();
                let (shared, own) = features.split_at(count / 2);
                for &level in &levels {
                    network.level = level;
                    let head = count % HEADS;
                    let outputs = network.outputs(&network.add(&Sum::new(head), shared), own);
                    let plain = [0, 1, 2].map(|i| plain_output(&network.rows, head, i, &features));
                    assert_eq!(outputs, plain, "{level:?}");
                }
            }
        }
    }
}
