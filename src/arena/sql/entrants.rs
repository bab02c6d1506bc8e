//! An arena's queue and scores. They change in the transactions that start and end its games.

use crate::arena::pairing::Meetings;
use crate::arena::standings::{ArenaId, MOST_ENTRANTS};
use crate::base::{Named, Place, UserId, clock};
use crate::game::{Mark, Score};
use crate::matches::{Match, Slot, Slots};
use crate::records::with_score;
use crate::store::{Result, Row, Session, Statement, unclaimed};

/// The condition that an arena has not stopped pairing.
macro_rules! is_open {
    () => {
        "EXISTS (SELECT 1 FROM arenas WHERE id = $arena AND channel = $channel AND ends_at > $now AND finished_at IS NULL)"
    };
}

impl Session<'_> {
    /// Before the start, this signs them up instead.
    ///
    /// Returns false if the arena is closed or full, or the person is excluded or in a quick game in its channel.
    pub async fn join_queue(self, arena: ArenaId, place: Place, player: UserId) -> Result<bool> {
        // The first lock waits for any pairing of this person to be stored. The second makes people join
        // one at a time, so that the count of entrants is right.
        let locks = [
            "UPDATE entrants SET wins = wins WHERE arena = $arena AND player = $player",
            "UPDATE arenas SET mode = mode WHERE id = $arena",
        ];
        let lock = |sql| Statement::preparatory(sql).with("arena", arena).with("player", player);
        let sql = concat!(
            "INSERT INTO entrants (arena, player, joined_at, waiting_since, call_number) \
             SELECT $arena, $player, $now, CASE WHEN starts_at <= $now THEN $now END, CASE WHEN starts_at > $now THEN 0 END \
             FROM arenas WHERE id = $arena AND ",
            unclaimed!(),
            " AND ",
            is_open!(),
            " AND NOT EXISTS (SELECT 1 FROM exclusions WHERE guild = $guild AND player = $player) \
              AND (starts_at > $now OR NOT EXISTS (SELECT 1 FROM slots WHERE channel = $channel AND player = $player AND pace = 'quick')) \
              AND (EXISTS (SELECT 1 FROM entrants WHERE arena = $arena AND player = $player) \
                  OR $most > (SELECT COUNT(*) FROM entrants WHERE arena = $arena \
                      AND player NOT IN (SELECT player FROM exclusions WHERE guild = $guild))) \
             ON CONFLICT (arena, player) DO UPDATE SET waiting_since = COALESCE(entrants.waiting_since, excluded.waiting_since), \
                 game = NULL, call_number = COALESCE(NULLIF(entrants.call_number, 0), excluded.call_number)"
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
        let slots = self.look_at_slots(place.channel, [Slot::quick(player)], None).await?;
        Ok(matches!(slots, Slots::Freed) && join().await?)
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

    pub async fn drop_from_queue(self, arena: ArenaId, waiting_since: i64) -> Result<()> {
        let sql = "UPDATE entrants SET waiting_since = NULL WHERE arena = $arena AND waiting_since <= $since";
        self.execute(Statement::new(sql).with("arena", arena).with("since", waiting_since)).await
    }

    pub async fn meetings_in_queue(self, arena: ArenaId) -> Result<Meetings> {
        let sql = "SELECT player, opponent, times FROM meetings WHERE arena = $arena \
                   AND player IN (SELECT player FROM entrants WHERE arena = $arena AND waiting_since IS NOT NULL) \
                   AND opponent IN (SELECT player FROM entrants WHERE arena = $arena AND waiting_since IS NOT NULL)";
        let read = |row: &Row| Ok(((row.id("player")?, row.id("opponent")?), row.get("times")?));
        Ok(self.all(Statement::new(sql).with("arena", arena), read).await?.into_iter().collect())
    }

    pub async fn leave_every_queue(self, player: UserId) -> Result<()> {
        let sql = "UPDATE entrants SET waiting_since = NULL \
                   WHERE arena IN (SELECT id FROM arenas WHERE finished_at IS NULL) AND player = $player";
        self.execute(Statement::new(sql).with("player", player)).await
    }
}

/// Takes a new game's players out of its arena's queue, and fails unless both are still in it.
pub(crate) fn pairing_up(arena: ArenaId, new: &Match) -> Vec<Statement> {
    let sql = concat!(
        "UPDATE entrants SET waiting_since = NULL, x_surplus = x_surplus + $surplus, last_side = $side, \
                   last_opponent = $opponent, game = $game \
               WHERE arena = $arena AND player = $player AND waiting_since IS NOT NULL AND ",
        is_open!()
    );
    let take = |(mark, player): (Mark, UserId)| {
        Statement::required(sql)
            .with("arena", arena)
            .with("player", player)
            .with("channel", new.place.channel)
            .with("now", clock::now().as_millisecond())
            .with("game", new.id)
            .with("surplus", if mark == Mark::X { 1 } else { -1 })
            .with_text("side", mark.name())
            .with("opponent", new.play().and_then(|play| play.players[mark.other()].person()))
    };
    let [x, o] = new.people();
    let sql = "INSERT INTO meetings (arena, player, opponent, times) VALUES ($arena, $lower, $higher, 1) \
               ON CONFLICT (arena, player, opponent) DO UPDATE SET times = meetings.times + 1";
    let meeting = Statement::new(sql).with("arena", arena).with("lower", x.min(o)).with("higher", x.max(o));
    new.people_by_id().map(take).chain([meeting]).collect()
}

/// Adds an ended game to its arena's scores. Dodging must be no way to get X, so a game forfeited
/// as O is taken out of the player's count of sides, and their last side is stored as X.
pub(crate) fn scoring(arena: ArenaId, ended: &Match) -> Vec<Statement> {
    let Some((verdict, finish)) =
        ended.ending().and_then(|ending| Some((ending.verdict, ending.verdict.score()?)))
    else {
        return Vec::new();
    };
    let sql = "UPDATE entrants SET wins = wins + $won, losses = losses + $lost, draws = draws + $drew, \
                   x_surplus = x_surplus + $dodged_o, last_side = CASE $dodged_o WHEN 1 THEN 'x' ELSE last_side END \
               WHERE arena = $arena AND player = $player";
    let score = |(mark, player)| {
        with_score(Statement::new(sql), player, Score::of(mark, finish))
            .with("arena", arena)
            .with("dodged_o", mark == Mark::O && verdict.forfeited_to() == Some(Mark::X))
    };
    ended.people_by_id().map(score).collect()
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::arena::standings::{Arena, ArenaPhase, STANDINGS};
    use crate::game::Mode;
    use crate::messages::{Message, MessageKey};
    use crate::testing::{PLACE, id, two_processes};

    #[tokio::test]
    async fn an_arena_takes_no_more_than_its_limit_from_two_processes() {
        let (_folder, stores) = two_processes().await;
        let (mode, place) = (Mode::Classic, PLACE);
        let arena = Arena {
            id: id(9),
            mode,
            starter: None,
            turn_seconds: 30,
            starts_at: 0,
            ends_at: i64::MAX,
            phase: ArenaPhase::Open,
        };
        let standings = Message::new(MessageKey::public(STANDINGS, arena.id.0, 0), place, "en-US");
        assert!(stores[0].session().start_arena(arena, &standings).await.unwrap());

        let people = (1..=u64::from(MOST_ENTRANTS) + 20).zip(stores.iter().cycle());
        let joins =
            people.map(|(person, store)| store.long_session().join_queue(arena.id, place, id(person)));
        let joined = join_all(joins).await.into_iter().filter(|joined| *joined.as_ref().unwrap());
        assert_eq!(joined.count(), usize::from(MOST_ENTRANTS));
    }
}
