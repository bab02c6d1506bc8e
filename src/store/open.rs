//! Opening the database, for a command or for the bot.

use std::time::Duration;

use super::direct::Access;
use super::error::{Result, StoreError};
use super::migrate::{inspect, migrate};
use super::postgres::{self, Postgres};
use super::sqlite::{self, Sqlite};
use super::{Database, Format, Location, Store};

const RETRY_EVERY: Duration = Duration::from_secs(1);

impl Store {
    /// Opens the database, creating it or bringing it up to date first.
    pub async fn open(location: &Location) -> Result<Self> {
        migrate(location).await?;
        if let Location::File(path) = location {
            // This turns on the write-ahead log, which a backup that was copied into place lacks.
            sqlite::Direct::for_writing(path).await?;
        }
        Self::connect(location, postgres::CONNECTIONS).await
    }

    /// For a command, which never changes a database's format.
    pub async fn open_existing(location: &Location) -> Result<Self> {
        match inspect(location, Access::Read).await? {
            Format::EMPTY => Err(StoreError::Missing),
            Format::NEWEST => Self::connect(location, 1).await,
            _ => Err(StoreError::Older),
        }
    }

    /// Waits for a database that is slow or absent, however long that takes.
    pub async fn open_to_serve(location: &Location) -> Result<Self> {
        until_it_answers(async || Self::open(location).await?.if_writable().await).await
    }

    /// Whether the bot could start on the database. Only in one of the newest format is a write tried.
    pub async fn check(location: &Location) -> Result<Format> {
        let format = inspect(location, Access::Write).await?;
        if format == Format::NEWEST {
            Self::connect(location, 1).await?.if_writable().await?.close().await;
        }
        Ok(format)
    }

    async fn connect(location: &Location, connections: u32) -> Result<Self> {
        let database = match location {
            Location::Memory => Database::Sqlite(Sqlite::in_memory(Format::NEWEST.in_memory()?)?),
            Location::File(path) => Database::Sqlite(Sqlite::open(path)?),
            Location::Postgres(server) => Database::Postgres(Postgres::open(server, connections).await?),
        };
        Ok(Self {
            database,
            process: fastrand::i64(..),
            tables: Format::NEWEST.tables().await?.into_keys().collect(),
        })
    }

    async fn if_writable(self) -> Result<Self> {
        match self.session().probe().await {
            Ok(()) => Ok(self),
            Err(StoreError::Refused(cause)) => Err(StoreError::Unwritable(cause)),
            Err(error) => Err(error),
        }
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
