//! The puzzles that have been served, people's attempts at them, and the servers' posts.

use std::collections::{BTreeSet, HashSet};

use super::attempt::{Attempt, Daily, TRIES};
use super::streak::noting_served;
use crate::base::{ChannelId, GuildId, Place, UserId, clock};
use crate::game::Cell;
use crate::messages::{Message, MessageKey, read_message};
use crate::puzzle::day::Day;
use crate::puzzle::rows::{read_puzzle, read_try, with_puzzle, with_try};
use crate::request::Caller;
use crate::store::{Result, Row, Session, Statement};

/// Asks for an edit of those posts that have been made and meet a condition.
macro_rules! owe_posts {
    ($condition:literal) => {
        concat!(
            "UPDATE messages SET wanted = wanted + 1, is_owed = 1 WHERE topic = 'daily' AND message IS NOT NULL AND ",
            $condition
        )
    };
}

pub(crate) const ON_EXCLUSION: &str = owe_posts!("guild = $guild");
pub(crate) const FORGET_USER: &[&str] = &[
    owe_posts!("guild IN (SELECT guild FROM attempts WHERE player = $user)"),
    "DELETE FROM attempts WHERE player = $user",
    "DELETE FROM shares WHERE player = $user",
];
pub(crate) const FORGET_SERVER: &[&str] =
    &["UPDATE attempts SET guild = NULL WHERE guild = $guild", "DELETE FROM shares WHERE guild = $guild"];

