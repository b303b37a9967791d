//! The games still to play, from which every worker helps itself.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::TournamentError;
use super::pace::Pace;

pub(super) struct Queue {
    pub(super) seed: u64,
    per_deal: u64,
    /// The first game that no worker has taken.
    next: AtomicU64,
    /// No game from this number on is to be started.
    end: AtomicU64,
    done: AtomicU64,
}

pub(super) struct Failure {
    pub(super) game: u64,
    pub(super) error: TournamentError,
}

impl Queue {
    pub(super) fn new(seed: u64, numbers: Range<u64>, per_deal: u64) -> Self {
        Self {
            seed,
            per_deal,
            next: numbers.start.into(),
            end: numbers.end.into(),
            done: 0.into(),
        }
    }

    pub(super) fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    /// Lets no more games start.
    pub(super) fn close(&self) {
        self.end.store(0, Relaxed);
    }

    /// Calls `play` with each game's number, and whether it is the last of its deal, until there are
    /// none left. It calls `pause` now and then.
    pub(super) fn work(
        &self,
        mut play: impl FnMut(u64, bool) -> Result<(), TournamentError>,
        pause: &mut dyn FnMut(),
    ) -> Result<(), Failure> {
        let (mut pace, mut unreported) = (Pace::new(), 0);
        while let Some(games) = self.take(pace.games()) {
            let last = games.end - 1;
            for game in games.take_while(|&game| game < self.end.load(Relaxed)) {
                // The schedule may end within a deal.
                if let Err(error) = play(game, game % self.per_deal == 0 || game == last) {
                    // Earlier games go on, so that the earliest failure is always found.
                    self.end.fetch_min(game, Relaxed);
                    return Err(Failure { game, error });
                }
                unreported += 1;
                if unreported >= pace.games() {
                    self.done
                        .fetch_add(std::mem::take(&mut unreported), Relaxed);
                    pause();
                    pace.end_stint();
                }
            }
        }
        self.done.fetch_add(unreported, Relaxed);
        Ok(())
    }

    /// Takes `games` games and the rest of their last deal: the intervals need each deal's total.
    pub(super) fn take(&self, games: u64) -> Option<Range<u64>> {
        let end = self.end.load(Relaxed);
        let after = |start: u64| {
            let deals = (start - 1).saturating_add(games).div_ceil(self.per_deal);
            end.min(deals.saturating_mul(self.per_deal).saturating_add(1))
        };
        let mut start = self.next.load(Relaxed);
        while start < end {
            match self
                .next
                .compare_exchange(start, after(start), Relaxed, Relaxed)
            {
                Ok(_) => return Some(start..after(start)),
                Err(moved) => start = moved,
            }
        }
        None
    }
}
