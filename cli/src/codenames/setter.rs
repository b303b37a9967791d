//! The subcommands of `games-cli codenames` for problem setters and contestants.

use std::io::Write;

use anyhow::Result;
use clap::Subcommand;
use codenames_solver::contest::Generator;
use games_judge::Problem;

use crate::failure::usage;
use crate::output::Output;
use crate::setter::{Export, Generate, Stress, Validate};

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Print an input that keeps the statement's promises
    #[command(after_help = "Example:\n  games-cli codenames gen --seed 7 --words 50 --boards 3")]
    Gen {
        #[command(flatten)]
        common: Generate,
        /// How many words, from 1 to 100000
        #[arg(long, value_name = "N")]
        words: Option<usize>,
        /// How many boards, from 1 to 100000
        #[arg(long, value_name = "N")]
        boards: Option<usize>,
    },
    /// Check an input against the statement's layout, limits and promises
    #[command(after_help = "Example:\n  games-cli codenames validate input.txt")]
    Validate(Validate),
    /// Write a set of tests that wrong solutions fail, with their answers
    #[command(after_help = "Example:\n  games-cli codenames tests codenames --judge kattis")]
    Tests(Export),
    /// Find a small input that your solution gets wrong
    #[command(
        after_help = "Example:\n  games-cli codenames stress -- python3 mine.py > failing.txt"
    )]
    Stress(Stress),
}

impl Command {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        match self {
            Self::Gen {
                common,
                words,
                boards,
            } => {
                let mut generator = Generator::new(common.seed);
                if common.max {
                    generator = generator.with_max();
                }
                let generator = words.map_or(generator, |count| generator.with_words(count));
                let generator = boards.map_or(generator, |count| generator.with_boards(count));
                Ok(write!(out, "{}", generator.generate().map_err(usage)?)?)
            }
            Self::Validate(validate) => validate.run(Problem::Codenames),
            Self::Tests(export) => export.run(Problem::Codenames),
            Self::Stress(stress) => stress.run(Problem::Codenames, out),
        }
    }
}
