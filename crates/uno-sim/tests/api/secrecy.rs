//! What a seat is told. While a seat thinks over a drawn card, and afterwards, the others
//! cannot tell that it fits.

use proptest::prelude::*;
use uno_sim::{
    Action, BotError, Event, HouseRule, Match, Observation, Phase, Rng, Rules, Seat, Strategy,
    Table, View,
};

use crate::games::{
    cards, every_action, names, play_on, random_rules, random_table, random_table_move, seat, sent,
    table, told,
};
use crate::seeded;

/// Seat 1 would draw a card that fits at the first table, and none that does at the second. Seat 2
/// may call, and seat 3 may jump in.
fn fits_and_misfits() -> [Table; 2] {
    let rules = Rules::official()
        .with(HouseRule::CallUno)
        .with(HouseRule::JumpIn);
    ["R7 G1 R5", "B7 G1 R5"].map(|pile| table(rules, &["Y1 Y2", "Y3", "R5 Y4", "Y6 Y7"], pile))
}

fn assert_rivals_see_the_same(one: &Table, other: &Table) {
    // Seat 5 is a spectator.
    for viewer in (2..=5).map(seat) {
        let [one, other] = [one, other].map(|table| table.observation(viewer));
        assert_eq!(one, other);
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::to_string(&one).unwrap(),
            serde_json::to_string(&other).unwrap()
        );
    }
}

/// Declines every offer, and keeps it as an outside bot would get it.
#[derive(Default)]
struct Listener {
    history: Vec<Event>,
    offers: Vec<Observation>,
}

impl Strategy for Listener {
    fn choose(&mut self, _: &View<'_>, _: &mut Rng) -> Action {
        Action::Draw
    }

    fn interject(&mut self, view: &View<'_>, _: &mut Rng) -> Result<Option<Action>, BotError> {
        let offer = Observation::from_view(view, &self.history).into_offer();
        self.offers.push(offer);
        Ok(None)
    }

    fn game_started(&mut self, _: &View<'_>) {
        self.history.clear();
    }

    fn observe(&mut self, event: &Event) {
        self.history.push(*event);
    }
}

#[test]
fn a_call_or_a_leave_meanwhile_looks_as_if_it_came_first() {
    let (call, leave) = ((seat(2), Action::CallUno), (seat(4), Action::Leave));
    for meanwhile in [&[call][..], &[leave], &[call, leave], &[leave, call]] {
        let [mut fits, mut misfits] = fits_and_misfits();
        fits.apply(seat(1), Action::Draw).unwrap();
        for &(mover, action) in meanwhile {
            assert_eq!(fits.apply(mover, action), misfits.apply(mover, action));
            assert_rivals_see_the_same(&fits, &misfits);
        }
        fits.apply(seat(1), Action::Pass).unwrap();
        misfits.apply(seat(1), Action::Draw).unwrap();
        assert_rivals_see_the_same(&fits, &misfits);
    }
}

#[test]
fn the_drawers_own_call_shows_only_with_its_play() {
    let rules = Rules::official().with(HouseRule::CallUno);
    let before = table(rules, &["Y1", "Y2 Y3"], "R7 G1 R5");
    let mut table = before.clone();
    table.apply(seat(1), Action::Draw).unwrap();
    table.apply(seat(1), Action::CallUno).unwrap();
    assert_rivals_see_the_same(&table, &before);
    table.apply(seat(1), "R7".parse().unwrap()).unwrap();
    assert!(table.observation(seat(2)).has_called(seat(1)));
}

#[test]
fn the_same_offers_are_made_whether_or_not_the_card_fits() {
    let [fits, misfits] = fits_and_misfits().map(|mut table| {
        let (mut bot, mut listed) = (Listener::default(), Vec::new());
        table.apply(seat(1), Action::Draw).unwrap();
        loop {
            listed.extend(table.game().offers());
            // A careless host asks every seat.
            for seat in Seat::all(4) {
                table.offer(seat, &mut bot, 1).unwrap();
            }
            if table.apply(seat(1), Action::Pass).is_err() {
                return (listed, bot.offers);
            }
        }
    });
    assert_eq!(misfits.0, [seat(2), seat(3)]);
    assert_eq!(fits, misfits);
}

