//! Observations from what a person at a real table knows.

use thiserror::Error;

use crate::game::{Scene, Secrets, check_deal};
use crate::sets::SeatSet;
use crate::{
    Action, Card, Color, Direction, Event, Game, Hand, HouseRule, Observation, Phase, Refusal,
    Rules, Seat, SetupError,
};

/// Why no game looks like this. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ObservationError {
    /// A move of the history breaks the rules.
    #[error("move {number}: {refusal}")]
    #[non_exhaustive]
    Move {
        /// Which move.
        number: usize,
        /// What is wrong with it.
        refusal: Refusal,
    },
    /// A move of the history has a card that is known to be elsewhere.
    #[error("move {number}: seat {seat} cannot play {card}: every copy is among the discards")]
    #[non_exhaustive]
    CardsElsewhere {
        /// Which move.
        number: usize,
        /// Who is said to have made it.
        seat: Seat,
        /// Its card.
        card: Card,
    },
    /// The hand has the wrong number of cards.
    #[error("seat {seat} must hold {expected} cards by now, but the hand has {found}")]
    #[non_exhaustive]
    HandSize {
        /// Whose it is.
        seat: Seat,
        /// How many it should have.
        expected: usize,
        /// How many it has.
        found: usize,
    },
    /// The seats, the cards or the position are impossible.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Observation {
    /// An ordinary turn of `seat`, with no history. `gone` has the discards, ending with the card to
    /// match, and `color` is the colour named if that is a wild. `sizes` has every hand's size.
    ///
    /// # Errors
    /// If the cards and sizes cannot come from one deck.
    pub fn from_cards_gone(
        rules: Rules,
        seat: Seat,
        hand: Hand,
        sizes: &[usize],
        gone: &[Card],
        color: Option<Color>,
        direction: Direction,
    ) -> Result<Self, ObservationError> {
        let mut scene = Scene::plain(rules, seat, sizes.to_vec(), gone)?;
        (scene.color, scene.direction) = (color.or(scene.color), direction);
        Self::from_scene(&scene, seat, &hand, None, &[])
    }

    /// The position after `first` was turned up and `moves` were made. `hand` is what `seat` holds
    /// now.
    ///
    /// A draw that is not followed by its seat's play ends the turn, with or without a pass. Under
    /// `draw-until-playable` it is listed once for each card. A challenge succeeded if the
    /// challenger has the next turn, which after the last move is taken to be that of `seat`. A
    /// colour drawn for a seat that left is listed as named by that seat, before it leaves.
    ///
    /// # Errors
    /// If it cannot have happened, naming any move that is at fault.
    pub fn from_history(
        rules: Rules,
        seats: usize,
        seat: Seat,
        hand: Hand,
        first: Card,
        moves: &[(Seat, Action)],
    ) -> Result<Self, ObservationError> {
        check_deal(rules, seats)?;
        if seat.index() >= seats {
            return Err(SetupError::NoSuchSeat(seat).into());
        }
        let mut retrace = Retrace::new(rules, seats, first)?;
        for (index, &(mover, action)) in moves.iter().enumerate() {
            let mut turns = moves[index + 1..]
                .iter()
                .filter(|(_, action)| takes_turn(*action));
            let has_next_turn = || turns.next().map_or(seat, |&(next, _)| next) == mover;
            let bluffed = (action == Action::Challenge).then(has_next_turn);
            retrace.step(index + 1, mover, action, bluffed)?;
        }
        retrace.end_draw()?;
        retrace.scene.rules = rules;
        Self::from_scene(&retrace.scene, seat, &hand, None, &retrace.events)
    }
}

fn takes_turn(action: Action) -> bool {
    !matches!(action, Action::CallUno | Action::Catch(_) | Action::Leave)
}

impl Scene {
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
            pile_size: crate::game::deck_size(rules).saturating_sub(outside),
            suspect: None,
            called: SeatSet::EMPTY,
            catchable: None,
            idle: 0,
            turns: 0,
            plays: 0,
        })
    }
}

/// Follows moves without knowing the hands. The engine makes each move in a game that is made up
/// to allow it, and only what everyone sees of the result is kept.
struct Retrace {
    /// Its rules let a seat draw freely, as nobody can see what it might have played.
    scene: Scene,
    draws_on: bool,
    events: Vec<Event>,
}

