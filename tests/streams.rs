//! Pipes, failed writes, limits, colour and threads.

use std::io::{Read, Seek, SeekFrom, Write};
use std::process::Stdio;

use crate::{command, stdout_of};

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        "codenames gen --max",
        "uno simulate --trace --games 999999999",
        "ddz simulate --trace --games 999999999 --json",
    ] {
        let mut child = command(args)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{args}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for args in [
        "uno fixtures/uno/sample-1.txt",
        "ddz gen",
        "completions bash",
        "--help",
    ] {
        let output = command(args)
            .stdout(std::fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{args}");
        assert!(
            output.stderr.starts_with(b"error: cannot write the output"),
            "{args}"
        );
    }
}

#[test]
fn endless_input_is_refused() {
    let mut child = command("uno")
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, lines) = (child.stdin.take().unwrap(), "y\n".repeat(1 << 19));
    let mebibytes = (0..300)
        .take_while(|_| stdin.write_all(lines.as_bytes()).is_ok())
        .count();
    drop(stdin);
    let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(
        mebibytes < 300 && message.contains("limit of 256 MiB"),
        "{message}"
    );
}

#[test]
fn one_thread_and_two_print_the_same() {
    let mut input = tempfile::NamedTempFile::new().unwrap();
    input
        .write_all(stdout_of("codenames gen --max --words 30000 --boards 30000").as_bytes())
        .unwrap();
    for args in [
        "uno simulate --bots heuristic,random --games 5001 --json",
        "ddz simulate --bots contest,random --bidding --games 3001 --json",
        &format!("codenames '{}'", input.path().display()),
    ] {
        assert!(
            stdout_of(&format!("{args} --threads 1")) == stdout_of(&format!("{args} --threads 2")),
            "{args}"
        );
    }
}

#[test]
fn colour_adds_nothing_but_escape_codes_and_obeys_no_color() {
    for args in [
        "uno fixtures/uno/sample-1.txt --trace",
        "ddz fixtures/ddz/sample.txt --trace",
        "codenames fixtures/codenames/sample.txt --trace",
    ] {
        let run = |no_color| {
            command(args)
                .env("CLICOLOR_FORCE", "1")
                .env("NO_COLOR", no_color)
                .output()
                .unwrap()
                .stdout
        };
        let (colored, plain) = (String::from_utf8(run("")).unwrap(), stdout_of(args));
        assert_ne!(colored, plain);
        assert_eq!(anstream::adapter::strip_str(&colored).to_string(), plain);
        assert_eq!(run("1"), plain.as_bytes());
    }
}

#[test]
fn control_characters_in_arguments_are_escaped() {
    for args in [
        "uno \u{7}gone",
        "ddz moves 3\u{7}",
        "uno --\u{7}",
        "uno simulate --bots \u{7}",
    ] {
        let message = String::from_utf8(command(args).output().unwrap().stderr).unwrap();
        assert!(
            message.starts_with("error") && !message.contains('\u{7}'),
            "{message}"
        );
    }
}

#[test]
fn completions_know_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(stdout_of(&format!("completions {shell}")).contains("endgame"));
    }
}

#[test]
#[cfg(unix)]
fn bash_completes_every_word() {
    // Calls the registered function as bash does: with the command, the word and the one before.
    const TAB: &str = r#"
        source <("$0" completions bash)
        function=$(complete -p games-cli | sed -E 's/.*-F ([^ ]+).*/\1/')
        COMP_WORDS=(games-cli "$@") COMP_CWORD=$#
        "$function" games-cli "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
        printf %s "${COMPREPLY[*]}""#;
    for (typed, completed) in [
        ("dd", "ddz"),
        ("ddz endg", "endgame"),
        ("ddz endgame --time", "--time-limit"),
        ("uno simulate --bots heu", "heuristic"),
        ("codenames vali", "validate"),
    ] {
        let mut bash = std::process::Command::new("bash");
        let output = bash
            .args(["-c", TAB, crate::BINARY])
            .args(typed.split(' '))
            .output();
        assert_eq!(
            String::from_utf8(output.unwrap().stdout).unwrap(),
            completed
        );
    }
}

/// Only a file is read in pieces, and read again if its layout turns out to be unusual.
#[test]
fn a_large_input_gets_the_same_answer_from_a_file_and_a_pipe() {
    let input = stdout_of("codenames gen --max --boards 50");
    assert!(input.len() > 2 << 20);
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    let from_file = command("codenames").arg(file.path()).output().unwrap();

    let mut piped = command("codenames");
    piped.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let written = child.stdin.take().unwrap().write_all(input.as_bytes());
    written.unwrap();
    let from_pipe = child.wait_with_output().unwrap();
    assert_eq!(from_pipe.stdout.split(|&byte| byte == b'\n').count(), 51);
    assert_eq!(from_file.stdout, from_pipe.stdout);

    // Standard input may start part of the way into its file.
    let (skipped, mut unusual) = ("skipped", tempfile::tempfile().unwrap());
    write!(unusual, "{skipped}{input}\r\n").unwrap();
    unusual.seek(SeekFrom::Start(skipped.len() as u64)).unwrap();
    let read_again = command("codenames").stdin(unusual).output().unwrap();
    assert_eq!(read_again.stdout, from_pipe.stdout);
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_needs_no_more_address_space_than_a_pipe() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let input = stdout_of("codenames gen --max --boards 1");
    file.write_all(input.as_bytes()).unwrap();
    let fits = |mebibytes: u32, line: &str| {
        let script = format!("ulimit -v {}; {line}", mebibytes << 10);
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_games-cli")]);
        shell.arg(file.path()).output().unwrap().status.success()
    };
    let mut limits = (16..512).step_by(4);
    let least = limits.find(|&limit| fits(limit, r#"cat "$1" | "$0" codenames"#));
    assert!(fits(least.unwrap(), r#""$0" codenames "$1""#));
}
