//! The ways into a game: a challenge, the computer, or being paired.

use futures_util::{StreamExt, stream};

use super::buttons::Key;
use super::changes::{Matches, slot_taken};
use super::rules;
use super::rules::{Amendment, Change};
use super::screens::Board;
use super::sql::Written;
use super::state::{Address, Clock, LONGEST_IDLE, Lapse, Match, Stage, Stamp, Start, Terms, Venue};
use super::tournaments::Handled;
use crate::base::{ChannelId, UserId};
use crate::computer::Level;
use crate::request::{Caller, Refusal, Result};
use crate::store::{Session, Statement};

/// Few enough to leave connections to the database for everyone else.
const SEATED_AT_ONCE: usize = 4;

impl Matches {
    pub(super) async fn start(&self, db: Session<'_>, caller: &Caller, start: Start) -> Result<Board> {
        let terms = Terms { clock: start.clock, is_friendly: start.rated == Some(false), ..Terms::default() };
        let guild = caller.place.guild;
        let is_private = start.makes_a_private_game(caller.audience, self.settings.is_quiet(guild));
        let terms = if is_private { terms.made_private() } else { terms };
        let (mode, seconds) = (self.settings.mode(guild, start.mode), self.turn_seconds(caller, terms));
        let mut new = self.new_match(caller, terms, rules::opening_stage(caller, start, mode, seconds)?);
        if start.rated == Some(true) && !new.is_for_rating() {
            let is_custom = mode.custom().is_some();
            return Err(if is_custom {
                Refusal::new("rated-with-rules")
            } else {
                Refusal::new("cannot-be-rated")
            });
        }
        if let Stage::Challenge(challenge) = &mut new.stage {
            challenge.best_play = self.best_play(caller.user, mode).await;
        }
        let _channel = db.queue_for(self.channels.lock(caller.place.channel)).await?;
        let replaced = self.open.find(caller.place.channel, |open| new.displaces(open));
        self.check_limit(&new, replaced.as_ref().map(Match::committed).unwrap_or_default())?;
        let post = rules::post_of(&new);
        let storing = async { self.admit(db.insert_match(&new, Vec::new()).await, new) };
        let new = self.limits.within(caller, post, storing).await?;
        self.close_other_challenges(db, &new).await;
        let ping = new
            .concerns()
            .filter(|&to| new.play().is_none() && self.pings.insert_if_new((caller.user, to), ()));
        Ok(Board { ping, ..self.boards.seen_by(caller.user, new) })
    }

    /// A click on a challenge: Accept, Join, Decline, Cancel, or a choice in one of its menus.
    pub(super) async fn answer_challenge(
        &self,
        db: Session<'_>,
        user: UserId,
        at: Address,
        stamp: Stamp,
        key: Key,
    ) -> Result<Handled> {
        let best_play = if let Key::SetMode(mode) = key { self.best_play(user, mode).await } else { None };
        let channel = db.queue_for(self.channels.lock(at.channel)).await?;
        let to_accept = self.settings.host.challenge_seconds;
        let rule = |now: &Match| match (key, &now.stage) {
            (Key::Accept, _) => rules::accept_as_seen(now, user, stamp, self.is_author_away(now)),
            (Key::SetMode(mode), _) => rules::amend(now, user, Amendment::Mode(mode, best_play), to_accept),
            (Key::SetClock(clock), _) => {
                let change = rules::amend(now, user, Amendment::Clock(clock), to_accept)?;
                change.iter().try_for_each(|change| self.check_slot_is_free(&change.apply_to(now)))?;
                Ok(change)
            }
            (Key::Decline, &Stage::Challenge(challenge)) => rules::decline(challenge, user).map(Some),
            (_, &Stage::Challenge(challenge)) => {
                rules::play_computer(challenge, user, key.level().unwrap_or_default()).map(Some)
            }
            _ => rules::outdated(now, user),
        };
        let (current, change) = self.change_and_tell(db, at, rule).await?;
        if current.live().is_some() {
            self.close_other_challenges(db, &current).await;
        }
        drop(channel);
        let missed = change.map(|change| change.missed).unwrap_or_default();
        let ping = current.pings_for(missed).next().and_then(|message| self.ping(&current, message));
        Ok(match self.show(db, self.boards.board_for(user, current)).await {
            Handled::Answered(answer) => answer.followed_by(ping).into(),
            on_seats @ Handled::OnPrivateBoards(..) => on_seats,
        })
    }

