//! The rules of play: what each legal action does, and what is legal next.
//!
//! The common steps are inlined into the caller's loop, where an unused observer vanishes.

use super::{Direction, Game, Outcome, Phase};
use crate::action::Actions;
use crate::{Action, Card, Color, Event, Face, HouseRule, Seat};

/// What a Wild Draw Four costs its victim, or a bluffer who is caught.
const DRAW_FOUR: u32 = 4;
/// What a challenge adds if it fails.
const CHALLENGE_FINE: u32 = 2;

impl Game {
    /// Starts play with no effect from the card on top.
    pub(super) fn open(&mut self) {
        match self.color {
            Some(_) => self.start_turn(self.seat),
            None => self.ask(Phase::NameColor { penalty: 0 }, Actions::COLORS),
        }
    }

    /// Starts play as if the dealer had played the card on top.
    pub(super) fn open_with_effect(&mut self, observer: &mut impl FnMut(Event)) {
        match self.top.face() {
            Some(Face::Skip) => self.skip(self.seat, observer),
            Some(Face::DrawTwo) => self.demand(self.seat, 2, observer),
            Some(Face::Reverse) => {
                self.reverse(observer);
                self.start_turn(self.next_seat());
            }
            _ => self.open(),
        }
    }

    /// Carries out a legal action.
    #[inline(always)]
    pub(super) fn act(&mut self, action: Action, observer: &mut impl FnMut(Event)) {
        self.turns += u64::from(self.is_between_turns());
        match (action, self.phase) {
            (Action::Play(card), _) => self.play(card, observer),
            (Action::Draw, Phase::Penalty { cards }) => self.pay(self.seat, cards, observer),
            (Action::Draw, _) => self.draw(observer),
            (Action::Pass, _) => self.pass(observer),
            (Action::Challenge, _) => self.challenge(observer),
            (Action::NameColor(color), _) => self.name_color(color, observer),
            (Action::Swap(with), _) => self.swap(with, observer),
        }
    }

    #[inline(always)]
    fn play(&mut self, card: Card, observer: &mut impl FnMut(Event)) {
        let (seat, next) = (self.seat, self.next_seat());
        let hand = &mut self.hands[seat.index()];
        hand.remove(card);
        let was_last = hand.is_empty();
        self.pile.discard(card);
        self.top = card;
        self.color = card.color().or(self.color);
        self.plays += 1;
        self.idle_turns = 0;
        observer(Event::Played { seat, card });

        if was_last {
            self.win(observer);
        } else if card.bit() & self.cards_with_effects() == 0 {
            self.start_turn(next);
        } else {
            self.take_effect(next, observer);
        }
    }

    #[inline(always)]
    fn cards_with_effects(&self) -> u64 {
        let actions = Face::DrawTwo.cards() | Face::Reverse.cards() | Face::Skip.cards();
        let numbers = Face::Zero.cards() | Face::Seven.cards();
        actions | Card::WILDS | (numbers * u64::from(self.rules.has(HouseRule::SevenZero)))
    }

    #[inline]
    fn take_effect(&mut self, next: Seat, observer: &mut impl FnMut(Event)) {
        match self.top.face() {
            Some(Face::Skip) => self.skip(next, observer),
            Some(Face::DrawTwo) => self.demand(next, self.penalty_of_top(), observer),
            Some(Face::Reverse) => {
                self.reverse(observer);
                match self.seats() {
                    2 => self.skip(next, observer),
                    _ => self.start_turn(self.next_seat()),
                }
            }
            Some(Face::Seven) => {
                self.phase = Phase::Swap;
                self.legal = Actions::swaps(self.seat, self.seats());
            }
            // Of the other faces, only a zero has an effect.
            Some(_) => self.rotate_hands(observer),
            None => {
                let penalty = self.penalty_of_top();
                self.ask(Phase::NameColor { penalty }, Actions::COLORS);
            }
        }
    }

