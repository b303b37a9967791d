//! Whole games of the two bots on one thread, and advice.

use ddz_ai::{Net, Search};
use ddz_sim::{Observation, Rules, Schedule, Tournament};
use divan::Bencher;

fn main() {
    divan::main();
}

fn play(bencher: Bencher, tournament: &Tournament, games: u64) {
    let schedule = Schedule::new(games).with_threads(std::num::NonZeroUsize::MIN);
    bencher.counter(games).bench(|| {
        let plays = tournament.run(&schedule).unwrap().mean_plays();
        assert!((12.0..20.0).contains(&plays), "{plays}");
    });
}

#[divan::bench(sample_count = 10)]
fn net_against_itself(bencher: Bencher) {
    play(
        bencher,
        &Tournament::new(Rules::standard()).with_bot("net", Net::new),
        2000,
    );
}

#[divan::bench(sample_count = 3)]
fn search_against_net(bencher: Bencher) {
    let tournament = Tournament::new(Rules::standard()).with_bot("search", Search::new);
    play(bencher, &tournament.with_bot("net", Net::new), 40);
}

#[divan::bench(sample_count = 10)]
fn advice_on_a_first_lead(bencher: Bencher) {
    let hand = "3334445667899TJQKA22".parse().unwrap();
    let seen = Observation::from_history(Rules::standard(), hand, &[], None).unwrap();
    let moves = seen.legal_actions().count();
    bencher.bench(|| assert_eq!(Search::new().advise(&seen).unwrap().len(), moves));
}
