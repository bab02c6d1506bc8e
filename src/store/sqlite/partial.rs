//! A new database file that takes its name only when it is whole.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::NamedTempFile;

use super::direct::Direct;
use super::file;
use crate::store::error::Result;

/// On Unix, only its owner can read it. Dropping it deletes it.
pub(in crate::store) struct PartialFile {
    /// It comes first, so that it is closed first: Windows can neither delete nor rename an open database.
    db: Closer,
    partial: NamedTempFile,
    destination: PathBuf,
}

struct Closer(Direct);

impl Drop for Closer {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl PartialFile {
    pub fn beside(destination: &Path) -> Result<Self> {
        let name = file::with_suffix(destination.file_name().unwrap_or_default().as_ref(), ".");
        let partial = tempfile::Builder::new()
            .prefix(&name)
            .suffix(".partial")
            .tempfile_in(file::folder_of(destination)?)?;
        let db = Closer(Direct::new(Connection::open(partial.path())?));
        Ok(Self { db, partial, destination: destination.to_owned() })
    }

    /// It needs no journal, since after any failure the file is thrown away.
    pub async fn open(&self) -> Result<Direct> {
        let db = self.db.0.clone();
        db.script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF").await?;
        db.script(Direct::LARGE_CACHE).await?;
        Ok(db)
    }

    pub fn put_in_place(self) -> Result<()> {
        drop(self.db);
        self.partial.as_file().sync_all()?;
        self.partial.persist(&self.destination).map_err(|failure| failure.error)?;
        // The new name is part of the folder.
        #[cfg(unix)]
        std::fs::File::open(file::folder_of(&self.destination)?)?.sync_all()?;
        Ok(())
    }
}
