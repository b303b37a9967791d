//! What a seat is shown: nothing hidden, and all the rest.

use proptest::prelude::*;
use uno_sim::bots::Heuristic;
use uno_sim::{
    Action, Card, Color, Direction, Event, Game, Hand, HouseRule, Known, Observation, Past, Phase,
    Rng, Rules, Seat, Setup, Table, View,
};

use crate::games::{
    cards, play_on, random_move, random_rules, random_seats, random_table, seat, table, told,
};
use crate::seeded;

/// All that a view's methods say.
fn shown(view: &View<'_>) -> String {
    let seats = Seat::all(view.seats()).map(|seat| {
        (
            view.hand_size(seat),
            view.has_left(seat),
            view.has_called(seat),
        )
    });
    let actions = view.legal_actions();
    let piles = (view.pile_size(), view.discards(), view.unseen());
    let turn = (view.to_move(), view.direction(), view.would_bluff());
    format!(
        "{view:?} {:?} {:?} {piles:?} {turn:?}",
        Vec::from_iter(seats),
        Vec::from_iter(actions)
    )
}

/// Two games built apart from their cards, in which `viewer` has the same hand and the same card is
/// up, but the other cards and the reshuffles differ.
fn twins(viewer: Seat, seats: usize, rng: &mut Rng) -> [Game; 2] {
    let rules = random_rules(Rules::official(), rng);
    let (mut deck, size) = (Vec::from_iter(Hand::DECK.iter()), rules.hand_size());
    rng.shuffle(&mut deck);
    [(); 2].map(|()| {
        rng.shuffle(&mut deck[size..107]);
        let mut hands: Vec<Hand> = deck
            .chunks(size)
            .take(seats)
            .map(|cards| cards.iter().copied().collect())
            .collect();
        hands.swap(0, viewer.index());
        Game::new(
            Setup::new(rules, hands, deck[size * seats..].to_vec()).unwrap(),
            rng.next_u64(),
        )
    })
}