#[test]
fn a_jump_in_beats_a_hidden_draw_and_only_the_drawer_hears_of_it() {
    let rules = Rules::official().with(HouseRule::JumpIn);
    let before = table(
        rules,
        &["Y1 Y2", "Y3", "R5 Y4"],
        "R7 G1 G2 G3 G4 G6 G7 G8 R5",
    );
    let (mut table, mut undrawn) = (before.clone(), before);
    table.play(seat(1), "draw").unwrap();
    assert_eq!(table.play(seat(3), "R5"), undrawn.play(seat(3), "R5"));
    assert_eq!(table.game().hand(seat(1)).to_string(), "Y1 Y2");
    assert!(matches!(
        table.updates(seat(1), 0)[..],
        [
            Event::Drew { .. },
            Event::PutBack { .. },
            Event::JumpedIn { .. },
            Event::Played { .. }
        ]
    ));
    // The drawer has seen the R7, so it must not be the next card.
    table.play(seat(1), "draw").unwrap();
    assert_eq!(table.game().hand(seat(1)).count("R7".parse().unwrap()), 0);
}

#[test]
fn a_leave_undoes_a_hidden_reshuffle() {
    let mut table = table(Rules::official(), &["R1 Y2", "Y3", "Y4 Y6"], "R5");
    table.play(seat(1), "R1").unwrap();
    let mut undrawn = table.clone();
    table.play(seat(2), "draw").unwrap();
    assert_eq!(table.game().phase(), Phase::Drawn);
    assert_eq!(table.play(seat(3), "leave"), undrawn.play(seat(3), "leave"));
    assert_eq!(table.game().view(seat(1)).discards(), cards("R5 R1"));
}

#[test]
fn a_call_after_a_draw_is_heard_only_when_its_seat_plays() {
    let rules = Rules::official()
        .with(HouseRule::CallUno)
        .with(HouseRule::JumpIn);
    // Seat 1 keeps the R7. Then it jumps in with it, or plays it in its turn.
    for (script, expected) in [
        (&[(2, "R7"), (1, "R7")][..], "JumpedIn Played CalledUno"),
        (&[(2, "R2"), (3, "R3"), (1, "R7")], "CalledUno Played"),
    ] {
        let mut table = table(rules, &["Y1", "R7 R2 Y3", "R3 Y4 Y6"], "R7 G1 R5");
        for text in ["draw", "uno", "pass"] {
            table.play(seat(1), text).unwrap();
        }
        let mut heard = Vec::new();
        for &(number, text) in script {
            assert!(!table.observation(seat(3)).has_called(seat(1)));
            assert!(table.observation(seat(1)).has_called(seat(1)));
            let since = table.update_count(seat(3));
            table.play(seat(number), text).unwrap();
            heard = table.updates(seat(3), since);
        }
        assert_eq!(names(&heard), expected);
        assert!(table.observation(seat(3)).has_called(seat(1)));
    }
}

/// Any table, but often one whose pile runs out, or whose seats have few cards and may cut in.
fn risky_table(rng: &mut Rng) -> Table {
    let rules = random_rules(Rules::official(), rng);
    let (rules, seats) = match rng.below(3) {
        0 => return random_table(rng),
        1 => (rules.with_hand_size("26".parse().unwrap()), 4),
        _ => (
            rules
                .with(HouseRule::CallUno)
                .with_hand_size("2".parse().unwrap()),
            5,
        ),
    };
    Table::for_match(Match::new(rules, seats, rng.next_u64()).unwrap()).unwrap()
}

