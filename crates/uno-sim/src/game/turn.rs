//! The rules of play: which actions are legal, and what each does.
//!
//! A plain play or draw is inlined into the caller's loop, where an unused observer vanishes.

use super::{Direction, Game, IllegalAction, Outcome, Phase};
use crate::action::Actions;
use crate::{Action, Card, Color, Event, Face, HouseRule, Seat};

/// What a Wild Draw Four costs its victim, or a bluffer who is caught.
const DRAW_FOUR: u32 = 4;
/// What a challenge adds if it fails.
const CHALLENGE_FINE: u32 = 2;

impl Game {
    /// Starts play with no effect from the card on top.
    pub(super) fn open(&mut self) {
        match self.color() {
            Some(_) => self.start_turn(self.seat),
            None => self.ask(Phase::NameColor { penalty: 0 }, 0),
        }
    }

    /// Starts play as if the dealer had played the card on top.
    pub(super) fn open_with_effect(&mut self, observer: &mut impl FnMut(Event)) {
        match self.top.face() {
            Some(Face::Skip) => self.skip(self.seat, observer),
            Some(Face::DrawTwo) => self.demand(self.seat, 2, observer),
            Some(Face::Reverse) => {
                self.order.reverse_if(true);
                observer(Event::Reversed {
                    direction: self.order.direction(),
                });
                self.start_turn(self.next_seat());
            }
            _ => self.open(),
        }
    }

    #[inline]
    pub(super) fn legal(&self) -> Actions {
        let bit = |bit, legal| if legal { bit } else { 0 };
        let besides_cards = match self.phase {
            Phase::Turn => bit(Actions::DRAW, self.may_decline()),
            Phase::Drawn => bit(Actions::PASS, self.may_decline()),
            Phase::Penalty { cards } => {
                bit(Actions::DRAW, self.may_decline())
                    | bit(Actions::CHALLENGE, self.can_challenge(cards))
            }
            Phase::NameColor { .. } => Actions::COLORS,
            Phase::Swap => return Actions::swaps(self.seat, self.seats()),
            Phase::Over(_) => 0,
        };
        Actions::new(self.playable | besides_cards)
    }

    /// Whether the seat to move may draw or pass instead of playing.
    ///
    /// Whoever could bluff also holds an honest card, so forced play need not ask about honesty.
    #[inline(always)]
    fn may_decline(&self) -> bool {
        self.playable == 0 || !self.rules.has(HouseRule::ForcedPlay)
    }

    /// A stacked Wild Draw Four makes a larger penalty, and is always honest.
    #[inline]
    fn can_challenge(&self, penalty: u32) -> bool {
        self.top == Card::WILD_DRAW_FOUR
            && penalty == DRAW_FOUR
            && !self.rules.has(HouseRule::NoBluffing)
    }

    /// Carries out `action` if it is legal.
    #[inline(always)]
    pub(super) fn act(
        &mut self,
        action: Action,
        observer: &mut impl FnMut(Event),
    ) -> Result<(), IllegalAction> {
        match action {
            Action::Play(card) if self.playable & card.bit() != 0 => self.play(card, observer),
            Action::Draw if matches!(self.phase, Phase::Turn) && self.may_decline() => {
                self.draw(observer)
            }
            _ if self.act_otherwise(action, observer) => {}
            _ => {
                return Err(IllegalAction {
                    seat: self.to_move(),
                    action,
                });
            }
        }
        Ok(())
    }

    /// Says whether `action` was legal.
    #[inline(never)]
    fn act_otherwise(&mut self, action: Action, observer: &mut impl FnMut(Event)) -> bool {
        match (action, self.phase) {
            (Action::NameColor(color), Phase::NameColor { penalty }) => {
                self.name_color(color, penalty, observer)
            }
            _ if !self.legal().contains(action) => return false,
            (Action::Draw, Phase::Penalty { cards }) => self.pay(self.seat, cards, observer),
            (Action::Challenge, _) => self.challenge(observer),
            (Action::Swap(with), _) => self.swap(with, observer),
            _ => self.pass(observer),
        }
        true
    }

    #[inline(always)]
    fn play(&mut self, card: Card, observer: &mut impl FnMut(Event)) {
        let (seat, next) = (self.seat, self.next_seat());
        let hand = &mut self.hands[seat.index()];
        hand.remove(card);
        let was_last = hand.is_empty();
        self.pile.discard(card);
        self.top = card;
        self.plays += 1;
        observer(Event::Played { seat, card });

        if was_last {
            self.win(observer);
        } else if card.bit() & self.rules.effect_cards == 0 {
            self.fitting = card.followers();
            self.start_turn(next);
        } else {
            self.take_effect(card, next, observer);
        }
    }

