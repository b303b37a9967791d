//! A slow model of the official rules and the house rules. Its state is here, `legal` and `turn`
//! are its rules, and `playouts` compares the engine with it.

mod legal;
mod playouts;
mod turn;

use uno_sim::{Card, Color, Face, Game, HouseRule, Outcome, Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Awaiting {
    Turn,
    Drawn(Card),
    Color,
    Swap,
    Penalty,
    Over(Outcome),
}

/// Knows how many cards are in the pile, and learns what chance decides from the engine's events.
struct Model {
    rules: Rules,
    hands: Vec<Vec<Card>>,
    left: Vec<bool>,
    called: Vec<bool>,
    catchable: Option<usize>,
    stock: usize,
    discards: usize,
    top: Card,
    color: Option<Color>,
    seat: usize,
    clockwise: bool,
    awaiting: Awaiting,
    owed: usize,
    /// Who played the Wild Draw Four on top and whether it was a bluff, if it can be challenged.
    bluff: Option<(usize, bool)>,
    idle: usize,
    draws: Vec<Card>,
    named: Option<Color>,
}

fn is_draw_two(card: Card) -> bool {
    card.face() == Some(Face::DrawTwo)
}

impl Model {
    /// Takes over from a deal whose first card had no effect but to ask for a colour.
    fn new(game: &Game) -> Self {
        let view = game.view(Seat::FIRST);
        Self {
            rules: view.rules(),
            hands: Seat::all(game.seats())
                .map(|seat| game.hand(seat).iter().collect())
                .collect(),
            left: vec![false; game.seats()],
            called: vec![false; game.seats()],
            catchable: None,
            stock: view.pile_size(),
            discards: 1,
            top: view.top(),
            color: view.top().color(),
            seat: 0,
            clockwise: true,
            awaiting: if view.top().is_wild() {
                Awaiting::Color
            } else {
                Awaiting::Turn
            },
            owed: 0,
            bluff: None,
            idle: 0,
            draws: Vec::new(),
            named: None,
        }
    }

    fn has(&self, rule: HouseRule) -> bool {
        self.rules.has(rule)
    }

    fn is_present(&self, seat: usize) -> bool {
        self.left.get(seat) == Some(&false)
    }

    fn present(&self) -> Vec<usize> {
        (0..self.hands.len())
            .filter(|&seat| !self.left[seat])
            .collect()
    }
}
