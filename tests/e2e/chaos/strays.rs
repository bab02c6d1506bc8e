//! The messages that are excused from coming right.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::checks::is_right;
use super::stored::{Store, StoredMatch};
use crate::fake::{Discord, Message, State};
use crate::harness::World;

/// A bot learns and saves a new message's id within this time, even through a hung request.
const TIME_TO_SAVE_AN_ID: Duration = Duration::from_secs(12);

/// Messages to which no route exists, each with its number of edits at the time: the bot was killed
/// after Discord had posted them, and before their ids were saved.
#[derive(Default)]
pub struct Strays(HashSet<(u64, u32)>);

impl Strays {
    pub async fn note_kill(&mut self, world: &World, store: &Store) {
        let (killed, known) = (Instant::now(), store.known_messages().await);
        let is_stray = |message: &&Message| {
            !known.contains(&message.id) && message.written.is_some_and(|at| killed - at < TIME_TO_SAVE_AN_ID)
        };
        world.discord.read(|state| {
            self.0.extend(state.all_messages().filter(is_stray).map(|stray| (stray.id, stray.edits)));
        });
    }

    fn excuses(&self, message: &Message) -> bool {
        // The players have already waited for each result to be shown, so this excuses no match's only board.
        let is_unordered = message.posthumous || message.in_overlap;
        is_unordered || self.0.contains(&(message.id, message.edits))
    }

    /// Returns how many of the channel's messages had to be excused, and its history.
    pub async fn wait_until_right(
        &self,
        discord: &Discord,
        channel: u64,
        matches: &[StoredMatch],
    ) -> (usize, Vec<Message>) {
        let wrong = |state: &State| -> Vec<Message> {
            state.public(channel).into_iter().filter(|message| !is_right(message, matches)).collect()
        };
        let what = format!("{:#?} to come right: {matches:?}", discord.read(wrong));
        let only_strays =
            |state: &State| Some(wrong(state)).filter(|wrong| wrong.iter().all(|one| self.excuses(one)));
        let left = discord.until(&what, only_strays).await.len();
        (left, discord.read(|state| state.history.as_ref().unwrap()[&channel].clone()))
    }
}
