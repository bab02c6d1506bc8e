//! Rewrites the file after someone has been forgotten.
//!
//! SQLite overwrites a row that it deletes, but not the copies that it left in its pages' unused
//! space when it moved the row. Only a rewrite removes those. The file's `user_version` says whether
//! one is due, so that it is not lost in a crash: 0 is no, 1 is yes, and 2 is that one has begun.

use std::path::Path;

use super::direct::Direct;
use crate::store::error::{Result, StoreError};
use crate::store::statement::Statement;

/// It belongs in the transaction that deletes.
pub(in crate::store) const CALL_FOR_REWRITE: &str = "PRAGMA user_version = 1";

/// Returns whether one was due. Other writers wait while it runs.
pub(in crate::store) async fn rewrite_if_due(path: &Path) -> Result<bool> {
    if !path.exists() || number(&Direct::for_reading(path)?, "user_version", "user_version").await? == 0 {
        return Ok(false);
    }
    let db = Direct::for_writing(path).await?;
    let rewritten = db.script("PRAGMA user_version = 2; VACUUM").await;
    // The old pages stay in the file until the log is folded into it. After a failure, this frees the disk.
    let is_busy = number(&db, "wal_checkpoint(TRUNCATE)", "busy").await;
    if rewritten.and(is_busy)? != 0 {
        return Err(StoreError::Slow);
    }
    db.script("BEGIN IMMEDIATE").await?;
    // If it is 1 again, someone was forgotten during the rewrite, and another is due.
    if number(&db, "user_version", "user_version").await? == 2 {
        db.script("PRAGMA user_version = 0").await?;
    }
    db.script("COMMIT").await?;
    Ok(true)
}

async fn number(db: &Direct, pragma: &str, column: &str) -> Result<i64> {
    db.query(Statement::composed(format!("PRAGMA {pragma}")))
        .await?
        .first()
        .map_or(Ok(0), |row| row.get(column))
}
