//! A connection for work on the whole file. Each call runs on a thread that may block.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, params_from_iter};

use super::connection::{self, SAFE_WRITING};
use super::file;
use crate::store::error::{Result, StoreError};
use crate::store::row::Row;
use crate::store::statement::Statement;
use crate::store::table::Column;

/// How long it waits for another process's lock.
const BUSY_TIME: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(in crate::store) struct Direct(Arc<Mutex<Connection>>);

impl Direct {
    pub const COLUMNS: &str = "SELECT owner.name AS table_name, part.name AS column_name, part.type AS sql_type \
        FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS part \
        WHERE owner.type = 'table' AND owner.name NOT GLOB 'sqlite_*' ORDER BY part.cid";

    /// 32 MB, for filling large indexes.
    pub(super) const LARGE_CACHE: &str = "PRAGMA cache_size = -32000";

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
        let db = Self::create(path)?;
        db.script(&format!("PRAGMA journal_mode = WAL; {SAFE_WRITING}")).await?;
        Ok(db)
    }

    /// Begins a transaction, and keeps every other connection out until it is closed. It fails if
    /// there is one, even an idle one.
    pub async fn begin_alone(path: &Path) -> Result<Self> {
        let db = Self::create(path)?;
        // A damaged file must keep its log, which closing would otherwise fold into it.
        let keep_log = |keep| db.0.lock().set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep);
        keep_log(file::log_of(path).exists())?;
        let alone = "PRAGMA locking_mode = EXCLUSIVE";
        match db.script(&format!("{alone}; {SAFE_WRITING}; {}; BEGIN EXCLUSIVE", Self::LARGE_CACHE)).await {
            Err(StoreError::Slow) => Err(StoreError::InUse),
            begun => begun,
        }?;
        db.check_health().await?;
        keep_log(false)?;
        Ok(db)
    }

    fn create(path: &Path) -> Result<Self> {
        file::create(path)?;
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.busy_timeout(BUSY_TIME)?;
        Ok(Self::new(db))
    }

    /// Lets go of the file, even if a call that was given up on still has the connection. It waits for that
    /// call, and any later one finds an empty database.
    pub(super) fn close(&self) {
        if let Ok(empty) = Connection::open_in_memory() {
            *self.0.lock() = empty;
        }
    }

    /// A row's values beyond these columns are ignored.
    pub async fn insert(&self, table: &str, columns: &[Column], rows: Vec<Row>) -> Result<()> {
        let (names, width) = (Column::list(columns), columns.len());
        let sql = format!("INSERT INTO {table} ({names}) VALUES ({})", vec!["?"; width].join(", "));
        self.run(move |db| {
            let mut insertion = db.prepare_cached(&sql)?;
            rows.iter()
                .try_for_each(|row| insertion.execute(params_from_iter(&row.values[..width])).map(drop))
        })
        .await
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

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let db = Arc::clone(&self.0);
        let done = tokio::task::spawn_blocking(move || work(&db.lock())).await;
        Ok(done.map_err(|error| StoreError::Refused(error.to_string()))??)
    }
}
