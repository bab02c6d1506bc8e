//! What has reached Discord, and what is still owed to it.

use super::Store;
use super::error::Result;
use super::row::Row;
use super::statement::{Statement, Value};
use crate::model::{Delivery, Receipt, Subject, Topic};

impl Store {
    /// A receipt from behind another process changes nothing: one for an older version, or one that
    /// still names the message from which the other has moved the same version.
    pub async fn note_receipts(&self, receipts: &mut [Receipt]) -> Result<()> {
        // In the same order as any other batch, so that two cannot deadlock.
        receipts.sort_by_key(|receipt| receipt.subject);
        self.write_in_batches(receipts.iter().map(receipt)).await
    }
}

/// All but the reminder, which only a match has. `message` names the column of the message's id.
pub(super) fn read(row: &Row, message: &str) -> Result<Delivery> {
    let outdated = row.optional_text("outdated")?.unwrap_or_default();
    let outdated: std::result::Result<_, _> = outdated.split_whitespace().map(str::parse).collect();
    Ok(Delivery {
        message: row.optional_id(message)?,
        shown: row.get("shown")?,
        outdated: outdated.map_err(|_| row.unreadable("outdated"))?,
        ..Delivery::default()
    })
}

/// The key of a row of `posts`.
pub(super) fn with_topic(statement: Statement, topic: Topic) -> Statement {
    let (name, id, number): (_, Value, i64) = match topic {
        Topic::SeasonEnd(guild, season) => ("season", guild.into(), season.into()),
        Topic::Standings(id) => ("standings", id.into(), 0),
        Topic::Podium(id) => ("podium", id.into(), 0),
        Topic::Daily(channel, day) => ("daily", channel.into(), day.0.into()),
    };
    statement.with_text("topic", name).with("id", id).with("number", number)
}

/// An update of one subject's row, given its table, the column of the message's id, any further
/// columns to set, and the condition that finds it.
macro_rules! noting {
    ($table:literal, $message:literal, $more:literal, $row:literal) => {
        Statement::new(concat!(
            "UPDATE ",
            $table,
            " SET ",
            $message,
            " = $message, shown = $shown, outdated = NULLIF($outdated, ''), \
             owed = CASE WHEN owed > $settled THEN owed WHEN $outdated <> '' THEN 0 END",
            $more,
            " WHERE (shown < $shown OR shown = $shown AND ($has_moved = 1 OR ",
            $message,
            " IS NOT DISTINCT FROM $message)) AND ",
            $row
        ))
    };
}

fn receipt(Receipt { subject, delivery, settled, has_moved }: &Receipt) -> Statement {
    let statement = match *subject {
        Subject::Match(id) => noting!("matches", "board", ", reminder = $reminder", "id = $id")
            .with("id", id)
            .with("reminder", delivery.reminder),
        Subject::Offer(id, number) => {
            noting!("offers", "message", "", "match_id = $id AND offer_number = $number")
                .with("id", id)
                .with("number", number)
        }
        Subject::Post(topic) => with_topic(
            noting!("posts", "message", "", "topic = $topic AND id = $id AND number = $number"),
            topic,
        ),
    };
    let outdated: Vec<_> = delivery.outdated.iter().map(ToString::to_string).collect();
    statement
        .with("message", delivery.message)
        .with("shown", delivery.shown)
        .with("outdated", outdated.join(" "))
        .with("settled", *settled)
        .with("has_moved", *has_moved)
}
