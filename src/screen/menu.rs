//! A menu, in no front end's terms. It is a set of buttons, whose ids differ only in their last part.

use std::fmt::Display;

use super::button::Button;
use crate::base::Named;

#[derive(Clone, Debug)]
pub(crate) struct Menu {
    pub id: String,
    /// What it shows while it is closed.
    pub placeholder: String,
    /// Each with its value, and then its label.
    pub choices: Vec<(String, String)>,
}

impl Menu {
    /// `press` gives the id of a button that would do the same as a choice. It must end in the choice's name.
    pub fn new<T: Named, Id: Display>(
        placeholder: String,
        press: impl Fn(T) -> Id,
        label: impl Fn(T) -> String,
    ) -> Self {
        Self::of(placeholder, T::ALL.iter().map(|&choice| (press(choice), label(choice))))
    }

    /// Each choice is the id of a button that would do the same, and a label. The last part of an id is the
    /// choice's value. The rest is the menu's own id, which no button of the message may have.
    pub fn of<Id: Display>(placeholder: String, choices: impl Iterator<Item = (Id, String)>) -> Self {
        let mut menu = Self { id: String::new(), placeholder, choices: Vec::new() };
        for (press, label) in choices {
            let press = press.to_string();
            let (id, value) = press.rsplit_once(':').unwrap_or_default();
            id.clone_into(&mut menu.id);
            menu.choices.push((value.to_owned(), label));
        }
        menu
    }

    /// The id of the button that a choice stands for.
    pub fn button_id(menu: &str, value: &str) -> String {
        format!("{menu}:{value}")
    }

    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.choices.iter().map(|(value, _)| Button::new(Self::button_id(&self.id, value)))
    }
}
