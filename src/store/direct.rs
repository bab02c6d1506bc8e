//! A connection of one's own, for work on a whole database: inspecting, migrating and copying it.
//!
//! Dropping it undoes its open transaction.

use super::error::{Result, StoreError};
use super::row::Row;
use super::statement::Statement;
use super::table::{Column, Tables};
use super::{Location, postgres, sqlite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

pub(super) enum Direct {
    Sqlite(sqlite::Direct),
    Postgres(postgres::Direct),
}

impl Direct {
    /// With [`Access::Write`], a SQLite file is created if it is missing.
    pub async fn open(location: &Location, access: Access) -> Result<Self> {
        Ok(match (location, access) {
            (Location::Memory, _) => return Err(StoreError::Refused("it has no file".to_owned())),
            (Location::File(path), Access::Read) => Self::Sqlite(sqlite::Direct::for_reading(path)?),
            (Location::File(path), Access::Write) => Self::Sqlite(sqlite::Direct::for_writing(path).await?),
            (Location::Postgres(server), _) => Self::Postgres(postgres::Direct::open(server).await?),
        })
    }

    /// A reader sees the database as it was at one instant. Writers go one at a time.
    pub async fn begin(&self, access: Access) -> Result<()> {
        match (self, access) {
            (Self::Sqlite(db), Access::Read) => db.script("BEGIN").await,
            (Self::Sqlite(db), Access::Write) => db.script("BEGIN IMMEDIATE").await,
            (Self::Postgres(db), Access::Read) => db.begin_reading().await,
            (Self::Postgres(db), Access::Write) => db.begin_writing().await,
        }
    }

    /// Opens the database and begins writing, unless a bot is running on it.
    pub async fn begin_alone(location: &Location) -> Result<Self> {
        if let Location::File(path) = location {
            return Ok(Self::Sqlite(sqlite::Direct::begin_alone(path).await?));
        }
        let db = Self::open(location, Access::Write).await?;
        if let Self::Postgres(db) = &db {
            db.check_usable(true).await?;
            db.begin_writing().await?;
            db.check_no_bot_runs().await?;
        }
        Ok(db)
    }

    pub async fn commit(self) -> Result<()> {
        let committed = self.script("COMMIT").await;
        committed.map_err(|error| {
            if matches!(error, StoreError::Unreachable(_)) { error.unconfirmed() } else { error }
        })
    }

    /// Any number of statements, with no parameters.
    pub async fn script(&self, sql: &str) -> Result<()> {
        match self {
            Self::Sqlite(db) => db.script(sql).await,
            Self::Postgres(db) => db.script(sql).await,
        }
    }

    pub async fn query(&self, statement: Statement) -> Result<Vec<Row>> {
        match self {
            Self::Sqlite(db) => db.query(statement).await,
            Self::Postgres(db) => db.query(&statement).await,
        }
    }

    /// SQLite reads its whole file for this. PostgreSQL looks after its own.
    pub async fn check_health(&self) -> Result<()> {
        match self {
            Self::Sqlite(db) => db.check_health().await,
            Self::Postgres(_) => Ok(()),
        }
    }

    pub async fn tables(&self) -> Result<Tables> {
        let sql = match self {
            Self::Sqlite(_) => sqlite::Direct::COLUMNS,
            Self::Postgres(_) => postgres::Direct::COLUMNS,
        };
        let mut tables = Tables::new();
        for row in self.query(Statement::new(sql)).await? {
            let column =
                Column { name: row.get("column_name")?, sql_type: row.text("sql_type")?.to_uppercase() };
            tables.entry(row.get("table_name")?).or_default().push(column);
        }
        Ok(tables)
    }

    pub async fn insert(&self, table: &str, columns: &[Column], rows: Vec<Row>) -> Result<()> {
        match self {
            Self::Sqlite(db) => db.insert(table, columns, rows).await,
            Self::Postgres(db) => db.insert(table, columns, &rows).await,
        }
    }

    pub async fn drop_table(&self, name: &str) -> Result<()> {
        self.script(&format!("DROP TABLE \"{}\"", name.replace('"', "\"\""))).await
    }
}
