//! A seat leaving in mid-game.

use super::{Game, Order, Outcome, Phase};
use crate::{Color, Event, Seat};

impl Game {
    pub(super) fn leave(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) {
        self.pile
            .take_back(&std::mem::take(&mut self.hands[seat.index()]));
        self.order = Order::new(self.seats(), self.rivals(seat), self.order.direction());
        self.idle = (0, 0);
        self.note_new_hand(seat);
        self.suspect.take_if(|suspect| suspect.seat == seat);
        observer(Event::Left { seat });

        if self.order.present().len() == 1 {
            return self.end(Outcome::Won(self.order.after(seat)), observer);
        }
        if seat != self.seat {
            return;
        }
        match self.phase {
            Phase::NameColor { penalty } => {
                let color = Color::ALL[self.pile.roll(Color::ALL.len())];
                self.name_color(color, penalty, observer);
                // After a wild that was turned up, the seat that names the colour would play.
                if self.seat == seat {
                    self.await_turn(self.next_seat());
                }
            }
            // The turn had not begun, so the next seat takes it.
            Phase::Turn | Phase::Penalty { .. } => {
                self.suspect = None;
                self.await_turn(self.next_seat());
            }
            Phase::Drawn | Phase::Swap => self.start_turn(self.next_seat()),
            Phase::Over(_) => {}
        }
    }
}
