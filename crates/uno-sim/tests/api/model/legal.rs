//! What the model allows, and whether a reason for refusing is true.

use uno_sim::{Action, Card, HouseRule, Reason};

use super::{Awaiting, Model, is_draw_two};

fn is_number(card: Card) -> bool {
    card.points() < 10
}

impl Model {
    pub(super) fn holds_color(&self) -> bool {
        self.hands[self.seat]
            .iter()
            .any(|card| card.color() == self.color)
    }

    fn matches(&self, card: Card) -> bool {
        card.is_wild() || card.color() == self.color || card.face() == self.top.face()
    }

    pub(super) fn fits(&self, card: Card) -> bool {
        let bluff = card == Card::WILD_DRAW_FOUR && self.holds_color();
        self.matches(card) && !(bluff && self.has(HouseRule::NoBluffing))
    }

    fn stacks(&self, card: Card) -> bool {
        let (mixed, four) = (self.has(HouseRule::MixedStacking), Card::WILD_DRAW_FOUR);
        let alike = is_draw_two(card) && is_draw_two(self.top) || card == four && self.top == four;
        let across = card == four || is_draw_two(card) && card.color() == self.color;
        alike && self.has(HouseRule::Stacking) || (alike || across) && mixed
    }

    fn may_not_finish(&self, seat: usize, card: Card) -> bool {
        self.has(HouseRule::NumberFinish) && self.hands[seat] == [card] && !is_number(card)
    }

    fn must_play(&self) -> bool {
        let honest = |card| {
            card != Card::WILD_DRAW_FOUR
                || self.awaiting == Awaiting::Penalty
                || !self.holds_color()
        };
        let can = |&card: &Card| honest(card) && self.allows(self.seat, Action::Play(card));
        self.has(HouseRule::ForcedPlay) && self.hands[self.seat].iter().any(can)
    }

    pub(super) fn allows(&self, seat: usize, action: Action) -> bool {
        if matches!(self.awaiting, Awaiting::Over(_)) || !self.is_present(seat) {
            return false;
        }
        let (hand, own_turn) = (&self.hands[seat], seat == self.seat);
        match (self.awaiting, action) {
            (_, Action::Leave) => true,
            (_, Action::CallUno) => {
                let few = hand.len() == 1 || hand.len() == 2 && own_turn;
                self.has(HouseRule::CallUno) && few && !self.called[seat]
            }
            (_, Action::Catch(caught)) => {
                caught.index() != seat && self.catchable == Some(caught.index())
            }
            (_, Action::PlayWild(_)) => self.allows(seat, Action::Play(Card::WILD)),
            (_, Action::PlayWildDrawFour(_)) => {
                self.allows(seat, Action::Play(Card::WILD_DRAW_FOUR))
            }
            (_, Action::Play(card)) if !hand.contains(&card) || self.may_not_finish(seat, card) => {
                false
            }
            (Awaiting::Turn, Action::Play(card)) if !own_turn => {
                self.has(HouseRule::JumpIn) && card == self.top && !card.is_wild()
            }
            _ if !own_turn => false,
            (Awaiting::Turn, Action::Play(card)) => self.fits(card),
            (Awaiting::Drawn(drawn), Action::Play(card)) => card == drawn,
            (Awaiting::Penalty, Action::Play(card)) => self.stacks(card),
            (Awaiting::Turn | Awaiting::Penalty, Action::Draw)
            | (Awaiting::Drawn(_), Action::Pass) => !self.must_play(),
            (Awaiting::Penalty, Action::Challenge) => self.bluff.is_some(),
            (Awaiting::Color, Action::NameColor(_)) => true,
            (Awaiting::Swap, Action::Swap(with)) => {
                with.index() != seat && self.is_present(with.index())
            }
            _ => false,
        }
    }

    /// Whether what `reason` says is so.
    pub(super) fn bears_out(&self, seat: usize, action: Action, reason: Reason) -> bool {
        let (awaiting, card) = (self.awaiting, action.card());
        let held = || card.is_some_and(|card| self.hands[seat].contains(&card));
        match (reason, action) {
            (Reason::GameOver, _) => matches!(awaiting, Awaiting::Over(_)),
            (Reason::NoSuchSeat, _) => seat >= self.hands.len(),
            (Reason::HasLeft, _) => self.left[seat],
            (Reason::NotYourTurn { to_move, .. }, _) => {
                to_move.index() == self.seat && seat != self.seat
            }
            (Reason::NotHeld, _) => card.is_some() && !held(),
            (Reason::DoesNotMatch { top, color, .. }, Action::Play(card)) => {
                (top, Some(color)) == (self.top, self.color) && !self.matches(card)
            }
            (Reason::ColorFirst, _) => awaiting == Awaiting::Color,
            (Reason::SwapFirst, _) => awaiting == Awaiting::Swap,
            (Reason::PenaltyFirst { cards, .. }, _) => {
                awaiting == Awaiting::Penalty
                    && cards as usize == self.owed
                    && !card.is_some_and(|card| self.stacks(card))
            }
            (Reason::OnlyDrawnCard, _) => {
                matches!(awaiting, Awaiting::Drawn(drawn) if held() && card != Some(drawn))
            }
            (Reason::AlreadyDrew, Action::Draw) => matches!(awaiting, Awaiting::Drawn(_)),
            (Reason::DrawFirst, Action::Pass) => awaiting == Awaiting::Turn && !self.must_play(),
            (Reason::MustPlay, Action::Draw | Action::Pass) => self.must_play(),
            (Reason::WouldBluff, _) => {
                card == Some(Card::WILD_DRAW_FOUR)
                    && self.has(HouseRule::NoBluffing)
                    && self.holds_color()
            }
            (Reason::LastCardNotNumber, _) => {
                card.is_some_and(|card| self.may_not_finish(seat, card))
            }
            (Reason::NothingToChallenge, Action::Challenge) => {
                awaiting != Awaiting::Penalty || self.bluff.is_none()
            }
            (Reason::NoColorToName, Action::NameColor(_)) => awaiting != Awaiting::Color,
            (Reason::NoSwap, Action::Swap(_)) => awaiting != Awaiting::Swap,
            (Reason::NotARival, Action::Swap(other) | Action::Catch(other)) => {
                other.index() == seat || !self.is_present(other.index())
            }
            (Reason::RuleOff(rule @ HouseRule::SevenZero), Action::Swap(_))
            | (Reason::RuleOff(rule @ HouseRule::CallUno), Action::CallUno | Action::Catch(_)) => {
                !self.has(rule)
            }
            (Reason::TooEarlyToCall, Action::CallUno) => {
                self.hands[seat].len() > 1 + usize::from(seat == self.seat)
            }
            (Reason::AlreadyCalled, Action::CallUno) => self.called[seat],
            (Reason::NotCatchable, Action::Catch(caught)) => self.catchable != Some(caught.index()),
            _ => false,
        }
    }
}
