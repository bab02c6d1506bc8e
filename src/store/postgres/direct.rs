//! A connection for work on the whole database. All of it is done in one transaction, so any pooler will do.

use std::pin::pin;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::connection::Connection;
use super::error;
use super::pool::PING_EVERY;
use super::server::Server;
use super::transaction::SETTINGS;
use super::values::{self, Bound};
use crate::store::error::{Result, StoreError};
use crate::store::row::Row;
use crate::store::statement::Statement;
use crate::store::table::Column;

/// For one statement, which may go through a large table.
const ANSWER_TIME: Duration = Duration::from_mins(10);
/// No time limit covers a `COPY` whose sender has vanished, so the server is told to probe the socket.
const TIME_LIMITS: &str = "SET LOCAL statement_timeout = '9min'; SET LOCAL idle_in_transaction_session_timeout = '1min'; \
    SET LOCAL tcp_keepalives_idle = 30; SET LOCAL tcp_keepalives_interval = 5";
/// Any number would do, as long as every version takes the same. This one spells `ttt-bot`.
const WRITERS_LOCK: i64 = 0x74_7474_2d62_6f74;

pub(in crate::store) struct Direct(Connection);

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

    /// A pooler keeps a bot's connections after it has stopped, so what counts is whether they are
    /// used. Older bots set no `application_name`. It must be called in a transaction.
    pub async fn check_no_bot_runs(&self) -> Result<()> {
        // A connection whose activity is hidden, as another user's is, counts as used.
        let sql = "SELECT COALESCE(query_start > now(), state IS NULL OR state = 'disabled') AS is_used FROM pg_stat_activity \
                   WHERE datname = current_database() AND pid <> pg_backend_pid() \
                       AND (application_name IN ('ttt-bot', current_setting('application_name')) \
                           OR application_name = '' AND usename = session_user)";
        let until = Instant::now() + PING_EVERY + Duration::from_secs(2);
        loop {
            self.script("SELECT pg_stat_clear_snapshot()").await?;
            let others = self.query(&Statement::new(sql)).await?;
            if others.iter().any(|other| other.get("is_used").unwrap_or(true)) {
                return Err(StoreError::InUse);
            } else if others.is_empty() || Instant::now() > until {
                return Ok(());
            }
            sleep(Duration::from_millis(100)).await;
        }
    }

    /// A row's values beyond these columns are ignored.
    pub async fn insert(&self, table: &str, columns: &[Column], rows: &[Row]) -> Result<()> {
        let types: Vec<_> = columns.iter().map(|column| values::type_named(&column.sql_type)).collect();
        // SQLite lets any column hold anything.
        for row in rows {
            let mut cells = columns.iter().zip(&types).zip(&row.values);
            if let Some(((column, _), _)) = cells.find(|((_, kind), value)| !values::fits(value, kind)) {
                let cause = format!(
                    "it cannot hold what the backup has in {} of `{table}`",
                    row.place_of(&column.name)
                );
                return Err(StoreError::Refused(cause));
            }
        }
        in_time(async {
            let sink = self
                .0
                .client
                .copy_in(&format!("COPY {table} ({}) FROM STDIN BINARY", Column::list(columns)))
                .await?;
            let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
            for row in rows {
                writer.as_mut().write_raw(row.values[..types.len()].iter().map(Bound)).await?;
            }
            writer.finish().await?;
            Ok(())
        })
        .await
    }
}

async fn in_time<T>(request: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(ANSWER_TIME, request).await.map_err(|_| error::silence())?
}
