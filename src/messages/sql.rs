//! The table of messages.

use super::message::{Delivery, Message, MessageKey, Receipt};
use crate::base::Place;
use crate::store::{Result, Row, Session, Statement, Store};

pub(crate) const FORGET_SERVER: &[&str] = &["DELETE FROM messages WHERE guild = $guild"];

macro_rules! has_the_key {
    () => {
        "topic = $topic AND subject = $subject AND number = $number"
    };
}

macro_rules! insert_or {
    ($otherwise:literal) => {
        concat!(
            "INSERT INTO messages (topic, subject, number, guild, channel, bot_present, locale, wanted, is_owed) \
             VALUES ($topic, $subject, $number, $guild, $channel, $bot_present, $locale, $wanted, $is_owed) \
             ON CONFLICT (topic, subject, number) DO ",
            $otherwise
        )
    };
}

impl Session<'_> {
    pub async fn message(self, key: MessageKey) -> Result<Option<Message>> {
        let query = Statement::new(concat!("SELECT * FROM messages WHERE ", has_the_key!()));
        self.one(with_key(query, key), |row| read_message(row, key.topic)).await
    }

    pub async fn owed_messages(self, topics: &[&'static str]) -> Result<Vec<Message>> {
        let read = |row: &Row| {
            let stored = row.text("topic")?;
            read_message(
                row,
                topics.iter().find(|&&topic| topic == stored).ok_or_else(|| row.unreadable("topic"))?,
            )
        };
        self.all(Statement::new("SELECT * FROM messages WHERE is_owed = 1"), read).await
    }

    /// Notes that this version need not be sent after all.
    pub async fn forgo(self, message: &Message) -> Result<()> {
        let sql = concat!("UPDATE messages SET is_owed = 0 WHERE wanted = $wanted AND ", has_the_key!());
        self.execute(with_key(Statement::new(sql), message.key).with("wanted", message.wanted)).await
    }

    /// Asks for the message's next version. `None` if another process has just done so.
    pub async fn revise(self, message: Message) -> Result<Option<Message>> {
        let sql = concat!(
            "UPDATE messages SET wanted = $wanted, is_owed = 1 WHERE wanted = $wanted - 1 AND ",
            has_the_key!()
        );
        let next = Message { wanted: message.wanted + 1, ..message };
        let revision = with_key(Statement::required(sql), next.key).with("wanted", next.wanted);
        Ok(self.write(vec![revision]).await?.then_some(next))
    }
}

impl Store {
    /// A receipt is ignored if another process has shown a later version, or has posted the same version as
    /// another Discord message.
    pub async fn note_receipts(&self, receipts: &mut [Receipt]) -> Result<()> {
        // Every transaction locks these rows in the order of their keys, so that none can deadlock.
        receipts.sort_by_key(|receipt| receipt.key);
        self.write_in_batches(receipts.iter().map(noting)).await
    }
}

impl Message {
    /// It fails if the row is there already. With a `wanted` of 0, nothing is owed yet.
    pub fn insertion(&self) -> Statement {
        self.with_columns(Statement::required(insert_or!("NOTHING")))
    }

    /// Marks it as owed, and adds its row if it has none.
    pub fn owing(&self) -> Statement {
        self.with_columns(Statement::new(insert_or!("UPDATE SET wanted = $wanted, is_owed = $is_owed")))
    }

    fn with_columns(&self, statement: Statement) -> Statement {
        with_key(statement, self.key)
            .with("guild", self.place.guild)
            .with("channel", self.place.channel)
            .with("bot_present", self.place.bot_present)
            .with_text("locale", &*self.locale)
            .with("wanted", self.wanted)
            .with("is_owed", self.wanted > 0)
    }
}

/// Marks a message as owed until this version of it has been shown.
pub(crate) fn owe(key: MessageKey, version: u32) -> Statement {
    let sql = concat!(
        "UPDATE messages SET wanted = CASE WHEN wanted > $wanted THEN wanted ELSE $wanted END, is_owed = 1 WHERE ",
        has_the_key!()
    );
    with_key(Statement::new(sql), key).with("wanted", version)
}

pub(crate) fn read_message(row: &Row, topic: &'static str) -> Result<Message> {
    let key = MessageKey::public(topic, row.id("subject")?, row.get::<i64>("number")?);
    Ok(Message {
        key,
        place: read_place(row)?,
        locale: row.text("locale")?.into(),
        wanted: row.get("wanted")?,
        delivery: read_delivery(row)?,
    })
}

