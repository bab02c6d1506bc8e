//! The tables of arenas and their entrants.

mod arenas;
mod entrants;

pub(super) use self::entrants::{pairing_up, scoring};

/// An excluded player leaves the queue. Their score stays, hidden, so that including them again loses nothing.
pub(crate) const ON_EXCLUSION: &str = "UPDATE entrants SET waiting_since = NULL WHERE $excluded = 1 AND player = $player \
    AND arena IN (SELECT id FROM arenas WHERE guild = $guild AND finished_at IS NULL)";
pub(crate) const FORGET_USER: &[&str] = &[
    "UPDATE arenas SET starter = NULLIF(starter, $user), winner = NULLIF(winner, $user) WHERE $user IN (starter, winner)",
    "DELETE FROM entrants WHERE player = $user",
    "UPDATE entrants SET last_opponent = NULL WHERE last_opponent = $user",
];
pub(crate) const FORGET_SERVER: &[&str] = &[
    "DELETE FROM entrants WHERE arena IN (SELECT id FROM arenas WHERE guild = $guild)",
    "DELETE FROM arenas WHERE guild = $guild",
];
