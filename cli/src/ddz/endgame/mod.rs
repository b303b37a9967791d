//! `games-cli ddz endgame`.

mod coach;
mod solution;

use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::{Args, value_parser};
use ddz_sim::endgame::{Coach, Solver};
use ddz_sim::{Game, Hand, Seat, Setup, SetupError};

use super::cards::{NOTATION, PlayRuleArgs, read_hand};
use crate::args::seconds;
use crate::failure::{OUT_OF_TIME, usage, with_code};
use crate::output::{Output, note};

#[derive(Debug, Args)]
#[command(after_help = format!("{NOTATION}

Examples:
  games-cli ddz endgame QQJJTT5 22
  games-cli ddz endgame 3359TK 44QA --last 7 --all
  games-cli ddz endgame RAQQJJT999844 B22AAT886633 --play
  games-cli ddz endgame 5588J 679K 33TQ --landlord 2 --without trio-pair"))]
pub(super) struct Endgame {
    /// Two or three hands of up to 20 cards, in playing order; the first moves now
    #[arg(value_name = "HAND", num_args = 2..=3, required = true, action = clap::ArgAction::Set)]
    hands: Vec<String>,
    /// List every winning move, not just one
    #[arg(long)]
    all: bool,
    /// Coach move by move: say a move, read the opponents' replies, and repeat
    #[arg(long)]
    play: bool,
    /// Start in mid-trick, with this play to beat; `pass` means that there is none
    #[arg(long, value_name = "CARDS")]
    last: Option<String>,
    /// Who made that play [default: the last hand]
    #[arg(long, value_name = "SEAT", requires = "last", value_parser = seat)]
    last_by: Option<Seat>,
    /// Which hand is the landlord's
    #[arg(long, value_name = "SEAT", default_value = "1", value_parser = seat)]
    landlord: Seat,
    #[command(flatten)]
    rules: PlayRuleArgs,
    /// Give up after this long, with exit code 3 [default: none]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// The most memory for the table of known positions
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seat(text: &str) -> Result<Seat, &'static str> {
    text.parse()
        .map_err(|_| "expected a hand's number: 1, 2 or 3")
}

impl Endgame {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let game = Game::new(self.setup()?);
        let bytes = (self.memory as usize).saturating_mul(1 << 20);
        let mut solver = Solver::new().with_memory(bytes).with_partial_answers();
        if self.all {
            solver = solver.with_all_moves();
        }
        if let Some(limit) = self.time_limit {
            solver = solver.with_time_limit(limit);
        }
        if self.play {
            return coach::run(out, Coach::new(game, solver)?, self.json);
        }
        let result = solver.solve_with_progress(&game, solution::progress());
        let solution = solution::proved(out, &game, result, self.json)?;
        if !self.json {
            solution::write(out, &game, &solution)?;
        }
        if solution.is_complete() {
            return Ok(());
        }
        let rest = if self.all && solution.wins() {
            "other moves may win too"
        } else {
            "the sample line stops early"
        };
        let error = anyhow!("the winner is proved, but {rest}: the search reached its time limit");
        Err(with_code(OUT_OF_TIME, error))
    }

    fn setup(&self) -> Result<Setup> {
        Hand::check_jokers(self.hands.iter().chain(&self.last))?;
        let read = |(number, text): (usize, &String)| read_hand(&format!("hand {number}"), text);
        let hands = (1..)
            .zip(&self.hands)
            .map(read)
            .collect::<Result<Vec<_>>>()?;
        let last = self.rules.read_last(self.last.as_deref())?;
        let mut cards = hands.iter().copied().chain(last.map(|play| play.cards()));
        let one_deck = cards.try_fold(Hand::new(), Hand::checked_add).is_some();

        let last_by = self.last_by.unwrap_or(Seat::FIRST.previous(hands.len()));
        let bad = |flag| move |error: SetupError| usage(anyhow!("{flag}: {error}"));
        let setup = Setup::mid_play(self.rules.rules()?, hands, self.landlord, Seat::FIRST);
        let mut setup = setup.map_err(bad("--landlord"))?;
        if let Some(play) = last {
            setup = setup
                .with_last_play(last_by, play)
                .map_err(bad("--last-by"))?;
        }
        if !one_deck {
            note(format_args!(
                "warning: together these cards are more than one deck has"
            ));
        }
        Ok(setup)
    }
}