impl Retrace {
    fn new(rules: Rules, seats: usize, first: Card) -> Result<Self, SetupError> {
        if !rules.starters().contains(first) {
            return Err(SetupError::Impossible(
                "these rules shuffle such a first card back",
            ));
        }
        let sizes = vec![rules.hand_size(); seats];
        let mut retrace = Self {
            scene: Scene::plain(rules.with_free_draws(), Seat::FIRST, sizes, &[first])?,
            draws_on: rules.has(HouseRule::DrawUntilPlayable),
            events: Vec::new(),
        };
        if first.is_wild() {
            retrace.scene.phase = Phase::NameColor { penalty: 0 };
        }
        let mut game = retrace.made_up(Seat::FIRST, None, None)?;
        game.turn_up(&mut |event| retrace.events.push(hidden(event)));
        retrace.scene = game.scene();
        Ok(retrace)
    }

    fn step(
        &mut self,
        number: usize,
        seat: Seat,
        action: Action,
        bluffed: Option<bool>,
    ) -> Result<(), ObservationError> {
        let is_to_move = self.scene.to_move == Some(seat);
        let goes_on = action.card().is_some() || action == Action::Draw && self.draws_on;
        // With two cards a seat may call only on its own turn.
        let needs_turn =
            takes_turn(action) || action == Action::CallUno && self.scene.hand_size(seat) > 1;
        match self.scene.phase {
            Phase::Drawn if is_to_move && goes_on => self.scene.restart_turn(),
            Phase::Drawn if !is_to_move && needs_turn => self.end_draw()?,
            Phase::NameColor { .. } if is_to_move && action == Action::Leave => {
                let unknown = "a seat leaves with a colour to name: list the colour drawn first";
                return Err(SetupError::Impossible(unknown).into());
            }
            _ => {}
        }

        let card = action.card().filter(|_| self.scene.hand_size(seat) > 0);
        let mut game = self
            .made_up(seat, card, bluffed)
            .map_err(|error| match error {
                SetupError::TooMany(card) => {
                    ObservationError::CardsElsewhere { number, seat, card }
                }
                error => error.into(),
            })?;
        let by_choice = action == Action::Draw && self.scene.phase == Phase::Turn;
        let applied =
            game.apply_for_observed(seat, action, |event| self.events.push(hidden(event)));
        applied.map_err(|refusal| ObservationError::Move { number, refusal })?;

        let drew = game.hand(seat).len() > self.scene.hand_size(seat);
        self.scene = game.scene();
        if by_choice && drew {
            // The real card may fit where the made-up one did not, so the turn stays open.
            self.events
                .pop_if(|event| matches!(event, Event::Passed { .. }));
            (self.scene.to_move, self.scene.phase) = (Some(seat), Phase::Drawn);
        }
        Ok(())
    }

    /// Ends the turn of a seat that has drawn.
    fn end_draw(&mut self) -> Result<(), ObservationError> {
        match self
            .scene
            .to_move
            .filter(|_| self.scene.phase == Phase::Drawn)
        {
            Some(seat) => self.step(0, seat, Action::Pass, None),
            None => Ok(()),
        }
    }

    /// A game in which `seat` holds `card`, and if it can, none of the colour in force.
    fn made_up(
        &self,
        seat: Seat,
        card: Option<Card>,
        bluffed: Option<bool>,
    ) -> Result<Game, SetupError> {
        let scene = &self.scene;
        let mut hand: Hand = card.into_iter().collect();
        let mut rest: Vec<_> = scene.unseen(&hand)?.iter().collect();
        rest.sort_by_key(|card| card.color() == scene.color);
        let mut rest = rest.into_iter();
        hand.extend(rest.by_ref().take(scene.hand_size(seat) - hand.len()));
        Ok(scene.assemble(Secrets {
            bluffed,
            ..scene.spread(seat, &hand, rest)
        }))
    }
}

/// Even a seat's own draws are made up.
fn hidden(event: Event) -> Event {
    match event {
        Event::Drew { seat, .. } => Event::Drew { seat, card: None },
        event => event,
    }
}
