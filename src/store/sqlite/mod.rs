//! SQLite: one thread writes, in groups that share a commit, and others read.

mod connection;
mod direct;
mod file;
mod partial;
mod rewrite;
mod threads;

use std::path::Path;

use rusqlite::Connection;

pub(super) use self::direct::Direct;
use self::file::FileIdentity;
pub(super) use self::file::{check_writable, files_of, has_been_served, move_aside};
pub(super) use self::partial::PartialFile;
pub(super) use self::rewrite::{CALL_FOR_REWRITE, rewrite_if_due};
use self::threads::Threads;
use super::error::Result;
use super::statement::{Deadlines, Executed, Statement};

/// Two, so that one long scan holds up nobody.
const READERS: usize = 2;

#[derive(Debug)]
pub(super) struct Sqlite {
    writer: Threads,
    /// `None` in memory, where the database lives and dies with the writer's connection.
    readers: Option<Threads>,
}

impl Sqlite {
    pub fn in_memory(db: Connection) -> Result<Self> {
        Ok(Self { writer: Threads::writer(db, None)?, readers: None })
    }

    pub fn open(path: &Path) -> Result<Self> {
        let writer = connection::open(path)?;
        let readers = (0..READERS).map(|_| {
            let reader = connection::open(path)?;
            // Every write empties it, so a large one would only hold memory.
            reader.execute_batch("PRAGMA cache_size = 64")?;
            Ok(reader)
        });
        let sentinel = FileIdentity::watch(path);
        Ok(Self {
            readers: Some(Threads::readers(readers.collect::<Result<_>>()?, &sentinel)?),
            writer: Threads::writer(writer, Some(sentinel))?,
        })
    }

    pub async fn read(&self, query: Statement, deadlines: Deadlines) -> Result<Executed> {
        self.readers.as_ref().unwrap_or(&self.writer).run(vec![query], deadlines).await
    }

    pub async fn write(&self, transaction: Vec<Statement>, deadlines: Deadlines) -> Result<Executed> {
        self.writer.run(transaction, deadlines).await
    }

    /// Old copies of deleted rows linger in the log. If it is in use, they go at a later pass.
    pub async fn empty_log(&self, deadlines: Deadlines) {
        if let Some(readers) = &self.readers
            && let Err(error) =
                readers.run(vec![Statement::new("PRAGMA wal_checkpoint(TRUNCATE)")], deadlines).await
        {
            tracing::warn!("could not empty the write-ahead log: {error}");
        }
    }

    /// Waits for one of its threads to die, and names it.
    pub async fn dead_thread(&self) -> &'static str {
        let readers = self.readers.as_ref().unwrap_or(&self.writer);
        tokio::select! {
            biased;
            () = self.writer.died.cancelled() => "SQLite's writer",
            () = readers.died.cancelled() => "one of SQLite's readers",
        }
    }

    /// The writer goes last, and so folds the log into the file.
    pub async fn close(&self) {
        for threads in self.readers.iter().chain([&self.writer]) {
            threads.stop().await;
        }
    }
}
