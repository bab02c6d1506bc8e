//! An arena, its entrants and its games.

use std::cmp::Reverse;

use strum::{IntoStaticStr, VariantArray};

use crate::base::{Place, UserId};
use crate::game::{Mark, Mode};
use crate::matches::{MatchId, Play, TournamentId};
use crate::messages::Message;
use crate::records::Tally;
use crate::request::{Refusal, Result};

pub(crate) type ArenaId = TournamentId;

/// The topics of an arena's messages.
pub(crate) const STANDINGS: &str = "standings";
pub(crate) const CALL: &str = "call";
pub(crate) const PODIUM: &str = "podium";
pub(crate) const SEAT: &str = "seat";
pub(crate) const MOST_ENTRANTS: u8 = 200;
/// The milliseconds after which someone is taken out of the queue. A seat can be edited for under 15
/// minutes after a click, and the opponent's first move may take five of them.
pub(crate) const QUEUE_TIME: i64 = 9 * 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arena {
    pub id: ArenaId,
    pub mode: Mode,
    /// `None` once forgotten.
    pub starter: Option<UserId>,
    pub turn_seconds: u32,
    /// The Unix milliseconds at which pairing begins and stops.
    pub starts_at: i64,
    pub ends_at: i64,
    pub phase: ArenaPhase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArenaPhase {
    SignUp,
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
    pub activity: Activity,
    /// Games as X, less games as O.
    pub x_surplus: i64,
    pub last_side: Option<Mark>,
    pub last_opponent: Option<UserId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Idle,
    /// They are to be pinged at the start.
    SignedUp,
    /// In the queue, since this Unix millisecond.
    Waiting(i64),
    Playing(MatchId),
    /// They have not joined the queue since this game.
    HasPlayed(MatchId),
}

/// An arena as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    pub arena: Arena,
    /// Best first.
    pub entrants: Vec<Entrant>,
    /// Those with a seat but no place: the server has excluded them since they joined, or the arena has
    /// finished and they have no result.
    pub unranked: Vec<Entrant>,
    /// The live game of the best-placed player, once that has been looked up.
    pub featured: Option<Play>,
}

/// What put one entrant ahead of another with the same points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum TieBreak {
    Wins,
    Games,
    Joined,
}

impl ArenaPhase {
    pub fn takes_entrants(self) -> bool {
        matches!(self, Self::SignUp | Self::Open)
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

    pub fn waiting_since(self) -> Option<i64> {
        if let Activity::Waiting(since) = self.activity { Some(since) } else { None }
    }

    pub fn live_game(self) -> Option<MatchId> {
        if let Activity::Playing(game) = self.activity { Some(game) } else { None }
    }

    /// Why this entrant ranks above the `next`. `None` if it is by points.
    pub fn tie_break(self, next: Self) -> Option<TieBreak> {
        (self.points() == next.points()).then_some(if self.tally.wins != next.tally.wins {
            TieBreak::Wins
        } else if self.games() != next.games() {
            TieBreak::Games
        } else {
            TieBreak::Joined
        })
    }
}

impl Standings {
    /// `entrants` come in the order in which they joined, which settles a complete tie.
    pub fn new(arena: Arena, mut entrants: Vec<Entrant>, mut unranked: Vec<Entrant>) -> Self {
        if arena.phase == ArenaPhase::Finished {
            unranked.extend(entrants.extract_if(.., |entrant| entrant.games() == 0));
        }
        entrants.sort_by_key(|entrant| {
            (Reverse((entrant.games() > 0, entrant.points(), entrant.tally.wins)), entrant.games())
        });
        Self { arena, entrants, unranked, featured: None }
    }

    /// When each of those in the queue joined it.
    pub fn queue(&self) -> impl Iterator<Item = i64> {
        let is_open = self.arena.phase == ArenaPhase::Open;
        self.entrants.iter().filter(move |_| is_open).filter_map(|entrant| entrant.waiting_since())
    }

    pub fn entrant(&self, player: UserId) -> Option<&Entrant> {
        self.entrants.iter().chain(&self.unranked).find(|entrant| entrant.player == player)
    }

    /// Once pairing has stopped, nobody is waiting for it.
    pub fn activity(&self, player: UserId) -> Activity {
        match self.entrant(player).map_or(Activity::Idle, |entrant| entrant.activity) {
            Activity::Waiting(_) if self.arena.phase != ArenaPhase::Open => Activity::Idle,
            Activity::SignedUp if self.arena.phase != ArenaPhase::SignUp => Activity::Idle,
            activity => activity,
        }
    }

    /// Whoever leads among those who have finished a game.
    pub fn leader(&self) -> Option<UserId> {
        self.entrants.first().filter(|entrant| entrant.games() > 0).map(|entrant| entrant.player)
    }
}

/// A button counts only in its arena's own channel.
pub(super) fn here<T>(found: Option<(T, Message)>, place: Place) -> Result<(T, Message)> {
    found.filter(|(_, message)| message.place.channel == place.channel).ok_or(Refusal::new("arena-over"))
}
