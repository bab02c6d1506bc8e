//! A connection for work on the whole database. All of it is done in one transaction, so any pooler will do.

use std::time::Duration;

use tokio::time::timeout;

use super::connection::Connection;
use super::server::Server;
use super::transaction::SETTINGS;
use super::{error, values};
use crate::store::error::{Result, StoreError};
use crate::store::row::Row;
use crate::store::statement::Statement;

/// For one statement, which may go through a large table.
const ANSWER_TIME: Duration = Duration::from_mins(10);
const TIME_LIMITS: &str =
    "SET LOCAL statement_timeout = '9min'; SET LOCAL idle_in_transaction_session_timeout = '1min'";
/// Any number would do, as long as every version takes the same. This one spells `ttt-bot`.
const WRITERS_LOCK: i64 = 0x74_7474_2d62_6f74;

pub(in crate::store) struct Direct(pub(super) Connection);

impl Direct {
    pub const COLUMNS: &str = "SELECT relname AS table_name, attname AS column_name, format_type(atttypid, NULL) AS sql_type \
        FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid \
        WHERE relkind IN ('r', 'p') AND pg_table_is_visible(pg_class.oid) AND relnamespace <> 'pg_catalog'::regnamespace \
            AND attnum > 0 AND NOT attisdropped ORDER BY attnum";

    pub async fn open(server: &Server) -> Result<Self> {
        Connection::open(server).await.map(Self)
    }

    pub async fn begin_reading(&self) -> Result<()> {
        self.script(&format!("BEGIN ISOLATION LEVEL REPEATABLE READ; {TIME_LIMITS}; {SETTINGS}")).await
    }

    pub async fn begin_writing(&self) -> Result<()> {
        let lock = format!("SELECT pg_advisory_xact_lock({WRITERS_LOCK})");
        self.script(&format!("BEGIN ISOLATION LEVEL READ COMMITTED; {TIME_LIMITS}; {SETTINGS}; {lock}")).await
    }

    pub async fn script(&self, sql: &str) -> Result<()> {
        in_time(async { Ok(self.0.client.batch_execute(sql).await?) }).await
    }

    pub async fn query(&self, statement: &Statement) -> Result<Vec<Row>> {
        Ok(in_time(values::query(&self.0.client, statement)).await?.0)
    }

    /// Whether it can hold any text and, if they are needed, takes new tables. It writes nothing.
    pub async fn check_usable(&self, needs_tables: bool) -> Result<()> {
        let sql = "SELECT current_setting('server_encoding') AS encoding, \
                       current_setting('transaction_read_only') = 'on' AS is_read_only, \
                       COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE) AS may_create";
        for row in self.query(&Statement::new(sql)).await? {
            let encoding = row.text("encoding")?;
            // `SQL_ASCII` keeps whatever bytes it is given.
            if !["UTF8", "SQL_ASCII"].contains(&encoding) {
                return Err(StoreError::Encoding(encoding.to_owned()));
            } else if needs_tables && row.get("is_read_only")? {
                return Err(StoreError::Unwritable("it takes only reads".to_owned()));
            } else if needs_tables && !row.get::<bool>("may_create")? {
                return Err(StoreError::Unwritable("this user may not create tables in it".to_owned()));
            }
        }
        Ok(())
    }
}

pub(super) async fn in_time<T>(request: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(ANSWER_TIME, request).await.map_err(|_| error::silence())?
}
