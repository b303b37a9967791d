//! What an allowed action does to the model.

use uno_sim::{Action, Card, Color, Face, HouseRule, Outcome};

use super::{Awaiting, Model, is_draw_two};
use crate::games::seat;

impl Model {
    fn after(&self, seat: usize) -> usize {
        let seats = self.hands.len();
        let next = (seat + if self.clockwise { 1 } else { seats - 1 }) % seats;
        if self.left[next] {
            self.after(next)
        } else {
            next
        }
    }

    fn advance(&mut self, seats: usize) {
        self.seat = (0..seats).fold(self.seat, |seat, _| self.after(seat));
        self.awaiting = Awaiting::Turn;
    }

    fn draw(&mut self, seat: usize, count: usize) -> Option<Card> {
        let mut last = None;
        for _ in 0..count {
            if self.stock == 0 {
                (self.stock, self.discards) = (self.discards - 1, 1);
            }
            self.stock = self.stock.checked_sub(1)?;
            last = Some(self.draws.remove(0));
            self.hands[seat].extend(last);
            (self.idle, self.called[seat]) = (0, false);
            self.catchable.take_if(|catchable| *catchable == seat);
        }
        last
    }

    fn pay(&mut self, extra: usize) {
        let owed = std::mem::take(&mut self.owed);
        self.draw(self.seat, owed + extra);
        self.advance(1);
    }

    fn pass_on_penalty(&mut self) {
        self.advance(1);
        let stacking = self.has(HouseRule::Stacking) || self.has(HouseRule::MixedStacking);
        if self.owed > 0 && (self.bluff.is_some() || stacking) {
            self.awaiting = Awaiting::Penalty;
        } else if self.owed > 0 {
            self.pay(0);
        }
    }

    fn give(&mut self, seat: usize, hand: Vec<Card>) {
        (self.hands[seat], self.called[seat]) = (hand, false);
        self.catchable.take_if(|catchable| *catchable == seat);
    }

    fn play(&mut self, card: Card) {
        let challengeable =
            card == Card::WILD_DRAW_FOUR && self.owed == 0 && !self.has(HouseRule::NoBluffing);
        self.bluff = challengeable.then(|| (self.seat, self.holds_color()));
        let hand = &mut self.hands[self.seat];
        hand.remove(hand.iter().position(|&held| held == card).unwrap());
        let forgot = hand.len() == 1 && !self.called[self.seat];
        self.catchable = (forgot && self.has(HouseRule::CallUno)).then_some(self.seat);
        (self.top, self.color, self.idle) = (card, card.color().or(self.color), 0);
        self.discards += 1;
        self.owed +=
            2 * usize::from(is_draw_two(card)) + 4 * usize::from(card == Card::WILD_DRAW_FOUR);
        let seven_zero = self.has(HouseRule::SevenZero);
        match card.face() {
            _ if self.hands[self.seat].is_empty() => {
                self.draw(self.after(self.seat), self.owed);
                self.awaiting = Awaiting::Over(Outcome::Won(seat(self.seat + 1)));
            }
            None => self.awaiting = Awaiting::Color,
            Some(Face::Skip) => self.advance(2),
            Some(Face::Reverse) => {
                self.clockwise = !self.clockwise;
                self.advance(if self.present().len() == 2 { 2 } else { 1 });
            }
            Some(Face::Seven) if seven_zero => self.awaiting = Awaiting::Swap,
            Some(Face::Zero) if seven_zero => {
                let before = self.hands.clone();
                for seat in self.present() {
                    self.give(self.after(seat), before[seat].clone());
                }
                self.advance(1);
            }
            _ => self.pass_on_penalty(),
        }
    }

    fn draw_by_choice(&mut self) {
        let mut drew = false;
        while let Some(card) = self.draw(self.seat, 1) {
            drew = true;
            if self.fits(card) {
                self.awaiting = Awaiting::Drawn(card);
                return;
            }
            if !self.has(HouseRule::DrawUntilPlayable) {
                break;
            }
        }
        self.advance(1);
        self.idle += usize::from(!drew);
        if self.idle == self.present().len() {
            self.awaiting = Awaiting::Over(Outcome::Blocked);
        }
    }

    fn name(&mut self, color: Color) {
        match self.color.replace(color) {
            Some(_) => self.pass_on_penalty(),
            None => self.advance(usize::from(self.left[self.seat])),
        }
    }

    fn leave(&mut self, leaver: usize) {
        self.stock += self.hands[leaver].len();
        self.give(leaver, Vec::new());
        (self.left[leaver], self.idle) = (true, 0);
        self.bluff.take_if(|(accused, _)| *accused == leaver);
        match self.present()[..] {
            [last] => self.awaiting = Awaiting::Over(Outcome::Won(seat(last + 1))),
            _ if leaver != self.seat => {}
            _ if self.awaiting == Awaiting::Color => self.name(self.named.unwrap()),
            _ => {
                self.owed = 0;
                self.advance(1);
            }
        }
    }

    pub(super) fn apply(&mut self, seat: usize, action: Action) {
        if matches!(action, Action::Draw | Action::Challenge) {
            self.catchable = None;
        }
        match action {
            Action::Play(card) => {
                self.seat = seat;
                self.play(card);
            }
            Action::PlayWild(color) | Action::PlayWildDrawFour(color) => {
                self.play(action.card().unwrap());
                if self.awaiting == Awaiting::Color {
                    self.name(color);
                }
            }
            Action::Draw if self.awaiting == Awaiting::Penalty => self.pay(0),
            Action::Draw => self.draw_by_choice(),
            Action::Pass => self.advance(1),
            Action::Challenge => match self.bluff.unwrap() {
                (accused, true) => {
                    self.draw(accused, 4);
                    (self.owed, self.awaiting) = (0, Awaiting::Turn);
                }
                (_, false) => self.pay(2),
            },
            Action::NameColor(color) => self.name(color),
            Action::Swap(with) => {
                let before = self.hands.clone();
                self.give(seat, before[with.index()].clone());
                self.give(with.index(), before[seat].clone());
                self.advance(1);
            }
            Action::CallUno => {
                self.called[seat] = true;
                self.catchable.take_if(|catchable| *catchable == seat);
            }
            Action::Catch(caught) => {
                self.catchable = None;
                self.draw(caught.index(), 2);
            }
            Action::Leave => self.leave(seat),
            _ => panic!("the model does not know {action}"),
        }
    }
}
