//! Who asks, and where.

use super::refusal::Refusal;
use crate::base::{GuildId, Place, UserId};

#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub user: UserId,
    pub locale: String,
    pub manages: Manages,
    pub place: Place,
    /// They may read the channel but not write in it, and so the bot must not write for them.
    pub is_read_only: bool,
    /// Whether the bot may write in the channel unasked.
    pub bot_can_post: bool,
    pub server_locale: Option<String>,
    pub audience: Audience,
}

/// The most that their permissions let them manage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manages {
    Nothing,
    Events,
    Server,
}

/// Who can see a public reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Channel,
    /// The caller's DM with the bot.
    BotOnly,
    /// A user install without Use External Apps, where Discord makes every reply private.
    CallerOnly,
}

impl Caller {
    /// The server, if the caller may manage it. A server can open a command to anyone, so Discord's
    /// own check is not enough.
    pub fn managed_server(&self) -> Result<GuildId, Refusal> {
        let guild = self.place.guild.ok_or(Refusal::new("server-only"))?;
        if self.manages == Manages::Server { Ok(guild) } else { Err(Refusal::new("manage-server")) }
    }

    pub fn check_may_post(&self) -> Result<(), Refusal> {
        if self.is_read_only { Err(Refusal::new("read-only")) } else { Ok(()) }
    }

    pub fn is_staff(&self) -> bool {
        self.manages != Manages::Nothing
    }

    /// The server's locale, unless that is `en-US`, which most report only because nobody changed it.
    pub fn public_locale(&self) -> &str {
        self.server_locale.as_deref().filter(|&locale| locale != "en-US").unwrap_or(&self.locale)
    }
}
