//! Plays a history through the engine, knowing one hand only.
//!
//! Before each play its seat is supposed to hold those cards, if they can be anywhere but where
//! they are known to be. The engine then judges the move as it would any other.

use super::ObservationError as Error;
use crate::game::{PublicState, check_seat, hand_size};
use crate::notation::Written;
use crate::{
    Action, Bid, Event, Game, Hand, Observation, Phase, Reason, Refusal, Rules, Seat, SetupError,
};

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
    doubles: usize,
    moves: usize,
}

impl Retrace {
    /// A fresh deal, at which `first` is to bid. It is seen by that seat, until
    /// [`seen_by`](Self::seen_by) names another, which it must do before the first play.
    pub(crate) fn new(
        rules: Rules,
        seats: usize,
        first: Seat,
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
            seat: first,
            hand,
            taken,
            game: PublicState::fresh(rules, seats, first)
                .with_cards(&vec![dealt; seats], face_down),
            unplayed: Hand::DECK.minus(hand),
            events: Vec::with_capacity(64),
            bids: 0,
            doubles: 0,
            moves: 0,
        })
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn seen_by(self, seat: Seat) -> Self {
        Self { seat, ..self }
    }

    /// Skips the bidding, which has not begun. It was `unheard`, or else there was none.
    pub(crate) fn appoint(&mut self, landlord: Seat, unheard: bool) -> Result<(), Error> {
        check_seat(landlord, self.game.seats())?;
        self.game
            .appoint(landlord, &mut recorder(&mut self.events, self.taken));
        if unheard {
            self.game.mark_unheard();
        }
        Ok(())
    }

    /// Skips any doubling that has not begun. Nobody doubled, but no event says so.
    pub(crate) fn skip_doubling(&mut self) {
        while self.doubles == 0 && self.game.phase() == Phase::Doubling {
            self.game.act(Action::Pass, &mut |_| {});
        }
    }

    /// The next turn in the bidding.
    pub(crate) fn bid(&mut self, seat: Seat, written: Written) -> Result<(), Error> {
        self.bids += 1;
        let number = self.bids;
        let refused = |refusal| Error::Bid { number, refusal };
        if self.game.phase() != Phase::Bidding {
            return Err(refused(Refusal::new(seat, written, Reason::BiddingOver)));
        }
        let action = self.game.resolve(seat, written).map_err(refused)?;
        // Under bidding by worth the engine would judge the turn by a made-up hand. The real one is
        // not known, so either a pass or a bid of 1 may be right.
        let plausible = matches!(action, Action::Pass | Action::Bid(Bid::One));
        if !(self.game.rules().bids_by_worth() && plausible && self.game.to_move() == Some(seat)) {
            self.game.check(seat, action).map_err(refused)?;
        }
        self.act(action);
        Ok(())
    }

    /// The next turn in the doubling.
    pub(crate) fn double(&mut self, seat: Seat, written: Written) -> Result<(), Error> {
        self.doubles += 1;
        let number = self.doubles;
        let refused = |refusal| Error::Double { number, refusal };
        if self.game.phase() != Phase::Doubling {
            return Err(refused(Refusal::new(seat, written, Reason::NotDoubling)));
        }
        let action = self.game.resolve(seat, written).map_err(refused)?;
        self.game.check(seat, action).map_err(refused)?;
        self.act(action);
        Ok(())
    }

    /// The next move from the first lead on.
    pub(crate) fn play(&mut self, seat: Seat, written: Written) -> Result<(), Error> {
        self.moves += 1;
        let number = self.moves;
        let refused = |refusal| Error::Move { number, refusal };
        let objection = match self.game.phase() {
            Phase::Bidding => Some(Reason::StillBidding),
            Phase::Doubling => Some(Reason::StillDoubling),
            _ => self.game.out_of_turn(seat),
        };
        if let Some(reason) = objection {
            return Err(refused(Refusal::new(seat, written, reason)));
        }
        let action = self.game.resolve(seat, written).map_err(refused)?;
        if let Action::Play(play) = action {
            self.find(seat, play.cards())?;
        }
        self.game.check(seat, action).map_err(refused)?;
        self.act(action);
        Ok(())
    }

    /// As [`bid`](Self::bid), for whichever seat is next.
    pub(super) fn bid_text(&mut self, text: &str) -> Result<(), Error> {
        let (seat, number) = (self.game.trick().to_move, self.bids + 1);
        let written = self.word(Phase::Bidding, seat, text);
        self.bid(
            seat,
            written.map_err(|refusal| Error::Bid { number, refusal })?,
        )
    }

    /// As [`double`](Self::double), for whichever seat is next.
    pub(super) fn double_text(&mut self, text: &str) -> Result<(), Error> {
        let (seat, number) = (self.game.trick().to_move, self.doubles + 1);
        let written = self.word(Phase::Doubling, seat, text);
        self.double(
            seat,
            written.map_err(|refusal| Error::Double { number, refusal })?,
        )
    }

    /// As [`play`](Self::play), for whichever seat is next.
    pub(super) fn play_text(&mut self, text: &str) -> Result<(), Error> {
        let (seat, number) = (self.game.trick().to_move, self.moves + 1);
        let written = self.game.read(seat, text);
        self.play(
            seat,
            written.map_err(|refusal| Error::Move { number, refusal })?,
        )
    }

    /// Reads a turn of the bidding or the doubling, where cards are as unreadable as any text.
    fn word(&self, phase: Phase, seat: Seat, text: &str) -> Result<Written, Refusal> {
        match text.parse() {
            Ok(Written::Word(action)) => Ok(Written::Word(action)),
            // A bare `2` is that many points.
            _ => format!("bid {text}")
                .parse()
                .map_err(|cause| self.game.unreadable(phase, seat, text, cause)),
        }
    }

    fn act(&mut self, action: Action) {
        self.game
            .act(action, &mut recorder(&mut self.events, self.taken));
    }

    /// The events of the turns taken so far.
    pub(super) fn into_turns(mut self) -> Vec<Event> {
        self.events.retain(|event| event.action().is_some());
        self.events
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
        Ok(self.into_observation())
    }

    /// As [`finish`](Self::finish), whether or not the hand suits the moves.
    pub(super) fn into_observation(self) -> Observation {
        let sizes = Seat::all(self.game.seats()).map(|seat| self.game.hand(seat).len());
        let public = self.game.public_state();
        Observation::new(
            &public,
            self.seat,
            self.hand,
            sizes,
            self.taken,
            self.events,
        )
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
        Some(&Event::BecameLandlord { seat, .. }) => (seat, true),
        Some(event) => (event.action()?.0, false),
        None => (seen.to_move()?, false),
    };
    let begin = |hand, taken| {
        let retrace = Retrace::new(seen.rules(), seen.seats(), first, hand, taken);
        Some(retrace.ok()?.seen_by(seat))
    };
    let mut retrace = begin(seen.hand(), taken)?;
    if appointed {
        retrace.appoint(first, seen.unheard_auction()).ok()?;
    }
    let turns = seen.history().iter();
    for (phase, (seat, action)) in turns.filter_map(|event| event.phase().zip(event.action())) {
        match phase {
            Phase::Bidding => retrace.bid(seat, action.into()),
            Phase::Doubling => retrace.double(seat, action.into()),
            _ => {
                retrace.skip_doubling();
                retrace.play(seat, action.into())
            }
        }
        .ok()?;
    }
    if seen.phase() == Phase::Playing {
        retrace.skip_doubling();
    }
    if retrace.finish().ok()? != *seen {
        return None;
    }
    begin(seen.dealt_hand(), Hand::new())?.finish().ok()
}
