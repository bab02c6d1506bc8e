//! The kit from which features draw their screens: words, pages, grids, keypads, buttons and menus.

#![warn(clippy::wildcard_enum_match_arm)]

mod button;
pub(crate) mod evidence;
pub(crate) mod grid;
mod keypad;
mod language;
pub(crate) mod limits;
#[cfg(test)]
mod locale_tests;
mod marks;
mod menu;
mod page;
mod phrasebook;
pub(crate) mod position;
mod reply;
pub(crate) mod rules;
mod scene;
mod sentences;
mod symbols;
mod words;

pub(crate) use self::button::{Button, DISMISS, Style};
pub(crate) use self::keypad::{FADING, Keypad, KeypadKey};
pub(crate) use self::language::Language;
pub(crate) use self::marks::{Emoji, Marks};
pub(crate) use self::menu::Menu;
pub(crate) use self::page::{
    Page, bold, channel_mention, code, command_mention, date_and_time, facts, isolated, link, list, mention,
    phrase, relative_time,
};
pub(crate) use self::phrasebook::{Phrasebook, say};
pub(crate) use self::reply::{Prompt, Reply};
pub(crate) use self::scene::Scene;
pub(crate) use self::symbols::Symbols;
pub(crate) use self::words::Words;