    #[inline(never)]
    fn take_effect(&mut self, card: Card, next: Seat, observer: &mut impl FnMut(Event)) {
        if card.is_wild() {
            let penalty = self.penalty_of_top();
            return self.ask(Phase::NameColor { penalty }, 0);
        }
        self.fitting = card.followers();
        if card.has_face(Face::Skip) | card.has_face(Face::Reverse) {
            // Which of the two it is would be a coin toss for a branch, so both share one path.
            let reverses = card.has_face(Face::Reverse);
            let skips = !reverses | (self.seats() == 2);
            self.order.reverse_if(reverses);
            if reverses {
                observer(Event::Reversed {
                    direction: self.order.direction(),
                });
            }
            if skips {
                observer(Event::Skipped { seat: next });
            }
            self.start_turn(
                self.order
                    .after(std::hint::select_unpredictable(skips, next, self.seat)),
            );
        } else if card.has_face(Face::DrawTwo) {
            self.demand(next, self.penalty_of_top(), observer);
        } else if card.has_face(Face::Seven) {
            self.ask(Phase::Swap, 0);
        } else {
            self.rotate_hands(observer);
        }
    }

    /// What the card just played makes the next seat owe, with any penalty it was stacked on.
    #[inline]
    fn penalty_of_top(&self) -> u32 {
        let own = 2 * u32::from(self.top.has_face(Face::DrawTwo))
            + DRAW_FOUR * u32::from(self.top == Card::WILD_DRAW_FOUR);
        match self.phase {
            Phase::Penalty { cards } => cards.saturating_add(own),
            _ => own,
        }
    }

    #[inline(never)]
    fn win(&mut self, observer: &mut impl FnMut(Event)) {
        if !self.top.is_wild() {
            self.fitting = self.top.followers();
        }
        let penalty = self.penalty_of_top();
        if self.rules.end_cards_act && penalty > 0 {
            self.draw_penalty(self.next_seat(), penalty, observer);
        }
        self.end(Outcome::Won(self.seat), observer);
    }

    #[inline(always)]
    fn draw(&mut self, observer: &mut impl FnMut(Event)) {
        let (seat, next) = (self.seat, self.next_seat());
        let Some(card) = self.draw_card(seat, observer) else {
            return self.draw_nothing(observer);
        };
        if self.fitting_for(seat) & card.bit() != 0 {
            self.ask(Phase::Drawn, card.bit());
        } else if self.rules.has(HouseRule::DrawUntilPlayable) {
            self.draw_on(observer);
        } else {
            observer(Event::Passed { seat });
            self.start_turn(next);
        }
    }

    #[inline(never)]
    fn draw_on(&mut self, observer: &mut impl FnMut(Event)) {
        while let Some(card) = self.draw_card(self.seat, observer) {
            if self.fitting_for(self.seat) & card.bit() != 0 {
                return self.ask(Phase::Drawn, card.bit());
            }
        }
        self.pass(observer);
    }

    #[cold]
    fn draw_nothing(&mut self, observer: &mut impl FnMut(Event)) {
        if self.rules.queue {
            return self.end(Outcome::OutOfCards(self.seat), observer);
        }
        let (after, turns) = self.idle;
        let turns = 1 + if after == self.turn { turns } else { 0 };
        self.idle = (self.turn + 1, turns);
        if turns < self.seats() {
            return self.pass(observer);
        }
        observer(Event::Passed { seat: self.seat });
        self.end(Outcome::Blocked, observer);
    }

    #[inline(always)]
    fn draw_card(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) -> Option<Card> {
        let card = match self.pile.draw() {
            Some(card) => card,
            None => self.refill_and_draw(observer)?,
        };
        self.hands[seat.index()].add(card);
        let card = Some(card);
        observer(Event::Drew { seat, card });
        card
    }

    #[cold]
    fn refill_and_draw(&mut self, observer: &mut impl FnMut(Event)) -> Option<Card> {
        if let cards @ 1.. = self.pile.refill() {
            observer(Event::Reshuffled { cards });
        }
        self.pile.draw()
    }

    fn pass(&mut self, observer: &mut impl FnMut(Event)) {
        observer(Event::Passed { seat: self.seat });
        self.start_turn(self.next_seat());
    }

