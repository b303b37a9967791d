//! Positions and moves as rows of 0s and 1s, for agents that learn.
//!
//! A position is read from a [`View`] and the public events, so no row can depend on a hidden card.
//! Trained agents rely on the layouts and the ids, which never change.
//!
//! Cards take a *block* of 54 columns. Column `4 * r + k` is set if there are more than `k` cards
//! of rank `r`, from 0 for the 3 to 12 for the 2. Columns 52 and 53 are the little and big joker.
//!
//! ```
//! use ddz_sim::{Action, Game, Rules, Seat, encode};
//!
//! let game = Game::deal(Rules::standard(), 3, 7)?;
//! let row = encode::observation(&game.view(Seat::FIRST), &[]);
//! assert_eq!(row[..54].iter().sum::<i8>(), 17);
//! assert_eq!(encode::move_id(Action::Pass), Some(27_471));
//! # Ok::<(), ddz_sim::SetupError>(())
//! ```

mod ids;
mod peers;

pub use self::ids::{all_moves, move_id};
pub use self::peers::{douzero, douzero_history, rlcard};
use crate::{Action, Auction, Event, Hand, Phase, Seat, View};

/// The columns of a block of cards.
pub const BLOCK_LEN: usize = 54;

/// The columns of an [`observation`].
pub const OBSERVATION_LEN: usize = 628;

/// The columns of an [`action`].
pub const ACTION_LEN: usize = BLOCK_LEN + 4;

/// The columns of [`bidding`].
pub const BIDDING_LEN: usize = 32;

/// How many moves a [`history`] has.
pub const HISTORY_MOVES: usize = 16;

/// The columns of each of them.
pub const HISTORY_LEN: usize = ACTION_LEN + 3;

/// The most cards in a hand at a table of three.
const MAX_CARDS: usize = 20;

/// What a seat knows. Groups of three are for this seat, the next and the one before it.
///
/// | From column | Columns | What |
/// |---|---|---|
/// | 0 | 54 | Its hand |
/// | 54 | 54 | The cards that it has not seen |
/// | 108 | 54 | The play to beat |
/// | 162 | 54 | Those of the landlord's three cards that are not yet played |
/// | 216 | 3 x 54 | All that each seat has played |
/// | 378 | 3 x 54 | Each seat's latest move in `history`; a pass has no cards |
/// | 540 | 3 x 20 | Each hand's size: that many columns are set |
/// | 600 | 3 | Who made the play to beat |
/// | 603 | 3 | Who is landlord, or in the bidding who has bid highest |
/// | 606 | 3 | The bid: that many columns are set |
/// | 609 | 3 | Who is to move |
/// | 612 | 15 | Bombs and rockets so far: that many columns are set |
/// | 627 | 1 | Whether this is the bidding |
pub fn observation(view: &View<'_>, history: &[Event]) -> [i8; OBSERVATION_LEN] {
    let own = view.seat();
    let seats = [own, own.next(view.seats()), own.previous(view.seats())];
    let which = |one: Option<Seat>| seats.map(|seat| i8::from(Some(seat) == one));

    let mut columns = [0; OBSERVATION_LEN];
    let mut row = Row(&mut columns);
    row.cards([view.hand(), view.unseen(), to_beat(view), view.shown()]);
    for seat in seats {
        row.cards([view.played(seat)]);
    }
    for seat in seats {
        row.cards([latest_move(history, seat)]);
    }
    for seat in seats {
        row.tally::<MAX_CARDS>(view.hand_size(seat));
    }
    row.put(&which(view.last_play().map(|(seat, _)| seat)));
    row.put(&which(view.bid().map(|(seat, _)| seat)));
    row.tally::<3>(view.bid().map_or(0, |(_, bid)| bid.points() as usize));
    row.put(&which(view.to_move()));
    row.tally::<15>(view.bombs() as usize);
    row.put(&[i8::from(view.phase() == Phase::Bidding)]);
    debug_assert!(row.0.is_empty());
    columns
}

