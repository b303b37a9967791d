//! Validated starting positions.

use thiserror::Error;

use super::score::MOST_DOUBLINGS;
use super::{Bidding, Game, Outcome, Phase, Player, View};
use crate::moves::Trick;
use crate::{Bid, Hand, Play, Rank, Rng, Rules, Seat};

/// How many cards are dealt to the seats. The other three go to the landlord.
pub(crate) const DEALT: usize = 51;

/// A position that [`Game::new`] can start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup(pub(super) Game);

impl Setup {
    /// A fresh deal. The three cards that are in no hand go to the landlord.
    ///
    /// # Errors
    /// Unless the hands share 51 cards of one deck equally, among 3 seats, or under contest rules
    /// with no auction or doubling any divisor of 51.
    pub fn new(rules: Rules, hands: Vec<Hand>, first_bidder: Seat) -> Result<Self, SetupError> {
        let size = hand_size(rules, hands.len())?;
        if let Some(seat) = find_seat(&hands, |hand| hand.len() != size) {
            return Err(SetupError::HandSize { seat, size });
        }
        let mut game = unopened(rules, hands.iter().copied(), first_bidder)?;
        game.landlord_cards = rest_of(Hand::DECK, &hands)?;
        Ok(Self(game))
    }

    /// The shuffled deal that [`Game::deal`] starts from.
    pub fn deal(rules: Rules, seats: usize, seed: u64) -> Result<Self, SetupError> {
        let size = hand_size(rules, seats)?;
        let mut dealer = Dealer::DECK.shuffled(&mut Rng::new(seed));
        let mut game = unopened(rules, (0..seats).map(|_| dealer.take(size)), Seat::FIRST)?;
        game.landlord_cards = dealer.take(Hand::DECK.len() - DEALT);
        Ok(Self(game))
    }

    /// Gives `seat` the first word in the bidding.
    ///
    /// # Errors
    /// If there is no such seat, or the bidding has begun.
    pub fn with_first_bidder(mut self, seat: Seat) -> Result<Self, SetupError> {
        check_seat(seat, self.0.seats())?;
        if self.0.bidding != Bidding::default() {
            return Err(SetupError::WrongPhase);
        }
        self.0.trick = Trick::led_by(seat);
        Ok(self)
    }

    /// Skips the bidding: `seat` is landlord for a stake of 1, takes the three cards, and after any
    /// doubling leads.
    ///
    /// # Errors
    /// If there is no such seat, or there is a landlord already.
    pub fn with_landlord(mut self, seat: Seat) -> Result<Self, SetupError> {
        check_seat(seat, self.0.seats())?;
        if self.0.phase != Phase::Bidding {
            return Err(SetupError::WrongPhase);
        }
        self.0.bidding = Bidding::default();
        self.0.appoint(seat, &mut |_| {});
        Ok(self)
    }

    /// Two or three hands in mid-play, with `to_move` to lead, for a stake of 1.
    ///
    /// Puzzles do not always come from one deck, so the hands need not fit in one together.
    ///
    /// # Errors
    /// Unless there are two or three hands, none empty, and both seats are among them.
    pub fn mid_play(
        rules: Rules,
        hands: Vec<Hand>,
        landlord: Seat,
        to_move: Seat,
    ) -> Result<Self, SetupError> {
        if !matches!(hands.len(), 2 | 3) {
            return Err(SetupError::HandCount(hands.len()));
        }
        check_seat(landlord, hands.len())?;
        if let Some(seat) = find_seat(&hands, Hand::is_empty) {
            return Err(SetupError::EmptyHand(seat));
        }
        Ok(Self(Game {
            phase: Phase::Playing,
            bidding: Bidding {
                best: Some((landlord, Bid::One)),
                ..Bidding::default()
            },
            played_from_start: false,
            ..unopened(rules, hands.iter().copied(), to_move)?
        }))
    }