    #[inline]
    fn name_color(&mut self, color: Color, penalty: u32, observer: &mut impl FnMut(Event)) {
        let seat = self.seat;
        self.replaced_color = self.color_cards();
        self.fitting = color.cards() | Card::WILDS;
        observer(Event::NamedColor { seat, color });
        match (self.replaced_color, penalty) {
            // The wild was turned up, so the seat has yet to play.
            (0, _) => self.start_turn(seat),
            (_, 0) => self.start_turn(self.next_seat()),
            _ => self.demand(self.next_seat(), penalty, observer),
        }
    }

    /// Makes `victim` owe `cards`: at once, unless the rules leave it a choice.
    #[inline(always)]
    fn demand(&mut self, victim: Seat, cards: u32, observer: &mut impl FnMut(Event)) {
        let stackable = match self.rules.has(HouseRule::Stacking) {
            true => self.top.face().map_or(self.top.bit(), Face::cards),
            false if self.can_challenge(cards) => 0,
            false => return self.pay(victim, cards, observer),
        };
        self.seat = victim;
        self.turn += 1;
        self.ask(
            Phase::Penalty { cards },
            self.hand(victim).kinds() & stackable,
        );
    }

    /// Has `victim` draw `cards` and be passed over.
    #[inline(always)]
    fn pay(&mut self, victim: Seat, cards: u32, observer: &mut impl FnMut(Event)) {
        if self.draw_penalty(victim, cards, observer) || !self.rules.queue {
            self.skip(victim, observer);
        } else {
            self.end(Outcome::OutOfCards(victim), observer);
        }
    }

    /// Says whether there were enough cards.
    #[inline(always)]
    fn draw_penalty(&mut self, seat: Seat, cards: u32, observer: &mut impl FnMut(Event)) -> bool {
        observer(Event::Penalized { seat, cards });
        for _ in 0..cards {
            if self.draw_card(seat, observer).is_none() {
                return false;
            }
        }
        true
    }

    #[inline(never)]
    fn challenge(&mut self, observer: &mut impl FnMut(Event)) {
        let (seat, accused) = (self.seat, self.order.before(self.seat));
        let bluffed = self.holds(accused, self.replaced_color);
        observer(Event::Challenged {
            seat,
            accused,
            bluffed,
        });
        if bluffed {
            self.draw_penalty(accused, DRAW_FOUR, observer);
            self.start_turn(seat);
        } else {
            self.pay(seat, DRAW_FOUR + CHALLENGE_FINE, observer);
        }
    }

    #[inline(never)]
    fn swap(&mut self, with: Seat, observer: &mut impl FnMut(Event)) {
        let seat = self.seat;
        self.hands.swap(seat.index(), with.index());
        observer(Event::Swapped { seat, with });
        self.start_turn(self.next_seat());
    }

    #[inline(never)]
    fn rotate_hands(&mut self, observer: &mut impl FnMut(Event)) {
        match self.order.direction() {
            Direction::Clockwise => self.hands.rotate_right(1),
            Direction::Counterclockwise => self.hands.rotate_left(1),
        }
        observer(Event::Rotated {
            direction: self.order.direction(),
        });
        self.start_turn(self.next_seat());
    }

    #[inline]
    fn skip(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) {
        observer(Event::Skipped { seat });
        self.start_turn(self.order.after(seat));
    }

    fn end(&mut self, outcome: Outcome, observer: &mut impl FnMut(Event)) {
        self.ask(Phase::Over(outcome), 0);
        observer(Event::Ended { outcome });
    }

    #[inline(always)]
    fn start_turn(&mut self, seat: Seat) {
        let playable = self.hands[seat.index()].kinds() & self.fitting_for(seat);
        self.seat = seat;
        self.turn += 1;
        self.ask(Phase::Turn, playable);
    }

    #[inline(always)]
    fn ask(&mut self, phase: Phase, playable: u64) {
        (self.phase, self.playable) = (phase, playable);
    }

    /// The set of cards that `seat` may play on an ordinary turn, if it holds them.
    #[inline(always)]
    fn fitting_for(&self, seat: Seat) -> u64 {
        match self.rules.has(HouseRule::NoBluffing) {
            true => self.honestly_fitting(seat),
            false => self.fitting,
        }
    }

    #[cold]
    fn honestly_fitting(&self, seat: Seat) -> u64 {
        match self.holds(seat, self.color_cards()) {
            true => self.fitting & !Card::WILD_DRAW_FOUR.bit(),
            false => self.fitting,
        }
    }

    #[inline(always)]
    pub(super) fn holds(&self, seat: Seat, cards: u64) -> bool {
        self.hand(seat).kinds() & cards != 0
    }

    #[inline(always)]
    fn next_seat(&self) -> Seat {
        self.order.after(self.seat)
    }
}
