//! `tests`, `stress`, and the judges' calls of `check` and `validate`.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use tempfile::tempdir;

use crate::{BINARY, command, files_in, root};

const SAMPLE: &str = "fixtures/codenames/sample.txt";

/// The exit code, standard output and standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (status.code().unwrap(), text(stdout), text(stderr))
}

/// Stresses a shell script, in which `$0` is our binary.
fn stress(args: &str, script: &str) -> (i32, String, String) {
    run(command(args).args(["--", "sh", "-c", script, BINARY]))
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn exported_tests_have_our_answers_and_overwrite_nothing() {
    let folder = tempdir().unwrap();
    let export = || run(command("ddz tests").arg(folder.path().join("new")));
    assert_eq!(export().0, 0);
    let names = files_in(folder.path().join("new").to_str().unwrap());
    let paths: Vec<_> = names
        .iter()
        .map(|name| folder.path().join("new").join(name))
        .collect();
    assert!((100..=200).contains(&paths.len()));
    for [answer, input] in paths.as_chunks().0 {
        assert_eq!(run(command("ddz").arg(input)).1, read(answer), "{input:?}");
    }

    let (mine, others) = paths.split_last().unwrap();
    others
        .iter()
        .for_each(|path| fs::remove_file(path).unwrap());
    fs::write(mine, "mine").unwrap();
    let (code, _, message) = export();
    assert!(code == 1 && message.contains("already exists"), "{message}");
    assert!(read(mine) == "mine" && !others[0].exists());
}

#[test]
fn a_set_that_was_cut_short_is_completed() {
    let folder = tempdir().unwrap();
    let export = || run(command("ddz tests").arg(folder.path())).0;
    let path = |name| folder.path().join(name);
    assert_eq!(export(), 0);
    let whole = (read(path("001-sample.in")), read(path("001-sample.ans")));
    fs::write(path("001-sample.in"), &whole.0[..9]).unwrap();
    fs::remove_file(path("001-sample.ans")).unwrap();
    assert_eq!(export(), 0);
    assert_eq!(
        (read(path("001-sample.in")), read(path("001-sample.ans"))),
        whole
    );
}

#[test]
fn ctrl_c_waits_for_the_whole_set() {
    let folder = tempdir().unwrap();
    let script = r#"(until [ -e "$1" ]; do :; done; kill -s TERM $$) & exec "$0" ddz tests "$1""#;
    let data = folder.path().join("data");
    run_to_any_end(Command::new("sh").args(["-c", script, BINARY]).arg(&data));
    assert_eq!(
        data.read_dir().unwrap().count(),
        2 * ddz_sim::contest::test_set().len()
    );
}

fn run_to_any_end(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stderr).unwrap()
}

#[test]
fn an_ignored_signal_stays_ignored_for_us_and_the_solution() {
    let script = r#"trap '' INT; exec "$0" ddz stress --count 0 -- sh -c 'kill -s INT $PPID $$; exec "$0" ddz' "$0""#;
    let message = run_to_any_end(Command::new("sh").args(["-c", script, BINARY]));
    assert!(message.starts_with("passed all"), "{message}");
}

#[test]
fn a_missing_temporary_folder_is_not_the_solutions_fault() {
    let (code, _, message) = run(command("ddz stress -- true").env("TMPDIR", "/no/such"));
    assert!(
        code == 1 && message.contains("temporary file in /no/such"),
        "{message}"
    );
}

