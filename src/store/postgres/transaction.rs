//! Runs a transaction. Its statements are sent together, and their answers are then read in order.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, timeout};
use tokio_postgres::Client;

use super::connection::Connection;
use super::{error, values};
use crate::store::error::{Result, StoreError};
use crate::store::statement::{Executed, Kind, Statement};

/// Kept back from the answer time, for the server to confirm a cancellation.
const TIME_TO_GIVE_UP: Duration = Duration::from_secs(1);

/// Whatever the server's defaults are, a statement waits for a lock and a commit waits for the disk.
pub(super) const SETTINGS: &str = "SET LOCAL lock_timeout = 0; \
    SELECT set_config('synchronous_commit', 'local', true) WHERE current_setting('synchronous_commit') = 'off'";

pub(super) async fn run(
    connection: &mut Connection,
    statements: &[Statement],
    answer_time: Duration,
) -> Result<Executed> {
    let time_limit = answer_time.saturating_sub(TIME_TO_GIVE_UP);
    let is_commit_sent = AtomicBool::new(false);
    let (outcome, is_cancelled) = {
        let mut running = pin!(pipeline(&connection.client, statements, time_limit, &is_commit_sent));
        match timeout(time_limit, &mut running).await {
            Ok(outcome) => (outcome, false),
            // The server's own limit is for each statement, so it would let several slow ones run on.
            Err(_) => {
                connection.cancel();
                (timeout(TIME_TO_GIVE_UP, running).await.unwrap_or_else(|_| Err(error::silence())), true)
            }
        }
    };
    // A cancellation that arrives late would stop the next transaction.
    connection.is_spent = is_cancelled;
    connection.heard_at = Instant::now();
    match outcome {
        Err(lost @ StoreError::Unreachable(_)) if is_commit_sent.into_inner() => Err(lost.unconfirmed()),
        outcome => outcome,
    }
}

async fn pipeline(
    client: &Client,
    statements: &[Statement],
    time_limit: Duration,
    is_commit_sent: &AtomicBool,
) -> Result<Executed> {
    // The second limit frees the locks of a connection that dies before its commit.
    let begin = format!(
        "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = {}; \
         SET LOCAL idle_in_transaction_session_timeout = '4s'; {SETTINGS}",
        time_limit.as_millis()
    );
    let commit = || {
        is_commit_sent.store(true, Ordering::Relaxed);
        send_now(client.batch_execute("COMMIT"))
    };

    let begun = send_now(client.batch_execute(&begin));
    let answers: Vec<_> =
        statements.iter().map(|statement| send_now(values::query(client, statement))).collect();
    // After an error, the server takes a commit for a rollback.
    let early_commit = (!may_need_undoing(statements)).then(commit);

    let reading = async {
        begun.await?;
        let mut last_rows = Vec::new();
        for (statement, answer) in statements.iter().zip(answers) {
            let (rows, changed) = answer.await?;
            if statement.kind == Kind::Required && changed == 0 {
                return Ok(Executed::Undone);
            }
            last_rows = rows;
        }
        Ok(Executed::Done(last_rows))
    };
    let outcome: Result<Executed> = reading.await;
    let ended = match (early_commit, &outcome) {
        (Some(committed), _) => committed.await,
        (None, Ok(Executed::Done(_))) => commit().await,
        (None, _) => client.batch_execute("ROLLBACK").await,
    };
    let executed = outcome?;
    ended?;
    Ok(executed)
}

/// If so, the commit must wait for the counts of changed rows, which takes a second round trip.
fn may_need_undoing(statements: &[Statement]) -> bool {
    let changes = statements.iter().filter(|statement| statement.kind != Kind::Preparatory);
    changes.count() > 1 && statements.iter().any(|statement| statement.kind == Kind::Required)
}

/// The client sends a request when it is first polled. Polling it here fixes their order.
fn send_now<T>(request: impl Future<Output = T>) -> impl Future<Output = T> {
    let mut request = Box::pin(request);
    let early = request.as_mut().now_or_never();
    async move {
        match early {
            Some(answer) => answer,
            None => request.await,
        }
    }
}
