//! Every route through the planner, at every vector level, against testing each word in turn.

use games_core::Rng;

use super::*;
use crate::contest::Generator;

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(best.as_avx2().map(Level::Avx2));
    levels
}

const TABLES_ALWAYS: Tuning = Tuning {
    likely_odds: 0,
    table_cost: 0,
    item_cost: 0,
    shelf_visits: 0,
    ..TUNING
};

fn first_winners_slowly(dictionary: &Dictionary, boards: &[Board]) -> Vec<u32> {
    let first = |board: &Board| dictionary.words().position(|word| board.is_won_by(word));
    Vec::from_iter(
        boards
            .iter()
            .map(|b| first(b).map_or(NO_WORD, |i| i as u32)),
    )
}

fn check_plans(dictionary: &Dictionary, boards: &[Board], tunings: &[Tuning], expected: &[u32]) {
    for (level, threads) in levels()
        .into_iter()
        .flat_map(|level| [(level, 1), (level, 2)])
    {
        for &tuning in tunings {
            let workers = Workers::new(level, NonZeroUsize::new(threads).unwrap());
            let mut winners = vec![0; boards.len()];
            Planner {
                dictionary,
                workers,
                tuning,
            }
            .solve(boards, &mut winners);
            assert_eq!(
                winners, expected,
                "{level:?}, {threads} threads, {tuning:?}"
            );
        }
    }
}

#[test]
fn every_route_finds_the_first_winning_word() {
    // Long words and short, and boards with few revealed cells and with many.
    let inputs = [Generator::new(1).with_max(), Generator::new(2)].map(|generator| {
        generator
            .with_words(2300)
            .with_boards(500)
            .generate()
            .unwrap()
    });
    let words = inputs.iter().flat_map(|input| input.dictionary().words());
    let dictionary = &Dictionary::new(words).unwrap();
    let boards: Vec<_> = inputs
        .iter()
        .flat_map(|input| input.boards())
        .copied()
        .collect();
    let tunings = [
        TUNING,
        TABLES_ALWAYS,
        Tuning {
            first_volume: 300,
            ..TABLES_ALWAYS
        },
        Tuning {
            table_cost: 700,
            item_cost: 0,
            shelf_visits: 0,
            ..TUNING
        },
    ];
    let expected = first_winners_slowly(dictionary, &boards);
    check_plans(dictionary, &boards, &tunings, &expected);
}

#[test]
fn a_board_that_every_set_fits_fills_the_hit_buffer() {
    // Nine revealed cells outside the lowest six letters, and a word for each subset of them.
    let board: Board = "rrrrr/rRRRB/BBBNN/bbbbn/nnnnx".parse().unwrap();
    let free = |subset: u32| {
        (0..9)
            .filter(move |bit| subset >> bit & 1 == 1)
            .map(|bit| char::from(b'g' + bit))
    };
    let words = (0..512)
        .rev()
        .map(|subset| free(subset).chain('a'..='f').collect::<String>());
    let dictionary = Dictionary::new(std::iter::once("y".into()).chain(words)).unwrap();
    let workers = Workers::new(Level::new(), NonZeroUsize::MIN);
    let mut queries = [Query::new(&board, 0); 100];
    let prefixes = Prefixes::new(&workers, &dictionary, 0..dictionary.len(), &queries);
    look_up(&workers, &prefixes, &mut queries);
    assert!(queries.iter().all(|query| query.word == 1));
}

#[test]
fn shelves_find_the_first_winning_word() {
    // As in a language, the words are short and some letters are far rarer than others.
    let mut rng = Rng::new(1);
    let mut letter = || {
        let index = (0..2).map(|_| rng.below(26)).min().unwrap();
        char::from(b'a' + (index * 7 % 26) as u8)
    };
    let words = (0..17_000).map(|word| (0..=word % 14).map(|_| letter()).collect::<String>());
    let dictionary = &Dictionary::new(words).unwrap();
    let input = Generator::new(3).with_boards(200).generate().unwrap();
    let expected = first_winners_slowly(dictionary, input.boards());
    assert!(expected.contains(&NO_WORD) && expected.iter().any(|w| (5000..NO_WORD).contains(w)));

    // The later volume goes on shelves, in more than one rack.
    let shelves = Shelves::new(Level::new(), dictionary, 3000..dictionary.len()).unwrap();
    let any_shelf = Query {
        reds: 0,
        others: 0,
        word: NO_WORD,
        board: 0,
    };
    assert!(shelves.visits(Level::new(), &[any_shelf]) > 2 + 64);
    let tuning = Tuning {
        shelf_visits: usize::MAX,
        first_volume: 3000,
        ..TABLES_ALWAYS
    };
    check_plans(dictionary, input.boards(), &[tuning], &expected);
}
