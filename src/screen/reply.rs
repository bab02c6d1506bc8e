//! A message, in no front end's terms.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::button::Button;
use super::keypad::KeypadKey;
use super::limits;
use super::marks::Marks;
use super::menu::Menu;
use crate::base::UserId;
use crate::game::Game;

#[derive(Clone, Default)]
pub(crate) struct Reply {
    pub content: String,
    pub rows: Vec<Vec<Button>>,
    /// Each takes a row, below the buttons.
    pub menus: Vec<Menu>,
    /// Nobody else is notified.
    pub pings: Vec<UserId>,
    pub prompt: Option<Prompt>,
    /// Set if it uses a server's own marks.
    pub fallback: Option<Box<Fallback>>,
}

/// A reply drawn with the default marks, in case Discord refuses the server's.
#[derive(Clone)]
pub(crate) struct Fallback {
    pub instead_of: Marks,
    pub reply: Reply,
}

/// What a reply is waiting for. With it, a terminal can act for two people at one keyboard.
#[derive(Clone)]
pub(crate) enum Prompt {
    /// The other person's yes, by the button with this id.
    Consent(String),
    /// A move in a game. A side that the computer plays is `None`.
    Move { mover: Option<UserId>, waiting: Option<UserId> },
    /// A move in a position that has no command of its own. `id` gives the button for a cell.
    Cell { game: Box<Game>, id: Arc<dyn Fn(KeypadKey) -> String + Send + Sync> },
}

impl Reply {
    /// Drawn with a server's marks, or with the default ones if the server's would not fit.
    pub fn with_marks(marks: &Marks, draw: impl Fn(&Marks) -> Self) -> Self {
        let plain = draw(&Marks::default());
        let own = (!marks.are_default()).then(|| draw(marks));
        match own.filter(|own| own.content != plain.content && own.check_limits().is_ok()) {
            Some(own) => {
                Self { fallback: Some(Box::new(Fallback { instead_of: marks.clone(), reply: plain })), ..own }
            }
            None => plain,
        }
    }

    pub fn check_limits(&self) -> Result<(), limits::Overflow> {
        limits::check(&self.content, &self.rows, &self.menus)
    }

    /// Its buttons, and those that its menus stand for.
    pub fn all_buttons(&self) -> Vec<Button> {
        self.rows.iter().flatten().cloned().chain(self.menus.iter().flat_map(Menu::buttons)).collect()
    }

    /// Everyone who is mentioned. No reply holds a `<@` that a user typed, so each mention is one of ours.
    pub fn named(&self) -> BTreeSet<UserId> {
        self.content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse().ok()).collect()
    }

    pub fn names_anyone_unpinged(&self) -> bool {
        self.named().iter().any(|user| !self.pings.contains(user))
    }
}
