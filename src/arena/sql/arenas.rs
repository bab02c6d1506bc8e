//! Arenas, from their start to their podium.

use crate::arena::standings::{Arena, ArenaGame, ArenaId, ArenaPhase, Entrant, STANDINGS, Standings};
use crate::base::{ChannelId, GuildId, UserId, clock};
use crate::game::ByMark;
use crate::messages::{Message, read_message};
use crate::records::read_tally;
use crate::store::{Result, Row, Session, Statement, readable};

/// Arenas, each with the message of its standings.
macro_rules! arenas_where {
    ($condition:literal) => {
        Statement::new(concat!(
            "SELECT messages.*, id, mode, starter, ends_at, finished_at \
             FROM arenas CROSS JOIN messages WHERE topic = 'standings' AND subject = arenas.id AND ",
            $condition
        ))
    };
}

impl Session<'_> {
    /// Returns false, and does nothing, if the channel has one running.
    pub async fn start_arena(self, arena: Arena, standings: &Message) -> Result<bool> {
        let sql = "INSERT INTO arenas (id, guild, channel, mode, starter, ends_at) \
                   VALUES ($id, $guild, $channel, $mode, $starter, $ends_at) ON CONFLICT DO NOTHING";
        let start = Statement::required(sql)
            .with("id", arena.id)
            .with("guild", standings.place.guild)
            .with("channel", standings.place.channel)
            .with_text("mode", arena.mode.name())
            .with("starter", arena.starter)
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

    /// Without those whom the server excludes.
    pub async fn standings(self, id: ArenaId) -> Result<Option<(Standings, Message)>> {
        let entrants = "SELECT * FROM entrants WHERE arena = $id AND player NOT IN ( \
                            SELECT player FROM exclusions WHERE guild = (SELECT guild FROM arenas WHERE id = $id)) \
                        ORDER BY joined_at, player";
        let games = "SELECT x, o, message FROM matches LEFT JOIN messages ON topic = 'board' AND subject = id \
                     WHERE matches.channel = (SELECT channel FROM arenas WHERE id = $id) AND ended_at IS NULL AND arena = $id";
        let rows = |sql| self.read(Statement::new(sql).with("id", id));
        let (arena, entrants, games) = tokio::try_join!(self.arena(id), rows(entrants), rows(games))?;
        let game = |row: &Row| {
            Ok(ArenaGame {
                players: ByMark { x: row.id("x")?, o: row.id("o")? },
                message: row.optional_id("message")?,
            })
        };
        Ok(arena.map(|(arena, message)| {
            (Standings::new(arena, readable(&entrants, read_entrant), readable(&games, game)), message)
        }))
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
        self.write(vec![finish, owe, podium.insertion()]).await
    }

    pub async fn arenas_won(self, guild: Option<GuildId>, player: UserId) -> Result<i64> {
        let query =
            Statement::new("SELECT COUNT(*) AS won FROM arenas WHERE winner = $player AND guild = $guild");
        let rows = self.read(query.with("player", player).with("guild", guild)).await?;
        rows.first().map_or(Ok(0), |row| row.get("won"))
    }
}

fn read_arena(row: &Row) -> Result<(Arena, Message)> {
    let ends_at = row.get("ends_at")?;
    let phase = match row.get::<Option<i64>>("finished_at")? {
        Some(_) => ArenaPhase::Finished,
        None if clock::now().as_millisecond() < ends_at => ArenaPhase::Open,
        None => ArenaPhase::LastGames,
    };
    let arena = Arena {
        id: row.id("id")?,
        mode: row.named("mode")?,
        starter: row.optional_id("starter")?,
        ends_at,
        phase,
    };
    Ok((arena, read_message(row, STANDINGS)?))
}

fn read_entrant(row: &Row) -> Result<Entrant> {
    Ok(Entrant {
        player: row.id("player")?,
        tally: read_tally(row)?,
        waiting_since: row.get("waiting_since")?,
        x_surplus: row.get("x_surplus")?,
        last_side: row.optional_named("last_side")?,
        last_opponent: row.optional_id("last_opponent")?,
    })
}
