//! The buttons of matches, and their ids.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::state::{MatchId, Stamp};
use crate::base::Named;
use crate::screen::KeypadKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// `stamp` is that of the board that the button belongs to.
    Board { id: MatchId, stamp: Stamp, key: Key },
    /// The answer to an offer.
    Offer { id: MatchId, number: u32, accepts: bool },
    /// A page of `/ttt games`.
    Games(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Keypad(KeypadKey),
    Control(Control),
    /// Show the review at the stamp's ply. The step only keeps a message's ids distinct.
    Review(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Control {
    Accept,
    Decline,
    #[strum(serialize = "computer")]
    PlayComputer,
    Undo,
    Hint,
    Resign,
    #[strum(serialize = "confirm")]
    ConfirmResign,
    Rematch,
    Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Step {
    Start,
    Back,
    Next,
    End,
    Slip,
}

impl Press {
    pub(super) fn control(id: MatchId, stamp: Stamp, control: Control) -> Self {
        Self::Board { id, stamp, key: Key::Control(control) }
    }

    pub fn read(id: &[&str]) -> Option<Self> {
        Some(match *id {
            ["2", id, ply, undos, key] => Self::Board {
                id: id.parse().ok()?,
                stamp: Stamp { ply: ply.parse().ok()?, undos: undos.parse().ok()? },
                key: (KeypadKey::read(key).map(Key::Keypad))
                    .or_else(|| Control::from_name(key).map(Key::Control))
                    .or_else(|| Step::from_name(key).map(Key::Review))?,
            },
            ["1", "offer", id, number, answer @ ("accept" | "decline")] => Self::Offer {
                id: id.parse().ok()?,
                number: number.parse().ok()?,
                accepts: answer == "accept",
            },
            ["1", "games", page] => Self::Games(page.parse().ok()?),
            _ => return None,
        })
    }
}

/// The id of each button on a board, up to its key.
pub(super) fn id_start(id: MatchId, Stamp { ply, undos }: Stamp) -> String {
    format!("2:{id}:{ply}:{undos}:")
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Board { id, stamp, key } => {
                f.write_str(&id_start(id, stamp))?;
                match key {
                    Key::Keypad(key) => key.fmt(f),
                    Key::Control(control) => f.write_str(control.name()),
                    Key::Review(step) => f.write_str(step.name()),
                }
            }
            Self::Offer { id, number, accepts } => {
                write!(f, "1:offer:{id}:{number}:{}", if accepts { "accept" } else { "decline" })
            }
            Self::Games(page) => write!(f, "1:games:{page}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Cell, SmallBoard};
    use crate::testing::{assert_id, id};

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        let centre = Cell::from_name("e5").unwrap();
        let keys = [
            ("accept", Key::Control(Control::Accept)),
            ("decline", Key::Control(Control::Decline)),
            ("computer", Key::Control(Control::PlayComputer)),
            ("undo", Key::Control(Control::Undo)),
            ("hint", Key::Control(Control::Hint)),
            ("resign", Key::Control(Control::Resign)),
            ("confirm", Key::Control(Control::ConfirmResign)),
            ("rematch", Key::Control(Control::Rematch)),
            ("why", Key::Control(Control::Why)),
            ("e5", Key::Keypad(KeypadKey::Cell(centre))),
            ("board-b2", Key::Keypad(KeypadKey::Zoom(Some(SmallBoard::holding(centre))))),
            ("boards", Key::Keypad(KeypadKey::Zoom(None))),
            ("start", Key::Review(Step::Start)),
            ("back", Key::Review(Step::Back)),
            ("next", Key::Review(Step::Next)),
            ("end", Key::Review(Step::End)),
            ("slip", Key::Review(Step::Slip)),
        ];
        for (word, key) in keys {
            assert_id(
                &format!("2:77:4:3:{word}"),
                Press::Board { id: id(77), stamp: Stamp { ply: 4, undos: 3 }, key },
                Press::read,
            );
        }
        for (word, accepts) in [("accept", true), ("decline", false)] {
            assert_id(
                &format!("1:offer:77:9:{word}"),
                Press::Offer { id: id(77), number: 9, accepts },
                Press::read,
            );
        }
        assert_id("1:games:2", Press::Games(2), Press::read);
    }
}
