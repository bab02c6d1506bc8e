//! The stored formats. Each is what the migrations up to its number make.
//!
//! A database lists its migrations in the table that sqlx's migrator keeps.

use std::collections::BTreeMap;

use sha2::{Digest, Sha384};

use super::direct::Direct;
use super::error::{Result, StoreError};
use super::row::Row;
use super::sqlite;
use super::statement::Statement;
use super::table::Tables;

/// Append only: a released migration is checksummed and must never change.
const MIGRATIONS: [(&str, &str); 18] = [
    ("matches", include_str!("migrations/1_matches.sql")),
    ("delivery and clocks", include_str!("migrations/2_delivery_and_clocks.sql")),
    ("marks", include_str!("migrations/3_marks.sql")),
    ("terms and offers", include_str!("migrations/4_terms_and_offers.sql")),
    ("seasons and arenas", include_str!("migrations/5_seasons_and_arenas.sql")),
    ("daily puzzle", include_str!("migrations/6_daily_puzzle.sql")),
    ("stopwatches", include_str!("migrations/7_stopwatches.sql")),
    ("interactions", include_str!("migrations/8_interactions.sql")),
    ("daily channel gone", include_str!("migrations/9_daily_channel_gone.sql")),
    ("seats", include_str!("migrations/10_seats.sql")),
    ("messages", include_str!("migrations/11_messages.sql")),
    ("shares", include_str!("migrations/12_shares.sql")),
    ("arena seats", include_str!("migrations/13_arena_seats.sql")),
    ("menus", include_str!("migrations/14_menus.sql")),
    ("slots", include_str!("migrations/15_slots.sql")),
    ("try-outs", include_str!("migrations/16_try_outs.sql")),
    ("puzzles", include_str!("migrations/17_puzzles.sql")),
    ("rules", include_str!("migrations/18_rules.sql")),
];

pub(super) const RECORD: &str = "_sqlx_migrations";
const CREATE_RECORD: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (version BIGINT PRIMARY KEY, \
    description TEXT NOT NULL, installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, \
    success BOOLEAN NOT NULL, checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL)";

/// How many of the migrations a database has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Format(usize);

impl Format {
    pub const EMPTY: Self = Self(0);
    pub const NEWEST: Self = Self(MIGRATIONS.len());

    pub(super) async fn of(db: &Direct) -> Result<Self> {
        if !db.tables().await?.contains_key(RECORD) {
            return Ok(Self::EMPTY);
        }
        let applied = db
            .query(Statement::new("SELECT version, checksum FROM _sqlx_migrations ORDER BY version"))
            .await?;
        if let (Some(first), Some(last)) = (applied.first(), applied.last())
            && is_ours(first, MIGRATIONS[0].1)?
            && usize::try_from(last.get::<i64>("version")?).is_ok_and(|last| last > MIGRATIONS.len())
        {
            return Err(StoreError::Newer);
        }
        for (row, (_, sql)) in applied.iter().zip(MIGRATIONS) {
            if !is_ours(row, sql)? {
                return Err(StoreError::Foreign(row.get("version")?));
            }
        }
        Ok(Self(applied.len().min(MIGRATIONS.len())))
    }

    /// Runs the migrations that lead from this format to `to`, in the caller's transaction.
    pub(super) async fn raise(self, db: &Direct, to: Self) -> Result<()> {
        db.script(CREATE_RECORD).await?;
        for (version, (name, sql)) in (1_i64..).zip(MIGRATIONS).take(to.0).skip(self.0) {
            db.script(sql).await?;
            let note = Statement::new(
                "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
                 VALUES ($version, $name, TRUE, $checksum, 0)",
            );
            let note = note.with("version", version).with_text("name", name);
            db.query(note.with("checksum", Sha384::digest(sql).to_vec())).await?;
        }
        Ok(())
    }

    /// An empty database of this format, in memory.
    pub(super) fn in_memory(self) -> Result<rusqlite::Connection> {
        let db = rusqlite::Connection::open_in_memory()?;
        MIGRATIONS[..self.0].iter().try_for_each(|(_, sql)| db.execute_batch(sql))?;
        Ok(db)
    }

    /// All but the record of migrations.
    pub(super) async fn tables(self) -> Result<Tables> {
        Direct::Sqlite(sqlite::Direct::new(self.in_memory()?)).tables().await
    }

    /// Of the tables that were found, those that only a later format has. `pg_restore --clean`
    /// leaves them behind when it undoes an upgrade. The columns must match too, since another
    /// program's table may have the same name.
    pub(super) async fn leftovers(self, found: &Tables) -> Result<Vec<String>> {
        let (own, mut leftovers) = (self.tables().await?, BTreeMap::new());
        for later in self.0 + 1..=Self::NEWEST.0 {
            let tables = Self(later).tables().await?.into_iter();
            leftovers.extend(
                tables.filter(|(name, columns)| !own.contains_key(name) && found.get(name) == Some(columns)),
            );
        }
        Ok(leftovers.into_keys().collect())
    }
}

fn is_ours(applied: &Row, sql: &str) -> Result<bool> {
    Ok(applied.get::<Vec<u8>>("checksum")? == Sha384::digest(sql).to_vec())
}
