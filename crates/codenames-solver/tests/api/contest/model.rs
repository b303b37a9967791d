//! A whole solution: the statement read plainly, but for one mistake if it is given one.

use std::collections::HashMap;

use Mistake::*;
use codenames_solver::contest::Input;

/// A `u8` is a letter of a word, or a cell as the statement writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    NeverImpossible,
    CellsGoByColumn,
    IgnoresLetter(u8),
    StopsAtZ,
    ZIsTheCellOf(u8),
    ZIsAGuess,
    StopsAt(u8),
    PassesOver(u8),
    RevealedCellsAreGuesses,
    RevealedRedCounts,
    RepeatEndsTheTurn,
    RepeatCounts,
    RepeatIsAGuess,
    LastCopyCounts,
    SkipsTheFirstLetter,
    OneRedShortWins,
    WholeWordMustBeSafe,
    RedsMustBeInOrder,
    AtMostEightGuesses,
    ReadsLetters(usize),
    ReadsWords(usize),
    SkipsTheFirstWord,
    SkipsTheLastWord,
    KeepsOneAnagram,
    WordsShareTheBoard,
    PrintsThePrefix,
    RemembersByReds,
    RemembersByCovered,
    WinnersWrapAt(usize),
}

/// Small tests by name, each with a mistake that it catches.
pub(super) const POINTS: &[(&str, Mistake)] = &[
    ("no-word-wins", NeverImpossible),
    ("one-letter-wins", SkipsTheFirstLetter),
    ("cells-go-row-by-row", CellsGoByColumn),
    ("first-and-last-cells", IgnoresLetter(b'y')),
    ("last-cell-can-lose", IgnoresLetter(b'y')),
    ("first-cell-can-lose", IgnoresLetter(b'a')),
    ("z-is-passed-over", StopsAtZ),
    ("z-is-not-the-first-cell", ZIsTheCellOf(b'a')),
    ("z-reveals-nothing", ZIsTheCellOf(b'y')),
    ("z-is-no-guess", ZIsAGuess),
    ("revealed-red-is-passed-over", StopsAt(b'R')),
    ("revealed-blue-is-passed-over", StopsAt(b'B')),
    ("revealed-neutral-is-passed-over", StopsAt(b'N')),
    ("revealed-cells-are-no-guesses", RevealedCellsAreGuesses),
    ("revealed-red-does-not-count", RevealedRedCounts),
    ("repeated-letter-is-passed-over", RepeatEndsTheTurn),
    ("repeated-letter-counts-once", RepeatCounts),
    ("repeated-letter-is-no-guess", RepeatIsAGuess),
    ("first-copy-of-a-red-letter-counts", LastCopyCounts),
    ("first-copy-of-another-letter-counts", LastCopyCounts),
    ("blue-ends-the-turn", PassesOver(b'b')),
    ("neutral-ends-the-turn", PassesOver(b'n')),
    ("assassin-ends-the-turn", PassesOver(b'x')),
    ("first-letter-can-lose", SkipsTheFirstLetter),
    ("every-red-is-needed", OneRedShortWins),
    ("two-words-do-not-add-up", WordsShareTheBoard),
    ("rest-of-the-word-does-not-matter", WholeWordMustBeSafe),
    ("reds-come-in-any-order", RedsMustBeInOrder),
    ("nine-reds-need-nine-guesses", AtMostEightGuesses),
    ("eight-of-nine-reds-lose", OneRedShortWins),
    ("thirtieth-letter-wins", ReadsLetters(29)),
    ("first-word-wins", SkipsTheFirstWord),
    ("last-word-wins", SkipsTheLastWord),
    ("anagram-wins-where-its-twin-loses", KeepsOneAnagram),
    ("word-is-printed-whole", PrintsThePrefix),
    ("same-reds-other-revealed", RemembersByReds),
    ("same-covered-other-reds", RemembersByCovered),
    ("65536-words-win", WinnersWrapAt(1 << 16)),
    ("most-words-one-board", ReadsWords(99_999)),
];

