//! Plays a schedule's games, and adds up what they count.

mod pace;
mod queue;
mod threads;

use std::ops::ControlFlow;

use self::queue::Queue;
use crate::{Lineup, Observer, Pairing, Schedule, TournamentError, observe};

/// Integer counts that come out the same in whatever pieces the games are added up.
pub trait Tally: Clone + Send + Sync {
    /// Called after the last game of each deal.
    fn end_deal(&mut self) {}

    /// Adds the counts of other deals.
    fn merge(&mut self, other: &Self);
}

impl<T: Tally> Tally for Vec<T> {
    #[inline]
    fn end_deal(&mut self) {
        self.iter_mut().for_each(T::end_deal);
    }

    fn merge(&mut self, other: &Self) {
        for (mine, theirs) in self.iter_mut().zip(other) {
            mine.merge(theirs);
        }
    }
}

/// Calls `play` for each game of `schedule`, and adds up what it counts into copies of `empty`.
///
/// `progress` hears now and then, on the calling thread, how many games are done.
pub fn run<S: ?Sized, T: Tally>(
    lineup: &Lineup<S>,
    schedule: &Schedule,
    empty: &T,
    play: impl Fn(&Pairing, &mut T) -> Result<(), TournamentError> + Sync,
    progress: impl FnMut(u64),
) -> Result<T, TournamentError> {
    run_cancellable(lineup, schedule, empty, play, uncancelled(progress))
}

/// `progress` in the form that [`run_cancellable`] takes.
pub fn uncancelled(mut progress: impl FnMut(u64)) -> impl FnMut(u64) -> ControlFlow<()> {
    move |done| {
        progress(done);
        ControlFlow::Continue(())
    }
}

