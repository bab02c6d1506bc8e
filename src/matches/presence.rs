//! Who is looking at which board. Discord does not say, so this goes by who has lately acted on one.

use std::time::Duration;

use tokio::time::Instant;

use super::state::{Match, MatchId, Pace};
use crate::base::{Recent, UserId};

/// For this long after acting on a board, a person is taken to be looking at it.
pub(super) const LOOKS_FOR: Duration = Duration::from_secs(30);
const REMEMBERED_FOR: Duration = Duration::from_mins(1);
const MOST_REMEMBERED: usize = 20_000;

/// For each person's last action on a match: when it was, and the version that it showed them.
pub(super) struct Presence(Recent<(MatchId, UserId), (Instant, u32)>);

impl Presence {
    pub fn new() -> Self {
        Self(Recent::new(MOST_REMEMBERED, REMEMBERED_FOR))
    }

    /// A quick game's moves are left out, since nothing asks about them and they would crowd out the rest.
    pub fn note(&self, user: UserId, shown: &Match) {
        if shown.live().is_none() || shown.pace() != Pace::Quick {
            self.0.insert((shown.id, user), (Instant::now(), shown.version));
        }
    }

    /// For when an answer was lost, so that whoever acted may not know what came of it.
    pub fn forget(&self, match_: &Match) {
        match_.people().into_iter().flatten().for_each(|user| self.0.remove(&(match_.id, user)));
    }

    pub fn is_looking(&self, user: UserId, at: MatchId) -> bool {
        self.has_acted_within(user, at, LOOKS_FOR)
    }

    pub fn has_acted_within(&self, user: UserId, on: MatchId, time: Duration) -> bool {
        self.0.get(&(on, user)).is_some_and(|(acted, _)| acted.elapsed() <= time)
    }

    pub fn has_seen(&self, user: UserId, of: MatchId, version: u32) -> bool {
        self.0.get(&(of, user)).is_some_and(|(_, seen)| seen >= version)
    }

    pub fn tidy(&self) {
        self.0.tidy();
    }
}
