//! The buttons of matches, and their ids.

use std::fmt;

use parse_display::{Display, DisplayFormat, FromStr, FromStrFormat};
use strum::IntoStaticStr;

use super::state::{Clock, MatchId, Stamp};
use crate::base::ByName;
use crate::computer::Level;
use crate::game::Mode;
use crate::screen::KeypadKey;

#[derive(Clone, Debug, PartialEq, Eq, Display, FromStr)]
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
    /// Says which game a typed command was meant for.
    #[display("1:which:{id}:{stamp}:{order}:game")]
    Which {
        id: MatchId,
        #[from_str(regex = "[0-9]+:[0-9]+")]
        stamp: Stamp,
        order: Order,
    },
    /// What `number` counts depends on the key.
    #[display("1:review:{id}:{number}:{key}")]
    Review { id: MatchId, number: usize, key: ReviewKey },
    /// A page of `/ttt games`.
    #[display("1:games:{0}")]
    Games(u32),
}

/// A command that is for one of the caller's games, but does not say which.
#[derive(Clone, Debug, PartialEq, Eq, Display, FromStr, IntoStaticStr)]
#[display(style = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Order {
    /// What was typed. Only the game's mode can tell what it means.
    #[display("move-{0}")]
    Move(String),
    Board,
    Draw,
    Undo,
    Hint,
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "lowercase")]
pub(crate) enum Key {
    Accept,
    Decline,
    #[display("computer")]
    PlayComputer,
    /// This and the next two are choices in a challenge's menus.
    #[display("against:{0}")]
    PlayComputerAt(#[display(with = ByName)] Level),
    #[display("mode:{0}")]
    SetMode(#[display(with = ByOwnName)] Mode),
    #[display("clock:{0}")]
    SetClock(#[display(with = ByName)] Clock),
    Draw,
    Undo,
    Hint,
    Resign,
    #[display("confirm")]
    ConfirmResign,
    /// In the mode that was just played.
    Rematch,
    #[display("again:{0}")]
    RematchIn(#[display(with = ByOwnName)] Mode),
    #[display("level:{0}")]
    RematchAt(#[display(with = ByName)] Level),
    Why,
    How,
    #[display("{0}")]
    Keypad(KeypadKey),
}

/// Menus offer only games that have a name of their own.
struct ByOwnName;

impl DisplayFormat<Mode> for ByOwnName {
    fn write(&self, f: &mut fmt::Formatter<'_>, mode: &Mode) -> fmt::Result {
        f.write_str(mode.own_name().unwrap_or(Mode::CUSTOM))
    }
}

impl FromStrFormat<Mode> for ByOwnName {
    type Err = ();

    fn parse(&self, text: &str) -> Result<Mode, ()> {
        Mode::named().find(|&(name, _)| name == text).map(|(_, mode)| mode).ok_or(())
    }
}

impl Key {
    /// The computer's level, if it chooses one.
    pub fn level(self) -> Option<Level> {
        if let Self::PlayComputerAt(level) | Self::RematchAt(level) = self { Some(level) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, FromStr)]
#[display(style = "lowercase")]
pub(crate) enum ReviewKey {
    /// This and the next four show the position after `number` moves. They differ only because each button of
    /// a message needs an id of its own.
    First,
    Back,
    Next,
    End,
    Slip,
    /// A choice in one of the menus of moves, which `number` tells apart.
    #[display("go-{0}")]
    GoTo(usize),
    /// The list of moves. Its way back is to the position after `number` moves.
    Moves,
    /// That page of the referee's patterns.
    Patterns,
    /// Starts a game against the computer, from the position after `number` moves.
    Try,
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
            ("against:hard", Key::PlayComputerAt(Level::Hard)),
            ("mode:big", Key::SetMode(Mode::Big)),
            ("clock:1d", Key::SetClock(Clock::Day)),
            ("again:big", Key::RematchIn(Mode::Big)),
            ("level:hard", Key::RematchAt(Level::Hard)),
            ("draw", Key::Draw),
            ("undo", Key::Undo),
            ("hint", Key::Hint),
            ("resign", Key::Resign),
            ("confirm", Key::ConfirmResign),
            ("rematch", Key::Rematch),
            ("why", Key::Why),
            ("how", Key::How),
            ("mode:squava", Key::SetMode("5x5 win 4 lose 3".parse().unwrap())),
            ("mode:torus", Key::SetMode("4x4 win 4 wrap".parse().unwrap())),
            ("mode:mini", Key::SetMode("5x4 win 4 gravity".parse().unwrap())),
            ("again:wide", Key::RematchIn("9x6 win 4 gravity".parse().unwrap())),
            ("again:squares", Key::RematchIn("5x5 win XX/XX".parse().unwrap())),
            ("e5", Key::Keypad(KeypadKey::Cell(centre))),
            ("board-b2", Key::Keypad(KeypadKey::Zoom(Some(SmallBoard::holding(centre))))),
            ("boards", Key::Keypad(KeypadKey::Zoom(None))),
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
        let orders = [
            ("move-e5", Order::Move("e5".to_owned())),
            ("board", Order::Board),
            ("draw", Order::Draw),
            ("undo", Order::Undo),
            ("hint", Order::Hint),
            ("resign", Order::Resign),
        ];
        for (word, order) in orders {
            assert_id(
                &format!("1:which:77:4:0:{word}:game"),
                Press::Which { id: id(77), stamp: Stamp::at(4), order },
            );
        }
        let review_keys = [
            ("first", ReviewKey::First),
            ("back", ReviewKey::Back),
            ("next", ReviewKey::Next),
            ("end", ReviewKey::End),
            ("slip", ReviewKey::Slip),
            ("go-12", ReviewKey::GoTo(12)),
            ("moves", ReviewKey::Moves),
            ("patterns", ReviewKey::Patterns),
            ("try", ReviewKey::Try),
        ];
        for (word, key) in review_keys {
            assert_id(&format!("1:review:77:4:{word}"), Press::Review { id: id(77), number: 4, key });
        }
        assert_id("1:games:2", Press::Games(2));
    }
}