/// As [`run`], but if `progress` breaks, the run ends with the games that are under way.
pub fn run_cancellable<S: ?Sized, T: Tally>(
    lineup: &Lineup<S>,
    schedule: &Schedule,
    empty: &T,
    play: impl Fn(&Pairing, &mut T) -> Result<(), TournamentError> + Sync,
    mut progress: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<T, TournamentError> {
    let queue = Queue::new(schedule.numbers()?, lineup.games_per_deal());
    let work = |pause: &mut dyn FnMut()| {
        let play = |number, tally: &mut T| play(&lineup.pairing(schedule.seed, number)?, tally);
        queue.work(empty.clone(), play, pause)
    };
    let mut cancelled = false;
    let mut report = || {
        if !cancelled && progress(queue.done()).is_break() {
            cancelled = true;
            queue.close();
        }
    };
    let parts = threads::share(schedule.threads, &queue, work, &mut report);

    let failures = parts.iter().filter_map(|part| part.as_ref().err());
    if let Some(earliest) = failures.min_by_key(|failure| failure.game) {
        return Err(earliest.error.clone());
    }
    report();
    if cancelled {
        return Err(TournamentError::Cancelled);
    }
    let mut total = empty.clone();
    parts.iter().flatten().for_each(|part| total.merge(part));
    Ok(total)
}

/// As [`run`], in order and on the calling thread. `play` gets an [`Observer`] that calls
/// `observer` with the game's number.
pub fn run_observed<S: ?Sized, T: Tally, G, V, E: From<TournamentError>>(
    lineup: &Lineup<S>,
    schedule: &Schedule,
    empty: &T,
    play: impl Fn(&Pairing, Observer<'_, G, V>, &mut T) -> Result<(), TournamentError>,
    mut observer: impl FnMut(u64, &G, &[V]) -> Result<(), E>,
) -> Result<T, E> {
    let queue = Queue::new(schedule.numbers()?, lineup.games_per_deal());
    let play = |number, tally: &mut T| {
        let pairing = lineup.pairing(schedule.seed, number)?;
        let numbered = |game: &G, events: &[V]| observer(number, game, events);
        observe(numbered, |observer| play(&pairing, observer, tally))
    };
    queue
        .work(empty.clone(), play, &mut || {})
        .map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Counter, Seat};

    fn lineup() -> Lineup<()> {
        let mut lineup = Lineup::new(3);
        lineup.push("a".into(), || Box::new(()));
        lineup.push("b".into(), || Box::new(()));
        lineup
    }

    fn toss(schedule: Schedule) -> Result<crate::Rate, TournamentError> {
        let play = |pairing: &Pairing, counter: &mut Counter| {
            counter.record(pairing.rng(Seat::FIRST).below(2) == 0);
            Ok(())
        };
        run(&lineup(), &schedule, &Counter::default(), play, |_| {}).map(|c| c.rate())
    }

    #[test]
    fn neither_threads_nor_splitting_change_a_game() {
        let on = |threads: usize| Schedule::new(5000).with_threads(threads.try_into().unwrap());
        let whole = toss(on(1)).unwrap();
        assert_eq!(toss(on(2)), Ok(whole));
        let head = toss(Schedule::new(1001)).unwrap();
        let tail = toss(Schedule::new(3999).with_first_game(1002)).unwrap();
        assert_eq!(head.wins() + tail.wins(), whole.wins());
        assert_eq!(head.appearances() + tail.appearances(), 5000);
    }

    #[test]
    fn game_numbers_must_fit() {
        let from = |first, games| toss(Schedule::new(games).with_first_game(first));
        assert_eq!(from(u64::MAX - 2, 2).unwrap().appearances(), 2);
        for (first, games) in [(u64::MAX - 2, 3), (0, 1), (1, 0)] {
            assert_eq!(from(first, games), Err(TournamentError::Schedule));
        }
    }

    #[test]
    fn the_earliest_failure_is_reported() {
        let lineup = lineup();
        let play = |pairing: &Pairing, _: &mut Counter| match pairing.bot(0) {
            0 => Ok(()),
            bot => Err(lineup.blame(pairing, bot, Seat::FIRST, "no")),
        };
        let result = run(
            &lineup,
            &Schedule::new(999),
            &Counter::default(),
            play,
            |_| {},
        );
        assert_eq!(
            result.unwrap_err().to_string(),
            "bot \"b\" at seat 1 broke the rules in game 3: no"
        );
    }

    fn on(threads: usize, games: u64) -> Schedule {
        Schedule::new(games).with_threads(threads.try_into().unwrap())
    }

    /// Left alone, one thread may finish a short run before the other starts.
    #[cfg(feature = "threads")]
    #[test]
    fn every_threads_games_and_failures_count() {
        use std::collections::HashSet;
        use std::sync::{Barrier, Mutex};

        let lineup = lineup();
        let run_on_both = |fails: bool| {
            let (started, both) = (Mutex::new(HashSet::new()), Barrier::new(2));
            let play = |pairing: &Pairing, counter: &mut Counter| {
                if started.lock().unwrap().insert(std::thread::current().id()) {
                    both.wait();
                }
                counter.record(true);
                match fails {
                    true => Err(lineup.blame(pairing, 0, Seat::FIRST, "no")),
                    false => Ok(()),
                }
            };
            run(&lineup, &on(2, 300), &Counter::default(), play, |_| {})
        };
        assert_eq!(run_on_both(false).unwrap().rate().wins(), 300);
        assert!(matches!(
            run_on_both(true),
            Err(TournamentError::IllegalAction { game: 1, .. })
        ));
    }

    #[test]
    fn progress_only_grows_and_ends_at_the_total() {
        for threads in [1, 2] {
            let (schedule, mut heard) = (on(threads, 5001).with_first_game(2), Vec::new());
            run(
                &lineup(),
                &schedule,
                &Counter::default(),
                |_, _| Ok(()),
                |done| heard.push(done),
            )
            .unwrap();
            assert!(
                heard.is_sorted() && heard.last() == Some(&5001),
                "{heard:?}"
            );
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
            let endless = on(threads, u64::MAX - 1);
            let result = run_cancellable(
                &lineup(),
                &endless,
                &Counter::default(),
                |_, _| Ok(()),
                progress,
            );
            assert_eq!((result, breaks), (Err(TournamentError::Cancelled), 1));
        }
    }

    #[test]
    fn slow_games_are_reported_one_by_one() {
        let slow = |_: &Pairing, _: &mut Counter| {
            std::thread::sleep(std::time::Duration::from_millis(25));
            Ok(())
        };
        let mut heard = Vec::new();
        run(&lineup(), &on(1, 4), &Counter::default(), slow, |done| {
            heard.push(done)
        })
        .unwrap();
        heard.dedup();
        assert_eq!(heard, [1, 2, 3, 4]);
    }

    #[test]
    fn one_failure_or_panic_stops_every_thread() {
        let (lineup, endless) = (lineup(), on(2, u64::MAX - 1));
        let unlucky = lineup.pairing(1, 1000).unwrap().rng(Seat::FIRST);
        let run_with = |mishap: fn() -> TournamentError| {
            let play =
                |pairing: &Pairing, _: &mut Counter| match pairing.rng(Seat::FIRST) == unlucky {
                    true => Err(mishap()),
                    false => Ok(()),
                };
            run(&lineup, &endless, &Counter::default(), play, |_| {})
        };
        assert_eq!(
            run_with(|| TournamentError::Schedule),
            Err(TournamentError::Schedule)
        );
        let panicking = std::panic::AssertUnwindSafe(|| run_with(|| panic!("oops")));
        let panic = std::panic::catch_unwind(panicking).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"oops"));
    }
}
