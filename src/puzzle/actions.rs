//! What a person can ask of the puzzles, and the commands that do so.

use super::buttons::{Key, Press, Wish};
use super::generator::LONGEST_WIN;
use crate::base::Named;
use crate::game::Mode;
use crate::request::{Command, OptionKind, Parent, Placement, Plan, Refusal, Typist};
use crate::screen::code;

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
        let out_of_range =
            Refusal::new("out-of-range").with("option", code("win_in")).with("limit", LONGEST_WIN);
        let win_in = given.integer("win_in").map_err(|_| out_of_range.clone())?.map(|number| {
            u8::try_from(number).ok().filter(|number| (1..=LONGEST_WIN).contains(number)).ok_or(out_of_range)
        });
        Ok(Action::Practise(Wish { mode: given.choice("mode")?, win_in: win_in.transpose()? }))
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
