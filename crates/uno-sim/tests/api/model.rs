//! Random playouts under random switches, beside a slow model of the official rules.

use proptest::prelude::*;
use uno_sim::{
    Action, Card, Color, Direction, Event, Face, Game, Hand, HouseRule, Outcome, Rng, Rules, Seat,
    Setup,
};

use crate::seeded;

#[derive(Clone, Copy, PartialEq)]
enum Awaiting {
    Turn,
    Drawn(Card),
    Color,
    Swap,
    Penalty,
    Over(Outcome),
}

/// Knows how many cards are in the pile, and learns which from the engine's events.
struct Model {
    rules: Rules,
    hands: Vec<Vec<Card>>,
    stock: usize,
    discards: usize,
    top: Card,
    color: Option<Color>,
    seat: usize,
    step: usize,
    awaiting: Awaiting,
    owed: usize,
    /// Whether the Wild Draw Four on top was a bluff, if it can be challenged.
    bluff: Option<bool>,
    idle: usize,
    draws: Vec<Card>,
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
            stock: view.pile_size(),
            discards: 1,
            top: view.top(),
            color: view.top().color(),
            seat: 0,
            step: 1,
            awaiting: if view.top().is_wild() {
                Awaiting::Color
            } else {
                Awaiting::Turn
            },
            owed: 0,
            bluff: None,
            idle: 0,
            draws: Vec::new(),
        }
    }

    fn holds_color(&self) -> bool {
        self.hands[self.seat]
            .iter()
            .any(|card| card.color() == self.color)
    }

    fn fits(&self, card: Card) -> bool {
        if card == Card::WILD_DRAW_FOUR && self.rules.has(HouseRule::NoBluffing) {
            return !self.holds_color();
        }
        card.is_wild() || card.color() == self.color || card.face() == self.top.face()
    }

    fn allows(&self, action: Action) -> bool {
        let honest = |card| {
            card != Card::WILD_DRAW_FOUR
                || self.awaiting == Awaiting::Penalty
                || !self.holds_color()
        };
        let must_play = || {
            let can = |&card: &Card| honest(card) && self.allows(Action::Play(card));
            self.rules.has(HouseRule::ForcedPlay) && self.hands[self.seat].iter().any(can)
        };
        match (self.awaiting, action) {
            (_, Action::Play(card)) if !self.hands[self.seat].contains(&card) => false,
            (Awaiting::Turn, Action::Play(card)) => self.fits(card),
            (Awaiting::Drawn(drawn), Action::Play(card)) => card == drawn,
            (Awaiting::Penalty, Action::Play(card)) => {
                self.rules.has(HouseRule::Stacking)
                    && card.face() == self.top.face()
                    && card != Card::WILD
            }
            (Awaiting::Turn | Awaiting::Penalty, Action::Draw)
            | (Awaiting::Drawn(_), Action::Pass) => !must_play(),
            (Awaiting::Penalty, Action::Challenge) => self.bluff.is_some(),
            (Awaiting::Color, Action::NameColor(_)) => true,
            (Awaiting::Swap, Action::Swap(seat)) => {
                seat.index() != self.seat && seat.index() < self.hands.len()
            }
            _ => false,
        }
    }

    fn ahead(&self, seats: usize) -> usize {
        (self.seat + seats * self.step) % self.hands.len()
    }

    fn advance(&mut self, seats: usize) {
        (self.seat, self.awaiting) = (self.ahead(seats), Awaiting::Turn);
    }

    fn draw(&mut self, seat: usize, count: usize) -> Option<Card> {
        let mut last = None;
        for _ in 0..count {
            if self.stock == 0 {
                (self.stock, self.discards) = (self.discards - 1, 1);
            }
            self.stock = self.stock.checked_sub(1)?;
            last = Some(self.draws.remove(0));
            self.hands[seat].extend(last);
            self.idle = 0;
        }
        last
    }

    fn pay(&mut self, extra: usize) {
        let owed = std::mem::take(&mut self.owed);
        self.draw(self.seat, owed + extra);
        self.advance(1);
    }

    fn pass_on_penalty(&mut self) {
        self.advance(1);
        if self.owed > 0 && (self.bluff.is_some() || self.rules.has(HouseRule::Stacking)) {
            self.awaiting = Awaiting::Penalty;
        } else if self.owed > 0 {
            self.pay(0);
        }
    }

    fn play(&mut self, card: Card) {
        let challengeable = card == Card::WILD_DRAW_FOUR
            && self.owed == 0
            && !self.rules.has(HouseRule::NoBluffing);
        self.bluff = challengeable.then(|| self.holds_color());
        let hand = &mut self.hands[self.seat];
        hand.remove(hand.iter().position(|&held| held == card).unwrap());
        (self.top, self.color, self.idle) = (card, card.color().or(self.color), 0);
        self.discards += 1;
        self.owed += match card.face() {
            Some(Face::DrawTwo) => 2,
            _ => 4 * usize::from(card == Card::WILD_DRAW_FOUR),
        };
        let (seats, seven_zero) = (self.hands.len(), self.rules.has(HouseRule::SevenZero));
        match card.face() {
            _ if self.hands[self.seat].is_empty() => {
                self.draw(self.ahead(1), self.owed);
                self.awaiting = Awaiting::Over(Outcome::Won(Seat::new(self.seat + 1).unwrap()));
            }
            None => self.awaiting = Awaiting::Color,
            Some(Face::Skip) => self.advance(2),
            Some(Face::Reverse) => {
                self.step = seats - self.step;
                self.advance(if seats == 2 { 2 } else { 1 });
            }
            Some(Face::Seven) if seven_zero => self.awaiting = Awaiting::Swap,
            Some(Face::Zero) if seven_zero => {
                self.hands.rotate_right(self.step);
                self.advance(1);
            }
            _ => self.pass_on_penalty(),
        }
    }

    fn draw_by_choice(&mut self) {
        let mut drew = false;
        while let Some(card) = self.draw(self.seat, 1) {
            drew = true;
            if self.fits(card) {
                self.awaiting = Awaiting::Drawn(card);
                return;
            }
            if !self.rules.has(HouseRule::DrawUntilPlayable) {
                break;
            }
        }
        self.advance(1);
        self.idle += usize::from(!drew);
        if self.idle == self.hands.len() {
            self.awaiting = Awaiting::Over(Outcome::Blocked);
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Play(card) => self.play(card),
            Action::Draw if self.awaiting == Awaiting::Penalty => self.pay(0),
            Action::Draw => self.draw_by_choice(),
            Action::Challenge if self.bluff == Some(true) => {
                self.draw(self.ahead(self.hands.len() - 1), 4);
                (self.owed, self.awaiting) = (0, Awaiting::Turn);
            }
            Action::Challenge => self.pay(2),
            Action::NameColor(color) => match self.color.replace(color) {
                Some(_) => self.pass_on_penalty(),
                None => self.awaiting = Awaiting::Turn,
            },
            Action::Swap(seat) => {
                self.hands.swap(self.seat, seat.index());
                self.advance(1);
            }
            _ => self.advance(1),
        }
    }

    fn assert_matches(&self, game: &Game) {
        let view = game.view(Seat::FIRST);
        assert_eq!(self.draws, []);
        assert_eq!((view.top(), view.color()), (self.top, self.color));
        assert_eq!(
            (view.pile_size(), view.discards().len()),
            (self.stock, self.discards)
        );
        for seat in Seat::all(game.seats()) {
            assert_eq!(
                *game.hand(seat),
                self.hands[seat.index()].iter().copied().collect()
            );
        }
        match self.awaiting {
            Awaiting::Over(outcome) => assert_eq!(game.outcome(), Some(outcome)),
            _ => assert_eq!(game.to_move(), Seat::new(self.seat + 1)),
        }
        assert!(
            game.seats() == 2 || (view.direction() == Direction::Clockwise) == (self.step == 1)
        );

        let outside: Hand = self
            .hands
            .concat()
            .into_iter()
            .chain(view.discards().to_vec())
            .collect();
        assert_eq!(outside.len() + view.pile_size(), 108);
        assert!(
            Card::ALL
                .iter()
                .all(|&card| outside.count(card) <= Hand::DECK.count(card))
        );
    }
}