/// From the columns `message`, `shown`, `reminder`, `reminder_turn` and `outdated`, which may all be NULL.
pub(crate) fn read_delivery(row: &Row) -> Result<Delivery> {
    let outdated = row.optional_text("outdated")?.unwrap_or_default();
    let outdated: Result<_, _> = outdated.split_whitespace().map(str::parse).collect();
    Ok(Delivery {
        message: row.optional_id("message")?,
        shown: row.get::<Option<_>>("shown")?.unwrap_or_default(),
        reminder: row.optional_id("reminder")?.zip(row.get("reminder_turn")?),
        outdated: outdated.map_err(|_| row.unreadable("outdated"))?,
    })
}

pub(crate) fn read_place(row: &Row) -> Result<Place> {
    Ok(Place {
        guild: row.optional_id("guild")?,
        channel: row.id("channel")?,
        bot_present: row.get("bot_present")?,
    })
}

fn noting(Receipt { key, delivery, settled, has_moved }: &Receipt) -> Statement {
    let sql = concat!(
        "UPDATE messages SET message = $message, shown = $shown, reminder = $reminder, reminder_turn = $turn, \
             outdated = NULLIF($outdated, ''), is_owed = CASE WHEN wanted > $settled OR $outdated <> '' THEN 1 ELSE 0 END \
         WHERE (shown < $shown OR shown = $shown AND ($has_moved = 1 OR message IS NOT DISTINCT FROM $message)) AND ",
        has_the_key!()
    );
    let (reminder, turn) = delivery.reminder.unzip();
    let outdated: Vec<_> = delivery.outdated.iter().map(ToString::to_string).collect();
    with_key(Statement::new(sql), *key)
        .with("message", delivery.message)
        .with("shown", delivery.shown)
        .with("reminder", reminder)
        .with("turn", turn)
        .with("outdated", outdated.join(" "))
        .with("settled", *settled)
        .with("has_moved", *has_moved)
}

fn with_key(statement: Statement, MessageKey { topic, subject, number, .. }: MessageKey) -> Statement {
    statement.with_text("topic", topic).with("subject", subject.get().cast_signed()).with("number", number)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::testing::{PLACE, id, new_store};

    fn board(number: i64) -> Message {
        Message::new(MessageKey::public("board", id(1), number), PLACE, "de")
    }

    fn receipt(key: MessageKey, message: u64, shown: u32) -> Receipt {
        let delivery = Delivery { message: Some(id(message)), shown, ..Delivery::default() };
        Receipt { key, delivery, settled: shown, has_moved: true }
    }

    #[tokio::test]
    async fn a_late_receipt_does_not_undo_a_move_to_another_message() {
        let (store, key) = (new_store().await, board(0).key);
        store.session().write(vec![board(0).insertion()]).await.unwrap();
        for (shown, message, has_moved, expected) in
            [(1, 70, true, 70), (1, 71, true, 71), (1, 70, false, 71), (2, 72, false, 72), (1, 73, true, 72)]
        {
            store.note_receipts(&mut [Receipt { has_moved, ..receipt(key, message, shown) }]).await.unwrap();
            assert_eq!(
                store.session().message(key).await.unwrap().unwrap().delivery.message,
                Some(id(expected))
            );
        }
    }

    #[tokio::test]
    async fn each_of_a_subjects_messages_is_owed_until_its_own_newest_version_is_settled() {
        let (store, [first, second]) = (new_store().await, [board(0), board(1)]);
        let owed = async || {
            let owed = store.session().owed_messages(&["board"]).await.unwrap();
            owed.iter().map(|message| message.key).collect::<BTreeSet<_>>()
        };
        store.session().write(vec![first.insertion(), second.insertion(), owe(second.key, 2)]).await.unwrap();
        assert_eq!(owed().await, [first.key, second.key].into());

        store.note_receipts(&mut [receipt(first.key, 70, 1), receipt(second.key, 71, 1)]).await.unwrap();
        assert_eq!(owed().await, [second.key].into());
        let mut unfinished = receipt(first.key, 70, 1);
        unfinished.delivery.outdated = [id(69)].into();
        store.note_receipts(&mut [unfinished, receipt(second.key, 71, 2)]).await.unwrap();
        assert_eq!(owed().await, [first.key].into());
    }
}
