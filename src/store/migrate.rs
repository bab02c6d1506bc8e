//! Looking at a database's format, and bringing it up to this version's.

use std::time::Duration;

use tokio::time::timeout;

use super::direct::{Access, Direct};
use super::error::{Result, StoreError};
use super::format::Format;
use super::{Location, sqlite};

/// For a look at PostgreSQL. Start-up then says that it is waiting, and tries again.
const ANSWER_TIME: Duration = Duration::from_secs(5);

/// It writes nothing. With [`Access::Write`] it also fails if the bot could not use the database.
pub(super) async fn inspect(location: &Location, access: Access) -> Result<Format> {
    match location {
        Location::Memory => Ok(Format::NEWEST),
        Location::File(path) => {
            let mut format = Format::EMPTY;
            if path.exists() {
                let db = Direct::open(location, Access::Read).await?;
                db.check_health().await?;
                format = Format::of(&db).await?;
            }
            if access == Access::Write {
                sqlite::check_writable(path)?;
            }
            Ok(format)
        }
        Location::Postgres(_) => {
            let db = Direct::open(location, Access::Read).await?;
            timeout(ANSWER_TIME, inspect_postgres(db, access)).await.map_err(|_| StoreError::Slow)?
        }
    }
}

async fn inspect_postgres(db: Direct, access: Access) -> Result<Format> {
    db.begin(Access::Read).await?;
    // The server gives up first, so that tries do not pile up behind a lock.
    db.script("SET LOCAL statement_timeout = '4s'").await?;
    let format = Format::of(&db).await?;
    if let (Access::Write, Direct::Postgres(db)) = (access, &db) {
        db.check_usable(format < Format::NEWEST).await?;
    }
    db.script("ROLLBACK").await?;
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
