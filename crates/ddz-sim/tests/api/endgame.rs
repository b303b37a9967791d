//! The solver, against plain minimax.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

use ddz_sim::endgame::{Coach, Error, Solver};
use ddz_sim::{Action, Game, Hand, Kickers, Kind, Play, Rank, Rng, Rules, Seat, Setup, Side};

use crate::{dense_hand, hand, seat};

pub(crate) type Position = ([Hand; 3], Seat, Option<(Seat, Play)>);
pub(crate) type Memo = HashMap<Position, Side>;

pub(crate) fn position(game: &Game, mover: Seat) -> Position {
    let hands = [1, 2, 3].map(|number| game.hand(seat(number)));
    (hands, mover, game.view(mover).last_play())
}

/// Tries every move of the real game, and remembers only identical positions.
pub(crate) fn winner(game: &Game, memo: &mut Memo) -> Side {
    let Some(mover) = game.to_move() else {
        return game.winning_side().unwrap();
    };
    let key = position(game, mover);
    if let Some(&side) = memo.get(&key) {
        return side;
    }
    let own = game.side(mover).unwrap();
    // Long plays come first, since they find a win soonest.
    let mut actions = Vec::from_iter(game.legal_actions());
    actions.sort_by_key(|action| match action {
        Action::Play(play) => Reverse(play.cards().len()),
        _ => Reverse(0),
    });
    let wins = (actions.into_iter()).any(|action| winner(&after(game, action), memo) == own);
    let side = Side::ALL
        .into_iter()
        .find(|&side| (side == own) == wins)
        .unwrap();
    memo.insert(key, side);
    side
}

pub(crate) fn after(game: &Game, action: Action) -> Game {
    let mut game = game.clone();
    game.apply(action).unwrap();
    game
}

fn puzzle(hands: &[&str]) -> Game {
    let hands = hands.iter().map(|text| hand(text)).collect();
    Game::new(Setup::mid_play(Rules::standard(), hands, Seat::FIRST, Seat::FIRST).unwrap())
}

pub(crate) fn random_position(seats: usize, most: usize, rng: &mut Rng) -> Game {
    let mut rules = [Rules::standard(), Rules::standard(), Rules::contest()][rng.below(3)];
    for _ in 0..[0, 0, 1, 4][rng.below(4)] {
        rules = rules
            .without(Kind::ALL[1 + rng.below(Kind::ALL.len() - 1)])
            .unwrap();
    }
    // A run of ranks, and a few strays.
    let length = 2 + rng.below(9);
    let rules = rules.with_kickers(Kickers::ALL[length % 2]);
    let mut ranks = Rank::ALL[rng.below(16 - length)..][..length].to_vec();
    ranks.extend((0..rng.below(5)).map(|_| Rank::ALL[rng.below(15)]));
    let hands = (0..seats)
        .map(|_| dense_hand(most - rng.below(most).min(rng.below(most)), &ranks, rng))
        .collect();
    let [landlord, mover] = [(); 2].map(|()| seat(1 + rng.below(seats)));
    let mut setup = Setup::mid_play(rules, hands, landlord, mover).unwrap();
    let last_by = seat(1 + rng.below(seats));
    let played = dense_hand(6, &ranks, rng);
    let last = rng.choose(rules.plays(played, None));
    if let Some(play) = last.filter(|_| last_by != mover) {
        setup = setup.with_last_play(last_by, play).unwrap();
    }
    Game::new(setup)
}

fn agrees_with_minimax(solver: Solver, game: &Game) {
    let (mut memo, own) = (Memo::new(), game.side(game.to_move().unwrap()).unwrap());
    let wins = |action: &Action| winner(&after(game, *action), &mut memo) == own;
    let winning: Vec<_> = game.legal_actions().filter(wins).collect();
    assert_eq!(
        solver.with_all_moves().solve(game).unwrap().moves(),
        winning,
        "{game:?}"
    );

    let solution = solver.solve(game).unwrap();
    assert_eq!(solution.moves().len(), winning.len().min(1), "{game:?}");
    assert!(
        solution
            .moves()
            .iter()
            .all(|action| winning.contains(action))
    );
    let (side, mut game) = (winner(game, &mut memo), game.clone());
    for &(mover, action) in solution.line() {
        assert_eq!(game.to_move(), Some(mover));
        game.apply(action).unwrap();
        assert_eq!(winner(&game, &mut memo), side);
    }
    assert_eq!(game.winning_side(), Some(side));
}

