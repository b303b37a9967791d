//! Bots as the command line names them: the built-in ones, and other programs.

mod list;
mod outside;
mod pipes;
mod process;
mod serve;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

pub(crate) use self::list::{Bot, List, ListParser};
pub(crate) use self::outside::{Link, Program};
pub(crate) use self::serve::serve;

/// An entry in a game's list of bots. `S` is that game's `dyn Strategy`, and `T` its `Tournament`.
pub(crate) struct Builtin<S: ?Sized, T> {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) build: fn() -> Box<S>,
    /// Enters it as its own type, so that it can be compiled into the game loop.
    pub(crate) enter: fn(T) -> T,
}

/// A [`Builtin`], from its name, its line of help, and an expression that makes the bot.
macro_rules! builtin {
    ($name:literal, $help:literal, $bot:expr) => {
        $crate::bots::Builtin {
            name: $name,
            help: $help,
            build: || Box::new($bot),
            enter: |tournament| tournament.with_bot($name, || $bot),
        }
    };
}
pub(crate) use builtin;

impl<S: ?Sized, T> Builtin<S, T> {
    fn value(&self) -> PossibleValue {
        PossibleValue::new(self.name).help(self.help)
    }

    /// A new bot of the kind that `bots` calls `name`.
    pub(crate) fn build_named(bots: &[Self], name: &str) -> Result<Box<S>> {
        let bot = Self::find(bots, name).context("there is no such bot")?;
        Ok((bot.build)())
    }

    fn find<'a>(bots: &'a [Self], name: &str) -> Option<&'a Self> {
        bots.iter().find(|bot| bot.name == name)
    }

    /// Reads the name of one of `bots`.
    pub(crate) fn parser(bots: &'static [Self]) -> impl TypedValueParser<Value = &'static Self> {
        PossibleValuesParser::new(bots.iter().map(Self::value))
            .map(|name| Self::find(bots, &name).expect("only these names get through"))
    }
}

impl<S: ?Sized, T> std::fmt::Debug for Builtin<S, T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}
