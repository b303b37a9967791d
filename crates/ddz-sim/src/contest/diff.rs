//! Finds where someone's plain trace first parts from ours.

use games_text::{lines, locate};

use super::{Error, Input};
use crate::{Event, Game, Hand, Play, Rules, Seat};

/// The first place where a trace differs from ours, and the position there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The play's number, from 1. Where our game is over, it is one more than the last.
    pub play: u64,
    /// Our play, unless our game is over.
    pub ours: Option<(Seat, Play)>,
    /// Their seat and cards, unless their trace has ended or has something else here.
    pub theirs: Option<(Seat, Hand)>,
    /// The number and the text of their line, unless their trace has ended.
    pub line: Option<(usize, String)>,
    /// Each seat's cards just before our play.
    pub hands: Vec<Hand>,
    /// The landlord. Under contest rules there always is one.
    pub landlord: Option<Seat>,
    /// The play before this one, which it beats unless every other seat has passed.
    pub previous: Option<(Seat, Play)>,
}

impl Input {
    /// Compares `trace` with our game under `rules`. It has a line such as `3 555666` for each play,
    /// and may end with the winners. The cards may be in any order and any spelling of a [`Hand`].
    ///
    /// ```
    /// use ddz_sim::{Rules, contest};
    ///
    /// let (_, sample) = contest::test_set().next().unwrap();
    /// let difference = sample.diff(Rules::contest(), "3 555666\n1 33AAA\n")?.unwrap();
    /// assert_eq!((difference.play, difference.ours.unwrap().1.to_string()), (2, "BR".into()));
    /// # Ok::<(), contest::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `rules` do not allow this many seats.
    pub fn diff(&self, rules: Rules, trace: &str) -> Result<Option<Difference>, Error> {
        let mut before = Game::new(self.setup(rules)?);
        let mut plays = Vec::new();
        let answer = self.trace(rules, |game, events| {
            for event in events {
                if let Event::Played { seat, play, .. } = *event {
                    plays.push((before.clone(), (seat, play)));
                }
            }
            before = game.clone();
            Ok::<_, Error>(())
        })?;

        let (mut lines, mut previous) = (lines(trace).peekable(), None);
        let differ = |game: &Game, ours, line: Option<(usize, &str)>, previous| Difference {
            play: game.plays() + 1,
            ours,
            theirs: line.and_then(|(_, line)| self.read_play(line)),
            line: line.map(|(at, line)| (locate::<()>(trace, at..at, ()).line(), line.into())),
            hands: Seat::all(self.seats).map(|seat| game.hand(seat)).collect(),
            landlord: game.landlord(),
            previous,
        };
        for (game, (seat, play)) in plays {
            let line = lines.next();
            if line.and_then(|(_, line)| self.read_play(line)) != Some((seat, play.cards())) {
                return Ok(Some(differ(&game, Some((seat, play)), line, previous)));
            }
            previous = Some((seat, play));
        }
        let winners = answer.to_string();
        lines.next_if(|(_, line)| line.split_whitespace().eq(winners.split(' ')));
        Ok(lines
            .next()
            .map(|line| differ(&before, None, Some(line), previous)))
    }

    fn read_play(&self, line: &str) -> Option<(Seat, Hand)> {
        let (seat, cards) = line.split_once(char::is_whitespace)?;
        let seat = Seat::new(seat.parse().ok()?).filter(|seat| seat.index() < self.seats)?;
        Some((seat, cards.parse().ok()?))
    }
}
