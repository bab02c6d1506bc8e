//! Reading matches.

use futures_util::{Stream, TryStreamExt, stream};

use super::error::Result;
use super::row::{Row, readable};
use super::statement::{Statement, Value};
use super::{Session, Store, match_row};
use crate::base::{ChannelId, Shards, UserId};
use crate::model::{Match, MatchId, PlayTime, StopwatchId};

const PAGE_LENGTH: u32 = 1000;

impl Store {
    /// The challenges and live games of these shards that their stopwatches, from `first_own` on, are
    /// not timing. Each comes with the time that its turn has used, if that has begun.
    pub fn untimed_matches(
        &self,
        shards: Shards,
        first_own: StopwatchId,
    ) -> impl Stream<Item = Result<(Match, Option<PlayTime>)>> {
        let sql = "SELECT *, COALESCE((SELECT elapsed FROM stopwatches WHERE id = stopwatch), 0) - turn_began_at AS time_used \
                   FROM matches WHERE ended_at IS NULL AND (channel, id) > ($channel, $id) \
                   AND ((COALESCE(guild, 0) >> 22) & $time_bits) % $shards BETWEEN $first_shard AND $last_shard \
                   AND (turn_began_at IS NULL OR COALESCE(stopwatch, 0) NOT BETWEEN $first_own AND $last_own) \
                   ORDER BY channel, id LIMIT $length";
        let query = move || {
            Statement::new(sql)
                // Ids are stored signed, and a shift keeps the sign.
                .with("time_bits", (u64::MAX >> 22).cast_signed())
                .with("shards", shards.total)
                .with("first_shard", shards.first)
                .with("last_shard", shards.last)
                .with("first_own", first_own.0)
                .with("last_own", first_own.0 + i64::from(shards.last - shards.first))
        };
        self.in_pages(query, |row| Ok((match_row::read(row)?, row.get("time_used")?)))
    }

    /// Every game that has a result, in order of creation.
    pub fn finished_games(&self) -> impl Stream<Item = Result<Match>> {
        let sql = "SELECT * FROM matches WHERE state IN ('line', 'draw', 'resign', 'timeout') AND id > $id \
                   ORDER BY id LIMIT $length";
        self.in_pages(|| Statement::new(sql), match_row::read)
    }

    /// `query` is given the `$channel` and `$id` of the last row so far.
    fn in_pages<T>(
        &self,
        query: impl Fn() -> Statement + Copy,
        read: fn(&Row) -> Result<T>,
    ) -> impl Stream<Item = Result<T>> {
        let page = move |after: Option<[Value; 2]>| async move {
            let Some([channel, id]) = after else { return Ok(None) };
            let query = query().with("channel", channel).with("id", id).with("length", PAGE_LENGTH);
            let rows = self.session().read(query).await?;
            let next = match rows.get(PAGE_LENGTH as usize - 1) {
                Some(last) => Some([last.get("channel")?, last.get("id")?]),
                None => None,
            };
            Result::Ok(Some((stream::iter(readable(&rows, read).into_iter().map(Ok)), next)))
        };
        stream::try_unfold(Some([i64::MIN.into(), i64::MIN.into()]), page).try_flatten()
    }
}

impl Session<'_> {
    pub async fn load(self, id: MatchId) -> Result<Option<Match>> {
        Ok(self.matches(Statement::new("SELECT * FROM matches WHERE id = $id").with("id", id)).await?.pop())
    }

    /// The open matches in a channel that name this person.
    pub async fn open_in(self, channel: ChannelId, user: UserId) -> Result<Vec<Match>> {
        let sql = "SELECT * FROM matches WHERE channel = $channel AND ended_at IS NULL AND $user IN (x, o)";
        self.matches(Statement::new(sql).with("channel", channel).with("user", user)).await
    }

    /// The open matches anywhere that name this person.
    pub async fn open_with(self, user: UserId) -> Result<Vec<Match>> {
        self.matches(open_with(user)).await
    }

    /// This person's last games with a result, anywhere, the latest first.
    pub async fn last_results(self, user: UserId, most: u8) -> Result<Vec<Match>> {
        let sql = "SELECT * FROM (SELECT * FROM matches WHERE x = $user AND ended_at IS NOT NULL \
                       AND state IN ('line', 'draw', 'resign', 'timeout') ORDER BY ended_at DESC LIMIT $most) AS as_x \
                   UNION ALL SELECT * FROM (SELECT * FROM matches WHERE o = $user AND ended_at IS NOT NULL \
                       AND state IN ('line', 'draw', 'resign', 'timeout') ORDER BY ended_at DESC LIMIT $most) AS as_o \
                   ORDER BY ended_at DESC, id DESC LIMIT $most";
        self.matches(Statement::new(sql).with("user", user).with("most", most)).await
    }

    /// Closed matches that are still to be shown, and any with messages to delete. An open match
    /// that is still to be shown is found by its clock, which has not started.
    pub async fn owed_matches(self) -> Result<Vec<Match>> {
        self.matches(Statement::new("SELECT * FROM matches WHERE owed IS NOT NULL")).await
    }

    pub(super) async fn matches(self, query: Statement) -> Result<Vec<Match>> {
        Ok(readable(&self.read(query).await?, match_row::read))
    }
}

pub(super) fn open_with(user: UserId) -> Statement {
    Statement::new("SELECT * FROM matches WHERE ended_at IS NULL AND $user IN (x, o)").with("user", user)
}
