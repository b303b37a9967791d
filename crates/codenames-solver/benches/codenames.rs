//! The contest's job at full size, reading and printing included, beside the textbook method.

use std::sync::LazyLock;

use codenames_solver::contest::{self, Generator, Input};
use codenames_solver::{Board, Cell, Role};
use divan::Bencher;

fn main() {
    divan::main();
}

const INPUTS: [&str; 3] = ["max", "mixed", "winners-last"];

/// Each input's text, and which of its boards can be won, by the textbook method.
static CASES: LazyLock<[(String, Vec<bool>); 3]> = LazyLock::new(|| {
    let generate = |generator: Generator| generator.generate().unwrap().to_string();
    let mixed = Generator::new(1).with_words(100_000).with_boards(100_000);
    [
        generate(Generator::new(1).with_max()),
        generate(mixed),
        winners_last(),
    ]
    .map(|text| {
        let winnable = textbook(&text.parse().unwrap());
        (text, winnable)
    })
});

fn case(name: &str) -> &'static (String, Vec<bool>) {
    &CASES[INPUTS.iter().position(|&input| input == name).unwrap()]
}

/// Built against our method: most cells are revealed, nearly every word loses only by the
/// assassin's `y`, and the winners are the last hundredth of the dictionary.
fn winners_last() -> String {
    let words = Generator::new(2)
        .with_max()
        .with_boards(1)
        .generate()
        .unwrap();
    let spoil = |(index, word): (usize, &str)| {
        let rest: String = word
            .chars()
            .filter(|letter| !"axy".contains(*letter))
            .take(27)
            .collect();
        let (head, tail) = rest.split_at(index % 15);
        format!("{head}{}{tail}\n", if index < 99_000 { "ya" } else { "a" })
    };
    let words: String = words.dictionary().words().enumerate().map(spoil).collect();
    let mut rng = games_core::Rng::new(1);
    let board = |_| {
        let mut middle = *b"rrrRRRRRbbBBBBBnNNNNNN";
        rng.shuffle(&mut middle);
        let cells = [b"r", &middle[..], b"bx"].concat();
        cells
            .chunks(5)
            .map(|row| String::from_utf8_lossy(row).into_owned() + "\n")
            .collect::<String>()
    };
    format!(
        "100000\n{words}100000\n{}",
        (0..100_000).map(board).collect::<String>()
    )
}

/// Counts the prefixes' sets below and above each of the 2^25, and answers a board by inclusion
/// and exclusion over its smallest class of cells. It says only whether some word wins.
fn textbook(input: &Input) -> Vec<bool> {
    const SETS: usize = 1 << 25;
    let mut present = vec![false; SETS];
    for word in input.dictionary().words() {
        word.bytes().fold(0, |set, letter| {
            let set = (set | 1 << (letter - b'a')) % SETS;
            present[set] = true;
            set
        });
    }
    let mut below: Vec<_> = present.iter().map(|&present| i32::from(present)).collect();
    let mut above = below.clone();
    for half in (0..25).map(|letter| 1 << letter) {
        for (below, above) in below.chunks_mut(2 * half).zip(above.chunks_mut(2 * half)) {
            for without in 0..half {
                below[without + half] += below[without];
                above[without] += above[without + half];
            }
        }
    }

    let subsets =
        |set: usize| std::iter::successors(Some(set), move |&s| Some(s.checked_sub(1)? & set));
    let sign = |set: usize| 1 - 2 * (set.count_ones() as i64 % 2);
    let winnable = |board: &Board| {
        let set_of = |test: fn(Cell) -> bool| {
            (0..25)
                .zip(board.cells())
                .map(|(bit, cell)| usize::from(test(cell)) << bit)
                .sum::<usize>()
        };
        let (reds, free) = (
            set_of(|cell| cell == Cell::Covered(Role::Red)),
            set_of(|cell| matches!(cell, Cell::Revealed(_))),
        );
        let others = (SETS - 1) ^ reds ^ free;
        match [free, reds, others]
            .into_iter()
            .min_by_key(|set| set.count_ones())
        {
            Some(set) if set == free => subsets(free).any(|s| present[reds | s]),
            Some(set) if set == reds => {
                subsets(reds)
                    .map(|s| sign(s) * i64::from(below[(reds ^ s) | free]))
                    .sum::<i64>()
                    != 0
            }
            _ => {
                subsets(others)
                    .map(|s| sign(s) * i64::from(above[reds | s]))
                    .sum::<i64>()
                    != 0
            }
        }
    };
    input.boards().iter().map(winnable).collect()
}

#[divan::bench(args = INPUTS, sample_count = 20)]
fn ours(bencher: Bencher, input: &str) {
    let (text, winnable) = case(input);
    let answer = contest::solve(text).unwrap();
    assert!(
        answer
            .hints()
            .map(|(_, hint)| hint.is_some())
            .eq(winnable.iter().copied())
    );
    let expected = answer.to_string();
    assert_eq!(answer.check(&expected), Ok(()));
    bencher.bench(|| assert!(contest::solve(text).unwrap().to_string() == expected));
}

#[divan::bench(args = INPUTS, sample_count = 3)]
fn textbook_method(bencher: Bencher, input: &str) {
    let (text, winnable) = case(input);
    bencher.bench(|| assert!(textbook(&text.parse().unwrap()) == *winnable));
}
