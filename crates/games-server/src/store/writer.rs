//! The one thread that uses the database. It commits all that has come in one transaction.
//!
//! A request that needs the database waits for any commit under way, so a player can tell when there
//! is one. A hidden draw therefore never starts a commit, and is saved with the next one that happens
//! anyway. While some room could have such a draw, decoys see to it that the next one is never far off.

use std::fs::File;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::file;

/// Commits start on a steady beat, so that each has the changes of many rooms.
const BEAT: Duration = Duration::from_millis(10);

/// After this many beats with no commit, a decoy is due. It is the longest that a hidden draw waits.
const BEATS_TO_DECOY: u64 = 20;

pub(super) type Write = Box<dyn Fn(&Connection) -> rusqlite::Result<()> + Send>;

pub(super) enum Task {
    Write {
        write: Write,
        /// It gets its answer once the write is on disk, and is dropped if that fails.
        done: oneshot::Sender<()>,
        is_hidden: bool,
    },
    /// It runs after every write that came before it, unless that is hidden.
    Read(Box<dyn FnOnce(&Connection) + Send>),
    /// One more room needs decoys.
    StartDecoys,
    /// One room no longer does.
    StopDecoys,
    Stop,
}

/// The thread, to wait for at the end.
pub(crate) struct Writer {
    tasks: mpsc::Sender<Task>,
    thread: JoinHandle<()>,
    _lock: File,
}

impl Writer {
    pub(super) fn start(db: Connection, lock: File) -> (mpsc::Sender<Task>, Self) {
        let (tasks, queue) = mpsc::channel();
        let writer = Self {
            tasks: tasks.clone(),
            thread: thread::spawn(move || work(db, &queue)),
            _lock: lock,
        };
        (tasks, writer)
    }

    /// Saves what is left, and closes the database.
    pub(crate) fn finish(self) {
        self.tasks.send(Task::Stop).ok();
        self.thread.join().ok();
    }
}

/// Counts the beats since the thread started.
struct Metronome(Instant);

impl Metronome {
    /// Sleeps until the next beat, and gives its number.
    fn next_beat(&self) -> u64 {
        let beat = (self.0.elapsed().as_nanos() / BEAT.as_nanos()) as u64 + 1;
        thread::sleep(self.time_to(beat));
        beat
    }

    fn time_to(&self, beat: u64) -> Duration {
        Duration::from_nanos(beat * BEAT.as_nanos() as u64).saturating_sub(self.0.elapsed())
    }
}

fn work(mut db: Connection, queue: &mpsc::Receiver<Task>) {
    let (metronome, mut is_stopping, mut was_failing) = (Metronome(Instant::now()), false, false);
    // Between beats, `writes` holds only hidden ones.
    let (mut writes, mut rooms_with_decoys, mut decoy_beat) = (Vec::new(), 0_usize, 1);
    while !is_stopping {
        let wait = match rooms_with_decoys > 0 || !writes.is_empty() {
            true => metronome.time_to(decoy_beat - 1),
            false => Duration::MAX,
        };
        let first = match queue.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => Some(Task::Stop),
            first => first.ok(),
        };
        let beat = metronome.next_beat();

        let (mut is_due, mut reads) = (false, Vec::new());
        for task in first.into_iter().chain(queue.try_iter()) {
            match task {
                Task::Write {
                    write,
                    done,
                    is_hidden,
                } => {
                    writes.push((write, done));
                    is_due |= !is_hidden;
                }
                Task::Read(read) => reads.push(read),
                Task::StartDecoys => rooms_with_decoys += 1,
                Task::StopDecoys => rooms_with_decoys -= 1,
                Task::Stop => is_stopping = true,
            }
        }
        let wants_decoy = rooms_with_decoys > 0 || !writes.is_empty();
        if !is_due && wants_decoy && (beat >= decoy_beat || is_stopping) {
            writes.push((Box::new(file::touch), oneshot::channel().0));
            is_due = true;
        }
        if is_due {
            decoy_beat = beat + BEATS_TO_DECOY;
            let saved = save(&mut db, std::mem::take(&mut writes));
            match &saved {
                Err(error) if !was_failing => tracing::error!("cannot save: {error}"),
                Ok(()) if was_failing => tracing::info!("saving works again"),
                _ => {}
            }
            was_failing = saved.is_err();
        }
        reads.into_iter().for_each(|read| read(&db));
    }
}

/// If the batch fails, each write is tried alone, so that one damaged room does not stop the others.
fn save(db: &mut Connection, writes: Vec<(Write, oneshot::Sender<()>)>) -> rusqlite::Result<()> {
    let is_saved = commit(db, writes.iter().map(|(write, _)| write)).is_ok();
    let mut outcome = Ok(());
    for (write, done) in writes {
        match if is_saved {
            Ok(())
        } else {
            commit(db, [&write])
        } {
            Ok(()) => done.send(()).unwrap_or(()),
            Err(error) => outcome = Err(error),
        }
    }
    outcome
}

fn commit<'a>(
    db: &mut Connection,
    writes: impl IntoIterator<Item = &'a Write>,
) -> rusqlite::Result<()> {
    let transaction = db.transaction()?;
    for write in writes {
        write(&transaction)?;
    }
    transaction.commit()
}
