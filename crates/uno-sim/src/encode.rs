//! Positions and moves as rows of small numbers, for agents that learn.
//!
//! A position is read from a [`View`], so no row can depend on a hidden card. Trained agents rely
//! on the layouts and the ids, which never change.
//!
//! Cards are in the order of [`Card::ALL`]. Seats are counted in *places* from the viewer's own,
//! which is place 0, in the direction of play.
//!
//! ```
//! use uno_sim::{Action, Game, Rules, Seat, encode};
//!
//! let game = Game::deal(Rules::official(), 2, 1)?;
//! let view = game.view(Seat::FIRST);
//! assert_eq!(encode::observation(&view, false)[..54].iter().sum::<i8>(), 7);
//! assert_eq!(encode::move_id(&view, Action::Draw), Some(54));
//! # Ok::<(), uno_sim::SetupError>(())
//! ```

use crate::game::MAX_SEATS;
use crate::{Action, Card, Color, Direction, Event, Face, Hand, Phase, Seat, View};

const CARDS: usize = Card::ALL.len();

// Where each part of an observation starts.
const HAND: usize = 0;
const TOP: usize = HAND + CARDS;
const DISCARDS: usize = TOP + CARDS;
const COLOR: usize = DISCARDS + CARDS;
const SIZES: usize = COLOR + Color::ALL.len();
const CALLED: usize = SIZES + MAX_SEATS;
const TO_MOVE: usize = CALLED + MAX_SEATS;
const PHASE: usize = TO_MOVE + MAX_SEATS;
const OFFER: usize = PHASE + 5;
const OWED: usize = OFFER + 1;
const PILE: usize = OWED + 1;

/// The columns of an [`observation`].
pub const OBSERVATION_LEN: usize = PILE + 1;

// The ids that follow the cards'.
const DRAW: usize = CARDS;
const PASS: usize = DRAW + 1;
const CHALLENGE: usize = PASS + 1;
const CALL: usize = CHALLENGE + 1;
const CATCH: usize = CALL + 1;
const SWAP: usize = CATCH + 1;
const NAME_COLOR: usize = SWAP + MAX_SEATS - 1;

/// How many [ids](move_id) there are.
pub const MOVE_IDS: usize = NAME_COLOR + Color::ALL.len();

/// The column of an action that marks a Wild. Each id from that card's on has the next column.
const WILD: usize = Color::ALL.len() + Face::ALL.len();

/// The columns of an [`action`].
pub const ACTION_LEN: usize = WILD + NAME_COLOR - Card::WILD.index();

/// How many moves a [`history`] has.
pub const HISTORY_MOVES: usize = 16;

/// The columns of each of them.
pub const HISTORY_LEN: usize = ACTION_LEN + MAX_SEATS;

/// What a seat knows. `is_offer` says that it is being asked for an optional action. Counts stop
/// at 127.
///
/// | From column | Columns | What |
/// |---|---|---|
/// | 0 | 54 | How many of each card it holds |
/// | 54 | 54 | The card to match |
/// | 108 | 54 | How many of each card are among the discards |
/// | 162 | 4 | The colour in force |
/// | 166 | 10 | The size of each place's hand |
/// | 176 | 10 | Which places have called UNO |
/// | 186 | 10 | Which place is to move |
/// | 196 | 5 | The phase: a turn, its own drawn card, a colour, a swap, a penalty |
/// | 201 | 1 | `is_offer` |
/// | 202 | 1 | The cards of a penalty that is owed, or will be once a colour is named |
/// | 203 | 1 | The size of the pile |
pub fn observation(view: &View<'_>, is_offer: bool) -> [i8; OBSERVATION_LEN] {
    let small = |count: usize| count.min(i8::MAX as usize) as i8;
    let mut row = [0; OBSERVATION_LEN];
    let hand = view.hand();
    for (column, index) in row[HAND..TOP].iter_mut().zip(0..CARDS as u8) {
        *column = small(hand.count(Card::from_index(index)));
    }
    row[TOP + view.top().index()] = 1;
    // The discards come from one deck, so no count passes 4.
    for card in view.discards() {
        row[DISCARDS + card.index()] += 1;
    }
    if let Some(color) = view.color() {
        row[COLOR + color as usize] = 1;
    }
    for seat in Seat::all(view.seats()) {
        let place = place(view, seat);
        row[SIZES + place] = small(view.hand_size(seat));
        row[CALLED + place] = view.has_called(seat).into();
        row[TO_MOVE + place] = (view.to_move() == Some(seat)).into();
    }
    let phase = match view.phase() {
        Phase::Drawn if view.to_move() == Some(view.seat()) => Some((1, 0)),
        // That a rival's drawn card can be played is for that rival alone to know.
        Phase::Turn | Phase::Drawn => Some((0, 0)),
        Phase::NameColor { penalty } => Some((2, penalty)),
        Phase::Swap => Some((3, 0)),
        Phase::Penalty { cards } => Some((4, cards)),
        Phase::Over(_) => None,
    };
    if let Some((column, owed)) = phase {
        (row[PHASE + column], row[OWED]) = (1, small(owed as usize));
    }
    (row[OFFER], row[PILE]) = (is_offer.into(), small(view.pile_size()));
    row
}

