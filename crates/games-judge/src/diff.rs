//! Words for where a plain trace first parts from ours.

use std::fmt::Write;

use ddz_sim::contest as ddz;
use games_text::quote;
use uno_sim::contest::{self as uno, letter};
use uno_sim::{Hand, Seat};

use crate::{Error, Problem};

/// How many cards of a UNO hand are listed one by one. It may have 150,000.
const LISTED_CARDS: usize = 20;

/// How a trace compares with ours.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::exhaustive_enums, reason = "there is no third way")]
pub enum Comparison {
    /// They agree.
    Same,
    /// The first play that differs and the position there, in lines that are safe for a terminal.
    Differs(String),
}

impl Problem {
    /// Compares someone's plain `trace` of `input` with ours.
    ///
    /// # Errors
    /// If the input is bad, or this is Codenames, which has no plays.
    pub fn diff(self, input: &str, trace: &str) -> Result<Comparison, Error> {
        let text = match self {
            Self::Uno => input.parse::<uno::Input>()?.diff(trace)?.map(describe_uno),
            Self::Ddz(rules) => input
                .parse::<ddz::Input>()?
                .diff(rules, trace)?
                .map(describe_ddz),
            Self::Codenames => return Err(Error::Game("Codenames has no plain trace".into())),
        };
        Ok(text.map_or(Comparison::Same, Comparison::Differs))
    }
}

fn describe_uno(found: uno::Difference) -> String {
    let winner = found.hands.iter().position(Hand::is_empty);
    let ours = match (
        found.ours,
        Seat::all(found.hands.len()).nth(winner.unwrap_or(0)),
    ) {
        (Some((seat, card)), _) => format!("{} {card}, on turn {}", letter(seat), found.turn),
        (None, winner) => format!(
            "the game is over, and {} has won",
            winner.map_or('?', letter)
        ),
    };
    let example = found.theirs.is_none().then_some("A Y6");
    let mut text = both_plays(found.play, &ours, found.line, example);
    let _ = writeln!(text, "The card to match is {}.", found.top);
    for (seat, hand) in Seat::all(found.hands.len()).zip(&found.hands) {
        let _ = writeln!(
            text,
            "{}",
            format!("{}  {}", letter(seat), listed(hand)).trim_end()
        );
    }
    text
}

fn listed(hand: &Hand) -> String {
    let cards: Vec<_> = hand.iter().collect();
    if cards.len() <= LISTED_CARDS {
        return hand.to_string();
    }
    let runs = cards
        .chunk_by(PartialEq::eq)
        .map(|run| format!("{}*{}", run[0], run.len()));
    runs.collect::<Vec<_>>().join(" ")
}

fn describe_ddz(found: ddz::Difference) -> String {
    let landlord_won = found
        .landlord
        .is_some_and(|seat| found.hands[seat.index()].is_empty());
    let ours = match found.ours {
        Some((seat, play)) => format!("{seat} {play} ({})", play.kind()),
        None if landlord_won => "the game is over, and the landlord has won".into(),
        None => "the game is over, and the peasants have won".into(),
    };
    let example = found.theirs.is_none().then_some("3 555666");
    let mut text = both_plays(found.play, &ours, found.line, example);
    if let Some((seat, play)) = found.previous {
        let _ = writeln!(
            text,
            "The play before it is {seat} {play} ({}).",
            play.kind()
        );
    }
    for (seat, hand) in Seat::all(found.hands.len()).zip(&found.hands) {
        let side = if found.landlord == Some(seat) {
            "  (landlord)"
        } else {
            ""
        };
        let _ = writeln!(text, "{}", format!("seat {seat:<3}{hand}{side}").trim_end());
    }
    text
}

/// `example` is given where their line is no play.
fn both_plays(
    play: u64,
    ours: &str,
    line: Option<(usize, String)>,
    example: Option<&str>,
) -> String {
    let theirs = match (line, example) {
        (None, _) => "the trace ends".into(),
        (Some((number, line)), None) => {
            format!("{}, on line {number}", quote(&line).trim_matches('`'))
        }
        (Some((number, line)), Some(example)) => {
            format!(
                "{}, on line {number}, which is no play such as `{example}`",
                quote(&line)
            )
        }
    };
    format!("Play {play} differs.\nours:  {ours}\nyours: {theirs}\n\n")
}
