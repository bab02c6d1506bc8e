//! Makes a database a copy of a backup, in one transaction.

use std::path::{Path, PathBuf};

use super::backup::{copy_beside, open_source, other_tables};
use super::copy::CopyError::{Source, Target};
use super::copy::{CopyError, Progress, copy};
use super::direct::Direct;
use super::error::{Result, StoreError};
use super::format::{Format, RECORD};
use super::statement::Statement;
use super::{Location, sqlite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Existing {
    Refuse,
    Replace,
}

pub(crate) struct Restored {
    pub format: Format,
    /// Where a damaged file that was in the way has been put.
    pub damaged: Option<PathBuf>,
    /// Tables that are not the bot's, and are as they were.
    pub kept: Vec<String>,
}

pub(crate) async fn restore(
    file: &Path,
    database: &Location,
    existing: Existing,
    progress: Progress<'_>,
) -> std::result::Result<Restored, CopyError> {
    let (source, format) = open_backup(file, database).await.map_err(Source)?;
    let target = match (Direct::begin_alone(database).await, database) {
        (Err(StoreError::Damaged(_) | StoreError::NoDatabase), Location::File(path)) => {
            if existing == Existing::Refuse {
                return Err(Target(StoreError::NotEmpty));
            }
            // It cannot be changed in place, so it is moved aside once its replacement is whole.
            let path = dunce::canonicalize(path).map_err(|error| Target(error.into()))?;
            let replacement = copy_beside(&source, format, &path, progress).await?;
            let damaged = sqlite::move_aside(&path).map_err(Target)?;
            replacement.put_in_place().map_err(Target)?;
            return Ok(Restored { format, damaged: Some(damaged), kept: Vec::new() });
        }
        (opened, _) => opened.map_err(Target)?,
    };
    clear(&target, existing).await.map_err(Target)?;
    copy(&source, &target, format, progress).await?;
    let kept = other_tables(&target, format).await.map_err(Target)?;
    target.commit().await.map_err(Target)?;
    Ok(Restored { format, damaged: None, kept })
}

async fn open_backup(file: &Path, database: &Location) -> Result<(Direct, Format)> {
    let refused = |cause: &str| StoreError::Refused(cause.to_owned());
    if !file.is_file() {
        return Err(refused("there is no such file"));
    } else if database.is_kept_in(file) {
        return Err(refused("it is the database itself"));
    }
    open_source(&Location::File(file.to_owned())).await.map_err(|error| match error {
        StoreError::Missing | StoreError::NoDatabase | StoreError::Foreign(_) => {
            refused("it is not a backup of ttt-bot's. Give a file that `ttt-bot backup` wrote")
        }
        StoreError::Damaged(cause) => refused(&format!("it is damaged or cut short ({cause})")),
        error => error,
    })
}

/// A SQLite file is the bot's alone. In PostgreSQL, another program's tables may stand beside its own.
async fn clear(db: &Direct, existing: Existing) -> Result<()> {
    let found = db.tables().await?;
    let (format, is_newer) = match (Format::of(db).await, db) {
        (Err(StoreError::Newer), _) => (Format::NEWEST, true),
        (Err(StoreError::Foreign(_)), Direct::Sqlite(_)) => (Format::EMPTY, false),
        (format, _) => (format?, false),
    };
    let (own, leftovers) = (format.tables().await?, format.leftovers(&found).await?);
    let is_own = |table: &String| table == RECORD || own.contains_key(table) || leftovers.contains(table);
    if existing == Existing::Refuse {
        for table in found.keys().filter(|table| *table != RECORD) {
            if is_newer || !is_own(table) || has_rows(db, table).await? {
                return Err(StoreError::NotEmpty);
            }
        }
    }
    for table in found.keys().filter(|table| is_own(table) || matches!(db, Direct::Sqlite(_))) {
        db.drop_table(table).await?;
    }
    Ok(())
}

async fn has_rows(db: &Direct, table: &str) -> Result<bool> {
    Ok(!db.query(Statement::composed(format!("SELECT 1 FROM {table} LIMIT 1"))).await?.is_empty())
}
