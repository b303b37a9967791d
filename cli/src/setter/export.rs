//! `games-cli GAME tests`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;

use super::{Problem, cannot_write};
use crate::output::{counted, note, shown};

#[derive(Debug, Args)]
pub(crate) struct Export {
    /// Where to write NAME.in and NAME.ans; it is made if need be, and no file is overwritten
    folder: PathBuf,
}

impl Export {
    pub(crate) fn run<P: Problem>(&self) -> Result<()> {
        let mut files = Vec::new();
        for (number, (name, input)) in (1..).zip(P::test_set()) {
            let path = |extension| self.folder.join(format!("{number:02}-{name}.{extension}"));
            files.push((path("in"), input.to_string()));
            files.push((path("ans"), input.answer()? + "\n"));
        }
        if let Some((path, _)) = files
            .iter()
            .find(|(path, _)| path.symlink_metadata().is_ok())
        {
            bail!("{} already exists, so nothing was written", shown(path));
        }
        fs::create_dir_all(&self.folder).map_err(cannot_write(&self.folder))?;

        let mut made = Vec::new();
        let written = files.iter().try_for_each(|(path, text)| {
            let mut file = File::create_new(path).map_err(cannot_write(path))?;
            made.push(path);
            file.write_all(text.as_bytes()).map_err(cannot_write(path))
        });
        // Part of a set would pass for the whole, and stand in the way of the next try.
        written.inspect_err(|_| made.iter().for_each(|path| _ = fs::remove_file(path)))?;
        let tests = counted(files.len() as u64 / 2, "test");
        note(format_args!("wrote {tests} to {}", shown(&self.folder)));
        Ok(())
    }
}
