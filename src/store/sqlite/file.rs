//! The database as a file.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use crate::store::error::{Result, StoreError};

/// Looks at a file without writing a byte to it.
pub(super) fn inspect(path: &Path, newest: i64) -> Result<()> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let health: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if health != "ok" {
        return Err(StoreError::Damaged(health.replace('\n', " ")));
    }
    // A file with no such table is new, and one that fails otherwise will fail again when migrated.
    match db.query_row("SELECT MAX(version) FROM _sqlx_migrations", [], |row| row.get::<_, i64>(0)) {
        Ok(version) if version > newest => Err(StoreError::Newer),
        _ => Ok(()),
    }
}

/// Notices when a path no longer leads to its file. SQLite would go on writing to a deleted one,
/// and lose it all at exit.
#[derive(Clone, Debug)]
pub(super) struct FileIdentity {
    path: PathBuf,
    identity: Option<u64>,
}

impl FileIdentity {
    pub fn watch(path: &Path) -> Self {
        Self { path: path.to_owned(), identity: identity(path) }
    }

    pub fn check(&self) -> Result<()> {
        if identity(&self.path) == self.identity { Ok(()) } else { Err(StoreError::Gone) }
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
