//! Named positions under the house rules, and what the model does not reach: deals and tournaments.

use std::num::NonZeroU8;
use std::sync::{Arc, Mutex};

use uno_sim::bots::Random;
use uno_sim::{
    Action, BotError, Card, Game, Hand, HouseRule, Match, Outcome, Phase, Rng, Rules, Schedule,
    Seat, Setup, SetupError, Strategy, Table, Tournament, TournamentError, View,
};

use crate::games::{cards, random_move, random_rules, seat, table};

const PILE: &str = "G1 G2 G3 G4 G6 G8 G9 Y1 Y2 Y3 R5";

fn after(house: &[HouseRule], hands: &[&str], moves: &[(usize, &str)]) -> Table {
    let rules = house.iter().copied().fold(Rules::official(), Rules::with);
    let mut table = table(rules, hands, PILE);
    for &(number, text) in moves {
        table.apply(seat(number), text.parse().unwrap()).unwrap();
    }
    table
}

fn legal(table: &Table, number: usize) -> Vec<String> {
    table
        .legal_actions(seat(number))
        .map(|action| format!("{action:#}"))
        .collect()
}

fn sized(rules: Rules, cards: u8) -> Rules {
    rules.with_hand_size(NonZeroU8::new(cards).unwrap())
}

#[test]
fn mixed_stacking_takes_only_a_draw_two_of_the_named_colour() {
    let (house, hands) = ([HouseRule::MixedStacking], ["R+ B1", "W4 R1", "B+ Y+ W4 W"]);
    let table = after(&house, &hands, &[(1, "R+"), (2, "W4:B")]);
    assert_eq!(legal(&table, 3), ["B+", "W4", "draw"]);
    assert!(matches!(
        table.game().phase(),
        Phase::Penalty { cards: 6, .. }
    ));
}

#[test]
fn a_challenge_is_judged_by_the_hand_before_its_owner_was_caught() {
    let moves = [(1, "G5"), (2, "W4:B"), (3, "catch 2"), (3, "challenge")];
    let table = after(&[HouseRule::CallUno], &["G5 B2 B3", "W4 B1", "B4"], &moves);
    assert_eq!(table.game().hand(seat(2)).to_string(), "B1 G1 G2");
    assert_eq!(table.game().hand(seat(3)).len(), 7);
}

#[test]
fn forced_play_does_not_force_a_drawn_bluff() {
    let rules = Rules::official()
        .with(HouseRule::ForcedPlay)
        .with(HouseRule::NumberFinish);
    for (hand, choices) in [("RS", &["W4", "pass"][..]), ("BS", &["W4"])] {
        let mut table = table(rules, &[hand, "G1"], "W4 R5");
        table.apply(seat(1), Action::Draw).unwrap();
        assert_eq!(legal(&table, 1), choices);
    }
}

#[test]
fn a_seat_may_leave_in_any_phase() {
    let hands = ["W4 W R7 B1", "B2", "B3"];
    let lapsed = after(&[], &hands, &[(1, "W4:B"), (2, "leave")]);
    assert_eq!(legal(&lapsed, 3), ["B3", "draw"]);
    let unaccused = after(&[], &hands, &[(1, "W4:B"), (1, "leave")]);
    assert_eq!(legal(&unaccused, 2), ["draw"]);
    let unswapped = after(&[HouseRule::SevenZero], &hands, &[(1, "R7"), (2, "leave")]);
    assert_eq!(legal(&unswapped, 1), ["swap 3"]);
    let alone = after(&[], &hands, &[(1, "W"), (3, "leave"), (1, "leave")]);
    assert_eq!(
        (alone.game().outcome(), alone.game().score(seat(2))),
        (Some(Outcome::Won(seat(2))), 0)
    );
}

#[test]
fn a_leavers_cards_are_shuffled_in_and_its_colour_is_drawn_at_random() {
    let (mut colors, mut drawn) = (Vec::new(), Vec::new());
    for seed in 0..200 {
        let hands = ["W B1", "B2", "B3"]
            .map(|hand| hand.parse().unwrap())
            .into();
        let setup = Setup::new(Rules::official(), hands, cards("G1 R5"));
        let mut game = Game::new(setup.unwrap(), seed);
        for action in [Action::Play(Card::WILD), Action::Leave, Action::Draw] {
            game.apply(action).unwrap();
        }
        colors.extend(game.view(seat(2)).color());
        drawn.push(game.hand(seat(2)).to_string());
    }
    colors.sort();
    colors.dedup();
    drawn.sort();
    drawn.dedup();
    assert_eq!(
        (colors.len(), drawn),
        (4, vec!["B1 B2".into(), "G1 B2".into()])
    );
}

#[test]
fn number_start_turns_up_a_number_however_small_the_pile() {
    for seed in 0..200 {
        for (preset, size) in [
            (Rules::official(), 7),
            (Rules::official(), 53),
            (Rules::contest(), 49),
        ] {
            let game =
                Game::deal(sized(preset, size).with(HouseRule::NumberStart), 2, seed).unwrap();
            assert!(game.view(Seat::FIRST).top().points() < 10);
            assert_eq!(game.hand(seat(2)).len(), usize::from(size));
        }
    }
}

