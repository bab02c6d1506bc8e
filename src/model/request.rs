//! What a person asks for, whichever front end they use.

use super::{Command, Key, Match, Press, PuzzleKey, Refusal};
use crate::base::{GuildId, InteractionId, Place, UserId};

#[derive(Clone, Debug)]
pub(crate) struct Request {
    /// `None` where no other process could get the same request.
    pub id: Option<InteractionId>,
    pub caller: Caller,
    /// A request that could not be read still gets its refusal in the right language.
    pub action: Result<Action, Refusal>,
}

/// Who asks, and where.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub user: UserId,
    pub locale: String,
    pub manages_server: bool,
    pub place: Place,
    /// Whether the bot may write in the channel unasked.
    pub bot_can_post: bool,
    pub server_locale: Option<String>,
    pub audience: Audience,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Command(Command),
    Press(Press),
    /// Autocomplete a cell that has been partly typed. `None` if the text is too long to be one.
    Suggest(Option<String>),
}

impl Request {
    /// Two processes can both answer such a request, and Discord shows the first answer.
    pub fn only_reads(&self) -> bool {
        match &self.action {
            Ok(Action::Command(command)) => matches!(
                command,
                Command::Games | Command::Stats(_) | Command::Leaderboard { .. } | Command::Help
            ),
            Ok(Action::Press(press)) => matches!(
                press,
                Press::Match { key: Key::Why | Key::Review(_), .. }
                    | Press::Page { .. }
                    | Press::Games(_)
                    | Press::Help(_)
            ),
            Ok(Action::Suggest(_)) | Err(_) => true,
        }
    }

    /// Where its answer goes unless it is refused, for a front end that must promise one early.
    pub fn likely_placement(&self) -> Placement {
        match &self.action {
            Ok(Action::Press(Press::OpenPuzzle) | Action::Suggest(_)) | Err(_) => Placement::Private,
            Ok(Action::Press(Press::Puzzle { key: PuzzleKey::Share, .. })) => Placement::Post,
            Ok(Action::Press(_)) => Placement::Rewrite,
            Ok(Action::Command(command)) => command.likely_placement(),
        }
    }
}

impl Caller {
    /// Whether everyone in the match would see a board posted in answer to this caller.
    pub fn can_post(&self, match_: &Match) -> bool {
        self.audience != Audience::CallerOnly || match_.people().contains(&None)
    }

    /// The server, if the caller may manage it. A server can open a command to anyone, so Discord's
    /// own check is not enough.
    pub fn managed_server(&self) -> Result<GuildId, Refusal> {
        let guild = self.place.guild.ok_or(Refusal::ServerOnly)?;
        if self.manages_server { Ok(guild) } else { Err(Refusal::NeedsManageServer) }
    }

    /// Most servers report `en-US` only because nobody changed it.
    pub fn public_locale(&self) -> &str {
        self.server_locale.as_deref().filter(|&locale| locale != "en-US").unwrap_or(&self.locale)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// A new message for the whole channel.
    Post,
    /// A new message for the caller alone.
    Private,
    /// In place of the message that was clicked.
    Rewrite,
}
