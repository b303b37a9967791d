//! The longest defence and the puzzle generator, against plain minimax.

use std::collections::HashMap;

use ddz_sim::bots::Heuristic;
use ddz_sim::endgame::{Error, Puzzle, Solver};
use ddz_sim::{Action, Game, Rng, Seat, Side, Strategy};

use crate::endgame::{Memo, Position, after, position, random_position, winner};

/// How many plays `side` needs to win against the longest defence, if it wins.
fn length(game: &Game, side: Side, memo: &mut HashMap<Position, Option<u32>>) -> Option<u32> {
    let Some(mover) = game.to_move() else {
        return (game.winning_side() == Some(side)).then_some(0);
    };
    if let Some(&known) = memo.get(&position(game, mover)) {
        return known;
    }
    let is_own = game.side(mover) == Some(side);
    let lengths = game.legal_actions().map(|action| {
        Some(
            length(&after(game, action), side, memo)? + u32::from(is_own && action != Action::Pass),
        )
    });
    let found = match is_own {
        true => lengths.flatten().min(),
        false => lengths
            .collect::<Option<Vec<_>>>()
            .and_then(|all| all.into_iter().max()),
    };
    memo.insert(position(game, mover), found);
    found
}

fn defence(game: &Game) -> Action {
    Solver::new()
        .with_longest_defence()
        .solve(game)
        .unwrap()
        .line()[0]
        .1
}

/// Checks each turn of the losers in the solver's sample line, and counts those that it improves on.
fn check_defences(mut game: Game) -> usize {
    let (side, mut memo, mut improved) = (winner(&game, &mut Memo::new()), HashMap::new(), 0);
    for &(seat, natural) in Solver::new().solve(&game).unwrap().line() {
        if game.side(seat) != Some(side) {
            let longest = length(&game, side, &mut memo);
            assert_eq!(
                length(&after(&game, defence(&game)), side, &mut memo),
                longest,
                "{game:?}"
            );
            improved += usize::from(length(&after(&game, natural), side, &mut memo) < longest);
        }
        game.apply(natural).unwrap();
    }
    improved
}

#[test]
fn no_defence_lasts_longer() {
    let mut rng = Rng::new(1);
    let games = (0..200).map(|round| match round % 4 {
        0 => random_position(2, 7, &mut rng),
        1 => random_position(3, 4, &mut rng),
        hands => Puzzle::generate(hands, 4 - hands, round as u64)
            .unwrap()
            .game()
            .clone(),
    });
    let improved: usize = games.map(check_defences).sum();
    assert!(improved >= 5, "{improved}");
}

fn heuristic_solves(puzzle: &Puzzle) -> bool {
    let mut game = puzzle.game().clone();
    while let Some(seat) = game.to_move() {
        let action = match seat {
            Seat::FIRST => Heuristic::default().choose(&game.view(seat), &mut Rng::new(0)),
            _ => defence(&game),
        };
        game.apply(action).unwrap();
    }
    game.winning_side() == Some(Side::Landlord)
}

/// Makes so many puzzles of each level and number of hands.
fn check_puzzles(each: u64) {
    for hands in [2, 3] {
        let solved = Vec::from_iter((1..=Puzzle::LEVELS).map(|level| {
            let solved = (0..each).filter(|&seed| {
                let (puzzle, mut memo) =
                    (Puzzle::generate(hands, level, seed).unwrap(), Memo::new());
                let game = puzzle.game();
                let wins =
                    |&action: &Action| winner(&after(game, action), &mut memo) == Side::Landlord;
                assert_eq!(
                    Vec::from_iter(game.legal_actions().filter(wins)),
                    [puzzle.winning_move()],
                    "{game:?}"
                );
                assert_eq!(game.seats(), hands);
                heuristic_solves(&puzzle)
            });
            solved.count() as u64
        }));
        println!("`heuristic` solves {solved:?} of {each} at each level, with {hands} hands");
        assert!(10 * solved[Puzzle::LEVELS - 1] <= each);
    }
}

#[test]
fn a_puzzle_has_one_winning_move_and_the_top_level_beats_heuristic() {
    check_puzzles(2);
}

#[test]
#[ignore = "it takes minutes"]
fn a_thousand_puzzles() {
    check_puzzles(100);
}

#[test]
fn a_seed_decides_the_puzzle() {
    assert_eq!(Puzzle::generate(2, 1, 5), Puzzle::generate(2, 1, 5));
    assert_ne!(Puzzle::generate(2, 1, 5), Puzzle::generate(2, 1, 6));
    assert_eq!(Puzzle::generate(4, 1, 5), Err(Error::SeatCount(4)));
    assert_eq!(Puzzle::generate(2, 0, 5), Err(Error::NoSuchLevel(0)));
}
