//! The contest's worst case, and playouts of the official game on one thread.

use std::num::NonZeroUsize;

use divan::Bencher;
use divan::counter::ItemsCount;
use uno_sim::bots::{Heuristic, Random};
use uno_sim::contest::{self, Generator};
use uno_sim::{Game, Rng, Rules, Schedule, Strategy, Tournament};

fn main() {
    divan::main();
}

/// Reading included. The items are turns.
#[divan::bench(sample_count = 30)]
fn contest_max(bencher: Bencher) {
    let input = Generator::new(1).with_max().generate().unwrap();
    let text = input.to_string();
    // The traced runner plays the same game by its other loop.
    let expected = input
        .trace(contest::MAX_TURNS, |_, _| Ok::<_, contest::Error>(()))
        .unwrap();
    bencher
        .counter(expected.turns())
        .bench(|| assert_eq!(contest::solve(&text), Ok(expected)));
}

fn play(bencher: Bencher, tournament: &Tournament, check: impl Fn(f64, f64) -> bool + Sync) {
    const GAMES: u64 = 20_000;
    let schedule = Schedule::new(GAMES).with_threads(NonZeroUsize::MIN);
    bencher.counter(ItemsCount::new(GAMES)).bench(|| {
        let summary = tournament.run(&schedule).unwrap();
        assert!(check(
            summary.mean_plays(),
            summary.bots().next().unwrap().1.share()
        ));
    });
}

#[divan::bench(sample_count = 20)]
fn random_playouts(bencher: Bencher) {
    let tournament = Tournament::new(Rules::official(), 4)
        .unwrap()
        .with_bot("random", || Random);
    play(bencher, &tournament, |plays, _| (plays - 41.64).abs() < 0.6);
}

#[divan::bench(sample_count = 10)]
fn heuristic_against_random(bencher: Bencher) {
    let tournament = Tournament::new(Rules::official(), 2)
        .unwrap()
        .with_bot("heuristic", Heuristic::default);
    play(
        bencher,
        &tournament.with_bot("random", || Random),
        |_, share| share > 0.62,
    );
}

/// A loop of one's own, as a batch environment has, which deals each game in place.
#[divan::bench(sample_count = 20)]
fn redealt_playouts(bencher: Bencher) {
    const GAMES: u64 = 20_000;
    bencher.counter(ItemsCount::new(GAMES)).bench(|| {
        let mut game = Game::deal(Rules::official(), 4, 0).unwrap();
        let (mut rng, mut plays) = (Rng::new(1), 0);
        for seed in 0..GAMES {
            game.redeal(seed).unwrap();
            while let Some(seat) = game.to_move() {
                game.apply(Random.choose(&game.view(seat), &mut rng))
                    .unwrap();
            }
            plays += game.plays();
        }
        assert!((plays as f64 / GAMES as f64 - 41.64).abs() < 0.6);
    });
}
