//! While a seat thinks over a drawn card, and afterwards, the others cannot tell that it fits.

use proptest::prelude::*;
use uno_sim::{
    Action, BotError, Event, HouseRule, Observation, Phase, Rng, Rules, Seat, Strategy, Table, View,
};

use crate::games::{play_on, random_table, seat, table};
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

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_move_of_another_seat_is_shown_without_the_draw(seed: u64) {
        let rng = &mut Rng::new(seed);
        play_on(&mut random_table(rng), 60, rng, |before, rng| {
            let Some(drawer) = before.game().to_move() else { return };
            let (mut drew, mut waited) = (before.clone(), before.clone());
            if drew.apply(drawer, Action::Draw).is_err() {
                return;
            }
            let rivals = Seat::all(before.game().seats()).filter(|&seat| seat != drawer);
            for _ in 0..3 {
                if drew.game().phase() != Phase::Drawn {
                    return;
                }
                let rival = rng.choose(rivals.clone()).unwrap();
                assert_eq!(drew.observation(rival), waited.observation(rival));
                let action = rng.choose(drew.legal_actions(rival)).unwrap_or(Action::Leave);
                assert_eq!(drew.apply(rival, action).is_ok(), waited.apply(rival, action).is_ok());
            }
        });
    }
}
