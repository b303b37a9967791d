//! Observations from what a person at a real table knows. Each has three seats.

use super::retrace::Retrace;
use super::{ObservationError as Error, refusal};
use crate::game::{DEALT, Facts, check_seat, rest_of};
use crate::moves::Trick;
use crate::{Bid, Hand, Observation, Phase, Play, Rules, Seat, SetupError};

const SEATS: usize = 3;
const LANDLORD: Seat = Seat::FIRST;

impl Observation {
    /// A turn to bid on the 17 cards of `hand`, after `bids` such as `pass` or `bid 1`. Seat 1 bid
    /// first.
    ///
    /// # Errors
    /// If the hand has another size, or the bids break the rules or end the bidding.
    pub fn from_bids(rules: Rules, hand: Hand, bids: &[&str]) -> Result<Self, Error> {
        let own = seat_after(bids);
        let mut retrace = Retrace::new(rules, SEATS, Seat::FIRST, own, hand, Hand::new())?;
        make_bids(&mut retrace, Seat::FIRST, bids)?;
        match retrace.game().phase() {
            Phase::Bidding => retrace.finish(),
            _ => Err(Error::Finished("bidding")),
        }
    }

    /// The turn that follows `moves`, which are every play and pass since the landlord's first
    /// lead. The landlord is seat 1, and `hand` is what the seat to move holds now.
    ///
    /// # Errors
    /// If it cannot have happened, naming any move that is at fault, or if the game is over.
    pub fn from_history(
        rules: Rules,
        hand: Hand,
        moves: &[&str],
        landlord_cards: Option<Hand>,
    ) -> Result<Self, Error> {
        let (own, taken) = (seat_after(moves), taken(landlord_cards)?);
        let mut retrace = Retrace::new(rules, SEATS, LANDLORD, own, hand, taken)?;
        retrace.appoint(LANDLORD)?;
        after_moves(retrace, moves)
    }

    /// As [`from_history`](Self::from_history), with every turn of the bidding too, in the order
    /// spoken. Its winner is seat 1, whoever began. A bot learns much about the hands from them.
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
        let (own, taken) = (seat_after(moves), taken(landlord_cards)?);
        // Who began is found by trying each seat.
        for first in Seat::all(SEATS) {
            let mut retrace = Retrace::new(rules, SEATS, first, own, hand, taken)?;
            make_bids(&mut retrace, first, bids)?;
            match retrace.game().phase() {
                Phase::Playing if retrace.game().landlord() != Some(LANDLORD) => {}
                Phase::Playing => return after_moves(retrace, moves),
                _ => break,
            }
        }
        Err(Error::NoLandlord)
    }

    /// The turn of `seat`, from the three hands' `sizes` and the cards that are `gone`. The
    /// landlord is seat 1. `last` is the play to beat and who made it; the sizes say whether `gone`
    /// includes it.
    ///
    /// There is no history. The cards gone are shared out among [`played`](Self::played) in a way
    /// that fits, and no bomb is counted but `last`.
    ///
    /// # Errors
    /// If the cards and sizes cannot come from one deal.
    pub fn from_cards_gone(
        rules: Rules,
        seat: Seat,
        hand: Hand,
        sizes: [usize; SEATS],
        gone: Hand,
        last: Option<(Seat, Play)>,
        landlord_cards: Option<Hand>,
    ) -> Result<Self, Error> {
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
            check_last(rules, seat, by, play, spent)?;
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
        let taken = taken(landlord_cards)?;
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

        let facts = Facts {
            phase: Phase::Playing,
            trick: Trick {
                to_move: seat,
                last,
            },
            bid: Some((LANDLORD, Bid::One)),
            played: played.into(),
            bombs: last.is_some_and(|(_, play)| play.kind().is_bomb()).into(),
            played_from_start: false,
            ..Facts::fresh(rules, SEATS, seat)
        };
        Ok(Self::new(&facts, seat, hand, sizes, taken, Vec::new()))
    }
}

fn turns() -> impl Iterator<Item = Seat> {
    Seat::all(SEATS).cycle()
}

/// Whose turn follows `moves`, of which seat 1 made the first.
fn seat_after(moves: &[&str]) -> Seat {
    turns().nth(moves.len()).unwrap_or(Seat::FIRST)
}

fn make_bids(retrace: &mut Retrace, first: Seat, bids: &[&str]) -> Result<(), Error> {
    for ((number, text), seat) in (1..).zip(bids).zip(turns().skip(first.index())) {
        let written = refusal::parse(seat, text);
        retrace.bid(
            seat,
            written.map_err(|refusal| Error::Bid { number, refusal })?,
        )?;
    }
    Ok(())
}

/// The turn that follows `moves`, of which the landlord's lead is the first.
fn after_moves(mut retrace: Retrace, moves: &[&str]) -> Result<Observation, Error> {
    for ((number, text), seat) in (1..).zip(moves).zip(turns()) {
        let written = refusal::parse(seat, text);
        retrace.play(
            seat,
            written.map_err(|refusal| Error::Move { number, refusal })?,
        )?;
    }
    match retrace.game().phase() {
        Phase::Playing => retrace.finish(),
        _ => Err(Error::Finished("game")),
    }
}

fn taken(landlord_cards: Option<Hand>) -> Result<Hand, Error> {
    match landlord_cards {
        Some(cards) if cards.len() != 3 => Err(Error::LandlordCardCount(cards.len())),
        cards => Ok(cards.unwrap_or_default()),
    }
}

/// How many cards each seat has played, to be left with `sizes`.
fn cards_spent(sizes: [usize; SEATS]) -> Result<[usize; SEATS], Error> {
    let mut spent = [0; SEATS];
    for (seat, size) in turns().zip(sizes) {
        let most = DEALT / SEATS + if seat == LANDLORD { 3 } else { 0 };
        if !(1..=most).contains(&size) {
            return Err(Error::SizeOutOfRange { seat, size, most });
        }
        spent[seat.index()] = most - size;
    }
    Ok(spent)
}

fn check_last(
    rules: Rules,
    to_move: Seat,
    by: Seat,
    play: Play,
    spent: [usize; SEATS],
) -> Result<(), Error> {
    check_seat(by, SEATS)?;
    if by == to_move {
        Err(SetupError::OwnPlay(by).into())
    } else if !rules.allows(play, false) {
        Err(SetupError::NotAPlay(play).into())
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
