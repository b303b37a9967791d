//! `games-cli ddz replay`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use ddz_sim::Table;

use super::cards::is_contest;
use super::review;
use super::trace::Trace;
use crate::args::{self, Form};
use crate::json;
use crate::output::Output;
use crate::simulate::Tracer;
use crate::source::Source;

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  games-cli ddz replay game.json
  games-cli ddz replay game.json --review")]
pub(super) struct Replay {
    #[command(flatten)]
    common: args::Saved,
    /// Mark the moves that cost their side most, by what each seat could see
    #[arg(long)]
    review: bool,
}

impl Replay {
    pub(super) fn run(&self, out: &mut Output) -> Result<()> {
        let table: Table = json::read_source(&Source::read(Some(&self.common.file))?)?;
        let form = Form::table_unless(self.common.json);
        let mut trace = Trace::new(form, is_contest(table.game().rules()));
        match self.review {
            true => review::write(out, &table, &mut trace, form)?,
            false => table.replay(|game, events| trace.step(out, game, events))?,
        }
        if let (Form::Table, Some(seat)) = (form, table.game().to_move()) {
            writeln!(out, "\nThe game is not over: seat {seat} is to move.")?;
        }
        Ok(())
    }
}