#[test]
fn five_card_straights_change_the_answers_and_the_verdict() {
    let folder = tempdir().unwrap();
    run(command("ddz tests --min-straight 5").arg(folder.path()));
    let names = files_in(folder.path().to_str().unwrap());
    let (_, _, failures) = stress("ddz stress --min-straight 5", r#"exec "$0" ddz"#);
    let mut changed = 0;
    for ((name, input), files) in ddz_sim::contest::test_set().zip(names.chunks(2)) {
        let six = input.solve(ddz_sim::Rules::contest()).unwrap();
        let differs = read(folder.path().join(&files[0])) != format!("{six}\n");
        assert_eq!(
            failures.split_whitespace().any(|word| word == name),
            differs,
            "{name}"
        );
        changed += usize::from(differs);
    }
    assert!(
        changed > 1 && failures.contains("--trace --min-straight 5"),
        "{failures}"
    );
}

/// The crates' own tests show that each of these changes its answer with the reading that it names.
#[test]
fn the_fixtures_of_our_readings_are_exported_tests() {
    let uno = uno_sim::contest::test_set().take_while(|(name, _)| !name.starts_with("large"));
    let uno = uno.map(|(name, input)| (format!("uno/reading-{name}.txt"), input.to_string()));
    let ddz = ddz_sim::contest::test_set()
        .map(|(name, input)| (format!("ddz/reading-{name}.txt"), input.to_string()));
    let exported: Vec<_> = uno.chain(ddz).collect();
    for game in ["uno", "ddz"] {
        let mut files = files_in(&format!("fixtures/{game}"));
        files.retain(|file| file.starts_with("reading-"));
        assert!(!files.is_empty());
        for file in files.iter().map(|file| format!("{game}/{file}")) {
            let text = read(root().join("fixtures").join(&file));
            assert!(exported.contains(&(file.clone(), text)), "{file}");
        }
    }
}

#[test]
fn a_right_solution_passes_whatever_its_spacing_and_chatter() {
    let (code, input, message) = stress(
        "ddz stress --count 5",
        r#""$0" ddz | tr ' ' '\n'; seq 20000 >&2"#,
    );
    assert_eq!((code, input.as_str()), (0, ""), "{message}");
    let total = ddz_sim::contest::test_set().len() + 5;
    assert_eq!(message, format!("passed all {total} tests\n"));
}

#[test]
fn two_colours_swapped_give_a_short_game() {
    let (code, input, message) = stress("uno stress", r#"tr YB BY | "$0" uno"#);
    assert!(
        code == 1 && message.starts_with("wrong answer"),
        "{message}"
    );
    let [right, wrong] = [input.clone(), input.replace('Y', "b").replace('B', "y")]
        .map(|text| uno_sim::contest::solve(&text).unwrap());
    assert!(right.winner() != wrong.winner() && right.plays() <= 24);
    assert!(
        message.contains(&format!("expected: {right}\ngot:      {wrong}\n")),
        "{message}"
    );
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    for (script, verdict, detail) in [
        (r"printf 'B\033[2J\377'", "wrong answer", r"B\u{1b}[2J�"),
        ("true", "wrong answer", "(nothing)"),
        (
            r#""$0" ddz; echo oops >&2; exit 7"#,
            "crash",
            "stderr:   oops",
        ),
        ("kill -KILL $$", "crash", "SIGKILL"),
        ("exec cat /dev/zero", "output flood", "16 MiB"),
    ] {
        let (code, input, message) = stress("ddz stress", script);
        assert!(
            code == 1 && message.starts_with(verdict) && message.contains(detail),
            "{message}"
        );
        assert_eq!(
            ddz_sim::contest::validate(&input, ddz_sim::contest::Layout::Strict),
            Ok(())
        );
    }
    let (code, input, message) = run(&mut command("uno stress -- './no such'"));
    assert!(
        code == 1 && input.is_empty() && message.contains("no shell"),
        "{message}"
    );
}

#[test]
fn a_time_out_leaves_no_process_behind() {
    let folder = tempdir().unwrap();
    let pids = folder.path().join("pids");
    let script = format!("sleep 60 & echo $! >> '{}'; wait", pids.display());
    let (code, _, message) = stress("ddz stress --time-limit 0.05", &script);
    assert!(code == 1 && message.starts_with("time-out"), "{message}");
    assert!(message.contains("After 10 time-outs"), "{message}");
    for pid in read(pids).lines() {
        let state = run(Command::new("ps").args(["-o", "stat=", "-p", pid])).1;
        assert!(
            state.trim().is_empty() || state.trim().starts_with('Z'),
            "{pid} is {state}"
        );
    }
}

#[test]
fn a_failure_is_no_pass_when_nobody_reads_the_input() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(run(command("ddz stress -- false").stdout(writer)).0, 1);
}

#[test]
fn both_protocols_give_each_verdict_and_write_its_report() {
    for (input, output, label, outcome, codes) in [
        (SAMPLE, "accepted", "ok ", "accepted", [0, 42]),
        (SAMPLE, "loses", "wrong answer ", "wrong-answer", [1, 43]),
        (
            SAMPLE,
            "no-number",
            "wrong output format ",
            "presentation-error",
            [2, 43],
        ),
        (
            "fixtures/codenames/error-ten-reds.txt",
            "accepted",
            "FAIL ",
            "fail",
            [3, 3],
        ),
    ] {
        let (folder, output) = (tempdir().unwrap(), format!("fixtures/outputs/{output}.txt"));
        let report = folder.path().join("report");
        let testlib = |more: &[&str]| {
            run(command(&format!(
                "codenames check --group 1 {input} {output} answer"
            ))
            .arg(&report)
            .args(more))
        };

        let (code, _, message) = testlib(&[]);
        assert_eq!(
            (code, &message),
            (codes[0], &format!("{label}{}", read(&report)))
        );
        assert_eq!(testlib(&["-appes", "--testset", "tests"]).0, codes[0]);
        let xml = read(&report);
        assert!(
            xml.contains(&format!("<result outcome = \"{outcome}\">")),
            "{xml}"
        );
        assert_eq!(xml.matches(['<', '>']).count(), 6, "{xml}");

        // The jury's answer is a right one, and must not be what is judged.
        let mut kattis = command(&format!(
            "codenames check --judge kattis {input} fixtures/outputs/accepted.txt"
        ));
        kattis
            .arg(folder.path())
            .args(["case_sensitive", "--flag"])
            .stdin(File::open(root().join(&output)).unwrap());
        let (code, _, message) = run(&mut kattis);
        let name = if code == 3 {
            "judgeerror.txt"
        } else {
            "judgemessage.txt"
        };
        assert_eq!(
            (code, &message),
            (codes[1], &read(folder.path().join(name)))
        );
        assert!(message.starts_with(label));
    }
}

#[test]
fn a_report_that_cannot_be_written_is_the_checkers_failure() {
    let args =
        format!("codenames check {SAMPLE} fixtures/outputs/accepted.txt answer no/such/folder");
    let (code, _, message) = run(&mut command(&args));
    assert!(
        code == 3 && message.starts_with("FAIL cannot write"),
        "{message}"
    );
}

#[test]
fn the_validator_speaks_both_protocols() {
    for (valid, label, codes) in [(true, "ok ", [0, 42]), (false, "FAIL ", [1, 43])] {
        let folder = tempdir().unwrap();
        let log = folder.path().join("log");
        let testlib = format!(
            "--testset tests --group '' --testOverviewLogFileName '{}'",
            log.display()
        );
        for (args, expected) in [testlib.as_str(), "--judge kattis"].into_iter().zip(codes) {
            let stdin = if valid {
                File::open(root().join(SAMPLE)).unwrap().into()
            } else {
                Stdio::null()
            };
            let (code, _, message) =
                run(command(&format!("codenames validate {args}")).stdin(stdin));
            assert!(
                code == expected && message.starts_with(label),
                "{code}: {message}"
            );
        }
        assert!(log.exists());
    }
}
