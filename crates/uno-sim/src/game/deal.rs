//! Dealing a game.

use super::{Calls, Direction, Game, Order, Pile, SetupError, check_seats};
use crate::sets::{CardSet, SeatSet};
use crate::{Card, Event, Hand, Rules, Seat};

/// All that decides a deal, besides the rules and the number of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub(crate) seed: u64,
    /// The seat left of the dealer, which is present.
    pub(crate) first: Seat,
    /// At least two seats.
    pub(crate) present: SeatSet,
}

impl Deal {
    /// To a full table, from seat 1.
    #[inline]
    pub(crate) fn new(seats: usize, seed: u64) -> Self {
        Self {
            seed,
            first: Seat::FIRST,
            present: SeatSet::all(seats),
        }
    }
}

/// How many cards a deal shuffles.
pub(super) fn deck_size(rules: Rules) -> usize {
    Pile::deck(rules).len()
}

/// Whether `rules` can deal to this many seats.
pub(crate) fn check_deal(rules: Rules, seats: usize) -> Result<(), SetupError> {
    check_seats(seats)?;
    let (cards, most) = (rules.hand_size(), (deck_size(rules) - 1) / seats);
    if cards > most {
        return Err(SetupError::HandSize { cards, seats, most });
    }
    Ok(())
}

impl Game {
    /// Shuffles, deals and turns up the first card. A seed's deal never changes.
    ///
    /// Under contest rules the deck is the official one without its wilds.
    ///
    /// # Errors
    /// Unless there are 2 to 10 seats, and their hands leave a pile.
    pub fn deal(rules: Rules, seats: usize, seed: u64) -> Result<Self, SetupError> {
        Self::deal_observed(rules, seats, seed, |_| {})
    }

    /// As [`deal`](Self::deal), from a seed that nobody can guess.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    pub fn shuffled(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        Self::deal(rules, seats, games_core::secret_seed())
    }

    /// As [`deal`](Self::deal), telling `observer` of the first card and its effects.
    pub fn deal_observed(
        rules: Rules,
        seats: usize,
        seed: u64,
        mut observer: impl FnMut(Event),
    ) -> Result<Self, SetupError> {
        check_deal(rules, seats)?;
        Ok(Self::dealt(
            rules,
            seats,
            Deal::new(seats, seed),
            &mut observer,
        ))
    }

    /// Becomes what [`deal`](Self::deal) gives for its rules, its seats and `seed`. It reuses its
    /// memory, and so is faster.
    ///
    /// # Errors
    /// If the hands would leave no pile, as only for a game that was not dealt. It is then unchanged.
    pub fn redeal(&mut self, seed: u64) -> Result<(), SetupError> {
        self.redeal_observed(seed, |_| {})
    }

    /// As [`redeal`](Self::redeal), telling `observer` of the first card and its effects.
    pub fn redeal_observed(
        &mut self,
        seed: u64,
        mut observer: impl FnMut(Event),
    ) -> Result<(), SetupError> {
        check_deal(self.rules, self.seats())?;
        self.hand_out_again(Deal::new(self.seats(), seed));
        self.turn_up(&mut observer);
        Ok(())
    }

    /// Each seat's cards as they were dealt, before the first card made anyone draw. There are none
    /// for a game that began from a [`Setup`](super::Setup), or came to a table in mid-play.
    pub fn dealt_hands(&self) -> Option<Vec<Hand>> {
        Some(self.before_first_event()?.hands)
    }

    /// This game as it was [handed out](Self::handed_out), if it was.
    pub(crate) fn before_first_event(&self) -> Option<Self> {
        Some(Self::handed_out(self.rules, self.seats(), self.origin?))
    }

    /// The first card and its effects, if it was dealt and nothing else has happened.
    pub(crate) fn opening_events(&self) -> Option<Vec<Event>> {
        let (mut dealt, mut events) = (self.before_first_event()?, Vec::new());
        dealt.turn_up(&mut |event| events.push(event));
        (dealt == *self).then_some(events)
    }

    /// `rules` and `seats` have passed [`check_deal`].
    #[inline]
    pub(crate) fn dealt(
        rules: Rules,
        seats: usize,
        deal: Deal,
        observer: &mut impl FnMut(Event),
    ) -> Self {
        let mut game = Self::handed_out(rules, seats, deal);
        game.turn_up(observer);
        game
    }

    /// The deal that it began with, unless it began from a setup.
    pub(crate) fn origin(&self) -> Option<Deal> {
        self.origin
    }

    /// The same position, as if it were a setup.
    pub(crate) fn without_origin(self) -> Self {
        Self {
            origin: None,
            ..self
        }
    }

    /// A game whose first card is up, and has yet to [take effect](Self::turn_up).
    #[inline]
    pub(crate) fn handed_out(rules: Rules, seats: usize, deal: Deal) -> Self {
        let hands = vec![Hand::new(); seats];
        let mut game = Self::unopened(rules, hands, Pile::empty(rules), Card::WILD);
        game.hand_out(deal);
        game
    }

    /// As [`handed_out`](Self::handed_out), in place.
    #[inline]
    pub(crate) fn hand_out_again(&mut self, deal: Deal) {
        self.hands.iter_mut().for_each(|hand| *hand = Hand::new());
        self.hand_out(deal);
    }

    /// Deals to empty hands, and forgets any earlier game.
    #[inline]
    fn hand_out(&mut self, deal: Deal) {
        let size = self.rules.hand_size();
        let (cards, top) = self
            .pile
            .deal(self.rules, deal.seed, deal.present.len() * size);
        for (seat, cards) in deal.present.iter().zip(cards.chunks(size)) {
            self.hands[seat.index()].extend(cards.iter().copied());
        }
        if self.order.present() == deal.present {
            self.order
                .reverse_if(self.order.direction() != Direction::Clockwise);
        } else {
            self.order = Order::new(self.seats(), deal.present, Direction::Clockwise);
        }
        (self.top, self.fitting) = (top, CardSet::following(top));
        (self.seat, self.turn, self.plays, self.idle) = (deal.first, 0, 0, (0, 0));
        (self.suspect, self.calls, self.origin) = (None, Calls::default(), Some(deal));
        self.open();
    }

    /// Gives the card on top of an opened game the effect of one turned up.
    #[inline]
    pub(crate) fn turn_up(&mut self, observer: &mut impl FnMut(Event)) {
        observer(Event::TurnedUp { card: self.top });
        if self.rules.end_cards_act {
            self.first_effect(observer);
        }
    }
}
