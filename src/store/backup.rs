//! A backup: one SQLite file with the bot's tables, in the format that the database has.

use std::path::Path;

use super::copy::CopyError::{Source, Target};
use super::copy::{CopyError, Progress, copy};
use super::direct::{Access, Direct};
use super::error::{Result, StoreError};
use super::format::{Format, RECORD};
use super::{Location, sqlite};

/// Writes it beside `file`, which it replaces only once it is whole and on the disk. Returns the
/// tables that were left out, since they are not the bot's.
pub(crate) async fn back_up(
    database: &Location,
    file: &Path,
    progress: Progress<'_>,
) -> std::result::Result<Vec<String>, CopyError> {
    // A link is followed, not replaced.
    let file = &file.canonicalize().unwrap_or_else(|_| file.to_owned());
    check_replaceable(file, database).await.map_err(Target)?;
    let (source, format) = open_source(database).await.map_err(Source)?;

    let partial = copy_beside(&source, format, file, progress).await?;
    let left_out = other_tables(&source, format).await.map_err(Source)?;
    partial.put_in_place().map_err(Target)?;
    Ok(left_out)
}

/// The caller then gives it the name of `file`.
pub(super) async fn copy_beside(
    source: &Direct,
    format: Format,
    file: &Path,
    progress: Progress<'_>,
) -> std::result::Result<sqlite::PartialFile, CopyError> {
    let partial = sqlite::PartialFile::beside(file).map_err(Target)?;
    let target = Direct::Sqlite(partial.open().await.map_err(Target)?);
    target.begin(Access::Write).await.map_err(Target)?;
    copy(source, &target, format, progress).await?;
    target.commit().await.map_err(Target)?;
    Ok(partial)
}

/// A database or a backup, checked, and as it is at this instant.
pub(super) async fn open_source(location: &Location) -> Result<(Direct, Format)> {
    let db = Direct::open(location, Access::Read).await.map_err(|error| match error {
        StoreError::Unwritable(cause) => StoreError::Refused(format!("it cannot be read ({cause})")),
        error => error,
    })?;
    db.begin(Access::Read).await?;
    db.check_health().await?;
    match Format::of(&db).await? {
        Format::EMPTY => Err(StoreError::Missing),
        format => Ok((db, format)),
    }
}

pub(super) async fn other_tables(db: &Direct, format: Format) -> Result<Vec<String>> {
    let own = format.tables().await?;
    Ok(db.tables().await?.into_keys().filter(|table| table != RECORD && !own.contains_key(table)).collect())
}

/// A slip in typing the name must not cost the database, or any other file.
async fn check_replaceable(file: &Path, database: &Location) -> Result<()> {
    let refused =
        |cause: &str| Err(StoreError::Refused(format!("{cause}, and was left untouched. Give another name")));
    if database.is_kept_in(file) {
        return refused("it is the database itself");
    }
    let Ok(existing) = file.metadata() else { return Ok(()) };
    if !existing.is_file() {
        return refused("it is a folder or a device");
    }
    if sqlite::has_been_served(file)? {
        return refused("it is a database that a bot has run on, not a backup");
    }
    let format =
        async { Format::of(&Direct::open(&Location::File(file.to_owned()), Access::Read).await?).await };
    match format.await {
        Ok(format) if format > Format::EMPTY || existing.len() == 0 => Ok(()),
        Err(StoreError::Newer) => Ok(()),
        Err(StoreError::Damaged(_)) => refused("it is damaged, so it may not be an earlier backup"),
        _ => refused("it is not an earlier backup"),
    }
}