impl Session<'_> {
    pub(super) async fn daily(self, day: Day) -> Result<Option<Daily>> {
        let query = Statement::new("SELECT * FROM puzzles WHERE day = $day").with("day", day.0);
        self.one(query, |row| Ok(Daily { day, puzzle: read_puzzle(row)? })).await
    }

    /// Does nothing if its day has a puzzle already.
    pub(super) async fn add_daily(self, daily: &Daily) -> Result<()> {
        let sql = "INSERT INTO puzzles (day, mode, moves, solution, win_in) \
                   VALUES ($day, $mode, $moves, $solution, $win_in) ON CONFLICT DO NOTHING";
        self.execute(with_puzzle(Statement::new(sql), &daily.puzzle).with("day", daily.day.0)).await
    }

    pub(super) async fn attempt(
        self,
        player: UserId,
        Daily { day, puzzle }: &Daily,
    ) -> Result<Option<Attempt>> {
        let miss = |line: &str| {
            puzzle.after(&line.split(' ').map(Cell::from_name).collect::<Option<Vec<_>>>()?).ok()
        };
        let attempt = |row: &Row| {
            let misses: Option<_> = row.text("misses")?.split_terminator(',').map(miss).collect();
            Ok(Attempt {
                version: row.get("version")?,
                tries: row.get("tries")?,
                latest: read_try(row, "moves", puzzle)?,
                misses: misses.ok_or_else(|| row.unreadable("misses"))?,
            })
        };
        self.one(
            of_attempt("SELECT * FROM attempts WHERE player = $player AND day = $day", player, *day),
            attempt,
        )
        .await
    }

    /// Whether they have opened that day's puzzle, and not finished it.
    pub(in crate::puzzle) async fn is_solving(self, player: UserId, day: Day) -> Result<bool> {
        let sql = "SELECT day FROM attempts WHERE player = $player AND day = $day \
                   AND (state = 'playing' OR (state = 'refuted' AND tries < $tries))";
        Ok(!self.read(of_attempt(sql, player, day).with("tries", TRIES)).await?.is_empty())
    }

    /// Whether they have made a move in it.
    pub(super) async fn has_played(self, player: UserId, day: Day) -> Result<bool> {
        let sql = "SELECT day FROM attempts WHERE player = $player AND day = $day AND version > 1";
        Ok(!self.read(of_attempt(sql, player, day)).await?.is_empty())
    }

    /// Returns false, and does nothing, unless it is the version after the stored one. The `posts` are then owed.
    pub(super) async fn save_attempt(
        self,
        caller: &Caller,
        Daily { day, puzzle }: &Daily,
        attempt: &Attempt,
        posts: &BTreeSet<MessageKey>,
    ) -> Result<bool> {
        let sql = if attempt.version == 1 {
            "INSERT INTO attempts (player, day, version, tries, state, moves) \
             VALUES ($player, $day, $version, $tries, $state, $line) ON CONFLICT DO NOTHING"
        } else {
            "UPDATE attempts SET version = $version, tries = $tries, state = $state, moves = $line, misses = $misses, \
                 guild = $guild, solved_at = $solved_at, streak = $streak \
             WHERE player = $player AND day = $day AND version = $version - 1"
        };
        let (player, is_solved) = (caller.user, attempt.is_solved());
        let streak = if is_solved { self.streak(player, *day).await?.current + 1 } else { 0 };
        let streak = u32::try_from(streak).ok().filter(|_| attempt.is_over());
        let names = |game| puzzle.line(game).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let saving = with_try(Statement::required(sql), puzzle, &attempt.latest)
            .with("player", player)
            .with("day", day.0)
            .with("version", attempt.version)
            .with("tries", attempt.tries)
            .with("misses", attempt.misses.iter().map(names).collect::<Vec<_>>().join(","))
            .with("guild", caller.place.guild.filter(|_| is_solved))
            .with("solved_at", is_solved.then(|| clock::now().as_millisecond()))
            .with("streak", streak);
        // The next day's puzzle may have been solved first.
        let sql = "UPDATE attempts SET streak = $streak + 1 WHERE player = $player AND day = $day + 1 AND state = 'solved'";
        let lengthening = is_solved.then(|| of_attempt(sql, player, *day).with("streak", streak));
        let owing = posts.iter().map(|&key| of_post(owe_posts!("subject = $channel AND number = $day"), key));
        // A day counts once someone has opened its puzzle, even if some shard was never listening.
        let serving = noting_served(*day).into_iter().filter(|_| attempt.version == 1);
        self.write([saving].into_iter().chain(lengthening).chain(owing).chain(serving).collect()).await
    }

    /// Where they solved their last two puzzles, and so where a post may name their streak.
    pub(super) async fn servers_of_streak(self, player: UserId) -> Result<Vec<Option<GuildId>>> {
        let sql = "SELECT guild FROM attempts WHERE player = $player AND state = 'solved' ORDER BY day DESC LIMIT 2";
        self.all(Statement::new(sql).with("player", player), |row| row.optional_id("guild")).await
    }

    /// Returns false if they have shared that day's result in this channel already.
    pub(super) async fn add_share(self, player: UserId, day: Day, place: Place) -> Result<bool> {
        let sql = "INSERT INTO shares (player, day, channel, guild) VALUES ($player, $day, $channel, $guild) \
                   ON CONFLICT DO NOTHING";
        let statement = Statement::required(sql).with("player", player).with("day", day.0);
        self.write(vec![statement.with("channel", place.channel).with("guild", place.guild)]).await
    }

    /// The channels that have this day's puzzle, or are owed it.
    pub(super) async fn channels_with_puzzle(self, day: Day) -> Result<HashSet<ChannelId>> {
        let query = Statement::new("SELECT subject FROM messages WHERE topic = 'daily' AND number = $day");
        Ok(self.all(query.with("day", day.0), |row| row.id("subject")).await?.into_iter().collect())
    }

    pub(super) async fn prune_daily_posts(self, before: Day) -> Result<()> {
        let statement = Statement::new("DELETE FROM messages WHERE topic = 'daily' AND number < $day");
        self.execute(statement.with("day", before.0)).await
    }

    /// `None` if Discord has refused it, or it was deleted.
    pub(super) async fn standing_post(self, key: MessageKey) -> Result<Option<Message>> {
        let sql = "SELECT * FROM messages WHERE topic = 'daily' AND subject = $channel AND number = $day \
                   AND (message IS NOT NULL OR is_owed = 1)";
        self.one(of_post(sql, key), |row| read_message(row, key.topic)).await
    }
}

fn of_attempt(sql: &'static str, player: UserId, day: Day) -> Statement {
    Statement::new(sql).with("player", player).with("day", day.0)
}

fn of_post(sql: &'static str, key: MessageKey) -> Statement {
    Statement::new(sql).with("channel", ChannelId(key.subject)).with("day", key.number)
}
