//! Word lists, as they are published.

use codenames_solver::{WordList, WordListError};
use proptest::prelude::*;

use crate::seeded;

#[test]
fn a_word_list_skips_what_is_not_a_word() {
    let list: WordList = "\u{feff}AA's\r\nKöln\r\n\r\n Zeta \r\nice cream\rAt\u{1a}"
        .parse()
        .unwrap();
    assert_eq!(
        list.dictionary().words().collect::<Vec<_>>(),
        ["Zeta", "At"]
    );
    assert_eq!(list.skipped(), 3);
    assert!(matches!(
        "ice cream".parse::<WordList>(),
        Err(WordListError::NoWords { skipped: 1, .. })
    ));
    let long = format!("at\n{}", "a".repeat(256)).parse::<WordList>();
    assert!(matches!(long, Err(WordListError::Word(error)) if error.line() == 2));
}

fn read(text: &str) -> Option<(String, usize)> {
    let list: WordList = text.parse().ok()?;
    let words: Vec<_> = list.dictionary().words().collect();
    Some((words.join(" "), list.skipped()))
}

#[test]
fn every_published_form_gives_the_same_words() {
    for text in [
        "4\nthe\nice cream/M\nword/SM\tpo:noun\nat po:preposition",
        "the/S\nit's\nword/SM\nat/3,17",
        "the 90\nice cream 8\nword 7\nat 6",
        "the 1,900,000\nit's 80,000\nword 7,000\nat 600",
        "     90 the\n      8 of course\n      7 word\n      6 at",
        "1. the\n2. it's\n3. word\n4. at",
        "1 the 5.1%\n2 it's 2e-3\n3 word -0.5\n4 at .1",
        "the\t0.9\r\nice cream\t0.8\r\nword\t0.7\r\nat\t0.6\r\n",
        "1\tthe\n2\tit's\n3\tword\n4\tat",
        "word,count\nthe,9\n\"well, then\",8\nword,7\nat,6",
        "Frequencies\nsep=;\nWort;Anteil\n\"the\";0,9\n\"a;b\";0,8\n\"word\";0,7\n\"at\";0,6",
        "rank, tag, Word\n1, det, the\n2, pron, it's\n3, noun, word\n4, prep, at",
        "\tword\tcount\n0\tthe\t9\n1\tit's\t8\n2\tword\t7\n3\tat\t6",
        "tag,word\ndet,the\npron,it's\nnoun,word\nprep,at",
        "n|the|9\nn|it's|8\nn|word|7\nn|at|6",
        "the\tan article\nit's\tit is\nword\ta unit of speech\nat\tnear to",
        "1,the,9\n#2,not,8\n3,word,7\n4,at,6",
        "\"the\"\n\"it's\"\n\"word\"\n\"at\"",
    ] {
        assert_eq!(read(text), Some(("the word at".into(), 1)), "{text}");
    }
}

#[test]
fn a_few_odd_entries_do_not_change_a_plain_list() {
    let text = "word\nand/or\ncatch 22\nwell,then\nthe\nat";
    assert_eq!(read(text), Some(("word the at".into(), 3)));
}

#[test]
fn a_first_row_with_a_count_is_no_header() {
    assert_eq!(read("word,9\nat,3"), Some(("word at".into(), 0)));
}

#[test]
fn rows_of_several_words_are_refused_rather_than_half_read() {
    for text in ["the,word,at", "the\tof\nat\tin", "the of\nat in"] {
        assert_eq!(read(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_only_words_that_it_has(text in "([a-c]{1,3}|word|[0-9]|[ \t,;|/\"#:é]|\n){0,30}") {
        if let Ok(list) = text.parse::<WordList>() {
            let runs: Vec<_> = text.split(|c: char| !c.is_alphabetic()).collect();
            prop_assert!(list.dictionary().words().all(|word| runs.contains(&word)));
        }
    }
}
