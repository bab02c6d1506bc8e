//! The tables of arenas and their entrants.

mod arenas;
mod calls;
mod entrants;

pub(super) use self::entrants::{pairing_up, scoring};

/// The arena's task hears of a change that another process or feature makes by its standings being owed.
macro_rules! owe_standings {
    ($condition:literal) => {
        concat!(
            "UPDATE messages SET wanted = wanted + 1, is_owed = 1 WHERE topic = 'standings' AND subject IN ( \
                 SELECT id FROM arenas JOIN entrants ON arena = id WHERE finished_at IS NULL AND ",
            $condition,
            ")"
        )
    };
}

/// An excluded player leaves the queue and the sign-up. Their score stays, hidden, so that including them again loses nothing.
pub(crate) const ON_EXCLUSION: &[&str] = &[
    "UPDATE entrants SET waiting_since = NULL, call_number = NULLIF(call_number, 0) \
     WHERE $excluded = 1 AND player = $player AND arena IN (SELECT id FROM arenas WHERE guild = $guild AND finished_at IS NULL)",
    owe_standings!("arenas.guild = $guild AND player = $player"),
];
pub(crate) const FORGET_USER: &[&str] = &[
    "UPDATE arenas SET starter = NULLIF(starter, $user), winner = NULLIF(winner, $user) WHERE $user IN (starter, winner)",
    owe_standings!("player = $user"),
    "DELETE FROM entrants WHERE player = $user",
    "UPDATE entrants SET last_opponent = NULL WHERE last_opponent = $user",
    "DELETE FROM meetings WHERE $user IN (player, opponent)",
];
pub(crate) const FORGET_SERVER: &[&str] = &[
    "DELETE FROM entrants WHERE arena IN (SELECT id FROM arenas WHERE guild = $guild)",
    "DELETE FROM meetings WHERE arena IN (SELECT id FROM arenas WHERE guild = $guild)",
    "DELETE FROM arenas WHERE guild = $guild",
];
