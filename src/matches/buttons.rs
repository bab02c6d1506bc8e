//! The buttons of matches, and their ids.

use parse_display::{Display, FromStr};

use super::state::{MatchId, Stamp};
use crate::screen::KeypadKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
pub(crate) enum Press {
    /// `stamp` is that of the board that the button belongs to.
    #[display("2:{id}:{stamp}:{key}")]
    Board {
        id: MatchId,
        #[from_str(regex = "[0-9]+:[0-9]+")]
        stamp: Stamp,
        key: Key,
    },
    /// The key is Accept or Decline.
    #[display("1:offer:{id}:{number}:{key}")]
    Offer {
        id: MatchId,
        number: u32,
        #[from_str(regex = "accept|decline")]
        key: Key,
    },
    /// A page of `/ttt games`.
    #[display("1:games:{0}")]
    Games(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "lowercase")]
pub(crate) enum Key {
    Accept,
    Decline,
    #[display("computer")]
    PlayComputer,
    Undo,
    Hint,
    Resign,
    #[display("confirm")]
    ConfirmResign,
    Rematch,
    Why,
    #[display("{0}")]
    Keypad(KeypadKey),
    /// Shows the review at the stamp's ply. The step is there only because Discord needs each button of a
    /// message to have a different id.
    #[display("{0}")]
    Review(Step),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "lowercase")]
pub(crate) enum Step {
    Start,
    Back,
    Next,
    End,
    Slip,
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
            ("accept", Key::Accept),
            ("decline", Key::Decline),
            ("computer", Key::PlayComputer),
            ("undo", Key::Undo),
            ("hint", Key::Hint),
            ("resign", Key::Resign),
            ("confirm", Key::ConfirmResign),
            ("rematch", Key::Rematch),
            ("why", Key::Why),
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
            );
        }
        for (word, key) in [("accept", Key::Accept), ("decline", Key::Decline)] {
            assert_id(&format!("1:offer:77:9:{word}"), Press::Offer { id: id(77), number: 9, key });
        }
        assert_id("1:games:2", Press::Games(2));
    }
}
