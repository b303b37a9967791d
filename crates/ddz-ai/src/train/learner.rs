//! One network in floats: its gradients, and its steps down them.

use ddz_sim::Rng;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::lessons::{Entry, Lessons};
use crate::network::{
    BIAS_ROW, FIRST_FEATURE, Feature, HIDDEN, MAX_HIDDEN, MAX_SUM, MAX_WEIGHT, Network, ONE,
    OUTPUT_ROW, Row, WIDTH,
};
use crate::random::fraction;

/// How much of a weight's mean squared gradient is kept at each step.
const DECAY: f32 = 0.995;
const VECTORS: usize = WIDTH / 16;

const fn real(fixed: i16) -> f32 {
    fixed as f32 / ONE as f32
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Floats([f32; WIDTH]);

const ZERO: Floats = Floats([0.0; WIDTH]);

type Vectors<S> = [f32x16<S>; VECTORS];

// Code that is not inlined into `dispatch!` is compiled without the vector instructions.
impl Floats {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> Vectors<S> {
        let mut vectors = [f32x16::splat(simd, 0.0); VECTORS];
        for (vector, part) in vectors.iter_mut().zip(self.0.as_chunks().0) {
            *vector = f32x16::load_array_ref(simd, part);
        }
        vectors
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, vectors: Vectors<S>) {
        for (vector, part) in vectors.into_iter().zip(self.0.as_chunks_mut().0) {
            vector.store_array(part);
        }
    }

    #[inline(always)]
    fn add_scaled<S: Simd>(&mut self, simd: S, vectors: Vectors<S>, scale: f32) {
        self.store(add_scaled(self.load(simd), vectors, scale));
    }
}

#[inline(always)]
fn add_scaled<S: Simd>(mut sums: Vectors<S>, vectors: Vectors<S>, scale: f32) -> Vectors<S> {
    for (sum, vector) in sums.iter_mut().zip(vectors) {
        *sum = vector.mul_add(scale, *sum);
    }
    sums
}

pub(super) struct Learner {
    weights: Vec<Floats>,
    gradients: Vec<Floats>,
    /// Each weight's mean squared gradient, and for each row what that mean's shares add up to.
    squares: Vec<(Floats, f32)>,
    /// The rows that have a gradient. Most features are rare, and a step skips the others.
    touched: Vec<bool>,
    level: Level,
}

impl Learner {
    pub(super) fn new(network: &Network) -> Self {
        let rows = network.rows();
        Self {
            weights: rows.iter().map(|row| Floats(row.0.map(real))).collect(),
            gradients: vec![ZERO; rows.len()],
            squares: vec![(ZERO, 0.0); rows.len()],
            touched: vec![false; rows.len()],
            level: Level::new(),
        }
    }

    /// Adds up the gradients of `lessons`.
    pub(super) fn study(&mut self, lessons: &Lessons) {
        dispatch!(self.level, simd => self.study_with(simd, lessons));
    }

    #[inline(always)]
    fn study_with<S: Simd>(&mut self, simd: S, lessons: &Lessons) {
        let mut sum = ZERO;
        // The position's runs of shared features, each with the gradient of the options that come
        // between it and the next.
        let mut runs: Vec<(&[Feature], Floats)> = Vec::new();
        for entry in lessons.iter().chain([Entry::Start]) {
            match entry {
                Entry::Start => {
                    let mut gradient = ZERO.load(simd);
                    while let Some((features, own)) = runs.pop() {
                        gradient = add_scaled(gradient, own.load(simd), 1.0);
                        self.spread(simd, features, gradient);
                    }
                    sum = ZERO;
                }
                Entry::Shared(features) => {
                    sum.store(self.add_rows(simd, &sum, features));
                    runs.push((features, ZERO));
                }
                Entry::Option(features, slope) => {
                    let inputs = self.add_rows(simd, &sum, features);
                    let gradient = self.back(simd, inputs, slope);
                    self.spread(simd, features, gradient);
                    if let Some((_, shared)) = runs.last_mut() {
                        shared.add_scaled(simd, gradient, 1.0);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn add_rows<S: Simd>(&self, simd: S, sum: &Floats, features: &[Feature]) -> Vectors<S> {
        let mut sum = sum.load(simd);
        for &feature in features {
            sum = add_scaled(sum, self.weights[usize::from(feature)].load(simd), 1.0);
        }
        sum
    }

    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, features: &[Feature], gradient: Vectors<S>) {
        for &feature in features {
            self.gradients[usize::from(feature)].add_scaled(simd, gradient, 1.0);
            self.touched[usize::from(feature)] = true;
        }
    }

    /// Adds the dense layers' gradients for one option, and gives that of its first layer's `sums`.
    #[inline(always)]
    fn back<S: Simd>(&mut self, simd: S, sums: Vectors<S>, slope: f32) -> Vectors<S> {
        let mut inputs = sums;
        for input in &mut inputs {
            *input = input.max(0.0).min(real(MAX_SUM));
        }
        let mut units = [0.0; HIDDEN];
        for (value, weights) in units.iter_mut().zip(&self.weights) {
            let mut products = f32x16::splat(simd, 0.0);
            for (input, weights) in inputs.into_iter().zip(weights.load(simd)) {
                products = input.mul_add(weights, products);
            }
            *value = products.reduce_sum();
        }
        let mut sloped = 0;
        for (half, values) in units.as_chunks().0.iter().enumerate() {
            let biases = &self.weights[BIAS_ROW].0.as_chunks().0[half];
            let values =
                f32x16::load_array_ref(simd, values) + f32x16::load_array_ref(simd, biases);
            let clipped = values.max(0.0).min(real(MAX_HIDDEN));
            let gradients = &mut self.gradients[OUTPUT_ROW].0.as_chunks_mut().0[half];
            (clipped.mul_add(slope, f32x16::load_array_ref(simd, gradients)))
                .store_array(gradients);
            sloped |= clipped.simd_eq(values).to_bitmask() << (16 * half);
        }
        self.gradients[BIAS_ROW].0[HIDDEN] += slope;

        let mut gradient = ZERO.load(simd);
        while sloped != 0 {
            let unit = sloped.trailing_zeros() as usize;
            sloped &= sloped - 1;
            let slope = slope * self.weights[OUTPUT_ROW].0[unit];
            self.gradients[BIAS_ROW].0[unit] += slope;
            self.gradients[unit].add_scaled(simd, inputs, slope);
            gradient = add_scaled(gradient, self.weights[unit].load(simd), slope);
        }
        let flat = f32x16::splat(simd, 0.0);
        for ((gradient, input), sum) in gradient.iter_mut().zip(inputs).zip(sums) {
            *gradient = input.simd_eq(sum).select(*gradient, flat);
        }
        self.touched[..FIRST_FEATURE].fill(true);
        gradient
    }

    /// Takes a step of Adam without momentum, and rounds the rows that moved into `network`.
    pub(super) fn step(&mut self, rate: f32, network: &mut Network) {
        network.edit(|rows| dispatch!(self.level, simd => self.step_with(simd, rate, rows)));
    }

    #[inline(always)]
    fn step_with<S: Simd>(&mut self, simd: S, rate: f32, rows: &mut [Row]) {
        for (index, row) in rows.iter_mut().enumerate() {
            if !std::mem::take(&mut self.touched[index]) {
                continue;
            }
            let (squares, share) = &mut self.squares[index];
            *share = DECAY * *share + (1.0 - DECAY);
            // A hidden unit adds up many inputs that are never negative, so its steps count for more.
            let rate = rate * share.sqrt() * if index < HIDDEN { 0.4 } else { 1.0 };
            let gradients = std::mem::replace(&mut self.gradients[index], ZERO);
            let parts = (self.weights[index].0.as_chunks_mut().0.iter_mut())
                .zip(squares.0.as_chunks_mut().0)
                .zip(gradients.0.as_chunks().0)
                .zip(row.0.as_chunks_mut::<16>().0);
            for (((weights, squares), gradients), rounded) in parts {
                let gradient = f32x16::load_array_ref(simd, gradients);
                // The small term keeps an idle weight's mean clear of the slow subnormal numbers.
                let square = f32x16::load_array_ref(simd, squares) * DECAY
                    + (gradient * gradient + 1e-12) * (1.0 - DECAY);
                let weight =
                    f32x16::load_array_ref(simd, weights) - gradient * rate / square.sqrt();
                let weight = weight.max(-real(MAX_WEIGHT)).min(real(MAX_WEIGHT));
                square.store_array(squares);
                weight.store_array(weights);
                let fixed: fearless_simd::i32x16<S> =
                    (weight * f32::from(ONE)).round_ties_even().to_int();
                for (rounded, fixed) in rounded.iter_mut().zip(fixed.to_array()) {
                    *rounded = fixed as i16;
                }
            }
        }
    }
}

/// A network of small random weights.
pub(super) fn random_network(rows: usize, rng: &mut Rng) -> Network {
    let row = |index| {
        let reach = match index {
            BIAS_ROW => 0.0,
            OUTPUT_ROW => 0.2,
            ..HIDDEN => 0.15,
            _ => 0.04,
        };
        let weight = |_| ((2.0 * fraction(rng) - 1.0) * reach * f32::from(ONE)) as i16;
        Row(std::array::from_fn(weight))
    };
    Network::new((0..rows).map(row).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The loss whose gradients `lessons` give, worked out plainly.
    fn loss(weights: &[Floats], lessons: &Lessons) -> f64 {
        let weight = |row: usize, column: usize| f64::from(weights[row].0[column]);
        let (mut shared, mut loss) = (Vec::new(), 0.0);
        for entry in lessons.iter() {
            let (own, slope) = match entry {
                Entry::Start => {
                    shared.clear();
                    continue;
                }
                Entry::Shared(features) => {
                    shared.extend(features);
                    continue;
                }
                Entry::Option(own, slope) => (own, slope),
            };
            let inputs: [f64; WIDTH] = std::array::from_fn(|column| {
                let sum: f64 = shared
                    .iter()
                    .chain(own)
                    .map(|&row| weight(row.into(), column))
                    .sum();
                sum.clamp(0.0, real(MAX_SUM).into())
            });
            let term = |unit| {
                let sum: f64 = (0..WIDTH).map(|i| inputs[i] * weight(unit, i)).sum();
                let value = (sum + weight(BIAS_ROW, unit)).clamp(0.0, real(MAX_HIDDEN).into());
                value * weight(OUTPUT_ROW, unit)
            };
            loss +=
                f64::from(slope) * (weight(BIAS_ROW, HIDDEN) + (0..HIDDEN).map(term).sum::<f64>());
        }
        loss
    }

    #[test]
    fn gradients_equal_finite_differences() {
        const ROWS: usize = FIRST_FEATURE + 12;
        let mut rng = Rng::new(1);
        let mut learner = Learner::new(&random_network(ROWS, &mut rng));
        // Off the integers' grid, where sums can land right on a corner, and large enough to clip.
        for (index, row) in learner.weights.iter_mut().enumerate() {
            let scale = if index < FIRST_FEATURE { 1.0 } else { 60.0 };
            row.0 = row
                .0
                .map(|weight| scale * (weight + 0.01 * fraction(&mut rng)));
        }
        let mut lessons = Lessons::default();
        lessons.start(&[34, 35, 36]);
        lessons.push(Entry::Option(&[37, 38], 0.7));
        lessons.push(Entry::Option(&[39, 39, 34], -0.4));
        lessons.push(Entry::Shared(&[40, 41]));
        lessons.push(Entry::Option(&[42], 0.3));
        lessons.push(Entry::Start);
        lessons.push(Entry::Option(&[43, 44, 35], -1.1));
        learner.study(&lessons);

        let mut steep = 0;
        for (row, column) in (0..ROWS).flat_map(|row| (0..WIDTH).map(move |column| (row, column))) {
            let middle = learner.weights[row].0[column];
            let [low, high] = [middle - 1e-5, middle + 1e-5].map(|weight| {
                learner.weights[row].0[column] = weight;
                (f64::from(weight), loss(&learner.weights, &lessons))
            });
            learner.weights[row].0[column] = middle;
            let expected = (high.1 - low.1) / (high.0 - low.0);
            let found = f64::from(learner.gradients[row].0[column]);
            assert!(
                (found - expected).abs() < 1e-4,
                "{row}, {column}: {found} for {expected}"
            );
            assert!(learner.touched[row] || expected == 0.0);
            steep += usize::from(expected.abs() > 1e-2);
        }
        assert!(steep > 2000, "only {steep} weights matter");
    }
}
