//! The contest's format, generator and checker.

mod model;
mod test_set;

use codenames_solver::contest::{self, Generator, Input, Layout, RejectionKind};
use proptest::prelude::*;

use crate::seeded;

const BOARD: &str = "rBBnR\nNRnbB\nnRRnR\nNRxBr\nnBRbB\n";

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn printing_then_reading_gives_an_input_back(seed: u64, gap in "[ \t\r\n\u{3000}]{1,2}") {
        let input = Generator::new(seed).generate().unwrap();
        prop_assert_eq!(input.to_string().replace('\n', &gap).parse(), Ok(input));
    }

    #[test]
    fn a_damaged_output_is_judged_or_refused_in_place(seed: u64, at: prop::sample::Index, junk in "[ \n0-9a-z-]{0,3}|.{0,3}") {
        let answer = Generator::new(seed).generate().unwrap().solve();
        let mut output = answer.to_string();
        output.insert_str(at.index(output.len()), &junk);
        if let Err(rejection) = answer.check(&output) {
            prop_assert!(!junk.is_empty() && output.get(rejection.span()).is_some());
        }
    }

    #[test]
    fn damaged_input_is_read_the_same_without_the_fast_path(
        seed: u64,
        at: prop::sample::Index,
        cut in 0..3_usize,
        junk in "[ \nrbnxRBNX0-9@\\[`{\u{e}\u{12}]{0,2}|.{0,2}",
    ) {
        let mut text = Generator::new(seed).generate().unwrap().to_string();
        let at = at.index(text.len());
        text.replace_range(at..text.len().min(at + cut), &junk);
        // The fast path takes only spaces and line feeds. These two stand in for them one for one.
        let plain = text.replace(['\r', ' '], "\t").replace('\n', "\r").parse::<Input>();
        prop_assert_eq!(&text.replace('\r', "\t").parse::<Input>(), &plain);
        if let Some(streamed) = Input::read_plain(text.as_bytes(), text.len()) {
            prop_assert_eq!(&Ok(streamed), &plain);
        }
        if let Err(error) = plain {
            prop_assert!(text.get(error.span()).is_some());
        }
    }
}

#[test]
fn generated_inputs_are_valid_and_our_answers_pass_the_checker() {
    for seed in 0..200 {
        let text = Generator::new(seed).generate().unwrap().to_string();
        assert_eq!(contest::validate(&text, Layout::Strict), Ok(()));
        let answer = contest::solve(&text).unwrap();
        assert_eq!(answer.check(&answer.to_string()), Ok(()));
    }
}

#[test]
fn the_worst_case_has_boards_both_won_and_impossible() {
    let answer = Generator::new(1).with_max().generate().unwrap().solve();
    let won = answer.hints().filter(|(_, hint)| hint.is_some()).count();
    assert!((20_000..90_000).contains(&won), "{won}");
    assert_eq!(answer.check(&answer.to_string()), Ok(()));
}

#[test]
fn only_the_strict_layout_refuses_a_capital() {
    let text = format!("1\nActor\n1\n{BOARD}");
    assert!(contest::validate(&text, Layout::Strict).is_err());
    assert_eq!(contest::validate(&text, Layout::Lenient), Ok(()));
}

#[test]
fn the_checker_tells_wrong_answers_from_malformed_ones() {
    let answer = contest::solve(&format!("3\nactor\ncheat\nzeta\n1\n{BOARD}")).unwrap();
    let verdict = |output| match answer.check(output).as_ref().map_err(|error| error.kind()) {
        Ok(()) => "ok",
        Err(RejectionKind::Syntax(_)) => "malformed",
        Err(_) => "wrong",
    };
    assert_eq!(["zeta 9", "\r\nactor\t2\r\n"].map(verdict), ["ok"; 2]);
    let wrong = [
        "cheat 3",
        "actor 1",
        "Actor 2",
        "at 2",
        "actor 0",
        "actor -2",
        "actor 99999999999999999999",
        "IMPOSSIBLE",
    ];
    assert_eq!(wrong.map(verdict), ["wrong"; 8]);
    assert_eq!(
        ["", "actor", "actor two", "actor -", "actor 2 zeta 2"].map(verdict),
        ["malformed"; 5]
    );
}

#[test]
fn impossible_can_be_a_word_too() {
    let board = "RRRRR\nRRRrB\nBBBBB\nBNNNN\nNNNbx\n";
    let answer = contest::solve(&format!("1\nIMPOSSIBLE\n2\n{board}{BOARD}")).unwrap();
    assert_eq!(answer.to_string(), "IMPOSSIBLE 1\nIMPOSSIBLE");
    assert_eq!(answer.check(&answer.to_string()), Ok(()));
}

#[test]
fn a_seeds_input_is_the_one_that_was_released() {
    let inputs = (0..40).map(|seed| Generator::new(seed).generate().unwrap().to_string());
    let bytes = inputs.flat_map(String::into_bytes);
    let digest = bytes.fold(0_u64, |digest, byte| {
        digest.wrapping_mul(31).wrapping_add(byte.into())
    });
    assert_eq!(digest, 0xc69e_3bd7_4bfd_192f);
}

#[test]
fn the_fast_path_notices_any_one_wrong_byte() {
    let text = format!("3\nactor\ncheat\nzeta\n4\n{}", BOARD.repeat(4));
    for at in 0..text.len() {
        for junk in ["r", "X", "7", "?", "\n"] {
            let mut text = text.clone();
            text.replace_range(at..=at, junk);
            // Two bytes between rows keep the fast path out, even if it misjudges separators.
            let plain = text.replace('\n', "\r\n").parse::<Input>();
            assert_eq!(text.parse::<Input>().ok(), plain.clone().ok(), "{text}");
            let streamed = Input::read_plain(text.as_bytes(), text.len());
            assert!(streamed.is_none() || streamed == plain.ok(), "{text}");
        }
    }
}

#[test]
fn a_stream_is_read_across_its_pieces_and_to_its_end() {
    let generator = Generator::new(1).with_max().with_words(6000);
    let input = generator.with_boards(5000).generate().unwrap();
    let text = input.to_string();
    // The size is only a guess.
    let read = |text: &str| Input::read_plain(text.as_bytes(), 100);
    for text in [&text, text.trim_end(), &text.replace('\n', " ")] {
        assert!(read(text).as_ref() == Some(&input));
    }
    assert!(read(&text[..text.len() - 2]).is_none());
    for gap in [0, 100, 100_000] {
        assert!(read(&format!("{text}{}r", "\n".repeat(gap))).is_none());
    }
}
