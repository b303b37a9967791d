//! The subcommands of `games-cli ddz` for problem setters and contestants.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Subcommand};
use ddz_sim::Rules;
use ddz_sim::contest::Generator;
use games_judge::Problem;

use super::cards::min_straight;
use crate::failure::usage;
use crate::output::Output;
use crate::setter::{Diff, Export, Generate, Stress, Validate};

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Print an input that keeps the statement's promises
    #[command(after_help = "Example:\n  games-cli ddz gen --seed 7 --players 3 > input.txt")]
    Gen {
        #[command(flatten)]
        common: Generate,
        /// How many seats there are: 1, 3 or 17
        #[arg(long, value_name = "N")]
        players: Option<usize>,
    },
    /// Check an input against the statement's layout, limits and promises
    #[command(after_help = "Example:\n  games-cli ddz validate input.txt")]
    Validate(Validate),
    /// Write a set of tests that wrong solutions fail, with their answers
    #[command(after_help = "Example:\n  games-cli ddz tests ddz --judge kattis")]
    Tests(WithRules<Export>),
    /// Find a small input that your solution gets wrong
    #[command(after_help = "Example:\n  games-cli ddz stress -- python3 mine.py > failing.txt")]
    Stress(WithRules<Stress>),
    /// Find the first play where your program's trace differs from ours
    #[command(after_help = "Example:\n  ./mine < input.txt | games-cli ddz diff input.txt -")]
    Diff(WithRules<Diff>),
}

#[derive(Debug, Args)]
pub(super) struct WithRules<A: Args> {
    #[command(flatten)]
    args: A,
    /// How many cards the shortest straight has
    #[arg(long, value_name = "CARDS", default_value = "6", value_parser = min_straight())]
    min_straight: usize,
}

impl<A: Args> WithRules<A> {
    fn problem(&self) -> Result<Problem> {
        Ok(Problem::Ddz(
            Rules::contest().with_min_straight(self.min_straight)?,
        ))
    }
}

impl Command {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        match self {
            Self::Gen { common, players } => {
                let mut generator = Generator::new(common.seed);
                if common.max {
                    generator = generator.with_max();
                }
                let generator = players.map_or(generator, |seats| generator.with_seats(seats));
                Ok(write!(out, "{}", generator.generate().map_err(usage)?)?)
            }
            Self::Validate(validate) => validate.run(Problem::Ddz(Rules::contest())),
            Self::Tests(export) => export.args.run(export.problem()?),
            Self::Stress(stress) => stress.args.run(stress.problem()?, out),
            Self::Diff(diff) => diff.args.run(diff.problem()?, out),
        }
    }
}
