//! What each action does.
//!
//! A plain play or draw is inlined into the caller's loop, where an unused observer vanishes.

use super::{Game, Outcome, Phase, Suspect};
use crate::sets::CardSet;
use crate::{Action, Card, Color, Event, Face, HouseRule, Reason, Seat};

/// What a Wild Draw Four costs its victim, or a bluffer who is caught.
const DRAW_FOUR: u32 = Card::WILD_DRAW_FOUR.penalty();
/// What a challenge adds if it fails.
const CHALLENGE_FINE: u32 = 2;

impl Game {
    /// Starts play with no effect from the card on top.
    pub(super) fn open(&mut self) {
        match self.color() {
            Some(_) => self.start_turn(self.seat),
            None => self.ask(Phase::NameColor { penalty: 0 }, CardSet::EMPTY),
        }
    }

    /// Changes the first turn as if the dealer had played the card on top.
    pub(super) fn first_effect(&mut self, observer: &mut impl FnMut(Event)) {
        let Some(face @ (Face::Skip | Face::DrawTwo | Face::Reverse)) = self.top.face() else {
            return;
        };
        self.turn = 0;
        if face == Face::Skip {
            self.skip(self.seat, observer);
        } else if face == Face::DrawTwo {
            self.demand(self.seat, self.top.penalty(), observer);
        } else {
            self.order.reverse_if(true);
            let direction = self.order.direction();
            observer(Event::Reversed { direction });
            self.start_turn(self.next_seat());
        }
    }

    /// Carries out an action of the seat to move, if it is legal.
    #[inline(always)]
    pub(super) fn act(
        &mut self,
        action: Action,
        observer: &mut impl FnMut(Event),
    ) -> Result<(), Reason> {
        match (action, self.phase) {
            (Action::Play(card), _) if self.check(action).is_ok() => self.play(card, observer),
            (Action::Draw, Phase::Turn) if self.check(action).is_ok() => self.draw(observer),
            _ => {
                return self.out_of_line(observer, move |game, observer| {
                    game.act_otherwise(action, observer)
                });
            }
        }
        Ok(())
    }

    /// Naming a colour is the commonest of the other actions, so it has its own path.
    #[inline]
    fn act_otherwise(
        &mut self,
        action: Action,
        observer: &mut impl FnMut(Event),
    ) -> Result<(), Reason> {
        match (action, self.phase) {
            (Action::NameColor(color), Phase::NameColor { penalty })
                if self.check(action).is_ok() =>
            {
                self.name_color(color, penalty, observer);
            }
            _ => {
                self.check(action)?;
                self.act_for(self.seat, action, observer);
            }
        }
        Ok(())
    }

    /// Calls `step` without inlining it, so that a rare action does not bloat the caller's loop.
    /// That loop reads `seat` and `playable` next. Returning them and storing them again lets the
    /// compiler keep them in registers, which it could not do across an opaque call.
    #[inline]
    fn out_of_line<O, T>(
        &mut self,
        observer: &mut O,
        step: impl FnOnce(&mut Self, &mut O) -> T,
    ) -> T {
        #[inline(never)]
        fn take<O, T>(
            game: &mut Game,
            observer: &mut O,
            step: impl FnOnce(&mut Game, &mut O) -> T,
        ) -> (T, Seat, CardSet) {
            (step(game, observer), game.seat, game.playable)
        }
        let result;
        (result, self.seat, self.playable) = take(self, observer, step);
        result
    }

    /// Carries out a legal action of any seat. [`act`](Self::act) is a short cut to the commonest.
    pub(super) fn act_for(&mut self, seat: Seat, action: Action, observer: &mut impl FnMut(Event)) {
        match action {
            Action::Play(card) => {
                if std::mem::replace(&mut self.seat, seat) != seat {
                    observer(Event::JumpedIn { seat });
                }
                self.play(card, observer);
            }
            Action::PlayWild(color) => self.play_naming(Card::WILD, color, observer),
            Action::PlayWildDrawFour(color) => {
                self.play_naming(Card::WILD_DRAW_FOUR, color, observer)
            }
            Action::Draw => match self.phase {
                Phase::Penalty { cards } => {
                    self.suspect = None;
                    self.pay(seat, cards, observer);
                }
                _ => self.draw(observer),
            },
            Action::Pass => self.pass(observer),
            Action::Challenge => self.challenge(observer),
            Action::NameColor(color) => self.name_color_if_asked(color, observer),
            Action::Swap(with) => self.swap(with, observer),
            Action::CallUno => self.call(seat, observer),
            Action::Catch(caught) => self.catch(seat, caught, observer),
            Action::Leave => self.leave(seat, observer),
        }
    }

