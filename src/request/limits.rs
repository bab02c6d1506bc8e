//! How often one person may make the bot post or ping. Moves are never limited.

use std::time::Duration;

use super::caller::Caller;
use super::refusal::{Refusal, Result};
use crate::base::{ChannelId, Quota, UserId, clock};
use crate::screen::relative_time;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Post {
    /// To a named person. It stops counting once it is accepted.
    Challenge,
    /// An open challenge, or a game against the computer. It stops counting once someone joins, or it is
    /// played to its end.
    Game,
    /// A board that is posted again with no move: by `/ttt board`, or by `/ttt undo` against the computer.
    Board,
    Offer,
    /// Stats, or a leaderboard.
    Records,
    Share,
    Arena,
}

type Key = (Post, UserId, Option<ChannelId>);

pub(crate) struct PostLimits(Option<Quota<Key>>);

impl Post {
    /// How many count at once, for how many minutes each does, and the refusal of one more. Its wording
    /// names those minutes.
    fn limit(self) -> (usize, u64, Refusal) {
        match self {
            Self::Challenge => (10, 10, Refusal::new("many-challenges")),
            Self::Game => (15, 10, Refusal::new("many-games")),
            Self::Board => (30, 10, Refusal::new("many-boards")),
            Self::Offer => (15, 10, Refusal::new("many-offers")),
            Self::Records => (15, 10, Refusal::new("many-records")),
            Self::Share => (5, 10, Refusal::new("many-shares")),
            Self::Arena => (6, 60, Refusal::new("many-arenas")),
        }
    }

    /// What belongs to playing is counted for each channel, since a person may play in many at once.
    fn key(self, user: UserId, channel: ChannelId) -> Key {
        (self, user, matches!(self, Self::Game | Self::Board | Self::Offer).then_some(channel))
    }
}

impl PostLimits {
    pub fn enforced() -> Self {
        Self(Some(Quota::default()))
    }

    /// For where there is nobody else to disturb.
    pub fn none() -> Self {
        Self(None)
    }

    /// Does `work` if the caller may write here, and make one more such post. Work that fails does not count.
    pub async fn within<T>(
        &self,
        caller: &Caller,
        post: impl Into<Option<Post>>,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let (Some(quota), Some(post)) = (&self.0, post.into()) else { return work.await };
        caller.check_may_post()?;
        let (key, (most, minutes, refusal)) = (post.key(caller.user, caller.place.channel), post.limit());
        quota.take(key, most, Duration::from_mins(minutes)).map_err(|wait| {
            refusal.with("limit", most).with("time", relative_time((clock::now() + wait).as_second() + 1))
        })?;
        work.await.inspect_err(|_| quota.give_back(&key))
    }

    /// The post has led to a game, and so was no nuisance.
    pub fn give_back(&self, post: Post, user: UserId, channel: ChannelId) {
        if let Some(quota) = &self.0 {
            quota.give_back(&post.key(user, channel));
        }
    }

    pub fn tidy(&self) {
        self.0.iter().for_each(Quota::tidy);
    }
}
