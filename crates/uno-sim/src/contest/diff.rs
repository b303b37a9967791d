//! Finds where someone's plain trace first parts from ours.

use games_text::{lines, locate};

use super::input::SEATS;
use super::{Error, Input, letter, run};
use crate::bots::Contest;
use crate::{Card, Game, Hand, Rng, Seat, Strategy};

/// The first place where a trace differs from ours, and the position there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The play's number, from 1. Where our game is over, it is one more than the last.
    pub play: u64,
    /// The turn of our play, or else our last. Turns are from 1, and not all have a play.
    pub turn: u64,
    /// Our play, unless our game is over.
    pub ours: Option<(Seat, Card)>,
    /// Their play, unless their trace has ended or has something else here.
    pub theirs: Option<(Seat, Card)>,
    /// The number and the text of their line, unless their trace has ended.
    pub line: Option<(usize, String)>,
    /// Each seat's cards just before our play, with any that it has just drawn.
    pub hands: Vec<Hand>,
    /// The card to match.
    pub top: Card,
}

impl Input {
    /// Compares `trace` with our game. It has a line such as `A Y6` for each play, and may end with
    /// the winner's letter. Spacing, blank lines and the case of letters do not matter.
    ///
    /// ```
    /// use uno_sim::contest::Input;
    ///
    /// let input: Input = format!("{}2 G7 R0", "R1 R2 R3 R4 R5\n".repeat(4)).parse()?;
    /// let difference = input.diff("A R1\nB R2\n")?.unwrap();
    /// assert_eq!((difference.play, difference.ours.unwrap().1), (2, "R1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game runs out of cards before any difference.
    pub fn diff(&self, trace: &str) -> Result<Option<Difference>, Error> {
        let (mut game, mut lines) = (Game::new(self.setup(), 0), lines(trace));
        let differ = |game: &Game, ours, line: Option<(usize, &str)>| Difference {
            play: game.plays() + 1,
            turn: game.turns(),
            ours,
            theirs: line.and_then(|(_, line)| read_play(line)),
            line: line.map(|(at, line)| (locate::<()>(trace, at..at, ()).line(), line.into())),
            hands: Seat::all(SEATS)
                .map(|seat| game.hand(seat).clone())
                .collect(),
            top: game.view(Seat::FIRST).top(),
        };
        // An endless game needs no limit here: each play uses up a line, and each other turn a card.
        let mut unused = Rng::new(0);
        while let Some(seat) = game.to_move() {
            let action = Contest.choose(&game.view(seat), &mut unused);
            let difference = action.card().and_then(|card| {
                let (ours, line) = (Some((seat, card)), lines.next());
                let theirs = line.and_then(|(_, line)| read_play(line));
                (theirs != ours).then(|| differ(&game, ours, line))
            });
            assert!(
                game.apply(action).is_ok(),
                "the policy picks a legal action"
            );
            if let Some(difference) = difference {
                // A turn is counted at its first action, which may be this one.
                return Ok(Some(Difference {
                    turn: game.turns(),
                    ..difference
                }));
            }
        }
        let (winner, mut lines) = (run::answer(&game)?.to_string(), lines.peekable());
        lines.next_if(|(_, line)| line.eq_ignore_ascii_case(&winner));
        Ok(lines.next().map(|line| differ(&game, None, Some(line))))
    }
}

fn read_play(line: &str) -> Option<(Seat, Card)> {
    let (name, card) = line.split_once(char::is_whitespace)?;
    let name = name.parse::<char>().ok()?.to_ascii_uppercase();
    let seat = Seat::all(SEATS).find(|&seat| letter(seat) == name)?;
    Some((seat, card.trim_start().parse().ok()?))
}
