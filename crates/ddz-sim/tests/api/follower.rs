//! Following a game from one seat, against the table that it is played at.

use ddz_sim::bots::{Heuristic, Random};
use ddz_sim::{Action, Auction, Follower, Game, Observation, Opening, Rules, Seat, Table};

use crate::{hand, seat};

fn turns(seen: &Observation) -> usize {
    seen.history()
        .iter()
        .filter_map(|event| event.action())
        .count()
}

#[test]
fn it_knows_what_the_table_shows_its_seat() {
    let mut filled_in = 0;
    for seed in 0..36 {
        let rules = Rules::standard()
            .with_auction(Auction::ALL[seed % 3])
            .with_doubling(seed % 2 == 0);
        let mut table = Table::new(Game::deal(rules, 3, seed as u64).unwrap());
        while let Some(mover) = table.game().to_move() {
            let action = match table.moves().len() % 4 {
                0 => table.ask(mover, &mut Random, 1),
                _ => table.ask(mover, &mut Heuristic::default(), 1),
            };
            table.apply(mover, action.unwrap()).unwrap();
        }
        let me = seat(1 + seed / 12);
        let mut follower = Follower::new(
            rules,
            me,
            table.start().hand(me),
            Opening::Auction(Seat::FIRST),
        )
        .unwrap();
        let mut known = vec![follower.observation().clone()];
        for (number, (mover, action)) in table.moves().enumerate() {
            let is_in_play = follower.observation().last_play().is_some();
            filled_in += usize::from(turns(follower.observation()) > number);
            // Some people enter every pass, and others none that a later play implies.
            if action == Action::Pass && is_in_play && seed % 4 < 2 {
                continue;
            }
            follower.play(mover, &action.to_string()).unwrap();
            known.resize(follower.entries() + 1, follower.observation().clone());

            let mut then = table.clone();
            then.rewind(turns(follower.observation()));
            let shown = then.observation(me);
            if shown.landlord_cards() != follower.observation().landlord_cards() {
                assert_eq!(
                    follower.needs_landlord_cards(),
                    shown.landlord() == Some(me)
                );
                follower
                    .show_landlord_cards(shown.landlord_cards())
                    .unwrap();
                known.push(follower.observation().clone());
            }
            assert_eq!(follower.observation(), &shown, "seed {seed}, move {number}");
        }
        assert_eq!(follower.observation().to_move(), None);
        while let Some(seen) = known.pop() {
            assert_eq!(follower.observation(), &seen);
            assert_eq!(follower.undo(), !known.is_empty());
        }
    }
    assert!(filled_in > 100, "{filled_in}");
}

fn second_seat(rules: Rules) -> Follower {
    Follower::new(
        rules,
        seat(2),
        hand("3345579TTJQQKA22B"),
        Opening::Landlord(seat(1)),
    )
    .unwrap()
}

#[test]
fn a_seat_passes_by_itself_only_if_it_can_hold_no_answer() {
    let mut follower = second_seat(Rules::standard());
    follower.play(seat(1), "6666").unwrap();
    assert_eq!(
        follower.observation().to_move(),
        Some(seat(3)),
        "it may hold 8888"
    );
    follower.undo();
    follower.play(seat(1), "8888").unwrap();
    assert_eq!(follower.observation().to_move(), Some(seat(1)));
}

#[test]
fn a_first_lead_implies_that_nobody_doubled() {
    let mut follower = second_seat(Rules::standard().with_doubling(true));
    follower.play(seat(1), "44").unwrap();
    assert_eq!(
        (
            follower.observation().to_move(),
            follower.observation().stake_of(seat(1))
        ),
        (Some(seat(2)), 2)
    );
}

#[test]
fn what_cannot_be_is_refused_and_changes_nothing() {
    let mut follower = second_seat(Rules::standard());
    follower.play(seat(1), "44").unwrap();
    let before = follower.observation().clone();
    for (mover, text, cause) in [
        (2, "66", "short of 66"),
        (2, "33", "not higher"),
        (3, "B", "too few of rank B"),
        (3, "8", "only a higher pair"),
        (1, "pass", "a lead must be a play"),
        (1, "44", "too few of rank 4"),
        (4, "66", "no seat 4"),
    ] {
        let message = follower.play(seat(mover), text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert_eq!((follower.observation(), follower.entries()), (&before, 1));
    }
}