fn result(table: &mut Table, seat: Seat, action: Action) -> String {
    table
        .apply(seat, action)
        .map_or_else(|refusal| sent(&refusal), |events| sent(&events))
}

/// Compares a table at which `drawer` has drawn a card that fits with one at which it has not drawn.
fn assert_the_draw_is_hidden(mut drew: Table, mut waited: Table, drawer: Seat, rng: &mut Rng) {
    // The last is a spectator.
    let seats = Seat::all(drew.game().seats() + 1);
    let (rivals, spectator) = (
        seats.clone().filter(|&seat| seat != drawer),
        seats.last().unwrap(),
    );
    for _ in 0..3 {
        if rng.below(2) == 0 {
            drew.apply(drawer, Action::CallUno).ok();
        }
        let rival = rng.choose(rivals.clone()).unwrap();
        assert_eq!(told(&drew, rival), told(&waited, rival));
        let listed = rng.choose(waited.legal_actions(rival));
        let (mover, action) = match rng.below(8) {
            0 => (drawer, Action::Leave),
            1 | 2 => (rival, Action::Leave),
            3 => (rival, rng.choose(Vec::from_iter(every_action())).unwrap()),
            _ => (rival, listed.unwrap_or(Action::Draw)),
        };
        let results = [&mut drew, &mut waited].map(|table| result(table, mover, action));
        assert!(mover == drawer || results[0] == results[1], "{results:?}");
        // A seat that is made to draw now gets other cards, as the pile has been shuffled.
        for viewer in [mover, spectator]
            .into_iter()
            .filter(|&seat| seat != drawer)
        {
            assert_eq!(told(&drew, viewer), told(&waited, viewer));
        }
        if drew.game().phase() != Phase::Drawn {
            return;
        }
    }
    // At the other table the draw comes after those moves, and its card may not fit.
    waited.apply(drawer, Action::Draw).unwrap();
    let [one, other] = [&mut drew, &mut waited].map(|table| {
        let ended =
            table.game().phase() != Phase::Drawn || table.apply(drawer, Action::Pass).is_ok();
        ended.then(|| table.game().hand(drawer).len())
    });
    if one.is_some() && one == other {
        rivals.for_each(|rival| assert_eq!(told(&drew, rival), told(&waited, rival)));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_rival_can_tell_a_draw_that_fits_from_none(seed: u64) {
        let rng = &mut Rng::new(seed);
        play_on(&mut risky_table(rng), 60, rng, |before, rng| {
            let (mut drew, mover) = (before.clone(), before.game().to_move());
            if let Some(drawer) = mover
                && drew.apply(drawer, Action::Draw).is_ok()
                && drew.game().phase() == Phase::Drawn
            {
                assert_the_draw_is_hidden(drew, before.clone(), drawer, rng);
            }
        });
    }

    #[test]
    fn a_stream_only_grows_and_comes_with_every_change(seed: u64) {
        let rng = &mut Rng::new(seed);
        let mut table = risky_table(rng);
        let viewer = seat(1 + rng.below(table.game().seats() + 1));
        let (mut stream, mut seen) = (table.updates(viewer, 0), table.observation(viewer));
        for _ in 0..150 {
            let Some((mover, action)) = random_table_move(&table, rng) else { break };
            let result = table.apply(mover, action).unwrap().to_vec();
            let news = table.updates(viewer, stream.len());
            prop_assert!(mover != viewer || result == news);
            let before = std::mem::replace(&mut seen, table.observation(viewer));
            prop_assert_eq!(news.is_empty(), seen == before);
            prop_assert!(news.iter().all(|&event| event == event.seen_by(viewer)));
            stream.extend(news);
            prop_assert_eq!(table.update_count(viewer), stream.len());
        }
        prop_assert_eq!(table.updates(viewer, 0), stream);
        prop_assert_eq!(table.updates(viewer, usize::MAX), []);
    }
}
