//! Every game and match at a table ends, whoever plays.

use uno_sim::bots::Contest;
use uno_sim::{Action, Event, HouseRule, Match, Outcome, Rules, Seat, Table};

use crate::games::table;

/// Nobody can go out, and two reverses pass between seats 1 and 2 for ever.
fn two_reverses() -> Table {
    let rules = Rules::official().with(HouseRule::NumberFinish);
    table(rules, &["BS", "GR GS", "YS"], "RR")
}

/// Plays the contest's policy to the end, and gives the outcome and how many cards were played.
fn play_out(table: &mut Table) -> (Outcome, u64) {
    while let Some(seat) = table.game().to_move() {
        assert!(table.game().plays() < 20_000, "it does not end");
        let action = table.ask(seat, &mut Contest, 1).unwrap();
        table.apply(seat, action).unwrap();
    }
    (table.game().outcome().unwrap(), table.game().plays())
}

#[test]
fn a_loop_of_few_cards_is_a_stalemate() {
    let mut table = two_reverses();
    assert_eq!(play_out(&mut table), (Outcome::Stalemate, 100));
    assert_eq!(table.winners(), []);
    let last = table.updates(Seat::FIRST, 0).pop();
    assert!(matches!(
        last,
        Some(Event::Ended {
            outcome: Outcome::Stalemate,
            ..
        })
    ));

    let (seat, action) = table.undo().unwrap();
    assert_eq!(table.game().outcome(), None);
    table.apply(seat, action).unwrap();
    assert_eq!(table.game().outcome(), Some(Outcome::Stalemate));
}

#[test]
fn a_loop_of_more_cards_is_given_longer() {
    let rules = Rules::contest().with(HouseRule::NumberFinish);
    let mut table = table(rules, &["RS", "GS"], "BS YS RR BR RS");
    assert_eq!(play_out(&mut table), (Outcome::Stalemate, 1000));
}

#[test]
fn a_long_game_of_many_decks_is_no_stalemate() {
    let hand = "R1 ".repeat(300);
    let mut table = table(Rules::contest(), &[&hand, &hand], "R1");
    assert_eq!(play_out(&mut table), (Outcome::Won(Seat::FIRST), 599));
}

#[test]
fn a_match_in_which_nobody_scores_stops() {
    let rules = Rules::official().with_hand_size("50".parse().unwrap());
    let mut table = Table::for_match(Match::new(rules, 2, 1).unwrap()).unwrap();
    while let Some(seat) = table.game().to_move() {
        assert!(table.moves().len() < 20_000, "it does not end");
        let mut answers = table.game().answers();
        let action = answers.find(|action| !matches!(action, Action::Play(_)));
        table.apply(seat, action.unwrap()).unwrap();
    }
    let events = table.updates(Seat::FIRST, 0);
    let games = events
        .iter()
        .filter(|event| matches!(event, Event::Ended { .. }));
    assert_eq!((games.count(), table.winners()), (100, vec![]));
    assert!(matches!(
        events.last(),
        Some(Event::MatchEnded { winner: None, .. })
    ));
    #[cfg(feature = "serde")]
    {
        let loaded: Table = serde_json::from_value(serde_json::json!(table)).unwrap();
        assert_eq!(loaded.updates(Seat::FIRST, 0), events);
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_file_from_the_midst_of_a_loop_opens_whole_and_then_ends() {
    use serde_json::json;
    use uno_sim::{Rng, Strategy};

    let (mut file, mut game) = (json!(two_reverses()), two_reverses().game().clone());
    let moves = std::iter::repeat_with(|| {
        let seat = game.to_move().unwrap();
        let action = Contest.choose(&game.view(seat), &mut Rng::new(1));
        game.apply(action).unwrap();
        json!({"seat": seat, "move": action})
    });
    file["moves"] = moves.take(3000).collect();
    let mut table: Table = serde_json::from_value(file.clone()).unwrap();
    assert_eq!((table.game(), json!(table)), (&game, file));
    assert_eq!(play_out(&mut table), (Outcome::Stalemate, game.plays() + 1));

    let loaded: Table = serde_json::from_value(json!(table)).unwrap();
    assert_eq!(
        (loaded.game(), &json!(table)["format"]),
        (table.game(), &json!(2))
    );
}
