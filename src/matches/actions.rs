//! What a person can ask for in a match, and the commands that do so.

use super::buttons::{Key, Order, Press, ReviewKey};
use super::state::{Clock, First, MatchId, Start};
use crate::base::Named;
use crate::computer::Level;
use crate::game::Mode;
use crate::request::{Caller, Command, OptionKind, Parent, Placement, Plan, Typist};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Start(Start),
    Order(Order),
    /// From a front end that knows which game is meant.
    OrderFor(MatchId, Order),
    /// These two complete what has been partly typed.
    SuggestCells(String),
    SuggestRules(String),
    Games,
    Press(Press),
}

pub(crate) fn commands() -> Vec<Command<Action>> {
    use OptionKind::{Boolean, Cell, Choice, Durations, Person, Rules};
    use Parent::Ttt;
    let options = [
        ("opponent", Person),
        ("mode", Choice(Mode::names, "summary")),
        ("level", Choice(Level::names, "level")),
        ("first", Choice(First::names, "first")),
        ("clock", Durations(|| Clock::choices(Clock::ALL))),
        ("rated", Boolean),
        ("private", Boolean),
        ("rules", Rules),
    ];
    vec![
        Ttt.command("start", &options, |given| {
            Ok(Action::Start(Start {
                opponent: given.user("opponent")?,
                mode: given.mode_or_rules()?,
                level: given.choice("level")?,
                first: given.choice("first")?.unwrap_or_default(),
                clock: given.choice("clock")?,
                rated: given.boolean("rated")?,
                is_private: given.boolean("private")?.unwrap_or_default(),
            }))
        }),
        Ttt.command("move", &[("cell", Cell)], |given| {
            Ok(Action::Order(Order::Move(given.text("cell")?.unwrap_or_default())))
        }),
        Ttt.command("board", &[], |_| Ok(Action::Order(Order::Board))),
        Ttt.command("draw", &[], |_| Ok(Action::Order(Order::Draw))),
        Ttt.command("undo", &[], |_| Ok(Action::Order(Order::Undo))).typed_by(Typist::PlayerWhoMoved),
        Ttt.command("hint", &[], |_| Ok(Action::Order(Order::Hint))),
        Ttt.command("resign", &[], |_| Ok(Action::Order(Order::Resign))),
        Ttt.command("games", &[], |_| Ok(Action::Games)),
    ]
}

impl Action {
    /// `is_quiet` is the server's setting.
    pub fn plan(&self, caller: &Caller, is_quiet: bool) -> Plan {
        use Placement::{Post, Private, Rewrite};
        match self {
            Self::Start(start) if start.makes_a_private_game(caller.audience, is_quiet) => {
                Plan::writing(Private)
            }
            Self::Order(Order::Hint)
            | Self::OrderFor(_, Order::Hint)
            | Self::Press(Press::Review { key: ReviewKey::Try, .. }) => Plan::writing(Private),
            Self::Start(_)
            | Self::Order(_)
            | Self::OrderFor(..)
            | Self::Press(Press::Which { order: Order::Board, .. }) => Plan::writing(Post),
            Self::SuggestCells(_)
            | Self::SuggestRules(_)
            | Self::Games
            | Self::Press(Press::Board { key: Key::Why | Key::How, .. }) => Plan::reading(Private),
            Self::Press(Press::Games(_) | Press::Review { .. }) => Plan::reading(Rewrite),
            Self::Press(Press::Board { .. } | Press::Offer { .. } | Press::Which { .. }) => {
                Plan::writing(Rewrite)
            }
        }
    }

    /// `/ttt board` is left as it is, since it is the way to another game.
    pub fn aimed_at(self, game: MatchId) -> Self {
        match self {
            Self::Order(order) if order != Order::Board => Self::OrderFor(game, order),
            other => other,
        }
    }

    /// Whether it is answered with a new board.
    pub fn posts_a_board(&self) -> bool {
        matches!(self, Self::Order(order) if *order != Order::Hint)
    }

    /// The match whose button this is.
    pub fn clicked(&self) -> Option<MatchId> {
        if let Self::Press(Press::Board { id, .. } | Press::Offer { id, .. } | Press::Which { id, .. }) = self
        {
            Some(*id)
        } else {
            None
        }
    }
}
