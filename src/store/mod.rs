//! One set of SQL for SQLite and PostgreSQL. The store is the truth; memory only caches it.
//!
//! Each feature adds its own queries, as methods of [`Session`].
//!
//! A transaction is a list of statements that is handed over whole. So PostgreSQL gets them all in
//! one round trip, and on SQLite many transactions can share a commit.

mod backup;
mod claims;
mod copy;
mod direct;
mod erase;
mod error;
mod format;
mod location;
mod migrate;
mod open;
mod postgres;
mod restore;
mod row;
mod sqlite;
mod statement;
mod table;

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

pub(crate) use self::backup::back_up;
pub(crate) use self::claims::{Claim, unclaimed};
pub(crate) use self::copy::CopyError;
pub(crate) use self::erase::erase_traces;
pub(crate) use self::error::{Result, StoreError};
pub(crate) use self::format::Format;
pub(crate) use self::location::Location;
pub(crate) use self::migrate::migrate;
pub(crate) use self::open::until_it_answers;
use self::postgres::Postgres;
pub(crate) use self::restore::{Existing, restore};
pub(crate) use self::row::{Row, readable};
use self::sqlite::Sqlite;
use self::statement::{Deadlines, Executed};
pub(crate) use self::statement::{Statement, Value};

/// A batch holds its locks until it ends, so a small one keeps no move waiting for long.
const STATEMENTS_IN_A_BATCH: usize = 200;

#[derive(Debug)]
pub(crate) struct Store {
    database: Database,
    /// A random number that marks the claims of this process.
    process: i64,
    /// The names of all the tables.
    tables: Vec<String>,
}

#[derive(Debug)]
enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// The store, for one request's worth of time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Session<'store> {
    store: &'store Store,
    deadlines: Deadlines,
    claim: Option<&'store Claim>,
}

impl Store {
    /// Long enough for a database to wake or restart, while the interaction is deferred.
    pub fn session(&self) -> Session<'_> {
        self.session_of(Duration::from_secs(8), Duration::from_secs(5))
    }

    /// For work that may take as long as a large table needs.
    pub fn long_session(&self) -> Session<'_> {
        self.session_of(Duration::from_mins(1), Duration::from_mins(10))
    }

    fn session_of(&self, queue_time: Duration, answer_time: Duration) -> Session<'_> {
        Session {
            store: self,
            deadlines: Deadlines { begin_by: Instant::now() + queue_time, answer_time },
            claim: None,
        }
    }

    /// Waits for a thread that the store cannot do without to die, and names it.
    pub async fn dead_thread(&self) -> &'static str {
        match &self.database {
            Database::Sqlite(sqlite) => sqlite.dead_thread().await,
            Database::Postgres(_) => std::future::pending().await,
        }
    }

    pub async fn close(&self) {
        if let Database::Sqlite(sqlite) = &self.database {
            sqlite.close().await;
        }
    }

    /// For more statements than one transaction should hold. If one batch fails, those before it stand.
    pub async fn write_in_batches(&self, statements: impl IntoIterator<Item = Statement>) -> Result<()> {
        let mut statements = statements.into_iter().peekable();
        while statements.peek().is_some() {
            self.session().write(statements.by_ref().take(STATEMENTS_IN_A_BATCH).collect()).await?;
        }
        Ok(())
    }
}

impl Session<'_> {
    /// Whether writes go through. It makes a real one, since a full disk refuses nothing less.
    pub async fn probe(self) -> Result<()> {
        let may_write = |table| Statement::composed(format!("DELETE FROM {table} WHERE 1 = 0"));
        let real =
            ["INSERT INTO interactions (id, process) VALUES (0, 0)", "DELETE FROM interactions WHERE id = 0"];
        self.write(self.store.tables.iter().map(may_write).chain(real.map(Statement::new)).collect())
            .await
            .map(drop)
    }

    /// Waits for a lock, for as long as this request may queue.
    pub async fn queue_for<T>(self, turn: impl Future<Output = T>) -> Result<T> {
        timeout_at(self.deadlines.begin_by, turn).await.map_err(|_| StoreError::Slow)
    }

    /// Each row that can be read.
    pub async fn all<T>(self, query: Statement, read: impl Fn(&Row) -> Result<T>) -> Result<Vec<T>> {
        Ok(readable(&self.read(query).await?, read))
    }

    /// The first row. It is an error if that cannot be read.
    pub async fn one<T>(self, query: Statement, read: impl Fn(&Row) -> Result<T>) -> Result<Option<T>> {
        self.read(query).await?.first().map(read).transpose()
    }

    pub async fn execute(self, statement: Statement) -> Result<()> {
        self.write(vec![statement]).await.map(drop)
    }

    pub async fn read(self, query: Statement) -> Result<Vec<Row>> {
        let outcome = match &self.store.database {
            Database::Sqlite(sqlite) => sqlite.read(query, self.deadlines).await,
            Database::Postgres(postgres) => Box::pin(postgres.run(vec![query], self.deadlines)).await,
        };
        rows(outcome)
    }

    /// For a small query that a write is waiting for. Each commit empties the caches of SQLite's
    /// readers, so its writer answers with less work.
    pub async fn read_before_writing(self, query: Statement) -> Result<Vec<Row>> {
        match &self.store.database {
            Database::Sqlite(sqlite) => rows(sqlite.write(vec![query], self.deadlines).await),
            Database::Postgres(_) => self.read(query).await,
        }
    }

    /// Makes all of the changes or none, and returns which. It must be safe to repeat, since it is
    /// sent again if its connection is lost.
    pub async fn write(self, transaction: Vec<Statement>) -> Result<bool> {
        self.write_under_claim(Statement::required, transaction).await
    }

    async fn commit(self, transaction: Vec<Statement>) -> Result<bool> {
        let outcome = match &self.store.database {
            Database::Sqlite(sqlite) => sqlite.write(transaction, self.deadlines).await,
            Database::Postgres(postgres) => Box::pin(postgres.run(transaction, self.deadlines)).await,
        };
        Ok(matches!(outcome?, Executed::Done(_)))
    }
}

/// A query changes nothing, so no failure of one is in doubt.
fn rows(outcome: Result<Executed>) -> Result<Vec<Row>> {
    match outcome {
        Ok(Executed::Done(rows)) => Ok(rows),
        Ok(Executed::Undone) => Ok(Vec::new()),
        Err(StoreError::Unconfirmed(cause)) => Err(*cause),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests;
