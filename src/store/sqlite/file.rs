//! The database as a file.

use std::fs::{File, OpenOptions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::base::clock;
use crate::store::error::{Result, StoreError};

/// The write-ahead log, which holds the latest changes while the file is open, and after a crash.
pub(super) fn log_of(path: &Path) -> PathBuf {
    with_suffix(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), "-wal")
}

/// The bot keeps its database in WAL mode, and a backup is not. The header tells, even in a damaged file.
pub(in crate::store) fn has_been_served(path: &Path) -> Result<bool> {
    let mut header = Vec::new();
    File::open(path)?.take(19).read_to_end(&mut header)?;
    Ok(header.starts_with(b"SQLite format 3\0") && header.get(18) == Some(&2))
}

/// The file, its log, the log's index, and the journal of a restore.
pub(in crate::store) fn files_of(path: &Path) -> [PathBuf; 4] {
    ["", "-wal", "-shm", "-journal"].map(|suffix| with_suffix(path, suffix))
}

/// Returns its new path.
pub(in crate::store) fn move_aside(path: &Path) -> Result<PathBuf> {
    let aside = with_suffix(path, &clock::now().strftime(".damaged-%Y%m%d-%H%M%S").to_string());
    for (from, to) in files_of(path).iter().zip(files_of(&aside)).filter(|(from, _)| from.exists()) {
        std::fs::rename(from, to)?;
    }
    Ok(aside)
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn folder_of(path: &Path) -> Result<&Path> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if folder.is_dir() { Ok(folder) } else { Err(StoreError::MissingFolder(folder.display().to_string())) }
}

/// Makes an empty file, unless there is one. On Unix, only its owner can read it.
pub(super) fn create(path: &Path) -> Result<()> {
    folder_of(path)?;
    if !path.exists() {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path)?;
    }
    Ok(())
}

/// SQLite must be able to write to the file, and to make its log beside it.
pub(in crate::store) fn check_writable(path: &Path) -> Result<()> {
    tempfile::tempfile_in(folder_of(path)?)?;
    let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_WRITE;
    if path.exists() && rusqlite::Connection::open_with_flags(path, flags)?.is_readonly(rusqlite::MAIN_DB)? {
        return Err(StoreError::Unwritable("this user may only read it".to_owned()));
    }
    Ok(())
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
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
