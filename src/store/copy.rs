//! Copies the bot's tables from one database to another, of either kind, a batch of rows at a time.

use super::direct::Direct;
use super::error::{Result, StoreError};
use super::format::Format;
use super::row::Row;
use super::statement::Statement;
use super::table::Column;

/// A batch of matches takes about 10 MB.
const BATCH_LENGTH: u32 = 5000;

/// Says which of the two failed.
#[derive(Debug)]
pub(crate) enum CopyError {
    Source(StoreError),
    Target(StoreError),
}

/// Is told how many rows have been copied, and how many there are.
pub(crate) type Progress<'a> = &'a dyn Fn(u64, u64);

/// Both must be in a transaction. `source` has this format, and `target` none of its tables.
pub(super) async fn copy(
    source: &Direct,
    target: &Direct,
    format: Format,
    progress: Progress<'_>,
) -> std::result::Result<(), CopyError> {
    let tables = format.tables().await.map_err(CopyError::Source)?;
    let (mut done, mut total) = (0, 0);
    for table in tables.keys() {
        total += count(source, table).await.map_err(CopyError::Source)?;
    }
    Format::EMPTY.raise(target, format).await.map_err(CopyError::Target)?;
    for (table, columns) in &tables {
        let mut last = None;
        loop {
            progress(done, total);
            let rows = next_batch(source, table, columns, &mut last).await.map_err(CopyError::Source)?;
            if rows.is_empty() {
                break;
            }
            done += rows.len() as u64;
            target.insert(table, columns, rows).await.map_err(CopyError::Target)?;
        }
        if let Direct::Postgres(db) = target {
            // Otherwise its first queries are planned as if the table were empty.
            db.script(&format!("ANALYZE {table}")).await.map_err(CopyError::Target)?;
        }
    }
    Ok(())
}

async fn count(db: &Direct, table: &str) -> Result<u64> {
    let rows = db.query(Statement::composed(format!("SELECT COUNT(*) AS total FROM {table}"))).await?;
    rows.first().map_or(Ok(0), |row| row.get("total")).map(i64::cast_unsigned)
}

/// `last` is `None` for a table's first batch. SQLite then keeps its place there, and PostgreSQL in a cursor.
async fn next_batch(
    db: &Direct,
    table: &str,
    columns: &[Column],
    last: &mut Option<i64>,
) -> Result<Vec<Row>> {
    let names = Column::list(columns);
    match db {
        Direct::Sqlite(db) => {
            let sql = format!(
                "SELECT {names}, rowid FROM {table} WHERE rowid > $last ORDER BY rowid LIMIT {BATCH_LENGTH}"
            );
            let rows = db.query(Statement::composed(sql).with("last", last.unwrap_or(i64::MIN))).await?;
            *last = rows.last().map(|row| row.get("rowid")).transpose()?;
            Ok(rows)
        }
        Direct::Postgres(db) => {
            if last.replace(0).is_none() {
                db.script(&format!("DECLARE all_{table} NO SCROLL CURSOR FOR SELECT {names} FROM {table}"))
                    .await?;
            }
            db.query(&Statement::composed(format!("FETCH {BATCH_LENGTH} FROM all_{table}"))).await
        }
    }
}
