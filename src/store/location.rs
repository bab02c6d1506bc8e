//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::postgres::{Server, ServerError};
use super::sqlite;

/// Not `Debug`, since it may hold a password.
#[derive(Clone)]
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    Postgres(Box<Server>),
}

/// None of these quotes the URL.
#[derive(Debug, thiserror::Error)]
pub(crate) enum UrlError {
    #[error("it must begin with sqlite://, as in sqlite://ttt.db, or with postgres://")]
    Scheme,
    #[error("it names no file. Write it as sqlite://ttt.db")]
    NoFile,
    #[error("a SQLite URL takes no options. Remove the ? and what follows it")]
    SqliteOptions,
    #[error(transparent)]
    Postgres(#[from] ServerError),
}

impl Location {
    /// Whether this is its file, or one that SQLite keeps beside that.
    pub fn is_kept_in(&self, file: &Path) -> bool {
        // The files beside it may not exist yet.
        let resolved = |path: &Path| {
            let in_its_folder = || {
                Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
            };
            path.canonicalize().ok().or_else(in_its_folder)
        };
        let (Self::File(own), Some(file)) = (self, resolved(file)) else { return false };
        resolved(own).is_some_and(|own| sqlite::files_of(&own).contains(&file))
    }
}

impl FromStr for Location {
    type Err = UrlError;

    fn from_str(url: &str) -> Result<Self, UrlError> {
        // Hosts offer the URL inside a command.
        let url = url.strip_prefix("psql ").map_or(url, |url| url.trim().trim_matches(['\'', '"']));
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            return Ok(Self::Postgres(Box::new(url.parse()?)));
        }
        let rest = url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:"));
        let rest = rest.ok_or(UrlError::Scheme)?;
        // sqlx's habit for "create it", which is what happens anyway.
        match rest.strip_suffix("?mode=rwc").unwrap_or(rest) {
            "" => Err(UrlError::NoFile),
            ":memory:" => Ok(Self::Memory),
            path if path.contains('?') => Err(UrlError::SqliteOptions),
            // A URL puts a slash before a drive, as in sqlite:///C:/ttt.db.
            path if cfg!(windows) && matches!(path.as_bytes(), [b'/', _, b':', ..]) => {
                Ok(Self::File(path[1..].into()))
            }
            path => Ok(Self::File(path.into())),
        }
    }
}

/// Without the password, so that it can be logged.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Memory => f.write_str("SQLite in memory"),
            Self::File(path) => write!(f, "SQLite file {}", path.display()),
            Self::Postgres(server) => server.fmt(f),
        }
    }
}
