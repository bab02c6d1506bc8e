//! Runs an arena: calls those who signed up, pairs its queue, keeps its standings up to date, and finishes it.
//!
//! Each round starts from what the store holds, so a restart or a failure loses nothing. Between rounds
//! it sleeps until something happens or falls due, and asks the store nothing.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::pairing::{PATIENCE, pair};
use super::schedule::{Running, Schedule};
use super::screens;
use super::seats::Seats;
use super::sql::pairing_up;
use super::standings::{
    Activity, Arena, ArenaId, ArenaPhase, CALL, PODIUM, QUEUE_TIME, STANDINGS, Standings,
};
use crate::base::{Place, Shards, Tasks, UserId, clock};
use crate::game::{ByMark, Game};
use crate::matches::{Match, Matches, News, Play, Player, Stage, Terms, Venue};
use crate::messages::{Message, MessageKey, Notices, Posting, Status, Update};
use crate::request::{PostLimits, Result};
use crate::screen::Words;
use crate::settings::ServerSettings;
use crate::store::{Session, Store, StoreError};

/// The wait after something happens, so that people who join the queue together are paired by score.
const GATHERING_MS: i64 = 500;
const RETRY_AFTER_MS: i64 = 3000;
/// While games go on, a round is run this often in case another process ended one and then died.
const CHECK_GAMES_EVERY_MS: i64 = 15_000;
/// A long sleep looks at the date this often, since tokio's clock stops while the machine is suspended.
const LONGEST_SLEEP_MS: i64 = 60_000;

pub(crate) struct Arenas {
    pub(super) schedule: Arc<Schedule>,
    pub(super) seats: Seats,
    pub(super) matches: Arc<Matches>,
    pub(super) settings: Arc<ServerSettings>,
    pub(super) limits: Arc<PostLimits>,
    pub(super) store: Arc<Store>,
    pub(super) notices: Notices,
    news: Mutex<mpsc::UnboundedReceiver<News>>,
}

impl Arenas {
    pub const TOPICS: &[&str] = &[STANDINGS, CALL, PODIUM];

    pub fn new(
        store: Arc<Store>,
        settings: Arc<ServerSettings>,
        limits: Arc<PostLimits>,
        matches: Arc<Matches>,
        notices: Notices,
        news: mpsc::UnboundedReceiver<News>,
    ) -> Self {
        let (schedule, seats) = (Arc::new(Schedule::new()), Seats::new());
        Self { schedule, seats, matches, settings, limits, store, notices, news: news.into() }
    }

    /// Each arena has a task of its own, so that none waits for another.
    pub fn start_upkeep(self: &Arc<Self>, tasks: &mut Tasks) {
        let arenas = Arc::clone(self);
        tasks.spawn("run the arenas", async move {
            let (mut work, mut news) = (JoinSet::new(), arenas.news.lock().await);
            loop {
                tokio::select! {
                    (id, running) = arenas.schedule.next() => drop(work.spawn(Arc::clone(&arenas).run(id, running))),
                    Some(news) = news.recv() => match news {
                        News::Changed(id) => arenas.schedule.nudge(id),
                        News::ToShow(game) => drop(work.spawn(Arc::clone(&arenas).show_game(game))),
                    },
                    Some(ended) = work.join_next() => ended?,
                }
            }
        });
    }

