//! The chance that a neighbour cannot beat a single, pair or trio, were the unseen cards dealt evenly.

use super::RANKS;
use super::counts::Counts;
use crate::seat_view::SeatView;

/// For singles, pairs and trios of each rank, the chance that it stands.
pub(super) type Odds = [[f32; RANKS]; 3];

/// The odds against the next seat and the previous one. Ranks are taken to fall independently.
pub(super) fn against_neighbours(seen: &SeatView) -> [Odds; 2] {
    let (unseen, shown) = (Counts::from(seen.unseen), Counts::from(seen.shown));
    // A landlord's shown cards are in its own hand, and so not among the unseen.
    let is_landlord = |who: usize| seen.opponents() == (who..who + 1);
    let free = match seen.opponents().len() {
        1 => seen.unseen.saturating_sub(seen.shown).into(),
        _ => unseen,
    };
    [0, 1].map(|who| {
        let known = if is_landlord(who) {
            shown
        } else {
            Counts::default()
        };
        against(seen.sizes[who], known, free)
    })
}

/// For a hand of `size` cards, which has `known` and draws the rest from `free`.
fn against(size: usize, known: Counts, free: Counts) -> Odds {
    let pool = free.len();
    let drawn = size.saturating_sub(known.len()).min(pool);
    // For each number of free copies, the chance of drawing fewer than 0, 1, 2 and 3 of them.
    let (mut fewer, mut exactly) = ([[0.0, 1.0, 1.0, 1.0]; 5], [1.0, 0.0, 0.0]);
    for copy in 0..pool.min(4) {
        let share = 1.0 / (pool - copy) as f32;
        let draws = |held: usize| (drawn.saturating_sub(held) as f32 * share).min(1.0);
        let moved = [0, 1, 2].map(|held| exactly[held] * draws(held));
        exactly = [
            exactly[0] - moved[0],
            exactly[1] - moved[1] + moved[0],
            exactly[2] - moved[2] + moved[1],
        ];
        let [none, one, two] = exactly;
        fewer[copy + 1] = [0.0, none, none + one, none + one + two];
    }
    let mut odds = [[1.0; RANKS]; 3];
    for rank in (1..RANKS).rev() {
        let (fewer, known) = (&fewer[free.count(rank).min(4)], known.count(rank));
        for (copies, odds) in (1usize..).zip(&mut odds) {
            odds[rank - 1] = odds[rank] * fewer[copies.saturating_sub(known)];
        }
    }
    odds
}

#[cfg(test)]
mod tests {
    use ddz_sim::Hand;

    use super::*;

    #[test]
    fn one_higher_rank_gives_the_exact_chance() {
        let cards = |text: &str| Counts::from(text.parse::<Hand>().unwrap());
        let close = |a: f32, b: f32| (a - b).abs() < 1e-5;
        // Three of six cards, of which three are aces: 1, 9, 9 and 1 of the 20 hands.
        let odds = against(3, Counts::default(), cards("345AAA"));
        assert!(close(odds[0][5], 0.05) && close(odds[1][5], 0.5) && close(odds[2][5], 0.95));
        assert_eq!(odds[0][11], 1.0);
        // It is known to have one ace, and draws one of four cards.
        let odds = against(2, cards("A"), cards("345A"));
        assert!(odds[0][5] == 0.0 && close(odds[1][5], 0.75) && odds[2][5] == 1.0);
    }
}
