//! A button's id: `1:<match>:<moves played>:<action>`, or after an undo
//! `2:<match>:<moves played>:<undos>:<action>`. The others are `1:` and a word, such as `1:forget`
//! and `1:page:<mode>:<page>`.
//!
//! Posted messages keep their ids for ever, so every later version must still read these. A new
//! layout takes a new leading number.

use crate::base::Named;
use crate::game::{Cell, Mode, SmallBoard};
use crate::model::{ArenaKey, Day, HelpPage, Key, KeypadKey, Press, PuzzleKey, Stamp, Step};

const WORDS: [(Key, &str); 14] = [
    (Key::Accept, "accept"),
    (Key::Decline, "decline"),
    (Key::PlayComputer, "computer"),
    (Key::Undo, "undo"),
    (Key::Hint, "hint"),
    (Key::Resign, "resign"),
    (Key::ConfirmResign, "confirm"),
    (Key::Rematch, "rematch"),
    (Key::Why, "why"),
    (Key::Review(Step::Start), "start"),
    (Key::Review(Step::Back), "back"),
    (Key::Review(Step::Forward), "next"),
    (Key::Review(Step::End), "end"),
    (Key::Review(Step::Slip), "slip"),
];

pub(crate) fn write(press: Press) -> String {
    match press {
        Press::Match { id, stamp: Stamp { ply, undos: 0 }, key } => {
            format!("1:{id}:{ply}:{}", write_key(key))
        }
        Press::Match { id, stamp: Stamp { ply, undos }, key } => {
            format!("2:{id}:{ply}:{undos}:{}", write_key(key))
        }
        Press::Offer { id, number, accepts } => {
            format!("1:offer:{id}:{number}:{}", if accepts { "accept" } else { "decline" })
        }
        Press::Page { mode, season: None, page } => format!("1:page:{}:{page}", mode.name()),
        Press::Page { mode, season: Some(season), page } => {
            format!("1:season:{season}:{}:{page}", mode.name())
        }
        Press::Arena(id, key) => format!("1:arena:{id}:{}", key.name()),
        Press::OpenPuzzle => "1:daily:open".to_owned(),
        Press::Puzzle { day, version, key } => {
            let key = match key {
                PuzzleKey::Keypad(key) => write_keypad_key(key),
                PuzzleKey::TryAgain => "again".to_owned(),
                PuzzleKey::Share => "share".to_owned(),
            };
            format!("1:daily:{}:{version}:{key}", day.0)
        }
        Press::EndSeason(season) => format!("1:end-season:{season}:confirm"),
        Press::Games(page) => format!("1:games:{page}"),
        Press::Help(page) => format!("1:help:{}", page.name()),
        Press::Forget => "1:forget".to_owned(),
        Press::Dismiss => "1:dismiss".to_owned(),
    }
}

pub(crate) fn read(id: &str) -> Option<Press> {
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        ["1", "forget"] => Press::Forget,
        ["1", "dismiss"] => Press::Dismiss,
        ["1", "games", page] => Press::Games(page.parse().ok()?),
        ["1", "help", page] => Press::Help(HelpPage::from_name(page)?),
        ["1", "page", mode, page] => {
            Press::Page { mode: Mode::from_name(mode)?, season: None, page: page.parse().ok()? }
        }
        ["1", "season", season, mode, page] => Press::Page {
            mode: Mode::from_name(mode)?,
            season: Some(season.parse().ok()?),
            page: page.parse().ok()?,
        },
        ["1", "end-season", season, "confirm"] => Press::EndSeason(season.parse().ok()?),
        ["1", "arena", id, key] => Press::Arena(id.parse().ok()?, ArenaKey::from_name(key)?),
        ["1", "offer", id, number, answer @ ("accept" | "decline")] => {
            Press::Offer { id: id.parse().ok()?, number: number.parse().ok()?, accepts: answer == "accept" }
        }
        ["1", "daily", "open"] => Press::OpenPuzzle,
        ["1", "daily", day, version, key] => {
            let key = match key {
                "again" => PuzzleKey::TryAgain,
                "share" => PuzzleKey::Share,
                _ => PuzzleKey::Keypad(read_keypad_key(key)?),
            };
            Press::Puzzle { day: Day(day.parse().ok()?), version: version.parse().ok()?, key }
        }
        ["1", id, ply, key] => read_match(id, ply, "0", key)?,
        ["2", id, ply, undos, key] => read_match(id, ply, undos, key)?,
        _ => return None,
    })
}

fn read_match(id: &str, ply: &str, undos: &str, key: &str) -> Option<Press> {
    let stamp = Stamp { ply: ply.parse().ok()?, undos: undos.parse().ok()? };
    Some(Press::Match { id: id.parse().ok()?, stamp, key: read_key(key)? })
}

#[expect(clippy::wildcard_enum_match_arm, reason = "`WORDS` lists the rest")]
fn write_key(key: Key) -> String {
    match key {
        Key::Keypad(key) => write_keypad_key(key),
        _ => WORDS.iter().filter(|(known, _)| *known == key).map(|(_, word)| *word).collect(),
    }
}

fn read_key(text: &str) -> Option<Key> {
    read_keypad_key(text)
        .map(Key::Keypad)
        .or_else(|| WORDS.iter().find(|(_, word)| *word == text).map(|(key, _)| *key))
}

fn write_keypad_key(key: KeypadKey) -> String {
    match key {
        KeypadKey::Cell(cell) => cell.to_string(),
        KeypadKey::Zoom(Some(board)) => format!("board-{}", board.place()),
        KeypadKey::Zoom(None) => "boards".to_owned(),
    }
}