    /// What the card just played makes the next seat owe, with any penalty it was stacked on.
    #[inline]
    fn penalty_of_top(&self) -> u32 {
        let own = match self.top.face() {
            Some(Face::DrawTwo) => 2,
            None if self.top == Card::WILD_DRAW_FOUR => DRAW_FOUR,
            _ => 0,
        };
        match self.phase {
            Phase::Penalty { cards } => cards.saturating_add(own),
            _ => own,
        }
    }

    #[inline(never)]
    fn win(&mut self, observer: &mut impl FnMut(Event)) {
        let penalty = self.penalty_of_top();
        if self.rules.end_cards_act && penalty > 0 {
            self.draw_penalty(self.next_seat(), penalty, observer);
        }
        self.end(Outcome::Won(self.seat), observer);
    }

    #[inline(always)]
    fn draw(&mut self, observer: &mut impl FnMut(Event)) {
        let Some(mut card) = self.draw_card(self.seat, observer) else {
            return self.draw_nothing(observer);
        };
        self.idle_turns = 0;
        while self.playable(self.seat) & card.bit() == 0 {
            if !self.rules.has(HouseRule::DrawUntilPlayable) {
                return self.pass(observer);
            }
            let Some(another) = self.draw_another(observer) else {
                return self.pass(observer);
            };
            card = another;
        }
        self.ask(Phase::Drawn, self.play_or(card.bit(), Actions::PASS));
    }

    #[inline(never)]
    fn draw_another(&mut self, observer: &mut impl FnMut(Event)) -> Option<Card> {
        self.draw_card(self.seat, observer)
    }

    #[cold]
    fn draw_nothing(&mut self, observer: &mut impl FnMut(Event)) {
        if self.rules.queue {
            return self.end(Outcome::OutOfCards(self.seat), observer);
        }
        self.pass(observer);
        self.idle_turns += 1;
        if usize::from(self.idle_turns) == self.seats() {
            self.end(Outcome::Blocked, observer);
        }
    }

    #[inline(always)]
    fn draw_card(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) -> Option<Card> {
        let card = match self.pile.draw() {
            Some(card) => card,
            None => self.reshuffle_and_draw(observer)?,
        };
        self.hands[seat.index()].add(card);
        let card = Some(card);
        observer(Event::Drew { seat, card });
        card
    }

    #[cold]
    fn reshuffle_and_draw(&mut self, observer: &mut impl FnMut(Event)) -> Option<Card> {
        let cards = self.pile.refill()?;
        observer(Event::Reshuffled { cards });
        self.pile.draw()
    }

    #[inline(always)]
    fn pass(&mut self, observer: &mut impl FnMut(Event)) {
        observer(Event::Passed { seat: self.seat });
        self.start_turn(self.next_seat());
    }

    fn name_color(&mut self, color: Color, observer: &mut impl FnMut(Event)) {
        let seat = self.seat;
        self.replaced_color = self.color.replace(color);
        observer(Event::NamedColor { seat, color });
        match self.phase {
            // The wild was turned up, so the seat has yet to play.
            _ if self.replaced_color.is_none() => self.start_turn(seat),
            Phase::NameColor { penalty } if penalty > 0 => {
                self.demand(self.next_seat(), penalty, observer);
            }
            _ => self.start_turn(self.next_seat()),
        }
    }

    /// Makes `victim` owe `cards`: at once, unless the rules leave it a choice.
    #[inline]
    fn demand(&mut self, victim: Seat, cards: u32, observer: &mut impl FnMut(Event)) {
        let is_wild = self.top == Card::WILD_DRAW_FOUR;
        let stacking = self.rules.has(HouseRule::Stacking);
        let challengeable = is_wild && cards == DRAW_FOUR && !self.rules.has(HouseRule::NoBluffing);
        if !stacking && !challengeable {
            return self.pay(victim, cards, observer);
        }
        let same_kind = self.top.face().map_or(self.top.bit(), Face::cards);
        let stackable = self.hand(victim).kinds() & same_kind & mask(stacking);
        let challenge = Actions::CHALLENGE & mask(challengeable);
        self.seat = victim;
        let legal = self.play_or(stackable, Actions::DRAW) | challenge;
        self.ask(Phase::Penalty { cards }, legal);
    }

