//! Observations from the turns that a person heard at a table of three. The landlord is seat 1.

use super::ObservationError as Error;
use super::retrace::Retrace;
use crate::game::DEALT;
use crate::{Action, Hand, Observation, Phase, Rules, Seat};

pub(super) const SEATS: usize = 3;
pub(super) const LANDLORD: Seat = Seat::FIRST;

/// A hand, and all that came before the first lead. The fields are those of [`Known`](super::Known).
#[derive(Clone, Copy)]
pub(super) struct Heard<'a> {
    pub(super) rules: Rules,
    pub(super) hand: Hand,
    pub(super) bids: Option<&'a [&'a str]>,
    pub(super) doubles: Option<&'a [&'a str]>,
    pub(super) landlord_cards: Option<Hand>,
}

impl<'a> Heard<'a> {
    /// The turn that follows `moves`, be it to bid, to double or to play.
    pub(super) fn next_turn(self, moves: &[&str]) -> Result<Observation, Error> {
        let (size, dealt) = (self.hand.len(), DEALT / SEATS);
        let has_landlord = self.doubles.is_some() || self.landlord_cards.is_some();
        let may_double = self.rules.doubling();
        if !moves.is_empty() || size == dealt + 3 {
            self.after(moves)
        } else if size != dealt {
            Err(Error::NoMoves(size))
        } else if has_landlord && may_double {
            self.after(moves)
        } else if has_landlord {
            Err(Error::StillBidding)
        } else {
            match self.turn_to_bid() {
                Err(Error::Finished(_)) if may_double => self.after(moves),
                seen => seen,
            }
        }
    }

    fn turn_to_bid(self) -> Result<Observation, Error> {
        let (retrace, _) = self.auction(Seat::FIRST)?;
        match (retrace.game().phase(), retrace.game().to_move()) {
            (Phase::Bidding, Some(seat)) => retrace.seen_by(seat).finish(),
            _ => Err(Error::Finished("bidding")),
        }
    }

    /// The turn to double or to play that follows `moves`.
    fn after(mut self, mut moves: &'a [&'a str]) -> Result<Observation, Error> {
        // No lead is a pass or a double, so a history that opens with one has the doubling.
        let is_word = |text: &&str| matches!(text.parse(), Ok(Action::Pass | Action::Double));
        if self.rules.doubling() && self.doubles.is_none() && moves.first().is_some_and(is_word) {
            let doubles;
            (doubles, moves) = moves.split_at(moves.len().min(SEATS));
            self.doubles = Some(doubles);
        }
        let mut retrace = match moves {
            [] => self.opening()?,
            _ => self.first_lead()?,
        };
        if self.hand.len() > DEALT / SEATS {
            retrace.skip_doubling();
        }
        let seat = match retrace.game().to_move() {
            Some(seat) if moves.is_empty() => seat,
            _ => nth_seat(moves.len()),
        };
        retrace = retrace.seen_by(seat);
        moves.iter().try_for_each(|text| retrace.play_text(text))?;
        match retrace.game().phase() {
            Phase::Over(_) => Err(Error::Finished("game")),
            _ => retrace.finish(),
        }
    }

    /// The deal when the landlord is about to lead.
    pub(super) fn first_lead(self) -> Result<Retrace, Error> {
        let mut retrace = self.opening()?;
        retrace.skip_doubling();
        match retrace.game().phase() {
            Phase::Doubling => Err(Error::StillDoubling),
            _ => Ok(retrace),
        }
    }

    /// The deal once seat 1 is landlord, and any doubles have been said.
    fn opening(self) -> Result<Retrace, Error> {
        let (mut retrace, mut rest) = self.auction(Seat::FIRST)?;
        match retrace.game().landlord() {
            None if self.bids.is_none_or(<[_]>::is_empty) => {
                retrace.appoint(LANDLORD, self.bids.is_none())?;
            }
            None => return Err(Error::NoLandlord),
            // Start again from the seat that makes seat 1 the winner.
            Some(winner) => (retrace, rest) = self.auction(nth_seat(SEATS - winner.index()))?,
        }
        let mut doubles = rest.iter().chain(self.doubles.unwrap_or_default());
        doubles.try_for_each(|text| retrace.double_text(text))?;
        Ok(retrace)
    }

    /// The deal after the bids, of which `first` made the first, and any doubles that follow them.
    fn auction(self, first: Seat) -> Result<(Retrace, &'a [&'a str]), Error> {
        let mut retrace = Retrace::new(self.rules, SEATS, first, self.hand, self.taken()?)?;
        let mut rest = self.bids.unwrap_or_default();
        while retrace.game().phase() != Phase::Doubling
            && let Some(text) = rest.split_off_first()
        {
            retrace.bid_text(text)?;
        }
        Ok((retrace, rest))
    }

    /// The landlord's three cards, or none if they are not known.
    pub(super) fn taken(self) -> Result<Hand, Error> {
        match self.landlord_cards {
            Some(cards) if cards.len() != 3 => Err(Error::LandlordCardCount(cards.len())),
            cards => Ok(cards.unwrap_or_default()),
        }
    }
}

/// Whose turn follows `turns` others, of which seat 1 took the first.
fn nth_seat(turns: usize) -> Seat {
    Seat::all(SEATS).nth(turns % SEATS).unwrap_or(Seat::FIRST)
}

/// Shorthands for the commonest kinds of [`Known`](super::Known), with the cards already read.
impl Observation {
    /// A turn to bid on the 17 cards of `hand`, after `bids` such as `pass` or `bid 1`. Seat 1 bid
    /// first.
    ///
    /// # Errors
    /// If the hand has another size, or the bids break the rules or end the bidding.
    pub fn from_bids(rules: Rules, hand: Hand, bids: &[&str]) -> Result<Self, Error> {
        heard(rules, hand, Some(bids), None).turn_to_bid()
    }

    /// The turn that follows `moves`, which are every play and pass since the landlord's first
    /// lead, after an auction that [was not heard](Self::unheard_auction). The landlord is seat 1,
    /// and `hand` is what the seat to move holds now.
    ///
    /// # Errors
    /// If it cannot have happened, naming any move that is at fault, or if the game is over.
    pub fn from_history(
        rules: Rules,
        hand: Hand,
        moves: &[&str],
        landlord_cards: Option<Hand>,
    ) -> Result<Self, Error> {
        heard(rules, hand, None, landlord_cards).after(moves)
    }

    /// As [`from_history`](Self::from_history), with every turn of the bidding too, in the order
    /// spoken. Its winner is seat 1, whoever began. With no bids, there was no auction.
    ///
    /// # Errors
    /// As for `from_history`, or if the bids break the rules or do not settle on a landlord.
    pub fn from_bids_and_history(
        rules: Rules,
        hand: Hand,
        bids: &[&str],
        moves: &[&str],
        landlord_cards: Option<Hand>,
    ) -> Result<Self, Error> {
        heard(rules, hand, Some(bids), landlord_cards).after(moves)
    }
}

fn heard<'a>(
    rules: Rules,
    hand: Hand,
    bids: Option<&'a [&'a str]>,
    landlord_cards: Option<Hand>,
) -> Heard<'a> {
    Heard {
        rules,
        hand,
        bids,
        doubles: None,
        landlord_cards,
    }
}
