//! What the play so far gives away about each seat.

use ddz_sim::{Action, Event, Play, Rank, Seat};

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
    pub(crate) said: Said,
    pub(crate) played: Counts,
    pub(crate) last_lead: Option<Play>,
    pub(crate) last_answer: Option<Play>,
    /// The lowest single, pair and trio of an opponent's that it left unbeaten.
    pub(crate) passed_on: [Option<Rank>; 3],
    pub(crate) highest_kicker: Option<u8>,
    /// The last single and pair that it beat with another.
    pub(crate) answered: [Option<Rank>; 2],
    /// How many singles and pairs it has led.
    pub(crate) leads: [u8; 2],
}

/// What a seat said before the first lead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Said {
    /// Its highest bid. A pass is 0, and a call or a rob claims as much as a bid of 3.
    pub(crate) bid: Option<u8>,
    pub(crate) word: Option<Word>,
    pub(crate) doubled: Option<bool>,
}

/// A seat's part in an auction with robbing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    DidNotCall,
    Called,
    DidNotRob,
    Robbed,
    CalledAndGaveWay,
    CalledAndRobbed,
}

impl Word {
    pub(crate) const COUNT: usize = 6;
}

impl Said {
    /// The same, for the landlord of an auction that was not heard. Most contracts are at 3.
    pub(crate) fn as_unheard_landlord(self) -> Self {
        Self {
            bid: Some(3),
            ..self
        }
    }

    fn note(&mut self, event: &Event, action: Action) {
        let has_called = self.word == Some(Word::Called);
        self.word = match *event {
            Event::Double { doubled, .. } => return self.doubled = Some(doubled),
            Event::Call { called: true, .. } => Some(Word::Called),
            Event::Call { .. } => Some(Word::DidNotCall),
            Event::Rob { robbed: true, .. } if has_called => Some(Word::CalledAndRobbed),
            Event::Rob { robbed: true, .. } => Some(Word::Robbed),
            Event::Rob { .. } if has_called => Some(Word::CalledAndGaveWay),
            Event::Rob { .. } => Some(Word::DidNotRob),
            _ => None,
        };
        self.bid = self.bid.max(Some(match action {
            Action::Pass => 0,
            Action::Bid(bid) => bid.points() as u8,
            _ => 3,
        }));
    }
}

impl Memory {
    pub(crate) fn habits(&self, seat: Seat) -> Option<&Habits> {
        self.seats.get(seat.index())
    }

    pub(crate) fn said(&self, seat: Seat) -> Said {
        self.habits(seat)
            .map(|habits| habits.said)
            .unwrap_or_default()
    }

    /// The memory of one who has been told `events`.
    pub(crate) fn of(events: &[Event]) -> Self {
        let mut memory = Self::default();
        events.iter().for_each(|event| memory.note(event));
        memory
    }

    pub(crate) fn note(&mut self, event: &Event) {
        match *event {
            Event::BecameLandlord { seat, .. } => self.note_landlord(seat),
            Event::Played { seat, play, .. } => self.note_play(seat, play),
            Event::Passed { seat, .. } => self.note_pass(seat),
            Event::Ended { .. } => *self = Self::default(),
            _ => {
                if let Some((seat, action)) = event.action()
                    && let Some(habits) = self.seats.get_mut(seat.index())
                {
                    habits.said.note(event, action);
                }
            }
        }
    }

    pub(crate) fn note_landlord(&mut self, seat: Seat) {
        self.landlord = Some(seat);
    }

    fn note_play(&mut self, seat: Seat, play: Play) {
        let beaten = self
            .last
            .replace((seat, play))
            .filter(|&(by, _)| by != seat);
        let Some(habits) = self.seats.get_mut(seat.index()) else {
            return;
        };
        habits.played = habits.played.plus_capped(play.cards().into());
        let class = Class::of(play) as usize;
        if let Some((_, beaten)) = beaten {
            habits.last_answer = Some(play);
            if let Some(rank) = habits.answered.get_mut(class) {
                *rank = Some(beaten.rank());
            }
        } else {
            habits.last_lead = Some(play);
            if let Some(count) = habits.leads.get_mut(class) {
                *count = count.saturating_add(1);
            }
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
