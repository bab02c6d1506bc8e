//! `/ttt arena`, and what its buttons do.

use super::buttons::{Key, Press};
use super::hosting::{LONGEST_MINUTES, LONGEST_SIGN_UP_MINUTES, Start};
use super::runner::Arenas;
use super::screens::{BADGE, next_game_button};
use super::sql::scoring;
use super::standings::{ArenaId, ArenaPhase, MOST_ENTRANTS, here};
use crate::base::Named;
use crate::game::Mode;
use crate::matches::{Clock, Tournaments, Venue};
use crate::request::{Answer, Caller, Command, OptionKind, Parent, Placement, Plan, Refusal, Result};
use crate::store::Session;

/// What a match needs of its arena.
pub(crate) const TOURNAMENTS: Tournaments =
    Tournaments { badge: BADGE, scoring, next_game: next_game_button };

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Start(Start),
    Press(Press),
}

pub(crate) fn commands() -> Vec<Command<Action>> {
    let options = [
        ("mode", OptionKind::Choice(Mode::names, "summary")),
        ("minutes", OptionKind::Integer(1, LONGEST_MINUTES)),
        ("clock", OptionKind::Durations(|| Clock::choices(Clock::QUICK))),
        ("starts_in", OptionKind::Integer(1, LONGEST_SIGN_UP_MINUTES)),
        ("rules", OptionKind::Rules),
    ];
    vec![Parent::Ttt.command("arena", &options, |given| {
        Ok(Action::Start(Start {
            mode: given.mode_or_rules()?,
            minutes: given.count("minutes", LONGEST_MINUTES)?,
            clock: given.choice_among("clock", Clock::QUICK)?,
            starts_in: given.count("starts_in", LONGEST_SIGN_UP_MINUTES)?,
        }))
    })]
}

impl Action {
    pub fn makes_a_seat(self) -> bool {
        matches!(self, Self::Press(Press { key: Key::Play | Key::OwnPlace, .. }))
    }

    pub fn plan(self) -> Plan {
        Plan::writing(match self {
            Self::Start(_) => Placement::Post,
            Self::Press(Press { key, .. }) => match key {
                Key::Play | Key::OwnPlace | Key::End => Placement::Private,
                // These are on private messages.
                Key::Next | Key::Leave | Key::Refresh | Key::ConfirmEnd | Key::ConfirmStop => {
                    Placement::Rewrite
                }
            },
        })
    }
}

impl Arenas {
    pub async fn handle(&self, db: Session<'_>, caller: &Caller, action: Action) -> Result<Answer> {
        let Press { id, key } = match action {
            Action::Start(start) => return self.start(db, caller, start).await,
            Action::Press(press) => press,
        };
        let changed = match key {
            Key::OwnPlace | Key::Refresh => return self.answer_with_seat(db, caller, id).await,
            Key::End | Key::ConfirmEnd | Key::ConfirmStop => return self.end(db, caller, id, key).await,
            Key::Play | Key::Next => self.join(db, caller, id).await,
            Key::Leave => db.leave_queue(id, caller.user).await.map_err(Refusal::from),
        };
        // Even after a failure, since the change may have been made all the same, or by another process.
        self.schedule.nudge(id);
        changed?;
        let answer = self.answer_with_seat(db, caller, id).await;
        answer.map_err(|refusal| if refusal == Refusal::UNAVAILABLE { Refusal::UNCONFIRMED } else { refusal })
    }

    /// Puts the caller in the queue, or signs them up. An entrant who is playing, or who comes too late,
    /// is left where they stand.
    async fn join(&self, db: Session<'_>, caller: &Caller, id: ArenaId) -> Result<()> {
        // The reason for a failure is looked for afterwards. If it has gone by then, joining is tried once more.
        for _ in 0..2 {
            let has_room = self.matches.check_has_room(caller.user);
            if has_room.is_ok() && db.join_queue(id, caller.place, caller.user).await? {
                self.schedule.wake(id);
                return Ok(());
            }
            let (standings, _) = here(db.standings(id).await?, caller.place)?;
            let (own, phase) = (standings.entrant(caller.user), standings.arena.phase);
            if own.is_some_and(|own| own.live_game().is_some() || !phase.takes_entrants()) {
                return Ok(());
            }
            if !phase.takes_entrants() {
                return Err(Refusal::new("arena-over"));
            }
            if self.settings.excludes(caller.place.guild, caller.user) {
                return Err(Refusal::new("excluded"));
            }
            if phase == ArenaPhase::Open
                && let Some(other) = db.quick_game_of(caller.place.channel, caller.user).await?
            {
                // They may only just have been paired.
                let refusal = Refusal::new("finish-first").pointing_to(other.link());
                return if other.terms.venue == Venue::Seats { Ok(()) } else { Err(refusal) };
            }
            if own.is_none() && standings.entrants.len() >= MOST_ENTRANTS.into() {
                return Err(Refusal::new("arena-full").with("limit", MOST_ENTRANTS));
            }
            has_room?;
        }
        Err(Refusal::UNAVAILABLE)
    }
}
