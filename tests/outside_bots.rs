//! Bots that are other programs: what they are sent, and what becomes of their processes.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{BINARY, command, stdout_of};

/// `args`, with the shell's `script` for its bot.
fn with_bot(args: &str, script: &str) -> Command {
    let mut command = command(args);
    let bot = format!("exec:sh -c {}", shlex::try_quote(script).unwrap());
    command.args(["--bots", &bot]);
    command
}

#[test]
fn our_bots_play_the_same_from_outside() {
    for (game, bot, flags) in [
        ("ddz", "heuristic", ""),
        ("ddz", "heuristic", "--bidding --kickers loose"),
        ("ddz", "heuristic", "--auction rob --doubling"),
        ("ddz", "contest", "--bidding --rules contest"),
        ("uno", "contest", "--players 3"),
        (
            "uno",
            "contest",
            "--house jump-in,call-uno,seven-zero --hand-size 3 --match --target 30",
        ),
    ] {
        let outside = format!("exec:\"{BINARY}\" {game} bot {bot}");
        let run = |name: &str| {
            let json = stdout_of(&format!(
                "{game} simulate --bots '{name}',random --games 60 --seed 1 --json {flags}"
            ));
            let mut summary: Value = serde_json::from_str(&json).unwrap();
            assert_eq!(summary["bots"][0]["name"].take(), name);
            summary
        };
        assert_eq!(run(&outside), run(bot), "{game} {bot} {flags}");
    }
}

#[test]
fn a_process_is_reused_serves_one_seat_and_gets_time_to_finish() {
    let script = r#"
        while read -r request; do
            seat=${request#*\"seat\":} legal=${request#*\"legal\":\[\"}
            echo "$$ ${seat%%,*}" >&2
            echo "${legal%%\"*}"
        done
        sleep 0.05; echo "$$ done" >&2"#;
    let output = with_bot("ddz simulate --games 20 --threads 1", script)
        .output()
        .unwrap();
    let log = String::from_utf8(output.stderr).unwrap();
    let mut processes: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for (process, said) in log.lines().map(|line| line.split_once(' ').unwrap()) {
        processes.entry(process).or_default().insert(said);
    }
    let mut said: Vec<_> = processes.into_values().map(Vec::from_iter).collect();
    said.sort();
    assert_eq!(said, [["1", "done"], ["2", "done"], ["3", "done"]]);
}

#[test]
fn no_process_meets_a_deal_twice() {
    // The first request of a game has the whole hand, which is the same when a deal is replayed.
    let script = r#"
        while read -r request; do
            hand=${request#*\"hand\":} legal=${request#*\"legal\":\[\"}
            case $request in *'"phase":"turn"'*'"turns":0,'*) echo "$$ ${hand%%]*}" >&2; esac
            echo "${legal%%\"*}"
        done"#;
    let mut run = with_bot(
        "uno simulate --games 12 --seed 1 --threads 1 --max-turns 4",
        script,
    );
    let log = String::from_utf8(run.args(["--bots", "random"]).output().unwrap().stderr).unwrap();
    let hands = BTreeSet::from_iter(log.lines().map(|line| line.split_once(' ').unwrap().1));
    assert!(
        hands.len() < log.lines().count(),
        "no deal was replayed: {log}"
    );
    assert_eq!(
        BTreeSet::from_iter(log.lines()).len(),
        log.lines().count(),
        "{log}"
    );
}

#[test]
fn an_outside_bot_gets_a_secret_seed_that_the_summary_reports() {
    let args = "ddz simulate --bots 'exec:sh fixtures/bots/first.sh' --games 2 --json";
    let seed = |summary: &str| {
        serde_json::from_str::<Value>(summary).unwrap()["seed"]
            .as_u64()
            .unwrap()
    };
    let (first, second) = (stdout_of(args), stdout_of(args));
    assert!(seed(&first) != seed(&second) && seed(&first).max(seed(&second)) < 1 << 53);
    assert_eq!(stdout_of(&format!("{args} --seed {}", seed(&first))), first);

    let unseeded = command(&format!("{args} --first-game 3")).output().unwrap();
    assert_eq!(unseeded.status.code(), Some(2));
}

/// Starts a process that shares our standard error, which so stays open for as long as it lives.
const GRANDCHILD: &str = "(sleep 20; echo survived >&2) & echo started >&2";

#[test]
fn nothing_outlives_a_run() {
    for (script, code) in [
        (". fixtures/bots/first.sh", 0),
        (". fixtures/bots/first.sh; wait", 0),
        ("echo nonsense; wait", 1),
        ("exit", 1),
    ] {
        let mut run = with_bot(
            "ddz simulate --games 2 --move-time 1",
            &format!("{GRANDCHILD}; {script}"),
        );
        let output = run.output().unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{log}");
        assert!(
            log.starts_with("started") && log.lines().all(|line| line != "survived"),
            "{log}"
        );
    }
}

#[test]
fn nothing_outlives_a_signal() {
    for name in ["INT", "TERM", "HUP"] {
        // Under `nohup` or in a script's background, a signal is ignored, by the binary too.
        let suicide = format!("kill -s {name} $$");
        let status = Command::new("sh").args(["-c", &suicide]).status();
        let Some(number) = status.unwrap().signal() else {
            assert_ne!(name, "TERM");
            continue;
        };
        let mut run = with_bot("ddz simulate --threads 1", &format!("{GRANDCHILD}; wait"));
        let mut child = run.stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut log) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        stderr.read_line(&mut log).unwrap();
        let kill = format!("kill -s {name} {}", child.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        stderr.read_to_string(&mut log).unwrap();
        assert_eq!(
            (child.wait().unwrap().signal(), log.as_str()),
            (Some(number), "started\n")
        );
    }
}

#[test]
fn a_late_second_line_is_not_taken_for_the_next_answer() {
    // Seat 1 speaks again while seat 2 thinks, which then waits until that has happened.
    let folder = tempfile::tempdir().unwrap();
    let script = r#"
        while read -r request; do
            case $request in '{"game":"ddz","seat":2'*)
                touch thinking; until [ -e spoke ]; do sleep 0.01; done
            esac
            legal=${request#*\"legal\":\[\"}
            echo "${legal%%\"*}"
            case $request in '{"game":"ddz","seat":1'*)
                until [ -e thinking ]; do sleep 0.01; done; echo pass; touch spoke; exit
            esac
        done"#;
    let output = with_bot("ddz simulate --games 1", script)
        .current_dir(&folder)
        .output();
    let log = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(
        log.contains("seat 1 failed in game 1: it printed more than one line"),
        "{log}"
    );
}

