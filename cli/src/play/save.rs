//! The file of a game in play. Each save replaces it whole, so a kill leaves one that resumes.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Map, Value};
use tempfile::{Builder, NamedTempFile};
use uno_sim::Seat;

use super::{Party, Playable};
use crate::json;
use crate::output::shown;
use crate::source::Source;

const PARTY: &str = "play";

pub(super) struct SaveFile {
    /// As the person typed it.
    pub(super) name: String,
    path: PathBuf,
    /// The file's fields, with any that another program keeps there.
    fields: Map<String, Value>,
    permissions: Option<Permissions>,
}

impl SaveFile {
    /// Makes the first save, unless something is at `path` already.
    pub(super) fn create(path: &Path, table: &impl Playable, party: &Party) -> Result<Self> {
        let mut file = Self {
            name: shown(path),
            path: path.into(),
            fields: Map::new(),
            permissions: None,
        };
        file.update(table, party)?;
        match file
            .draft()
            .and_then(|draft| Ok(draft.persist_noclobber(path)?))
        {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(anyhow!(
                "{} is there already\n  tip: go on with it by --resume, or save to another file",
                file.name
            )),
            Err(error) => Err(file.failure(&error)),
            Ok(_) => Ok(file),
        }
    }

    /// A table that another program saved has no party, and gets the usual one.
    pub(super) fn open<T: Playable>(path: &Path) -> Result<(Self, T, Party)> {
        let name = shown(path);
        // Saves go where a link leads, and so keep the link.
        let found = fs::canonicalize(path).and_then(|path| Ok((fs::metadata(&path)?, path)));
        let (metadata, real) = found.map_err(|error| anyhow!("cannot read {name}: {error}"))?;
        ensure!(
            metadata.is_file(),
            "{name} is not a file that a game can be saved in"
        );
        let source = Source::read(Some(if path == Path::new("-") { &real } else { path }))?;
        let table: T = json::read_source(&source)?;
        let fields: Map<String, Value> = json::read_source(&source)?;
        let usual = || Ok(Party::new(Seat::FIRST, vec![T::DEFAULT_BOT.into()], 0));
        let party = fields.get(PARTY).map_or_else(usual, json::read_value);
        let party = party.and_then(|party| party.check(&table).map(|()| party));
        let party = party.with_context(|| format!("{name}: in `{PARTY}`"))?;
        let file = Self {
            name,
            path: real,
            fields,
            permissions: Some(metadata.permissions()),
        };
        Ok((file, table, party))
    }

    pub(super) fn save(&mut self, table: &impl Playable, party: &Party) -> Result<()> {
        self.update(table, party)?;
        let saved = self
            .draft()
            .and_then(|draft| Ok(draft.persist(&self.path)?));
        saved.map(drop).map_err(|error| self.failure(&error))
    }

    fn update(&mut self, table: &impl Playable, party: &Party) -> Result<()> {
        if let Value::Object(fields) = serde_json::to_value(table)? {
            self.fields.extend(fields);
        }
        self.fields
            .insert(PARTY.into(), serde_json::to_value(party)?);
        Ok(())
    }

    /// The whole file, safely on the disk under another name in the same folder.
    fn draft(&self) -> io::Result<NamedTempFile> {
        let path = std::path::absolute(&self.path)?;
        // Made as any other file is, with the user's usual permissions.
        let draft = Builder::new().make_in(path.parent().unwrap_or(&path), |path| {
            File::create_new(path)
        });
        let mut draft = draft?;
        let mut text = serde_json::to_vec(&self.fields)?;
        text.push(b'\n');
        draft.as_file_mut().write_all(&text)?;
        if let Some(permissions) = &self.permissions {
            draft.as_file().set_permissions(permissions.clone())?;
        }
        draft.as_file().sync_all()?;
        Ok(draft)
    }

    fn failure(&self, error: &io::Error) -> anyhow::Error {
        match error.kind() {
            ErrorKind::NotFound => anyhow!("cannot save to {}: there is no such folder", self.name),
            _ => anyhow!("cannot save to {}: {error}", self.name),
        }
    }
}
