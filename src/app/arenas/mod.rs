//! Arenas: `/ttt arena` and its buttons. The lobby seats their pairs, and the store keeps their scores.

mod pairing;
mod runner;
mod schedule;

use std::sync::Arc;

use self::runner::Runner;
use self::schedule::Schedule;
use super::lobby::Lobby;
use super::notices::Notices;
use super::settings::ServerSettings;
use super::{Result, failed_after_saving};
use crate::base::{Shards, clock, new_id};
use crate::game::Mode;
use crate::model::{
    Arena, ArenaId, ArenaKey, ArenaPhase, Caller, Done, LONGEST_ARENA_MINUTES, MOST_ENTRANTS, Outcome, Post,
    PostContent, Refusal, Standings, Topic,
};
use crate::store::{Session, StoreError};

const USUAL_MINUTES: i64 = 15;

#[derive(Debug)]
pub(super) struct Arenas {
    pub schedule: Arc<Schedule>,
    pub runner: Runner,
    lobby: Arc<Lobby>,
    settings: Arc<ServerSettings>,
}

impl Arenas {
    pub fn new(lobby: Arc<Lobby>, settings: Arc<ServerSettings>, notices: Notices) -> Self {
        let schedule = Arc::new(Schedule::new());
        let runner = Runner {
            schedule: Arc::clone(&schedule),
            lobby: Arc::clone(&lobby),
            settings: Arc::clone(&settings),
            notices,
        };
        Self { schedule, runner, lobby, settings }
    }

    pub async fn restore(&self, db: Session<'_>, shards: Shards) -> std::result::Result<(), StoreError> {
        for (arena, post) in db.running_arenas().await? {
            if shards.serve(post.place.guild) {
                self.schedule.wake(arena.id);
            }
        }
        Ok(())
    }

    pub async fn start(
        &self,
        db: Session<'_>,
        caller: &Caller,
        mode: Mode,
        minutes: Option<i64>,
    ) -> Result<Outcome> {
        if caller.place.guild.is_none() || !caller.bot_can_post {
            return Err(Refusal::CannotPostHere);
        }
        let minutes = minutes.unwrap_or(USUAL_MINUTES);
        if !(1..=LONGEST_ARENA_MINUTES.into()).contains(&minutes) {
            return Err(Refusal::ArenaMinutesOutOfRange);
        }
        let ends_at = clock::now().as_millisecond() + minutes * 60_000;
        let arena =
            Arena { id: new_id(), mode, starter: Some(caller.user), ends_at, phase: ArenaPhase::Open };
        let post = Post::new(Topic::Standings(arena.id), caller.place, caller.public_locale());
        if !db.start_arena(arena, &post).await? {
            let (other, running) =
                db.running_arena(caller.place.channel).await?.ok_or(Refusal::Unavailable)?;
            // If its message was deleted, which only an edit finds out, nobody can join or end it.
            self.schedule.wake(other.id).forget_sent();
            return Err(Refusal::ArenaRunning(running.link()));
        }
        let standings = Standings::new(arena, Vec::new(), Vec::new());
        self.schedule.wake(arena.id).note_sent(standings.clone());
        Ok(Outcome::Post(Box::new(post), PostContent::Standings(standings)))
    }

    pub async fn press(
        &self,
        db: Session<'_>,
        caller: &Caller,
        id: ArenaId,
        key: ArenaKey,
    ) -> Result<Outcome> {
        match key {
            ArenaKey::Join => self.join(db, caller, id).await?,
            ArenaKey::Leave => db.leave_queue(id, caller.user).await?,
            ArenaKey::OwnPlace => {}
            ArenaKey::End => return check_may_end(db, caller, id).await.map(|()| Outcome::AskEndArena(id)),
            ArenaKey::ConfirmEnd => {
                check_may_end(db, caller, id).await?;
                db.cut_arena_short(id).await?;
                self.schedule.wake(id);
                return Ok(Outcome::Done(Done::ArenaEnded));
            }
        }
        let refusal = if key == ArenaKey::OwnPlace { Refusal::from } else { failed_after_saving };
        let (standings, post) = here(db.standings(id).await.map_err(refusal)?, caller)?;
        Ok(Outcome::ArenaPlace { standings, player: caller.user, link: post.link() })
    }

    async fn join(&self, db: Session<'_>, caller: &Caller, id: ArenaId) -> Result<()> {
        self.lobby.matches.check_has_room(caller.user)?;
        // The game that was in the way may have ended by the time that it is looked for.
        for _ in 0..2 {
            if db.join_queue(id, caller.place, caller.user).await? {
                self.schedule.wake(id);
                return Ok(());
            }
            let (standings, _) = here(db.standings(id).await?, caller)?;
            if standings.arena.phase != ArenaPhase::Open {
                return Err(Refusal::ArenaOver);
            }
            if self.settings.excludes(caller.place.guild, caller.user) {
                return Err(Refusal::Excluded);
            }
            if let Some(own) = db
                .open_in(caller.place.channel, caller.user)
                .await?
                .iter()
                .find(|open| open.is_played_by(caller.user))
            {
                return Err(Refusal::FinishFirst(own.link()));
            }
            let is_new = standings.entrants.iter().all(|entrant| entrant.player != caller.user);
            if is_new && standings.entrants.len() >= MOST_ENTRANTS.into() {
                return Err(Refusal::ArenaFull);
            }
        }
        Err(Refusal::Unavailable)
    }
}

async fn check_may_end(db: Session<'_>, caller: &Caller, id: ArenaId) -> Result<()> {
    let (arena, _) = here(db.arena(id).await?, caller)?;
    if arena.starter != Some(caller.user) && !caller.manages_server {
        Err(Refusal::NotYourArena)
    } else if arena.phase == ArenaPhase::Open {
        Ok(())
    } else {
        Err(Refusal::ArenaOver)
    }
}

/// A button counts only in its arena's own channel.
fn here<T>(found: Option<(T, Post)>, caller: &Caller) -> Result<(T, Post)> {
    found.filter(|(_, post)| post.place.channel == caller.place.channel).ok_or(Refusal::ArenaOver)
}
