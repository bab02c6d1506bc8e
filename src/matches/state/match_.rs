//! A match: one meeting of two players, from the challenge to the result.

use super::challenge::{Challenge, Lapse, Terms, Venue};
use super::ending::Ending;
use super::play::{Play, Stamp};
use crate::base::{ChannelId, GuildId, Link, Named, Place, UserId, id_types, new_id};
use crate::computer::Level;
use crate::game::{ByMark, Finish, Mark, Mode};
use crate::messages::Delivery;
use crate::request::{Audience, Caller};

id_types!(MatchId);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    pub id: MatchId,
    /// Counts changes, from 1. Every write is conditional on it.
    pub version: u32,
    /// The version at which the position, or a challenge's terms, last changed. A hint or an offer is no new turn.
    pub turn: u32,
    pub place: Place,
    /// The language that Discord suggested for the board. The server's or the host's setting overrides it.
    pub locale: Box<str>,
    /// The time to accept, or the time for each move.
    pub seconds: u32,
    pub terms: Terms,
    pub stage: Stage,
    /// The newest turn for which the first reminder was due.
    pub reminded: u32,
    /// What had been delivered of its board when the match was last read from the store.
    pub delivery: Delivery,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Challenge(Challenge),
    Lapsed(Challenge, Lapse),
    Playing(Play),
    Over(Play, Box<Ending>),
}

/// Where to find a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub id: MatchId,
}

impl Match {
    pub fn new(place: Place, locale: &str, seconds: u32, terms: Terms, stage: Stage) -> Self {
        let (id, delivery) = (new_id(), Delivery::default());
        Self {
            id,
            version: 1,
            turn: 1,
            place,
            locale: locale.into(),
            seconds,
            terms,
            stage,
            reminded: 0,
            delivery,
        }
    }

    /// A challenge that awaits an answer, or a game that awaits a move.
    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Challenge(_) | Stage::Playing(_))
    }

    pub fn is_public(&self) -> bool {
        self.terms.venue == Venue::Channel
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.stage {
            Stage::Playing(play) | Stage::Over(play, _) => Some(play),
            Stage::Challenge(_) | Stage::Lapsed(..) => None,
        }
    }

    pub fn mode(&self) -> Mode {
        match &self.stage {
            Stage::Challenge(challenge) | Stage::Lapsed(challenge, _) => challenge.mode,
            Stage::Playing(play) | Stage::Over(play, _) => play.game.mode(),
        }
    }

    pub fn best_play(&self) -> Option<Finish> {
        if let Stage::Challenge(challenge) = self.stage { challenge.best_play } else { None }
    }

    /// The time for a move, which a challenge only states.
    pub fn turn_seconds(&self) -> u32 {
        match &self.stage {
            Stage::Challenge(challenge) | Stage::Lapsed(challenge, _) => challenge.turn_seconds,
            Stage::Playing(_) | Stage::Over(..) => self.seconds,
        }
    }

    pub fn ending(&self) -> Option<&Ending> {
        if let Stage::Over(_, ending) = &self.stage { Some(ending) } else { None }
    }

    pub fn live(&self) -> Option<&Play> {
        self.play().filter(|_| self.is_open())
    }

    /// What its buttons carry, so that a click on an outdated message can be told. A challenge gets a new
    /// turn with each change of its terms, and counts those in place of undos.
    pub fn stamp(&self) -> Stamp {
        self.play().map_or(Stamp { ply: 0, undos: self.turn.saturating_sub(1) }, Play::stamp)
    }

    /// The game, if a board with this stamp still shows it as it is.
    pub fn live_at(&self, stamp: Stamp) -> Option<&Play> {
        self.live().filter(|play| play.stamp() == stamp)
    }

    /// Its two sides where they are people. A challenge's author comes first.
    pub fn people(&self) -> [Option<UserId>; 2] {
        match &self.stage {
            Stage::Challenge(challenge) | Stage::Lapsed(challenge, _) => [Some(challenge.from), challenge.to],
            Stage::Playing(play) | Stage::Over(play, _) => Mark::BOTH.map(|mark| play.players[mark].person()),
        }
    }

    /// Its people with their sides, the lowest id first. Rows that are changed in this order cannot deadlock.
    pub fn people_by_id(&self) -> impl Iterator<Item = (Mark, UserId)> + use<> {
        let [x, o] = self.people();
        ByMark { x, o }.in_order()
    }

    /// The people who have chosen to be in the match. That leaves out the target of a challenge.
    pub fn committed(&self) -> [Option<UserId>; 2] {
        let [first, second] = self.people();
        [first, second.filter(|_| self.play().is_some())]
    }

    pub fn is_played_by(&self, user: UserId) -> bool {
        self.live().is_some_and(|play| play.mark_of(user).is_some())
    }

    pub fn is_challenge_from(&self, user: UserId) -> bool {
        matches!(self.stage, Stage::Challenge(challenge) if challenge.from == user)
    }

    /// Whoever must act next, or the winner.
    pub fn concerns(&self) -> Option<UserId> {
        match &self.stage {
            Stage::Challenge(challenge) => challenge.to,
            Stage::Lapsed(..) => None,
            Stage::Playing(play) => play.to_move().person(),
            Stage::Over(play, ending) => play.players[ending.verdict.winner()?].person(),
        }
    }

    /// Whether leaving it now would give the opponent a win.
    pub fn costs_a_loss_to_leave(&self) -> bool {
        self.terms.tournament.is_some() || self.live().is_some_and(Play::is_under_way)
    }

    /// Whether it is played for rating, though a pair's daily limit may yet prevent that.
    pub fn is_for_rating(&self) -> bool {
        let has_computer = self.play().is_some_and(|play| play.computer().is_some());
        !self.terms.is_friendly
            && self.place.guild.is_some()
            && !has_computer
            && self.mode().custom().is_none()
    }

    /// The computer's level, when it is the computer's move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.live()?.to_move().level()
    }

    /// Whether a new board may answer this caller. A public one needs their right to write in the channel,
    /// and everyone in the game must be able to see it.
    pub fn can_be_posted_for(&self, caller: &Caller) -> bool {
        let all_would_see = caller.audience != Audience::CallerOnly || self.people().contains(&None);
        !self.is_public() || (all_would_see && !caller.is_read_only)
    }

    pub fn link(&self) -> Link {
        Link { place: self.place, message: self.delivery.message }
    }
}

impl Stage {
    /// As stored.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Challenge(_) => "challenge",
            Self::Lapsed(_, lapse) => lapse.name(),
            Self::Playing(_) => "playing",
            Self::Over(_, ending) => ending.verdict.name(),
        }
    }
}

impl Address {
    pub fn new(place: Place, id: MatchId) -> Self {
        Self { guild: place.guild, channel: place.channel, id }
    }

    pub fn of(match_: &Match) -> Self {
        Self::new(match_.place, match_.id)
    }
}
