//! The puzzle's buttons, and their ids.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::day::Day;
use crate::base::Named;
use crate::screen::KeypadKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// Opens today's puzzle, whenever it is pressed.
    Open,
    /// `version` is that of the attempt that the button belongs to.
    Attempt { day: Day, version: u32, key: Key },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Keypad(KeypadKey),
    Control(Control),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Control {
    #[strum(serialize = "again")]
    TryAgain,
    Share,
}

impl Press {
    pub fn read(id: &[&str]) -> Option<Self> {
        Some(match *id {
            ["1", "daily", "open"] => Self::Open,
            ["1", "daily", day, version, key] => Self::Attempt {
                day: Day(day.parse().ok()?),
                version: version.parse().ok()?,
                key: KeypadKey::read(key)
                    .map(Key::Keypad)
                    .or_else(|| Control::from_name(key).map(Key::Control))?,
            },
            _ => return None,
        })
    }
}

/// The id of each button on an attempt, up to its key.
pub(super) fn id_start(day: Day, version: u32) -> String {
    format!("1:daily:{}:{version}:", day.0)
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Open => f.write_str("1:daily:open"),
            Self::Attempt { day, version, key: Key::Keypad(key) } => {
                write!(f, "{}{key}", id_start(day, version))
            }
            Self::Attempt { day, version, key: Key::Control(control) } => {
                write!(f, "{}{}", id_start(day, version), control.name())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Cell;
    use crate::testing::assert_id;

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        assert_id("1:daily:open", Press::Open, Press::read);
        let cell = Key::Keypad(KeypadKey::Cell(Cell::from_name("e5").unwrap()));
        for (word, key) in [
            ("e5", cell),
            ("again", Key::Control(Control::TryAgain)),
            ("share", Key::Control(Control::Share)),
        ] {
            assert_id(
                &format!("1:daily:20813:2:{word}"),
                Press::Attempt { day: Day(20813), version: 2, key },
                Press::read,
            );
        }
    }
}
