//! `games-cli ddz hint`.

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use ddz_sim::{Hand, Observation, ObservationError, Seat};
use games_text::{is_comma, quote};

use super::advice::AdviceArgs;
use super::cards::{NOTATION, RuleArgs, read_hand};
use crate::output::{Output, counted};

#[derive(Debug, Args)]
#[command(after_help = format!("{NOTATION}

Seats count from the landlord, seat 1. Give the bids and the moves so far, which tell most, or else
the sizes and the cards gone. With no moves, seventeen cards ask what to bid.

Examples:
  games-cli ddz hint 3456789TJKKAA222R
  games-cli ddz hint 3345579TTJQQKA22B --history 44 --landlord-cards 9TT
  games-cli ddz hint 3345579TTJQQKA22B --bids pass/3 --history 44
  games-cli ddz hint 559TTQ2B --seat 3 --sizes 9,12,8 --gone 333444666777888JJJKKKAAA9 --last 9"))]
pub(super) struct Hint {
    /// The cards that you hold now
    hand: String,
    /// Every move since the landlord's first lead, passes too
    #[arg(long, value_name = "MOVE/MOVE/..", conflicts_with = "sizes")]
    history: Option<String>,
    /// Every turn of the bidding, in the order spoken, such as pass/1
    #[arg(long, value_name = "BID/BID/..", conflicts_with = "sizes")]
    bids: Option<String>,
    /// The three cards that the landlord took, if you saw them
    #[arg(long, value_name = "CARDS")]
    landlord_cards: Option<String>,
    /// Your seat
    #[arg(long, value_name = "N", requires = "sizes", value_parser = seat)]
    seat: Option<Seat>,
    /// How many cards each seat holds
    #[arg(long, value_name = "A,B,C", requires_all = ["seat", "gone"], value_parser = sizes)]
    sizes: Option<[usize; 3]>,
    /// Every card that has been played
    #[arg(long, value_name = "CARDS", requires = "sizes")]
    gone: Option<String>,
    /// The play to beat; without it, you lead
    #[arg(long, value_name = "CARDS", requires = "sizes")]
    last: Option<String>,
    /// Who made that play [default: the seat before yours]
    #[arg(long, value_name = "SEAT", requires = "last", value_parser = seat)]
    last_by: Option<Seat>,
    #[command(flatten)]
    advice: AdviceArgs,

    #[command(flatten)]
    rules: RuleArgs,
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    let seat = text.parse().ok().filter(|seat: &Seat| seat.number() <= 3);
    seat.ok_or("expected 1 for the landlord, 2 for the seat after it, or 3")
}

fn sizes(text: &str) -> Result<[usize; 3], &'static str> {
    let sizes: Option<Vec<_>> = text
        .split(is_comma)
        .map(|n| n.trim().parse().ok())
        .collect();
    let sizes = sizes.and_then(|sizes| sizes.try_into().ok());
    sizes.ok_or("expected three numbers, the landlord's first, such as 12,9,15")
}

/// The moves of a list, which may be empty or end in a slash.
fn moves_of(list: Option<&str>) -> Vec<&str> {
    list.unwrap_or("")
        .trim()
        .split_terminator(['/', '／'])
        .collect()
}

impl Hint {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        self.advice.write(out, &self.observation()?)
    }

    fn observation(&self) -> Result<Observation> {
        let (rules, hand) = (self.rules.rules()?, read_hand("the hand", &self.hand)?);
        let taken = self.landlord_cards.as_deref();
        let taken = taken
            .map(|text| read_hand("--landlord-cards", text))
            .transpose()?;
        if let (Some(seat), Some(sizes), Some(gone)) = (self.seat, self.sizes, &self.gone) {
            let gone: Hand = gone
                .parse()
                .with_context(|| format!("--gone {}", quote(gone)))?;
            let last = self.rules.read_last(self.last.as_deref())?;
            let last = last.map(|play| (self.last_by.unwrap_or(seat.previous(3)), play));
            return Ok(Observation::from_cards_gone(
                rules, seat, hand, sizes, gone, last, taken,
            )?);
        }
        let (bids, history) = (self.bids.as_deref(), moves_of(self.history.as_deref()));
        let seen = match (history.len(), hand.len()) {
            (0, 17) if taken.is_none() => Observation::from_bids(rules, hand, &moves_of(bids)),
            (0, 17) => bail!(
                "--landlord-cards comes after the bidding\n  tip: give --history, or as landlord all your 20 cards"
            ),
            (0, 20) | (1.., _) if bids.is_some() => {
                Observation::from_bids_and_history(rules, hand, &moves_of(bids), &history, taken)
            }
            (0, 20) | (1.., _) => Observation::from_history(rules, hand, &history, taken),
            (0, cards) => bail!(
                "the hand has {}, but with no moves so far it takes 17 to bid, or the landlord's \
                 20 to lead\n  tip: give --history, or --seat, --sizes and --gone",
                counted(cards as u64, "card")
            ),
        };
        seen.map_err(|error| {
            anyhow!(
                "that cannot have happened: {error}{}",
                tip(&error, &history)
            )
        })
    }
}

/// How the list that is at fault should look, where the error suggests a slip in that.
fn tip(error: &ObservationError, history: &[&str]) -> &'static str {
    match (error, history) {
        (ObservationError::Bid { .. } | ObservationError::NoLandlord, _) => {
            "\n  tip: --bids has 1, 2, 3 or pass for each turn, as in pass/1/pass/pass"
        }
        (ObservationError::Finished("bidding"), _) => {
            "\n  tip: after the bidding, give --history, or as landlord all your 20 cards"
        }
        (_, [one]) if one.contains(is_comma) => {
            "\n  tip: --history has a slash between moves, as in 44/55/pass"
        }
        _ => "",
    }
}
