//! What a person can ask of the puzzles, and the commands that do so.

use super::buttons::{Key, Press, Wish};
use super::generator::LONGEST_WIN;
use crate::base::Named;
use crate::game::Mode;
use crate::request::{Command, OptionKind, Parent, Placement, Plan, Typist};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Practise(Wish),
    Press(Press),
}

pub(crate) fn commands() -> Vec<Command<Action>> {
    let options = [
        ("mode", OptionKind::Choice(Mode::names, "summary")),
        ("win_in", OptionKind::Integer(1, LONGEST_WIN.into())),
    ];
    let practice = Parent::Ttt.command("puzzle", &options, |given| {
        Ok(Action::Practise(Wish {
            mode: given.choice("mode")?,
            win_in: given.count("win_in", LONGEST_WIN)?,
        }))
    });
    let daily = Parent::Ttt.command("daily", &[], |_| Ok(Action::Press(Press::Open)));
    [daily, practice].map(|command| command.typed_by(Typist::FirstPlayer)).into()
}

impl Action {
    pub fn plan(self) -> Plan {
        Plan::writing(match self {
            Self::Practise(_) | Self::Press(Press::Open | Press::Practise) => Placement::Private,
            Self::Press(Press::Attempt { key: Key::Share, .. }) => Placement::Post,
            Self::Press(Press::Attempt { .. } | Press::Practice { .. } | Press::Next(_)) => {
                Placement::Rewrite
            }
        })
    }
}