    fn play_naming(&mut self, wild: Card, color: Color, observer: &mut impl FnMut(Event)) {
        self.play(wild, observer);
        self.name_color_if_asked(color, observer);
    }

    /// A wild that was a last card gets no colour.
    fn name_color_if_asked(&mut self, color: Color, observer: &mut impl FnMut(Event)) {
        if let Phase::NameColor { penalty } = self.phase {
            self.name_color(color, penalty, observer);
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
        self.plays += 1;
        observer(Event::Played { seat, card });

        if was_last {
            self.out_of_line(observer, move |game, observer| game.win(observer));
        } else if !self.rules.effect_cards.contains(card) {
            self.fitting = CardSet::following(card);
            self.start_turn(next);
        } else {
            self.out_of_line(observer, move |game, observer| {
                game.take_effect(card, next, observer)
            });
        }
    }

    #[inline]
    fn take_effect(&mut self, card: Card, next: Seat, observer: &mut impl FnMut(Event)) {
        if self.rules.has(HouseRule::CallUno) {
            self.note_play();
        }
        let Some(face) = card.face() else {
            return self.await_color();
        };
        self.fitting = CardSet::following(card);
        match face {
            Face::Skip | Face::Reverse => {
                self.skip_or_reverse(face == Face::Reverse, next, observer)
            }
            Face::DrawTwo => {
                self.suspect = None;
                self.demand(next, self.penalty_of_top(), observer);
            }
            Face::Seven if self.rules.has(HouseRule::SevenZero) => {
                self.ask(Phase::Swap, CardSet::EMPTY)
            }
            Face::Zero if self.rules.has(HouseRule::SevenZero) => self.rotate_hands(observer),
            Face::Zero
            | Face::One
            | Face::Two
            | Face::Three
            | Face::Four
            | Face::Five
            | Face::Six
            | Face::Seven
            | Face::Eight
            | Face::Nine => self.start_turn(next),
        }
    }

    /// A processor cannot predict which of the two it is, so both share one path with no branch.
    #[inline]
    fn skip_or_reverse(&mut self, reverses: bool, next: Seat, observer: &mut impl FnMut(Event)) {
        let skips = !reverses | self.order.is_head_to_head();
        self.order.reverse_if(reverses);
        if reverses {
            let direction = self.order.direction();
            observer(Event::Reversed { direction });
        }
        if skips {
            observer(Event::Skipped { seat: next });
        }
        let last = std::hint::select_unpredictable(skips, next, self.seat);
        self.start_turn(self.order.after(last));
    }

    /// Follows the play of a wild. One that is stacked makes a larger penalty, and is always honest.
    #[inline]
    fn await_color(&mut self) {
        let (seat, penalty) = (self.seat, self.penalty_of_top());
        let open = (penalty == DRAW_FOUR) & !self.rules.has(HouseRule::NoBluffing);
        let bluffed = self.holds_color(seat);
        let suspect = self.color().map(|color| Suspect {
            seat,
            color,
            bluffed,
        });
        self.suspect = std::hint::select_unpredictable(open, suspect, None);
        self.ask(Phase::NameColor { penalty }, CardSet::EMPTY);
    }

    /// What the card just played makes the next seat owe, with any penalty it was stacked on.
    #[inline]
    fn penalty_of_top(&self) -> u32 {
        match self.phase {
            Phase::Penalty { cards } => cards.saturating_add(self.top.penalty()),
            _ => self.top.penalty(),
        }
    }

    #[inline]
    fn win(&mut self, observer: &mut impl FnMut(Event)) {
        if !self.top.is_wild() {
            self.fitting = CardSet::following(self.top);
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
            return self.out_of_line(observer, move |game, observer| game.draw_nothing(observer));
        };
        if self.fitting_for(seat).contains(card) {
            self.ask(Phase::Drawn, CardSet::of(card));
        } else if self.rules.has(HouseRule::DrawUntilPlayable) {
            self.out_of_line(observer, move |game, observer| game.draw_on(observer));
        } else {
            observer(Event::Passed { seat });
            self.start_turn(next);
        }
    }

    #[inline(never)]
    fn draw_on(&mut self, observer: &mut impl FnMut(Event)) {
        while let Some(card) = self.draw_card(self.seat, observer) {
            if self.fitting_for(self.seat).contains(card) {
                return self.ask(Phase::Drawn, CardSet::of(card));
            }
        }
        self.pass(observer);
    }

    #[cold]
    fn draw_nothing(&mut self, observer: &mut impl FnMut(Event)) {
        if self.rules.queue {
            return self.end(Outcome::OutOfCards(self.seat), observer);
        }
        let turns = self.idle_turns() + 1;
        self.idle = (self.turn + 1, turns);
        if turns < self.order.present().len() {
            return self.pass(observer);
        }
        observer(Event::Passed { seat: self.seat });
        self.end(Outcome::Blocked, observer);
    }

    #[inline]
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
    pub(super) fn name_color(
        &mut self,
        color: Color,
        penalty: u32,
        observer: &mut impl FnMut(Event),
    ) {
        let (seat, turned_up) = (self.seat, self.color().is_none());
        self.fitting = CardSet::of_color(color) | CardSet::WILDS;
        observer(Event::NamedColor { seat, color });
        match penalty {
            // The seat has yet to play.
            _ if turned_up => self.start_turn(seat),
            0 => self.start_turn(self.next_seat()),
            _ => self.demand(self.next_seat(), penalty, observer),
        }
    }

    /// Makes `victim` owe `cards`: at once, unless the rules leave it a choice.
    #[inline]
    fn demand(&mut self, victim: Seat, cards: u32, observer: &mut impl FnMut(Event)) {
        if !self.rules.stacks() && self.suspect.is_none() {
            return self.pay(victim, cards, observer);
        }
        self.seat = victim;
        self.turn += 1;
        self.ask(Phase::Penalty { cards }, self.stacking_cards(victim));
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
    pub(super) fn draw_penalty(
        &mut self,
        seat: Seat,
        cards: u32,
        observer: &mut impl FnMut(Event),
    ) -> bool {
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
        let Some(suspect) = self.suspect.take() else {
            return;
        };
        let (seat, accused, bluffed) = (self.seat, suspect.seat, suspect.bluffed);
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
        self.note_new_hand(seat);
        self.note_new_hand(with);
        observer(Event::Swapped { seat, with });
        self.start_turn(self.next_seat());
    }

    #[inline(never)]
    fn rotate_hands(&mut self, observer: &mut impl FnMut(Event)) {
        // The player's own place holds each hand in turn on its way to the next seat.
        for seat in self.order.round(self.seat) {
            self.hands.swap(self.seat.index(), seat.index());
            self.note_new_hand(seat);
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

    #[inline]
    pub(super) fn end(&mut self, outcome: Outcome, observer: &mut impl FnMut(Event)) {
        self.suspect = None;
        self.ask(Phase::Over(outcome), CardSet::EMPTY);
        observer(Event::Ended {
            outcome,
            points: outcome.winner().map_or(0, |winner| self.score(winner)),
            seats: self.seats() as u8,
        });
    }

    #[inline]
    pub(super) fn start_turn(&mut self, seat: Seat) {
        self.await_turn(seat);
        self.turn += 1;
    }

    /// Gives `seat` the turn that is awaited.
    #[inline]
    pub(super) fn await_turn(&mut self, seat: Seat) {
        let playable = self.hands[seat.index()].kinds() & self.fitting_for(seat);
        self.seat = seat;
        self.ask(Phase::Turn, playable);
    }

    #[inline]
    fn ask(&mut self, phase: Phase, playable: CardSet) {
        (self.phase, self.playable) = (phase, playable);
    }

    #[inline]
    pub(super) fn next_seat(&self) -> Seat {
        self.order.after(self.seat)
    }
}
