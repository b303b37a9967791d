//! Runs the `console` blocks of the README and the docs, so that they cannot go stale.
//!
//! A line that starts with `$ ` is a command, and `> ` continues it. The lines after it are what it
//! prints on both streams, where `...` stands for any lines. Each page gets a folder of its own.

use std::path::Path;
use std::process::Command;

use crate::{BINARY, files_in, root};

fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match (
                line.strip_prefix("$ "),
                line.strip_prefix("> "),
                examples.last_mut(),
            ) {
                (Some(command), ..) => examples.push((command.into(), Vec::new())),
                (_, Some(more), Some((command, expected))) if expected.is_empty() => {
                    *command += &format!("\n{more}");
                }
                (.., Some((_, expected))) => expected.push(line),
                _ => panic!("a console block starts with a command"),
            }
        }
    }
    examples
}

fn matches(expected: &[&str], found: &[&str]) -> bool {
    match expected {
        [] => found.is_empty(),
        ["...", rest @ ..] => (0..=found.len()).any(|skip| matches(rest, &found[skip..])),
        [first, rest @ ..] => found.first() == Some(first) && matches(rest, &found[1..]),
    }
}

#[test]
fn documented_commands_print_what_is_shown() {
    let folder_of_binary = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder_of_binary}:{}", std::env::var("PATH").unwrap());
    let docs = files_in("docs")
        .into_iter()
        .map(|file| format!("docs/{file}"));
    let (mut ran, mut stale) = (0, Vec::new());
    for page in docs.chain(["README.md".into(), "cli/README.md".into()]) {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root().join("fixtures"), folder.path().join("fixtures"))
            .unwrap();
        for (command, expected) in examples(&std::fs::read_to_string(root().join(&page)).unwrap()) {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1\n{command}")])
                .current_dir(&folder);
            let output = shell
                .env("PATH", &path)
                .env_remove("CLICOLOR_FORCE")
                .output()
                .unwrap();
            let found = String::from_utf8(output.stdout).unwrap();
            if !matches(&expected, &found.lines().collect::<Vec<_>>()) {
                stale.push(format!("{page}: `{command}` now prints:\n{found}"));
            }
            ran += 1;
        }
    }
    assert!(stale.is_empty(), "{}", stale.join("\n"));
    assert!(ran > 20, "only {ran} commands were found");
}
