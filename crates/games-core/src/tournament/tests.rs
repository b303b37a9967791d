//! The runner, with a game in which seat 1 tosses a coin.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::*;
use crate::{Ask, BotError, MergeError, Rng};

#[derive(Clone, Debug, Default)]
struct Toss(Option<bool>);

impl Engine for Toss {
    type Action = bool;
    type Event = ();
    type Refusal = &'static str;

    fn seats(&self) -> usize {
        3
    }

    fn to_move(&self) -> Option<Seat> {
        self.0.is_none().then_some(Seat::FIRST)
    }

    fn act(&mut self, _: Ask, heads: bool, _: impl FnMut(())) -> Result<(), Self::Refusal> {
        self.0 = Some(heads);
        Ok(())
    }

    fn seen_by((): (), _: Seat) {}
}

impl Tally for Toss {
    fn add(&mut self, _: &Self) -> Result<(), MergeError> {
        Ok(())
    }
}

impl Format for Toss {
    type Game = Self;
    type Details = Self;

    fn places(&self) -> Vec<usize> {
        vec![0, 1, 2]
    }

    fn details(&self, _: usize) -> Self {
        Self(None)
    }

    fn play<P: Player<Self>>(
        &self,
        arena: &mut Arena<'_, Self, P>,
        _: &mut Option<Self>,
    ) -> Result<(), TournamentError> {
        let mut game = Self(None);
        arena.play(&mut game, |_, _| {}, |_| true)?;
        arena.record_game(1, |seat| seat == Seat::FIRST && game.0 == Some(true));
        Ok(())
    }
}

type Answer = Result<Option<bool>, BotError>;

#[derive(Clone)]
struct Tosser(Arc<dyn Fn(&mut Rng) -> Answer + Send + Sync>);

impl Player<Toss> for Tosser {
    fn game_started(&mut self, _: &Toss, _: Seat) {}

    fn game_ended(&mut self, _: &Toss, _: Seat) {}

    fn wants_events(&self) -> bool {
        false
    }

    fn observe(&mut self, (): &()) {}

    fn answer(&mut self, _: &Toss, _: Ask, rng: &mut Rng) -> Answer {
        self.0(rng)
    }
}

fn enter(runner: &mut Runner<Toss>, name: &str, tosser: Tosser) {
    runner.enter(name, move |_| tosser.clone());
}

/// Two bots, and so three games a deal, that both answer with `toss`.
fn runner(toss: impl Fn(&mut Rng) -> Answer + Send + Sync + 'static) -> Runner<Toss> {
    let (mut runner, tosser) = (Runner::new(Toss(None)), Tosser(Arc::new(toss)));
    enter(&mut runner, "a", tosser.clone());
    enter(&mut runner, "b", tosser);
    runner
}

fn fair() -> Runner<Toss> {
    runner(|rng| Ok(Some(rng.below(2) == 0)))
}

fn heads(runner: &Runner<Toss>, schedule: Schedule) -> Result<crate::Rate, TournamentError> {
    Ok(runner.run(&schedule)?.seats().next().unwrap().1)
}

fn on(threads: usize, games: u64) -> Schedule {
    Schedule::new(games).with_threads(threads.try_into().unwrap())
}

#[test]
fn neither_threads_nor_splitting_change_a_game() {
    let whole = heads(&fair(), on(1, 5000)).unwrap();
    assert_eq!(heads(&fair(), on(2, 5000)), Ok(whole));

    let head = heads(&fair(), Schedule::new(1001)).unwrap();
    let tail = heads(&fair(), Schedule::new(3999).with_first_game(1002)).unwrap();
    assert_eq!(head.wins() + tail.wins(), whole.wins());
    assert_eq!(head.appearances() + tail.appearances(), 5000);
}

#[test]
fn a_split_schedule_adds_up_to_the_whole() {
    let (runner, whole) = (fair(), Schedule::new(100).with_first_game(5).with_seed(3));
    let parts = runner.split(&whole, 8).unwrap();
    let played = parts.iter().map(|part| runner.run(part).unwrap());
    let sum = played.reduce(|sum, part| sum.plus(&part).unwrap()).unwrap();
    assert!((2..=8).contains(&parts.len()) && sum.seats().eq(runner.run(&whole).unwrap().seats()));
}

#[test]
fn game_numbers_must_fit() {
    let from = |first, games| heads(&fair(), Schedule::new(games).with_first_game(first));
    assert_eq!(from(u64::MAX - 2, 2).unwrap().appearances(), 2);
    for (first, games) in [(u64::MAX - 2, 3), (0, 1), (1, 0)] {
        assert_eq!(from(first, games), Err(TournamentError::Schedule));
    }
}

