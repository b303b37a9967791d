//! The rules of bidding and of taking turns.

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
            Action::Bid(bid) => self.legal_bids().contains(&bid),
            Action::Pass => self.may_pass(),
        }
    }

    #[inline]
    pub(super) fn legal_bids(&self) -> &'static [Bid] {
        match self.phase {
            Phase::Bidding if self.rules.bids_by_worth => &Bid::ALL[..usize::from(self.must_bid())],
            Phase::Bidding => &Bid::ALL[self.bid.map_or(0, |(_, best)| best.points() as usize)..],
            Phase::Playing | Phase::Over(_) => &[],
        }
    }

    #[inline]
    pub(super) fn may_pass(&self) -> bool {
        match self.phase {
            Phase::Bidding => !self.must_bid(),
            Phase::Playing => self.trick.last.is_some(),
            Phase::Over(_) => false,
        }
    }

    pub(super) fn must_bid(&self) -> bool {
        self.rules.bids_by_worth && self.hand(self.trick.to_move).worth() % 3 == 1
    }

    /// Carries out a legal action.
    #[inline]
    pub(crate) fn act(&mut self, action: Action, observer: &mut impl FnMut(Event)) {
        let seat = self.trick.to_move;
        match action {
            Action::Play(play) => self.play(seat, play, observer),
            Action::Bid(bid) => self.bid(seat, Some(bid), observer),
            Action::Pass if self.phase == Phase::Bidding => self.bid(seat, None, observer),
            Action::Pass => {
                self.trick.pass(self.seats());
                observer(Event::Passed { seat });
            }
        }
    }

    fn bid(&mut self, seat: Seat, bid: Option<Bid>, observer: &mut impl FnMut(Event)) {
        observer(Event::Bid { seat, bid });
        match bid {
            Some(bid) => (self.bid, self.passes) = (Some((seat, bid)), 0),
            None => self.passes += 1,
        }
        let (seats, passes) = (self.seats(), usize::from(self.passes));
        let next = seat.next(seats);
        self.trick = Trick::led_by(next);
        let by_worth = self.rules.bids_by_worth;
        match self.bid {
            Some((bidder, bid)) if by_worth || bid == Bid::Three || passes == seats - 1 => {
                self.crown(bidder, bid, observer);
            }
            None if passes == seats && by_worth => self.appoint(next, observer),
            None if passes == seats => self.end(Outcome::NoLandlord, observer),
            _ => {}
        }
    }

    /// Makes `seat` landlord without a bid, for the lowest stake.
    pub(crate) fn appoint(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) {
        self.crown(seat, Bid::One, observer);
    }

    /// Makes `seat` landlord: it takes the three cards, and leads.
    fn crown(&mut self, seat: Seat, bid: Bid, observer: &mut impl FnMut(Event)) {
        let (player, cards) = (&mut self.players[seat.index()], self.landlord_cards);
        player.hand = player.hand.plus(cards);
        self.bid = Some((seat, bid));
        self.phase = Phase::Playing;
        self.trick = Trick::led_by(seat);
        observer(Event::BecameLandlord { seat, cards });
    }

    #[inline]
    fn play(&mut self, seat: Seat, play: Play, observer: &mut impl FnMut(Event)) {
        self.trick.play(play, self.seats());
        self.plays += 1;
        self.landlord_plays += u8::from(self.landlord() == Some(seat));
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
