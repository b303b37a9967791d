//! The subcommands of `games-cli ddz` for problem setters and contestants.

use std::io::Write;

use anyhow::Result;
use clap::Subcommand;
use ddz_sim::Rules;
use ddz_sim::contest::{self, Error, Generator, Input};

use crate::failure::usage;
use crate::output::Output;
use crate::setter::{Export, Generate, Problem, Stress, Validate};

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
    #[command(after_help = "Example:\n  games-cli ddz tests data/ddz")]
    Tests(Export),
    /// Find a small input that your solution gets wrong
    #[command(after_help = "Example:\n  games-cli ddz stress -- python3 mine.py > failing.txt")]
    Stress(Stress),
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
            Self::Tests(export) => export.run::<Input>(),
            Self::Stress(stress) => stress.run::<Input>(out),
            Self::Validate(validate) => validate.run(|source, layout| {
                contest::validate(source.text()?, layout).map_err(|error| match error {
                    Error::Parse(error) => source.explain(&error),
                    error => error.into(),
                })
            }),
        }
    }
}

impl Problem for Input {
    const GAME: &str = "ddz";

    fn test_set() -> impl ExactSizeIterator<Item = (&'static str, Self)> {
        contest::test_set()
    }

    fn random(seed: u64) -> Result<Self> {
        Ok(Generator::new(seed).generate()?)
    }

    fn answer(&self) -> Result<String> {
        Ok(self.solve(Rules::contest())?.to_string())
    }

    fn shrink<E>(&mut self, still_fails: impl FnMut(&Self) -> Result<bool, E>) -> Result<(), E> {
        Input::shrink(self, still_fails)
    }
}
