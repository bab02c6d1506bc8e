//! How the store fails, in words for an owner.

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("it is locked, or did not answer in time")]
    Slow,
    #[error("it cannot be reached: {0}")]
    Unreachable(String),
    #[error("it has no room for another connection: {0}")]
    Crowded(String),
    /// A write was cut off, and may have been made all the same.
    #[error("{0}; the write may have been made")]
    Unconfirmed(Box<StoreError>),
    /// It answered, and the answer was no.
    #[error("{0}")]
    Refused(String),
    #[error("{0} holds a value that this version cannot read")]
    Unreadable(String),
    #[error("its file has been removed or replaced")]
    Gone,
    #[error("another process is handling the interaction")]
    Claimed,

    #[error("it is damaged ({0}), and was left untouched. Restore a backup, or move it away to start afresh")]
    Damaged(String),
    #[error(
        "it is damaged, or is not a database, and was left untouched. Restore a backup, or move it away to start afresh"
    )]
    NoDatabase,
    #[error("its migration {0} is not ttt-bot's. Give the bot a database of its own")]
    Foreign(i64),
    #[error("it was written by a newer version of ttt-bot, and was left untouched. Upgrade ttt-bot")]
    Newer,
    #[error(
        "it is in an older version's format, and was left untouched. Take a backup, stop the old bot, and run `ttt-bot migrate`"
    )]
    Older,
    #[error(
        "its encoding is {0}, which cannot hold emoji. Create a database with the encoding UTF8, and move any data there with `ttt-bot backup` and `ttt-bot restore`"
    )]
    Encoding(String),
    #[error("it does not exist, or is empty. Run this where the bot runs, or with the same setting")]
    Missing,
    #[error("it is not empty, and was left untouched. To overwrite it, add --replace")]
    NotEmpty,
    #[error("a bot or another program is using it, so it was left untouched. Stop that first")]
    InUse,
    #[error("the folder {0} does not exist. Make it, or give another path")]
    MissingFolder(String),
    #[error("it cannot be written to: {0}. Check that it is not read-only or full, and who may write to it")]
    Unwritable(String),
}

impl StoreError {
    /// Whether waiting may cure it.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Slow | Self::Unreachable(_) | Self::Crowded(_) | Self::Unconfirmed(_))
    }

    pub(super) fn unconfirmed(self) -> Self {
        Self::Unconfirmed(Box::new(self))
    }
}
