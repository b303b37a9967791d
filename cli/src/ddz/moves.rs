//! `games-cli ddz moves`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use ddz_sim::{Action, Hand};
use serde_json::json;

use super::cards::{NOTATION, PlayRuleArgs, read_hand};
use crate::output::{Output, counted, note};

#[derive(Debug, Args)]
#[command(after_help = format!("{NOTATION}

Examples:
  games-cli ddz moves 33344456
  games-cli ddz moves '10 10 J J Q Q LJ BJ' --last 334455"))]
pub(super) struct Moves {
    /// The cards held
    hand: String,
    /// The play to beat; without it, or with `pass`, the hand leads
    #[arg(long, value_name = "CARDS")]
    last: Option<String>,
    #[command(flatten)]
    rules: PlayRuleArgs,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

impl Moves {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        Hand::check_jokers(self.last.iter().chain([&self.hand]))?;
        let hand = read_hand("the hand", &self.hand)?;
        let last = self.rules.read_last(self.last.as_deref())?;
        let against = last.map_or(String::new(), |last| {
            format!(", to beat {last} ({})", last.kind())
        });
        note(format_args!(
            "hand: {hand} ({}){against}",
            counted(hand.len() as u64, "card")
        ));

        let plays = self.rules.rules()?.plays(hand, last).map(Action::Play);
        for action in plays.chain(last.map(|_| Action::Pass)) {
            match action {
                _ if !self.json => writeln!(out, "{action}")?,
                Action::Play(play) => out.json(&json!({
                    "type": "play",
                    "kind": play.kind().name(),
                    "cards": play.to_string(),
                }))?,
                _ => out.json(&json!({"type": "pass"}))?,
            }
        }
        Ok(())
    }
}