#[test]
fn hands_must_leave_a_pile() {
    let rules = sized(Rules::official(), 27);
    let error = Game::deal(rules, 4, 1).unwrap_err();
    assert_eq!(
        error.to_string(),
        "hands of 27 cards leave no pile: 4 seats can have at most 26 each"
    );
    assert_eq!(Match::new(rules, 4, 1), Err(error.clone()));
    assert_eq!(Tournament::new(rules, 4).unwrap_err(), error);
    let mut game = table(rules, &["R1", "R2", "R3", "R4"], "R5").game().clone();
    assert!(matches!(
        game.redeal(1),
        Err(SetupError::HandSize { most: 26, .. })
    ));
}

#[test]
fn a_match_is_played_to_its_target() {
    let rounds = |target: &str| {
        let tournament = Tournament::new(Rules::official(), 4)
            .unwrap()
            .with_bot("random", || Random);
        let tournament = tournament.with_target(target.parse().unwrap());
        let summary = tournament.run(&Schedule::new(50)).unwrap();
        assert_eq!(summary.details().target(), target.parse().ok());
        summary.details().rounds()
    };
    assert_eq!(rounds("1"), 50);
    assert!(rounds("200") < rounds("1000") / 3);
}

/// Declines every offer or fails at it. It writes down the seat of each offer, and `None` for a choice.
struct Shy(Option<Arc<Mutex<Vec<Option<Seat>>>>>);

impl Strategy for Shy {
    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        self.0.iter().for_each(|log| log.lock().unwrap().push(None));
        Random.choose(view, rng)
    }

    fn interject(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Option<Action>, BotError> {
        let log = self.0.as_ref().ok_or(BotError::new(std::fmt::Error))?;
        log.lock().unwrap().push(Some(view.seat()));
        Ok(None)
    }
}

#[test]
fn a_tournament_makes_its_offers_in_playing_order() {
    let rules = sized(Rules::official(), 3)
        .with(HouseRule::CallUno)
        .with(HouseRule::JumpIn);
    let (log, mut expected) = (Arc::new(Mutex::new(Vec::new())), Vec::new());
    let own = Arc::clone(&log);
    let tournament = Tournament::new(rules, 5)
        .unwrap()
        .with_bot("shy", move || Shy(Some(own.clone())));
    let run = tournament.run_observed(&Schedule::new(20), |_, game, _| {
        if let Some(first) = game.to_move() {
            let direction = game.view(first).direction();
            let round = std::iter::successors(Some(first), |&seat| Some(direction.after(seat, 5)));
            let asked = round.take(if game.phase() == Phase::Drawn { 1 } else { 5 });
            expected.extend(
                asked
                    .filter(|&seat| game.optional_actions(seat).len() > 0)
                    .map(Some),
            );
            expected.push(None);
        }
        Ok::<_, TournamentError>(())
    });
    assert_eq!(run.unwrap().no_winner(), 0);
    assert!(expected.iter().flatten().count() > 100);
    assert_eq!(*log.lock().unwrap(), expected);

    let failing = Tournament::new(rules, 5)
        .unwrap()
        .with_bot("shy", || Shy(None));
    assert!(matches!(
        failing.run(&Schedule::new(1)),
        Err(TournamentError::BotFailed { .. })
    ));
}

/// With no wilds, forced play and more than two seats, the presets differ only once the pile or a
/// hand runs out.
#[test]
fn house_rules_work_alike_under_both_presets() {
    let rng = &mut Rng::new(1);
    for _ in 0..100 {
        let mut deck: Vec<_> = Hand::DECK.iter().filter(|card| !card.is_wild()).collect();
        rng.shuffle(&mut deck);
        let (held, pile) = deck.split_at(20);
        let hands: Vec<Hand> = held
            .chunks(5)
            .map(|cards| cards.iter().copied().collect())
            .collect();
        let seed = rng.next_u64();
        let [mut official, mut contest] = [Rules::official(), Rules::contest()].map(|preset| {
            let rules = random_rules(preset.with(HouseRule::ForcedPlay), &mut Rng::new(seed));
            Table::new(Game::new(
                Setup::new(rules, hands.clone(), pile.to_vec()).unwrap(),
                1,
            ))
        });
        while official.game().view(seat(1)).pile_size() > 30
            && let Some((mover, action)) = random_move(official.game(), rng)
            && action != Action::Leave
        {
            for seat in Seat::all(4) {
                assert!(official.legal_actions(seat).eq(contest.legal_actions(seat)));
            }
            let events = official.apply(mover, action).unwrap().to_vec();
            if official.game().outcome().is_none() {
                assert_eq!(contest.apply(mover, action).unwrap(), events);
            }
        }
    }
}
