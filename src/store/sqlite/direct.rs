//! A connection for work on the whole file. Each call runs on a thread that may block.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags};

use super::{connection, file};
use crate::store::error::{Result, StoreError};
use crate::store::row::Row;
use crate::store::statement::Statement;

/// How long it waits for another process's lock.
const BUSY_TIME: Duration = Duration::from_secs(5);

pub(in crate::store) struct Direct(Arc<Mutex<Connection>>);

impl Direct {
    pub const COLUMNS: &str = "SELECT owner.name AS table_name, part.name AS column_name, part.type AS sql_type \
        FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS part \
        WHERE owner.type = 'table' AND owner.name NOT GLOB 'sqlite_*' ORDER BY part.cid";

    pub fn new(db: Connection) -> Self {
        Self(Arc::new(Mutex::new(db)))
    }

    pub fn for_reading(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Err(StoreError::Missing);
        }
        // A connection that may write would fold a log into the file as it closed. Where there is
        // no log, one that may not write would leave an empty one behind.
        let has_log = file::log_of(path).exists();
        let flags =
            if has_log { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE };
        let db = Connection::open_with_flags(path, flags)?;
        db.busy_timeout(BUSY_TIME)?;
        db.execute_batch("PRAGMA query_only = ON")?;
        Ok(Self::new(db))
    }

    pub async fn for_writing(path: &Path) -> Result<Self> {
        file::create(path)?;
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.busy_timeout(BUSY_TIME)?;
        let db = Self::new(db);
        db.script(connection::SAFE_WRITING).await?;
        Ok(db)
    }

    pub async fn script(&self, sql: &str) -> Result<()> {
        let sql = sql.to_owned();
        self.run(move |db| db.execute_batch(&sql)).await
    }

    pub async fn query(&self, statement: Statement) -> Result<Vec<Row>> {
        self.run(move |db| connection::query(db, &statement)).await
    }

    pub async fn check_health(&self) -> Result<()> {
        let health: String =
            self.run(|db| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))).await?;
        if health == "ok" { Ok(()) } else { Err(StoreError::Damaged(health.replace('\n', " "))) }
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let db = Arc::clone(&self.0);
        let done = tokio::task::spawn_blocking(move || work(&db.lock())).await;
        Ok(done.map_err(|error| StoreError::Refused(error.to_string()))??)
    }
}
