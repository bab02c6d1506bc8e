//! The messages that the bot keeps up to date, such as a game's board.
//!
//! Each has one row, which says what is wanted of it and what Discord has. A feature marks the row
//! as owed in the transaction that changes its subject, and then sends an [`Update`]. The front end
//! delivers that, and its [`Receipt`] clears the mark. A row that stays marked is drawn again.
//! The exception is the board of a game that goes on: its clock checks that each turn is shown.
//!
//! A private message has no row. Only a token reaches it, and no token outlives its process.

mod message;
mod sql;
mod update;

pub(crate) use self::message::{Delivery, Message, MessageKey, Receipt};
pub(crate) use self::sql::{FORGET_SERVER, owe, read_delivery, read_message, read_place};
pub(crate) use self::update::{Arrival, Notice, Notices, Posting, Status, Update};