fn every_action() -> impl Iterator<Item = Action> {
    let plays = Card::ALL.map(Action::Play).into_iter();
    let simple = plays.chain([Action::Draw, Action::Pass, Action::Challenge]);
    simple
        .chain(Color::ALL.map(Action::NameColor))
        .chain(Seat::all(18).map(Action::Swap))
}

fn shuffled_game(rules: Rules, seats: usize, rng: &mut Rng) -> Game {
    let mut deck: Vec<_> = Hand::DECK.iter().collect();
    rng.shuffle(&mut deck);
    let hands = deck
        .chunks(7)
        .take(seats)
        .map(|cards| cards.iter().copied().collect());
    Game::new(
        Setup::new(rules, hands.collect(), deck[7 * seats..].to_vec()).unwrap(),
        rng.next_u64(),
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn playouts_agree_with_the_model(switches: [bool; 5], seats in 2..=10_usize, hoarding in 0..4_usize, seed: u64) {
        let house = HouseRule::ALL.iter().zip(switches).filter(|(_, on)| *on);
        let rules = house.fold(Rules::official(), |rules, (&rule, _)| rules.with(rule));
        let mut rng = Rng::new(seed);
        let mut game = shuffled_game(rules, seats, &mut rng);
        let mut model = Model::new(&game);
        for _ in 0..400 {
            let legal: Vec<_> = every_action().filter(|&action| model.allows(action)).collect();
            prop_assert_eq!(&game.legal_actions().collect::<Vec<_>>(), &legal);
            let before = game.clone();
            for action in every_action().filter(|action| !legal.contains(action)) {
                prop_assert_eq!(game.apply(action).unwrap_err().action(), action);
            }
            prop_assert_eq!(&game, &before);

            // Seats that would rather not play bring on reshuffles, short draws and blocked games.
            let reluctant = legal.iter().find(|action| matches!(action, Action::Draw | Action::Pass));
            let reluctant = reluctant.filter(|_| rng.below(8) < [0, 0, 4, 7][hoarding]);
            let Some(&action) = reluctant.or(rng.choose(&legal)) else { break };
            game.apply_observed(action, |event| {
                if let Event::Drew { card, .. } = event {
                    model.draws.extend(card);
                }
            }).unwrap();
            model.apply(action);
            model.assert_matches(&game);
        }
    }

    #[test]
    fn a_sample_keeps_all_that_its_seat_sees(seats in 2..=10_usize, steps in 0..200, seed: u64) {
        let mut rng = Rng::new(seed);
        let mut game = Game::deal(Rules::official().with(HouseRule::Stacking), seats, seed).unwrap();
        for _ in 0..steps {
            let mut next = game.clone();
            next.apply(rng.choose(game.legal_actions()).unwrap()).unwrap();
            if next.outcome().is_none() {
                game = next;
            }
        }
        let seat = game.to_move().unwrap();
        let sample = Game::new(Setup::sample(&game.view(seat), &mut rng).unwrap(), 0);
        let seen = |game: &Game| {
            let view = game.view(seat);
            let sizes: Vec<_> = Seat::all(seats).map(|seat| view.hand_size(seat)).collect();
            (format!("{view:?}"), sizes, view.unseen(), view.legal_actions().collect::<Vec<_>>())
        };
        prop_assert_eq!(seen(&sample), seen(&game));

        // Nothing hidden leaks: a sample of the sample is the same as a sample of the game.
        let resample = |game: &Game| Setup::sample(&game.view(seat), &mut Rng::new(seed));
        prop_assert_eq!(resample(&sample), resample(&game));
    }
}