fn read_keypad_key(text: &str) -> Option<KeypadKey> {
    if let Some(place) = text.strip_prefix("board-") {
        let board = SmallBoard::all().find(|board| Cell::from_name(place) == Some(board.place()))?;
        return Some(KeypadKey::Zoom(Some(board)));
    }
    Cell::from_name(text).map(KeypadKey::Cell).or((text == "boards").then_some(KeypadKey::Zoom(None)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_mode, id, seeded};

    fn any_press() -> impl Strategy<Value = Press> {
        let keypad: Vec<_> = (Mode::Ultimate.grid().cells().map(KeypadKey::Cell))
            .chain(SmallBoard::all().map(Some).chain([None]).map(KeypadKey::Zoom))
            .collect();
        let keys: Vec<_> =
            WORDS.into_iter().map(|(key, _)| key).chain(keypad.iter().copied().map(Key::Keypad)).collect();
        let puzzle_keys: Vec<_> = keypad
            .into_iter()
            .map(PuzzleKey::Keypad)
            .chain([PuzzleKey::TryAgain, PuzzleKey::Share])
            .collect();
        prop_oneof![
            2 => (any::<i32>(), any::<u32>(), prop::sample::select(puzzle_keys)).prop_map(|(day, version, key)| Press::Puzzle { day: Day(day), version, key }),
            8 => (1..=u64::MAX, 0..=100_usize, prop::sample::select(&[0, 1, u32::MAX][..]), prop::sample::select(keys))
                .prop_map(|(game, ply, undos, key)| Press::Match { id: id(game), stamp: Stamp { ply, undos }, key }),
            1 => (1..=u64::MAX, any::<u32>(), any::<bool>()).prop_map(|(game, number, accepts)| Press::Offer { id: id(game), number, accepts }),
            1 => (any_mode(), any::<Option<u32>>(), any::<u32>()).prop_map(|(mode, season, page)| Press::Page { mode, season, page }),
            1 => prop::sample::select(&[Press::Forget, Press::Dismiss, Press::Games(u32::MAX), Press::EndSeason(1)][..]),
        ]
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn ids_round_trip_and_fit(press in any_press()) {
            let written = write(press);
            prop_assert!(written.len() <= crate::view::limits::BUTTON_ID_LENGTH);
            prop_assert_eq!(read(&written), Some(press));
        }

        #[test]
        fn another_format_is_not_guessed_at(press in any_press(), junk in "[^12]\\PC{0,3}") {
            let (other_version, longer) = (junk.clone() + &write(press)[1..], write(press) + ":" + &junk);
            prop_assert_eq!((read(&other_version), read(&longer)), (None, None));
        }
    }

    /// These are in people's channels, so this list only grows.
    #[test]
    fn released_ids_keep_their_meaning() {
        let centre = Cell::from_name("e5").unwrap();
        for (word, key) in [
            ("accept", Key::Accept),
            ("decline", Key::Decline),
            ("computer", Key::PlayComputer),
            ("e5", Key::Keypad(KeypadKey::Cell(centre))),
            ("board-b2", Key::Keypad(KeypadKey::Zoom(Some(SmallBoard::holding(centre))))),
            ("boards", Key::Keypad(KeypadKey::Zoom(None))),
            ("undo", Key::Undo),
            ("hint", Key::Hint),
            ("resign", Key::Resign),
            ("confirm", Key::ConfirmResign),
            ("rematch", Key::Rematch),
            ("why", Key::Why),
            ("start", Key::Review(Step::Start)),
            ("back", Key::Review(Step::Back)),
            ("next", Key::Review(Step::Forward)),
            ("end", Key::Review(Step::End)),
            ("slip", Key::Review(Step::Slip)),
        ] {
            assert_eq!(
                read(&format!("1:77:4:{word}")),
                Some(Press::Match { id: id(77), stamp: Stamp::at(4), key })
            );
            assert_eq!(
                read(&format!("2:77:4:3:{word}")),
                Some(Press::Match { id: id(77), stamp: Stamp { ply: 4, undos: 3 }, key })
            );
        }
        assert_eq!(read("1:offer:77:9:accept"), Some(Press::Offer { id: id(77), number: 9, accepts: true }));
        for (word, &key) in ["play", "leave", "place", "end", "confirm"].into_iter().zip(ArenaKey::ALL) {
            assert_eq!(read(&format!("1:arena:77:{word}")), Some(Press::Arena(id(77), key)));
        }
        assert_eq!(read("1:daily:open"), Some(Press::OpenPuzzle));
        let cell = PuzzleKey::Keypad(KeypadKey::Cell(centre));
        for (word, key) in [("e5", cell), ("again", PuzzleKey::TryAgain), ("share", PuzzleKey::Share)] {
            assert_eq!(
                read(&format!("1:daily:20813:2:{word}")),
                Some(Press::Puzzle { day: Day(20813), version: 2, key })
            );
        }
        assert_eq!(read("1:games:2"), Some(Press::Games(2)));
        for (word, &page) in ["commands", "modes", "cells", "rules", "admins"].into_iter().zip(HelpPage::ALL)
        {
            assert_eq!(read(&format!("1:help:{word}")), Some(Press::Help(page)));
        }
        assert_eq!(read("1:page:big:3"), Some(Press::Page { mode: Mode::Big, season: None, page: 3 }));
        assert_eq!(read("1:season:2:big:3"), Some(Press::Page { mode: Mode::Big, season: Some(2), page: 3 }));
        assert_eq!(read("1:end-season:2:confirm"), Some(Press::EndSeason(2)));
        assert_eq!([read("1:forget"), read("1:dismiss")], [Some(Press::Forget), Some(Press::Dismiss)]);
    }
}
