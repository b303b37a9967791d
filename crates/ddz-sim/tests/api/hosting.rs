//! Tables: typed moves, reasons, undo, replay and asking bots.

use ddz_sim::bots::Random;
use ddz_sim::{
    Action, Auction, Bid, Event, Game, Kickers, Kind, Phase, Reason, Refusal, Rng, Rules, Seat,
    Setup, Strategy, Table, Tournament, TournamentError, View,
};

use crate::games::{each_step, random_start};
use crate::{hand, seat};

fn puzzle(rules: Rules, hands: [&str; 2]) -> Table {
    let setup = Setup::mid_play(rules, hands.map(hand).into(), seat(1), seat(1));
    Table::new(Game::new(setup.unwrap()))
}

fn type_in(table: &mut Table, number: usize, text: &str) -> Result<(), Refusal> {
    let action = table.parse_action(seat(number), text)?;
    table.apply(seat(number), action).map(drop)
}

#[test]
fn moves_are_read_as_people_type_them() {
    let bidding = Table::new(Game::deal(Rules::standard(), 3, 1).unwrap());
    let playing = puzzle(Rules::standard(), ["3334T2BR", "5"]);
    for (table, texts, printed) in [
        (
            &bidding,
            &["bid 2", " BID2 ", "2", "叫2分", "２分", "两分！"][..],
            "bid 2",
        ),
        (&bidding, &["1", "bid 1"], "bid 1"),
        (
            &bidding,
            &["pass", "Pass\n", "不叫", "过。", "ｐａｓｓ"],
            "pass",
        ),
        (&playing, &["3 3 3 4", "4333", "play 3,3,3,4"], "3334"),
        (&playing, &["2"], "2"),
        (&playing, &["10", "0", "t"], "T"),
        (&playing, &["王炸", "lj bj", "XD"], "BR"),
    ] {
        for text in texts {
            assert_eq!(
                table.parse_action(seat(1), text).unwrap().to_string(),
                printed
            );
        }
    }
    for text in [
        "",
        " ",
        "bid",
        "bid 4",
        "bid 0",
        "bid 22",
        "passs",
        "叫",
        "\u{1b}[2J",
    ] {
        let refusal = bidding.parse_action(seat(1), text).unwrap_err();
        assert_eq!(refusal.reason(), Reason::NotAMove, "{text}");
        assert!(!refusal.to_string().contains('\u{1b}'));
    }
}

#[test]
fn a_refusal_is_a_sentence_for_the_player() {
    let mut table = puzzle(Rules::standard(), ["456789", "3345678"]);
    let mut said = Vec::new();
    for (number, text) in [
        (2, "3"),
        (3, "3"),
        (1, "pass"),
        (1, "bid 1"),
        (1, "45"),
        (1, "44"),
        (1, "45678"),
        (2, "33"),
        (2, "345678"),
        (2, "34567"),
        (2, "pass"),
        (1, "9"),
        (2, "pass"),
    ] {
        said.extend(
            type_in(&mut table, number, text)
                .err()
                .map(|e| e.to_string()),
        );
    }
    assert_eq!(
        said,
        [
            "seat 2 cannot play 3: it is seat 1's turn",
            "seat 3 cannot play 3: there is no such seat",
            "seat 1 cannot pass: there is nothing to beat, and a lead must be a play",
            "seat 1 cannot bid 1: the bidding is over",
            "seat 1 cannot play 45: those cards are not a play under these rules",
            "seat 1 cannot play 44: the hand is short of 4",
            "seat 2 cannot play 33: only a higher straight or a bomb beats 45678",
            "seat 2 cannot play 345678: a straight must have 5 cards to beat 45678",
            "seat 2 cannot play 34567: it is not higher than 45678",
            "seat 2 cannot pass: the game is over",
        ]
    );
}

#[test]
fn four_loose_trios_answer_a_plane_and_lead_as_a_chain() {
    let rules = Rules::standard().with_kickers(Kickers::Loose);
    for (lead, kind) in [
        ("333444555789", Kind::PlaneSingles),
        ("333444555666", Kind::TrioChain),
    ] {
        let mut table = puzzle(rules, ["3334445556667892", "4445556667778"]);
        type_in(&mut table, 1, lead).unwrap();
        table
            .apply(seat(2), "444555666777".parse().unwrap())
            .unwrap();
        assert_eq!(
            table.game().view(seat(1)).last_play().unwrap().1.kind(),
            kind
        );
    }
}