#[test]
fn two_hands_agree_with_minimax() {
    let mut rng = Rng::new(1);
    for (positions, most) in [(3000, 7), (600, 10), (40, 13)] {
        (0..positions)
            .for_each(|_| agrees_with_minimax(Solver::new(), &random_position(2, most, &mut rng)));
    }
}

#[test]
fn three_hands_agree_with_minimax() {
    let mut rng = Rng::new(2);
    for (positions, most) in [(2000, 4), (600, 6), (40, 8)] {
        (0..positions)
            .for_each(|_| agrees_with_minimax(Solver::new(), &random_position(3, most, &mut rng)));
    }
}

/// Mostly trios and fours of neighbouring ranks, with jokers, and often a plane or a four to beat.
fn position_rich_in_kickers(rules: Rules, rng: &mut Rng) -> Game {
    let seats = [2, 2, 2, 3][rng.below(4)];
    let lowest = rng.below(8);
    let mut rich_hand = |size: usize, first: usize| {
        let run = Rank::ALL[first..].iter().take(2 + rng.below(4));
        let copies =
            |&rank| vec![rank; [3, 3, 3, 3, 4, 4, 2][rng.below(7)].min(Hand::DECK.count(rank))];
        let mut cards: Vec<_> = run.flat_map(copies).collect();
        let strays = [
            Rank::LittleJoker,
            Rank::BigJoker,
            *rng.choose(&Rank::ALL[..13]).unwrap(),
        ];
        let strays: Vec<_> = strays
            .into_iter()
            .filter(|rank| !cards.contains(rank) && rng.below(3) > 0)
            .collect();
        cards.truncate(size - strays.len());
        Hand::from_ranks(cards.into_iter().chain(strays)).unwrap()
    };
    let sizes = [[16, 6, 0], [12, 9, 0], [8, 12, 0], [13, 3, 3]];
    let sizes = sizes[if seats == 3 { 3 } else { lowest % 3 }];
    let hands = (0..seats)
        .map(|at| rich_hand(sizes[at], lowest + 1 + at * (lowest % 4) / 2))
        .collect();
    let played = rich_hand(16, lowest);
    let mut setup = Setup::mid_play(rules, hands, seat(1 + rng.below(seats)), seat(1)).unwrap();
    let has_singles = |play: &Play| matches!(play.kind(), Kind::PlaneSingles | Kind::FourSingles);
    let last = rng.choose(rules.plays(played, None).filter(has_singles));
    if let Some(play) = last.filter(|_| rng.below(3) == 0) {
        setup = setup.with_last_play(seat(seats), play).unwrap();
    }
    Game::new(setup)
}

#[test]
fn loose_kickers_agree_with_minimax() {
    let (mut differ, positions) = (0, crate::fuzz_games(200));
    for seed in 0..positions {
        let without = [
            Kind::FourChain,
            Kind::FourChain,
            Kind::TrioChain,
            Kind::TrioSingle,
        ];
        let rules = Rules::standard()
            .without(without[seed as usize % 4])
            .unwrap();
        let [loose, standard] = [Kickers::Loose, Kickers::Standard].map(|kickers| {
            position_rich_in_kickers(rules.with_kickers(kickers), &mut Rng::new(seed))
        });
        agrees_with_minimax(Solver::new(), &loose);
        differ += u64::from(loose.legal_actions().count() != standard.legal_actions().count());
    }
    assert!(differ > positions / 4, "the rule matters in only {differ}");
}

#[test]
fn a_table_that_forgets_stays_exact() {
    let mut rng = Rng::new(3);
    for bytes in [0, 1000].repeat(100) {
        agrees_with_minimax(
            Solver::new().with_memory(bytes),
            &random_position(2, 8, &mut rng),
        );
    }
}

