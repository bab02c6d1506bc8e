//! Why a connection could not be made, in words that an owner can act on.

use std::error::Error;
use std::fmt;

/// It holds the innermost cause alone, since the outer ones may quote a URL with a token in it.
#[derive(Clone, Debug)]
pub(super) struct ConnectError {
    failed_at: FailedAt,
    cause: String,
}

#[derive(Clone, Copy, Debug)]
enum FailedAt {
    Dns,
    Connection,
    Certificate,
    Roots,
}

impl ConnectError {
    /// The resolver's errors have no type of their own, and REST and the gateway use different
    /// versions of rustls, so only the wording tells them apart.
    pub fn new(error: &(dyn Error + 'static)) -> Self {
        let causes: Vec<String> =
            std::iter::successors(Some(error), |&error| error.source()).map(ToString::to_string).collect();
        let says = |words| causes.iter().any(|cause| cause.contains(words));
        let failed_at = if says("peer certificate") {
            FailedAt::Certificate
        } else if says("load certs") {
            FailedAt::Roots
        } else if says("dns error") || says("failed to lookup") {
            FailedAt::Dns
        } else {
            FailedAt::Connection
        };
        Self { failed_at, cause: causes.into_iter().next_back().unwrap_or_default() }
    }

    pub fn other(cause: &str) -> Self {
        Self { failed_at: FailedAt::Connection, cause: cause.to_owned() }
    }
}

impl fmt::Display for ConnectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = &self.cause;
        match self.failed_at {
            FailedAt::Dns => write!(f, "DNS did not find the host ({cause})"),
            FailedAt::Connection => write!(f, "could not connect ({cause})"),
            FailedAt::Roots => {
                write!(
                    f,
                    "the system's root certificates cannot be read ({cause}). Mend or unset SSL_CERT_FILE and SSL_CERT_DIR"
                )
            }
            FailedAt::Certificate => write!(
                f,
                "the server's certificate is not trusted ({cause}). Check this machine's clock, or add the \
                 authority to the system's roots or SSL_CERT_FILE"
            ),
        }
    }
}

impl Error for ConnectError {}
