//! The HTTP client, and how many of the process's files it may take.

use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::timeout;
use tower::limit::ConcurrencyLimitLayer;

use super::error::RestError;
use crate::discord::connect_error::ConnectError;

/// Longer than an interaction's deadline, so a callback that has timed out can no longer be taken.
const TIMEOUT: Duration = Duration::from_secs(5);
/// Shorter, so that a request that never left is known not to have been carried out.
const CONNECT_TIMEOUT: Duration = Duration::from_millis(4500);
/// After this, a callback would be too late anyway.
const QUEUE_TIME: Duration = Duration::from_secs(3);
const FILES_WANTED: u64 = 4096;
/// The lowest limit that a common system sets.
const FILES_ASSUMED: u64 = 256;

pub(in crate::discord) struct Client {
    pub http: reqwest::Client,
    requests: Semaphore,
}

impl Client {
    /// Connections that are in use, being opened and idle each get a quarter of the files. The
    /// gateway, the database and the status pages have the rest.
    pub(super) fn new() -> reqwest::Result<Self> {
        let files = rlimit::increase_nofile_limit(FILES_WANTED).unwrap_or(FILES_ASSUMED);
        let quarter = usize::try_from(files.min(FILES_WANTED) / 4).expect("it is at most 1024");
        let http = reqwest::Client::builder()
            .timeout(TIMEOUT)
            .connect_timeout(CONNECT_TIMEOUT)
            // A dial carries on even when its request has found another connection.
            .connector_layer(ConcurrencyLimitLayer::new(quarter))
            .pool_max_idle_per_host(quarter)
            // A redirect could lead away from DISCORD_API_URL.
            .redirect(reqwest::redirect::Policy::none())
            .build()?;
        Ok(Self { http, requests: Semaphore::new(quarter) })
    }

    /// The right to have one request in flight.
    pub(super) async fn queue(&self) -> Result<SemaphorePermit<'_>, RestError> {
        let permit = timeout(QUEUE_TIME, self.requests.acquire()).await.ok().and_then(Result::ok);
        permit.ok_or_else(|| RestError::Unreached(ConnectError::other("every connection is busy")))
    }
}
