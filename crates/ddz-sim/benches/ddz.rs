//! The contest's worst case, playouts of the standard game on one thread, and the solver.

use std::num::NonZeroUsize;

use ddz_sim::bots::{Heuristic, Random};
use ddz_sim::contest::{self, Generator};
use ddz_sim::endgame::Solver;
use ddz_sim::{Game, Hand, Rng, Rules, Schedule, Seat, Setup, Tournament};
use divan::Bencher;

fn main() {
    divan::main();
}

#[divan::bench]
fn contest_max(bencher: Bencher) {
    let text = Generator::new(1).with_max().generate().unwrap().to_string();
    bencher.bench(|| assert_eq!(contest::solve(&text).unwrap().to_string(), "2"));
}

fn play(bencher: Bencher, tournament: &Tournament, check: impl Fn(f64, f64) -> bool + Sync) {
    const GAMES: u64 = 5000;
    let schedule = Schedule::new(GAMES).with_threads(NonZeroUsize::MIN);
    bencher.counter(GAMES).bench(|| {
        let summary = tournament.run(&schedule).unwrap();
        assert!(check(
            summary.mean_plays(),
            summary.bots().next().unwrap().1.share()
        ));
    });
}

#[divan::bench(sample_count = 20)]
fn random_playouts(bencher: Bencher) {
    let tournament = Tournament::new(Rules::standard()).with_bot("random", || Random);
    play(bencher, &tournament, |plays, _| (plays - 29.69).abs() < 0.3);
}

#[divan::bench(sample_count = 10)]
fn heuristic_against_random(bencher: Bencher) {
    let tournament = Tournament::new(Rules::standard()).with_bot("heuristic", Heuristic::default);
    play(
        bencher,
        &tournament.with_bot("random", || Random),
        |_, share| share > 0.96,
    );
}

fn position(hands: Vec<Hand>) -> Game {
    Game::new(Setup::mid_play(Rules::standard(), hands, Seat::FIRST, Seat::FIRST).unwrap())
}

#[divan::bench(sample_count = 30)]
fn endgame_of_13_and_12(bencher: Bencher) {
    let game = position(
        ["RAQQJJT999844", "B22AAT886633"]
            .map(|hand| hand.parse().unwrap())
            .into(),
    );
    bencher.bench(|| assert!(Solver::new().solve(&game).unwrap().wins()));
}

/// Twenty random deals with hands of these sizes, and how many of them the first hand wins.
fn endgames(bencher: Bencher, sizes: &[usize], wins: usize) {
    let (mut rng, mut deck) = (Rng::new(1), Vec::from_iter(Hand::DECK.iter()));
    let games = [(); 20].map(|()| {
        rng.shuffle(&mut deck);
        let mut cards = deck.iter().copied();
        position(
            sizes
                .iter()
                .map(|&size| Hand::from_ranks(cards.by_ref().take(size)).unwrap())
                .collect(),
        )
    });
    bencher.counter(games.len()).bench(|| {
        let won = games
            .iter()
            .filter(|game| Solver::new().solve(game).unwrap().wins());
        assert_eq!(won.count(), wins);
    });
}

#[divan::bench(sample_count = 5)]
fn endgames_of_14_and_14(bencher: Bencher) {
    endgames(bencher, &[14, 14], 14);
}

#[divan::bench(sample_count = 3)]
fn endgames_of_20_and_17(bencher: Bencher) {
    endgames(bencher, &[20, 17], 17);
}

#[divan::bench(sample_count = 3)]
fn endgames_of_10_and_8_and_8(bencher: Bencher) {
    endgames(bencher, &[10, 8, 8], 7);
}
