//! Arenas, from their start to their podium.

use crate::arena::standings::{Activity, Arena, ArenaId, ArenaPhase, Entrant, STANDINGS, Standings};
use crate::base::{ChannelId, GuildId, UserId, clock};
use crate::messages::{Message, read_message};
use crate::records::read_tally;
use crate::store::{Result, Row, Session, Statement, readable};

/// Arenas, each with the message of its standings.
macro_rules! arenas_where {
    ($condition:literal) => {
        Statement::new(concat!(
            "SELECT messages.*, id, mode, rules, starter, turn_seconds, starts_at, ends_at, finished_at \
             FROM arenas CROSS JOIN messages WHERE topic = 'standings' AND subject = arenas.id AND ",
            $condition
        ))
    };
}

impl Session<'_> {
    /// Returns false, and does nothing, if the channel has one running.
    pub async fn start_arena(self, arena: Arena, standings: &Message) -> Result<bool> {
        let sql = "INSERT INTO arenas (id, guild, channel, mode, rules, starter, turn_seconds, starts_at, ends_at) \
                   VALUES ($id, $guild, $channel, $mode, $rules, $starter, $seconds, $starts_at, $ends_at) ON CONFLICT DO NOTHING";
        let start = Statement::required(sql)
            .with("id", arena.id)
            .with("guild", standings.place.guild)
            .with("channel", standings.place.channel)
            .with_mode(arena.mode)
            .with("starter", arena.starter)
            .with("seconds", arena.turn_seconds)
            .with("starts_at", arena.starts_at)
            .with("ends_at", arena.ends_at);
        self.write(vec![start, standings.insertion()]).await
    }

    pub async fn running_arenas(self) -> Result<Vec<(Arena, Message)>> {
        self.all(arenas_where!("finished_at IS NULL"), read_arena).await
    }

    pub async fn running_arena(self, channel: ChannelId) -> Result<Option<(Arena, Message)>> {
        Ok(self
            .all(
                arenas_where!("finished_at IS NULL AND arenas.channel = $channel").with("channel", channel),
                read_arena,
            )
            .await?
            .pop())
    }

    pub async fn arena(self, id: ArenaId) -> Result<Option<(Arena, Message)>> {
        Ok(self.all(arenas_where!("arenas.id = $id").with("id", id), read_arena).await?.pop())
    }

    pub async fn standings(self, id: ArenaId) -> Result<Option<(Standings, Message)>> {
        let sql = "SELECT *, (SELECT COUNT(*) FROM matches WHERE id = game AND ended_at IS NULL) AS is_playing, \
                       (SELECT COUNT(*) FROM exclusions WHERE exclusions.player = entrants.player \
                           AND guild = (SELECT guild FROM arenas WHERE id = $id)) AS is_excluded \
                   FROM entrants WHERE arena = $id ORDER BY joined_at, player";
        let (arena, rows) = tokio::try_join!(self.arena(id), self.read(Statement::new(sql).with("id", id)))?;
        let (excluded, ranked): (Vec<_>, Vec<_>) =
            rows.into_iter().partition(|row| matches!(row.get("is_excluded"), Ok(true)));
        let [ranked, excluded] = [ranked, excluded].map(|rows| readable(&rows, read_entrant));
        Ok(arena.map(|(arena, message)| (Standings::new(arena, ranked, excluded), message)))
    }

    /// Stops the pairing now.
    pub async fn cut_arena_short(self, id: ArenaId) -> Result<()> {
        let statement = Statement::new("UPDATE arenas SET ends_at = $now WHERE id = $id AND ends_at > $now");
        self.execute(statement.with("id", id).with("now", clock::now().as_millisecond())).await
    }

    /// The podium and the final standings are then owed. Returns false if it was finished already.
    pub async fn finish_arena(self, id: ArenaId, winner: Option<UserId>, podium: &Message) -> Result<bool> {
        let finish = Statement::required(
            "UPDATE arenas SET finished_at = $now, winner = $winner WHERE id = $id AND finished_at IS NULL",
        )
        .with("id", id)
        .with("winner", winner)
        .with("now", clock::now().as_millisecond());
        let owe = "UPDATE messages SET wanted = wanted + 1, is_owed = 1 WHERE topic = 'standings' AND subject = $id";
        let owe = Statement::new(owe).with("id", id);
        let tidy = Statement::new("DELETE FROM meetings WHERE arena = $id").with("id", id);
        self.write(vec![finish, owe, tidy, podium.insertion()]).await
    }

    pub async fn arenas_won(self, guild: Option<GuildId>, player: UserId) -> Result<i64> {
        let query =
            Statement::new("SELECT COUNT(*) AS won FROM arenas WHERE winner = $player AND guild = $guild");
        Ok(self
            .one(query.with("player", player).with("guild", guild), |row| row.get("won"))
            .await?
            .unwrap_or(0))
    }
}

fn read_arena(row: &Row) -> Result<(Arena, Message)> {
    let (starts_at, ends_at, now) =
        (row.get("starts_at")?, row.get("ends_at")?, clock::now().as_millisecond());
    let phase = match row.get::<Option<i64>>("finished_at")? {
        Some(_) => ArenaPhase::Finished,
        None if now >= ends_at => ArenaPhase::LastGames,
        None if now >= starts_at => ArenaPhase::Open,
        None => ArenaPhase::SignUp,
    };
    let arena = Arena {
        id: row.id("id")?,
        mode: row.mode()?,
        starter: row.optional_id("starter")?,
        turn_seconds: row.get("turn_seconds")?,
        starts_at,
        ends_at,
        phase,
    };
    Ok((arena, read_message(row, STANDINGS)?))
}

fn read_entrant(row: &Row) -> Result<Entrant> {
    let activity = match (row.get("waiting_since")?, row.optional_id("game")?) {
        (Some(since), _) => Activity::Waiting(since),
        (None, Some(game)) if row.get("is_playing")? => Activity::Playing(game),
        (None, Some(game)) => Activity::HasPlayed(game),
        (None, None) if row.get::<Option<i64>>("call_number")? == Some(0) => Activity::SignedUp,
        (None, None) => Activity::Idle,
    };
    Ok(Entrant {
        player: row.id("player")?,
        tally: read_tally(row)?,
        activity,
        x_surplus: row.get("x_surplus")?,
        last_side: row.optional_named("last_side")?,
        last_opponent: row.optional_id("last_opponent")?,
    })
}
