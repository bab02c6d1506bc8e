//! The puzzles' buttons, and their ids.

use std::fmt;

use parse_display::{Display, FromStr};

use super::day::Day;
use crate::base::{Named, id_types};
use crate::game::Mode;
use crate::screen::KeypadKey;

const ANY: &str = "any";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub(crate) enum Press {
    /// Opens today's puzzle, whenever it is pressed.
    #[display("1:daily:open")]
    Open,
    /// `version` is that of the attempt that the button belongs to.
    #[display("1:daily:{day}:{version}:{key}")]
    Attempt { day: Day, version: u32, key: Key },
    #[display("1:puzzle:{stamp}:{key}")]
    Practice { stamp: PracticeStamp, key: KeypadKey },
    /// Does what a bare `/ttt puzzle` does.
    #[display("1:practise")]
    Practise,
    /// Another practice puzzle, in the same message.
    #[display("1:practice:{0}:next")]
    Next(Wish),
}

// Each state of a person's practice has a new one.
id_types!(PracticeStamp);

/// The options of `/ttt puzzle`. Written out, one that was not given is `any`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wish {
    pub mode: Option<Mode>,
    pub win_in: Option<u8>,
}

impl fmt::Display for Wish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let win_in = self.win_in.map(|number| number.to_string());
        write!(f, "{}:{}", self.mode.map_or(ANY, Mode::name), win_in.as_deref().unwrap_or(ANY))
    }
}

impl std::str::FromStr for Wish {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (mode, win_in) = text.split_once(':').ok_or(())?;
        Ok(Self {
            mode: (mode != ANY).then(|| Mode::from_name(mode).ok_or(())).transpose()?,
            win_in: (win_in != ANY).then(|| win_in.parse().map_err(drop)).transpose()?,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "lowercase")]
pub(crate) enum Key {
    #[display("again")]
    TryAgain,
    Share,
    #[display("{0}")]
    Keypad(KeypadKey),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Cell;
    use crate::testing::{assert_id, id};

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        assert_id("1:daily:open", Press::Open);
        assert_id("1:practise", Press::Practise);
        assert_id("1:practice:any:any:next", Press::Next(Wish::default()));
        assert_id("1:practice:big:3:next", Press::Next(Wish { mode: Some(Mode::Big), win_in: Some(3) }));
        assert_id("1:puzzle:77:boards", Press::Practice { stamp: id(77), key: KeypadKey::Zoom(None) });
        let cell = Key::Keypad(KeypadKey::Cell(Cell::from_name("e5").unwrap()));
        for (word, key) in [("e5", cell), ("again", Key::TryAgain), ("share", Key::Share)] {
            assert_id(
                &format!("1:daily:20813:2:{word}"),
                Press::Attempt { day: Day(20813), version: 2, key },
            );
        }
    }
}