    /// On a quiet server, a challenge cannot become a game against the computer, since that must be private.
    /// So it is closed, and a new game takes its terms.
    pub(super) async fn play_computer_privately(
        &self,
        db: Session<'_>,
        caller: &Caller,
        at: Address,
        level: Level,
    ) -> Result<Handled> {
        let lock = self.lock(db, at).await?;
        let old = self.reload(db, &lock).await?;
        let Stage::Challenge(challenge) = old.stage else {
            rules::outdated(&old, caller.user)?;
            drop(lock);
            return Ok(self.show(db, self.boards.board(old)).await);
        };
        let stage = rules::play_computer(challenge, caller.user, level)?.stage;
        let new = self.new_match(caller, old.terms.made_private(), stage);
        let closed = Change::lapsed(challenge, Lapse::Busy).apply_to(&old);
        let new = self.admit(db.insert_sequel(&closed, true, &new).await, new)?;
        self.boards.presence.note(caller.user, &closed);
        self.boards.announce(self.keep(closed));
        drop(lock);
        Ok(self.show_anew(db, self.boards.board(new)).await)
    }

    /// Stores and announces new games that are all in one channel, and have no player in common.
    /// Each comes with statements that must succeed along with it. Returns the people who turn out
    /// to be playing already. A game that fails for another reason is just left out.
    pub async fn seat(
        &self,
        db: Session<'_>,
        channel: ChannelId,
        games: Vec<(Match, Vec<Statement>)>,
    ) -> Result<Vec<UserId>> {
        let _channel = db.queue_for(self.channels.lock(channel)).await?;
        let seat = |(new, along_with): (Match, _)| async move {
            let written = db.insert_match(&new, along_with).await;
            if let Ok(Written::SlotTaken(slot, _)) = written {
                return Some(slot.player);
            }
            let new = self.admit(written, new).ok()?;
            self.boards.announce(new.clone());
            self.close_other_challenges(db, &new).await;
            None
        };
        let busy: Vec<_> = stream::iter(games).map(seat).buffer_unordered(SEATED_AT_ONCE).collect().await;
        Ok(busy.into_iter().flatten().collect())
    }

    /// Closes the challenges that `new` displaces. If that fails, they expire as usual.
    pub(super) async fn close_other_challenges(&self, db: Session<'_>, new: &Match) {
        let lapse = if new.play().is_some() { Lapse::Busy } else { Lapse::Replaced };
        let close = |now: &Match| match now.stage {
            Stage::Challenge(challenge) if new.displaces(now) => Ok(Some(Change::lapsed(challenge, lapse))),
            _ => Ok(None),
        };
        for other in self.open.find_all(new.place.channel, |open| new.displaces(open)) {
            if let Ok(closed) = self.change(db, Address::of(&other), close).await {
                self.boards.announce(closed);
            }
        }
    }

    /// Refuses a challenge whose author already has a game in the slot that it needs. Only the cache is
    /// asked, since the store checks again at Accept.
    fn check_slot_is_free(&self, challenge: &Match) -> Result<()> {
        challenge.slots().try_for_each(|slot| {
            let holds_it = |open: &Match| open.play().is_some() && open.slots().any(|held| held == slot);
            self.open
                .find(challenge.place.channel, holds_it)
                .map_or(Ok(()), |game| Err(slot_taken(slot, game.link())))
        })
    }

    fn turn_seconds(&self, caller: &Caller, terms: Terms) -> u32 {
        terms.clock.map_or_else(|| self.settings.turn_seconds(caller.place.guild), Clock::seconds)
    }

    pub(super) fn new_match(&self, caller: &Caller, terms: Terms, stage: Stage) -> Match {
        let seconds = match stage {
            Stage::Challenge(challenge) => {
                rules::seconds_open(challenge, terms.clock, self.settings.host.challenge_seconds)
            }
            _ if terms.venue == Venue::Private => LONGEST_IDLE,
            _ => self.turn_seconds(caller, terms),
        };
        let locale = if terms.venue == Venue::Private { &caller.locale } else { caller.public_locale() };
        Match::new(caller.place, locale, seconds, terms, stage)
    }
}
