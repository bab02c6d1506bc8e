//! The messages that ping those who signed up.

use crate::arena::standings::ArenaId;
use crate::base::UserId;
use crate::messages::Message;
use crate::store::{Result, Session, Statement};

impl Session<'_> {
    pub async fn calls_made(self, arena: ArenaId) -> Result<i64> {
        let query =
            Statement::new("SELECT COUNT(*) AS made FROM messages WHERE topic = 'call' AND subject = $arena");
        Ok(self.one(query.with("arena", arena), |row| row.get("made")).await?.unwrap_or(0))
    }

    /// The call is then owed. Returns false, and does nothing, unless all of the people are still to be called.
    pub async fn add_call(self, arena: ArenaId, people: &[UserId], call: &Message) -> Result<bool> {
        let sql = "UPDATE entrants SET call_number = $number WHERE arena = $arena AND player = $player AND call_number = 0";
        let calling = |&player: &UserId| {
            Statement::required(sql)
                .with("arena", arena)
                .with("player", player)
                .with("number", call.key.number)
        };
        self.write([call.insertion()].into_iter().chain(people.iter().map(calling)).collect()).await
    }

    pub async fn called_in(self, arena: ArenaId, number: i64) -> Result<Vec<UserId>> {
        let sql = "SELECT player FROM entrants WHERE arena = $arena AND call_number = $number ORDER BY joined_at, player";
        self.all(Statement::new(sql).with("arena", arena).with("number", number), |row| row.id("player"))
            .await
    }
}