/// Whether `reason` is a fact of the position that does stand in the way of `action`.
fn is_true(reason: Reason, game: &Game, seat: Seat, action: Action) -> bool {
    let view = game.view(seat);
    let to_beat = view.last_play().map(|(_, play)| play);
    let (phase, read) = (game.phase(), |cards| game.rules().read(cards, to_beat));
    let play = match action {
        Action::Play(play) => read(play.cards()),
        _ => None,
    };
    let is_rob = game.rules().auction() == Auction::Rob;
    match (reason, action) {
        (Reason::NoSuchSeat, _) => seat.number() > game.seats(),
        (Reason::GameOver, _) => game.outcome().is_some(),
        (Reason::NotYourTurn { to_move, .. }, _) => {
            game.to_move() == Some(to_move) && to_move != seat
        }
        (Reason::StillBidding, Action::Play(_)) => phase == Phase::Bidding,
        (Reason::BiddingOver, Action::Bid(_) | Action::Call | Action::Rob) => {
            game.landlord().is_some()
        }
        (Reason::BidOrPass, Action::Call | Action::Rob) => phase == Phase::Bidding && !is_rob,
        (Reason::CallOrPass, _) => phase == Phase::Bidding && is_rob && view.bid().is_none(),
        (Reason::RobOrPass, _) => phase == Phase::Bidding && is_rob && view.bid().is_some(),
        (Reason::StillDoubling, Action::Play(_)) => phase == Phase::Doubling,
        (Reason::NotDoubling, Action::Double) => phase != Phase::Doubling,
        (Reason::BidTooLow { best, .. }, Action::Bid(bid)) => {
            view.bid().unwrap().1 == best && bid <= best
        }
        (Reason::BidByWorth { must_bid, .. }, _) => {
            game.rules().bids_by_worth() && must_bid == (view.hand().worth() % 3 == 1)
        }
        (Reason::MustLead, Action::Pass) => phase == Phase::Playing && to_beat.is_none(),
        (Reason::NotAPlay, Action::Play(_)) => play.is_none(),
        (Reason::NotHeld { missing, .. }, Action::Play(play)) => {
            !missing.is_empty() && missing == play.cards().saturating_sub(view.hand())
        }
        (Reason::WrongKind { last, .. }, _) => play.is_some_and(|play| {
            Some(last) == to_beat && play.kind() != last.kind() && !play.kind().is_bomb()
        }),
        (Reason::WrongLength { last, .. }, _) => play.is_some_and(|play| {
            Some(last) == to_beat && play.kind() == last.kind() && play.length() != last.length()
        }),
        (Reason::TooLow { last, .. }, _) => play.is_some_and(|play| {
            let alike = (play.kind(), play.length()) == (last.kind(), last.length());
            let comparable = alike || (play.kind().is_bomb() && last.kind().is_bomb());
            Some(last) == to_beat && comparable && play.rank() <= last.rank()
        }),
        _ => false,
    }
}

#[test]
fn every_legal_action_reads_back_and_every_other_has_a_true_reason() {
    let loose = Rules::standard().with_kickers(Kickers::Loose);
    let mut reasons = std::collections::HashSet::new();
    each_step(100, |table, rng| {
        let game = table.game();
        let mover = game.to_move().unwrap_or(Seat::FIRST);
        for action in table.legal_actions(mover) {
            assert_eq!(table.parse_action(mover, &action.to_string()), Ok(action));
        }
        let hands = [mover, mover.next(game.seats())].map(|seat| game.hand(seat));
        let plays = [loose, Rules::contest()]
            .into_iter()
            .flat_map(|rules| hands.map(|hand| rules.plays(hand, None)));
        let others = Bid::ALL.map(Action::Bid).into_iter().chain([
            Action::Pass,
            Action::Call,
            Action::Rob,
            Action::Double,
        ]);
        let actions: Vec<_> = plays.flatten().map(Action::Play).collect();
        let some: Vec<_> = (0..30)
            .filter_map(|_| rng.choose(&actions).copied())
            .collect();
        for action in some.into_iter().chain(others) {
            let by = if rng.below(8) == 0 {
                seat(1 + rng.below(4))
            } else {
                mover
            };
            let is_legal = table
                .legal_actions(by)
                .any(|legal| legal.to_string() == action.to_string());
            let mut tried = table.clone();
            let seen = table.observation(by);
            let checked = seen
                .parse_action(&action.to_string())
                .and_then(|action| seen.check(action));
            // In the bidding, the text `3` is a bid.
            let is_reread = game.phase() == Phase::Bidding && matches!(action, Action::Play(_));
            assert!(
                is_reread || checked.is_ok() == is_legal,
                "{action} in {game:?}"
            );
            match tried.apply(by, action).map(drop) {
                Ok(()) => assert!(is_legal, "{action} in {game:?}"),
                Err(refusal) => {
                    assert!(!is_legal && tried == *table, "{refusal} in {game:?}");
                    assert!(
                        is_true(refusal.reason(), game, by, action),
                        "{refusal} in {game:?}"
                    );
                    reasons.insert(std::mem::discriminant(&refusal.reason()));
                }
            }
        }
    });
    assert_eq!(
        reasons.len(),
        18,
        "every reason but unreadable text comes up"
    );
}

#[test]
fn undo_and_rewind_give_back_each_earlier_table() {
    let mut rng = Rng::new(1);
    for _ in 0..50 {
        let (mut table, mut before) = (Table::new(random_start(&mut rng)), Vec::new());
        while let Some(seat) = table.game().to_move() {
            let action = rng.choose(table.legal_actions(seat)).unwrap();
            before.push((table.clone(), seat, action));
            table.apply(seat, action).unwrap();
        }
        for (kept, (earlier, ..)) in before.iter().enumerate().step_by(7) {
            let mut rewound = table.clone();
            rewound.rewind(kept);
            rewound.rewind(kept + 1);
            assert_eq!(&rewound, earlier);
        }
        while let Some((earlier, seat, action)) = before.pop() {
            assert_eq!(table.undo(), Some((seat, action)));
            assert_eq!(table, earlier);
        }
        assert_eq!(table.undo(), None);
    }
}

