//! One player's records.

use super::rating::Rating;
use crate::base::UserId;
use crate::computer::Level;
use crate::game::Mode;
use crate::request::Caller;
use crate::store::{Session, StoreError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

/// One player's results in one mode, against people or against one level of the computer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Record {
    /// `None` for all games of one's own together.
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub tally: Tally,
    /// Wins in a row, up to the last game.
    pub streak: i64,
    pub best_streak: i64,
    /// In the current season.
    pub rating: Option<Rating>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stats {
    pub player: UserId,
    pub on_server: bool,
    pub records: Vec<Record>,
    /// The player's results against the caller, when that is someone else.
    pub head_to_head: Option<(UserId, Tally)>,
}

impl Stats {
    pub async fn read(db: Session<'_>, caller: &Caller, player: UserId) -> Result<Self, StoreError> {
        let (guild, rival) = (caller.place.guild, caller.user);
        let head_to_head =
            if player == rival { None } else { Some((rival, db.head_to_head(guild, player, rival).await?)) };
        Ok(Self {
            player,
            on_server: guild.is_some(),
            records: db.records(guild, player).await?,
            head_to_head,
        })
    }
}