/// A number for a move of the viewer's. Only the actions that are in no list have none.
///
/// | Ids | Moves |
/// |---|---|
/// | 0 to 53 | Play that card |
/// | 54 to 58 | Draw, pass, challenge, call UNO, catch |
/// | 59 to 67 | Swap hands with place 1 to 9 |
/// | 68 to 71 | Name a colour |
#[inline]
pub fn move_id(view: &View<'_>, action: Action) -> Option<u16> {
    let id = match action {
        Action::Play(card) => card.index(),
        Action::Draw => DRAW,
        Action::Pass => PASS,
        Action::Challenge => CHALLENGE,
        Action::CallUno => CALL,
        // Only one seat can be caught at a time.
        Action::Catch(_) => CATCH,
        Action::Swap(seat) => SWAP + place(view, seat).checked_sub(1)?,
        Action::NameColor(color) => NAME_COLOR + color as usize,
        Action::PlayWild(_) | Action::PlayWildDrawFour(_) | Action::Leave => return None,
    };
    Some(id as u16)
}

/// A move of the viewer's. If it has no [id](move_id), no column is set.
///
/// | From column | Columns | What |
/// |---|---|---|
/// | 0 | 4 | The colour of the card, or the colour that is named |
/// | 4 | 13 | The face of the card |
/// | 17 | 2 | Wild, Wild Draw Four |
/// | 19 | 5 | Draw, pass, challenge, call UNO, catch |
/// | 24 | 9 | Swap hands with place 1 to 9 |
#[inline]
pub fn action(view: &View<'_>, action: Action) -> [i8; ACTION_LEN] {
    move_id(view, action).map_or([0; ACTION_LEN], action_with_id)
}

/// The [`action`] of the move that has this [id](move_id), or zeros if none has.
#[inline]
pub fn action_with_id(id: u16) -> [i8; ACTION_LEN] {
    *ACTION_ROWS.get(usize::from(id)).unwrap_or(&[0; ACTION_LEN])
}

/// How many of each card a hand has, such as another seat's for a critic.
pub fn hand(cards: &Hand) -> [i8; CARDS] {
    Card::ALL.map(|card| cards.count(card).min(i8::MAX as usize) as i8)
}

/// The latest moves of `events`, with the newest last and zeros before the first. Each is an
/// [`action`], and then a column for each place, of which its seat's is set.
///
/// Cards that are drawn in a row make one draw, and a turn that ends without a play has a pass. So
/// nothing says what a seat drew, or whether it could have played that.
pub fn history(view: &View<'_>, events: &[Event]) -> [[i8; HISTORY_LEN]; HISTORY_MOVES] {
    let one_draw = |a: &Event, b: &Event| match (a, b) {
        (Event::Drew { seat: a, .. }, Event::Drew { seat: b, .. }) => a == b,
        _ => false,
    };
    let moves = events.chunk_by(one_draw).rev().filter_map(|run| {
        Some(match run[0] {
            Event::Played { seat, card } => (seat, Action::Play(card)),
            Event::Drew { seat, .. } => (seat, Action::Draw),
            Event::Passed { seat } => (seat, Action::Pass),
            Event::NamedColor { seat, color } => (seat, Action::NameColor(color)),
            Event::Challenged { seat, .. } => (seat, Action::Challenge),
            Event::Swapped { seat, with } => (seat, Action::Swap(with)),
            Event::CalledUno { seat } => (seat, Action::CallUno),
            Event::Caught { seat, by } => (by, Action::Catch(seat)),
            _ => return None,
        })
    });
    let mut rows = [[0; HISTORY_LEN]; HISTORY_MOVES];
    for (row, (mover, made)) in rows.iter_mut().rev().zip(moves) {
        row[..ACTION_LEN].copy_from_slice(&action(view, made));
        row[ACTION_LEN + place(view, mover)] = 1;
    }
    rows
}

