//! Random games of every kind, for the property tests.

use ddz_sim::{Auction, Game, Kickers, Kind, Rank, Rng, Rules, Seat, Setup, Table};

use crate::{dense_hand, seat};

pub(crate) fn random_rules(rng: &mut Rng) -> Rules {
    let mut rules = [Rules::standard(), Rules::standard(), Rules::contest()][rng.below(3)];
    for _ in 0..[0, 0, 1, 4][rng.below(4)] {
        rules = rules
            .without(*rng.choose(&Kind::ALL[1..]).unwrap())
            .unwrap();
    }
    let rules = rules.with_kickers(*rng.choose(Kickers::ALL).unwrap());
    let rules = match rng.below(2) {
        0 => rules,
        _ => with_random_bidding(rules, rng),
    };
    rules.with_min_straight(5 + rng.below(2)).unwrap()
}

pub(crate) fn with_random_bidding(rules: Rules, rng: &mut Rng) -> Rules {
    let auction = *rng.choose(Auction::ALL).unwrap();
    rules.with_auction(auction).with_doubling(rng.below(2) == 0)
}

/// A deal, a deal with its landlord set, or a puzzle; some of them a few moves in.
pub(crate) fn random_start(rng: &mut Rng) -> Game {
    let (rules, seed) = (random_rules(rng), rng.next_u64());
    let seats = [1, 17, 3, 3, 3, 3, 3, 3][rng.below(8)];
    let deal = Setup::deal(rules, seats, seed)
        .or(Setup::deal(rules, 3, seed))
        .unwrap();
    let mut game = Game::new(match rng.below(4) {
        0 => random_puzzle(rules, rng),
        1 => deal.with_landlord(Seat::FIRST).unwrap(),
        _ => deal
            .clone()
            .with_first_bidder(seat(1 + rng.below(3)))
            .unwrap_or(deal),
    });
    for _ in 0..[0, 0, 0, 1, 2, 3, 4, 9, 99][rng.below(9)] {
        if let Some(action) = rng.choose(game.legal_actions()) {
            game.apply(action).unwrap();
        }
    }
    game
}

/// Hands that are rich in planes, and need not come from one deck.
fn random_puzzle(rules: Rules, rng: &mut Rng) -> Setup {
    let (seats, ranks) = (2 + rng.below(2), &Rank::ALL[rng.below(11)..][..5]);
    let hands = (0..seats)
        .map(|_| dense_hand(1 + rng.below(18), ranks, rng))
        .collect();
    let setup = Setup::mid_play(rules, hands, seat(1 + rng.below(seats)), seat(1)).unwrap();
    let played = dense_hand(rng.below(16), ranks, rng);
    match rng.choose(rules.plays(played, None)) {
        Some(play) => setup.with_last_play(seat(seats), play).unwrap(),
        None => setup,
    }
}

/// Plays `games` at random, and shows `check` the table at the start and after every move.
pub(crate) fn each_step(games: u64, mut check: impl FnMut(&Table, &mut Rng)) {
    for seed in 0..games {
        let mut rng = Rng::new(seed);
        let mut table = Table::new(random_start(&mut rng));
        check(&table, &mut rng);
        while let Some(seat) = table.game().to_move() {
            let action = rng.choose(table.legal_actions(seat)).unwrap();
            table.apply(seat, action).unwrap();
            check(&table, &mut rng);
        }
    }
}
