//! PostgreSQL. Nothing is prepared or set for a session, so any pooler will do.

mod connection;
mod direct;
mod error;
mod pool;
mod server;
mod tls;
mod transaction;
mod values;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::task::AbortOnDropHandle;

use self::connection::Connection;
pub(super) use self::direct::Direct;
use self::pool::Pool;
pub(crate) use self::server::{Server, ServerError};
use super::error::{Result, StoreError};
use super::statement::{Deadlines, Executed, Statement};

/// For the bot. A command needs only one.
pub(super) const CONNECTIONS: u32 = 8;
const WAIT_WHILE_READ_ONLY: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(super) struct Postgres {
    pool: Pool,
    _upkeep: AbortOnDropHandle<()>,
}

impl Postgres {
    /// All connections but the first are opened in the background.
    pub async fn open(server: &Server, connections: u32) -> Result<Self> {
        let pool = Pool::new(server.clone(), Connection::open(server).await?, connections);
        Ok(Self { _upkeep: AbortOnDropHandle::new(tokio::spawn(pool.clone().keep_warm())), pool })
    }

    /// A transaction is sent again if its connection is lost, or leads to a read-only server.
    pub async fn run(&self, transaction: Vec<Statement>, deadlines: Deadlines) -> Result<Executed> {
        let transaction: Arc<[Statement]> = transaction.into();
        let (mut failure, mut doubt) = (None, None);
        while let Ok(connection) = timeout_at(deadlines.begin_by, self.pool.take()).await {
            let (pool, transaction) = (self.pool.clone(), Arc::clone(&transaction));
            let is_repeat = failure.is_some() || doubt.is_some();
            // In a task, so that a caller who stops waiting leaves no transaction open.
            let trying = tokio::spawn(async move {
                try_once(&pool, connection?, &transaction, deadlines.answer_time, is_repeat).await
            });
            match trying.await.unwrap_or_else(|error| Err(StoreError::Refused(error.to_string()))) {
                Err(error @ StoreError::Unconfirmed(_)) => doubt = Some(error),
                Err(error @ (StoreError::Unreachable(_) | StoreError::Unwritable(_))) => {
                    failure = Some(error);
                }
                outcome @ Ok(Executed::Done(_)) => return outcome,
                // An earlier try may have been committed and caused this failure, so it is unconfirmed.
                outcome => return doubt.map_or(outcome, Err),
            }
            if Instant::now() > deadlines.begin_by {
                break;
            }
        }
        Err(doubt.or(failure).unwrap_or_else(|| self.pool.why_none_is_free()))
    }
}

async fn try_once(
    pool: &Pool,
    mut connection: pool::Borrowed,
    transaction: &[Statement],
    answer_time: Duration,
    is_repeat: bool,
) -> Result<Executed> {
    let sent = Instant::now();
    let running = async {
        if is_repeat {
            connection.end_stranded_transactions().await?;
        }
        transaction::run(&mut connection, transaction, answer_time).await
    };
    let outcome = running.await;
    match &outcome {
        Err(error @ StoreError::Unreachable(_)) => pool.note_lost(connection, sent, error),
        Err(StoreError::Unconfirmed(error)) => pool.note_lost(connection, sent, error),
        // After a failover, or once the server is writable again, only a new connection finds out.
        Err(StoreError::Unwritable(_)) => {
            sleep(WAIT_WHILE_READ_ONLY).await;
            pool.replace(connection, sent);
        }
        _ => {}
    }
    outcome
}
