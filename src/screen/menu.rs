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
    pub choices: Vec<(&'static str, String)>,
}

impl Menu {
    /// `press` gives the id of a button that would do the same as a choice. It must end in the choice's name.
    /// The rest is the menu's own id, which no button of the message may have.
    pub fn new<T: Named, Id: Display>(
        placeholder: String,
        press: impl Fn(T) -> Id,
        label: impl Fn(T) -> String,
    ) -> Self {
        let first = press(T::ALL[0]).to_string();
        let id = first.rsplit_once(':').map_or(&*first, |(shared, _)| shared).to_owned();
        Self {
            id,
            placeholder,
            choices: T::ALL.iter().map(|&choice| (choice.name(), label(choice))).collect(),
        }
    }

    /// The id of the button that a choice stands for.
    pub fn button_id(menu: &str, value: &str) -> String {
        format!("{menu}:{value}")
    }

    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.choices.iter().map(|(value, _)| Button::new(Self::button_id(&self.id, value)))
    }
}
