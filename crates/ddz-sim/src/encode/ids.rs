//! A number for every move.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

use super::MAX_CARDS;
use crate::{Action, Bid, Hand, Kickers, Kind, Rank, Rules};

/// The id of a pass, which comes after the standard plays and before the bids.
const PASS: u16 = 27_471;

/// The id of a call, which comes after every play and before the rob and the double.
const CALL: u16 = 30_026;

#[derive(Default)]
struct Catalogue {
    moves: Vec<Action>,
    /// By [`shelf`].
    plays: [HashMap<Hand, u16, BuildHasherDefault<Scramble>>; 2],
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let mut catalogue = Catalogue::default();
    catalogue.add_plays(Rules::standard());
    catalogue.moves.push(Action::Pass);
    catalogue.moves.extend(Bid::ALL.map(Action::Bid));
    catalogue.add_plays(Rules::standard().with_kickers(Kickers::Loose));
    catalogue.add_plays(Rules::contest());
    catalogue
        .moves
        .extend([Action::Call, Action::Rob, Action::Double]);
    catalogue
});

impl Catalogue {
    fn add_plays(&mut self, rules: Rules) {
        let plays = rules.plays(Hand::DECK, None);
        for play in plays.filter(|play| play.cards().len() <= MAX_CARDS) {
            self.plays[shelf(play.cards())]
                .entry(play.cards())
                .or_insert_with(|| {
                    self.moves.push(Action::Play(play));
                    (self.moves.len() - 1) as u16
                });
        }
    }
}

/// Most legal moves are among the few hundred short plays. Kept apart, those stay in the cache.
#[inline]
fn shelf(cards: Hand) -> usize {
    usize::from(cards.len() > 5)
}

/// Every move at a table of three, by [id](move_id): the 27,471 standard plays, the pass, the three
/// bids, the plays that loose kickers and the contest's rules add, and the call, rob and double.
pub fn all_moves() -> &'static [Action] {
    &CATALOGUE.moves
}

/// The place of a move in [`all_moves`], unless it has more than 20 cards. It goes by the cards
/// alone, so it is the same under all rules.
#[inline(always)]
pub fn move_id(action: Action) -> Option<u16> {
    match action {
        // These come first in the catalogue, and are most of the moves that get asked about.
        Action::Play(play) if play.kind() == Kind::Single => Some(play.rank() as u16),
        Action::Play(play) if play.kind() == Kind::Pair => {
            Some(Rank::ALL.len() as u16 + play.rank() as u16)
        }
        Action::Play(play) => CATALOGUE.plays[shelf(play.cards())]
            .get(&play.cards())
            .copied(),
        Action::Pass => Some(PASS),
        Action::Bid(bid) => Some(PASS + bid.points() as u16),
        Action::Call => Some(CALL),
        Action::Rob => Some(CALL + 1),
        Action::Double => Some(CALL + 2),
    }
}

/// One multiplication. The keys are fixed, and the default hasher would cost more than a move does.
#[derive(Default)]
struct Scramble(u64);

impl Hasher for Scramble {
    #[inline]
    fn write_u64(&mut self, bits: u64) {
        let product = u128::from(self.0 ^ bits) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_count_the_moves_in_an_order_that_never_changes() {
        let mut digest = 0u64;
        for (id, &action) in (0..).zip(all_moves()) {
            assert_eq!(move_id(action), Some(id));
            for byte in action.to_string().bytes().filter(|_| id < CALL) {
                digest = digest.wrapping_mul(1_000_003).wrapping_add(byte.into());
            }
        }
        assert_eq!((all_moves().len(), digest), (30_029, 0x8112_969e_5646_98ab));
    }

    #[test]
    fn a_play_has_an_id_under_any_rules() {
        let loose = Rules::standard().with_kickers(Kickers::Loose);
        let contest = Rules::contest().with_min_straight(5).unwrap();
        for rules in [loose, loose.without(Kind::TrioChain).unwrap(), contest] {
            for play in rules.plays(Hand::DECK, None) {
                let has_id = move_id(Action::Play(play)).is_some();
                assert_eq!(has_id, play.cards().len() <= MAX_CARDS, "{play}");
            }
        }
    }
}