#[test]
fn the_command_in_an_error_replays_the_game() {
    let script = r#"while read -r request; do
        case $request in *'"hand":"3333'*) exit; esac;
        legal=${request#*\"legal\":\[\"}; echo "${legal%%\"*}"; done"#;
    let mut run = with_bot("ddz simulate --games=5000 --json", script);
    let first = String::from_utf8(run.output().unwrap().stderr).unwrap();
    let (failure, replay) = first.split_once("  replay:  games-cli ").unwrap();
    assert!(failure.contains(r#""hand":"3333"#), "{failure}");
    let mut pasted = Command::new("bash");
    let again = pasted
        .args(["-c", &format!("\"$0\" {replay}"), BINARY])
        .output()
        .unwrap();
    assert!(again.stdout.starts_with(b"Game "));
    assert_eq!(String::from_utf8(again.stderr).unwrap(), first);
}

#[test]
fn a_bot_that_picks_from_legal_can_play_under_every_rule() {
    let rules = Vec::from_iter(uno_sim::HouseRule::ALL.iter().map(|rule| rule.name()));
    let last = r#"while read -r request; do
        legal=${request#*\"legal\":}; legal=${legal%%\"\]*}; echo "${legal##*\"}"; done"#;
    let mut events = String::new();
    for house in [rules.join(","), "jump-in,call-uno,stacking".into()] {
        let args = format!(
            "uno simulate --house {house} --hand-size 4 --games 12 --seed 1 --max-turns 30 --trace --json"
        );
        let mut run = with_bot(&args, last);
        let output = run
            .args(["--bots", "exec:sh fixtures/bots/first.sh"])
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(output.stderr).unwrap(), "");
        events += &String::from_utf8(output.stdout).unwrap();
    }
    for kind in ["jump-in", "uno", "summary"] {
        assert!(
            events.contains(&format!(r#"{{"type":"{kind}""#)),
            "no {kind}"
        );
    }
}
