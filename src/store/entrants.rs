//! An arena's queue and scores. They change in the transactions that start and end its games.

use super::error::Result;
use super::records::with_score;
use super::statement::Statement;
use super::{Session, match_row};
use crate::date;
use crate::game::Mark;
use crate::model::{ArenaId, MOST_ENTRANTS, Match, Named, Place, Score, Stage, UserId};

impl Session<'_> {
    /// Returns false if the arena is closed or full, or the person is excluded or playing in its channel.
    pub async fn join_queue(self, arena: ArenaId, place: Place, player: UserId) -> Result<bool> {
        let sql = "INSERT INTO entrants (arena, player, joined_at, waiting_since) SELECT $arena, $player, $now, $now \
                   WHERE NOT EXISTS (SELECT 1 FROM exclusions WHERE guild = $guild AND player = $player) \
                       AND $unreadable >= (SELECT COUNT(*) FROM matches WHERE channel = $channel AND ended_at IS NULL \
                           AND $player IN (x, o) AND state = 'playing') \
                       AND (EXISTS (SELECT 1 FROM entrants WHERE arena = $arena AND player = $player) \
                           OR $most > (SELECT COUNT(*) FROM entrants WHERE arena = $arena \
                               AND player NOT IN (SELECT player FROM exclusions WHERE guild = $guild))) \
                   ON CONFLICT (arena, player) DO UPDATE SET waiting_since = COALESCE(entrants.waiting_since, $now)";
        let join = |unreadable: u32| {
            let join = Statement::required(sql)
                .with("arena", arena)
                .with("player", player)
                .with("guild", place.guild)
                .with("channel", place.channel)
                .with("unreadable", unreadable)
                .with("most", MOST_ENTRANTS)
                .with("now", date::now().as_millisecond());
            self.write(vec![while_open(arena, place), join])
        };
        if join(0).await? {
            return Ok(true);
        }
        // A game that cannot be read can never end, so it holds no seat.
        let sql = "SELECT * FROM matches WHERE channel = $channel AND ended_at IS NULL AND $player IN (x, o) AND state = 'playing'";
        let games =
            self.read(Statement::new(sql).with("channel", place.channel).with("player", player)).await?;
        let unreadable = games.iter().map(|row| u32::from(match_row::read(row).is_err())).sum();
        Ok(unreadable > 0 && join(unreadable).await?)
    }

    /// Someone who was never paired gives up their place in the arena too.
    pub async fn leave_queue(self, arena: ArenaId, player: UserId) -> Result<()> {
        let statements = [
            "DELETE FROM entrants WHERE arena = $arena AND player = $player AND last_side IS NULL",
            "UPDATE entrants SET waiting_since = NULL WHERE arena = $arena AND player = $player",
        ];
        let statement = |sql| Statement::new(sql).with("arena", arena).with("player", player);
        self.write(statements.map(statement).into()).await.map(drop)
    }

    pub async fn leave_every_queue(self, player: UserId) -> Result<()> {
        let sql = "UPDATE entrants SET waiting_since = NULL \
                   WHERE arena IN (SELECT id FROM arenas WHERE finished_at IS NULL) AND player = $player";
        self.write(vec![Statement::new(sql).with("player", player)]).await.map(drop)
    }
}

/// Takes a new game's players out of its arena's queue, and fails unless both are still in it.
pub(super) fn pairing(new: &Match) -> Vec<Statement> {
    let Some(arena) = new.terms.arena else { return Vec::new() };
    let sql = "UPDATE entrants SET waiting_since = NULL, x_surplus = x_surplus + $surplus, last_side = $side, \
                   last_opponent = $opponent \
               WHERE arena = $arena AND player = $player AND waiting_since IS NOT NULL";
    let take = |(mark, player): (Mark, UserId)| {
        Statement::required(sql)
            .with("arena", arena)
            .with("player", player)
            .with("surplus", if mark == Mark::X { 1 } else { -1 })
            .with_text("side", mark.name())
            .with("opponent", new.play().and_then(|play| play.players[mark.other()].person()))
    };
    [while_open(arena, new.place)].into_iter().chain(new.people_by_id().map(take)).collect()
}

/// Adds a finished game to its arena's scores.
pub(super) fn scoring(ended: &Match) -> Vec<Statement> {
    let (Some(arena), Stage::Over(_, ending)) = (ended.terms.arena, &ended.stage) else { return Vec::new() };
    let Some(finish) = ending.verdict.finish() else { return Vec::new() };
    let sql = "UPDATE entrants SET wins = wins + $won, losses = losses + $lost, draws = draws + $drew \
               WHERE arena = $arena AND player = $player";
    let score = |(mark, player)| {
        with_score(Statement::new(sql), player, Score::of(mark, finish)).with("arena", arena)
    };
    ended.people_by_id().map(score).collect()
}

/// It also holds the arena's row, so that joining and pairing go one at a time.
fn while_open(arena: ArenaId, place: Place) -> Statement {
    Statement::required(
        "UPDATE arenas SET mode = mode WHERE id = $arena AND channel = $channel AND ends_at > $now",
    )
    .with("arena", arena)
    .with("channel", place.channel)
    .with("now", date::now().as_millisecond())
}
