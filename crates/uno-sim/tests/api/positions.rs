//! Named positions, among them the mistakes that other engines have shipped.

use uno_sim::Action::{Challenge, Draw, NameColor, Pass};
use uno_sim::{
    Action, Card, Color, Direction, Event, Face, Game, Hand, HouseRule, Match, Outcome, Phase, Rng,
    Rules, Seat, Setup, SetupError,
};

use crate::games::{cards, deals, seat};

const FILLER: &str = "G1 G2 G3 G4 G6 G8 G9";

fn play(card: &str) -> Action {
    Action::Play(card.parse().unwrap())
}

/// `pile` ends with the card to match.
fn setup(rules: Rules, hands: &[&str], pile: &str) -> Result<Setup, SetupError> {
    Setup::new(
        rules,
        hands.iter().map(|hand| hand.parse().unwrap()).collect(),
        cards(pile),
    )
}

fn after_under(rules: Rules, hands: &[&str], pile: &str, actions: &[Action]) -> Game {
    let mut game = Game::new(setup(rules, hands, pile).unwrap(), 1);
    actions
        .iter()
        .for_each(|&action| game.apply(action).unwrap());
    game
}

fn after(hands: &[&str], pile: &str, actions: &[Action]) -> Game {
    after_under(Rules::official(), hands, pile, actions)
}

fn legal(game: &Game) -> Vec<Action> {
    game.legal_actions().collect()
}

fn sizes(game: &Game) -> Vec<usize> {
    Seat::all(game.seats())
        .map(|seat| game.hand(seat).len())
        .collect()
}

#[test]
fn every_seat_sees_the_named_colour_through_draws_and_reshuffles() {
    let mut game = after(
        &["W R1", "R2", "R3"],
        "G1 R5",
        &[play("W"), NameColor(Color::Blue)],
    );
    let mut events = Vec::new();
    for _ in 0..3 {
        assert!(Seat::all(3).all(|seat| game.view(seat).color() == Some(Color::Blue)));
        game.apply_observed(Draw, |event| events.push(event))
            .unwrap();
    }
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::Reshuffled { .. }))
    );
}

#[test]
fn honesty_is_judged_by_the_colour_before_the_wild() {
    let actions = [play("W4"), NameColor(Color::Red), Challenge];
    let game = after(&["W4 RS", "B1", "B2"], &format!("{FILLER} Y4"), &actions);
    assert_eq!(
        (sizes(&game), game.to_move()),
        (vec![1, 7, 1], Some(seat(3)))
    );

    let game = after(&["W4 YS", "B1", "B2"], &format!("{FILLER} Y4"), &actions);
    assert_eq!(
        (sizes(&game), game.to_move()),
        (vec![5, 1, 1], Some(seat(2)))
    );
    assert_eq!(game.view(seat(2)).color(), Some(Color::Red));
}

#[test]
fn a_matching_face_does_not_make_a_bluff() {
    for rules in [
        Rules::official(),
        Rules::official().with(HouseRule::NoBluffing),
    ] {
        let game = after_under(rules, &["B5 W4", "G1"], "R5", &[]);
        assert_eq!(legal(&game), [play("B5"), play("W4"), Draw]);
        assert!(!game.view(seat(1)).would_bluff());
    }
}

#[test]
fn a_drawn_card_may_match_by_face_and_no_second_draw_follows() {
    let game = after(&["R1", "G1"], "B5 G2 R5", &[Draw]);
    assert_eq!(legal(&game), [play("B5"), Pass]);
}

#[test]
fn a_drawn_wild_draw_four_is_named_and_paid() {
    let actions = [Draw, play("W4"), NameColor(Color::Blue), Draw];
    let game = after(&["B1", "B2", "B3"], &format!("W4 {FILLER} R5"), &actions);
    assert_eq!(
        (sizes(&game), legal(&game)),
        (vec![1, 5, 1], vec![play("B3"), Draw])
    );
}

#[test]
fn a_paid_draw_two_may_be_matched_by_colour() {
    let game = after(
        &["R+ B1", "B2", "R3 Y+ B4"],
        &format!("{FILLER} R5"),
        &[play("R+")],
    );
    assert_eq!(legal(&game), [play("R3"), play("Y+"), Draw]);
}

#[test]
fn a_reshuffle_in_mid_penalty_pays_it_all() {
    let played = cards("R1 R2 R+ R5 G1");
    let rest = Hand::DECK.iter().collect::<Vec<_>>();
    let mut rest = played.iter().fold(rest, |mut rest, card| {
        rest.remove(rest.iter().position(|other| other == card).unwrap());
        rest
    });
    let second: Hand = rest.drain(..50).chain([played[1]]).collect();
    let first: Hand = rest.into_iter().chain([played[0], played[2]]).collect();
    let setup = Setup::new(Rules::official(), vec![first, second], cards("G1 R5")).unwrap();
    let mut game = Game::new(setup, 1);
    for card in ["R1", "R2", "R+"] {
        game.apply(play(card)).unwrap();
    }
    let view = game.view(seat(1));
    assert_eq!(view.hand_size(seat(2)), 52);
    assert_eq!(view.discards(), cards("R+"));
    assert_eq!(
        sizes(&game).iter().sum::<usize>() + view.pile_size() + 1,
        108
    );
}

