//! `/ttt-settings`, and the commands that exclude a player and include them again.

use super::servers::ServerSettings;
use super::values::{DailyChange, Hosts, LONGEST_TURN, MARK_OPTIONS, SettingsChange};
use super::{languages, screens};
use crate::base::{ChannelId, Named};
use crate::game::{ByMark, Mode};
use crate::request::{
    Answer, Caller, Command, OptionKind, Parent, Placement, Plan, Refusal, Result, Shown, Someone,
};
use crate::screen::{Reply, Words, mention, say};
use crate::store::Session;

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Change(SettingsChange),
    SetExcluded(Someone, bool),
    SuggestLanguages(String),
}

impl Action {
    pub fn plan(&self) -> Plan {
        match self {
            Self::Change(_) | Self::SetExcluded(..) => Plan::writing(Placement::Private),
            Self::SuggestLanguages(_) => Plan::reading(Placement::Private),
        }
    }
}

pub(crate) fn commands() -> Vec<Command<Action>> {
    use OptionKind::{Boolean, Channel, Choice, Integer, Language, RequiredPerson, Text};
    let options = [
        ("language", Language),
        ("turn_seconds", Integer(0, LONGEST_TURN)),
        (MARK_OPTIONS.x, Text),
        (MARK_OPTIONS.o, Text),
        ("daily_channel", Channel),
        ("daily_off", Boolean),
        ("arena_hosts", Choice(Hosts::names, "hosts")),
        ("default_mode", Choice(Mode::names, "summary")),
        ("quiet", Boolean),
    ];
    vec![
        Parent::Settings.command("settings", &options, |given| {
            Ok(Action::Change(SettingsChange {
                language: given.text("language")?,
                turn_seconds: given.integer("turn_seconds")?,
                marks: ByMark { x: given.text(MARK_OPTIONS.x)?, o: given.text(MARK_OPTIONS.o)? },
                daily: match (given.channel("daily_channel")?, given.boolean("daily_off")?) {
                    (Some(_), Some(true)) => return Err(Refusal::new("daily-on-and-off")),
                    (Some(channel), _) => Some(DailyChange::To(channel)),
                    (None, Some(true)) => Some(DailyChange::Off),
                    (None, _) => None,
                },
                arena_hosts: given.choice("arena_hosts")?,
                default_mode: given.choice("default_mode")?,
                is_quiet: given.boolean("quiet")?,
            }))
        }),
        Parent::Admin.command("exclude", &[("player", RequiredPerson)], |given| {
            Ok(Action::SetExcluded(given.required_user("player")?, true))
        }),
        Parent::Admin.command("include", &[("player", RequiredPerson)], |given| {
            Ok(Action::SetExcluded(given.required_user("player")?, false))
        }),
    ]
}

impl ServerSettings {
    pub async fn handle(&self, db: Session<'_>, caller: &Caller, action: Action) -> Result<Answer> {
        let reply = match action {
            Action::SuggestLanguages(typed) => {
                let suggestions = languages::suggestions(self.words_for(caller), &caller.locale, &typed);
                return Ok(Shown::Suggestions(suggestions).into());
            }
            Action::Change(change) => {
                let guild = caller.managed_server()?;
                let settings = self.change(db, guild, |old| old.changed(caller, &change)).await?;
                screens::settings(self.words_for(caller), &settings, &self.host)
            }
            Action::SetExcluded(someone, is_excluded) => {
                let guild = caller.managed_server()?;
                let Someone::Person(player) = someone else { return Err(Refusal::new("bot-stats")) };
                self.set_excluded(db, guild, player, is_excluded).await?;
                let (words, key) =
                    (self.words_for(caller), if is_excluded { "done-excluded" } else { "done-included" });
                Reply::sentence(words, &say!(words, key, player = mention(player)))
            }
        };
        Ok(reply.into())
    }

    /// If the action chooses a daily channel: that channel, and the language that the server would then have.
    pub fn daily_channel_after(
        &self,
        caller: &Caller,
        action: &Action,
    ) -> Result<Option<(ChannelId, Words)>> {
        let Action::Change(change @ SettingsChange { daily: Some(DailyChange::To(channel)), .. }) = action
        else {
            return Ok(None);
        };
        let changed = self.of(caller.managed_server()?).changed(caller, change)?;
        Ok(Some((*channel, self.words_by(changed.language.as_deref(), caller.public_locale()))))
    }
}