    /// Starts in mid-trick: `seat` made `play`, and any seat between it and the mover passed.
    /// If it is a bomb, it doubles the stake.
    ///
    /// # Errors
    /// Unless this is a [`mid_play`](Self::mid_play) lead, the rules have that play, and `seat` is
    /// one of the others.
    pub fn with_last_play(mut self, seat: Seat, play: Play) -> Result<Self, SetupError> {
        let game = &mut self.0;
        check_seat(seat, game.seats())?;
        if game.played_from_start || game.trick.last.is_some() {
            return Err(SetupError::WrongPhase);
        }
        if seat == game.trick.to_move {
            return Err(SetupError::OwnPlay(seat));
        }
        if !game.rules.allows(play, false) {
            return Err(SetupError::NotAPlay(play));
        }
        // What a seat has played and what it holds are kept within one deck.
        let player = &mut game.players[seat.index()];
        let others = Hand::DECK.minus(player.hand).minus(player.played);
        player.played = player.played.plus(others.common(play.cards()));
        game.bombs = (game.bombs + u8::from(play.kind().is_bomb())).min(MOST_DOUBLINGS);
        game.trick.last = Some((seat, play));
        Ok(self)
    }

    /// The position in `view`, with the hidden cards filled in: `hands` has every seat's.
    ///
    /// # Errors
    /// Unless the view's seat is to move, and the hands agree with the cards and sizes that it
    /// sees. Nothing is inferred from bids or passes.
    pub fn from_view(view: &View<'_>, hands: Vec<Hand>) -> Result<Self, SetupError> {
        if view.to_move() != Some(view.seat()) {
            return Err(SetupError::NotToMove);
        }
        Self::filled_in(view, hands)
    }

    fn filled_in(view: &View<'_>, hands: Vec<Hand>) -> Result<Self, SetupError> {
        let sizes = Seat::all(view.seats()).map(|seat| view.hand_size(seat));
        let hides_shown = |landlord: Seat| !hands[landlord.index()].contains(view.shown());
        if !sizes.eq(hands.iter().map(|hand| hand.len()))
            || hands
                .get(view.seat().index())
                .is_some_and(|&own| own != view.hand())
            || view.landlord().is_some_and(hides_shown)
        {
            return Err(SetupError::ContradictsView);
        }
        let rest = rest_of(view.unseen().plus(view.hand()), &hands)?;
        let public = view.public_state();
        let landlord_cards = match public.phase {
            Phase::Bidding | Phase::Over(Outcome::NoLandlord) => rest,
            _ => view.landlord_cards(),
        };
        Ok(Self(public.with_cards(&hands, landlord_cards)))
    }

    /// The position in `view`, with the unseen cards dealt at random, for a bot to play on from.
    ///
    /// # Errors
    /// Unless the view's seat is to move, and one deck has enough cards.
    pub fn sample(view: &View<'_>, rng: &mut Rng) -> Result<Self, SetupError> {
        if view.to_move() != Some(view.seat()) {
            return Err(SetupError::NotToMove);
        }
        Self::sample_for_any_seat(view, rng)
    }

    pub(crate) fn sample_for_any_seat(view: &View<'_>, rng: &mut Rng) -> Result<Self, SetupError> {
        let known = |seat| match seat {
            _ if seat == view.seat() => view.hand(),
            _ if Some(seat) == view.landlord() => view.shown(),
            _ => Hand::new(),
        };
        let others = Seat::all(view.seats()).filter(|&seat| seat != view.seat());
        let hidden = others.map(known).fold(view.unseen(), Hand::saturating_sub);
        let mut dealer = Dealer::sorted(hidden).shuffled(rng);
        let fill = |seat| known(seat).plus(dealer.take(view.hand_size(seat) - known(seat).len()));
        Self::filled_in(view, Seat::all(view.seats()).map(fill).collect())
    }
}

/// Hands out shuffled cards.
struct Dealer {
    pile: [Rank; Hand::DECK.len()],
    left: usize,
}

impl Dealer {
    const DECK: Self = Self::sorted(Hand::DECK);

    const fn sorted(cards: Hand) -> Self {
        let (mut pile, mut left) = ([Rank::Three; Hand::DECK.len()], 0);
        let mut ranks = Rank::ALL.as_slice();
        while let [rank, higher @ ..] = ranks {
            let end = left + cards.count(*rank);
            while left < end {
                pile[left] = *rank;
                left += 1;
            }
            ranks = higher;
        }
        Self { pile, left }
    }

