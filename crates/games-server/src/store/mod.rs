//! The rooms on disk, in SQLite. Each is one row that is written whole, with a row for each finished
//! deal.

mod file;
mod writer;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, mpsc};

use anyhow::Context;
use games_host::Error;
use rusqlite::{Connection, OptionalExtension, params};
use tokio::sync::oneshot;

pub(crate) use self::file::back_up;
use self::writer::{Task, Writer};
use crate::limits;
use crate::refusal::Refusal;

/// A room as it is stored.
pub(crate) struct Row {
    pub(crate) roster: String,
    pub(crate) game: Option<String>,
}

/// A finished deal in the saved format.
#[derive(Clone)]
pub(crate) struct Record {
    pub(crate) number: usize,
    pub(crate) text: Arc<str>,
}

/// It resolves once a write is on disk, or with an error if the write has failed.
pub(crate) type Receipt = oneshot::Receiver<()>;

/// While a room holds this, the database has commits whether or not anything has changed, so that a
/// hidden draw needs none of its own.
pub(crate) struct Decoys(mpsc::Sender<Task>);

impl Drop for Decoys {
    fn drop(&mut self) {
        self.0.send(Task::StopDecoys).ok();
    }
}

pub(crate) struct Store {
    tasks: mpsc::Sender<Task>,
    rooms: AtomicUsize,
}

impl Store {
    pub(crate) fn open(path: &Path) -> anyhow::Result<(Self, Writer)> {
        let open = || -> anyhow::Result<_> {
            let (db, lock) = file::open(path)?;
            discount_time_stopped(&db)?;
            let rooms = count_rooms(&db)?.into();
            let (tasks, writer) = Writer::start(db, lock);
            Ok((Self { tasks, rooms }, writer))
        };
        open().with_context(|| format!("cannot open {}", path.display()))
    }

    pub(crate) fn rooms(&self) -> usize {
        self.rooms.load(Relaxed)
    }

    pub(crate) async fn create(&self, code: String, roster: String) -> Result<(), Error> {
        if self.rooms() >= limits::ROOMS {
            return Err(Refusal::ServerFull.into());
        }
        let receipt = self.write(move |db| {
            let sql = "INSERT INTO rooms (code, visited, roster) VALUES (?, unixepoch(), ?)";
            execute(db, sql, params![code, roster])
        });
        receipt.await.map_err(|_| Refusal::NotStored)?;
        self.rooms.fetch_add(1, Relaxed);
        Ok(())
    }

    /// If the change `is_hidden` from some of the room's players, the room must hold [`Decoys`].
    pub(crate) fn save(
        &self,
        code: Arc<str>,
        row: Row,
        records: Vec<Record>,
        is_hidden: bool,
    ) -> Receipt {
        self.queue(is_hidden, move |db| {
            let sql = "UPDATE rooms SET roster = ?, game = ? WHERE code = ?";
            if db
                .prepare_cached(sql)?
                .execute(params![row.roster, row.game, code])?
                == 0
            {
                return Err(rusqlite::Error::StatementChangedRows(0));
            }
            for Record { number, text } in &records {
                let sql = "INSERT OR REPLACE INTO deals VALUES (?, ?, ?)";
                execute(db, sql, params![code, *number as i64, text])?;
                let forgotten = number.saturating_sub(limits::DEALS_KEPT) as i64;
                let sql = "DELETE FROM deals WHERE room = ? AND number <= ?";
                execute(db, sql, params![code, forgotten])?;
            }
            Ok(())
        })
    }

    pub(crate) fn decoys(&self) -> Decoys {
        self.tasks.send(Task::StartDecoys).ok();
        Decoys(self.tasks.clone())
    }

    /// Starts a room's 30 days again.
    pub(crate) fn note_visit(&self, code: Arc<str>) -> Receipt {
        let sql = "UPDATE rooms SET visited = unixepoch() WHERE code = ?";
        self.write(move |db| execute(db, sql, params![code]))
    }

    pub(crate) async fn room(&self, code: Arc<str>) -> Result<Option<Row>, Error> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT roster, game FROM rooms WHERE code = ?")?;
            let row = query.query_row([code], |row| {
                let (roster, game) = row.try_into()?;
                Ok(Row { roster, game })
            });
            row.optional()
        })
        .await
    }

    pub(crate) async fn record(&self, code: String, number: u32) -> Result<Option<String>, Error> {
        self.read(move |db| {
            let sql = "SELECT record FROM deals WHERE room = ? AND number = ?";
            let mut query = db.prepare_cached(sql)?;
            (query.query_row(params![code, number], |row| row.get(0))).optional()
        })
        .await
    }

    /// Deletes the rooms that nobody has visited for too long, a few at a time so that moves do not
    /// wait behind them.
    pub(crate) async fn expire(&self) {
        const OLD: &str = "SELECT code FROM rooms WHERE visited < unixepoch() - ? LIMIT 4";
        let life = limits::ROOM_LIFE.as_secs() as i64;
        while self
            .read(move |db| db.prepare_cached(OLD)?.exists([life]))
            .await
            == Ok(true)
        {
            let sql = format!("DELETE FROM rooms WHERE code IN ({OLD})");
            let receipt = self.write(move |db| execute(db, &sql, params![life]));
            if receipt.await.is_err() {
                break;
            }
        }
        if let Ok(rooms) = self.read(count_rooms).await {
            self.rooms.store(rooms, Relaxed);
        }
    }

    fn write(
        &self,
        write: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Receipt {
        self.queue(false, write)
    }

    fn queue(
        &self,
        is_hidden: bool,
        write: impl Fn(&Connection) -> rusqlite::Result<()> + Send + 'static,
    ) -> Receipt {
        let (write, (done, receipt)) = (Box::new(write), oneshot::channel());
        self.tasks
            .send(Task::Write {
                write,
                done,
                is_hidden,
            })
            .ok();
        receipt
    }

    async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Error> {
        let (sender, answer) = oneshot::channel();
        let task = move |db: &Connection| match read(db) {
            Ok(value) => drop(sender.send(value)),
            Err(error) => tracing::error!("cannot read the database: {error}"),
        };
        self.tasks.send(Task::Read(Box::new(task))).ok();
        answer.await.map_err(|_| Refusal::Damaged.into())
    }
}

fn execute(db: &Connection, sql: &str, values: &[&dyn rusqlite::ToSql]) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.execute(values).map(drop)
}

/// Nobody can visit a stopped server, so the whole days since the latest visit do not age any room.
/// Otherwise a server that is seldom run, or an old backup, would lose every room as it started.
fn discount_time_stopped(db: &Connection) -> rusqlite::Result<()> {
    let sql = "SELECT ifnull((unixepoch() - max(visited)) / 86400, 0) FROM rooms";
    let days: i64 = db.query_row(sql, [], |row| row.get(0))?;
    if days > 0 {
        db.execute("UPDATE rooms SET visited = visited + ? * 86400", [days])?;
    }
    Ok(())
}

fn count_rooms(db: &Connection) -> rusqlite::Result<usize> {
    let count = db.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, u32>(0))?;
    Ok(count as usize)
}
