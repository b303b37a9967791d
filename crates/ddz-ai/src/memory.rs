//! What the play so far gives away about each seat.

use ddz_sim::{Event, Play, Rank, Seat};

use crate::features::Class;
use crate::features::counts::Counts;

/// Built from public events alone, so one memory serves every seat.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Memory {
    /// The networks know three seats. Any others leave no trace.
    seats: [Habits; 3],
    landlord: Option<Seat>,
    last: Option<(Seat, Play)>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Habits {
    /// Its highest bid, where a pass is 0.
    pub(crate) bid: Option<u8>,
    pub(crate) played: Counts,
    pub(crate) last_lead: Option<Play>,
    pub(crate) last_answer: Option<Play>,
    /// The lowest single, pair and trio of an opponent's that it left unbeaten.
    pub(crate) passed_on: [Option<Rank>; 3],
    pub(crate) highest_kicker: Option<u8>,
}

impl Memory {
    pub(crate) fn habits(&self, seat: Seat) -> Option<&Habits> {
        self.seats.get(seat.index())
    }

    pub(crate) fn bid(&self, seat: Seat) -> Option<u8> {
        self.habits(seat)?.bid
    }

    pub(crate) fn note(&mut self, event: &Event) {
        match *event {
            Event::Bid { seat, bid, .. } => {
                if let Some(habits) = self.seats.get_mut(seat.index()) {
                    habits.bid = habits
                        .bid
                        .max(Some(bid.map_or(0, |bid| bid.points() as u8)));
                }
            }
            Event::BecameLandlord { seat, .. } => self.landlord = Some(seat),
            Event::Played { seat, play, .. } => self.note_play(seat, play),
            Event::Passed { seat, .. } => self.note_pass(seat),
            Event::Ended { .. } => *self = Self::default(),
            _ => {}
        }
    }

    /// For a game that starts with its landlord set, and so has no event for that.
    #[cfg(any(test, feature = "train"))]
    pub(crate) fn note_landlord(&mut self, seat: Seat) {
        self.landlord = Some(seat);
    }

    fn note_play(&mut self, seat: Seat, play: Play) {
        let leads = self.last.is_none_or(|(last, _)| last == seat);
        self.last = Some((seat, play));
        let Some(habits) = self.seats.get_mut(seat.index()) else {
            return;
        };
        habits.played = habits.played.plus_capped(play.cards().into());
        match leads {
            true => habits.last_lead = Some(play),
            false => habits.last_answer = Some(play),
        }
        let kicker = Counts::kickers(play).at_least(1).highest();
        habits.highest_kicker = habits.highest_kicker.max(kicker.map(|rank| rank as u8));
    }

    fn note_pass(&mut self, seat: Seat) {
        let (Some((by, play)), Some(habits)) = (self.last, self.seats.get_mut(seat.index())) else {
            return;
        };
        let is_opponents = self.landlord == Some(by) || self.landlord == Some(seat);
        if is_opponents && let Some(lowest) = habits.passed_on.get_mut(Class::of(play) as usize) {
            *lowest = Some(lowest.map_or(play.rank(), |rank| rank.min(play.rank())));
        }
    }
}