#[test]
fn the_updates_that_a_seat_is_sent_add_up_to_its_history() {
    let mut sent = Vec::new();
    each_step(20, |table, _| {
        if table.moves().len() == 0 {
            sent.clear();
        }
        sent.extend(table.updates(seat(2), sent.len()));
        assert_eq!(sent, table.observation(seat(2)).history());
        assert_eq!(sent.len(), table.update_count(seat(2)));
        assert_eq!(table.updates(seat(2), usize::MAX), []);
    });
}

#[test]
fn a_replay_makes_the_calls_that_a_tournaments_does_and_stops_at_an_error() {
    let plain = Tournament::new(Rules::standard()).with_bot("random", || Random);
    let rules = Rules::standard()
        .with_auction(Auction::Rob)
        .with_doubling(true);
    let robbed = Tournament::new(rules).with_bot("random", || Random);
    for tournament in [
        plain.clone(),
        plain.with_bidding(),
        robbed.clone(),
        robbed.with_bidding(),
    ] {
        let mut calls = Vec::new();
        let keep = |game: &Game, events: &[Event]| {
            calls.push((game.clone(), events.to_vec()));
            Ok::<_, TournamentError>(())
        };
        tournament.replay(1, 1, keep).unwrap();
        let mut table = Table::new(calls[0].0.clone());
        for (_, events) in &calls[1..] {
            let (seat, action) = events[0].action().unwrap();
            assert_eq!(table.apply(seat, action).unwrap(), events);
        }
        let mut again = Vec::new();
        let keep = |game: &Game, events: &[Event]| {
            again.push((game.clone(), events.to_vec()));
            Ok::<_, ()>(())
        };
        table.replay(keep).unwrap();
        assert_eq!(again, calls);

        let mut count = 0;
        let fail_second = |_: &Game, _: &[Event]| {
            count += 1;
            if count == 2 { Err("full") } else { Ok(()) }
        };
        assert_eq!((table.replay(fail_second), count), (Err("full"), 2));
    }
}

/// Keeps count of its own cards from the events, and chooses by all that it has heard.
#[derive(Default)]
struct Remembers {
    seat: Option<Seat>,
    cards: usize,
    heard: usize,
}

impl Strategy for Remembers {
    fn game_started(&mut self, view: &View<'_>) {
        *self = Self {
            seat: Some(view.seat()),
            cards: view.hand().len(),
            heard: 0,
        };
    }

    fn observe(&mut self, event: &Event) {
        self.heard += 1;
        match *event {
            Event::BecameLandlord { seat, .. } if Some(seat) == self.seat => self.cards += 3,
            Event::Played { seat, play, .. } if Some(seat) == self.seat => {
                self.cards -= play.cards().len()
            }
            _ => {}
        }
    }

    fn choose(&mut self, view: &View<'_>, rng: &mut Rng) -> Action {
        assert_eq!(self.cards, view.hand().len());
        let legal: Vec<_> = view.legal_actions().collect();
        legal[(self.heard + rng.below(1000)) % legal.len()]
    }
}

#[test]
fn a_bot_with_a_memory_chooses_the_same_whatever_it_was_asked_before() {
    let (mut used, mut differs) = (Remembers::default(), false);
    for seed in 0..20 {
        let deal = Setup::deal(Rules::standard(), 3, seed).unwrap();
        let setup = if seed % 2 == 0 {
            deal
        } else {
            deal.with_landlord(seat(2)).unwrap()
        };
        let mut table = Table::new(Game::new(setup));
        while let Some(seat) = table.game().to_move() {
            let action = table.ask(seat, &mut used, seed).unwrap();
            table.apply(seat, action).unwrap();
            table.undo();
            assert_eq!(table.ask(seat, &mut Remembers::default(), seed), Ok(action));
            differs |= table.ask(seat, &mut used, seed + 1) != Ok(action);
            table
                .observation(seat)
                .ask(&mut used, &mut Rng::new(seed))
                .unwrap();
            table.apply(seat, action).unwrap();
        }
    }
    assert!(differs, "the seed counts");
}

#[test]
fn a_bot_is_refused_out_of_turn_or_for_an_illegal_choice() {
    struct Passes;
    impl Strategy for Passes {
        fn choose(&mut self, _: &View<'_>, _: &mut Rng) -> Action {
            Action::Pass
        }
    }
    let table = puzzle(Rules::standard(), ["3", "4"]);
    let reason = |number| {
        let error = table.ask(seat(number), &mut Passes, 1).unwrap_err();
        error.downcast_ref::<Refusal>().unwrap().reason()
    };
    assert_eq!(reason(1), Reason::MustLead);
    assert!(matches!(reason(2), Reason::NotYourTurn { .. }));
}
