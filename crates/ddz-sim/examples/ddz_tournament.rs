//! Enters a bot of one's own in a tournament. Near the end of a game it guesses the hidden hands,
//! solves each guess exactly, and takes the move that wins most of them.
//!
//! `cargo run --release -p ddz-sim --features threads --example ddz_tournament`

use ddz_sim::bots::Heuristic;
use ddz_sim::endgame::Solver;
use ddz_sim::{Action, Game, Rng, Rules, Schedule, Setup, Strategy, Tournament, View};

#[derive(Default)]
struct Sampler {
    early: Heuristic,
}

impl Strategy for Sampler {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let usual = self.early.choose(view, rng);
        if view.hand().len() + view.unseen().len() > 18 {
            return usual;
        }
        let mut winning = Vec::new();
        for _ in 0..20 {
            let guess = Game::new(Setup::sample(view, rng).expect("it is to move"));
            let solution = Solver::new().with_all_moves().solve(&guess);
            winning.extend_from_slice(solution.expect("the hands are small").moves());
        }
        let votes = |action: &Action| winning.iter().filter(|&won| won == action).count();
        let best = view
            .legal_actions()
            .max_by_key(|action| (votes(action), *action == usual));
        best.unwrap_or(usual)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let summary = Tournament::new(Rules::standard())
        .with_bot("sampler", Sampler::default)
        .with_bot("heuristic", Heuristic::default)
        .run(&Schedule::new(2000))?;
    for ((name, rate), record) in summary.bots().zip(summary.details().bots()) {
        println!(
            "{name:10} WP {:.3}, with 95% in {:.3?}; ADP {:+.3}",
            rate.share(),
            rate.interval(),
            record.adp()
        );
    }
    Ok(())
}
