//! A button, in no front end's terms.

use std::borrow::Cow;

use crate::model::Press;

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub press: Press,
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
    pub(super) fn new(press: Press) -> Self {
        Self { press, label: None, emoji: None, style: Style::Plain, enabled: true }
    }

    /// A row, unless there is only one page.
    pub(super) fn page_turners(page: u32, has_more: bool, to: impl Fn(u32) -> Press) -> Option<Vec<Self>> {
        (page > 0 || has_more).then(|| {
            vec![
                Self::new(to(page.saturating_sub(1))).emoji("◀️").enabled(page > 0),
                Self::new(to(page.saturating_add(1))).emoji("▶️").enabled(has_more),
            ]
        })
    }

    pub(super) fn label(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    pub(super) fn emoji(self, emoji: impl Into<Cow<'static, str>>) -> Self {
        Self { emoji: Some(emoji.into()), ..self }
    }

    pub(super) fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(super) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