    fn shuffled(mut self, rng: &mut Rng) -> Self {
        rng.shuffle(&mut self.pile[..self.left]);
        self
    }

    fn take(&mut self, count: usize) -> Hand {
        let end = self.left;
        self.left = end.saturating_sub(count);
        let cards = self.pile[self.left..end].iter();
        cards.fold(Hand::new(), |hand, &rank| hand.plus(rank.into()))
    }
}

#[inline]
fn unopened(
    rules: Rules,
    hands: impl ExactSizeIterator<Item = Hand>,
    first: Seat,
) -> Result<Game, SetupError> {
    check_seat(first, hands.len())?;
    let played = Hand::new();
    Ok(Game {
        rules,
        players: hands.map(|hand| Player { hand, played }).collect(),
        landlord_cards: Hand::new(),
        phase: Phase::Bidding,
        trick: Trick::led_by(first),
        bidding: Bidding::default(),
        plays: 0,
        landlord_plays: 0,
        bombs: 0,
        played_from_start: true,
    })
}

pub(crate) fn hand_size(rules: Rules, seats: usize) -> Result<usize, SetupError> {
    match seats {
        3 => Ok(DEALT / 3),
        1 | 17 | 51 if rules.bids_by_worth() && !rules.doubling() => Ok(DEALT / seats),
        _ => Err(SetupError::SeatCount(seats)),
    }
}

pub(crate) fn check_seat(seat: Seat, seats: usize) -> Result<(), SetupError> {
    match seat.index() < seats {
        true => Ok(()),
        false => Err(SetupError::NoSuchSeat(seat)),
    }
}

fn find_seat(hands: &[Hand], wanted: impl Fn(Hand) -> bool) -> Option<Seat> {
    Seat::all(hands.len()).find(|seat| wanted(hands[seat.index()]))
}

/// What is left of `cards` when `hands` are taken from it.
pub(crate) fn rest_of(cards: Hand, hands: &[Hand]) -> Result<Hand, SetupError> {
    hands.iter().try_fold(cards, |rest, &hand| {
        match hand.saturating_sub(rest).at_least(1).next() {
            Some(rank) => Err(SetupError::TooMany(rank)),
            None => Ok(rest.minus(hand)),
        }
    })
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A deal has this many seats, which its rules do not allow.
    #[error("a deal takes 3 seats, not {}: {}", .0, match .0 {
        2 => "two hands are a position in mid-play, which needs a landlord",
        _ => "only the contest's own bidding, with no doubling, also takes 1, 17 or 51",
    })]
    SeatCount(usize),
    /// A position in mid-play has this many hands.
    #[error("a position in mid-play takes 2 or 3 hands, not {0}")]
    HandCount(usize),
    /// This seat is not at the table.
    #[error("there is no seat {0}")]
    NoSuchSeat(Seat),
    /// A dealt hand has the wrong number of cards.
    #[error("seat {seat} must be dealt {size} cards")]
    #[non_exhaustive]
    HandSize {
        /// Whose it is.
        seat: Seat,
        /// How many it should have.
        size: usize,
    },
    /// This seat has no cards, so the game is already over.
    #[error("seat {0} has no cards")]
    EmptyHand(Seat),
    /// There are more cards of this rank than the deck has.
    #[error("there are more of rank {0} than the deck has")]
    TooMany(Rank),
    /// The rules do not have this play.
    #[error("{0} is not a play under these rules")]
    NotAPlay(Play),
    /// This seat is to move, so the play to beat cannot be its own.
    #[error("seat {0} is to move, so the last play must be another seat's")]
    OwnPlay(Seat),
    /// The change does not suit the position's phase.
    #[error(
        "a first bidder can be set only at the deal, a landlord only in the bidding, and a last \
         play only at a mid-play lead"
    )]
    WrongPhase,
    /// The view is not that of the seat to move.
    #[error("only the seat to move can play on from its view")]
    NotToMove,
    /// The hands differ from what the view shows.
    #[error("the cards do not agree with the view")]
    ContradictsView,
}
