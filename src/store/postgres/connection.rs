//! One connection to the server.

use std::fmt;
use std::time::Duration;

use tokio::time::{Instant, timeout};
use tokio_postgres::Client;
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_util::task::AbortOnDropHandle;

use super::error;
use super::server::Server;
use crate::store::error::{Result, StoreError};

/// Long enough for a sleeping database to wake.
const CONNECT_TIME: Duration = Duration::from_secs(15);
const PING_TIME: Duration = Duration::from_secs(5);

pub(super) struct Connection {
    pub client: Client,
    /// When the server last answered on it.
    pub heard_at: Instant,
    /// Whether it must not be used again.
    pub is_spent: bool,
    tls: MakeRustlsConnect,
    /// Aborted on drop, or the task would wait for ever on a dead socket.
    _socket: AbortOnDropHandle<std::result::Result<(), tokio_postgres::Error>>,
}

impl Connection {
    pub async fn open(server: &Server) -> Result<Self> {
        let tls = server.tls.connector()?;
        let opening = async {
            let (client, socket) = server.config.connect(tls.clone()).await?;
            let socket = AbortOnDropHandle::new(tokio::spawn(socket));
            // A pooler lets a client in before it has a server for it.
            client.batch_execute("SELECT 1").await?;
            Ok(Self { client, heard_at: Instant::now(), is_spent: false, tls, _socket: socket })
        };
        let opened = timeout(CONNECT_TIME, opening).await;
        opened
            .map_err(|_| StoreError::Unreachable("it did not answer".to_owned()))?
            .map_err(|error| error::of_connecting(&error))
    }

    /// Frees the locks of any of the bot's connections that died in the middle of a request. The
    /// server times out one that dies between requests, but has no time limit for this.
    pub async fn end_stranded_transactions(&mut self) -> Result<()> {
        let sql = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
                   WHERE datname = current_database() AND usename = session_user \
                       AND application_name = current_setting('application_name') \
                       AND state = 'active' AND wait_event = 'ClientRead' \
                       AND state_change < now() - interval '4 seconds' AND query NOT LIKE 'COPY %'";
        let answer = timeout(PING_TIME, self.client.batch_execute(sql)).await;
        match answer.map_err(|_| error::silence())?.map_err(StoreError::from) {
            Err(lost @ StoreError::Unreachable(_)) => return Err(lost),
            // A host may forbid it, and play goes on all the same.
            Err(error) => tracing::debug!("could not look for stranded transactions: {error}"),
            Ok(()) => {}
        }
        self.heard_at = Instant::now();
        Ok(())
    }

    /// Asks the server, over a connection of its own, to stop the statement that is running.
    pub fn cancel(&self) {
        let (token, tls) = (self.client.cancel_token(), self.tls.clone());
        tokio::spawn(timeout(CONNECT_TIME, async move { token.cancel_query(tls).await }));
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Connection").finish_non_exhaustive()
    }
}
