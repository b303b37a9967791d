//! Random rules and random play, for the property tests.

use std::num::{NonZeroU8, NonZeroU64};

use uno_sim::bots::Random;
use uno_sim::{
    Action, Card, Color, Event, Game, HouseRule, Match, Phase, Rng, Rules, Seat, Setup, Strategy,
    Table,
};

pub(crate) fn seat(number: usize) -> Seat {
    Seat::new(number).unwrap()
}

pub(crate) fn cards(text: &str) -> Vec<Card> {
    let cards = text.split_whitespace();
    cards.map(|card| card.parse().unwrap()).collect()
}

/// `preset` with about half of the house rules, and often with small hands, which end games soon.
pub(crate) fn random_rules(preset: Rules, rng: &mut Rng) -> Rules {
    let size = NonZeroU8::new([1, 2, 3, 4, 7, 7, 9][rng.below(7)]).unwrap();
    let house = HouseRule::ALL.iter().filter(|_| rng.below(2) == 0);
    house.fold(preset.with_hand_size(size), |rules, &rule| rules.with(rule))
}

/// A game under either preset, or a short match.
pub(crate) fn random_table(rng: &mut Rng) -> Table {
    let preset = if rng.below(6) == 0 {
        Rules::contest()
    } else {
        Rules::official()
    };
    let (rules, seats, seed) = (random_rules(preset, rng), random_seats(rng), rng.next_u64());
    if rng.below(3) > 0 {
        return Table::new(Game::deal(rules, seats, seed).unwrap());
    }
    let series = Match::new(rules, seats, seed).unwrap();
    Table::for_match(series.with_target("150".parse().unwrap())).unwrap()
}

pub(crate) fn random_seats(rng: &mut Rng) -> usize {
    2 + rng.below(9).min(rng.below(9))
}

/// Mostly a listed answer of the seat to move. Sometimes it is an optional action, a wild with its
/// colour, or a seat leaving.
pub(crate) fn random_move(game: &Game, rng: &mut Rng) -> Option<(Seat, Action)> {
    let to_move = game.to_move()?;
    let present = Seat::all(game.seats()).filter(|&seat| !game.has_left(seat));
    if rng.below(60) == 0 {
        let leaver = [to_move, rng.choose(present)?][rng.below(2)];
        return Some((leaver, Action::Leave));
    }
    let optional = present.flat_map(|seat| {
        game.optional_actions(seat)
            .map(move |action| (seat, action))
    });
    if let Some(step) = rng.choose(optional).filter(|_| rng.below(3) == 0) {
        return Some(step);
    }
    let color = Color::ALL[rng.below(4)];
    let action = match (rng.choose(game.answers())?, rng.below(3)) {
        (Action::Play(Card::WILD), 0) => Action::PlayWild(color),
        (Action::Play(Card::WILD_DRAW_FOUR), 0) => Action::PlayWildDrawFour(color),
        (action, _) => action,
    };
    Some((to_move, action))
}

/// As [`random_move`], but a seat may also jump in or catch before a draw that it has not seen.
pub(crate) fn random_table_move(table: &Table, rng: &mut Rng) -> Option<(Seat, Action)> {
    let seat = seat(1 + rng.below(table.game().seats()));
    let cuts_in = table.game().phase() == Phase::Drawn && table.game().to_move() != Some(seat);
    let action = cuts_in
        .then(|| rng.choose(table.legal_actions(seat)))
        .flatten();
    action
        .map(|action| (seat, action))
        .or_else(|| random_move(table.game(), rng))
}

/// Such as `Drew Passed`.
pub(crate) fn names(events: &[Event]) -> String {
    let name = |event| format!("{event:?}").split(' ').next().unwrap().to_owned();
    Vec::from_iter(events.iter().map(name)).join(" ")
}

/// Makes up to `moves` random moves, and calls `check` at the start and after each.
pub(crate) fn play_on(
    table: &mut Table,
    moves: usize,
    rng: &mut Rng,
    mut check: impl FnMut(&Table, &mut Rng),
) {
    check(table, rng);
    for _ in 0..moves {
        let Some((seat, action)) = random_table_move(table, rng) else {
            return;
        };
        table.apply(seat, action).unwrap();
        check(table, rng);
    }
}

/// In the order in which they are listed, with seats that no table has.
pub(crate) fn every_action() -> impl Iterator<Item = Action> {
    let plays = Card::ALL.map(Action::Play).into_iter();
    plays
        .chain([Action::Draw, Action::Pass, Action::Challenge])
        .chain(Color::ALL.map(Action::NameColor))
        .chain(Seat::all(18).map(Action::Swap))
        .chain([Action::CallUno])
        .chain(Seat::all(18).map(Action::Catch))
        .chain(Color::ALL.map(Action::PlayWild))
        .chain(Color::ALL.map(Action::PlayWildDrawFour))
        .chain([Action::Leave])
}

/// `pile` ends with the card to match.
pub(crate) fn table(rules: Rules, hands: &[&str], pile: &str) -> Table {
    let hands = hands.iter().map(|hand| hand.parse().unwrap()).collect();
    Table::new(Game::new(Setup::new(rules, hands, cards(pile)).unwrap(), 1))
}

/// Each game of `series` as it is dealt, with no target to end them.
pub(crate) fn deals(series: Match) -> impl Iterator<Item = Game> {
    let (mut series, mut rng) = (series.with_target(NonZeroU64::MAX), Rng::new(1));
    std::iter::repeat_with(move || {
        let (dealt, mut ended) = (series.game().clone(), false);
        while !ended {
            let seat = series.game().to_move().unwrap();
            let action = Random.choose(&series.game().view(seat), &mut rng);
            let observer = |event| ended |= matches!(event, Event::Ended { .. });
            series.apply_for_observed(seat, action, observer).unwrap();
        }
        dealt
    })
}

/// `value` as a host would send it.
#[cfg(feature = "serde")]
pub(crate) fn sent(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

#[cfg(not(feature = "serde"))]
pub(crate) fn sent(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
}

/// All that `table` tells `seat`, unless it moves.
pub(crate) fn told(table: &Table, seat: Seat) -> String {
    let seen = sent(&(table.updates(seat, 0), table.observation(seat)));
    let legal = Vec::from_iter(table.legal_actions(seat));
    let read = ["play", "catch", "5"].map(|text| table.parse_action(seat, text));
    let standing = (table.game().to_move(), table.winners(), table.score(seat));
    format!("{seen} {legal:?} {read:?} {standing:?}")
}
