//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use reqwest::Url;

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Memory,
    File(PathBuf),
    Postgres(Url),
}

impl FromStr for Location {
    type Err = ();

    fn from_str(url: &str) -> Result<Self, ()> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            return url.parse().map(Self::Postgres).map_err(drop);
        }
        let rest = url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:")).ok_or(())?;
        // sqlx's habit for "create it", which is what happens anyway.
        match rest.strip_suffix("?mode=rwc").unwrap_or(rest) {
            "" => Err(()),
            ":memory:" => Ok(Self::Memory),
            path if path.contains('?') => Err(()),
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
            Self::Postgres(url) => {
                write!(f, "PostgreSQL at {}{}", url.host_str().unwrap_or("localhost"), url.path())
            }
        }
    }
}

/// Knows a file, and notices when its path no longer leads to it.
#[derive(Debug)]
pub(super) struct Sentinel {
    path: PathBuf,
    identity: Option<u64>,
}

impl Sentinel {
    pub fn watch(path: &Path) -> Self {
        Self { path: path.to_owned(), identity: identity(path) }
    }

    pub fn is_in_place(&self) -> bool {
        identity(&self.path) == self.identity
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Windows does not let an open file be replaced.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<u64> {
    path.exists().then_some(0)
}
