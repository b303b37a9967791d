//! An observation from the hands' sizes and the cards that are gone, with no history of play.

use super::ObservationError as Error;
use super::heard::{Heard, LANDLORD, SEATS};
use crate::game::{DEALT, PublicState, check_seat, rest_of};
use crate::moves::Trick;
use crate::{Hand, Observation, Phase, Play, Seat, SetupError};

/// The fields are those of [`Known`](super::Known).
pub(super) struct CardsGone {
    pub(super) seat: Seat,
    pub(super) sizes: [usize; SEATS],
    pub(super) gone: Hand,
    pub(super) last: Option<(Seat, Play)>,
}

impl CardsGone {
    /// The cards gone are shared out among the seats in a way that fits, and no bomb is counted
    /// but `last`.
    pub(super) fn observation(self, heard: Heard<'_>) -> Result<Observation, Error> {
        let Self {
            seat,
            sizes,
            gone,
            last,
        } = self;
        let (rules, hand) = (heard.rules, heard.hand);
        check_seat(seat, SEATS)?;
        let spent = cards_spent(sizes)?;
        let (expected, found) = (sizes[seat.index()], hand.len());
        if expected != found {
            return Err(Error::HandSize {
                seat,
                expected,
                found,
            });
        }
        let mut played = [Hand::new(); SEATS];
        if let Some((by, play)) = last {
            check_last(seat, by, play, spent)?;
            played[by.index()] = play.cards();
        }
        let last_cards = last.map_or(Hand::new(), |(_, play)| play.cards());
        let mut earlier = gone_before(last_cards, gone, spent.iter().sum())?;
        let unseen = rest_of(Hand::DECK, &[hand, last_cards, earlier])?;
        if spent[LANDLORD.index()] == 0 && (seat != LANDLORD || spent != [0; SEATS]) {
            return Err(Error::Contradiction(
                "the landlord leads first, but has all its 20 cards",
            ));
        }
        if last.is_none() && seat != LANDLORD && spent[seat.index()] == 0 {
            return Err(Error::Contradiction(
                "a peasant cannot lead before it has played, so there must be a play to beat",
            ));
        }

        // The landlord has played those of its three cards that it cannot hold, and perhaps more.
        let taken = heard.taken()?;
        let mut give = |played: &mut Hand, spent: usize, cards: Hand| {
            let cards = cards.common(earlier).lowest(spent - played.len());
            (*played, earlier) = (played.plus(cards), earlier.minus(cards));
        };
        let (own, own_spent) = (&mut played[LANDLORD.index()], spent[LANDLORD.index()]);
        let holdable = if seat == LANDLORD { hand } else { unseen };
        give(
            own,
            own_spent,
            taken.saturating_sub(*own).saturating_sub(holdable),
        );
        give(own, own_spent, taken.saturating_sub(*own));
        let shown = taken.saturating_sub(*own);
        check_shown(shown, holdable, sizes[LANDLORD.index()])?;
        for (played, spent) in played.iter_mut().zip(spent) {
            give(played, spent, Hand::DECK);
        }

        let opening = heard.first_lead()?;
        let public = PublicState {
            phase: Phase::Playing,
            trick: Trick {
                to_move: seat,
                last,
            },
            bidding: opening.game().bidding(),
            played: played.into(),
            bombs: last.is_some_and(|(_, play)| play.kind().is_bomb()).into(),
            played_from_start: false,
            ..PublicState::fresh(rules, SEATS, seat)
        };
        Ok(Observation::new(
            &public,
            seat,
            hand,
            sizes,
            taken,
            opening.into_turns(),
        ))
    }
}

/// How many cards each seat has played, to be left with `sizes`.
fn cards_spent(sizes: [usize; SEATS]) -> Result<[usize; SEATS], Error> {
    let mut spent = [0; SEATS];
    for (seat, size) in Seat::all(SEATS).zip(sizes) {
        let most = DEALT / SEATS + if seat == LANDLORD { 3 } else { 0 };
        if !(1..=most).contains(&size) {
            return Err(Error::SizeOutOfRange { seat, size, most });
        }
        spent[seat.index()] = most - size;
    }
    Ok(spent)
}

fn check_last(to_move: Seat, by: Seat, play: Play, spent: [usize; SEATS]) -> Result<(), Error> {
    check_seat(by, SEATS)?;
    if by == to_move {
        Err(SetupError::OwnPlay(by).into())
    } else if play.cards().len() > spent[by.index()] {
        Err(Error::Contradiction(
            "the seat that made the last play holds too many cards to have made it",
        ))
    } else {
        Ok(())
    }
}

/// The cards played before `last`, when `expected` are gone in all.
fn gone_before(last: Hand, gone: Hand, expected: usize) -> Result<Hand, Error> {
    let found = gone.len();
    if found + last.len() == expected {
        Ok(gone)
    } else if found != expected {
        Err(Error::GoneCount { expected, found })
    } else if gone.contains(last) {
        Ok(gone.minus(last))
    } else {
        Err(Error::Contradiction(
            "the last play is not among the cards gone",
        ))
    }
}

/// Checks that a hand of `size` cards, all among `holdable`, can have the landlord's `shown` cards.
pub(crate) fn check_shown(shown: Hand, holdable: Hand, size: usize) -> Result<(), Error> {
    match shown.minus(shown.common(holdable).lowest(size)) {
        missing if missing.is_empty() => Ok(()),
        missing => Err(Error::LandlordCardsMissing(missing)),
    }
}
