//! The contest's worst case, playouts of the official game on one thread, and a table's long games.

use std::num::{NonZeroU64, NonZeroUsize};

use divan::Bencher;
use divan::counter::ItemsCount;
use uno_sim::bots::{Heuristic, Random};
use uno_sim::contest::{self, Generator};
use uno_sim::{Game, Match, Phase, Rng, Rules, Schedule, Strategy, Table, Tournament};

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

/// A game that nobody tries to win, or a match with no end in sight, after at least `moves` moves
/// and at a draw that the other seats do not see yet.
fn long_table((kind, moves): (&str, usize)) -> Table {
    let series = Match::new(Rules::official(), 4, 1).unwrap();
    let mut table = match kind {
        "game" => Table::new(series.game().clone()),
        _ => Table::for_match(series.with_target(NonZeroU64::MAX)).unwrap(),
    };
    // Going back costs more the further a move is from a checkpoint, so all stop at the same distance.
    while table.moves().len() < moves
        || table.moves().len() % 128 != 64
        || table.game().phase() != Phase::Drawn
    {
        let seat = table.game().to_move().unwrap();
        let holds_back = kind == "game" && table.game().hand(seat).len() < 3;
        let action = match holds_back {
            true => table.game().answers().last().unwrap(),
            false => table.ask(seat, &mut Random, 1).unwrap(),
        };
        table.apply(seat, action).unwrap();
    }
    table
}

/// A table's work for one move, which should not depend on how many came before.
#[divan::bench(args = [("game", 0), ("game", 100_000), ("match", 0), ("match", 100_000)])]
fn hosted_move(bencher: Bencher, length: (&str, usize)) {
    let mut table = long_table(length);
    let (seat, moves) = (table.game().to_move().unwrap(), table.moves().len());
    bencher.bench_local(|| {
        assert_eq!(table.observation(seat.next(4)).phase(), Phase::Turn);
        let action = table.ask(seat, &mut Heuristic::default(), 1).unwrap();
        table.apply(seat, action).unwrap();
        table.rewind(moves);
    });
}
