//! Runs the `console` blocks of the README and the docs, so that they cannot go stale.
//!
//! A line that starts with `$ ` is a command, and `> ` continues it. The lines after it are what it
//! prints on both streams, where `...` stands for any lines. A command that fails ends with a line
//! such as `[exit 1]`. Each page gets a folder of its own.
//!
//! A stale page is shown as a diff, and `UPDATE_DOCS=1 cargo test docs` accepts that diff.
//! The `rust` blocks are the doctests of `tests/rust-blocks`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use similar::{Algorithm, TextDiff, capture_diff_slices};

use crate::{BINARY, files_in, root};

const GAP: &str = "...";
const EXIT: &str = "[exit ";

/// `page` with what `run` prints for each command, and its exit code.
fn refresh(page: &str, mut run: impl FnMut(&str) -> (String, i32)) -> String {
    let (mut lines, mut fresh, mut in_block) = (page.lines().peekable(), String::new(), false);
    let mut keep = |line: &str| fresh.extend([line, "\n"]);
    while let Some(line) = lines.next() {
        keep(line);
        if !in_block || line == "```" {
            in_block = line == "```console";
            continue;
        }
        let command = line
            .strip_prefix("$ ")
            .expect("a console block starts with a command");
        let mut command = command.to_owned();
        while let Some(more) = lines.next_if(|line| line.starts_with("> ")) {
            keep(more);
            command.extend(["\n", &more[2..]]);
        }
        let is_output = |line: &&str| *line != "```" && !line.starts_with("$ ");
        let mut shown: Vec<_> = std::iter::from_fn(|| lines.next_if(is_output)).collect();
        // The code is kept apart, so that no gap can stand for it.
        shown.pop_if(|line| line.starts_with(EXIT));
        let (found, code) = run(&command);
        mend(&shown, &Vec::from_iter(found.lines()))
            .into_iter()
            .for_each(&mut keep);
        if code != 0 {
            keep(&format!("{EXIT}{code}]"));
        }
    }
    fresh
}

fn matches(shown: &[&str], found: &[&str]) -> bool {
    match shown {
        [] => found.is_empty(),
        [GAP, rest @ ..] => (0..=found.len()).any(|skip| matches(rest, &found[skip..])),
        [first, rest @ ..] => found.first() == Some(first) && matches(rest, &found[1..]),
    }
}

/// `shown`, changed as little as will make it match `found`. Its gaps stay.
fn mend<'a>(shown: &[&'a str], found: &[&'a str]) -> Vec<&'a str> {
    if matches(shown, found) {
        return shown.to_vec();
    }
    let (pieces, mut rest) = (Vec::from_iter(shown.split(|&line| line == GAP)), found);
    let mut mended = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let (is_first, is_last) = (index == 0, index + 1 == pieces.len());
        // The piece's place is the stretch that it differs from least. It may have gained lines.
        let starts = 0..=if is_first { 0 } else { rest.len() };
        let places = starts.flat_map(|start| {
            let longest = rest.len().min(start + piece.len() + 3);
            let ends = if is_last {
                rest.len()..=rest.len()
            } else {
                start..=longest
            };
            ends.map(move |end| start..end)
        });
        let place = places
            .min_by_key(|place| distance(piece, &rest[place.clone()]))
            .unwrap();
        mended.extend(&rest[place.clone()]);
        mended.extend((!is_last).then_some(GAP));
        rest = &rest[place.end..];
    }
    mended
}

/// How many lines differ, and then by how many characters.
fn distance(old: &[&str], new: &[&str]) -> (usize, usize) {
    let (mut lines, mut characters) = (0, 0);
    for change in capture_diff_slices(Algorithm::Myers, old, new) {
        let (old, new) = (&old[change.old_range()], &new[change.new_range()]);
        if old != new {
            lines += old.len().max(new.len());
            characters += strsim::levenshtein(&old.join("\n"), &new.join("\n"));
        }
    }
    (lines, characters)
}

fn run(command: &str, folder: &Path) -> (String, i32) {
    let folder_of_binary = Path::new(BINARY).parent().unwrap().display();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{command}")])
        .current_dir(folder)
        .env(
            "PATH",
            format!("{folder_of_binary}:{}", env::var("PATH").unwrap()),
        )
        .env_remove("CLICOLOR_FORCE")
        .output()
        .unwrap();
    (
        String::from_utf8(output.stdout).unwrap(),
        output.status.code().unwrap(),
    )
}

#[test]
fn documented_commands_print_what_is_shown() {
    let docs = files_in("docs")
        .into_iter()
        .filter(|file| file.ends_with(".md"))
        .map(|file| format!("docs/{file}"));
    let (mut ran, mut diffs) = (0, String::new());
    for name in docs.chain(["README.md".into(), "cli/README.md".into()]) {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(root().join("fixtures"), folder.path().join("fixtures"))
            .unwrap();
        let page = fs::read_to_string(root().join(&name)).unwrap();
        let fresh = refresh(&page, |command| {
            ran += 1;
            run(command, folder.path())
        });
        if fresh.lines().eq(page.lines()) {
            continue;
        }
        if env::var("UPDATE_DOCS").is_ok_and(|value| value == "1") {
            fs::write(root().join(&name), fresh).unwrap();
        } else {
            let diff = TextDiff::from_lines(&page, &fresh);
            diffs += &diff.unified_diff().header(&name, &name).to_string();
        }
    }
    assert!(
        diffs.is_empty(),
        "{diffs}\nTo accept this, run `UPDATE_DOCS=1 cargo test docs`."
    );
    assert!(ran > 20, "only {ran} commands were found");
}

#[test]
fn a_stale_block_is_mended_and_keeps_its_gaps() {
    let page = |output: &str| {
        format!(
            "Text\n```console\n$ a\n> b\n{}\n```\n",
            output.replace(' ', "\n")
        )
    };
    let printed = |command: &str| {
        assert_eq!(command, "a\nb");
        (
            "one two three four five six seven eight".replace(' ', "\n"),
            0,
        )
    };
    for (shown, mended) in [
        ("one ... eight", "one ... eight"),
        ("one too ...", "one two ..."),
        ("one three four ...", "one two three four ..."),
        ("... fiev ... eihgt", "... five ... eight"),
        ("one", "one two three four five six seven eight"),
    ] {
        assert_eq!(refresh(&page(shown), printed), page(mended));
    }
}

#[test]
fn a_gap_does_not_hide_an_exit_code() {
    let (passing, failing) = (
        "```console\n$ a\n...\n```\n",
        "```console\n$ a\n...\n[exit 2]\n```\n",
    );
    for page in [passing, failing] {
        assert_eq!(refresh(page, |_| ("one".into(), 0)), passing);
        assert_eq!(refresh(page, |_| ("one".into(), 2)), failing);
    }
}
