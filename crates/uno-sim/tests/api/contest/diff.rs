//! Finding where a trace parts from ours.

use uno_sim::Event;
use uno_sim::contest::{Error, Generator, Input, MAX_TURNS, letter};

/// Our plain trace, with the winner last, and the turn of each play.
fn plain_trace(input: &Input) -> (Vec<String>, Vec<u64>) {
    let (mut lines, mut turns) = (Vec::new(), Vec::new());
    let answer = input.trace(MAX_TURNS, |game, events| {
        for event in events {
            if let Event::Played { seat, card, .. } = event {
                lines.push(format!("{} {card}", letter(*seat)));
                turns.push(game.turns());
            }
        }
        Ok::<_, Error>(())
    });
    lines.push(answer.unwrap().to_string());
    (lines, turns)
}

#[test]
fn each_changed_or_missing_line_is_found() {
    for seed in 0..20 {
        let input = Generator::new(seed).generate().unwrap();
        let (lines, turns) = plain_trace(&input);
        let untidy = format!("\u{feff}{}\r\n", lines.join(" \r\n\r\n").to_lowercase());
        assert_eq!(input.diff(&untidy), Ok(None));
        assert_eq!(input.diff(&lines[..turns.len()].join("\n")), Ok(None));
        for at in 0..lines.len() {
            let mut wrong = lines.clone();
            wrong[at] = "A W".into();
            let found = input.diff(&wrong.join("\n\n")).unwrap().unwrap();
            assert_eq!(
                (found.play, found.line),
                (at as u64 + 1, Some((2 * at + 1, "A W".into())))
            );
            assert_eq!(found.theirs.unwrap().1.to_string(), "W");
            assert_eq!(found.ours.is_some(), at < turns.len());
            if let Some((seat, card)) = found.ours {
                assert_eq!(format!("{} {card}", letter(seat)), lines[at]);
                assert!(found.hands[seat.index()].iter().any(|held| held == card));
                assert_eq!(found.turn, turns[at]);
                let cut_short = input.diff(&lines[..at].join("\n")).unwrap().unwrap();
                assert_eq!((cut_short.play, cut_short.line), (found.play, None));
            }
        }
    }
}
