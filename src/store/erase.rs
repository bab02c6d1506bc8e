//! Deleting rows so that no trace of them stays in SQLite's file.

use std::time::Instant;

use super::error::Result;
use super::location::Location;
use super::statement::Statement;
use super::{Database, Session, sqlite};

impl Session<'_> {
    pub async fn erase(self, mut transaction: Vec<Statement>) -> Result<()> {
        let Database::Sqlite(sqlite) = &self.store.database else {
            return self.write(transaction).await.map(drop);
        };
        transaction.push(Statement::new(sqlite::CALL_FOR_REWRITE));
        self.write(transaction).await?;
        sqlite.empty_log(self.deadlines).await;
        Ok(())
    }
}

/// Removes what SQLite's file still holds of those who have been forgotten. After a failure, the next call does it.
pub(crate) async fn erase_traces(location: &Location) -> Result<()> {
    let (Location::File(path), began) = (location, Instant::now()) else { return Ok(()) };
    if sqlite::rewrite_if_due(path).await? {
        tracing::info!("rewrote the database without what was forgotten, in {:.1?}", began.elapsed());
    }
    Ok(())
}
