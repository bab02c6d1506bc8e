//! Opening the database, for a command or for the bot.

use std::time::Duration;

use super::error::{Result, StoreError};
use super::postgres::{self, Postgres};
use super::sqlite::Sqlite;
use super::{Database, Location, Store, migrate};
use crate::locks::Locks;

const RETRY_EVERY: Duration = Duration::from_secs(1);

impl Store {
    /// Opens the database, creating it or bringing it up to date first.
    pub async fn open(location: &Location) -> Result<Self> {
        let database = match location.clone() {
            Location::Memory => Database::Sqlite(Sqlite::in_memory()?),
            Location::File(path) => {
                let opening = tokio::task::spawn_blocking(move || Sqlite::open(&path, migrate::NEWEST));
                Database::Sqlite(opening.await.map_err(|error| StoreError::Refused(error.to_string()))??)
            }
            Location::Postgres(server) => {
                let first = postgres::Connection::open(&server).await?;
                Database::Postgres(Postgres::new(&server, first, postgres::CONNECTIONS))
            }
        };
        let store = Self { database, process: fastrand::i64(..), ratings: Locks::default() };
        store.migrate().await?;
        Ok(store)
    }

    /// For commands that would only mislead if they made a new, empty database.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        match location {
            Location::File(path) if !path.exists() => Err(StoreError::Missing),
            _ => Self::open(location).await,
        }
    }

    pub async fn open_writable(location: &Location) -> Result<Self> {
        let store = Self::open(location).await?;
        match store.session().probe().await {
            Ok(()) => Ok(store),
            Err(StoreError::Refused(cause)) => Err(StoreError::Unwritable(cause)),
            Err(error) => Err(error),
        }
    }

    /// Waits for a database that is slow or absent, however long that takes.
    pub async fn open_to_serve(location: &Location) -> Result<Self> {
        until_it_answers(|| Self::open_writable(location)).await
    }
}

/// Repeats while the failure is temporary, and logs the first of each kind.
pub(crate) async fn until_it_answers<T, F: Future<Output = Result<T>>>(attempt: impl Fn() -> F) -> Result<T> {
    let mut logged = String::new();
    loop {
        match attempt().await {
            Err(error) if error.is_temporary() => {
                if error.to_string() != logged {
                    logged = error.to_string();
                    tracing::warn!("waiting for the database in DATABASE_URL: {error}");
                }
                tokio::time::sleep(RETRY_EVERY).await;
            }
            result => return result,
        }
    }
}
