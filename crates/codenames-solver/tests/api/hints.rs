//! Hints, against a slow model of the team.

use codenames_solver::contest::Generator;
use codenames_solver::{Board, Dictionary, Hint, Outcome, Role, Step, WordError};

fn sample() -> Board {
    "rBBnR/NRnbB/nRRnR/NRxBr/nBRbB".parse().unwrap()
}

/// The statement, read plainly.
fn team_wins(board: &Board, word: &str, mut guesses: usize) -> bool {
    let mut cells = board.to_string().replace('/', "").into_bytes();
    for letter in word.to_lowercase().bytes() {
        match cells.get_mut(usize::from(letter - b'a')) {
            Some(cell @ b'r') if guesses > 0 => (*cell, guesses) = (b'R', guesses - 1),
            Some(b'a'..) => break,
            _ => {}
        }
    }
    !cells.contains(&b'r')
}

#[test]
fn every_method_agrees_with_the_model() {
    let (mut won, mut impossible) = (0, 0);
    for seed in 0..300 {
        let input = Generator::new(seed).generate().unwrap();
        let capitalized = input
            .dictionary()
            .words()
            .map(|word| word[..1].to_uppercase() + &word[1..]);
        let dictionary = Dictionary::new(capitalized).unwrap();
        let batch = dictionary.solve_batch(input.boards());
        for (board, first) in input.boards().iter().zip(batch) {
            let hint = |word| {
                (1..=9)
                    .find(|&g| team_wins(board, word, g))
                    .map(|g| Hint::new(word, g))
            };
            let expected: Vec<_> = dictionary.words().filter_map(hint).collect();
            assert_eq!(
                dictionary.winning_hints(board).collect::<Vec<_>>(),
                expected
            );
            assert_eq!(
                (first, dictionary.solve(board)),
                (expected.first().copied(), first)
            );
            for (word, guesses) in dictionary.words().zip((0..=9).cycle()) {
                let outcome = board.play(Hint::new(word, guesses)).outcome();
                assert_eq!(outcome == Outcome::Won, team_wins(board, word, guesses));
            }
            *if first.is_some() {
                &mut won
            } else {
                &mut impossible
            } += 1;
        }
    }
    assert!(won > 300 && impossible > 300, "{won} and {impossible}");
}

#[test]
fn a_playout_shows_each_letter() {
    let red = Step::Revealed(Role::Red);
    let playout = sample().play(Hint::new("zAcatx", 9));
    let steps = [
        ('z', Step::NoCell),
        ('A', red),
        ('c', Step::AlreadyRevealed),
        ('a', Step::AlreadyRevealed),
        ('t', red),
    ];
    assert_eq!(
        (playout.steps(), playout.outcome()),
        (&steps[..], Outcome::Won)
    );
    for (word, guesses, outcome) in [
        ("cheat", 3, Outcome::Missed(Role::Neutral)),
        ("art", 2, Outcome::Missed(Role::Assassin)),
        ("actor", 1, Outcome::OutOfGuesses),
        ("a š!", 2, Outcome::OutOfLetters),
    ] {
        assert_eq!(sample().play(Hint::new(word, guesses)).outcome(), outcome);
    }
}

#[test]
fn the_longest_word_wins_by_its_last_letter() {
    let word = "z".repeat(253) + "at";
    let dictionary = Dictionary::new([&word]).unwrap();
    assert_eq!(
        dictionary.solve_batch(&[sample()]),
        [Some(Hint::new(&word, 2))]
    );
    assert!(matches!(
        Dictionary::new([word + "z"]),
        Err(WordError::TooLong { found: 256, .. })
    ));
    assert!(matches!(
        Dictionary::new([""]),
        Err(WordError::NotLetters(_))
    ));
    assert_eq!(
        Dictionary::new([""; 0]).unwrap().solve_batch(&[sample()]),
        [None]
    );
}
