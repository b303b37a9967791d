//! A bot with a good human player's habits.

mod memory;
mod rival;
mod unseen;

pub(crate) use self::memory::Memory;
use self::unseen::Unseen;
use super::{name_best_color, seize, shortest_rival};
use crate::sets::CardSet;
use crate::{
    Action, BotError, Card, Color, Event, Face, HouseRule, Phase, Recap, Rng, Seat, Strategy, View,
};

/// Plays as a practised person does.
///
/// It saves its wilds, keeps the pairs of faces that let it change colour, steers to cards that the
/// next seat is unlikely to hold, and attacks a seat that is about to go out, now and then with a
/// bluff. It challenges at random, and always once that seat has been caught bluffing. Its choices
/// may improve between releases.
#[derive(Clone, Debug, Default)]
pub struct Heuristic {
    memory: Memory,
}

impl Strategy for Heuristic {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        if view.playable().contains(Card::WILD_DRAW_FOUR) && attacks(view, rng) {
            return Action::Play(Card::WILD_DRAW_FOUR);
        }
        match (view.phase(), self.best_card(view)) {
            (Phase::Drawn, Some(card)) if card.is_wild() && can_wait(view) => Action::Pass,
            (_, Some(card)) => Action::Play(card),
            (Phase::NameColor { .. }, _) => {
                let unseen = Unseen::by(view);
                name_best_color(|color| self.color_worth(view, &unseen, color))
            }
            (Phase::Swap, _) => Action::Swap(shortest_rival(view)),
            (Phase::Penalty { .. }, _) if view.answer_set().challenge && self.doubts(view, rng) => {
                Action::Challenge
            }
            (Phase::Turn | Phase::Penalty { .. }, _) => Action::Draw,
            (Phase::Drawn | Phase::Over(_), _) => Action::Pass,
        }
    }

    fn interject(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Option<Action>, BotError> {
        Ok(seize(view))
    }

    fn game_started(&mut self, _: &View<'_>) {
        *self = Self::default();
    }

    fn observe(&mut self, event: &Event) {
        self.memory.observe(*event);
    }

    fn catch_up(&mut self, recap: &Recap<'_>) {
        self.memory.clone_from(recap.memory);
    }
}

impl Heuristic {
    fn may_hold(&self, view: &View<'_>, unseen: &Unseen, seat: Seat, cards: CardSet) -> i32 {
        self.memory.rivals[seat.index()].may_hold(cards, view.hand_size(seat), unseen)
    }

    fn best_card(&self, view: &View<'_>) -> Option<Card> {
        let cards = view.honest_cards();
        if cards.without_lowest().is_empty() {
            return cards.lowest();
        }
        let unseen = Unseen::by(view);
        cards
            .iter()
            .max_by_key(|&card| self.worth(view, &unseen, card))
    }

    /// How good it is to play `card` now. The weights were fitted in games against `Random`.
    fn worth(&self, view: &View<'_>, unseen: &Unseen, card: Card) -> i32 {
        let (hand, next) = (view.hand(), next_seat(view));
        let threatened = view.hand_size(next) <= 2;
        let Some((color, face)) = card.color().zip(card.face()) else {
            return -500 + points(card == Card::WILD_DRAW_FOUR && threatened, 50);
        };
        let following = CardSet::following(card) - CardSet::WILDS;
        let bridges = hand.count_among(CardSet::of_face(face) - CardSet::of_color(color)) as i32;
        let worth =
            -30 * bridges - 10 * hand.count_color(color).min(4) as i32 + swap_worth(view, face);
        if face < Face::DrawTwo {
            let answered = self.may_hold(view, unseen, next, following);
            let risk = answered * (12 + points(threatened, 22))
                + 12 * unseen.among(following).len() as i32;
            return worth - risk / 10 - points(is_needed_last(view), 1000);
        }
        let has_follow_up = hand.count_among(following) > 1;
        worth - 60 - points(bridges > 0, 140)
            + points(has_follow_up, 30)
            + points(face == Face::DrawTwo, 15 + points(threatened, 80))
    }

    fn color_worth(&self, view: &View<'_>, unseen: &Unseen, color: Color) -> i32 {
        let cards = CardSet::of_color(color);
        200 * view.hand().count_color(color) as i32
            - self.may_hold(view, unseen, next_seat(view), cards)
            - 3 * unseen.among(cards).len() as i32
    }

    /// Whether to challenge. A bluff that is caught loses eight cards on the exchange and a wrong
    /// challenge only two, so doubting one in three is enough to make bluffing a loss.
    fn doubts(&self, view: &View<'_>, rng: &mut Rng) -> bool {
        let Some((accused, color)) = view.suspect() else {
            return false;
        };
        let holds = self.may_hold(view, &Unseen::by(view), accused, CardSet::of_color(color));
        let stakes_are_high = view.hand_size(accused) == 1 || view.hand().len() == 1;
        let percent = 25 + holds / 4 + points(stakes_are_high, 20);
        self.memory.bluffers[accused.index()] || (rng.below(100) as i32) < percent
    }
}

/// Whether to play its Wild Draw Four against a seat that is about to go out: always if that is
/// honest, and otherwise one time in three.
fn attacks(view: &View<'_>, rng: &mut Rng) -> bool {
    view.hand_size(next_seat(view)) == 1 && (!view.would_bluff() || rng.below(3) == 0)
}

/// Whether the end is so far off that a wild just drawn is worth more in the hand.
fn can_wait(view: &View<'_>) -> bool {
    view.answer_set().pass && view.hand().len() > 2 && view.hand_size(shortest_rival(view)) > 3
}

/// Under `seven-zero`, what it gains by the hand that a 7 or a 0 would bring.
fn swap_worth(view: &View<'_>, face: Face) -> i32 {
    let giver = match face {
        _ if !view.rules().has(HouseRule::SevenZero) => return 0,
        Face::Seven => shortest_rival(view),
        Face::Zero => view.seat_before(view.seat()),
        _ => return 0,
    };
    60 * (view.hand().len() as i32 - 1 - view.hand_size(giver) as i32)
}

/// Whether it has just the one number that `number-finish` wants it to end on.
fn is_needed_last(view: &View<'_>) -> bool {
    view.rules().has(HouseRule::NumberFinish) && view.hand().count_among(CardSet::NUMBERS) == 1
}

fn next_seat(view: &View<'_>) -> Seat {
    view.seat_after(view.seat())
}

fn points(earned: bool, points: i32) -> i32 {
    if earned { points } else { 0 }
}
