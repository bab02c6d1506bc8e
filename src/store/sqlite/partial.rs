//! A new database file that takes its name only when it is whole.

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::NamedTempFile;

use super::direct::Direct;
use super::file;
use crate::store::error::Result;

/// Only its owner can read it. Dropping it deletes it.
pub(in crate::store) struct PartialFile {
    partial: NamedTempFile,
    destination: PathBuf,
}

impl PartialFile {
    pub fn beside(destination: &Path) -> Result<Self> {
        let name = file::with_suffix(destination.file_name().unwrap_or_default().as_ref(), ".");
        let partial = tempfile::Builder::new()
            .prefix(&name)
            .suffix(".partial")
            .tempfile_in(file::folder_of(destination)?)?;
        Ok(Self { partial, destination: destination.to_owned() })
    }

    /// It needs no journal, since after any failure the file is thrown away.
    pub async fn open(&self) -> Result<Direct> {
        let db = Direct::new(Connection::open(self.partial.path())?);
        db.script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF").await?;
        db.script(Direct::LARGE_CACHE).await?;
        Ok(db)
    }

    /// Its connection must be closed first.
    pub fn put_in_place(self) -> Result<()> {
        self.partial.as_file().sync_all()?;
        self.partial.persist(&self.destination).map_err(|failure| failure.error)?;
        // The new name is part of the folder.
        #[cfg(unix)]
        std::fs::File::open(file::folder_of(&self.destination)?)?.sync_all()?;
        Ok(())
    }
}
