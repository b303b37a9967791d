//! The moves of a game that gave away some of their side's chance.

use ddz_sim::{Phase, Seat, Table};

use crate::{Advice, AdviceError, Search};

/// A move that was worse than another, by what its seat could see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    number: usize,
    seat: Seat,
    played: Advice,
    better: Advice,
}

impl Mistake {
    /// Its place among the table's moves, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Who made it.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The move, and the chance that it left.
    pub fn played(&self) -> Advice {
        self.played
    }

    /// The best move, and the chance that it would have left.
    pub fn better(&self) -> Advice {
        self.better
    }

    /// The difference between the two chances. Below about 0.02 it may be only noise.
    pub fn cost(&self) -> f64 {
        self.better.chance() - self.played.chance()
    }
}

impl Search {
    /// The plays and passes that cost their side some chance of winning, from the costliest.
    /// Each is judged by what its seat knew then. The bidding is not judged.
    ///
    /// # Errors
    /// Unless there are two or three hands from one deck.
    pub fn review(&self, table: &Table) -> Result<Vec<Mistake>, AdviceError> {
        let (mut so_far, mut mistakes) = (Table::new(table.start().clone()), Vec::new());
        for (number, (seat, action)) in (1..).zip(table.moves()) {
            let seen = so_far.observation(seat);
            if seen.phase() == Phase::Playing && seen.legal_actions().nth(1).is_some() {
                let advice = self.weigh(&seen, Some(action))?;
                let played = advice.iter().find(|advice| advice.action() == action);
                let mistake = played.map(|&played| Mistake {
                    number,
                    seat,
                    played,
                    better: advice[0],
                });
                mistakes.extend(mistake.filter(|mistake| mistake.cost() > 0.0));
            }
            let applied = so_far.apply(seat, action);
            applied.expect("a table's moves are legal");
        }
        mistakes.sort_by(|a, b| b.cost().total_cmp(&a.cost()));
        Ok(mistakes)
    }
}