/// What was said before the first lead, which an [`observation`] has only as the best bid.
///
/// | From column | Columns | What |
/// |---|---|---|
/// | 0 | 3 x 8 | This seat, the next and the one before it, each as below |
/// | 24 | 3 | Robs so far: that many columns are set |
/// | 27 | 3 | The auction: open, one-round or rob |
/// | 30 | 1 | Whether the rules have doubling |
/// | 31 | 1 | Whether this is the doubling |
///
/// A seat has three columns for its highest bid in `history`, of which that many are set. Then it
/// has one each for whether it called, robbed, passed in the auction, doubled, and declined to.
pub fn bidding(view: &View<'_>, history: &[Event]) -> [i8; BIDDING_LEN] {
    let (own, rules) = (view.seat(), view.rules());
    let mut columns = [0; BIDDING_LEN];
    let mut row = Row(&mut columns);
    for seat in [own, own.next(view.seats()), own.previous(view.seats())] {
        let mut said = [0; 8];
        said[6] = view.has_doubled(seat).into();
        let turns = history.iter().filter_map(|e| e.phase().zip(e.action()));
        for (phase, (by, action)) in turns.take_while(|&(phase, _)| phase != Phase::Playing) {
            match (phase, action) {
                _ if by != seat => {}
                (_, Action::Bid(bid)) => said[..bid.points() as usize].fill(1),
                (_, Action::Call) => said[3] = 1,
                (_, Action::Rob) => said[4] = 1,
                (Phase::Bidding, Action::Pass) => said[5] = 1,
                (_, Action::Pass) => said[7] = 1,
                _ => {}
            }
        }
        row.put(&said);
    }
    row.tally::<3>(view.robs() as usize);
    row.put(
        &[Auction::Open, Auction::OneRound, Auction::Rob]
            .map(|auction| i8::from(auction == rules.auction())),
    );
    row.put(&[rules.doubling(), view.phase() == Phase::Doubling].map(i8::from));
    debug_assert!(row.0.is_empty());
    columns
}

/// A move: the block of its cards, and then a column each for a pass and the bids 1, 2 and 3.
///
/// The other moves set two of the bids' columns: a call 1 and 2, a rob 1 and 3, and a double 2 and 3.
#[inline(always)]
pub fn action(action: Action) -> [i8; ACTION_LEN] {
    // With the rare moves out of line there is no jump table, which would often be mispredicted.
    let (cards, mark) = match action {
        Action::Play(play) => (play.cards(), 0),
        Action::Pass => (Hand::new(), 1),
        _ => (Hand::new(), bid_columns(action)),
    };
    let mut columns = [0; ACTION_LEN];
    let mut row = Row(&mut columns);
    row.cards([cards]);
    row.put(&mark.to_le_bytes().map(u8::cast_signed));
    columns
}

/// A byte for each of an [`action`]'s last four columns.
#[cold]
#[inline(never)]
fn bid_columns(action: Action) -> u32 {
    let column = |points: u32| 1u32 << (8 * points);
    match action {
        Action::Play(_) | Action::Pass => 0,
        Action::Bid(bid) => column(bid.points()),
        Action::Call => column(1) | column(2),
        Action::Rob => column(1) | column(3),
        Action::Double => column(2) | column(3),
    }
}

/// Any cards as a block, such as another seat's hand for a critic.
pub fn hand(cards: Hand) -> [i8; BLOCK_LEN] {
    let mut columns = [0; BLOCK_LEN];
    Row(&mut columns).cards([cards]);
    columns
}

/// The latest moves of `events`, bids and passes too, with the newest last and zeros before the first.
/// Each is an [`action`], and then a column each for this seat, the next and the one before it.
pub fn history(view: &View<'_>, events: &[Event]) -> [[i8; HISTORY_LEN]; HISTORY_MOVES] {
    let own = view.seat();
    let seats = [own, own.next(view.seats()), own.previous(view.seats())];
    let mut rows = [[0; HISTORY_LEN]; HISTORY_MOVES];
    let moves = events.iter().rev().filter_map(|event| event.action());
    for (columns, (mover, made)) in rows.iter_mut().rev().zip(moves) {
        let mut row = Row(columns);
        row.put(&action(made));
        row.put(&seats.map(|seat| i8::from(seat == mover)));
    }
    rows
}

/// The columns of two ranks, by the byte that holds their counts.
static RANK_PAIRS: [[i8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        let (counts, column) = (cell / 8, cell % 8);
        table[counts][column] = (counts >> (column / 4 * 4) & 0xf > column % 4) as i8;
        cell += 1;
    }
    table
};

