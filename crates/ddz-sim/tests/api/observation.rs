//! What a seat sees, and what it cannot.

use ddz_sim::bots::{Contest, Heuristic, Random};
use ddz_sim::{
    Action, Game, Hand, Kickers, Observation, Rank, Rng, Rules, Seat, Setup, Strategy, Table, View,
};

use crate::games::{each_step, with_random_bidding};
use crate::seat;

/// Everything that can be had from a view, as text.
fn all_of(view: &View<'_>) -> String {
    let seats = || Seat::all(view.seats() + 1);
    let each: Vec<_> = seats()
        .map(|s| {
            (
                view.hand_size(s),
                view.played(s),
                view.side(s),
                view.has_doubled(s),
                view.stake_of(s),
            )
        })
        .collect();
    let cards = [
        view.hand(),
        view.landlord_cards(),
        view.shown(),
        view.unseen(),
    ];
    let legal: Vec<_> = view.legal_actions().collect();
    let state = (
        view.to_move(),
        view.phase(),
        view.bid(),
        view.last_play(),
        view.bombs(),
        view.robs(),
        view.stake(),
        view.unheard_auction(),
    );
    let bots: [&mut dyn Strategy; 3] = [&mut Random, &mut Contest, &mut Heuristic::default()];
    let choices = bots.map(|bot| bot.choose(view, &mut Rng::new(1)));
    format!("{view:?} {each:?} {cards:?} {legal:?} {state:?} {choices:?}")
}

/// Two tables, each played from its own deal, that differ only in cards that `watcher` never sees.
/// They are built without `Setup::from_view` or `sample`, which are among the things on trial.
fn lookalikes(watcher: Seat, rng: &mut Rng) -> (Table, Table) {
    let kickers = *rng.choose(Kickers::ALL).unwrap();
    let rules = with_random_bidding(Rules::standard().with_kickers(kickers), rng);
    let mut table = Table::new(Game::deal(rules, 3, rng.next_u64()).unwrap());
    for _ in 0..rng.below(30) {
        if let Some(seat) = table.game().to_move() {
            let action = rng.choose(table.legal_actions(seat)).unwrap();
            table.apply(seat, action).unwrap();
        }
    }
    let (game, dealt) = (table.game(), |seat| table.start().hand(seat));
    let view = game.view(watcher);
    let secret = |seat| match seat {
        _ if seat == watcher => Hand::new(),
        _ if Some(seat) == game.landlord() => game.hand(seat).saturating_sub(view.shown()),
        _ => game.hand(seat),
    };
    let mut pile: Vec<Rank> = Seat::all(3).flat_map(|seat| secret(seat).iter()).collect();
    if game.landlord().is_none() {
        pile.extend(
            Seat::all(3)
                .map(dealt)
                .fold(Hand::DECK, Hand::saturating_sub)
                .iter(),
        );
    }
    rng.shuffle(&mut pile);
    let redeal = |seat| {
        let others = Hand::from_ranks(pile.drain(..secret(seat).len())).unwrap();
        dealt(seat)
            .saturating_sub(secret(seat))
            .checked_add(others)
            .unwrap()
    };
    let setup = Setup::new(rules, Seat::all(3).map(redeal).collect(), Seat::FIRST).unwrap();
    let mut other = Table::new(Game::new(setup));
    for (seat, action) in table.moves() {
        other.apply(seat, action).unwrap();
    }
    (table, other)
}

/// Moves for `watcher` to try, legal and not. Some have cards that only `table` has where they are.
#[cfg(feature = "serde")]
fn attempts(table: &Table, watcher: Seat, rng: &mut Rng) -> Vec<String> {
    let game = table.game();
    let mut plays = |seat| rng.choose(game.rules().plays(game.hand(seat), None));
    let mut actions = Vec::from_iter(Seat::all(3).filter_map(&mut plays).map(Action::Play));
    actions.extend(rng.choose(table.legal_actions(watcher)));
    let words = ["pass", "bid 1", "rob", "double", "45", "?"].map(String::from);
    actions.iter().map(Action::to_string).chain(words).collect()
}

/// The JSON that a host would send `watcher`: its updates, and what comes of each of `attempts`.
#[cfg(feature = "serde")]
fn all_told(table: &Table, watcher: Seat, attempts: &[String]) -> String {
    let result = |text: &String| {
        let mut table = table.clone();
        let action = table.parse_action(watcher, text)?;
        let events = table.apply(watcher, action)?.to_vec();
        // The move that ends the bidding turns up three cards, in which the deals may differ.
        let is_turned_up = |event| matches!(event, &ddz_sim::Event::BecameLandlord { .. });
        match events.iter().any(is_turned_up) {
            true => Ok((events[..1].to_vec(), None)),
            false => Ok((events, Some(table.observation(watcher)))),
        }
    };
    let results: Vec<Result<_, ddz_sim::Refusal>> = attempts.iter().map(result).collect();
    let updates = (table.update_count(watcher), table.updates(watcher, 0));
    serde_json::to_string(&(updates, results)).unwrap()
}

#[test]
fn games_that_look_the_same_to_a_seat_give_it_the_same_of_everything() {
    let (mut rng, mut differ) = (Rng::new(1), 0);
    for round in 0..600 {
        let watcher = seat(1 + round % 4);
        let (one, other) = lookalikes(watcher, &mut rng);
        differ += usize::from(one.game() != other.game());
        let views = [&one, &other].map(|table| table.game().view(watcher));
        assert_eq!(all_of(&views[0]), all_of(&views[1]));

        let sample = |view| Setup::sample(view, &mut Rng::new(1));
        assert_eq!(sample(&views[0]), sample(&views[1]));
        if one.game().to_move() == Some(watcher) {
            let hands = Seat::all(3).map(|seat| other.game().hand(seat)).collect();
            assert_eq!(
                &Game::new(Setup::from_view(&views[0], hands).unwrap()),
                other.game()
            );
        }

        let seen = [&one, &other].map(|table| table.observation(watcher));
        assert_eq!(seen[0], seen[1]);
        assert_eq!(format!("{:?}", seen[0]), format!("{:?}", seen[1]));
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::to_vec(&seen[0]).unwrap(),
            serde_json::to_vec(&seen[1]).unwrap()
        );
        #[cfg(feature = "serde")]
        {
            let attempts = attempts(&one, watcher, &mut rng);
            let told = [&one, &other].map(|table| all_told(table, watcher, &attempts));
            assert_eq!(told[0], told[1]);
        }
    }
    assert!(differ > 570);
}

#[test]
fn an_observation_and_its_samples_show_what_the_view_does() {
    let mut fresh = 0;
    each_step(60, |table, rng| {
        let watcher = seat(1 + rng.below(4));
        let (view, seen) = (table.game().view(watcher), table.observation(watcher));
        assert_eq!(all_of(&seen.view()), all_of(&view));
        for action in view.legal_actions().take(5) {
            assert_eq!(seen.parse_action(&action.to_string()), Ok(action));
        }
        assert_eq!(
            seen.check(seen.parse_action("pass").unwrap()).is_ok(),
            view.legal_actions().any(|a| a == Action::Pass)
        );
        let held = Seat::all(view.seats())
            .map(|seat| view.hand_size(seat))
            .sum::<usize>();
        match seen.sample(rng) {
            Ok(sample) => {
                assert_eq!(
                    Observation::from_view(&sample.view(watcher), seen.history()),
                    seen
                );
                fresh += usize::from(sample != *table.game());
            }
            Err(_) => assert!(held - view.hand().len() > view.unseen().len()),
        }
    });
    assert!(fresh > 1000);
}