#[test]
fn an_illegal_action_changes_nothing() {
    let mut game = after(&["B1 R1", "G1"], "G2 R5", &[]);
    let before = game.clone();
    assert_eq!(
        game.apply(play("B1")).unwrap_err().to_string(),
        "seat 1 cannot play B1: it matches neither the colour nor the face of R5"
    );
    assert_eq!(game, before);
}

#[test]
fn a_last_draw_card_is_drawn_and_scored() {
    let game = after(&["W4", "W RS"], "G1 G2 G3 B+ R5", &[play("W4")]);
    assert_eq!(game.outcome(), Some(Outcome::Won(seat(1))));
    assert_eq!(
        [1, 2].map(|number| game.score(seat(number))),
        [50 + 20 + 6 + 20, 0]
    );
}

#[test]
fn a_round_with_no_play_and_nothing_to_draw_blocks() {
    let hands = ["B1", "B2", "B3"];
    assert_eq!(after(&hands, "R5", &[Draw, Draw]).outcome(), None);
    let game = after(&hands, "R5", &[Draw, Draw, Draw]);
    assert_eq!((game.outcome(), game.turns()), (Some(Outcome::Blocked), 3));
}

#[test]
fn the_first_card_takes_effect() {
    let mut seen = Vec::new();
    for seed in 0..400 {
        let game = Game::deal(Rules::official(), 4, seed).unwrap();
        let view = game.view(seat(1));
        let (to_move, size, direction) = match view.top().face() {
            Some(Face::DrawTwo) => (2, 9, Direction::Clockwise),
            Some(Face::Skip) => (2, 7, Direction::Clockwise),
            Some(Face::Reverse) => (4, 7, Direction::Counterclockwise),
            _ => (1, 7, Direction::Clockwise),
        };
        assert_eq!(
            (game.to_move(), view.hand().len(), view.direction()),
            (Some(seat(to_move)), size, direction)
        );
        assert_eq!(
            matches!(game.phase(), Phase::NameColor { .. }),
            view.top().is_wild()
        );
        assert_eq!(view.unseen().unwrap().len(), 21 + view.pile_size());
        seen.push(view.top());
    }
    assert!(seen.contains(&Card::WILD) && !seen.contains(&Card::WILD_DRAW_FOUR));
}

#[test]
fn a_seeds_deal_never_changes() {
    let game = Game::deal(Rules::official(), 2, 1).unwrap();
    let dealt = [1, 2].map(|number| game.hand(seat(number)).to_string());
    assert_eq!(dealt, ["B0 G2 R6 Y7 B7 G9 BR", "Y2 B3 G4 R5 Y9 B9 W4"]);
    assert_eq!(game.view(seat(1)).top().to_string(), "B1");
}

#[test]
fn the_deal_passes_left_in_a_match() {
    let deals = deals(Match::new(Rules::contest(), 3, 1).unwrap()).take(4);
    let starters = deals.map(|game| game.to_move().unwrap().number());
    assert_eq!(Vec::from_iter(starters), [1, 2, 3, 1]);
}

#[test]
fn impossible_setups_are_refused() {
    let (official, contest) = (Rules::official(), Rules::contest());
    assert_eq!(
        setup(official, &["R1"], "R5"),
        Err(SetupError::SeatCount(1))
    );
    assert_eq!(
        setup(official, &["R1", ""], "R5"),
        Err(SetupError::EmptyHand(seat(2)))
    );
    assert_eq!(
        setup(official, &["R1", "R2"], ""),
        Err(SetupError::EmptyPile)
    );
    assert_eq!(
        setup(official, &["R0", "R2"], "R0"),
        Err(SetupError::TooMany(cards("R0")[0]))
    );
    assert_eq!(
        setup(contest, &["R0", "W"], "R0"),
        Err(SetupError::TooMany(Card::WILD))
    );

    let start = setup(official, &["R1", "R2", "B5"], "G1 R5").unwrap();
    let back = Direction::Counterclockwise;
    assert_eq!(
        start.clone().with_turn(seat(4), back),
        Err(SetupError::NoSuchSeat(seat(4)))
    );
    let game = Game::new(start.with_turn(seat(3), back).unwrap(), 1);
    assert_eq!((legal(&game), game.turns()), (vec![play("B5"), Draw], 0));
    let hands = |text: [&str; 3]| text.map(|hand| hand.parse().unwrap()).to_vec();
    let fill = |number, text| Setup::from_view(&game.view(seat(number)), hands(text), cards("Y9"));
    assert!(fill(3, ["G7", "G8", "B5"]).is_ok());
    assert_eq!(fill(1, ["R1", "G8", "B5"]), Err(SetupError::NotToMove));
    assert_eq!(
        fill(3, ["G7", "G8", "B6"]),
        Err(SetupError::ContradictsView)
    );
    assert_eq!(
        fill(3, ["G7 G9", "G8", "B5"]),
        Err(SetupError::ContradictsView)
    );
    assert_eq!(
        fill(3, ["G0", "G0", "B5"]),
        Err(SetupError::TooMany(cards("G0")[0]))
    );

    let drawn = after_under(official, &["Y1", "Y2"], "R7 R5", &[Draw]);
    let sample = Setup::sample(&drawn.view(seat(1)), &mut Rng::new(1)).unwrap();
    assert_eq!(sample.with_turn(seat(2), back), Err(SetupError::MidTurn));
}
