//! A position taken apart into what everyone sees and what is hidden, and the one checked way to
//! put it together again. Samples, observations and saved games all go through it.

use super::setup::check_cards;
use super::{Direction, Game, Order, Phase, Pile, SetupError, Suspect, deck_size};
use crate::sets::{CardSet, SeatSet};
use crate::{Card, Color, Hand, Rng, Rules, Seat};

/// All that every seat sees. It is raw data, which may describe no possible game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PublicState {
    pub(crate) rules: Rules,
    pub(crate) hand_sizes: Vec<usize>,
    pub(crate) left: SeatSet,
    pub(crate) to_move: Option<Seat>,
    pub(crate) phase: Phase,
    pub(crate) direction: Direction,
    pub(crate) top: Card,
    pub(crate) color: Option<Color>,
    pub(crate) discards: Vec<Card>,
    pub(crate) pile_size: usize,
    /// Who played a Wild Draw Four that may yet be challenged, and on what colour.
    pub(crate) suspect: Option<(Seat, Color)>,
    pub(crate) called: SeatSet,
    pub(crate) catchable: Option<Seat>,
    /// How many turns in a row have had nothing to draw.
    pub(crate) idle: usize,
    pub(crate) turns: u64,
    pub(crate) plays: u64,
}

/// The rest of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Secrets {
    pub(crate) hands: Vec<Hand>,
    /// The cards to draw, in order.
    pub(crate) stock: Vec<Card>,
    /// The card just drawn, in [`Phase::Drawn`].
    pub(crate) drawn: Option<Card>,
    /// Whether the suspect bluffed. Unless given, its hand decides.
    pub(crate) bluffed: Option<bool>,
    /// Decides the reshuffles.
    pub(crate) seed: u64,
}

impl Game {
    pub(crate) fn public_state(&self) -> PublicState {
        let seats = Seat::all(self.seats());
        PublicState {
            rules: self.rules,
            hand_sizes: self.hands.iter().map(Hand::len).collect(),
            left: SeatSet::all(self.seats()) - self.order.present(),
            to_move: self.to_move(),
            phase: self.phase,
            direction: self.order.direction(),
            top: self.top,
            color: self.color(),
            discards: self.pile.discards().to_vec(),
            pile_size: self.stock().len(),
            suspect: self.suspect.map(|suspect| (suspect.seat, suspect.color)),
            called: seats.filter(|&seat| self.has_called(seat)).collect(),
            catchable: self.catchable(),
            idle: self.idle_turns(),
            turns: self.turns(),
            plays: self.plays,
        }
    }

    pub(crate) fn secrets(&self) -> Secrets {
        Secrets {
            hands: self.hands.clone(),
            stock: self.stock().to_vec(),
            drawn: self.view(self.seat).drawn(),
            bluffed: self.suspect.map(|suspect| suspect.bluffed),
            seed: self.pile.seed(),
        }
    }
}

/// The same position, however it was reached.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.turns(), self.top) == (other.turns(), other.top)
            && self.public_state() == other.public_state()
            && self.secrets() == other.secrets()
    }
}

impl Eq for Game {}

impl PublicState {
    /// An ordinary turn of `seat`, clockwise, with the rest of the deck in the pile.
    pub(crate) fn plain(
        rules: Rules,
        seat: Seat,
        hand_sizes: Vec<usize>,
        discards: &[Card],
    ) -> Result<Self, SetupError> {
        let top = *discards.last().ok_or(SetupError::EmptyPile)?;
        let discards = if rules.queue { &[] } else { discards };
        let outside = hand_sizes
            .iter()
            .fold(discards.len(), |sum, &size| sum.saturating_add(size));
        Ok(Self {
            rules,
            hand_sizes,
            left: SeatSet::EMPTY,
            to_move: Some(seat),
            phase: Phase::Turn,
            direction: Direction::Clockwise,
            top,
            color: top.color(),
            discards: discards.to_vec(),
            pile_size: deck_size(rules).saturating_sub(outside),
            suspect: None,
            called: SeatSet::EMPTY,
            catchable: None,
            idle: 0,
            turns: 0,
            plays: 0,
        })
    }

    pub(crate) fn seats(&self) -> usize {
        self.hand_sizes.len()
    }

    pub(crate) fn hand_size(&self, seat: Seat) -> usize {
        self.hand_sizes.get(seat.index()).copied().unwrap_or(0)
    }

