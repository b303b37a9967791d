//! Word lists, as they are published.

use codenames_solver::{WordList, WordListError};
use proptest::prelude::*;

use crate::seeded;

const ANY_TEXT: &str = "([a-c]{1,3}|word|[0-9]|[ \t,;|/\"#:é]|\n){0,30}";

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
        "it's".parse::<WordList>(),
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

fn the_word_at() -> Option<(String, usize)> {
    Some(("the word at".into(), 1))
}

#[test]
fn every_form_of_line_gives_the_same_words() {
    for text in [
        "4\nthe\nice cream/M\nword/SM\tpo:noun\nat po:preposition",
        "the/S\nit's\nword/SM\nat/3,17",
        "the 90\nice cream 8\nword 7\nat 6",
        "the 1,900,000\nit's 80,000\nword 7,000\nat 600",
        "     90 the\n      8 of course\n      7 word\n      6 at",
        "1. the\n2. it's\n3. word\n4. at",
        "1 the 5.1%\n2 it's 2e-3\n3 word -0.5\n4 at .1",
        "the [ðə] art. 这; 那\nice cream [aɪs] n. 冰淇淋\nword /wɜːd/ 词, 字\nat prep. 在",
        "the这\ncafe\u{301} 咖啡馆\nword：词\nat 在",
        "the - an article\nvis à vis - facing\nword: a unit of speech\nat    near to",
        "the DH AH0\nthe(2) DH IY0\nword  W ER1 D\nat AE1 T",
        "[A]\nthe\nword\nat",
        "Word\nthe\nit's\nword\nat",
        "the 9\nit's 8\nword 7\nat 6\nTOTAL 30",
        "the, ice cream, word, at,",
        "the it's word at",
        "the、it's、word、at",
        "['the', \"it's\", 'word', 'at']",
        "['the',\n \"it's\",\n 'word',\n 'at']\n",
        "// Mine\n[\"the\", \"it's\", \"word\", \"at\"]",
        "let all: string[] = [\r\n  \"the\", \"it's\",\r\n  \"word\", \"at\",\r\n];",
    ] {
        assert_eq!(read(text), the_word_at(), "{text}");
    }
}

#[test]
fn a_few_odd_entries_do_not_change_a_plain_list() {
    let text = "the\nand/or\ncatch 22\nwell,then\nSource: a book\nword\nat";
    assert_eq!(read(text), Some(("the word at".into(), 4)));
}

#[test]
fn two_arrays_are_refused() {
    let text = "a = ['the', 'at']\nb = ['one', 'two', 'three', 'four', 'five', 'six']";
    assert_eq!(read(text), None);
}

#[test]
fn a_list_that_is_mostly_unread_is_refused() {
    for line in ["<li>actor</li>\n", "actor noun\n"] {
        let error = format!("A\n{}", line.repeat(6)).parse::<WordList>();
        assert!(
            matches!(error, Err(WordListError::UnknownForm { .. })),
            "{line}"
        );
    }
    assert!(matches!(
        "a\0t\0\n\0".parse::<WordList>(),
        Err(WordListError::Syntax(_))
    ));
}

#[test]
#[cfg(not(feature = "tables"))]
fn a_table_asks_for_its_feature() {
    for text in ["word,count\nthe,9", r#"["the"]"#] {
        assert_eq!(text.parse::<WordList>(), Err(WordListError::NeedsTables));
    }
}

#[cfg(feature = "tables")]
mod tables {
    use codenames_solver::Choice;
    use serde_json::Value;

    use super::*;