/// A tally of `n` starts `n` columns before the middle.
static TALLIES: [[i8; MAX_CARDS]; 2] = [[1; MAX_CARDS], [0; MAX_CARDS]];

/// The columns that are yet to be filled. Its methods are inlined so that every offset is a constant.
struct Row<'a>(&'a mut [i8]);

impl Row<'_> {
    #[inline(always)]
    fn put(&mut self, values: &[i8]) {
        let (next, rest) = std::mem::take(&mut self.0).split_at_mut(values.len());
        next.copy_from_slice(values);
        self.0 = rest;
    }

    #[inline(always)]
    fn cards<const N: usize>(&mut self, hands: [Hand; N]) {
        for cards in hands {
            let bytes = cards.to_bits().to_le_bytes();
            for &counts in &bytes[..6] {
                self.put(&RANK_PAIRS[usize::from(counts)]);
            }
            // The 2s and the little joker share a byte, and a joker has one column.
            self.put(&RANK_PAIRS[usize::from(bytes[6])][..4]);
            self.put(&[(bytes[6] >> 4) as i8, bytes[7] as i8]);
        }
    }

    /// Sets the first `count` of `N` columns.
    #[inline(always)]
    fn tally<const N: usize>(&mut self, count: usize) {
        self.put(&TALLIES.as_flattened()[MAX_CARDS - count.min(N)..][..N]);
    }

    /// Sets one of `N` columns.
    fn one_hot<const N: usize>(&mut self, hot: usize) {
        let columns: [i8; N] = std::array::from_fn(|column| i8::from(column == hot));
        self.put(&columns);
    }
}

fn to_beat(view: &View<'_>) -> Hand {
    view.last_play()
        .map_or(Hand::new(), |(_, play)| play.cards())
}

/// The plays and passes of `history`, from the latest. A pass has no cards.
fn moves_back(history: &[Event]) -> impl Iterator<Item = (Seat, Hand)> {
    history.iter().rev().filter_map(|&event| match event {
        Event::Played { seat, play } => Some((seat, play.cards())),
        Event::Passed { seat } => Some((seat, Hand::new())),
        _ => None,
    })
}

#[inline]
fn latest_move(history: &[Event], seat: Seat) -> Hand {
    let latest = moves_back(history).find(|&(mover, _)| mover == seat);
    latest.map_or(Hand::new(), |(_, cards)| cards)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Rank, Rng, Rules, Table};

    #[test]
    fn a_block_marks_each_copy_of_each_rank() {
        let (mut rng, mut deck) = (Rng::new(1), Vec::from_iter(Hand::DECK.iter()));
        for size in (0..=54).cycle().take(500) {
            rng.shuffle(&mut deck);
            let cards = Hand::from_ranks(deck[..size].iter().copied()).unwrap();
            let copies = |rank| (0..Hand::DECK.count(rank)).map(move |k| cards.count(rank) > k);
            let expected = Rank::ALL.into_iter().flat_map(copies).map(i8::from);
            let mut block = [0; BLOCK_LEN];
            Row(&mut block).cards([cards]);
            assert!(expected.eq(block), "{cards}");
        }
    }

    #[test]
    fn no_row_depends_on_a_hidden_card() {
        let mut rng = Rng::new(2);
        for seed in 0..20 {
            let rules = Rules::standard()
                .with_auction(Auction::ALL[seed as usize % 3])
                .with_doubling(seed % 2 == 1);
            let mut table = Table::new(Game::deal(rules, 3, seed).unwrap());
            while let Some(mover) = table.game().to_move() {
                for seat in Seat::all(3) {
                    let seen = table.observation(seat);
                    let (other, events) = (seen.sample(&mut rng).unwrap(), seen.history());
                    let rows = |game: &Game| {
                        let view = game.view(seat);
                        let peers = (rlcard(&view, events), douzero(&view, events));
                        (observation(&view, events), bidding(&view, events), peers)
                    };
                    assert_eq!(rows(table.game()), rows(&other));
                }
                let action = rng.choose(table.legal_actions(mover)).unwrap();
                table.apply(mover, action).unwrap();
            }
        }
    }
}
