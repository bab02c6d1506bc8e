//! The puzzle's buttons, and their ids.

use parse_display::{Display, FromStr};

use super::day::Day;
use crate::screen::KeypadKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub(crate) enum Press {
    /// Opens today's puzzle, whenever it is pressed.
    #[display("1:daily:open")]
    Open,
    /// `version` is that of the attempt that the button belongs to.
    #[display("1:daily:{day}:{version}:{key}")]
    Attempt { day: Day, version: u32, key: Key },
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
    use crate::testing::assert_id;

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        assert_id("1:daily:open", Press::Open);
        let cell = Key::Keypad(KeypadKey::Cell(Cell::from_name("e5").unwrap()));
        for (word, key) in [("e5", cell), ("again", Key::TryAgain), ("share", Key::Share)] {
            assert_id(
                &format!("1:daily:20813:2:{word}"),
                Press::Attempt { day: Day(20813), version: 2, key },
            );
        }
    }
}
