//! Brings a database up to this version's format.
//!
//! The record is the table that sqlx's migrator keeps. That migrator holds a lock for the session,
//! which a pooler can lose.

use sha2::{Digest, Sha384};

use super::error::{Result, StoreError};
use super::statement::Statement;
use super::{Session, Store};

/// Append only: a released migration is checksummed and must never change.
const MIGRATIONS: [(i64, &str, &str); 10] = [
    (1, "matches", include_str!("migrations/1_matches.sql")),
    (2, "delivery and clocks", include_str!("migrations/2_delivery_and_clocks.sql")),
    (3, "marks", include_str!("migrations/3_marks.sql")),
    (4, "terms and offers", include_str!("migrations/4_terms_and_offers.sql")),
    (5, "seasons and arenas", include_str!("migrations/5_seasons_and_arenas.sql")),
    (6, "daily puzzle", include_str!("migrations/6_daily_puzzle.sql")),
    (7, "stopwatches", include_str!("migrations/7_stopwatches.sql")),
    (8, "interactions", include_str!("migrations/8_interactions.sql")),
    (9, "daily channel gone", include_str!("migrations/9_daily_channel_gone.sql")),
    (10, "seats", include_str!("migrations/10_seats.sql")),
];

pub(super) const NEWEST: i64 = MIGRATIONS[MIGRATIONS.len() - 1].0;

const CREATE_RECORD: &str = "CREATE TABLE IF NOT EXISTS _sqlx_migrations (version BIGINT PRIMARY KEY, \
    description TEXT NOT NULL, installed_on TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, \
    success BOOLEAN NOT NULL, checksum BYTEA NOT NULL, execution_time BIGINT NOT NULL)";

impl Store {
    /// It writes nothing to a database that is up to date.
    pub(super) async fn migrate(&self) -> Result<()> {
        let applied = match self.session().applied_migrations().await {
            Err(StoreError::Refused(_)) => {
                // This can lose a race with another process, so what counts is whether the table is there.
                let created = self.session().write(vec![Statement::script(CREATE_RECORD)]).await;
                self.session().applied_migrations().await.map_err(|error| created.err().unwrap_or(error))?
            }
            applied => applied?,
        };
        if applied.iter().any(|(version, _)| *version > NEWEST) {
            return Err(StoreError::Newer);
        }
        for (version, name, sql) in MIGRATIONS {
            let checksum = Sha384::digest(sql).to_vec();
            match applied.iter().find(|(applied, _)| *applied == version) {
                Some((_, recorded)) if *recorded == checksum => {}
                Some(_) => {
                    let cause = format!(
                        "its migration {version} is not ttt-bot's. Give the bot a database of its own"
                    );
                    return Err(StoreError::Refused(cause));
                }
                None => {
                    // Of two processes that start together, the second waits here and then does nothing.
                    let claim = Statement::required(
                        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
                         VALUES ($version, $name, TRUE, $checksum, 0) ON CONFLICT DO NOTHING",
                    );
                    let claim =
                        claim.with("version", version).with_text("name", name).with("checksum", checksum);
                    self.long_session().write(vec![claim, Statement::script(sql)]).await?;
                }
            }
        }
        Ok(())
    }
}

impl Session<'_> {
    /// Each version with its checksum.
    async fn applied_migrations(self) -> Result<Vec<(i64, Vec<u8>)>> {
        let rows = self.read(Statement::new("SELECT version, checksum FROM _sqlx_migrations")).await?;
        rows.iter().map(|row| Ok((row.get("version")?, row.get("checksum")?))).collect()
    }
}