fn assert_nothing_tells_apart(tables: &[Table; 2], viewer: Seat) {
    let [one, other] = tables.each_ref().map(|table| {
        let (view, seen) = (table.game().view(viewer), table.observation(viewer));
        #[cfg(feature = "serde")]
        let json = serde_json::to_string(&seen).unwrap();
        #[cfg(not(feature = "serde"))]
        let json = ();
        let samples = (
            Setup::sample(&view, &mut Rng::new(1)),
            seen.sample(&mut Rng::new(1)),
        );
        // `Debug` shows every field, also those that `==` passes over.
        (shown(&view), format!("{seen:?} {samples:?}"), json, seen)
    });
    assert_eq!(one, other);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn games_that_look_alike_give_the_same_views_samples_and_observations(seed: u64) {
        let rng = &mut Rng::new(seed);
        let seats = random_seats(rng);
        let viewer = seat(1 + rng.below(seats));
        let mut tables = twins(viewer, seats, rng).map(Table::new);
        prop_assert_ne!(tables[0].game(), tables[1].game());
        assert_nothing_tells_apart(&tables, viewer);
        // Both take the same moves, for as long as the games behind them show the viewer the same.
        for _ in 0..100 {
            let Some((mover, action)) = random_move(tables[0].game(), rng) else { break };
            let (mut next, calls) = (tables.clone(), rng.below(2) == 0);
            let [one, other] = next.each_mut().map(|table| {
                let (mut game, mut seen) = (table.game().clone(), Vec::new());
                let mut observer = |event: Event| seen.push(event.seen_by(viewer));
                game.apply_for_observed(mover, action, &mut observer).ok()?;
                table.apply(mover, action).unwrap();
                // A rival keeps a card that fits, as it must keep one that does not.
                if (action, game.phase()) == (Action::Draw, Phase::Drawn) && mover != viewer {
                    game.apply_observed(Action::Pass, &mut observer).ok()?;
                    if calls {
                        table.apply(mover, Action::CallUno).ok();
                    }
                    table.apply(mover, Action::Pass).unwrap();
                }
                Some((seen, game.hand(viewer).clone()))
            });
            if one == other && one.is_some() {
                tables = next;
                assert_eq!(told(&tables[0], viewer), told(&tables[1], viewer));
                // A bare game's view does not hide a call.
                if !tables[0].game().rules().has(HouseRule::CallUno) {
                    assert_nothing_tells_apart(&tables, viewer);
                }
            }
        }
    }

    #[test]
    fn observations_and_samples_keep_all_that_their_seat_sees(seed: u64) {
        let rng = &mut Rng::new(seed);
        play_on(&mut random_table(rng), 60, rng, |table, rng| {
            let game = table.game();
            let drawer = game.to_move().filter(|_| game.phase() == Phase::Drawn);
            let viewer = drawer.unwrap_or(seat(1 + rng.below(game.seats() + 1)));
            let (view, seen) = (game.view(viewer), table.observation(viewer));
            // A call that was made after a draw is not heard until its seat plays.
            if Seat::all(game.seats()).any(|seat| view.has_called(seat) && !seen.has_called(seat) && view.hand_size(seat) == 2) {
                return;
            }
            assert_eq!(shown(&seen.view()), shown(&view));
            assert!(seen.legal_actions().eq(table.legal_actions(viewer)));
            assert!(seen.history().len() <= Observation::MAX_HISTORY);
            if view.unseen().is_some() {
                assert_eq!(shown(&seen.sample(rng).unwrap().view(viewer)), shown(&view));
            }
            if let Ok(setup) = Setup::sample(&view, rng) {
                assert_eq!(shown(&Game::new(setup, 0).view(viewer)), shown(&view));
            }
        });
    }

    #[test]
    fn the_moves_so_far_give_what_the_table_shows(seed: u64) {
        let rng = &mut Rng::new(seed);
        let (rules, seats) = (random_rules(Rules::official(), rng), random_seats(rng));
        let mut table = Table::new(Game::deal(rules, seats, seed).unwrap());
        let (first, mut moves) = (table.game().view(Seat::FIRST).top(), Vec::new());
        for _ in 0..60 {
            let Some((mover, action)) = random_move(table.game(), rng) else { break };
            let (phase, had) = (table.game().phase(), table.game().hand(mover).len());
            let challenger = moves.iter().rfind(|(_, action)| !matches!(action, Action::CallUno | Action::Catch(_)));
            let hides_challenge = matches!(challenger, Some((_, Action::Challenge))) && table.game().to_move() != Some(mover);
            let hides_more = matches!(phase, Phase::NameColor { .. }) || matches!(challenger, Some((_, Action::Challenge)));
            if hides_challenge || action == Action::Leave && hides_more {
                continue;
            }
            // At a real table a draw is not hidden, and so is never undone.
            if (phase, action) == (Phase::Drawn, Action::Leave) {
                continue;
            }
            table.apply(mover, action).unwrap();
            let drawn = table.game().hand(mover).len().saturating_sub(had);
            let listed = if (action, phase) == (Action::Draw, Phase::Turn) { drawn.max(1) } else { 1 };
            moves.extend(std::iter::repeat_n((mover, action), listed));

            let game = table.game();
            if let Some(viewer) = game.to_move().filter(|_| game.phase() != Phase::Drawn) {
                let past = Past::History { seats, first, moves: moves.clone() };
                let seen = Known { rules, seat: viewer, hand: game.hand(viewer).clone(), past }.observation();
                prop_assert_eq!(seen.map(|seen| shown(&seen.view())), Ok(shown(&game.view(viewer))), "{:?} {:?}", rules, moves);
            }
        }
    }
}

#[test]
fn a_rival_learns_neither_a_drawn_card_nor_whether_it_fits() {
    let [mut fits, mut misfits] =
        ["R7 G1 R5", "B7 G1 R5"].map(|pile| table(Rules::official(), &["Y1", "Y2"], pile));
    let before = fits.observation(seat(2));
    fits.apply(seat(1), Action::Draw).unwrap();
    assert_eq!(fits.observation(seat(1)).phase(), Phase::Drawn);
    assert_eq!(fits.observation(seat(2)), before);
    assert_eq!(
        Observation::from_view(&fits.game().view(seat(2)), &[]).phase(),
        Phase::Turn
    );

    fits.apply(seat(1), Action::Pass).unwrap();
    misfits.apply(seat(1), Action::Draw).unwrap();
    let seen = fits.observation(seat(2));
    assert_eq!(seen, misfits.observation(seat(2)));
    assert!(matches!(
        seen.history(),
        [Event::Drew { card: None, .. }, Event::Passed { .. }]
    ));
    let own = fits.observation(seat(1));
    assert!(matches!(
        own.history(),
        [Event::Drew { card: Some(_), .. }, _]
    ));
}

#[test]
fn a_sample_does_not_know_whether_a_wild_draw_four_was_a_bluff() {
    let tables = ["W4 R1", "W4 B1"].map(|hand| {
        let mut table = table(Rules::official(), &[hand, "Y2"], "G1 G2 G3 G4 G6 G7 R5");
        table
            .apply(seat(1), Action::PlayWildDrawFour(Color::Green))
            .unwrap();
        table
    });
    assert_nothing_tells_apart(&tables, seat(2));
    let (seen, mut rng) = (tables[0].observation(seat(2)), Rng::new(1));
    for _ in 0..50 {
        let mut game = seen.sample(&mut rng).unwrap();
        let bluffed = game.hand(seat(1)).count_color(Color::Red) > 0;
        game.apply(Action::Challenge).unwrap();
        assert_eq!(game.to_move() == Some(seat(2)), bluffed);
    }
}

