//! Matches as the database has them, and as their messages do.

use std::collections::HashSet;

use sqlx::any::{AnyPoolOptions, AnyRow};
use sqlx::{AnyPool, Row};

use crate::fake::Message;
use crate::harness::Database;

#[derive(Debug)]
pub struct StoredMatch {
    pub id: u64,
    pub channel: u64,
    pub mode: String,
    pub seconds: u64,
    pub state: String,
    /// X and O. `None` is the computer.
    pub players: [Option<u64>; 2],
    pub moves: Vec<String>,
    pub winner: Option<String>,
    pub rematch: Option<String>,
    pub undos: u64,
    pub ended_at: Option<u64>,
    pub is_agreed: bool,
}

#[derive(Debug)]
pub struct StoredOffer {
    pub number: i64,
    pub kind: String,
    /// 0 for X.
    pub by: usize,
    pub state: String,
}

/// How far a match has come, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    Challenge,
    /// With the number of undos, and of moves.
    Playing(u64, usize),
    /// With the number of moves.
    Over(usize),
}

pub struct Store(AnyPool);

impl Store {
    pub async fn open(database: &Database) -> Self {
        Self(AnyPoolOptions::new().max_connections(2).connect(&database.url).await.unwrap())
    }

    /// Those that `player` has played or offered, in order. A challenge that was replaced is left out.
    pub async fn matches_of(&self, player: u64, channel: u64) -> Vec<StoredMatch> {
        let sql = "SELECT * FROM (SELECT * FROM matches WHERE ended_at IS NULL AND channel = $2 \
                   UNION ALL SELECT * FROM matches WHERE ended_at IS NOT NULL AND x = $1 \
                   UNION ALL SELECT * FROM matches WHERE ended_at IS NOT NULL AND o = $1) AS theirs \
                   WHERE channel = $2 AND state <> 'replaced' ORDER BY id";
        let query = sqlx::query(sql).bind(player.cast_signed()).bind(channel.cast_signed());
        query.fetch_all(&self.0).await.unwrap().iter().map(read).collect()
    }

    pub async fn matches_in(&self, channel: u64) -> Vec<StoredMatch> {
        let query =
            sqlx::query("SELECT * FROM matches WHERE channel = $1 ORDER BY id").bind(channel.cast_signed());
        query.fetch_all(&self.0).await.unwrap().iter().map(read).collect()
    }

    /// The channel's arena, if it has one yet, and whether that has finished.
    pub async fn arena_in(&self, channel: u64) -> Option<(i64, bool)> {
        let query = sqlx::query_as("SELECT id, finished_at FROM arenas WHERE channel = $1")
            .bind(channel.cast_signed());
        let found: Option<(i64, Option<i64>)> = query.fetch_optional(&self.0).await.unwrap();
        found.map(|(id, finished_at)| (id, finished_at.is_some()))
    }

    /// Each entrant with their wins, losses and draws.
    pub async fn scores(&self, arena: i64) -> Vec<(i64, i64, i64, i64)> {
        let query =
            sqlx::query_as("SELECT player, wins, losses, draws FROM entrants WHERE arena = $1").bind(arena);
        query.fetch_all(&self.0).await.unwrap()
    }

    pub async fn offers_in(&self, stored: &StoredMatch) -> Vec<StoredOffer> {
        let query = sqlx::query("SELECT * FROM offers WHERE match_id = $1").bind(stored.id.cast_signed());
        let read = |row: &AnyRow| StoredOffer {
            number: row.get("offer_number"),
            kind: row.get("offer_kind"),
            by: usize::from(row.get::<&str, _>("offer_by") == "o"),
            state: row.get("state"),
        };
        query.fetch_all(&self.0).await.unwrap().iter().map(read).collect()
    }

    /// Every message that a restarted bot would know of.
    pub async fn known_messages(&self) -> HashSet<u64> {
        let sql = "SELECT COALESCE(CAST(message AS TEXT), '') || ' ' || COALESCE(outdated, '') \
                   || ' ' || COALESCE(CAST(reminder AS TEXT), '') FROM messages";
        let lists: Vec<String> = sqlx::query_scalar(sql).fetch_all(&self.0).await.unwrap();
        lists.iter().flat_map(|ids| ids.split_whitespace()).map(|id| id.parse().unwrap()).collect()
    }
}

fn read(row: &AnyRow) -> StoredMatch {
    let id = |column| row.get::<Option<i64>, _>(column).map(i64::cast_unsigned);
    StoredMatch {
        id: id("id").unwrap(),
        channel: id("channel").unwrap(),
        mode: row.get("mode"),
        seconds: id("seconds").unwrap(),
        state: row.get("state"),
        players: [id("x"), id("o")],
        moves: row.get::<&str, _>("moves").split_whitespace().map(str::to_owned).collect(),
        winner: row.get("winner"),
        rematch: row.get("rematch"),
        ended_at: id("ended_at"),
        undos: id("undos").unwrap(),
        is_agreed: row.get::<Option<&str>, _>("draw_reason") == Some("agreed"),
    }
}

impl StoredMatch {
    pub fn progress(&self) -> Progress {
        match self.state.as_str() {
            "challenge" => Progress::Challenge,
            "playing" => Progress::Playing(self.undos, self.moves.len()),
            _ => Progress::Over(self.moves.len()),
        }
    }

    pub fn move_command(&self, ply: usize) -> String {
        format!("/ttt move cell:{}", &self.moves[ply][..if self.mode == "gravity" { 1 } else { 2 }])
    }

    pub fn is_assisted(&self) -> bool {
        self.undos > 0 && self.players.contains(&None)
    }

    pub fn has_result(&self) -> bool {
        matches!(&*self.state, "line" | "resign" | "timeout" | "draw")
    }
}

/// The match that a board or a challenge is of, and how far along it shows it.
pub fn shown(message: &Message) -> Option<(u64, Progress)> {
    let parts: Vec<_> =
        message.buttons().find(|button| !button.id.starts_with("1:arena"))?.id.split(':').collect();
    let (id, ply) = (parts[1].parse().ok()?, parts[2].parse().unwrap());
    let undos = if parts[0] == "2" { parts[3].parse().unwrap() } else { 0 };
    Some(match (message.is_over(), message.button("Accept")) {
        (true, _) => (id, Progress::Over(ply)),
        (_, Some(_)) => (id, Progress::Challenge),
        _ => (id, Progress::Playing(undos, ply)),
    })
}
