//! `/ttt arena`, and what its buttons do.

use super::buttons::{Key, Press};
use super::runner::Arenas;
use super::screens;
use super::screens::{BADGE, next_game_button};
use super::sql::scoring;
use super::standings::{
    Arena, ArenaId, ArenaPhase, LONGEST_ARENA_MINUTES, MOST_ENTRANTS, STANDINGS, Standings,
};
use crate::base::{Named, clock, new_id};
use crate::game::Mode;
use crate::matches::Tournaments;
use crate::messages::{Message, MessageKey, Update};
use crate::request::{Answer, Caller, Command, OptionKind, Parent, Placement, Plan, Post, Refusal, Result};
use crate::screen::Reply;
use crate::store::Session;

const USUAL_MINUTES: i64 = 15;

/// What a match needs of its arena.
pub(crate) const TOURNAMENTS: Tournaments =
    Tournaments { badge: BADGE, scoring, next_game: next_game_button };

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Start { mode: Mode, minutes: Option<i64> },
    Press(Press),
}

pub(crate) fn commands() -> Vec<Command<Action>> {
    let options = [
        ("mode", OptionKind::Choice(Mode::names, "summary")),
        ("minutes", OptionKind::Integer(1, LONGEST_ARENA_MINUTES)),
    ];
    vec![Parent::Ttt.command("arena", &options, |given| {
        Ok(Action::Start {
            mode: given.choice("mode")?.unwrap_or_default(),
            minutes: given.integer("minutes")?,
        })
    })]
}

impl Action {
    pub fn plan(self) -> Plan {
        Plan::writing(match self {
            Self::Start { .. } => Placement::Post,
            // These two are on private messages.
            Self::Press(Press { key: Key::Leave | Key::ConfirmEnd, .. }) => Placement::Rewrite,
            Self::Press(Press { key: Key::Join | Key::OwnPlace | Key::End, .. }) => Placement::Private,
        })
    }
}

impl Arenas {
    pub async fn handle(&self, db: Session<'_>, caller: &Caller, action: Action) -> Result<Answer> {
        match action {
            Action::Start { mode, minutes } => self
                .limits
                .within(caller, Post::Arena, self.start(db, caller, mode, minutes))
                .await
                .map(Answer::from),
            Action::Press(press) => self.press(db, caller, press).await,
        }
    }

    async fn start(
        &self,
        db: Session<'_>,
        caller: &Caller,
        mode: Mode,
        minutes: Option<i64>,
    ) -> Result<Update> {
        if caller.place.guild.is_none() || !caller.bot_can_post {
            return Err(Refusal::new("cannot-post"));
        }
        if self.settings.excludes(caller.place.guild, caller.user) {
            return Err(Refusal::new("excluded"));
        }
        let minutes = minutes.unwrap_or(USUAL_MINUTES);
        if !(1..=LONGEST_ARENA_MINUTES.into()).contains(&minutes) {
            return Err(Refusal::new("arena-minutes").with("limit", LONGEST_ARENA_MINUTES));
        }
        let ends_at = clock::now().as_millisecond() + minutes * 60_000;
        let arena =
            Arena { id: new_id(), mode, starter: Some(caller.user), ends_at, phase: ArenaPhase::Open };
        let message =
            Message::new(MessageKey::public(STANDINGS, arena.id.0, 0), caller.place, caller.public_locale());
        if !db.start_arena(arena, &message).await? {
            let (other, running) =
                db.running_arena(caller.place.channel).await?.ok_or(Refusal::UNAVAILABLE)?;
            // The running arena's standings may have been deleted, and then nobody could join or end it.
            // Sending them again posts them anew if they are gone.
            self.schedule.wake(other.id).forget_sent();
            return Err(Refusal::new("arena-running").pointing_to(running.link()));
        }
        let standings = Standings::new(arena, Vec::new(), Vec::new());
        self.schedule.wake(arena.id).note_sent(standings.clone());
        Ok(self.standings_update(message, &standings))
    }

    async fn press(&self, db: Session<'_>, caller: &Caller, Press { id, key }: Press) -> Result<Answer> {
        let words = self.settings.words_for(caller);
        match key {
            Key::Join => self.join(db, caller, id).await?,
            Key::Leave => db.leave_queue(id, caller.user).await?,
            Key::OwnPlace => {}
            Key::End => {
                return check_may_end(db, caller, id).await.map(|()| screens::ask_end(words, id).into());
            }
            Key::ConfirmEnd => {
                check_may_end(db, caller, id).await?;
                db.cut_arena_short(id).await?;
                self.schedule.wake(id);
                return Ok(Reply::saying(words, "done-arena-ended").into());
            }
        }
        let refusal = if key == Key::OwnPlace { Refusal::from } else { Refusal::after_saving };
        let (standings, message) = here(db.standings(id).await.map_err(refusal)?, caller)?;
        // Their next board can then follow this answer, instead of waiting for the channel.
        Ok(Answer::from(screens::own_place(words, &standings, caller.user, message.link())).lending_token())
    }

    async fn join(&self, db: Session<'_>, caller: &Caller, id: ArenaId) -> Result<()> {
        self.matches.check_has_room(caller.user)?;
        // The reason for a failure is looked for afterwards. If it has gone by then, joining is tried once more.
        for _ in 0..2 {
            if db.join_queue(id, caller.place, caller.user).await? {
                self.schedule.wake(id);
                return Ok(());
            }
            let (standings, _) = here(db.standings(id).await?, caller)?;
            if standings.arena.phase != ArenaPhase::Open {
                return Err(Refusal::new("arena-over"));
            }
            if self.settings.excludes(caller.place.guild, caller.user) {
                return Err(Refusal::new("excluded"));
            }
            if let Some(own) = db.game_of(caller.place.channel, caller.user).await? {
                return Err(Refusal::new("finish-first").pointing_to(own.link()));
            }
            let is_new = standings.entrants.iter().all(|entrant| entrant.player != caller.user);
            if is_new && standings.entrants.len() >= MOST_ENTRANTS.into() {
                return Err(Refusal::new("arena-full").with("limit", MOST_ENTRANTS));
            }
        }
        Err(Refusal::UNAVAILABLE)
    }
}

async fn check_may_end(db: Session<'_>, caller: &Caller, id: ArenaId) -> Result<()> {
    let (arena, _) = here(db.arena(id).await?, caller)?;
    if arena.starter != Some(caller.user) && !caller.manages_server {
        Err(Refusal::new("not-your-arena"))
    } else if arena.phase == ArenaPhase::Open {
        Ok(())
    } else {
        Err(Refusal::new("arena-over"))
    }
}

/// A button counts only in its arena's own channel.
fn here<T>(found: Option<(T, Message)>, caller: &Caller) -> Result<(T, Message)> {
    found
        .filter(|(_, message)| message.place.channel == caller.place.channel)
        .ok_or(Refusal::new("arena-over"))
}