#[test]
fn a_view_is_filled_in_with_the_cards_given_and_nothing_else() {
    let [real, guess] = [(["R1", "G1"], "G2 G3 R5"), (["R1", "W4"], "Y7 Y8 R5")]
        .map(|(hands, pile)| table(Rules::official(), &hands, pile));
    let hands = Seat::all(2).map(|seat| guess.game().hand(seat).clone());
    let filled = Setup::from_view(&real.game().view(seat(1)), hands.collect(), cards("Y7 Y8"));
    assert_eq!(&Game::new(filled.unwrap(), 1), guess.game());
}

#[test]
fn a_sample_of_a_deal_does_not_keep_its_seed() {
    let game = Game::deal(Rules::official(), 2, 1).unwrap();
    let view = game.view(game.to_move().unwrap());
    assert!(game.dealt_hands().is_some());
    assert_eq!(
        Game::new(Setup::sample(&view, &mut Rng::new(1)).unwrap(), 0).dealt_hands(),
        None
    );
}

#[test]
fn a_position_is_read_from_the_cards_gone() {
    let read = |hand: &str, sizes: &[usize], gone, color| {
        let past = Past::CardsGone {
            sizes: sizes.to_vec(),
            gone: cards(gone),
            color,
            direction: Direction::Counterclockwise,
        };
        Known {
            rules: Rules::official(),
            seat: seat(2),
            hand: hand.parse().unwrap(),
            past,
        }
        .observation()
    };
    let seen = read("R5 B7", &[3, 2, 1], "G1 G2 W", Some(Color::Blue)).unwrap();
    assert_eq!(
        (seen.pile_size(), seen.view().seat_after(seat(2))),
        (99, seat(1))
    );
    assert_eq!(
        seen.ask(&mut Heuristic::default(), &mut Rng::new(1))
            .unwrap()
            .to_string(),
        "play B7"
    );

    for (claim, cause) in [
        (
            read("R5", &[3, 2], "G1", None),
            "seat 2 must hold 2 cards by now, but the hand has 1",
        ),
        (
            read("R0", &[3, 1], "R0", None),
            "there are more of R0 than the deck has",
        ),
        (
            read("R5", &[3, 1], "W", None),
            "the wild on top has no colour",
        ),
        (
            read("R5", &[3, 1], "G1", Some(Color::Red)),
            "the colour is not the top card's",
        ),
        (read("R5", &[0, 1], "G1", None), "seat 1 has no cards"),
        (read("R5", &[3, 1], "", None), "the pile is empty"),
        (read("R5", &[1], "G1", None), "2 to 10 seats"),
        (
            read("R5", &[usize::MAX, 1], "G1", None),
            "more cards than the deck",
        ),
    ] {
        let error = claim.unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_history_that_cannot_have_happened_names_its_move() {
    let rules = Rules::official()
        .with(HouseRule::ForcedPlay)
        .with_hand_size("3".parse().unwrap());
    let read = |first: &str, moves: &[(usize, &str)]| {
        let moves: Vec<_> = moves
            .iter()
            .map(|&(number, text)| (seat(number), text.parse().unwrap()))
            .collect();
        let (hand, first): (_, Card) = ("B1 B2 B3".parse().unwrap(), first.parse().unwrap());
        let past = Past::History {
            seats: 2,
            first,
            moves,
        };
        Known {
            rules,
            seat: seat(2),
            hand,
            past,
        }
        .observation()
        .map_err(|error| error.to_string())
    };
    assert_eq!(read("R5", &[(1, "draw")]).unwrap().hand_size(seat(1)), 4);
    for (claim, cause) in [
        (
            read("R5", &[(2, "R1")]),
            "move 1: seat 2 cannot play R1: it is seat 1's turn",
        ),
        (
            read("R5", &[(1, "draw"), (1, "G1")]),
            "move 2: seat 1 cannot play G1: it matches neither",
        ),
        (
            read("R0", &[(1, "R0")]),
            "move 1: seat 1 cannot play R0: every copy is among",
        ),
        (read("R5", &[(1, "R+")]), "seat 2 must hold 5 cards by now"),
        (
            read("R5", &[(1, "W"), (1, "leave")]),
            "list the colour drawn",
        ),
        (read("W4", &[]), "shuffle such a first card back"),
    ] {
        let error = claim.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