    /// Has `victim` draw `cards` and be passed over.
    #[inline]
    fn pay(&mut self, victim: Seat, cards: u32, observer: &mut impl FnMut(Event)) {
        if self.draw_penalty(victim, cards, observer) || !self.rules.queue {
            self.skip(victim, observer);
        } else {
            self.end(Outcome::OutOfCards(victim), observer);
        }
    }

    /// Says whether there were enough cards.
    #[inline]
    fn draw_penalty(&mut self, seat: Seat, cards: u32, observer: &mut impl FnMut(Event)) -> bool {
        observer(Event::Penalized { seat, cards });
        (0..cards).all(|_| self.draw_card(seat, observer).is_some())
    }

    #[inline(never)]
    fn challenge(&mut self, observer: &mut impl FnMut(Event)) {
        let seat = self.seat;
        let accused = self.direction.reversed().after(seat, self.seats());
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
        match self.direction {
            Direction::Clockwise => self.hands.rotate_right(1),
            Direction::Counterclockwise => self.hands.rotate_left(1),
        }
        observer(Event::Rotated);
        self.start_turn(self.next_seat());
    }

    #[inline]
    fn reverse(&mut self, observer: &mut impl FnMut(Event)) {
        self.direction = self.direction.reversed();
        observer(Event::Reversed);
    }

    #[inline]
    fn skip(&mut self, seat: Seat, observer: &mut impl FnMut(Event)) {
        observer(Event::Skipped { seat });
        self.start_turn(self.direction.after(seat, self.seats()));
    }

    fn end(&mut self, outcome: Outcome, observer: &mut impl FnMut(Event)) {
        self.ask(Phase::Over(outcome), 0);
        observer(Event::Ended { outcome });
    }

    #[inline(always)]
    fn start_turn(&mut self, seat: Seat) {
        self.seat = seat;
        self.ask(
            Phase::Turn,
            self.play_or(self.playable(seat), Actions::DRAW),
        );
    }

    #[inline(always)]
    fn ask(&mut self, phase: Phase, legal: u64) {
        self.phase = phase;
        self.legal = Actions::new(legal);
    }

    /// The actions of playing one of `cards`, and `otherwise` unless play is forced.
    ///
    /// Whoever could bluff also holds an honest card, so forced play need not ask about honesty.
    #[inline(always)]
    fn play_or(&self, cards: u64, otherwise: u64) -> u64 {
        cards | otherwise & mask((cards == 0) | !self.rules.has(HouseRule::ForcedPlay))
    }

    /// The set of cards that `seat` holds and may play on an ordinary turn.
    #[inline(always)]
    fn playable(&self, seat: Seat) -> u64 {
        let mut fitting = self.top.followers();
        if self.top.is_wild() {
            fitting |= self.color.map_or(0, Color::cards);
        }
        if self.rules.has(HouseRule::NoBluffing) && self.holds(seat, self.color) {
            fitting &= !Card::WILD_DRAW_FOUR.bit();
        }
        self.hands[seat.index()].kinds() & fitting
    }

    #[inline(always)]
    pub(super) fn holds(&self, seat: Seat, color: Option<Color>) -> bool {
        self.hand(seat).kinds() & color.map_or(0, Color::cards) != 0
    }

    #[inline(always)]
    fn next_seat(&self) -> Seat {
        self.direction.after(self.seat, self.seats())
    }
}

/// All bits or none, to choose without a branch that random play would mispredict.
#[inline(always)]
fn mask(all: bool) -> u64 {
    u64::from(all).wrapping_neg()
}
