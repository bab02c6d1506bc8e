//! All that a person can ask for, and how a command or a button's id is read as one of those.

use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::old_buttons::in_todays_form;
use crate::base::Named;
use crate::messages::MessageKey;
use crate::request::{
    Argument, Caller, Command, OptionKind, Parent, Placement, Plan, Refusal, Result, Someone,
};
use crate::screen::DISMISS;
use crate::{arena, matches, puzzle, records, settings};

static COMMANDS: LazyLock<Vec<Command<Action>>> = LazyLock::new(|| {
    fn of<A: 'static>(commands: Vec<Command<A>>, wrap: fn(A) -> Action) -> Vec<Command<Action>> {
        commands.into_iter().map(|command| command.map(wrap)).collect()
    }
    let lists = [
        of(settings::commands(), Action::Settings),
        of(matches::commands(), Action::Match),
        of(arena::commands(), Action::Arena),
        of(puzzle::commands(), Action::Puzzle),
        vec![Parent::Ttt.command("stats", &[("player", OptionKind::Person)], |given| {
            Ok(Action::Stats(given.user("player")?))
        })],
        of(records::commands(), Action::Records),
        vec![
            Parent::Ttt.command("forget", &[], |_| Ok(Action::AskToForget)),
            Parent::Ttt.command("help", &[], |_| Ok(Action::Help)),
        ],
    ];
    lists.into_iter().flatten().collect()
});

pub(super) const FORGET: &str = "1:forget";
/// It does what a bare `/ttt start` does.
pub(super) const PLAY: &str = "1:play";
/// The name of a page follows it.
pub(super) const HELP: &str = "1:help:";

pub(crate) struct Request {
    pub caller: Caller,
    /// A request that could not be read still gets its refusal in the right language.
    pub action: Result<Action>,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Match(matches::Action),
    Arena(arena::Action),
    Puzzle(puzzle::Action),
    Records(records::Action),
    Settings(settings::Action),
    Stats(Option<Someone>),
    AskToForget,
    Forget,
    Help,
    TurnHelpTo(HelpPage),
    /// The way out of a confirmation.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum HelpPage {
    Commands,
    Modes,
    Cells,
    Rules,
    Admins,
}

/// In the order in which they are listed.
pub(crate) fn commands(parent: Parent) -> impl Iterator<Item = &'static Command<Action>> {
    COMMANDS.iter().filter(move |command| command.parent == parent)
}

pub(crate) fn find_command(name: &str) -> Option<&'static Command<Action>> {
    COMMANDS.iter().find(|command| command.name == name)
}

impl Action {
    pub fn of_button(id: &str) -> Result<Self> {
        let id = &*in_todays_form(id);
        let action = match id {
            FORGET => Some(Self::Forget),
            PLAY => find_command("start").and_then(|start| start.read(&[]).ok()),
            DISMISS => Some(Self::Dismiss),
            _ => (id.parse().ok().map(matches::Action::Press).map(Self::Match))
                .or_else(|| id.parse().ok().map(arena::Action::Press).map(Self::Arena))
                .or_else(|| id.parse().ok().map(puzzle::Action::Press).map(Self::Puzzle))
                .or_else(|| id.parse().ok().map(records::Action::Press).map(Self::Records))
                .or_else(|| HelpPage::from_name(id.strip_prefix(HELP)?).map(Self::TurnHelpTo)),
        };
        action.ok_or(Refusal::UNKNOWN_BUTTON)
    }

    /// The command in a person's menu, which challenges them.
    pub fn of_user_command(target: Someone) -> Result<Self> {
        find_command("start").ok_or(Refusal::UNKNOWN_COMMAND)?.read(&[("opponent", Argument::User(target))])
    }

    /// Whether its answer is a new seat when the caller is in an arena.
    pub(super) fn may_make_a_seat(&self) -> bool {
        match self {
            Self::Arena(action) => action.makes_a_seat(),
            action => matches!(action, Self::Match(action) if action.posts_a_board()),
        }
    }

    /// For a terminal, where a command is for the game on the screen.
    pub fn aimed_at(self, board: MessageKey) -> Self {
        if let Self::Match(action) = self { Self::Match(action.aimed_at(board.subject.into())) } else { self }
    }

    pub fn of_autocomplete(option: &str, typed: &str) -> Self {
        match option {
            "language" => Self::Settings(settings::Action::SuggestLanguages(typed.to_owned())),
            "rules" => Self::Match(matches::Action::SuggestRules(typed.to_owned())),
            _ => Self::Match(matches::Action::SuggestCells(typed.to_owned())),
        }
    }
}

impl Request {
    /// `is_quiet` is the server's setting.
    pub(super) fn plan(&self, is_quiet: bool) -> Plan {
        match &self.action {
            Ok(Action::Match(action)) => action.plan(&self.caller, is_quiet),
            Ok(Action::Arena(action)) => action.plan(),
            Ok(Action::Puzzle(action)) => action.plan(),
            Ok(Action::Records(action)) => action.plan(is_quiet),
            Ok(Action::Settings(action)) => action.plan(),
            Ok(Action::AskToForget) => Plan::writing(Placement::Private),
            Ok(Action::Forget | Action::Dismiss) => Plan::writing(Placement::Rewrite),
            Ok(Action::Stats(_)) => Plan::reading(Placement::post_unless(is_quiet)),
            Ok(Action::TurnHelpTo(_)) => Plan::reading(Placement::Rewrite),
            Ok(Action::Help) | Err(_) => Plan::reading(Placement::Private),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        let meaning = |id: &str| format!("{:?}", Action::of_button(id).unwrap());
        assert_eq!([meaning("1:forget"), meaning("1:dismiss")], ["Forget", "Dismiss"]);
        assert!(meaning("1:play").starts_with("Match(Start("));
        for page in ["Commands", "Modes", "Cells", "Rules", "Admins"] {
            assert_eq!(meaning(&format!("1:help:{}", page.to_lowercase())), format!("TurnHelpTo({page})"));
        }
        for key in ["accept", "e5", "board-b2", "slip"] {
            assert_eq!(meaning(&format!("1:77:4:{key}")), meaning(&format!("2:77:4:0:{key}")));
        }
        for (old, new) in
            [("start", "first"), ("back", "back"), ("next", "next"), ("end", "end"), ("slip", "slip")]
        {
            assert_eq!(meaning(&format!("2:77:4:0:{old}")), meaning(&format!("1:review:77:4:{new}")));
        }
        assert_eq!(meaning("1:page:big:3"), "Records(Press(Page { season: 0, mode: Big, page: 3 }))");
        for unknown in
            ["", "1", "3:77:4:e5", "1:77:4:e5:0", "2:77:4:e5", "1:0:4:e5", "1:77:-1:e5", "1:page:big"]
        {
            assert_eq!(Action::of_button(unknown).unwrap_err(), Refusal::UNKNOWN_BUTTON, "{unknown}");
        }
    }
}