    /// The deck without `hand` and the discards.
    pub(crate) fn unseen(&self, hand: &Hand) -> Result<Hand, SetupError> {
        if !self.rules.one_deck {
            return Err(SetupError::UnknownDeck);
        }
        let mut unseen = Hand::DECK;
        for card in hand.iter().chain(self.discards.iter().copied()) {
            if unseen.count(card) == 0 {
                return Err(SetupError::TooMany(card));
            }
            unseen.remove(card);
        }
        Ok(unseen)
    }

    /// Gives `hand` to `seat`, and deals the unseen cards to the others and the pile at random.
    pub(crate) fn guess(
        &self,
        seat: Seat,
        hand: &Hand,
        rng: &mut Rng,
    ) -> Result<Secrets, SetupError> {
        let mut unseen: Vec<_> = self.unseen(hand)?.iter().collect();
        rng.shuffle(&mut unseen);
        Ok(self.spread(seat, hand, unseen.into_iter()))
    }

    /// Gives `hand` to `seat`, and `cards` in order to the others and then the pile.
    pub(crate) fn spread(
        &self,
        seat: Seat,
        hand: &Hand,
        mut cards: impl Iterator<Item = Card>,
    ) -> Secrets {
        let hands = Seat::all(self.seats()).map(|other| match other == seat {
            true => hand.clone(),
            false => cards.by_ref().take(self.hand_size(other)).collect(),
        });
        let hands: Vec<Hand> = hands.collect();
        let stock: Vec<_> = cards.take(self.pile_size).collect();
        Secrets {
            hands,
            stock,
            drawn: None,
            bluffed: None,
            seed: 0,
        }
    }

    /// Puts a seat that has drawn back at the start of its turn, with the card.
    pub(crate) fn restart_turn(&mut self) {
        (self.phase, self.turns) = (Phase::Turn, self.turns.saturating_sub(1));
    }

    /// The game that has these secrets, if there can be one.
    pub(crate) fn complete(&self, secrets: Secrets) -> Result<Game, SetupError> {
        self.check()?;
        self.check_secrets(&secrets)?;
        let drawn = secrets.drawn;
        let game = self.assemble(secrets);
        if game.view(game.seat).drawn() != drawn || drawn.is_some() != (self.phase == Phase::Drawn)
        {
            return Err(SetupError::Impossible(
                "the phase `drawn`, and no other, has a drawn card, which is held and can be played",
            ));
        }
        Ok(game)
    }

    /// Whether the cards are as many as every seat sees, and the rules allow them.
    pub(super) fn check_secrets(&self, secrets: &Secrets) -> Result<(), SetupError> {
        if !secrets
            .hands
            .iter()
            .map(Hand::len)
            .eq(self.hand_sizes.iter().copied())
            || secrets.stock.len() != self.pile_size
        {
            return Err(SetupError::ContradictsView);
        }
        check_cards(
            self.rules,
            &secrets.hands,
            secrets.stock.iter().chain(&self.discards),
        )
    }

    /// As [`complete`](Self::complete), without the checks, for parts that came from a real game.
    pub(crate) fn assemble(&self, secrets: Secrets) -> Game {
        let Secrets {
            hands,
            stock: mut cards,
            drawn,
            bluffed,
            seed,
        } = secrets;
        cards.extend(&self.discards);
        let pile = Pile::stacked(self.rules, cards, self.discards.len(), seed);
        let mut game = Game::unopened(self.rules, hands, pile, self.top);
        game.order = Order::new(self.seats(), self.present(), self.direction);
        game.fitting = game.fitting | self.color.map_or(CardSet::EMPTY, CardSet::of_color);
        (game.seat, game.phase) = (self.to_move.unwrap_or(Seat::FIRST), self.phase);
        (game.turn, game.plays) = (self.turns + u64::from(self.phase.begins_turn()), self.plays);
        game.idle = (game.turn, self.idle);
        game.suspect = self.suspect.map(|(seat, color)| Suspect {
            seat,
            color,
            bluffed: bluffed.unwrap_or(game.hand(seat).count_color(color) > 0),
        });
        self.called.iter().for_each(|seat| game.mark_called(seat));
        self.catchable
            .into_iter()
            .for_each(|seat| game.mark_catchable(seat));

        let fitting = game.hand(game.seat).kinds() & game.fitting_for(game.seat);
        game.playable = match self.phase {
            Phase::Turn => fitting,
            Phase::Drawn => fitting & drawn.map_or(CardSet::EMPTY, CardSet::of),
            Phase::Penalty { .. } => game.stacking_cards(game.seat),
            Phase::NameColor { .. } | Phase::Swap | Phase::Over(_) => CardSet::EMPTY,
        };
        game
    }

    pub(super) fn present(&self) -> SeatSet {
        SeatSet::all(self.seats()) - self.left
    }
}
