//! The database as a file: making it, its format, its lock and its backups.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags};

/// SQLite's `application_id`, which spells "Game".
const APPLICATION: i32 = 0x4761_6d65;

/// SQLite's `user_version`. It covers the tables and the JSON of a roster. A saved game has its own.
const FORMAT: i32 = 1;

const TABLES: &str = "
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY NOT NULL,
        visited INTEGER NOT NULL, -- Seconds since 1970.
        roster TEXT NOT NULL,     -- The settings and the people, as JSON.
        game TEXT                 -- The saved room, once it has started.
    );
    CREATE INDEX rooms_by_visit ON rooms (visited);
    CREATE TABLE deals (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (room, number)
    );";

/// Opens the database for this server alone, for as long as the returned lock file is open.
pub(super) fn open(path: &Path) -> Result<(Connection, File)> {
    private().create(true).open(path)?;
    let path = path.canonicalize()?;
    let mut lock_path = path.clone().into_os_string();
    lock_path.push("-lock");
    let lock = private().create(true).open(lock_path)?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another server is using it"),
        locked => locked?,
    }

    let db = Connection::open(&path)?;
    let is_new = db.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| {
        row.get(0)
    })?;
    if is_new {
        db.execute_batch(&format!(
            "BEGIN; {TABLES} PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {FORMAT}; COMMIT"
        ))?;
    }
    check_format(&db)?;
    // A copy that was restored may be open to all. SQLite gives its other files the same mode.
    #[cfg(unix)]
    std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    // `FULL` waits for the disk at each commit, so that not even a power cut loses a shown move.
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA cache_size = -32000;",
    )?;
    Ok((db, lock))
}

/// Writes a page of the database and changes nothing, so that a commit has to wait for the disk.
pub(super) fn touch(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "user_version", FORMAT)
}

fn check_format(db: &Connection) -> Result<()> {
    let number = |name| db.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    ensure!(
        number("application_id")? == APPLICATION,
        "it is another program's database"
    );
    let format = number("user_version")?;
    ensure!(
        format == FORMAT,
        "it has format {format}, from a newer release; this one reads format {FORMAT}"
    );
    Ok(())
}

/// Writes a consistent copy of the database at `path`, which a server may be using.
pub(crate) fn back_up(path: &Path, copy: &Path) -> Result<()> {
    let open = || -> Result<_> {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        check_format(&db)?;
        Ok(db)
    };
    let db = open().with_context(|| format!("cannot open {}", path.display()))?;
    let write = || -> Result<()> {
        let name = copy.to_str().context("its name is not UTF-8")?;
        let file = private().create_new(true).open(copy)?;
        if let Err(error) = db.execute("VACUUM INTO ?", [name]) {
            std::fs::remove_file(copy).ok();
            bail!(error);
        }
        Ok(file.sync_all()?)
    };
    write().with_context(|| format!("cannot write {}", copy.display()))
}

/// The way to open a file so that, if it is new, only its owner can read it.
fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
