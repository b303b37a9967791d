//! Enters two bots of one's own in a tournament: a simple one, and one that looks ahead.
//!
//! `cargo run --release -p uno-sim --features threads --example uno_tournament`

use uno_sim::bots::Random;
use uno_sim::{Action, Game, Rng, Rules, Schedule, Setup, Strategy, Tournament, View};

/// Sheds the card that would cost it most.
struct Thrifty;

impl Strategy for Thrifty {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let cards = view.answers().filter_map(|action| match action {
            Action::Play(card) => Some(card),
            _ => None,
        });
        let dearest = cards.max_by_key(|card| card.points());
        dearest.map_or_else(|| Random.choose(view, rng), Action::Play)
    }
}

/// Guesses the hidden cards, tries each action, and plays the rest of the game at random.
struct Sampler;

impl Strategy for Sampler {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        let wins = |&action: &Action| (0..300).filter(|_| wins_once(view, action, rng)).count();
        // A few hundred playouts are too noisy to show that drawing by choice is nearly always bad.
        let active = |action: &Action| matches!(action, Action::Play(_) | Action::NameColor(_));
        let best = view.answers().filter(active).max_by_key(wins);
        best.unwrap_or_else(|| Random.choose(view, rng))
    }
}

fn wins_once(view: &View<'_>, action: Action, rng: &mut Rng) -> bool {
    let setup = Setup::sample(view, rng).expect("it is to move, under official rules");
    let mut game = Game::new(setup, rng.next_u64());
    game.apply(action).expect("the action is legal");
    while let Some(seat) = game.to_move() {
        let action = Random.choose(&game.view(seat), rng);
        game.apply(action).expect("the bot keeps the rules");
    }
    game.outcome().and_then(|outcome| outcome.winner()) == Some(view.seat())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let summary = Tournament::new(Rules::official(), 3)?
        .with_bot("sampler", || Sampler)
        .with_bot("thrifty", || Thrifty)
        .with_bot("random", || Random)
        .run(&Schedule::new(900))?;
    for (name, rate) in summary.bots() {
        println!(
            "{name:8} wins {:.3}, with 95% in {:.3?}",
            rate.share(),
            rate.interval()
        );
    }
    Ok(())
}
