//! Looking at a database's format, and bringing it up to this version's.

use super::direct::{Access, Direct};
use super::error::Result;
use super::format::Format;
use super::{Location, sqlite};

/// It writes nothing. With [`Access::Write`] it also fails if the bot could not use the database.
pub(super) async fn inspect(location: &Location, access: Access) -> Result<Format> {
    match location {
        Location::Memory => return Ok(Format::NEWEST),
        Location::File(path) if !path.exists() => {
            if access == Access::Write {
                sqlite::check_writable(path)?;
            }
            return Ok(Format::EMPTY);
        }
        _ => {}
    }
    let db = Direct::open(location, Access::Read).await?;
    db.check_health().await?;
    let format = Format::of(&db).await?;
    match (access, db, location) {
        (Access::Write, Direct::Postgres(db), _) => db.check_usable(format < Format::NEWEST).await?,
        (Access::Write, db, Location::File(path)) => {
            drop(db);
            sqlite::check_writable(path)?;
        }
        _ => {}
    }
    Ok(format)
}

/// Creates the database or brings it up to date, in one transaction. Returns the format that it had.
pub(crate) async fn migrate(location: &Location) -> Result<Format> {
    if inspect(location, Access::Write).await? == Format::NEWEST {
        return Ok(Format::NEWEST);
    }
    let db = Direct::open(location, Access::Write).await?;
    // Of two processes that start together, the second waits here and then finds nothing to do.
    db.begin(Access::Write).await?;
    let format = Format::of(&db).await?;
    if format > Format::EMPTY {
        for table in format.leftovers(&db.tables().await?).await? {
            tracing::warn!("dropping the table {table}, which is left from an upgrade that was undone");
            db.drop_table(&table).await?;
        }
        // Older versions did not rewrite the file after `/ttt forget`, so ask for one rewrite.
        if format < Format::NEWEST && matches!(db, Direct::Sqlite(_)) {
            db.script(sqlite::CALL_FOR_REWRITE).await?;
        }
    }
    format.raise(&db, Format::NEWEST).await?;
    db.commit().await?;
    Ok(format)
}
