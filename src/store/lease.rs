//! Where connections come from.

use std::ops::{Deref, DerefMut};

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};
use tokio::sync::{MappedMutexGuard, Mutex, MutexGuard};
use tokio::time::Instant;

#[derive(Debug)]
pub(super) enum Source {
    /// SQLite's one writer, until it is closed. Writers queue here, in order, instead of polling a
    /// file lock. A pool of one would ping it after every use, at the cost of two more thread switches.
    Sole(Mutex<Option<AnyConnection>>),
    Pool(AnyPool),
}

/// A connection on loan.
pub(super) enum Lease<'source> {
    Sole(MappedMutexGuard<'source, AnyConnection>),
    Pooled { connection: PoolConnection<Any>, deadline: Instant },
}

impl Source {
    /// `deadline` is when the borrower will give up on an answer.
    pub async fn lend(&self, deadline: Instant) -> sqlx::Result<Lease<'_>> {
        Ok(match self {
            Self::Sole(sole) => Lease::Sole(
                MutexGuard::try_map(sole.lock().await, Option::as_mut)
                    .map_err(|_| sqlx::Error::PoolClosed)?,
            ),
            Self::Pool(pool) => Lease::Pooled { connection: pool.acquire().await?, deadline },
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Sole(sole) => {
                if let Some(connection) = sole.lock().await.take()
                    && let Err(error) = sqlx::Connection::close(connection).await
                {
                    tracing::warn!("could not close the database: {error}");
                }
            }
            Self::Pool(pool) => pool.close().await,
        }
    }
}

/// The pool pings a returned connection with no time limit, so a server that has vanished
/// without a word would keep its place in the pool until TCP gave up.
impl Drop for Lease<'_> {
    fn drop(&mut self) {
        if let Self::Pooled { connection, deadline } = self
            && connection.backend_name() == "PostgreSQL"
            && Instant::now() >= *deadline
        {
            connection.close_on_drop();
        }
    }
}

impl Deref for Lease<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        match self {
            Self::Sole(connection) => connection,
            Self::Pooled { connection, .. } => connection,
        }
    }
}

impl DerefMut for Lease<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        match self {
            Self::Sole(connection) => connection,
            Self::Pooled { connection, .. } => connection,
        }
    }
}
