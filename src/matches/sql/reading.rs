//! Reading matches.

use futures_util::{Stream, TryStreamExt, stream};

use super::row::{read_match, read_offer, whole_matches};
use crate::base::{ChannelId, GuildId, Shards, UserId};
use crate::game::Mode;
use crate::matches::clocks::{PlayTime, StopwatchId};
use crate::matches::state::{LONG_CLOCK, Match, MatchId, Offer, TournamentId};
use crate::messages::{Delivery, read_delivery};
use crate::store::{Result, Row, Session, Statement, Store, StoreError, Value, readable};

const PAGE_LENGTH: u32 = 1000;

impl Store {
    /// The open matches of these shards that this process is not timing. Its own stopwatches are numbered
    /// from `first_own`, one for each shard. Each match comes with the time that its turn has used, if the
    /// turn has begun.
    pub fn untimed_matches(
        &self,
        shards: Shards,
        first_own: StopwatchId,
    ) -> impl Stream<Item = Result<(Match, Option<PlayTime>)>> {
        let sql = concat!(
            whole_matches!(
                "SELECT *, COALESCE((SELECT elapsed FROM stopwatches WHERE id = stopwatch), 0) - turn_began_at AS time_used \
                   FROM matches WHERE ended_at IS NULL AND (channel, id) > ($channel, $id) \
                   AND ((COALESCE(guild, 0) >> 22) & $time_bits) % $shards BETWEEN $first_shard AND $last_shard \
                   AND (turn_began_at IS NULL OR COALESCE(stopwatch, 0) NOT BETWEEN $first_own AND $last_own) \
                   ORDER BY channel, id LIMIT $length"
            ),
            " ORDER BY found.channel, id"
        );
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
        self.in_pages(query, |row| Ok((read_match(row)?, row.get("time_used")?)))
    }

    /// Every game that has a result, in order of creation.
    pub fn finished_games(&self) -> impl Stream<Item = Result<Match>> {
        let sql = concat!(
            whole_matches!(
                "SELECT * FROM matches WHERE state IN ('line', 'draw', 'resign', 'timeout') AND id > $id \
                   ORDER BY id LIMIT $length"
            ),
            " ORDER BY id"
        );
        self.in_pages(|| Statement::new(sql), read_match)
    }

    /// Reads a page at a time. `query` is given the `$channel` and `$id` of the last row so far.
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
            Ok::<_, StoreError>(Some((stream::iter(readable(&rows, read).into_iter().map(Ok)), next)))
        };
        stream::try_unfold(Some([i64::MIN.into(), i64::MIN.into()]), page).try_flatten()
    }
}

