//! What the seat to move may do, and what then happens.

use super::bidding::Next;
use super::{Game, Outcome, Phase};
use crate::moves::Trick;
use crate::{Action, Bid, Event, Play, Seat};

impl Game {
    /// Whether the seat to move may take `action`.
    #[inline(always)]
    pub(super) fn allows(&self, action: Action) -> bool {
        match action {
            Action::Play(play) => {
                (self.phase == Phase::Playing)
                    & self.rules.allows(play, self.trick.last.is_none())
                    & self.hand(self.trick.to_move).contains(play.cards())
                    & self.trick.to_beat().is_none_or(|last| play.beats(last))
            }
            Action::Pass => self.may_pass(),
            _ => self.legal_bids().contains(&action),
        }
    }

    /// The legal bids, or the call, the rob or the double.
    #[inline]
    pub(super) fn legal_bids(&self) -> &'static [Action] {
        match self.phase {
            Phase::Playing | Phase::Over(_) => &[],
            Phase::Doubling => &[Action::Double],
            Phase::Bidding if self.must_bid() => &[Action::Bid(Bid::One)],
            Phase::Bidding if self.rules.bids_by_worth() => &[],
            Phase::Bidding => self.bidding.choices(self.rules.auction()),
        }
    }

    #[inline]
    pub(super) fn may_pass(&self) -> bool {
        if self.phase == Phase::Playing {
            return self.trick.last.is_some();
        }
        self.phase == Phase::Doubling || (self.phase == Phase::Bidding && !self.must_bid())
    }

    pub(super) fn must_bid(&self) -> bool {
        self.rules.bids_by_worth() && self.hand(self.trick.to_move).worth() % 3 == 1
    }

    /// Carries out a legal action.
    #[inline]
    pub(crate) fn act(&mut self, action: Action, observer: &mut impl FnMut(Event)) {
        let seat = self.trick.to_move;
        match action {
            Action::Play(play) => self.play(seat, play, observer),
            Action::Pass if self.phase == Phase::Playing => {
                self.trick.pass(self.seats());
                observer(Event::Passed { seat });
            }
            _ => self.speak(seat, action, observer),
        }
    }

    /// A turn of the auction or the doubling.
    fn speak(&mut self, seat: Seat, action: Action, observer: &mut impl FnMut(Event)) {
        if self.phase == Phase::Doubling {
            return self.double(seat, action == Action::Double, observer);
        }
        let (rules, seats, has_bid) = (self.rules, self.seats(), self.bidding.best.is_some());
        observer(Event::of_auction(rules.auction(), has_bid, seat, action));
        let next;
        (self.bidding, next) = self.bidding.after(rules, seats, seat, action);
        match next {
            Next::Turn(next) => self.trick = Trick::led_by(next),
            Next::Landlord(landlord) => self.appoint(landlord, observer),
            Next::Nobody => {
                self.trick = Trick::led_by(seat.next(seats));
                self.end(Outcome::NoLandlord, observer);
            }
        }
    }

    /// Ends the bidding: `seat` is landlord, for its bid or else for 1, and takes the three cards.
    pub(crate) fn appoint(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) {
        let (player, cards) = (&mut self.players[seat.index()], self.landlord_cards);
        player.hand = player.hand.plus(cards);
        self.bidding.close(seat);
        (self.phase, self.trick) = match self.rules.doubling() {
            true => (Phase::Doubling, Trick::led_by(seat.next(self.seats()))),
            false => (Phase::Playing, Trick::led_by(seat)),
        };
        observer(Event::BecameLandlord { seat, cards });
    }

    /// Marks the auction, which has been skipped, as one that took place unheard.
    pub(crate) fn mark_unheard(&mut self) {
        self.bidding.unheard = true;
    }

    /// The landlord speaks last, and then leads.
    fn double(&mut self, seat: Seat, doubled: bool, observer: &mut impl FnMut(Event)) {
        if doubled {
            self.bidding.doubled = self.bidding.doubled.with(seat);
        }
        match self.landlord() == Some(seat) {
            true => self.phase = Phase::Playing,
            false => self.trick.pass(self.seats()),
        }
        observer(Event::Double { seat, doubled });
    }

    #[inline]
    fn play(&mut self, seat: Seat, play: Play, observer: &mut impl FnMut(Event)) {
        self.trick.play(play, self.seats());
        self.plays += 1;
        self.landlord_plays += u8::from(matches!(self.bidding.best, Some((by, _)) if by == seat));
        self.bombs += u8::from(play.kind().is_bomb());
        let player = &mut self.players[seat.index()];
        player.hand = player.hand.minus(play.cards());
        player.played = player.played.plus(play.cards());
        observer(Event::Played { seat, play });
        if player.hand.is_empty() {
            self.end(Outcome::Won(seat), observer);
        }
    }

    fn end(&mut self, outcome: Outcome, observer: &mut impl FnMut(Event)) {
        self.phase = Phase::Over(outcome);
        let settlement = self.settlement();
        observer(Event::Ended {
            outcome,
            settlement,
        });
    }
}
