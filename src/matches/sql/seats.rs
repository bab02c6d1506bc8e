//! Seats limit a person to one live game in a channel. A seat is taken in the transaction that starts the
//! game, and given up in the one that ends it.

use super::row::{read_match, whole_matches};
use crate::base::{ChannelId, Link, UserId};
use crate::matches::state::{Match, MatchId};
use crate::store::{Result, Row, Session, Statement, readable};

/// What was found of some people's seats, after a write that needed them had failed.
pub(crate) enum Seats {
    Free,
    /// The seats were held by a game that can never end. They are now free, so the write is worth another
    /// try.
    Freed,
    Taken(UserId, Link),
}

impl Session<'_> {
    /// Seats in the match `own` are ignored. A game that cannot be read can never end, so its seats are freed here.
    pub async fn look_at_seats(
        self,
        channel: ChannelId,
        people: [Option<UserId>; 2],
        own: Option<MatchId>,
    ) -> Result<Seats> {
        let sql = whole_matches!(
            "SELECT player, match_id AS seated_in, matches.* FROM seats LEFT JOIN matches ON id = match_id \
             WHERE seats.channel = $channel AND player IN ($first, $second) AND match_id IS DISTINCT FROM $own"
        );
        let query = Statement::new(sql).with("channel", channel).with("own", own);
        let rows = self.read(query.with("first", people[0]).with("second", people[1])).await?;
        let games = readable(&rows, read_match);
        for person in people.into_iter().flatten() {
            if let Some(game) = games.iter().find(|game| game.is_played_by(person)) {
                return Ok(Seats::Taken(person, game.link()));
            }
        }
        let free = |row: &Row| {
            let sql = "DELETE FROM seats WHERE channel = $channel AND player = $player AND match_id = $id";
            let (player, id): (i64, i64) = (row.get("player")?, row.get("seated_in")?);
            Ok(Statement::required(sql).with("channel", channel).with("player", player).with("id", id))
        };
        let is_freed = !rows.is_empty() && self.write(rows.iter().map(free).collect::<Result<_>>()?).await?;
        Ok(if is_freed { Seats::Freed } else { Seats::Free })
    }
}

/// Each fails if its player has a seat already. A challenge takes none.
pub(super) fn taking(new: &Match) -> impl Iterator<Item = Statement> {
    let sql = "INSERT INTO seats (channel, player, match_id) VALUES ($channel, $player, $id) ON CONFLICT DO NOTHING";
    new.people_by_id().filter(|_| new.live().is_some()).map(|(_, player)| {
        Statement::required(sql).with("channel", new.place.channel).with("player", player).with("id", new.id)
    })
}

pub(super) fn giving_up(ended: &Match) -> Statement {
    let [x, o] = ended.people();
    Statement::new("DELETE FROM seats WHERE channel = $channel AND player IN ($x, $o) AND match_id = $id")
        .with("channel", ended.place.channel)
        .with("x", x)
        .with("o", o)
        .with("id", ended.id)
}
