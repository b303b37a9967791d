//! One snapshot for each fixture, and for each case in the files of `commands/`.
//!
//! A case is a line `name: arguments`, run from the root. A name that starts with `error` must fail,
//! and any other must succeed. Its standard input is the file in a closing ` < PATH`, or the lines
//! after it that start with `>`. A line that starts with `#` is a comment.
//!
//! `CASE=uno-trace cargo test snapshots` runs that case alone, and `CASE='uno-trace*'` all that
//! start so.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::panic::catch_unwind;

use crate::{command, files_in, root};

struct Case {
    name: String,
    /// The arguments, and any ` < PATH`.
    line: String,
    typed_input: String,
    must_fail: bool,
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for game in ["uno", "ddz", "codenames"] {
        for file in files_in(&format!("fixtures/{game}")) {
            cases.push(Case {
                name: format!("fixture-{game}-{}", file.trim_end_matches(".txt")),
                line: format!("{game} < fixtures/{game}/{file}"),
                typed_input: String::new(),
                must_fail: file.starts_with("error"),
            });
        }
    }
    for file in files_in("tests/commands") {
        let text = fs::read_to_string(root().join("tests/commands").join(file)).unwrap();
        for line in text.lines() {
            if let Some(input) = line.strip_prefix('>') {
                let input = input.strip_prefix(' ').unwrap_or(input);
                cases.last_mut().unwrap().typed_input += &format!("{input}\n");
            } else if !line.is_empty() && !line.starts_with('#') {
                let (name, line) = line.split_once(": ").unwrap();
                assert!(
                    cases.iter().all(|case| case.name != name),
                    "two cases are named {name}"
                );
                cases.push(Case {
                    name: name.into(),
                    line: line.into(),
                    typed_input: String::new(),
                    must_fail: name.starts_with("error"),
                });
            }
        }
    }
    cases
}

fn check(case: &Case) {
    let (args, stdin) = match case.line.split_once(" < ") {
        Some((args, path)) => (args, File::open(root().join(path)).unwrap()),
        None => {
            let mut file = tempfile::tempfile().unwrap();
            file.write_all(case.typed_input.as_bytes()).unwrap();
            file.rewind().unwrap();
            (case.line.as_str(), file)
        }
    };
    let output = command(args).stdin(stdin).output().unwrap();
    let mut shown = format!("exit: {}\n", output.status.code().unwrap());
    let streams = [
        ("stdin", case.typed_input.clone().into_bytes()),
        ("stdout", output.stdout),
        ("stderr", output.stderr),
    ];
    for (stream, bytes) in streams {
        if !bytes.is_empty() {
            shown += &format!("--- {stream}\n{}", String::from_utf8(bytes).unwrap());
        }
    }
    let typed = format!("games-cli {}", case.line);
    assert_eq!(!output.status.success(), case.must_fail, "{typed}\n{shown}");
    insta::with_settings!({prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!(case.name.as_str(), shown, &typed);
    });
}

/// Goes on after a failure, so that one run prints every diff.
#[test]
fn outputs_match_their_snapshots() {
    let wanted = std::env::var("CASE").unwrap_or("*".into());
    let mut failed = cases();
    failed.retain(|case| match wanted.strip_suffix('*') {
        Some(start) => case.name.starts_with(start),
        None => case.name == wanted,
    });
    assert!(!failed.is_empty(), "no case is named {wanted}");
    failed.retain(|case| catch_unwind(|| check(case)).is_err());
    let failed: Vec<_> = failed.iter().map(|case| &case.name).collect();
    assert!(
        failed.is_empty(),
        "these differ; see `cargo insta review`: {failed:#?}"
    );
}

#[test]
fn every_snapshot_is_used() {
    let cases = cases();
    let mut unused = files_in("tests/snapshots");
    unused.retain(|file| {
        file.strip_suffix(".snap")
            .is_some_and(|name| cases.iter().all(|case| case.name != name))
    });
    assert!(
        unused.is_empty(),
        "no test uses these snapshots: {unused:#?}"
    );
}
