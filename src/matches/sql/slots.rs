//! The table of slots. A slot is taken in the transaction that starts a game, and given up in the one that
//! ends it.

use super::row::{read_match, whole_matches};
use crate::base::{ChannelId, Link, Named};
use crate::matches::state::{Match, MatchId, Slot};
use crate::store::{Result, Session, Statement, Value, readable};

/// The condition that a row of `slots` is the one given by [`with_slot`].
macro_rules! is_the_slot {
    () => {
        "slots.channel = $channel AND player = $player AND pace = $pace AND opponent = $opponent"
    };
}
pub(super) use is_the_slot;

/// What was found of some slots, after a write that needed them had failed.
pub(crate) enum Slots {
    Free,
    /// One was held by a game that can never end. It is now free, so the write is worth another try.
    Freed,
    Taken(Slot, Link),
}

impl Session<'_> {
    /// The match `own` is ignored. A game that cannot be read can never end, so its slot is freed here.
    pub async fn look_at_slots(
        self,
        channel: ChannelId,
        slots: impl IntoIterator<Item = Slot>,
        own: Option<MatchId>,
    ) -> Result<Slots> {
        let sql = whole_matches!(concat!(
            "SELECT match_id AS held_by, matches.* FROM slots LEFT JOIN matches ON id = match_id \
             WHERE match_id IS DISTINCT FROM $own AND ",
            is_the_slot!()
        ));
        for slot in slots {
            let rows =
                self.read(with_slot(Statement::new(sql), channel, Some(slot)).with("own", own)).await?;
            let Some(row) = rows.first() else { continue };
            if let Some(game) =
                readable(&rows, read_match).pop().filter(|game| game.is_played_by(slot.player))
            {
                return Ok(Slots::Taken(slot, game.link()));
            }
            let freeing =
                Statement::required(concat!("DELETE FROM slots WHERE match_id = $id AND ", is_the_slot!()));
            let freeing = with_slot(freeing, channel, Some(slot)).with("id", row.get::<i64>("held_by")?);
            if self.write(vec![freeing]).await? {
                return Ok(Slots::Freed);
            }
        }
        Ok(Slots::Free)
    }
}

/// Each fails if its slot is taken already. A challenge takes none.
pub(super) fn taking(new: &Match) -> impl Iterator<Item = Statement> {
    let sql = "INSERT INTO slots (channel, player, pace, opponent, match_id) \
               VALUES ($channel, $player, $pace, $opponent, $id) ON CONFLICT DO NOTHING";
    new.slots()
        .filter(|_| new.live().is_some())
        .map(|slot| with_slot(Statement::required(sql), new.place.channel, Some(slot)).with("id", new.id))
}

pub(super) fn giving_up(ended: &Match) -> Statement {
    let [x, o] = ended.people();
    Statement::new("DELETE FROM slots WHERE channel = $channel AND player IN ($x, $o) AND match_id = $id")
        .with("channel", ended.place.channel)
        .with("x", x)
        .with("o", o)
        .with("id", ended.id)
}

/// With `None`, no row is the slot.
pub(super) fn with_slot(statement: Statement, channel: ChannelId, slot: Option<Slot>) -> Statement {
    statement
        .with("channel", channel)
        .with("player", slot.map(|slot| slot.player))
        .with_text("pace", slot.map(|slot| slot.pace.name()))
        .with("opponent", slot.and_then(|slot| slot.opponent).map_or(Value::Integer(0), Value::from))
}
