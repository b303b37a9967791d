//! A bot with a good human player's habits.

use super::{name_best_color, shortest_rival};
use crate::{Action, Card, Color, Event, Face, Hand, HouseRule, Phase, Rng, Seat, Strategy, View};

/// Plays as a practised person does.
///
/// It saves its wilds, keeps the pairs of faces that let it change colour, steers to colours that
/// made the next seat draw or are nearly used up, and attacks a seat that is about to go out. It
/// never bluffs or challenges. Its choices may improve between releases.
#[derive(Clone, Debug, Default)]
pub struct Heuristic {
    /// The set that may follow the card on top, by the events so far.
    wanted: u64,
    /// For each seat, the set that was wanted when it last had to draw.
    lacks: [u64; 10],
    /// How many of the coming draws are a penalty, and so say nothing about a hand.
    penalty_draws: u32,
}

impl Strategy for Heuristic {
    fn choose(&mut self, view: &View<'_>, _: &mut Rng) -> Action {
        let best = Card::each(view.honest_cards()).max_by_key(|&card| self.worth(view, card));
        match (view.phase(), best) {
            (Phase::Drawn, Some(card)) if card.is_wild() && can_wait(view) => Action::Pass,
            (_, Some(card)) => Action::Play(card),
            (Phase::NameColor { .. }, _) => name_best_color(|color| self.color_worth(view, color)),
            (Phase::Swap, _) => Action::Swap(shortest_rival(view)),
            (Phase::Turn | Phase::Penalty { .. }, _) => Action::Draw,
            (Phase::Drawn | Phase::Over(_), _) => Action::Pass,
        }
    }

    fn observe(&mut self, event: &Event) {
        match *event {
            Event::TurnedUp { card } => {
                *self = Self::default();
                self.wanted = card.followers();
            }
            Event::Played { card, .. } => self.wanted = card.followers(),
            Event::NamedColor { color, .. } => self.wanted |= color.cards(),
            Event::Penalized { cards, .. } => self.penalty_draws = cards,
            Event::Skipped { .. } => self.penalty_draws = 0,
            Event::Drew { .. } if self.penalty_draws > 0 => self.penalty_draws -= 1,
            Event::Drew { seat, .. } => {
                if let Some(lacks) = self.lacks.get_mut(seat.index()) {
                    *lacks = self.wanted;
                }
            }
            Event::Swapped { .. } | Event::Rotated { .. } => self.lacks = Default::default(),
            _ => {}
        }
    }
}

impl Heuristic {
    /// How good it is to play `card` now. The weights were fitted in games against `Random`.
    fn worth(&self, view: &View<'_>, card: Card) -> i32 {
        let (hand, next) = (view.hand(), next_seat(view));
        let threatened = view.hand_size(next) <= 2;
        let Some((color, face)) = card.color().zip(card.face()) else {
            return -200 + points(card == Card::WILD_DRAW_FOUR && threatened, 50);
        };
        let bridges = hand.count_among(face.cards() & !color.cards()) as i32;
        let worth = -35 * bridges + swap_worth(view, face);
        if face < Face::DrawTwo {
            let answers = unseen_among(view, card.followers() & !self.lacks[next.index()]);
            return worth + points(self.seems_void(next, color), 35) - answers;
        }
        let has_follow_up = hand.count_among(card.followers() & !Card::WILDS) > 1;
        worth - 20 - points(bridges > 0, 40)
            + points(has_follow_up, 30)
            + points(threatened, 10)
            + points(face == Face::DrawTwo, 20)
    }

    fn color_worth(&self, view: &View<'_>, color: Color) -> i32 {
        20 * view.hand().count_color(color) as i32
            + points(self.seems_void(next_seat(view), color), 5)
            - unseen_among(view, color.cards())
    }

    fn seems_void(&self, seat: Seat, color: Color) -> bool {
        color.cards() & !self.lacks[seat.index()] == 0
    }
}

/// Under `seven-zero`, what it gains by the hand that a 7 or a 0 would bring.
fn swap_worth(view: &View<'_>, face: Face) -> i32 {
    let giver = match face {
        _ if !view.rules().has(HouseRule::SevenZero) => return 0,
        Face::Seven => shortest_rival(view),
        Face::Zero => view.direction().reversed().after(view.seat(), view.seats()),
        _ => return 0,
    };
    60 * (view.hand().len() as i32 - 1 - view.hand_size(giver) as i32)
}

/// Whether the end is so far off that a wild just drawn is worth more in the hand.
fn can_wait(view: &View<'_>) -> bool {
    view.legal().contains(Action::Pass)
        && view.hand().len() > 2
        && view.hand_size(shortest_rival(view)) > 3
}

/// How many cards of a set may still be in other hands or the pile.
fn unseen_among(view: &View<'_>, cards: u64) -> i32 {
    let discarded = view
        .discards()
        .iter()
        .filter(|card| card.bit() & cards != 0);
    let seen = discarded.count() + view.hand().count_among(cards);
    Hand::DECK.count_among(cards).saturating_sub(seen) as i32
}

fn next_seat(view: &View<'_>) -> Seat {
    view.direction().after(view.seat(), view.seats())
}

fn points(earned: bool, points: i32) -> i32 {
    if earned { points } else { 0 }
}
