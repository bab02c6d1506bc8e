//! What a person can ask for in a match, and the commands that do so.

use super::buttons::{Key, Press};
use super::state::{Clock, First, MatchId, OfferKind, Start};
use crate::base::Named;
use crate::computer::Level;
use crate::game::Mode;
use crate::request::{Command, OptionKind, Parent, Placement, Plan, Typist};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Start(Start),
    /// What was typed. Only the game's mode can tell what it means.
    Move(String),
    /// Autocomplete a cell that has been partly typed.
    Suggest(String),
    Board,
    Offer(OfferKind),
    Hint,
    Resign,
    Games,
    Press(Press),
}

pub(crate) fn commands() -> Vec<Command<Action>> {
    use OptionKind::{Boolean, Cell, Choice, Durations, Person};
    use Parent::Ttt;
    let options = [
        ("opponent", Person),
        ("mode", Choice(Mode::names, "summary")),
        ("level", Choice(Level::names, "level")),
        ("first", Choice(First::names, "first")),
        ("clock", Durations(|| Clock::choices(Clock::ALL))),
        ("rated", Boolean),
    ];
    vec![
        Ttt.command("start", &options, |given| {
            Ok(Action::Start(Start {
                opponent: given.user("opponent")?,
                mode: given.choice("mode")?,
                level: given.choice("level")?,
                first: given.choice("first")?.unwrap_or_default(),
                clock: given.choice("clock")?,
                rated: given.boolean("rated")?,
            }))
        }),
        Ttt.command("move", &[("cell", Cell)], |given| {
            Ok(Action::Move(given.text("cell")?.unwrap_or_default()))
        }),
        Ttt.command("board", &[], |_| Ok(Action::Board)),
        Ttt.command("draw", &[], |_| Ok(Action::Offer(OfferKind::Draw))),
        Ttt.command("undo", &[], |_| Ok(Action::Offer(OfferKind::Undo))).typed_by(Typist::PlayerWhoMoved),
        Ttt.command("hint", &[], |_| Ok(Action::Hint)),
        Ttt.command("resign", &[], |_| Ok(Action::Resign)),
        Ttt.command("games", &[], |_| Ok(Action::Games)),
    ]
}

impl Action {
    pub fn plan(&self) -> Plan {
        use Placement::{Post, Private, Rewrite};
        match self {
            Self::Start(_) | Self::Move(_) | Self::Board | Self::Offer(_) | Self::Resign => {
                Plan::writing(Post)
            }
            Self::Hint => Plan::writing(Private),
            Self::Suggest(_)
            | Self::Games
            | Self::Press(Press::Board { key: Key::Why, .. } | Press::HowToPlay(_)) => Plan::reading(Private),
            Self::Press(Press::Games(_) | Press::Board { key: Key::Review(_), .. }) => Plan::reading(Rewrite),
            Self::Press(Press::Board { .. } | Press::Offer { .. }) => Plan::writing(Rewrite),
        }
    }

    /// The match whose button this is.
    pub fn clicked(&self) -> Option<MatchId> {
        if let Self::Press(Press::Board { id, .. } | Press::Offer { id, .. }) = self {
            Some(*id)
        } else {
            None
        }
    }
}
