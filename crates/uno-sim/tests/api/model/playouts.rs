//! Random playouts under random switches, with the engine held to the model at every step.

use proptest::prelude::*;
use uno_sim::{Action, Card, Direction, Event, Game, Hand, Rng, Rules, Seat, Setup};

use super::{Awaiting, Model};
use crate::games::{every_action, random_move, random_rules, random_seats, seat};
use crate::seeded;

impl Model {
    fn assert_matches(&self, game: &Game) {
        let view = game.view(Seat::FIRST);
        assert_eq!(self.draws, []);
        assert_eq!((view.top(), view.color()), (self.top, self.color));
        assert_eq!(
            (view.pile_size(), view.discards().len()),
            (self.stock, self.discards)
        );
        for (index, seat) in Seat::all(game.seats()).enumerate() {
            assert_eq!(
                *game.hand(seat),
                self.hands[index].iter().copied().collect()
            );
            assert_eq!(game.has_left(seat), self.left[index]);
            assert_eq!(
                view.has_called(seat),
                self.called[index] && !self.hands[index].is_empty()
            );
        }
        match self.awaiting {
            Awaiting::Over(outcome) => assert_eq!(game.outcome(), Some(outcome)),
            _ => assert_eq!(game.to_move(), Seat::new(self.seat + 1)),
        }
        assert_eq!(view.direction() == Direction::Clockwise, self.clockwise);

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

    /// What `seat` is listed and allowed is what the model allows, and the rest has a true reason.
    fn assert_judges_alike(&self, game: &Game, seat: Seat) {
        let is_listed = |action: &Action| {
            !matches!(
                action,
                Action::PlayWild(_) | Action::PlayWildDrawFour(_) | Action::Leave
            )
        };
        let (allowed, refused): (Vec<_>, Vec<_>) =
            every_action().partition(|&action| self.allows(seat.index(), action));
        let listed = game.view(seat).answers().chain(game.optional_actions(seat));
        assert_eq!(listed.size_hint().0, listed.clone().count());
        assert_eq!(
            Vec::from_iter(listed),
            Vec::from_iter(allowed.into_iter().filter(is_listed))
        );

        let mut tried = game.clone();
        for action in refused {
            let error = tried.apply_for(seat, action).unwrap_err();
            assert_eq!(error.action(), Some(action));
            assert!(
                self.bears_out(seat.index(), action, error.reason()),
                "{error}"
            );
            if game.to_move() == Some(seat) {
                assert_eq!(tried.apply(action), Err(error));
            }
        }
        assert_eq!(&tried, game);
    }
}

fn shuffled_game(rules: Rules, seats: usize, rng: &mut Rng) -> Game {
    let (mut deck, size): (Vec<_>, _) = (Hand::DECK.iter().collect(), rules.hand_size());
    rng.shuffle(&mut deck);
    let hands = deck
        .chunks(size)
        .take(seats)
        .map(|cards| cards.iter().copied().collect());
    let setup = Setup::new(rules, hands.collect(), deck[size * seats..].to_vec());
    Game::new(setup.unwrap(), rng.next_u64())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn playouts_agree_with_the_model(hoarding in 0..4_usize, seed: u64) {
        let rng = &mut Rng::new(seed);
        let seats = random_seats(rng);
        let mut game = shuffled_game(random_rules(Rules::official(), rng), seats, rng);
        let mut model = Model::new(&game);
        for _ in 0..300 {
            model.assert_judges_alike(&game, seat(model.seat + 1));
            model.assert_judges_alike(&game, seat(1 + rng.below(seats + 1)));

            // Seats that would rather not play bring on reshuffles, short draws and blocked games.
            let reluctant = game.answers().find(|action| matches!(action, Action::Draw | Action::Pass));
            let reluctant = game.to_move().zip(reluctant).filter(|_| rng.below(8) < [0, 0, 4, 7][hoarding]);
            let Some((mover, action)) = reluctant.or(random_move(&game, rng)) else { break };
            let mut plain = game.clone();
            game.apply_for_observed(mover, action, |event| match event {
                Event::Drew { card, .. } => model.draws.extend(card),
                Event::NamedColor { color, .. } => model.named = Some(color),
                _ => {}
            }).unwrap();
            model.apply(mover.index(), action);
            model.assert_matches(&game);
            if plain.to_move() == Some(mover) {
                plain.apply(action).unwrap();
                prop_assert_eq!(&plain, &game);
            }
        }
    }
}
