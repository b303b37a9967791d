//! `games-cli GAME tests`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use games_judge::{Judge, Problem};

use super::cannot_write;
use crate::output::{counted, note, shown};
use crate::signals::uninterrupted;

#[derive(Debug, Args)]
pub(crate) struct Export {
    /// Where to write NAME.in and NAME.ans; it is made if need be, and no file is overwritten
    folder: PathBuf,
    /// Write the package that this judge imports
    #[arg(long, value_name = "NAME")]
    judge: Option<JudgeName>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum JudgeName {
    Kattis,
    Hydro,
    Luogu,
}

impl Export {
    pub(crate) fn run(&self, problem: Problem) -> Result<()> {
        let package = problem.package(self.judge.map(|name| match name {
            JudgeName::Kattis => Judge::Kattis,
            JudgeName::Hydro => Judge::Hydro,
            JudgeName::Luogu => Judge::Luogu,
        }))?;
        let mut missing = Vec::new();
        for (name, text) in &package.files {
            let path = self.folder.join(name);
            // A run that was killed leaves files that are whole, or the start of ours.
            let fits = |found: fs::Metadata| found.is_file() && found.len() <= text.len() as u64;
            match path
                .symlink_metadata()
                .map(|found| fits(found).then(|| fs::read(&path)))
            {
                Ok(Some(Ok(old))) if old == text.as_bytes() => {}
                Ok(Some(Ok(old))) if text.as_bytes().starts_with(&old) => {
                    missing.push((path, text))
                }
                Ok(_) => bail!("{} already exists, so nothing was written", shown(&path)),
                Err(_) => missing.push((path, text)),
            }
        }
        // Part of a set would pass for the whole.
        uninterrupted(|| {
            (0..missing.len()).try_for_each(|index| {
                let undo = |_: &_| {
                    missing[..=index]
                        .iter()
                        .for_each(|(path, _)| _ = fs::remove_file(path))
                };
                write(&missing[index].0, missing[index].1).inspect_err(undo)
            })
        })?;
        let tests = counted(package.tests as u64, "test");
        note(format_args!("wrote {tests} to {}", shown(&self.folder)));
        for (number, step) in (1..).zip(&package.left_to_do) {
            let heading = if number == 1 { "Left to you:\n" } else { "" };
            note(format_args!("{heading}  {number}. {step}"));
        }
        Ok(())
    }
}

fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(cannot_write(folder))?;
    fs::write(path, text).map_err(cannot_write(path))
}
