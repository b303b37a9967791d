//! Shows how hard random endgames of each size are: 40 deals a size, with five seconds for each.
//!
//! `cargo run --release -p ddz-sim --example endgame_sizes`

use std::time::{Duration, Instant};

use ddz_sim::endgame::Solver;
use ddz_sim::{Game, Hand, Rng, Rules, Seat, Setup};

const SIZES: [&[usize]; 5] = [
    &[14, 14],
    &[20, 17],
    &[10, 10, 10],
    &[14, 12, 12],
    &[20, 17, 17],
];
const DEALS: usize = 40;
const LIMIT: Duration = Duration::from_secs(5);

/// How long a random deal takes, with the landlord to lead, unless time runs out.
fn time_one(sizes: &[usize], rng: &mut Rng) -> Option<Duration> {
    let mut deck: Vec<_> = Hand::DECK.iter().collect();
    rng.shuffle(&mut deck);
    let hands = sizes
        .iter()
        .filter_map(|&size| Hand::from_ranks(deck.drain(..size)));
    let setup = Setup::mid_play(Rules::standard(), hands.collect(), Seat::FIRST, Seat::FIRST);
    let (game, started) = (Game::new(setup.expect("these sizes fit")), Instant::now());
    Solver::new().with_time_limit(LIMIT).solve(&game).ok()?;
    Some(started.elapsed())
}

fn main() {
    for sizes in SIZES {
        let mut rng = Rng::new(1);
        let mut times: Vec<_> = (0..DEALS)
            .filter_map(|_| time_one(sizes, &mut rng))
            .collect();
        times.sort();
        let median = times
            .get(DEALS / 2)
            .map_or("over the limit".into(), |time| format!("{time:.1?}"));
        let within =
            [100, 1000, 5000].map(|ms| times.partition_point(|time| time.as_millis() < ms));
        println!("{sizes:?}: median {median}; solved in 0.1, 1 and 5 seconds: {within:?}");
    }
}
