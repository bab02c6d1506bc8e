//! Starting an arena, and ending one early.

use super::buttons::Key;
use super::runner::Arenas;
use super::screens;
use super::standings::{Arena, ArenaId, ArenaPhase, STANDINGS, Standings, here};
use crate::base::{clock, new_id};
use crate::game::Mode;
use crate::matches::Clock;
use crate::messages::{Message, MessageKey};
use crate::request::{Answer, Caller, Post, Refusal, Result};
use crate::screen::Reply;
use crate::store::Session;

const USUAL_MINUTES: u32 = 15;
pub(super) const LONGEST_MINUTES: u32 = 180;
pub(super) const LONGEST_SIGN_UP_MINUTES: u32 = 7 * 24 * 60;

/// The options of `/ttt arena`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Start {
    pub mode: Option<Mode>,
    pub minutes: Option<u32>,
    pub clock: Option<Clock>,
    pub starts_in: Option<u32>,
}

impl Start {
    fn arena(self, caller: &Caller, mode: Mode) -> Arena {
        let millis = |minutes: u32| i64::from(minutes) * 60_000;
        let (length, sign_up) = (millis(self.minutes.unwrap_or(USUAL_MINUTES)), self.starts_in.map(millis));
        let starts_at = clock::now().as_millisecond() + sign_up.unwrap_or(0);
        Arena {
            id: new_id(),
            mode,
            starter: Some(caller.user),
            turn_seconds: self.clock.map_or(if mode == Mode::Ultimate { 60 } else { 30 }, Clock::seconds),
            // With no sign-up it is open whatever another process takes the time to be.
            starts_at: if sign_up.is_some() { starts_at } else { 0 },
            ends_at: starts_at + length,
            phase: if sign_up.is_some() { ArenaPhase::SignUp } else { ArenaPhase::Open },
        }
    }
}

impl Arenas {
    pub(super) async fn start(&self, db: Session<'_>, caller: &Caller, start: Start) -> Result<Answer> {
        let arena = start.arena(caller, self.settings.mode(caller.place.guild, start.mode));
        // A second pass finds the arena of someone who was quicker.
        for _ in 0..2 {
            if let Some((running, message)) = db.running_arena(caller.place.channel).await? {
                return Ok(self.point_to(caller, running, &message));
            }
            match self.limits.within(caller, Post::Arena, self.open(db, caller, arena)).await {
                Err(refusal) if refusal == Refusal::new("arena-running") => {}
                opened => return opened,
            }
        }
        Err(Refusal::UNAVAILABLE)
    }

    /// End, or one of its two confirmations.
    pub(super) async fn end(
        &self,
        db: Session<'_>,
        caller: &Caller,
        id: ArenaId,
        key: Key,
    ) -> Result<Answer> {
        let (arena, _) = here(db.arena(id).await?, caller.place)?;
        check_may_end(caller, arena)?;
        let words = self.settings.words_for(caller);
        let done = match (key, arena.phase) {
            (Key::ConfirmEnd, ArenaPhase::SignUp | ArenaPhase::Open) => {
                let ended = db.cut_arena_short(id).await;
                self.schedule.wake(id);
                ended.map(|()| "done-arena-ended")?
            }
            (Key::ConfirmStop, ArenaPhase::LastGames) => {
                for game in db.live_games(id, caller.place.channel).await? {
                    self.matches.stop(db, &game).await?;
                }
                "done-arena-stopped"
            }
            // This also asks again if pairing has stopped since the first question.
            _ => return Ok(screens::ask_end(words, arena).into()),
        };
        Ok(Reply::saying(words, done).into())
    }

    async fn open(&self, db: Session<'_>, caller: &Caller, arena: Arena) -> Result<Answer> {
        if caller.place.guild.is_none() || !caller.bot_can_post {
            return Err(Refusal::new("cannot-post"));
        }
        if self.settings.excludes(caller.place.guild, caller.user) {
            return Err(Refusal::new("excluded"));
        }
        if !self.settings.lets_host(caller) {
            return Err(Refusal::new("staff-host"));
        }
        let key = MessageKey::public(STANDINGS, arena.id.0, 0);
        let message = Message::new(key, caller.place, caller.public_locale());
        if !db.start_arena(arena, &message).await? {
            return Err(Refusal::new("arena-running"));
        }
        let standings = Standings::new(arena, Vec::new(), Vec::new());
        self.schedule.wake(arena.id).note_sent(standings.clone());
        Ok(self.standings_update(message, &standings).into())
    }

    /// The running arena's standings may have been deleted, and then nobody could join it. Sending them
    /// again posts them anew if they are gone. In case that fails too, staff get an End of their own.
    fn point_to(&self, caller: &Caller, running: Arena, standings: &Message) -> Answer {
        self.schedule.wake(running.id).forget_sent();
        let words = self.settings.words_for(caller);
        let rows = Vec::from_iter(caller.is_staff().then(|| vec![screens::end_button(words, running.id)]));
        Answer::aside(Reply {
            rows,
            ..Refusal::new("arena-running").pointing_to(standings.link()).explain(words)
        })
    }
}

/// The starter may be playing, and so only staff can stop the last games.
fn check_may_end(caller: &Caller, arena: Arena) -> Result<()> {
    match arena.phase {
        ArenaPhase::Finished => Err(Refusal::new("arena-over")),
        _ if caller.is_staff() => Ok(()),
        ArenaPhase::LastGames => Err(Refusal::new("last-games")),
        _ if arena.starter == Some(caller.user) => Ok(()),
        _ => Err(Refusal::new("not-your-arena")),
    }
}
