//! The text in which a screen is written.

use std::ops::Deref;

use super::language::Language;
use super::phrasebook::Phrasebook;

/// A language that is in use, and so stays in memory.
#[derive(Clone, Copy)]
pub(crate) struct Words(&'static Phrasebook);

impl Words {
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        Language::all().map(|language| Self(language.in_use()))
    }

    pub fn for_locale(locale: &str) -> Self {
        Self(Language::find(locale).unwrap_or_else(Language::english).in_use())
    }

    pub fn english() -> Self {
        Self(Language::english().in_use())
    }

    /// The message that describes a command's option or, with no `parent`, a command.
    pub fn description_key(parent: &str, name: &str) -> String {
        format!("describe-{parent}-{name}").replace("--", "-").replace('_', "-")
    }
}

impl Deref for Words {
    type Target = Phrasebook;

    fn deref(&self) -> &Phrasebook {
        self.0
    }
}
