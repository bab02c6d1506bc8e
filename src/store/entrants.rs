//! An arena's queue and scores. They change in the transactions that start and end its games.

use super::Session;
use super::claims::unclaimed;
use super::error::Result;
use super::records::with_score;
use super::seats::Seats;
use super::statement::Statement;
use crate::base::{Named, Place, UserId, clock};
use crate::game::Mark;
use crate::model::{ArenaId, MOST_ENTRANTS, Match, Score, Stage};

/// The condition that an arena is still pairing.
macro_rules! is_open {
    () => {
        "EXISTS (SELECT 1 FROM arenas WHERE id = $arena AND channel = $channel AND ends_at > $now AND finished_at IS NULL)"
    };
}

impl Session<'_> {
    /// Returns false if the arena is closed or full, or the person is excluded or playing in its channel.
    pub async fn join_queue(self, arena: ArenaId, place: Place, player: UserId) -> Result<bool> {
        // The first waits for a pairing of this person. With the second, people join one at a time, and
        // so each counts all who came before.
        let locks = [
            "UPDATE entrants SET wins = wins WHERE arena = $arena AND player = $player",
            "UPDATE arenas SET mode = mode WHERE id = $arena",
        ];
        let lock = |sql| Statement::preparatory(sql).with("arena", arena).with("player", player);
        let sql = concat!(
            "INSERT INTO entrants (arena, player, joined_at, waiting_since) SELECT $arena, $player, $now, $now WHERE ",
            unclaimed!(),
            " AND ",
            is_open!(),
            " AND NOT EXISTS (SELECT 1 FROM exclusions WHERE guild = $guild AND player = $player) \
                       AND NOT EXISTS (SELECT 1 FROM seats WHERE channel = $channel AND player = $player) \
                       AND (EXISTS (SELECT 1 FROM entrants WHERE arena = $arena AND player = $player) \
                           OR $most > (SELECT COUNT(*) FROM entrants WHERE arena = $arena \
                               AND player NOT IN (SELECT player FROM exclusions WHERE guild = $guild))) \
                   ON CONFLICT (arena, player) DO UPDATE SET waiting_since = COALESCE(entrants.waiting_since, $now)"
        );
        let join = || {
            let join = Statement::required(sql)
                .with("arena", arena)
                .with("player", player)
                .with("guild", place.guild)
                .with("channel", place.channel)
                .with("most", MOST_ENTRANTS)
                .with("now", clock::now().as_millisecond());
            self.write_in_one_trip(locks.map(lock).into(), join)
        };
        if join().await? {
            return Ok(true);
        }
        let seats = self.look_at_seats(place.channel, [Some(player), None], None).await?;
        Ok(matches!(seats, Seats::Freed) && join().await?)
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
    let sql = concat!(
        "UPDATE entrants SET waiting_since = NULL, x_surplus = x_surplus + $surplus, last_side = $side, \
                   last_opponent = $opponent \
               WHERE arena = $arena AND player = $player AND waiting_since IS NOT NULL AND ",
        is_open!()
    );
    let take = |(mark, player): (Mark, UserId)| {
        Statement::required(sql)
            .with("arena", arena)
            .with("player", player)
            .with("channel", new.place.channel)
            .with("now", clock::now().as_millisecond())
            .with("surplus", if mark == Mark::X { 1 } else { -1 })
            .with_text("side", mark.name())
            .with("opponent", new.play().and_then(|play| play.players[mark.other()].person()))
    };
    new.people_by_id().map(take).collect()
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
