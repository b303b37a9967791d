//! Why a move is good or bad, in English.

use std::io::{self, Write};

use ddz_ai::{Advice, Analysis, Holdings, Mistake, MistakeReason};
use ddz_sim::{Action, Hand, Observation, Seat};

use crate::output::{Output, counted, join};

/// A chance as a whole percentage.
pub(super) fn percent(chance: f64) -> String {
    format!("{}%", (100.0 * chance).round())
}

/// For each move, who can beat it and what it leaves, and then what the other seats hold.
pub(super) fn write(out: &mut Output, seen: &Observation, analysis: &Analysis) -> io::Result<()> {
    if analysis.others.is_empty() {
        return Ok(());
    }
    let line = |advice: &Advice| {
        let seats = std::iter::successors(Some(seen.seat()), |seat| Some(seat.next(seen.seats())));
        let turn = |(seat, action): (Seat, Action)| format!("{seat}: {action}");
        join(seats.skip(1).zip(advice.line()).map(turn), ", ")
    };
    let row = |advice: &Advice| {
        let beaten = advice.beaten().map(percent).unwrap_or_default();
        [
            advice.action().to_string(),
            beaten,
            line(advice),
            join(advice.keeps(), " "),
        ]
    };
    let heading = ["move", "beaten", "likely next", "keeps"].map(String::from);
    let rows: Vec<_> = analysis.moves.iter().map(row).collect();
    let width = |column: usize| {
        rows.iter()
            .chain([&heading])
            .map(|row| row[column].len())
            .max()
    };
    let [first, third] = [0, 2].map(|column| width(column).unwrap_or(0));
    let text = |[action, beaten, line, keeps]: &[String; 4]| {
        format!("{action:first$}  {beaten:>7}  {line:third$}  {keeps}")
    };
    writeln!(out)?;
    out.heading(format_args!("{}", text(&heading)))?;
    for row in &rows {
        out.row(format_args!("{}", text(row)))?;
    }
    write_holdings(out, &analysis.others)
}

fn write_holdings(out: &mut Output, others: &[Holdings]) -> io::Result<()> {
    writeln!(
        out,
        "\nThe chance, in percent, that a seat has each rank, or a bomb:"
    )?;
    let cell = |text: String| format!("{text:>4}");
    let ranks: String = others[0]
        .unseen_ranks()
        .map(|rank| cell(rank.to_string()))
        .collect();
    out.heading(format_args!("seat{ranks}  bomb"))?;
    for other in others {
        let whole = |chance: f64| cell((100.0 * chance).round().to_string());
        let chances = other
            .unseen_ranks()
            .map(|rank| whole(other.at_least(rank, 1)));
        let (seat, chances) = (other.seat().to_string(), String::from_iter(chances));
        out.row(format_args!("{seat:4}{chances}  {}", whole(other.bomb())))?;
    }
    Ok(())
}

/// One sentence that parts the better move from the one played.
pub(super) fn sentence(mistake: &Mistake) -> String {
    let [ours, other] = [mistake.played(), mistake.better()].map(|advice| match advice.action() {
        Action::Pass => "a pass".into(),
        Action::Bid(bid) => format!("a bid of {}", bid.points()),
        Action::Play(play) => play.to_string(),
        word => format!("a {word}"),
    });
    let bomb_name = |bomb: Hand| match bomb.len() {
        2 => "the rocket".into(),
        _ => format!("the bomb {bomb}"),
    };
    use MistakeReason as R;
    let mut text = match mistake.reason() {
        R::StrongHand { win } => {
            format!(
                "this hand is worth {other}: it then wins {} of the time",
                percent(win)
            )
        }
        R::WeakHand { win } => {
            format!(
                "this hand is not worth {ours}: it then wins {} of the time",
                percent(win)
            )
        }
        R::GoesOut => format!("{other} plays the last cards, and wins at once"),
        R::SureWin { played } => {
            format!(
                "{other} is a sure win, and {ours} wins {} of the time",
                percent(played)
            )
        }
        R::LetsOut { played, better } => {
            let [played, better] = [played, better].map(percent);
            format!(
                "an opponent goes straight out {played} of the time after {ours}, and {better} after {other}"
            )
        }
        R::BlocksPartner { played, better } => {
            let [played, better] = [played, better].map(percent);
            format!(
                "the partner goes straight out {better} of the time after {other}, and {played} after {ours}"
            )
        }
        R::BreaksBomb { bomb } => {
            format!("{ours} breaks up {}, and {other} does not", bomb_name(bomb))
        }
        R::RiskyBomb { win } => {
            format!(
                "{ours} doubles the stake of a game that it wins only {} of the time",
                percent(win)
            )
        }
        R::EarlyBomb { bomb } => {
            format!("{other} keeps {} for later", bomb_name(bomb))
        }
        R::MissedBomb { win } => {
            format!(
                "{other} doubles the stake, and wins {} of the time",
                percent(win)
            )
        }
        R::SmallerScore { played, better } => {
            format!(
                "{ours} wins about as often or more, but with later doublings it scores {played:+.2} and {other} {better:+.2}"
            )
        }
        R::BeatsPartner { play } => {
            format!("{ours} beats the partner's {play}, which a pass lets stand")
        }
        R::MissedLead { beaten: 0.0 } => {
            format!("no opponent can beat {other}, so it wins the lead")
        }
        R::MissedLead { beaten } => {
            format!(
                "{other} is likely to win the lead: an opponent can beat it only {} of the time",
                percent(beaten)
            )
        }
        R::MorePlays { played, better } => {
            let played = counted(played as u64, "play");
            format!("the hand needs {played} after {ours}, and {better} after {other}")
        }
        R::SpendsHigh { cards } => format!("{other} keeps {cards} to win a later trick"),
        R::EasierToBeat { played, better } => {
            let [played, better] = [played, better].map(percent);
            format!("an opponent can beat {ours} {played} of the time, and {other} {better}")
        }
        R::Wasted { beaten } => {
            format!(
                "an opponent can beat {ours} {} of the time, and a pass keeps it",
                percent(beaten)
            )
        }
        R::LetsShed { play } => {
            format!(
                "the next opponent most likely plays {play} after {ours}, and passes after {other}"
            )
        }
        R::CheapAnswer { cheap, dear } => {
            format!(
                "the next opponent most likely gets by with {cheap} after {ours}, and spends {dear} after {other}"
            )
        }
        R::NoWayBack { play } => {
            format!(
                "{play} may win the lead back after {other}, and nothing as high backs up {ours}"
            )
        }
        R::BreaksUp { play } => format!("{ours} breaks up {play}, and {other} does not"),
        R::LeavesToPartner { play } => {
            format!("a pass leaves the trick to the partner's {play}, and {other} takes it over")
        }
        R::KeepsLow { cards } => {
            format!("{ours} leaves the low {cards} still to be played, and {other} does not")
        }
        R::LetsStand { play } => {
            format!("a pass lets the opponent's {play} stand, and {other} beats it")
        }
        R::LowerChance { played, better } => {
            let [played, better] = [played, better].map(percent);
            format!("in the likely deals {other} wins {better} of the time, and {ours} {played}")
        }
    };
    text[..1].make_ascii_uppercase();
    text + "."
}
