//! A button, in no front end's terms.

use std::borrow::Cow;
use std::fmt::Display;

/// The id of the button that backs out of a confirmation.
pub(crate) const DISMISS: &str = "1:dismiss";

#[derive(Clone, Debug)]
pub(crate) struct Button {
    /// It holds the button's whole meaning, so nothing has to wait on a message for a click.
    pub id: String,
    pub label: Option<String>,
    /// As it would be written in a message.
    pub emoji: Option<Cow<'static, str>>,
    pub style: Style,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Primary,
    Success,
    Danger,
}

impl Button {
    pub fn new(id: impl Display) -> Self {
        Self { id: id.to_string(), label: None, emoji: None, style: Style::Plain, enabled: true }
    }

    /// A row with ◀️ and ▶️, or `None` if there is only one page.
    pub fn page_turners<Id: Display>(page: u32, has_more: bool, to: impl Fn(u32) -> Id) -> Option<Vec<Self>> {
        (page > 0 || has_more).then(|| {
            vec![
                Self::new(to(page.saturating_sub(1))).emoji("◀️").enabled(page > 0),
                Self::new(to(page.saturating_add(1))).emoji("▶️").enabled(has_more),
            ]
        })
    }

    pub fn label(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn emoji(self, emoji: impl Into<Cow<'static, str>>) -> Self {
        Self { emoji: Some(emoji.into()), ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