impl Session<'_> {
    pub async fn load_match(self, id: MatchId) -> Result<Option<Match>> {
        Ok(self
            .all(
                Statement::new(whole_matches!("SELECT * FROM matches WHERE id = $id")).with("id", id),
                read_match,
            )
            .await?
            .pop())
    }

    /// The open matches in a channel that name this person.
    pub async fn open_in(self, channel: ChannelId, user: UserId) -> Result<Vec<Match>> {
        let sql = whole_matches!(
            "SELECT * FROM matches WHERE channel = $channel AND ended_at IS NULL AND $user IN (x, o)"
        );
        self.all(Statement::new(sql).with("channel", channel).with("user", user), read_match).await
    }

    /// This person's quick game in a channel.
    pub async fn quick_game_of(self, channel: ChannelId, user: UserId) -> Result<Option<Match>> {
        Ok(self.open_in(channel, user).await?.into_iter().find(|open| open.is_quick_game_of(user)))
    }

    /// The matches in a channel that name this person, and were closed after this Unix millisecond.
    pub async fn closed_since(self, channel: ChannelId, user: UserId, since: i64) -> Result<Vec<Match>> {
        let sql = whole_matches!(
            "SELECT * FROM matches WHERE x = $user AND ended_at > $since AND channel = $channel \
             UNION ALL SELECT * FROM matches WHERE o = $user AND ended_at > $since AND channel = $channel"
        );
        let query = Statement::new(sql).with("channel", channel).with("user", user).with("since", since);
        self.all(query, read_match).await
    }

    /// The rules that a server has lately played by, the latest first. Private games stay private.
    pub async fn recent_rules(self, guild: GuildId, most: u8) -> Result<Vec<Mode>> {
        let sql = "SELECT rules FROM (SELECT id, rules, first_move, private_boards, arena FROM matches \
                       WHERE guild = $guild AND rules IS NOT NULL ORDER BY id DESC LIMIT 500) AS latest \
                   WHERE first_move IS NULL AND (private_boards = 0 OR arena IS NOT NULL) \
                   GROUP BY rules ORDER BY MAX(id) DESC LIMIT $most";
        self.all(Statement::new(sql).with("guild", guild).with("most", most), |row| row.parsed_mode("rules"))
            .await
    }

    /// The open matches anywhere that name this person.
    pub async fn open_with(self, user: UserId) -> Result<Vec<Match>> {
        self.all(open_with(user), read_match).await
    }

    /// This person's last games with a result, anywhere, the latest first. Try-outs would crowd out the rest.
    pub async fn last_results(self, user: UserId, most: u8) -> Result<Vec<Match>> {
        let sql = concat!(
            whole_matches!(
                "SELECT * FROM (SELECT * FROM matches WHERE x = $user AND ended_at IS NOT NULL \
                       AND state IN ('line', 'draw', 'resign', 'timeout') AND given_moves IS NULL ORDER BY ended_at DESC LIMIT $most) AS as_x \
                   UNION ALL SELECT * FROM (SELECT * FROM matches WHERE o = $user AND ended_at IS NOT NULL \
                       AND state IN ('line', 'draw', 'resign', 'timeout') AND given_moves IS NULL ORDER BY ended_at DESC LIMIT $most) AS as_o \
                   ORDER BY ended_at DESC, id DESC LIMIT $most"
            ),
            " ORDER BY ended_at DESC, id DESC"
        );
        self.all(Statement::new(sql).with("user", user).with("most", most), read_match).await
    }

    /// The games in which this person's opponent has offered a rematch, the latest first. Quick ones count if
    /// they ended after the first of these Unix milliseconds, and slow ones after the second.
    pub async fn rematches_offered_to(
        self,
        user: UserId,
        [quick, slow]: [i64; 2],
        most: u8,
    ) -> Result<Vec<Match>> {
        let sql = whole_matches!(
            "SELECT * FROM (SELECT * FROM matches WHERE x = $user AND ended_at > $slow AND rematch = 'o' AND o IS NOT NULL \
                 UNION ALL SELECT * FROM matches WHERE o = $user AND ended_at > $slow AND rematch = 'x' AND x IS NOT NULL) \
             AS offered WHERE seconds >= $long OR ended_at > $quick ORDER BY ended_at DESC LIMIT $most"
        );
        let query = Statement::new(sql).with("user", user).with("quick", quick).with("slow", slow);
        self.all(query.with("long", LONG_CLOCK).with("most", most), read_match).await
    }

    /// An offer, and what has been delivered of its message.
    pub async fn offer(self, id: MatchId, number: u32) -> Result<Option<(Offer, Delivery)>> {
        let sql = "SELECT *, state AS offer_state FROM offers LEFT JOIN messages ON topic = 'offer' AND subject = match_id AND number = offer_number \
                   WHERE match_id = $id AND offer_number = $number";
        let rows = self.read(Statement::new(sql).with("id", id).with("number", number)).await?;
        Ok(readable(&rows, |row| Ok((read_offer(row)?, read_delivery(row)?))).pop())
    }

    /// A game that cannot be read can never end, so it is left out.
    pub async fn live_games(self, id: TournamentId, channel: ChannelId) -> Result<Vec<Match>> {
        let sql = whole_matches!(
            "SELECT * FROM matches WHERE channel = $channel AND ended_at IS NULL AND arena = $id"
        );
        self.all(Statement::new(sql).with("channel", channel).with("id", id), read_match).await
    }
}

pub(super) fn open_with(user: UserId) -> Statement {
    Statement::new(whole_matches!("SELECT * FROM matches WHERE ended_at IS NULL AND $user IN (x, o)"))
        .with("user", user)
}