static ACTION_ROWS: [[i8; ACTION_LEN]; MOVE_IDS] = {
    let (mut rows, mut id) = ([[0; ACTION_LEN]; MOVE_IDS], 0);
    while id < MOVE_IDS {
        if id >= NAME_COLOR {
            rows[id][id - NAME_COLOR] = 1;
        } else if id >= Card::WILD.index() {
            rows[id][WILD + id - Card::WILD.index()] = 1;
        } else if let (Some(color), Some(face)) = (Card::ALL[id].color(), Card::ALL[id].face()) {
            rows[id][color as usize] = 1;
            rows[id][Color::ALL.len() + face as usize] = 1;
        }
        id += 1;
    }
    rows
};

/// How far `seat` sits from the viewer in the direction of play, counting seats that have left.
#[inline]
fn place(view: &View<'_>, seat: Seat) -> usize {
    let (own, other) = (view.seat().index(), seat.index());
    let (from, to) = match view.direction() == Direction::Clockwise {
        true => (own, other),
        false => (other, own),
    };
    // A spectator's own number may be past the last seat's, and only then is there a division.
    match to + view.seats() * usize::from(to < from) {
        ahead if (from..from + view.seats()).contains(&ahead) => ahead - from,
        _ => (to as isize - from as isize).rem_euclid(view.seats() as isize) as usize,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{Game, HouseRule, Observation, Rng, Rules};

    /// Calls `check` with every seat's view of random games, under the rules that add moves.
    fn for_each_view(mut check: impl FnMut(&View<'_>)) {
        let house = [HouseRule::SevenZero, HouseRule::JumpIn, HouseRule::CallUno];
        let rules = house.into_iter().fold(Rules::official(), Rules::with);
        let mut rng = Rng::new(1);
        for (seed, seats) in (0..12).zip([2, 5, 10].into_iter().cycle()) {
            let rules = rules.with_hand_size("3".parse().unwrap());
            let mut game = Game::deal(rules, seats, seed).unwrap();
            while let Some(action) = rng.choose(game.legal_actions())
                && game.turns() < 150
            {
                game.apply(action).unwrap();
                Seat::all(seats).for_each(|seat| check(&game.view(seat)));
            }
        }
    }

    #[test]
    fn no_row_depends_on_a_hidden_card() {
        let mut rng = Rng::new(2);
        for_each_view(|view| {
            let other = Observation::from_view(view, &[]).sample(&mut rng).unwrap();
            let row = observation(&other.view(view.seat()), false);
            assert_eq!(observation(view, false), row);
        });
    }

    #[test]
    fn the_hand_and_the_discards_are_counted() {
        for_each_view(|view| {
            let row = observation(view, false);
            for card in Card::ALL {
                let discarded = view.discards().iter().filter(|&&c| c == card).count();
                assert_eq!(row[DISCARDS + card.index()] as usize, discarded);
                assert_eq!(row[HAND + card.index()] as usize, view.hand().count(card));
            }
        });
    }

    #[test]
    fn each_id_has_a_row_of_its_own() {
        let mut ids = HashMap::new();
        for_each_view(|view| {
            for listed in view.legal_actions() {
                let id = move_id(view, listed).unwrap();
                assert_eq!(*ids.entry(action(view, listed)).or_insert(id), id);
            }
        });
        let mut ids = Vec::from_iter(ids.into_values().map(usize::from));
        ids.sort_unstable();
        assert_eq!(ids, Vec::from_iter(0..MOVE_IDS));
    }
}
