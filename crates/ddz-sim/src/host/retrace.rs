//! Plays a history through the engine, knowing one hand only.
//!
//! Before each play its seat is supposed to hold those cards, if they can be anywhere but where
//! they are known to be. The engine then judges the move as it would any other.

use super::ObservationError as Error;
use super::refusal::{self, Refusal};
use crate::game::{Facts, check_seat, hand_size};
use crate::notation::Written;
use crate::{Action, Bid, Event, Game, Hand, Observation, Phase, Reason, Rules, Seat, SetupError};

/// A deal as one seat saw it, replayed so far.
pub(crate) struct Retrace {
    seat: Seat,
    /// What that seat holds after the last move.
    hand: Hand,
    /// The landlord's three cards, or none if they are not known.
    taken: Hand,
    /// Only the sizes of its hands mean anything.
    game: Game,
    /// The deck without `hand` and the cards played so far.
    unplayed: Hand,
    events: Vec<Event>,
    bids: usize,
    moves: usize,
}

impl Retrace {
    /// A fresh deal, at which `first` is to bid.
    pub(crate) fn new(
        rules: Rules,
        seats: usize,
        first: Seat,
        seat: Seat,
        hand: Hand,
        taken: Hand,
    ) -> Result<Self, Error> {
        let dealt = Hand::DECK.lowest(hand_size(rules, seats)?);
        check_seat(first, seats)?;
        if !matches!(taken.len(), 0 | 3) {
            return Err(Error::LandlordCardCount(taken.len()));
        }
        let face_down = Hand::DECK.minus(dealt).lowest(3);
        Ok(Self {
            seat,
            hand,
            taken,
            game: Facts::fresh(rules, seats, first).with_cards(&vec![dealt; seats], face_down),
            unplayed: Hand::DECK.minus(hand),
            events: Vec::with_capacity(64),
            bids: 0,
            moves: 0,
        })
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Skips the bidding, which has not begun.
    pub(crate) fn appoint(&mut self, landlord: Seat) -> Result<(), Error> {
        check_seat(landlord, self.game.seats())?;
        self.game
            .appoint(landlord, &mut recorder(&mut self.events, self.taken));
        Ok(())
    }

    /// The next turn in the bidding.
    pub(crate) fn bid(&mut self, seat: Seat, written: Written) -> Result<(), Error> {
        self.bids += 1;
        let number = self.bids;
        let refused = |refusal| Error::Bid { number, refusal };
        if self.game.phase() != Phase::Bidding {
            return Err(refused(Refusal::new(seat, written, Reason::BiddingOver)));
        }
        let action = refusal::resolve(&self.game, seat, written).map_err(refused)?;
        let mut record = recorder(&mut self.events, self.taken);
        // Where bids follow from the cards, a hand that is not known can have made either.
        let plausible = matches!(action, Action::Pass | Action::Bid(Bid::One));
        if self.game.rules().bids_by_worth && plausible && self.game.to_move() == Some(seat) {
            self.game.act(action, &mut record);
            return Ok(());
        }
        refusal::apply(&mut self.game, seat, action, record).map_err(refused)
    }

    /// The next move after the bidding.
    pub(crate) fn play(&mut self, seat: Seat, written: Written) -> Result<(), Error> {
        self.moves += 1;
        let number = self.moves;
        let refused = |refusal| Error::Move { number, refusal };
        let early = (self.game.phase() == Phase::Bidding).then_some(Reason::StillBidding);
        if let Some(reason) = early.or(refusal::out_of_turn(&self.game, seat)) {
            return Err(refused(Refusal::new(seat, written, reason)));
        }
        let action = refusal::resolve(&self.game, seat, written).map_err(refused)?;
        if let Action::Play(play) = action {
            self.find(seat, play.cards())?;
        }
        let record = recorder(&mut self.events, self.taken);
        refusal::apply(&mut self.game, seat, action, record).map_err(refused)
    }

    /// Puts `cards` in the hand of `seat`, if they can be there.
    fn find(&mut self, seat: Seat, cards: Hand) -> Result<(), Error> {
        let (number, size) = (self.moves, self.game.hand(seat).len());
        let (free, shown) = match self.game.landlord() {
            Some(landlord) if landlord == seat => {
                (self.unplayed, self.shown().saturating_sub(cards))
            }
            Some(landlord) if landlord != self.seat => {
                (self.unplayed.saturating_sub(self.shown()), Hand::new())
            }
            _ => (self.unplayed, Hand::new()),
        };
        if let Some(rank) = cards.saturating_sub(free).iter().next() {
            return Err(Error::CardsElsewhere {
                number,
                seat,
                cards,
                rank,
            });
        }
        if cards.len() + shown.len() > size {
            return Err(Error::TooFewCards {
                number,
                seat,
                cards,
                size,
                shown,
            });
        }
        self.unplayed = self.unplayed.minus(cards);
        self.game.suppose(seat, cards);
        Ok(())
    }

    /// The landlord's cards that it has not played.
    fn shown(&self) -> Hand {
        let played = |landlord| self.game.view(landlord).played(landlord);
        self.taken
            .saturating_sub(self.game.landlord().map_or(Hand::new(), played))
    }

    pub(crate) fn finish(self) -> Result<Observation, Error> {
        let Self {
            seat, hand, taken, ..
        } = self;
        if seat.index() >= self.game.seats() && !hand.is_empty() {
            return Err(SetupError::NoSuchSeat(seat).into());
        }
        let (expected, found) = (self.game.hand(seat).len(), hand.len());
        if expected != found {
            return Err(Error::HandSize {
                seat,
                expected,
                found,
            });
        }
        let holder = match self.game.landlord() {
            None if !taken.is_empty() => {
                return Err(Error::Contradiction(
                    "the landlord's cards are not seen until there is a landlord",
                ));
            }
            Some(landlord) if landlord == seat => hand,
            _ => self.unplayed,
        };
        let missing = self.shown().saturating_sub(holder);
        if !missing.is_empty() {
            return Err(Error::LandlordCardsMissing(missing));
        }
        let sizes = Seat::all(self.game.seats()).map(|seat| self.game.hand(seat).len());
        Ok(Observation::new(
            &self.game.facts(),
            seat,
            hand,
            sizes,
            taken,
            self.events,
        ))
    }
}

/// Keeps events, with what is known of the landlord's cards in place of the made-up ones.
fn recorder(events: &mut Vec<Event>, taken: Hand) -> impl FnMut(Event) {
    move |event| {
        events.push(match event {
            Event::BecameLandlord { seat, .. } => Event::BecameLandlord { seat, cards: taken },
            _ => event,
        });
    }
}

/// The observation just after the deal, if the history of `seen` goes back to the deal and so
/// accounts for all the rest.
pub(crate) fn opening_of(seen: &Observation) -> Option<Observation> {
    let (seat, taken) = (seen.seat(), seen.landlord_cards());
    let (first, appointed) = match seen.history().first() {
        Some(&Event::Bid { seat, .. }) => (seat, false),
        Some(&Event::BecameLandlord { seat, .. }) => (seat, true),
        Some(_) => return None,
        None => (seen.to_move()?, false),
    };
    let begin =
        |hand, taken| Retrace::new(seen.rules(), seen.seats(), first, seat, hand, taken).ok();
    let mut retrace = begin(seen.hand(), taken)?;
    if appointed {
        retrace.appoint(first).ok()?;
    }
    for &event in seen.history() {
        match event {
            Event::Bid { seat, bid } => retrace.bid(seat, bid.map_or(Written::Pass, Written::Bid)),
            Event::Played { seat, play } => retrace.play(seat, Written::Cards(play.cards())),
            Event::Passed { seat } => retrace.play(seat, Written::Pass),
            Event::BecameLandlord { .. } | Event::Ended { .. } => Ok(()),
        }
        .ok()?;
    }
    if retrace.finish().ok()? != *seen {
        return None;
    }
    begin(seen.dealt_hand(), Hand::new())?.finish().ok()
}
