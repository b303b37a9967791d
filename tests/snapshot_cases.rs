//! One snapshot for each fixture and for each line of `commands.txt`.

use std::fs::File;
use std::panic::catch_unwind;

use crate::{command, files_in, root};

struct Case {
    name: String,
    args: String,
    stdin: Option<String>,
    must_fail: bool,
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for game in ["uno", "ddz", "codenames"] {
        cases.extend(
            files_in(&format!("fixtures/{game}"))
                .into_iter()
                .map(|file| Case {
                    name: format!("fixture-{game}-{}", file.trim_end_matches(".txt")),
                    args: game.into(),
                    must_fail: file.starts_with("error"),
                    stdin: Some(format!("fixtures/{game}/{file}")),
                }),
        );
    }
    for line in include_str!("commands.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (name, args) = line.split_once(": ").unwrap();
        cases.push(Case {
            name: name.into(),
            args: args.into(),
            stdin: None,
            must_fail: name.starts_with("error"),
        });
    }
    cases
}

fn check(case: &Case) {
    let (mut command, mut typed) = (command(&case.args), format!("games-cli {}", case.args));
    if let Some(path) = &case.stdin {
        command.stdin(File::open(root().join(path)).unwrap());
        typed += &format!(" < {path}");
    }
    let output = command.output().unwrap();
    let mut shown = format!("exit: {}\n", output.status.code().unwrap());
    for (stream, bytes) in [("stdout", output.stdout), ("stderr", output.stderr)] {
        if !bytes.is_empty() {
            shown += &format!("--- {stream}\n{}", String::from_utf8(bytes).unwrap());
        }
    }
    assert_eq!(!output.status.success(), case.must_fail, "{typed}\n{shown}");
    insta::with_settings!({prepend_module_to_snapshot => false}, {
        insta::assert_snapshot!(case.name.as_str(), shown, &typed);
    });
}

/// Goes on after a failure, so that one run prints every diff.
#[test]
fn outputs_match_their_snapshots() {
    let mut failed = cases();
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