    fn read_column(text: &str, column: &str) -> Result<String, WordListError> {
        let list = WordList::read(text, Some(&column.parse()?))?;
        Ok(list.dictionary().words().collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn every_form_of_table_gives_the_same_words() {
        for text in [
            "the\t0.9\r\nice cream\t0.8\r\nword\t0.7\r\nat\t0.6\r\n",
            "1\tthe\n2\tit's\n3\tword\n4\tat",
            "the\t9\n\"\t8\nword\t7\nat\t6",
            "\u{feff}word,count\nthe,9\n\"well, then\",8\nword,7\nat,6\n\u{1a}",
            "the,9\nword,7\nat,6\nTotal,22\nMade by me",
            "1,the,9\n2,it's,8\n3,word,7\n4,at,6\n,total,30",
            "\"word\"\n\"the\"\n\"it's\"\n\"word\"\n\"at\"",
            "en,zh\nthe,这\nit's,它是\nword,词\nat,在",
            "Entry,Meaning\nthe,an article\nit's,it is\nword,a unit\nat,near",
            "the,n/a\nit's,8\nword,7\nat,6",
            "the,９\nit's,8\nword,7\nat,6",
            "１,the,９\n２,it's,８\n３,word,７\n４,at,６\n,total,３０",
            "the,\nit's,\nword,7\nat,6",
            "Frequencies\nsep=;\nWort;Anteil\n\"the\";0,9\n\"a;b\";0,8\n\"word\";0,7\n\"at\";0,6",
            "Mine,,\n,,\nrank, tag, Word\n1, det, the\n2, pron, it's\n3, noun, word\n4, prep, at",
            "\tword\tcount\n0\tthe\t9\n1\tit's\t8\n2\tword\t7\n3\tat\t6",
            "tag|word\ndet|the\npron|it's\nnoun|word\nprep|at",
            "vocabulary,definition\nthe,article\nit's,it is\nword,a unit\nat,close to",
            "word,note\nthe,\"see\nalso\nthis\"\nit's,x\nword,y\nat,z",
            "the\tan article\nit's\tit is\nword\ta unit of speech\nat\tnear to",
            "1,the,9\n#2,not,8\n3,word,7\n4,at,6",
            "\"the\"\n\"it's\"\n\"word\"\n\"at\"",
            r#"["the", "it's", "word", "at"]"#,
            r#"[["the", 9], ["it's", 8], ["word", 7], ["at", 6]]"#,
            r#"{"the": "article", "it's": 1, "word": null, "at": "near"}"#,
            r#"{"the": {"n": 9}, "it's": {"n": 8}, "word": {"n": 7}, "at": {"n": 6}}"#,
            r#"{"word": {"0": "the", "1": "it's", "2": "word", "3": "at"}, "count": {"0": 9}}"#,
            r#"{"0": {"word": "the"}, "1": {"word": "it's"}, "2": {"word": "word"}, "3": {"word": "at"}}"#,
            r#"{"status": "ok", "data": {"words": ["the", "it's", "word", "at"]}}"#,
            r#"{"title": "mine", "words": ["the", "it's", "word", "at"]}"#,
            r#"[{"a":"x","word":"the"}, {"word":"it's"}, {"word":"word"}, {"word":"at"}]"#,
            r#"{"en":"the","n":9} {"en":"it's","n":8} {"en":"word","n":7} {"en":"at","n":6}"#,
        ] {
            assert_eq!(read(text), the_word_at(), "{text}");
        }
    }

    #[test]
    fn a_json_key_stands_for_every_string_under_it() {
        for text in [
            r#"{"en": {"0": "word", "1": "at"}, "count": {"0": 7, "1": 6}}"#,
            r#"{"status": "ok", "data": [{"en": "word", "de": "Wort"}, {"EN": "at"}]}"#,
            r#"{"data": {"en": {"long": ["word"], "short": [["at", 6]]}}}"#,
            r#"{"version": 2, "en": "word,at"}"#,
        ] {
            assert_eq!(read_column(text, "en").unwrap(), "word at", "{text}");
        }
    }

    #[test]
    fn json_that_would_fill_the_memory_is_refused_unread() {
        let text = format!("[\"at\"{}]", ",0".repeat(12_000_000));
        let column = "1".parse().unwrap();
        assert_eq!(
            WordList::read(&text, Some(&column)),
            Err(WordListError::TooManyValues)
        );
    }

    #[test]
    fn total_is_a_word_unless_it_ends_a_list_of_counts() {
        for text in ["total,9\nat,3", "total 9\nat 3", "total\nat"] {
            assert_eq!(read(text), Some(("total at".into(), 0)), "{text}");
        }
        assert_eq!(read("at\ntotal"), Some(("at total".into(), 0)));
    }

    #[test]
    fn words_with_plain_meanings_are_refused_with_their_column() {
        let text = "word a unit of speech\nat near to";
        let refused = text.parse::<WordList>().unwrap_err();
        assert_eq!(refused.choices()[0].column.to_string(), "1");
        assert_eq!(read_column(text, "1").unwrap(), "word at");
    }

    fn any_json() -> impl Strategy<Value = Value> {
        let text = || "word|words|0|1|[a-c]{1,2}|a b|a,b,c|";
        let leaf = prop_oneof![text().prop_map(Value::from), (0..9).prop_map(Value::from)];
        leaf.prop_recursive(4, 40, 5, move |inner| {
            let fields = prop::collection::vec((text(), inner.clone()), 0..5);
            prop_oneof![
                prop::collection::vec(inner, 0..5).prop_map(Value::from),
                fields.prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn every_column_that_a_refusal_offers_gives_what_it_says(
            text in prop_oneof![any_json().prop_map(|json| json.to_string()), ANY_TEXT],
        ) {
            let refused = text.parse::<WordList>().err();
            for choice in refused.iter().flat_map(WordListError::choices) {
                let typed = choice.column.to_string().replace('`', "");
                let words = read_column(&text, &typed).unwrap();
                prop_assert_eq!(words.split(' ').count(), choice.words);
                prop_assert!(words.starts_with(&choice.first));
            }
        }
    }

    #[test]
    fn a_first_row_with_a_count_is_no_header() {
        assert_eq!(read("word,9\nat,3"), Some(("word at".into(), 0)));
    }

    #[test]
    fn a_named_column_is_taken_however_few_its_words() {
        let text = "word,other\nat,one\nat,two\nhot dog,three\nice cream,four";
        assert_eq!(read(text), Some(("at at".into(), 2)));
    }

    #[test]
    fn a_column_in_doubt_is_refused_until_it_is_chosen() {
        for (text, column) in [
            ("Kind,English\nnoun,word\nprep,at", "english"),
            ("n|word|7\nn|at|6", "2"),
            (r#"{"mine": ["word", "at"], "yours": ["the"]}"#, "mine"),
            (r#"{"word": ["unit"], "at": ["near"]}"#, "1"),
            (r#"{"nouns": ["word"], "others": ["at"]}"#, "2"),
            (r#"{"count": {"word": 7, "at": 6}}"#, "count"),
            (r#"{"data": {"word": "a unit", "at": "near to"}}"#, "1"),
            (r#"{"term": "fall", "data": ["word", "at"]}"#, "data"),
            (
                r#"[{"de": "Wort", "en": "word"}, {"de": "bei", "en": "at"}]"#,
                "en",
            ),
        ] {
            let refused = text.parse::<WordList>();
            assert!(
                matches!(refused, Err(WordListError::UnclearColumn { .. })),
                "{text}"
            );
            assert_eq!(read_column(text, column).unwrap(), "word at");
            let offered = refused.unwrap_err().choices().to_vec();
            let gives_them = |choice: &Choice| {
                let list = WordList::read(text, Some(&choice.column)).unwrap();
                list.dictionary().words().eq(["word", "at"])
            };
            assert!(offered.iter().any(gives_them), "{text}: {offered:?}");
            for missing in ["gone", "4"] {
                let refused = read_column(text, missing);
                assert!(
                    matches!(refused, Err(WordListError::NoSuchColumn { .. })),
                    "{text}"
                );
            }
        }
        assert_eq!(
            read_column("9  word noun\n8  at prep", "2").unwrap(),
            "word at"
        );
        assert_eq!(read_column("at", "0"), Err(WordListError::NotAColumn));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_gives_only_words_that_it_has(text in ANY_TEXT) {
        if let Ok(list) = text.parse::<WordList>() {
            let runs: Vec<_> = text.split(|c: char| !c.is_alphabetic()).collect();
            prop_assert!(list.dictionary().words().all(|word| runs.contains(&word)));
        }
    }
}