    /// Runs any arena of these shards that this process is not running yet.
    pub async fn take_up(&self, shards: Shards) -> Result<(), StoreError> {
        self.seats.tidy();
        for (arena, message) in self.store.session().running_arenas().await? {
            if shards.serve(message.place.guild) && !self.schedule.has(arena.id) {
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
            return Ok(());
        }
        let Some((standings, of_standings)) = db.standings(id).await? else { return Ok(()) };
        let words = self.words(&message);
        self.notices.update(if message.key.topic == PODIUM {
            Update::new(message, screens::podium(words, &standings, of_standings.link()))
        } else {
            let reply = screens::call(words, id, db.called_in(id, message.key.number).await?);
            let is_too_late = standings.arena.phase != ArenaPhase::Open;
            let posting = if is_too_late { Posting::Never } else { Posting::IfNeeded };
            Update { posting, ..Update::new(message, reply) }
        });
        Ok(())
    }

    pub(super) fn standings_update(&self, message: Message, standings: &Standings) -> Update {
        let (Arena { id, phase, .. }, schedule) = (standings.arena, Arc::clone(&self.schedule));
        let reply =
            screens::standings(self.words(&message), standings, &self.settings.marks(message.place.guild));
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
        // The seats follow in a loop of their own, since 200 of them must not hold up a round.
        let (newest, mut for_seats) = watch::channel(None);
        let rounds = async {
            // Moved in, so that it is dropped after the last round, which ends the seats' loop.
            let newest = newest;
            // After an error, which the store has logged, the round is tried again.
            let retry = |_| Some(now() + RETRY_AFTER_MS);
            while let Some(due) = self.round(id, &running, &newest).await.unwrap_or_else(retry) {
                sleep_until(due, &running).await;
            }
            self.schedule.remove(id);
        };
        let seats = async {
            while for_seats.changed().await.is_ok() {
                let found: Option<(Standings, Place)> = for_seats.borrow_and_update().clone();
                if let Some((standings, place)) = found
                    && self.show_outdated_seats(&standings, place).await.is_err()
                {
                    running.changed.notify_one();
                }
            }
        };
        tokio::join!(rounds, seats);
    }

    /// Returns the Unix millisecond at which the next round is due, or `None` when nothing is left to do.
    async fn round(
        &self,
        id: ArenaId,
        running: &Running,
        newest: &watch::Sender<Option<(Standings, Place)>>,
    ) -> Result<Option<i64>> {
        let mut found = self.store.session().standings(id).await?;
        if let Some((standings, message)) = &found
            && self.act(self.store.session(), standings, message).await?
        {
            found = self.store.session().standings(id).await?;
            // What was done may have made more due.
            self.schedule.nudge(id);
        }
        let (db, Some((mut standings, message))) = (self.store.session(), found) else { return Ok(None) };
        if let Some(game) = standings.entrants.iter().find_map(|entrant| entrant.live_game()) {
            standings.featured = db.load_match(game).await?.and_then(|game| game.live().cloned());
        }
        if !running.has_sent(&standings)
            && running.wait_to_edit().is_zero()
            && let Some(message) = db.revise(message.clone()).await?
        {
            running.note_sent(standings.clone());
            self.notices.update(self.standings_update(message, &standings));
        }
        // If another process has just edited the standings, this one's edit is due, but can wait a moment.
        let to_edit = running.wait_to_edit().max(millis(GATHERING_MS));
        let edit_at = (!running.has_sent(&standings)).then(|| (clock::now() + to_edit).as_millisecond());
        let due = next_event(&standings, now()).into_iter().chain(edit_at).min();
        newest.send_replace(Some((standings, message.place)));
        Ok(due)
    }

    /// Does what is due, and returns whether that changed anything.
    async fn act(&self, db: Session<'_>, standings: &Standings, message: &Message) -> Result<bool> {
        let Arena { id, phase, .. } = standings.arena;
        match phase {
            ArenaPhase::Open if standings.queue().any(|since| since + QUEUE_TIME <= now()) => {
                Ok(db.drop_from_queue(id, now() - QUEUE_TIME).await.map(|()| true)?)
            }
            ArenaPhase::Open => {
                Ok(self.call(db, standings, message).await? | self.pair_up(db, standings, message).await?)
            }
            ArenaPhase::LastGames if db.live_games(id, message.place.channel).await?.is_empty() => {
                self.finish(db, id, message).await.map(|()| true)
            }
            ArenaPhase::SignUp | ArenaPhase::LastGames | ArenaPhase::Finished => Ok(false),
        }
    }

    /// Pings those who signed up, and returns whether there were any.
    async fn call(&self, db: Session<'_>, standings: &Standings, of_standings: &Message) -> Result<bool> {
        let signed_up = standings.entrants.iter().filter(|entrant| entrant.activity == Activity::SignedUp);
        let groups = screens::in_calls(signed_up.map(|entrant| entrant.player));
        for people in &groups {
            let id = standings.arena.id;
            let key = MessageKey::public(CALL, id.0, db.calls_made(id).await? + 1);
            let message = Message::new(key, of_standings.place, &of_standings.locale);
            if db.add_call(id, people, &message).await? {
                self.redraw(db, message).await?;
            }
        }
        Ok(!groups.is_empty())
    }

    /// Returns whether anyone was paired.
    async fn pair_up(&self, db: Session<'_>, standings: &Standings, message: &Message) -> Result<bool> {
        let (arena, place) = (standings.arena, message.place);
        // People who are paired while their clicks cannot be heard would find a board that does not work.
        if standings.queue().count() < 2 || !self.matches.clocks.is_listening_to(place.guild) {
            return Ok(false);
        }
        let game = |pair: ByMark<UserId>| {
            let play = Play::new(ByMark::from_fn(|mark| Player::Person(pair[mark])), Game::new(arena.mode));
            let terms = Terms { tournament: Some(arena.id), venue: Venue::Seats, ..Terms::default() };
            let new = Match::new(place, &message.locale, arena.turn_seconds, terms, Stage::Playing(play));
            let leaving_the_queue = pairing_up(arena.id, &new);
            (new, leaving_the_queue)
        };
        let meetings = db.meetings_in_queue(arena.id).await?;
        let games: Vec<_> = pair(&standings.entrants, &meetings, now()).into_iter().map(game).collect();
        if games.is_empty() {
            return Ok(false);
        }
        // These people began a game of their own while they waited.
        for busy in self.matches.seat(db, place.channel, games).await? {
            db.leave_queue(arena.id, busy).await?;
        }
        Ok(true)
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

/// When something falls due by time alone.
fn next_event(standings: &Standings, now: i64) -> Option<i64> {
    let Standings { arena, entrants, .. } = standings;
    match arena.phase {
        ArenaPhase::SignUp => Some(arena.starts_at),
        ArenaPhase::Open => {
            let first = standings.queue().min();
            // Two in the queue are at the latest paired when patience runs out. If a pairing has failed, or
            // the shard is deaf, they need not wait that long.
            let pairing = first
                .filter(|_| standings.queue().count() > 1)
                .map(|first| (first + PATIENCE).clamp(now + GATHERING_MS, now + RETRY_AFTER_MS));
            let is_busy = |activity| matches!(activity, Activity::Playing(_) | Activity::SignedUp);
            let check = entrants
                .iter()
                .any(|entrant| is_busy(entrant.activity))
                .then_some(now + CHECK_GAMES_EVERY_MS);
            [Some(arena.ends_at), first.map(|first| first + QUEUE_TIME), pairing, check]
                .into_iter()
                .flatten()
                .min()
        }
        ArenaPhase::LastGames => Some(now + CHECK_GAMES_EVERY_MS),
        ArenaPhase::Finished => None,
    }
}

/// Until this Unix millisecond, or just after something happens.
async fn sleep_until(due: i64, running: &Running) {
    while let wait @ 1.. = (due - now()).min(LONGEST_SLEEP_MS) {
        if timeout(millis(wait), running.changed.notified()).await.is_ok() {
            return sleep(millis(GATHERING_MS)).await;
        }
    }
}

fn millis(count: i64) -> Duration {
    Duration::from_millis(count.unsigned_abs())
}

fn now() -> i64 {
    clock::now().as_millisecond()
}
