//! PostgreSQL: a transaction is one message of the simple query protocol.
//!
//! The server commits it or undoes it without hearing from us again, so a connection that dies
//! holds no lock. Nothing is prepared or set for the session, so any pooler will do.

mod connect;
mod pool;
mod query;

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgDatabaseError, PgSeverity};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::sync::{CancellationToken, DropGuard};

use self::pool::{Connection, Pool};
use super::error::{Result, StoreError};
use super::statement::{Deadlines, Executed, Statement};

const CONNECTIONS: u32 = 8;

const DIVISION_BY_ZERO: &str = "22012";
const TIMED_OUT: [&str; 2] = ["57014", "55P03"];
const CONNECTION_CLASS: &str = "08";

#[derive(Debug)]
pub(super) struct Postgres {
    pool: Arc<Pool>,
    closed: DropGuard,
}

impl Postgres {
    /// Opens one connection, which is enough for a command.
    pub async fn open(options: &PgConnectOptions) -> Result<Self> {
        let first = connect::connect(options).await?;
        let postgres = Self {
            pool: Arc::new(Pool::new(options.clone())),
            closed: CancellationToken::new().drop_guard(),
        };
        postgres.spawn(Arc::clone(&postgres.pool).keep_one_open(0, Some(first)));
        Ok(postgres)
    }

    /// Opens the other connections in the background, and keeps them all warm.
    pub fn serve(&self) {
        for number in 1..CONNECTIONS {
            self.spawn(Arc::clone(&self.pool).keep_one_open(number, None));
        }
        self.spawn(Arc::clone(&self.pool).keep_warm());
    }

    /// A transaction whose connection is lost is sent again on another.
    pub async fn run(&self, transaction: &[Statement], deadlines: Deadlines) -> Result<Executed> {
        // The server gives up first, so that what is merely slow is known not to have been done.
        let sql = query::write(transaction, deadlines.answer_time.saturating_sub(Duration::from_secs(1)));
        let mut lost: Option<StoreError> = None;
        while let Ok(connection) = timeout_at(deadlines.begin_by, self.pool.take()).await {
            // In a task, so that a caller who stops waiting does not cost the connection.
            let sending = send(Arc::clone(&self.pool), connection, Arc::clone(&sql), deadlines.answer_time);
            let sent = tokio::spawn(sending).await;
            match (sent.unwrap_or_else(|error| Err(StoreError::Unreachable(error.to_string()))), lost) {
                (Err(error @ StoreError::Unreachable(_)), _) => lost = Some(error),
                (outcome @ Ok(Executed::Done(_)), _) | (outcome, None) => return outcome,
                // What stood in its way may be its own first try.
                (_, Some(lost)) => return Err(lost.unconfirmed()),
            }
            if Instant::now() > deadlines.begin_by {
                break;
            }
        }
        Err(lost.map_or_else(|| self.pool.why_none_is_free(), StoreError::unconfirmed))
    }

    pub async fn close(&self) {
        self.closed.token().cancel();
        self.pool.close().await;
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.closed.token().clone().run_until_cancelled_owned(task));
    }
}

async fn send(
    pool: Arc<Pool>,
    mut connection: Connection,
    sql: Arc<str>,
    time: Duration,
) -> Result<Executed> {
    let sent = Instant::now();
    let outcome = match timeout(time, query::send(&mut connection.db, sql)).await {
        Ok(Ok(rows)) => Ok(Executed::Done(rows)),
        Ok(Err(error)) => outcome_of(&error),
        Err(_) => Err(StoreError::Unreachable("it fell silent".to_owned())),
    };
    match &outcome {
        Err(error @ StoreError::Unreachable(_)) => pool.note_lost(connection, sent, error),
        _ => pool.put(connection),
    }
    outcome
}

/// An error that leaves the connection standing means that the transaction was undone.
fn outcome_of(error: &sqlx::Error) -> Result<Executed> {
    let answer = error.as_database_error().and_then(|error| error.try_downcast_ref::<PgDatabaseError>());
    match answer.filter(|answer| answer.severity() == PgSeverity::Error) {
        Some(answer) if answer.code() == DIVISION_BY_ZERO => Ok(Executed::Undone),
        Some(answer) if TIMED_OUT.contains(&answer.code()) => Err(StoreError::Slow),
        Some(answer) if !answer.code().starts_with(CONNECTION_CLASS) => {
            Err(StoreError::Refused(answer.message().to_owned()))
        }
        _ => Err(StoreError::Unreachable(connect::cause(error))),
    }
}
