//! `/ttt leaderboard` and `/ttt-admin new-season`.

use std::sync::Arc;

use super::buttons::Press;
use super::leaderboard::{Leaderboard, best_of_season};
use super::screens;
use crate::base::Named;
use crate::game::Mode;
use crate::messages::{Message, MessageKey, Notices, Update};
use crate::request::{
    Answer, Caller, Command, OptionKind, Parent, Placement, Plan, Post, PostLimits, Refusal, Result,
};
use crate::screen::{Reply, say};
use crate::settings::ServerSettings;
use crate::store::{Session, StoreError};

/// The topic of the post that ends a season. Its subject is the server, and its number the season.
const SEASON: &str = "season";

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Leaderboard { mode: Option<Mode>, season: Option<i64> },
    NewSeason,
    Press(Press),
}

pub(crate) fn commands() -> Vec<Command<Action>> {
    let options =
        [("mode", OptionKind::Choice(Mode::names, "mode")), ("season", OptionKind::Integer(1, u32::MAX))];
    vec![
        Parent::Ttt.command("leaderboard", &options, |given| {
            Ok(Action::Leaderboard { mode: given.choice("mode")?, season: given.integer("season")? })
        }),
        Parent::Admin.command("new-season", &[], |_| Ok(Action::NewSeason)),
    ]
}

impl Action {
    pub fn plan(self, is_quiet: bool) -> Plan {
        match self {
            Self::Leaderboard { .. } => Plan::reading(Placement::post_unless(is_quiet)),
            Self::Press(Press::Page { .. } | Press::Ranking { .. }) => Plan::reading(Placement::Rewrite),
            Self::NewSeason => Plan::writing(Placement::Private),
            Self::Press(Press::EndSeason(_)) => Plan::writing(Placement::Rewrite),
        }
    }
}

pub(crate) struct Records {
    pub settings: Arc<ServerSettings>,
    pub limits: Arc<PostLimits>,
    pub notices: Notices,
}

impl Records {
    pub const TOPICS: &[&str] = &[SEASON];

    pub async fn handle(&self, db: Session<'_>, caller: &Caller, action: Action) -> Result<Answer> {
        let leaderboard = async |mode, season, page| {
            let leaderboard = Leaderboard::read(db, caller, mode, season, page).await?;
            Ok(screens::leaderboard(self.settings.words_for_records(caller), &leaderboard).into())
        };
        match action {
            Action::Leaderboard { mode, season } => {
                let guild = caller.place.guild;
                let post = (!self.settings.is_quiet(guild)).then_some(Post::Records);
                let mode = mode.or_else(|| self.settings.default_mode(guild));
                self.limits.within(caller, post, leaderboard(mode, season, 0)).await
            }
            Action::Press(Press::Ranking { season, mode }) => {
                leaderboard(Some(mode), Some(season.into()), 0).await
            }
            Action::Press(Press::Page { season, mode, page }) => {
                leaderboard(Some(mode), (season > 0).then_some(season.into()), page).await
            }
            Action::NewSeason => {
                let season = db.current_season(caller.managed_server()?).await?;
                Ok(screens::ask_new_season(self.settings.words_for(caller), season).into())
            }
            Action::Press(Press::EndSeason(season)) => self.end_season(db, caller, season).await,
        }
    }

    pub async fn redraw(&self, db: Session<'_>, message: Message) -> Result<(), StoreError> {
        self.notices.update(self.announcement(db, message).await?);
        Ok(())
    }

    async fn end_season(&self, db: Session<'_>, caller: &Caller, season: u32) -> Result<Answer> {
        let guild = caller.managed_server()?;
        let message =
            Message::new(MessageKey::public(SEASON, guild.0, season), caller.place, caller.public_locale());
        if !db.end_season(guild, season, &message).await? {
            return Err(Refusal::new("season-over"));
        }
        // Should this fail, the message is still owed, and is drawn later.
        let announcement = self.announcement(db, message).await.ok();
        let words = self.settings.words_for(caller);
        let done = Reply::sentence(words, &say!(words, "done-new-season", season = season + 1));
        Ok(Answer::from(done).followed_by(announcement))
    }

    async fn announcement(&self, db: Session<'_>, message: Message) -> Result<Update, StoreError> {
        let (guild, season) = (message.key.subject.into(), message.key.number.try_into().unwrap_or_default());
        let best = best_of_season(db, guild, season, 3).await?;
        let reply = screens::season_end(self.settings.words(Some(guild), &message.locale), season, &best);
        Ok(Update::new(message, reply))
    }
}
