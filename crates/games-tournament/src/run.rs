//! Plays a schedule's games, in batches that threads share.

use std::ops::Range;
use std::time::{Duration, Instant};

use crate::{Lineup, Pairing, Schedule, TournamentError};

/// Batches grow until they take this long: often enough for progress, whatever a bot's speed.
const BATCH_TIME: Duration = Duration::from_millis(40);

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
    mut progress: impl FnMut(u64),
) -> Result<T, TournamentError> {
    let numbers = schedule.numbers()?;
    // Work is shared out in whole deals, since the intervals need each deal's total.
    let per_deal = lineup.games_per_deal();
    let first_of = |deal: u64| {
        let number = deal.saturating_mul(per_deal).saturating_add(1);
        number.clamp(numbers.start, numbers.end)
    };
    let play_deals = |deals: Range<u64>| {
        let mut tally = empty.clone();
        for deal in deals {
            for number in first_of(deal)..first_of(deal + 1) {
                play(&lineup.pairing(schedule.seed, number)?, &mut tally)?;
            }
            tally.end_deal();
        }
        Ok(tally)
    };

    let workers = Workers::new(schedule);
    let mut deals = (numbers.start - 1) / per_deal..(numbers.end - 1).div_ceil(per_deal);
    let (mut total, mut share) = (empty.clone(), 1);
    while !deals.is_empty() {
        let started = Instant::now();
        let batch = (0..workers.shares()).map(|_| {
            let start = deals.start;
            deals.start += share.min(deals.end - start);
            start..deals.start
        });
        for tally in workers.map(batch.collect(), play_deals) {
            total.merge(&tally?);
        }
        progress(first_of(deals.start) - numbers.start);
        if started.elapsed() < BATCH_TIME {
            share = share.saturating_mul(2);
        }
    }
    Ok(total)
}

/// The threads of one run. If the system grants none, the calling thread does the work.
struct Workers {
    #[cfg(feature = "threads")]
    pool: Option<rayon::ThreadPool>,
}

#[cfg(feature = "threads")]
impl Workers {
    fn new(schedule: &Schedule) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // Two are allowed even on one core, so that tests there still use the threaded path.
        let threads = schedule
            .threads
            .map_or(cores, |n| n.get().min(cores.max(2)));
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads);
        Self {
            pool: (threads > 1).then(|| builder.build().ok()).flatten(),
        }
    }

    /// Many shares a thread, so that none waits long for the slowest.
    fn shares(&self) -> usize {
        let pool = self.pool.as_ref();
        pool.map_or(1, |pool| 32 * pool.current_num_threads())
    }

    fn map<A: Send, B: Send>(&self, items: Vec<A>, work: impl Fn(A) -> B + Sync) -> Vec<B> {
        use rayon::prelude::*;
        match &self.pool {
            Some(pool) => pool.install(|| items.into_par_iter().map(&work).collect()),
            None => items.into_iter().map(work).collect(),
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Workers {
    fn new(_: &Schedule) -> Self {
        Self {}
    }

    fn shares(&self) -> usize {
        1
    }

    fn map<A, B>(&self, items: Vec<A>, work: impl Fn(A) -> B) -> Vec<B> {
        items.into_iter().map(work).collect()
    }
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
}