#[test]
fn the_earliest_failure_is_reported() {
    let mut runner = Runner::new(Toss(None));
    enter(&mut runner, "a", Tosser(Arc::new(|_| Ok(Some(true)))));
    enter(&mut runner, "b", Tosser(Arc::new(|_| Ok(None))));
    assert_eq!(
        heads(&runner, Schedule::new(999)).unwrap_err().to_string(),
        "bot \"b\" at seat 1 broke the rules in game 3: it made no move"
    );
}

/// Left alone, one thread may finish a short run before the other starts.
#[cfg(feature = "threads")]
#[test]
fn every_threads_games_and_failures_count() {
    use std::collections::HashSet;
    use std::sync::{Barrier, Mutex};

    let run_on_both = |answer: Option<bool>| {
        let (started, both) = (Mutex::new(HashSet::new()), Barrier::new(2));
        let toss = move |_: &mut Rng| {
            if started.lock().unwrap().insert(std::thread::current().id()) {
                both.wait();
            }
            Ok(answer)
        };
        heads(&runner(toss), on(2, 300))
    };
    assert_eq!(run_on_both(Some(true)).unwrap().wins(), 300);
    assert!(matches!(
        run_on_both(None),
        Err(TournamentError::IllegalAction { game: 1, .. })
    ));
}

#[test]
fn progress_only_grows_and_ends_at_the_total() {
    for threads in [1, 2] {
        let (schedule, mut heard) = (on(threads, 5001).with_first_game(2), Vec::new());
        let run = fair().run_with_progress(&schedule, |done| heard.push(done));
        assert!(run.is_ok() && heard.is_sorted(), "{heard:?}");
        assert_eq!(heard.last(), Some(&5001));
    }
}

#[test]
fn an_endless_run_ends_when_it_is_cancelled() {
    for threads in [1, 2] {
        let mut breaks = 0;
        let progress = |done| match done {
            0..100 => ControlFlow::Continue(()),
            _ => {
                breaks += 1;
                ControlFlow::Break(())
            }
        };
        let result = fair().run_cancellable(&on(threads, u64::MAX - 1), progress);
        assert_eq!(
            (result.err(), breaks),
            (Some(TournamentError::Cancelled), 1)
        );
    }
}

#[test]
fn slow_games_are_reported_one_by_one() {
    let slow = runner(|_| {
        std::thread::sleep(std::time::Duration::from_millis(25));
        Ok(Some(true))
    });
    let mut heard = Vec::new();
    slow.run_with_progress(&on(1, 4), |done| heard.push(done))
        .unwrap();
    heard.dedup();
    assert_eq!(heard, [1, 2, 3, 4]);
}

#[test]
fn one_failure_or_panic_stops_every_thread() {
    let unlucky = fair().lineup.pairing(1, 1000).rng(Seat::FIRST);
    let run_with = |mishap: fn() -> Answer| {
        let unlucky = unlucky.clone();
        let toss = move |rng: &mut Rng| match *rng == unlucky {
            true => mishap(),
            false => Ok(Some(true)),
        };
        heads(&runner(toss), on(2, u64::MAX - 1))
    };
    assert!(matches!(
        run_with(|| Err(BotError::new("no"))),
        Err(TournamentError::BotFailed { game: 1000, .. })
    ));
    let panic = std::panic::catch_unwind(|| run_with(|| panic!("oops")).is_ok()).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"oops"));
}

#[test]
fn parts_add_up_in_any_order_unless_they_overlap_or_split_a_deal() {
    let part = |first, games| {
        let schedule = Schedule::new(games).with_first_game(first);
        fair().run(&schedule).unwrap()
    };
    let ranges = |summary: &Summary<Toss>| Vec::from_iter(summary.numbers());
    let ends = part(13, 6).plus(&part(1, 6)).unwrap();
    assert_eq!(ranges(&ends), [1..7, 13..19]);
    let whole = ends.merge(&part(7, 6)).unwrap();
    assert_eq!((whole.games(), ranges(&whole).len()), (18, 1));
    assert!(whole.seats().eq(part(1, 18).seats()));

    for (first, games, at) in [(4, 3, 4), (10, 6, 13), (13, 3, 13)] {
        let overlap = ends.merge(&part(first, games)).err();
        assert_eq!(overlap, Some(MergeError::Overlap(at)));
    }
    for (before, after) in [(part(1, 4), part(6, 1)), (part(6, 1), part(1, 5))] {
        let split = MergeError::SplitDeal { first: 4, last: 6 };
        assert_eq!(before.plus(&after).err(), Some(split));
    }
}