#[test]
fn puzzles_that_other_solvers_get_wrong() {
    let solve = |hands| Solver::new().solve(&puzzle(hands)).unwrap();
    assert_eq!(solve(&["QQJJTT5", "22"]).moves()[0].to_string(), "TTJJQQ");
    assert_eq!(solve(&["33344456", "3456"]).line().len(), 1);
    assert!(!solve(&["55553", "66664"]).wins());
}

#[test]
fn a_long_search_can_be_timed_out_or_cancelled() {
    let game = puzzle(&[
        "33456789TJJQKKA22B",
        "34556778899TJQKA2",
        "34456678TTJQQKAA2R",
    ]);
    assert_eq!(
        Solver::new().with_time_limit(Duration::ZERO).solve(&game),
        Err(Error::TimeLimit)
    );
    let cancelled = Solver::new().solve_with_progress(&game, |_| ControlFlow::Break(()));
    assert_eq!(cancelled, Err(Error::Cancelled));
}

#[test]
fn a_winner_proved_before_the_search_stops_is_kept() {
    // The rocket and a straight win at once, and each other move takes a long search.
    let game = puzzle(&["3456789TJQKABR", "34556778899TJQKA2", "34456678TTJQQKAA2"]);
    let solver = Solver::new()
        .with_all_moves()
        .with_time_limit(Duration::ZERO);
    assert_eq!(solver.solve(&game), Err(Error::TimeLimit));
    let partial = solver.with_partial_answers().solve(&game).unwrap();
    assert!(partial.wins() && !partial.is_complete());
    for &action in partial.moves() {
        assert!(!Solver::new().solve(&after(&game, action)).unwrap().wins());
    }
    assert!(
        Solver::new()
            .with_partial_answers()
            .solve(&game)
            .unwrap()
            .is_complete()
    );
}

fn advance(coach: &mut Coach) -> bool {
    coach.advance(|_| ControlFlow::Continue(())).unwrap().wins()
}

#[test]
fn the_coach_wins_a_won_puzzle_whatever_the_replies() {
    let mut rng = Rng::new(4);
    let mut opened = Coach::new(puzzle(&["RAQQJJT999844", "B22AAT886633"]), Solver::new()).unwrap();
    assert!(advance(&mut opened));
    for _ in 0..200 {
        let mut coach = opened.clone();
        while coach.table().game().outcome().is_none() {
            match coach
                .awaits()
                .and_then(|seat| rng.choose(coach.table().legal_actions(seat)))
            {
                Some(reply) => assert_eq!(coach.reply(&reply.to_string()), Ok(reply)),
                None => assert!(advance(&mut coach)),
            }
        }
        assert_eq!(coach.table().game().winning_side(), Some(Side::Landlord));
    }
}

#[test]
fn the_coach_plays_on_when_lost_and_takes_back_replies() {
    let mut coach = Coach::new(puzzle(&["34", "56"]), Solver::new()).unwrap();
    assert!(!advance(&mut coach));
    assert_eq!(coach.undo(), None);
    let before = coach.table().clone();
    assert!(coach.reply("7").is_err());
    coach.reply("pass").unwrap();
    assert!(advance(&mut coach));
    assert_eq!(coach.undo(), Some((seat(2), Action::Pass)));
    assert_eq!((coach.table(), coach.awaits()), (&before, Some(seat(2))));
}

#[test]
fn only_small_games_in_play_are_taken() {
    let solve = |game| Solver::new().solve(&game);
    assert_eq!(
        solve(Game::deal(Rules::standard(), 3, 1).unwrap()),
        Err(Error::NotInPlay)
    );
    assert_eq!(
        solve(puzzle(&["3", "333444555666777888999"])),
        Err(Error::HandTooLarge(seat(2)))
    );
    let crowd = Setup::deal(Rules::contest(), 17, 1)
        .unwrap()
        .with_landlord(seat(1))
        .unwrap();
    assert_eq!(solve(Game::new(crowd)), Err(Error::SeatCount(17)));
}
