//! Finding where a trace parts from ours.

use ddz_sim::contest::{Error, Generator, Input};
use ddz_sim::{Event, Rules};

/// Our plain trace, with the winners last.
fn plain_trace(input: &Input) -> Vec<String> {
    let mut lines = Vec::new();
    let answer = input.trace(Rules::contest(), |_, events| {
        for event in events {
            if let Event::Played { seat, play, .. } = event {
                lines.push(format!("{seat} {play}"));
            }
        }
        Ok::<_, Error>(())
    });
    lines.push(answer.unwrap().to_string());
    lines
}

#[test]
fn each_changed_or_missing_line_is_found() {
    for seed in 0..20 {
        let input = Generator::new(seed).generate().unwrap();
        let diff = |trace: &str| input.diff(Rules::contest(), trace).unwrap();
        let lines = plain_trace(&input);
        let plays = lines.len() - 1;
        assert_eq!(diff(&lines.join(" \r\n\r\n").replace('T', " 10 ")), None);
        assert_eq!(diff(&lines[..plays].join("\n")), None);
        for at in 0..lines.len() {
            let mut wrong = lines.clone();
            wrong[at] = "1 35".into();
            let found = diff(&wrong.join("\n\n")).unwrap();
            assert_eq!(
                (found.play, found.line),
                (at as u64 + 1, Some((2 * at + 1, "1 35".into())))
            );
            assert_eq!(found.theirs.unwrap().1.to_string(), "35");
            assert_eq!(
                (found.ours.is_some(), found.previous.is_some()),
                (at < plays, at > 0)
            );
            if let Some((seat, play)) = found.ours {
                assert_eq!(format!("{seat} {play}"), lines[at]);
                assert!(found.hands[seat.index()].contains(play.cards()));
                let cut_short = diff(&lines[..at].join("\n")).unwrap();
                assert_eq!((cut_short.play, cut_short.line), (found.play, None));
            }
        }
    }
}
