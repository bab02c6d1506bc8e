//! Tells a failure that waiting may cure from one that it cannot.

use std::error::Error as _;
use std::io;

use rustls::CertificateError;
use tokio_postgres::Error;
use tokio_postgres::error::{Severity, SqlState};

use crate::store::error::StoreError;

/// A wrong user or password, an unknown database, and a missing privilege.
const LASTING_CLASSES: [&str; 3] = ["28", "3D", "42"];
/// For a pooler that gives all of its errors one code, and for the client's own errors, which have none.
const LASTING_WORDS: [&str; 6] = [
    "authentication",
    "no such database",
    "no such user",
    "unsupported startup parameter",
    "invalid configuration",
    "SCRAM",
];
const CONNECTION_CLASS: &str = "08";

pub(super) fn of_connecting(error: &Error) -> StoreError {
    let cause = cause(error);
    let refused = |cure| StoreError::Refused(format!("{cause}. {cure}"));
    let code = error.code().map_or("", SqlState::code);
    let io_error = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    match io_error.and_then(|error| error.get_ref()?.downcast_ref()) {
        Some(rustls::Error::InvalidCertificate(CertificateError::NotValidForNameContext { .. })) => refused(
            "Write the host as its certificate names it or, to trust any certificate from the authority in sslrootcert, add sslmode=verify-ca to the URL",
        ),
        Some(rustls::Error::InvalidCertificate(_)) => refused(
            "If its certificate is from a private authority, add sslrootcert=FILE to the URL. \
             To encrypt without checking who answers, add sslmode=require",
        ),
        Some(_) => refused("Check the URL's ssl options"),
        None if cause.contains("does not support TLS") => refused(
            "Turn TLS on there or, if nobody else can reach the network in between, add sslmode=disable to the URL",
        ),
        None if LASTING_CLASSES.iter().any(|class| code.starts_with(class))
            || LASTING_WORDS.iter().any(|words| cause.contains(words)) =>
        {
            refused("Check the URL's user, password, database and options")
        }
        None if code == SqlState::TOO_MANY_CONNECTIONS.code() => StoreError::Crowded(cause),
        None => StoreError::Unreachable(cause),
    }
}

pub(super) fn silence() -> StoreError {
    StoreError::Unreachable("it fell silent".to_owned())
}

/// For a request on an open connection.
impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        let cause = cause(&error);
        let Some(answer) = error.as_db_error() else {
            let is_lost =
                error.is_closed() || error.source().is_some_and(<dyn std::error::Error>::is::<io::Error>);
            return if is_lost { Self::Unreachable(cause) } else { Self::Refused(cause) };
        };
        let is_lost = answer.parsed_severity() != Some(Severity::Error)
            || answer.code().code().starts_with(CONNECTION_CLASS);
        match *answer.code() {
            _ if is_lost => Self::Unreachable(cause),
            SqlState::QUERY_CANCELED | SqlState::LOCK_NOT_AVAILABLE | SqlState::T_R_DEADLOCK_DETECTED => {
                Self::Slow
            }
            SqlState::READ_ONLY_SQL_TRANSACTION => Self::Unwritable(cause),
            _ => Self::Refused(cause),
        }
    }
}

/// Of the server's answer only the message, since its details can hold users' ids.
fn cause(error: &Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(answer), _) => answer.message().to_owned(),
        (None, Some(source)) => format!("{error} ({source})"),
        (None, None) => error.to_string(),
    }
}
