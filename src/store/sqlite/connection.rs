//! Runs statements on a connection. All of it blocks.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::store::error::{Result, StoreError};
use crate::store::row::Row;
use crate::store::statement::{Executed, Kind, Statement, Value};

/// How long one try waits for another process's lock.
const BUSY_TIME: Duration = Duration::from_millis(250);
/// Prepared statements. It is more than the number of different ones that the store runs.
const STATEMENTS_KEPT: usize = 128;

/// A commit waits for the disk, which on macOS takes `fullfsync`. What is deleted is overwritten.
pub(super) const SAFE_WRITING: &str =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON";

pub(super) fn open(path: &Path) -> Result<Connection> {
    let db = Connection::open_with_flags(
        path,
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    db.execute_batch(SAFE_WRITING)?;
    db.execute_batch("PRAGMA temp_store = MEMORY")?;
    // Otherwise a query is prepared afresh whenever its values could change its plan.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    db.busy_timeout(BUSY_TIME)?;
    db.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    Ok(db)
}

/// Each transaction stands or falls by itself, unless the commit that they share fails.
pub(super) fn commit_together(
    db: &Connection,
    transactions: &[&[Statement]],
) -> Result<Vec<Result<Executed>>> {
    if let [lone] = transactions
        && is_atomic(lone)
    {
        return Ok(vec![Ok(run(db, lone)?)]);
    }
    let committed = (|| {
        execute(db, "BEGIN IMMEDIATE")?;
        let outcomes = transactions.iter().map(|each| run_or_undo(db, each)).collect::<Result<_>>()?;
        execute(db, "COMMIT")?;
        Ok(outcomes)
    })();
    if !db.is_autocommit() {
        execute(db, "ROLLBACK")?;
    }
    committed
}

/// The outer error is one that has undone the whole group, as a full disk can.
fn run_or_undo(db: &Connection, transaction: &[Statement]) -> Result<Result<Executed>> {
    let savepoint = |sql| if is_atomic(transaction) { Ok(()) } else { execute(db, sql) };
    savepoint("SAVEPOINT one")?;
    let outcome = run(db, transaction);
    match outcome {
        Ok(Executed::Done(_)) => {}
        Err(error) if db.is_autocommit() => return Err(error),
        _ => savepoint("ROLLBACK TO one")?,
    }
    savepoint("RELEASE one")?;
    Ok(outcome)
}

/// A single statement, such as a move, makes all of its changes or none with no help.
fn is_atomic(transaction: &[Statement]) -> bool {
    transaction.len() == 1
}

fn execute(db: &Connection, sql: &str) -> rusqlite::Result<()> {
    db.prepare_cached(sql)?.raw_execute().map(drop)
}

pub(super) fn run(db: &Connection, statements: &[Statement]) -> Result<Executed> {
    let mut rows = Vec::new();
    for statement in statements {
        rows = query(db, statement)?;
        if statement.kind == Kind::Required && db.changes() == 0 {
            return Ok(Executed::Undone);
        }
    }
    Ok(Executed::Done(rows))
}

pub(super) fn query(db: &Connection, statement: &Statement) -> rusqlite::Result<Vec<Row>> {
    let mut prepared = db.prepare_cached(&statement.sql)?;
    for index in 1..=prepared.parameter_count() {
        let name = prepared.parameter_name(index).unwrap_or_default();
        let value = statement.value(name.trim_start_matches('$'));
        prepared.raw_bind_parameter(index, value)?;
    }
    let mut columns: Option<Arc<[String]>> = None;
    let copy = |found: &rusqlite::Row<'_>| {
        let names = || found.as_ref().column_names().map(str::to_owned).collect();
        let columns = Arc::clone(columns.get_or_insert_with(names));
        // Text that is not UTF-8 becomes a value that no column may hold, and so costs only its row.
        let bytes =
            |index| found.get_ref(index).ok().and_then(|text| text.as_bytes().ok()).unwrap_or_default();
        let value = |index| found.get(index).unwrap_or_else(|_| Value::Blob(bytes(index).to_vec()));
        Ok(Row { values: (0..columns.len()).map(value).collect(), columns })
    };
    prepared.raw_query().mapped(copy).collect()
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Self::Slow,
            Some(ErrorCode::NotADatabase) => Self::NoDatabase,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged(error.to_string()),
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::DiskFull) => {
                Self::Unwritable(error.to_string())
            }
            _ => Self::Refused(error.to_string()),
        }
    }
}
