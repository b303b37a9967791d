//! What a seed decides stays as it is, in every release.

use uno_sim::bots::Random;
use uno_sim::{Game, HouseRule, Match, Rng, Rules, Seat, Strategy};

use crate::games::{deals, random_move, random_rules, random_seats};

/// Sums up the hands at every step of short matches under the first five house rules, so it changes
/// with any deal, reshuffle, order of the legal actions or choice of `Random`.
fn digest(preset: Rules) -> u64 {
    let mut digest = 0_u64;
    for switches in 0..32 {
        let house = HouseRule::ALL
            .iter()
            .enumerate()
            .filter(|(bit, _)| switches >> bit & 1 == 1);
        let rules = house.fold(preset, |rules, (_, &rule)| rules.with(rule));
        let series = Match::new(rules, 2 + switches % 9, switches as u64).unwrap();
        let mut rng = Rng::new(1);
        for mut game in deals(series).take(4) {
            while let Some(seat) = game.to_move().filter(|_| game.turns() < 400) {
                let action = match rng.below(2) {
                    0 => Random.choose(&game.view(seat), &mut rng),
                    _ => rng.choose(game.legal_actions()).unwrap(),
                };
                game.apply(action).unwrap();
                for byte in game.hand(seat).to_string().bytes() {
                    digest = digest.wrapping_mul(31).wrapping_add(byte.into());
                }
            }
            let scores: u64 = Seat::all(game.seats()).map(|seat| game.score(seat)).sum();
            digest = digest.wrapping_add(scores + game.turns());
        }
    }
    digest
}

#[test]
fn the_first_releases_games_never_change() {
    assert_eq!(
        [Rules::official(), Rules::contest()].map(digest),
        [11_590_280_691_426_321_066, 4_590_131_718_545_679_033]
    );
}

#[test]
fn dealing_again_is_dealing_afresh() {
    let rng = &mut Rng::new(1);
    for seed in 0..300 {
        let preset = [Rules::official(), Rules::contest()][rng.below(2)];
        let (rules, seats) = (random_rules(preset, rng), random_seats(rng));
        let mut game = Game::deal(rules, seats, rng.next_u64()).unwrap();
        for _ in 0..rng.below(100) {
            if let Some((seat, action)) = random_move(&game, rng) {
                game.apply_for(seat, action).unwrap();
            }
        }
        let (mut again, mut afresh) = (Vec::new(), Vec::new());
        game.redeal_observed(seed, |event| again.push(event))
            .unwrap();
        let fresh = Game::deal_observed(rules, seats, seed, |event| afresh.push(event)).unwrap();
        // `Debug` also shows what `==` passes over.
        assert_eq!((format!("{game:?}"), again), (format!("{fresh:?}"), afresh));
    }
}
