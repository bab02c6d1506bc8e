//! The pool. It opens connections in the background, so that a request only ever borrows one.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::connection::Connection;
use super::server::Server;
use crate::store::error::{Result, StoreError};

/// The connections take turns, so none is idle for long enough that a router forgets it.
pub(super) const PING_EVERY: Duration = Duration::from_secs(5);
const RECONNECT_EVERY: Duration = Duration::from_millis(500);
/// For a server that has no room, or refuses the password.
const RECONNECT_SLOWLY_EVERY: Duration = Duration::from_secs(5);

pub(super) type Borrowed = bb8::PooledConnection<'static, Opener>;

#[derive(Clone, Debug)]
pub(super) struct Pool {
    connections: bb8::Pool<Opener>,
    state: Arc<Mutex<State>>,
}

#[derive(Debug, Default)]
struct State {
    /// The connection with which the database was opened, until the pool has taken it.
    first: Option<Connection>,
    /// A connection that has not answered since then is replaced.
    doubted_at: Option<Instant>,
    /// Why the last try to connect failed, if it did.
    trouble: Option<StoreError>,
}

pub(super) struct Opener {
    server: Server,
    state: Arc<Mutex<State>>,
    /// Held while waiting to try again, so that a server in trouble gets one try at a time.
    waiting: tokio::sync::Mutex<()>,
}

impl Pool {
    pub fn new(server: Server, first: Connection, size: u32) -> Self {
        let state = Arc::new(Mutex::new(State { first: Some(first), ..State::default() }));
        let connections = bb8::Pool::builder()
            .max_size(size)
            .min_idle(size)
            .idle_timeout(None)
            .max_lifetime(None)
            // Each caller has a deadline of its own.
            .connection_timeout(Duration::from_hours(1))
            .build_unchecked(Opener {
                server,
                state: Arc::clone(&state),
                waiting: tokio::sync::Mutex::new(()),
            });
        Self { connections, state }
    }

    pub async fn take(&self) -> Result<Borrowed> {
        self.connections.get_owned().await.map_err(|_| self.why_none_is_free())
    }

    pub fn why_none_is_free(&self) -> StoreError {
        self.state.lock().trouble.clone().unwrap_or(StoreError::Slow)
    }

    pub fn note_lost(&self, connection: Borrowed, sent: Instant, error: &StoreError) {
        tracing::warn!("lost a connection to the database: {error}");
        self.replace(connection, sent);
    }

    /// Connections tend to fail together, so it also replaces those that have not answered since `sent`.
    pub fn replace(&self, mut connection: Borrowed, sent: Instant) {
        connection.is_spent = true;
        let mut state = self.state.lock();
        state.doubted_at = state.doubted_at.max(Some(sent));
    }

    pub async fn keep_warm(self) {
        loop {
            sleep(PING_EVERY).await;
            let Ok(mut connection) = self.take().await else { continue };
            let sent = Instant::now();
            if let Err(error) = connection.end_stranded_transactions().await {
                self.note_lost(connection, sent, &error);
            }
        }
    }
}

impl bb8::ManageConnection for Opener {
    type Connection = Connection;
    type Error = ();

    /// It tries until it succeeds.
    async fn connect(&self) -> std::result::Result<Connection, ()> {
        if let Some(first) = self.state.lock().first.take() {
            return Ok(first);
        }
        loop {
            let opened = Connection::open(&self.server).await;
            let before = std::mem::replace(&mut self.state.lock().trouble, opened.as_ref().err().cloned());
            match (&opened, before) {
                (Err(error), None) => tracing::warn!("cannot connect to the database: {error}; trying again"),
                (Ok(_), Some(_)) => tracing::info!("connected to the database again"),
                _ => {}
            }
            let pause = match opened {
                Ok(connection) => return Ok(connection),
                Err(StoreError::Unreachable(_)) => RECONNECT_EVERY,
                Err(_) => RECONNECT_SLOWLY_EVERY,
            };
            let _turn = self.waiting.lock().await;
            sleep(pause).await;
        }
    }

    /// It asks the server nothing, which would cost each request a round trip.
    async fn is_valid(&self, connection: &mut Connection) -> std::result::Result<(), ()> {
        let is_doubted = self.state.lock().doubted_at > Some(connection.heard_at);
        if is_doubted || self.has_broken(connection) { Err(()) } else { Ok(()) }
    }

    fn has_broken(&self, connection: &mut Connection) -> bool {
        connection.is_spent || connection.client.is_closed()
    }
}
