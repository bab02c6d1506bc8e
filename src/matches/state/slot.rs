//! Which games a person may have side by side in one channel.

use strum::{IntoStaticStr, VariantArray};

use super::challenge::{LONG_CLOCK, Venue};
use super::match_::Match;
use crate::base::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Pace {
    Quick,
    /// An hour or more for a move.
    Slow,
    /// It has no clock.
    Private,
}

/// Room for one live game of one person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot {
    pub player: UserId,
    pub pace: Pace,
    /// The other person in a slow game, since there can be one such game with each.
    pub opponent: Option<UserId>,
}

impl Slot {
    pub fn quick(player: UserId) -> Self {
        Self { player, pace: Pace::Quick, opponent: None }
    }
}

impl Match {
    pub fn pace(&self) -> Pace {
        match self.terms.venue {
            Venue::Private => Pace::Private,
            Venue::Channel if self.turn_seconds() >= LONG_CLOCK => Pace::Slow,
            Venue::Channel | Venue::Seats => Pace::Quick,
        }
    }

    /// Those that a game holds, or the one that a challenge's author would need. The lowest id comes first.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let (pace, [x, o]) = (self.pace(), self.people());
        // An open challenge to a slow game needs none, until its opponent is known.
        let needs_none = pace == Pace::Slow && self.play().is_none() && o.is_none();
        let players = self.people_by_id().map(|(_, player)| player);
        players.filter(move |&player| !needs_none && self.committed().contains(&Some(player))).map(
            move |player| {
                let opponent = if x == Some(player) { o } else { x };
                Slot { player, pace, opponent: opponent.filter(|_| pace == Pace::Slow) }
            },
        )
    }

    pub fn is_quick_game_of(&self, user: UserId) -> bool {
        self.is_played_by(user) && self.pace() == Pace::Quick
    }

    /// Whether this new match closes an `earlier` challenge in its channel: by taking the slot that the
    /// challenge needs, or by being the same challenge on other terms.
    pub fn displaces(&self, earlier: &Self) -> bool {
        let is_repeat = self.play().is_none() && self.people() == earlier.people();
        let wants_its_slot = earlier.slots().any(|needed| self.slots().any(|slot| slot == needed));
        earlier.is_open()
            && earlier.play().is_none()
            && earlier.id != self.id
            && (is_repeat || wants_its_slot)
    }
}
