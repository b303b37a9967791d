//! The subcommands of `games-cli uno` for problem setters and contestants.

use std::io::Write;

use anyhow::Result;
use clap::Subcommand;
use games_judge::Problem;
use uno_sim::contest::Generator;

use crate::failure::usage;
use crate::output::Output;
use crate::setter::{Diff, Export, Generate, Stress, Validate};

#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Print an input that keeps the statement's promises
    #[command(after_help = "Example:\n  games-cli uno gen --seed 7 --pile 12 > input.txt")]
    Gen {
        #[command(flatten)]
        common: Generate,
        /// The pile's size, from 1 to 300000
        #[arg(long, value_name = "N")]
        pile: Option<usize>,
    },
    /// Check an input against the statement's layout, limits and promises
    #[command(after_help = "Example:\n  games-cli uno validate input.txt")]
    Validate(Validate),
    /// Write a set of tests that wrong solutions fail, with their answers
    #[command(after_help = "Example:\n  games-cli uno tests uno --judge kattis")]
    Tests(Export),
    /// Find a small input that your solution gets wrong
    #[command(after_help = "Example:\n  games-cli uno stress -- python3 mine.py > failing.txt")]
    Stress(Stress),
    /// Find the first play where your program's trace differs from ours
    #[command(after_help = "Example:\n  ./mine < input.txt | games-cli uno diff input.txt -")]
    Diff(Diff),
}

impl Command {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        match self {
            Self::Gen { common, pile } => {
                let mut generator = Generator::new(common.seed);
                if common.max {
                    generator = generator.with_max();
                }
                let generator = pile.map_or(generator, |size| generator.with_pile(size));
                Ok(write!(out, "{}", generator.generate().map_err(usage)?)?)
            }
            Self::Validate(validate) => validate.run(Problem::Uno),
            Self::Tests(export) => export.run(Problem::Uno),
            Self::Stress(stress) => stress.run(Problem::Uno, out),
            Self::Diff(diff) => diff.run(Problem::Uno, out),
        }
    }
}
