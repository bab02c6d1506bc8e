//! An arena, its entrants and its games.

use std::cmp::Reverse;

use crate::base::{MessageId, UserId};
use crate::game::{ByMark, Mark, Mode};
use crate::matches::TournamentId;
use crate::records::Tally;

pub(crate) type ArenaId = TournamentId;

/// The topics of an arena's two messages.
pub(crate) const STANDINGS: &str = "standings";
pub(crate) const PODIUM: &str = "podium";
pub(crate) const LONGEST_ARENA_MINUTES: u32 = 180;
pub(crate) const MOST_ENTRANTS: u8 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arena {
    pub id: ArenaId,
    pub mode: Mode,
    /// `None` once forgotten.
    pub starter: Option<UserId>,
    /// The Unix millisecond at which pairing stops.
    pub ends_at: i64,
    pub phase: ArenaPhase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArenaPhase {
    Open,
    /// Nobody more is paired, but games go on.
    LastGames,
    Finished,
}

/// Someone who has pressed Play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entrant {
    pub player: UserId,
    pub tally: Tally,
    /// The Unix millisecond at which they joined the queue, if they are in it.
    pub waiting_since: Option<i64>,
    /// Games as X, less games as O.
    pub x_surplus: i64,
    pub last_side: Option<Mark>,
    pub last_opponent: Option<UserId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ArenaGame {
    pub players: ByMark<UserId>,
    /// Its board, once that has been posted.
    pub message: Option<MessageId>,
}

/// An arena as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    pub arena: Arena,
    /// Best first.
    pub entrants: Vec<Entrant>,
    /// The games under way, in the order of their better player.
    pub games: Vec<ArenaGame>,
}

impl Arena {
    pub fn turn_seconds(self) -> u32 {
        if self.mode == Mode::Ultimate { 60 } else { 30 }
    }
}

impl Entrant {
    pub fn points(self) -> i64 {
        2 * self.tally.wins + self.tally.draws
    }

    /// How many of their games have had a result.
    pub fn games(self) -> i64 {
        self.tally.wins + self.tally.losses + self.tally.draws
    }
}

impl ArenaGame {
    pub fn has(self, player: UserId) -> bool {
        self.players.x == player || self.players.o == player
    }
}

impl Standings {
    /// `entrants` come in the order in which they joined, which settles a complete tie.
    pub fn new(arena: Arena, mut entrants: Vec<Entrant>, mut games: Vec<ArenaGame>) -> Self {
        if arena.phase == ArenaPhase::Finished {
            entrants.retain(|entrant| entrant.games() > 0);
            games.clear();
        }
        entrants.sort_by_key(|entrant| (Reverse((entrant.points(), entrant.tally.wins)), entrant.games()));
        games.sort_by_cached_key(|game| entrants.iter().position(|entrant| game.has(entrant.player)));
        Self { arena, entrants, games }
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Entrant> {
        let is_open = self.arena.phase == ArenaPhase::Open;
        self.entrants.iter().filter(move |entrant| is_open && entrant.waiting_since.is_some())
    }

    /// Whoever leads among those who have finished a game.
    pub fn leader(&self) -> Option<UserId> {
        self.entrants.iter().find(|entrant| entrant.games() > 0).map(|entrant| entrant.player)
    }
}