pub(super) fn output(input: &Input, mistake: Option<Mistake>) -> String {
    let mut words: Vec<_> = input.dictionary().words().collect();
    match mistake {
        Some(ReadsWords(most)) => words.truncate(most),
        Some(SkipsTheFirstWord) => _ = words.remove(0),
        Some(SkipsTheLastWord) => _ = words.pop(),
        Some(KeepsOneAnagram) => words.dedup_by_key(|word| {
            word.bytes()
                .fold(0, |set, letter| set | 1 << (letter - b'a'))
        }),
        _ => {}
    }
    let mut known = HashMap::new();
    let lines = input.boards().iter().map(|board| {
        let cells = board.to_string().replace('/', "").into_bytes();
        let key = cells.iter().map(|&cell| match mistake {
            Some(RemembersByReds) => u8::from(cell == b'r'),
            Some(RemembersByCovered) => u8::from(cell.is_ascii_lowercase()),
            _ => cell,
        });
        let line = known.entry(key.collect::<Vec<_>>());
        line.or_insert_with(|| answer(&words, &cells, mistake) + "\n")
            .clone()
    });
    lines.collect()
}

fn answer(words: &[&str], board: &[u8], mistake: Option<Mistake>) -> String {
    let guesses = board.iter().filter(|&&cell| cell == b'r').count();
    let mut cells = board.to_vec();
    let winners = words.iter().filter_map(|&word| {
        if mistake != Some(WordsShareTheBoard) {
            cells = board.to_vec();
        }
        let used = play(word.as_bytes(), &mut cells, mistake)?;
        Some(if mistake == Some(PrintsThePrefix) {
            &word[..used]
        } else {
            word
        })
    });
    let winners: Vec<_> = winners.collect();
    match (winners.first(), mistake) {
        (_, Some(WinnersWrapAt(most))) if winners.len() == most => "IMPOSSIBLE".into(),
        (Some(word), _) => format!("{word} {guesses}"),
        (None, Some(NeverImpossible)) => format!("{} 9", words[0]),
        (None, _) => "IMPOSSIBLE".into(),
    }
}

/// How many letters of `word` it takes to win, if it wins.
fn play(word: &[u8], cells: &mut [u8], mistake: Option<Mistake>) -> Option<usize> {
    const GUESSED: u8 = b'*';
    let has = |other| mistake == Some(other);
    let mut left =
        cells.iter().filter(|&&cell| cell == b'r').count() - usize::from(has(OneRedShortWins));
    let (mut guesses, mut won) = (if has(AtMostEightGuesses) { 8 } else { 9_u32 }, None);
    for (at, &letter) in word.iter().enumerate() {
        let letter = match mistake {
            Some(ReadsLetters(most)) if at == most => break,
            Some(SkipsTheFirstLetter) if at == 0 => continue,
            Some(IgnoresLetter(odd)) if odd == letter => continue,
            Some(LastCopyCounts) if word[at + 1..].contains(&letter) => continue,
            Some(ZIsTheCellOf(other)) if letter == b'z' => other,
            _ => letter,
        };
        let index = match usize::from(letter - b'a') {
            index @ ..25 if has(CellsGoByColumn) => index % 5 * 5 + index / 5,
            index => index,
        };
        let (is_guess, is_red) = match cells.get(index).copied() {
            None if has(StopsAtZ) => break,
            None => (has(ZIsAGuess), false),
            Some(cell) if has(StopsAt(cell)) => break,
            Some(cell) if has(PassesOver(cell)) => (false, false),
            Some(b'r') if has(RedsMustBeInOrder) && cells[..index].contains(&b'r') => break,
            Some(b'r') => (true, true),
            Some(b'b' | b'n' | b'x') => return None,
            Some(GUESSED) if has(RepeatEndsTheTurn) => break,
            Some(GUESSED) => (has(RepeatIsAGuess), has(RepeatCounts)),
            Some(cell) => (
                has(RevealedCellsAreGuesses),
                cell == b'R' && has(RevealedRedCounts),
            ),
        };
        guesses = guesses.checked_sub(is_guess.into())?;
        if is_red {
            (cells[index], left) = (GUESSED, left.saturating_sub(1));
            won = won.or((left == 0).then_some(at + 1));
        }
        if won.is_some() && !has(WholeWordMustBeSafe) {
            break;
        }
    }
    won
}
