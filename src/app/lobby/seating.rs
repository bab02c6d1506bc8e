//! The ways into a game: a challenge, the computer, a rematch, or being paired.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};

use super::address::Address;
use super::matches::Matches;
use super::rules;
use crate::app::Result;
use crate::app::settings::ServerSettings;
use crate::base::{ChannelId, Locks, Recent, UserId};
use crate::model::{
    Audience, Board, Caller, Challenge, Clock, Ending, LONG_CLOCK, Lapse, Match, Opponent, Player, Refusal,
    Rematch, Stage, Start, Terms,
};
use crate::store::Session;

/// How often one person's challenges may ping another, in all channels together.
const PING_INTERVAL: Duration = Duration::from_mins(1);
/// Few enough to leave connections to the database for everyone else.
const SEATED_AT_ONCE: usize = 4;

#[derive(Debug)]
pub(in crate::app) struct Seating {
    matches: Arc<Matches>,
    settings: Arc<ServerSettings>,
    /// Held while people take seats, and taken before a match's lock.
    channels: Locks<ChannelId>,
    /// Who has lately pinged whom with a challenge.
    pings: Recent<(UserId, UserId)>,
}

/// What came of asking for a rematch.
pub(super) enum Asked {
    /// The finished match, which now shows the offer.
    Offered(Match),
    /// The new match.
    Started(Match),
}

impl Seating {
    pub(super) fn new(matches: Arc<Matches>, settings: Arc<ServerSettings>) -> Self {
        Self { matches, settings, channels: Locks::default(), pings: Recent::new(10_000, PING_INTERVAL) }
    }

    pub async fn start(&self, db: Session<'_>, caller: &Caller, start: Start) -> Result<Board> {
        let terms = Terms { clock: start.clock, is_friendly: start.rated == Some(false), arena: None };
        let new =
            self.new_match(caller, terms, opening_stage(caller, start, self.turn_seconds(caller, terms))?);
        if start.rated == Some(true) && !new.is_for_rating() {
            return Err(Refusal::CannotBeRated);
        }
        let _channel = db.queue_for(self.channels.lock(caller.place.channel)).await?;
        let replaced =
            self.matches.open.find(caller.place.channel, |open| open.is_challenge_from(caller.user));
        self.matches.check_limit(&new, replaced.as_ref().map(Match::committed).unwrap_or_default())?;
        let new = self.matches.admit(db.insert(&new).await, new)?;
        self.close_other_challenges(db, &new).await;
        let ping = new.play().is_none()
            && new.concerns().is_some_and(|to| self.pings.insert_if_new((caller.user, to), ()));
        Ok(Board { ping, ..self.matches.boards.board(new) })
    }

    /// Accept, Join, Decline, Cancel, or the switch to the computer.
    pub(super) async fn answer_challenge(
        &self,
        db: Session<'_>,
        user: UserId,
        at: Address,
        answer: fn(Challenge, UserId) -> Result<Stage>,
    ) -> Result<Match> {
        let _channel = db.queue_for(self.channels.lock(at.channel)).await?;
        let rule = |now: &Match| match now.stage {
            Stage::Challenge(challenge) => answer(challenge, user).map(Some),
            _ => rules::outdated(now, user),
        };
        let current = self.matches.change(db, at, rule).await?;
        if current.live().is_some() {
            self.close_other_challenges(db, &current).await;
        }
        Ok(current)
    }

    pub(super) async fn rematch(&self, db: Session<'_>, caller: &Caller, at: Address) -> Result<Asked> {
        let _channel = db.queue_for(self.channels.lock(at.channel)).await?;
        let lock = self.matches.lock(db, at).await?;
        let old = self.matches.reload(db, &lock).await?;
        let (Stage::Over(play, ending), None) = (&old.stage, old.terms.arena) else {
            return Err(Refusal::UnknownButton);
        };
        let rematch = rules::ask_rematch(play, ending, caller.user)?;
        let asked = Stage::Over(play.clone(), Box::new(Ending { rematch, ..**ending }));

        if rematch == ending.rematch {
            return Ok(Asked::Offered(old));
        }
        if rematch != Rematch::Started {
            let offered = self.matches.save(db, &lock, &old, asked).await?;
            return offered.map(Asked::Offered).ok_or(Refusal::Unavailable);
        }
        if !caller.can_post(&old) {
            return Err(Refusal::NobodyWouldSee);
        }
        let finished = old.advanced_to(asked);
        let new = Match {
            locale: old.locale.clone(),
            ..self.new_match(caller, old.terms, rules::rematch(play, ending))
        };
        self.matches.check_limit(&new, [None; 2])?;
        let new = self.matches.admit(db.begin_rematch(&finished, &new).await, new)?;
        // The offer on the old message is out of date. The computer never needed one.
        if ending.rematch != Rematch::Unasked {
            self.matches.boards.announce(finished);
        }
        self.close_other_challenges(db, &new).await;
        Ok(Asked::Started(new))
    }

