//! Runs an arena: pairs its queue, keeps its standings up to date, and finishes it.
//!
//! Each round starts from what the store holds, so a restart or a failure loses nothing.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::pairing::pair;
use super::schedule::{Running, Schedule};
use super::screens;
use super::sql::pairing_up;
use super::standings::{Arena, ArenaId, ArenaPhase, PODIUM, STANDINGS, Standings};
use crate::base::{Shards, Tasks, UserId, clock};
use crate::game::{ByMark, Game};
use crate::matches::{Match, Matches, Play, Player, Stage, Terms};
use crate::messages::{Message, MessageKey, Notices, Status, Update};
use crate::request::{PostLimits, Result};
use crate::screen::Words;
use crate::settings::ServerSettings;
use crate::store::{Session, Store, StoreError};

/// The wait after someone joins the queue, so that people who come together are paired by score.
const GATHERING_TIME: Duration = Duration::from_millis(500);
const WHILE_BUSY: Duration = Duration::from_millis(500);
/// A result reaches an arena through the store, so even a quiet one must look now and then.
const WHILE_QUIET: Duration = Duration::from_secs(3);

pub(crate) struct Arenas {
    pub(super) schedule: Arc<Schedule>,
    pub(super) matches: Arc<Matches>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) limits: Arc<PostLimits>,
    store: Arc<Store>,
    notices: Notices,
}

impl Arenas {
    pub const TOPICS: &[&str] = &[STANDINGS, PODIUM];

    pub fn new(
        store: Arc<Store>,
        settings: Arc<ServerSettings>,
        limits: Arc<PostLimits>,
        matches: Arc<Matches>,
        notices: Notices,
    ) -> Self {
        Self { schedule: Arc::new(Schedule::new()), matches, settings, limits, store, notices }
    }

    /// Each arena has a task of its own, so that none waits for another.
    pub fn start_upkeep(self: &Arc<Self>, tasks: &mut Tasks) {
        let arenas = Arc::clone(self);
        tasks.spawn("run the arenas", async move {
            let mut runners = JoinSet::new();
            loop {
                tokio::select! {
                    (id, running) = arenas.schedule.next() => drop(runners.spawn(Arc::clone(&arenas).run(id, running))),
                    Some(ended) = runners.join_next() => ended?,
                }
            }
        });
    }

    /// Runs any arena of these shards that this process is not running yet.
    pub async fn take_up(&self, shards: Shards) -> Result<(), StoreError> {
        for (arena, message) in self.store.session().running_arenas().await? {
            if shards.serve(message.place.guild) {
                self.schedule.wake(arena.id);
            }
        }
        Ok(())
    }

    pub async fn redraw(&self, db: Session<'_>, message: Message) -> Result<(), StoreError> {
        let id = message.key.subject.into();
        if message.key.topic == STANDINGS {
            // Only the arena's own task edits its standings, so that the edits stay far enough apart.
            self.schedule.wake(id).forget_sent();
        } else if let Some((standings, of_standings)) = db.standings(id).await? {
            let reply = screens::podium(self.words(&message), &standings, of_standings.link());
            let may_follow = standings.entrants.iter().map(|entrant| entrant.player).collect();
            self.notices.update(Update { may_follow, ..Update::new(message, reply) });
        }
        Ok(())
    }

    pub(super) fn standings_update(&self, message: Message, standings: &Standings) -> Update {
        let (Arena { id, phase, .. }, schedule) = (standings.arena, Arc::clone(&self.schedule));
        let reply = screens::standings(self.words(&message), message.place, standings);
        Update {
            status: if phase == ArenaPhase::Finished { Status::Closed } else { Status::Open },
            on_arrival: Box::new(move |_| schedule.note_settled(id)),
            ..Update::new(message, reply)
        }
    }

    fn words(&self, message: &Message) -> Words {
        self.settings.words(message.place.guild, &message.locale)
    }

    async fn run(self: Arc<Self>, id: ArenaId, running: Arc<Running>) {
        // After an error, which the store has logged, the round is tried again.
        while let Some(pause) =
            self.round(self.store.session(), id, &running).await.unwrap_or(Some(WHILE_QUIET))
        {
            let gathering = async {
                running.changed.notified().await;
                sleep(GATHERING_TIME).await;
            };
            timeout(pause, gathering).await.ok();
        }
        self.schedule.remove(id);
    }

    /// Returns how long to pause, or `None` when nothing is left to do.
    async fn round(&self, db: Session<'_>, id: ArenaId, running: &Running) -> Result<Option<Duration>> {
        let Some((standings, message)) = db.standings(id).await? else { return Ok(None) };
        let (phase, now) = (standings.arena.phase, clock::now().as_millisecond());
        // People who are paired while their clicks cannot be heard would find a board that does not work.
        if phase == ArenaPhase::Open
            && self.matches.clocks.is_listening_to(message.place.guild)
            && let pairs = pair(&standings.entrants, now)
            && !pairs.is_empty()
        {
            self.seat(db, standings.arena, &message, pairs).await?;
            // The standings are better left to the next round, which will list these games.
            if running.put_off_edit() {
                return Ok(Some(WHILE_BUSY));
            }
        } else if phase == ArenaPhase::LastGames && !db.has_live_games(id, message.place.channel).await? {
            self.finish(db, id, &message).await?;
            return Ok(Some(WHILE_BUSY));
        }

        if !running.has_sent(&standings)
            && running.may_edit()
            && let Some(message) = db.revise(message).await?
        {
            running.note_sent(standings.clone());
            self.notices.update(self.standings_update(message, &standings));
        }
        let time_left = Duration::from_millis((standings.arena.ends_at - now).try_into().unwrap_or(0));
        Ok(match phase {
            ArenaPhase::Finished if running.has_sent(&standings) => None,
            ArenaPhase::Open if running.has_sent(&standings) && standings.waiting().count() < 2 => {
                Some(WHILE_QUIET.min(time_left))
            }
            _ => Some(WHILE_BUSY),
        })
    }

    async fn seat(
        &self,
        db: Session<'_>,
        arena: Arena,
        message: &Message,
        pairs: Vec<ByMark<UserId>>,
    ) -> Result<()> {
        let game = |pair: ByMark<UserId>| {
            let play = Play::new(ByMark::from_fn(|mark| Player::Person(pair[mark])), Game::new(arena.mode));
            let terms = Terms { tournament: Some(arena.id), ..Terms::default() };
            let new =
                Match::new(message.place, &message.locale, arena.turn_seconds(), terms, Stage::Playing(play));
            let leaving_the_queue = pairing_up(arena.id, &new);
            (new, leaving_the_queue)
        };
        // These people began a game of their own while they waited.
        for busy in
            self.matches.seat(db, message.place.channel, pairs.into_iter().map(game).collect()).await?
        {
            db.leave_queue(arena.id, busy).await?;
        }
        Ok(())
    }

    /// The standings are read again, since the last game may only just have ended.
    async fn finish(&self, db: Session<'_>, id: ArenaId, message: &Message) -> Result<()> {
        let winner = db.standings(id).await?.and_then(|(last, _)| last.leader());
        let podium = Message::new(MessageKey::public(PODIUM, id.0, 0), message.place, &message.locale);
        if db.finish_arena(id, winner, &podium).await? {
            self.redraw(db, podium).await?;
        }
        Ok(())
    }
}
