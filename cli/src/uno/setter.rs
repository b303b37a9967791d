//! The subcommands of `games-cli uno` for problem setters and contestants.

use std::io::Write;

use anyhow::Result;
use clap::Subcommand;
use uno_sim::contest::{self, Error, Generator, Input};

use crate::failure::usage;
use crate::output::Output;
use crate::setter::{Export, Generate, Problem, Stress, Validate};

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
    #[command(after_help = "Example:\n  games-cli uno tests data/uno")]
    Tests(Export),
    /// Find a small input that your solution gets wrong
    #[command(after_help = "Example:\n  games-cli uno stress -- python3 mine.py > failing.txt")]
    Stress(Stress),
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
    const GAME: &str = "uno";

    fn test_set() -> impl ExactSizeIterator<Item = (&'static str, Self)> {
        contest::test_set()
    }

    fn random(seed: u64) -> Result<Self> {
        Ok(Generator::new(seed).generate()?)
    }

    fn answer(&self) -> Result<String> {
        Ok(self.clone().solve(contest::MAX_TURNS)?.to_string())
    }

    fn shrink<E>(&mut self, still_fails: impl FnMut(&Self) -> Result<bool, E>) -> Result<(), E> {
        Input::shrink(self, still_fails)
    }
}