    /// Stores and announces new games that are all in one channel, and have no player in common.
    pub async fn seat(
        &self,
        db: Session<'_>,
        channel: ChannelId,
        games: Vec<Match>,
    ) -> Result<Vec<Result<()>>> {
        let _channel = db.queue_for(self.channels.lock(channel)).await?;
        let seat = |new: Match| async move {
            let new = self.matches.admit(db.insert(&new).await, new)?;
            self.matches.boards.announce(new.clone());
            self.close_other_challenges(db, &new).await;
            Ok(())
        };
        Ok(stream::iter(games).map(seat).buffer_unordered(SEATED_AT_ONCE).collect().await)
    }

    /// Those that its people had made in the channel. One that cannot be closed expires in its own time.
    async fn close_other_challenges(&self, db: Session<'_>, new: &Match) {
        let lapse = if new.play().is_some() { Lapse::Busy } else { Lapse::Replaced };
        let close = |now: &Match| match now.stage {
            Stage::Challenge(challenge) => Ok(Some(Stage::Lapsed(challenge, lapse))),
            _ => Ok(None),
        };
        for user in new.committed().into_iter().flatten() {
            let is_other = |open: &Match| open.is_challenge_from(user) && open.id != new.id;
            if let Some(other) = self.matches.open.find(new.place.channel, is_other)
                && let Ok(closed) = self.matches.change(db, Address::of(&other), close).await
            {
                self.matches.boards.announce(closed);
            }
        }
    }

    fn turn_seconds(&self, caller: &Caller, terms: Terms) -> u32 {
        terms.clock.map_or_else(|| self.settings.turn_seconds(caller.place.guild), Clock::seconds)
    }

    fn new_match(&self, caller: &Caller, terms: Terms, stage: Stage) -> Match {
        let (to_accept, to_move) = (self.settings.host.challenge_seconds, self.turn_seconds(caller, terms));
        let seconds = match stage {
            Stage::Challenge(_) if terms.clock.is_some() || to_move >= LONG_CLOCK => to_accept.max(to_move),
            Stage::Challenge(_) => to_accept,
            _ => to_move,
        };
        Match::new(caller.place, caller.public_locale(), seconds, terms, stage)
    }
}

fn opening_stage(caller: &Caller, start: Start, turn_seconds: u32) -> Result<Stage> {
    let Start { opponent, mode, level, first, .. } = start;
    let against_computer =
        || rules::new_game(mode, first, caller.user, Player::Computer(level.unwrap_or_default()));
    let to = match opponent {
        Some(Opponent::OtherBot) => return Err(Refusal::ChallengedBot),
        Some(Opponent::Person(user)) if user == caller.user => return Err(Refusal::ChallengedSelf),
        Some(Opponent::Person(_)) if level.is_some() => return Err(Refusal::LevelWithPerson),
        Some(Opponent::Person(user)) => Some(user),
        None if level.is_none() && caller.audience != Audience::BotOnly => None,
        Some(Opponent::ThisBot) | None => return Ok(against_computer()),
    };
    match caller.audience {
        Audience::Channel => Ok(Stage::Challenge(Challenge {
            mode,
            from: caller.user,
            to,
            first,
            turn_seconds: Some(turn_seconds),
        })),
        Audience::BotOnly => Err(Refusal::NobodyElseHere),
        Audience::CallerOnly => Err(Refusal::NobodyWouldSee),
    }
}
