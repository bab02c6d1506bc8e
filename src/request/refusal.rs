//! Saying no. A refusal is told privately, and names its cause. Only a word of some rules is ever quoted.

use std::fmt::Display;

use fluent_bundle::FluentArgs;
use tokio::task::JoinError;

use crate::base::Link;
use crate::screen::{Reply, Words, code, link, list};
use crate::store::StoreError;

pub(crate) type Result<T, E = Refusal> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    /// Its wording is the message `refuse-<reason>` in the locale files.
    reason: &'static str,
    /// The variables of that message.
    details: Vec<(&'static str, String)>,
    /// To the message that the person should go to instead.
    link: Option<Link>,
}

impl Refusal {
    pub const UNKNOWN_COMMAND: Self = Refusal::new("unknown-command");
    pub const UNKNOWN_BUTTON: Self = Refusal::new("unknown-button");
    pub const NO_GAME: Self = Refusal::new("no-game");
    pub const GAME_OVER: Self = Refusal::new("game-over");
    pub const GAME_GONE: Self = Refusal::new("game-gone");
    /// The store failed or was too slow, and nothing changed.
    pub const UNAVAILABLE: Self = Refusal::new("unavailable");
    /// The store failed, but may have made the change all the same.
    pub const UNCONFIRMED: Self = Refusal::new("unconfirmed");
    /// A fault of our own.
    pub const INTERNAL: Self = Refusal::new("internal");

    pub const fn new(reason: &'static str) -> Self {
        Self { reason, details: Vec::new(), link: None }
    }

    pub fn unknown_choice(option: &str, choices: impl IntoIterator<Item = &'static str>) -> Self {
        Refusal::new("unknown-choice")
            .with("option", code(option))
            .with("choices", list(choices.into_iter().map(code)))
    }

    /// For a read that fails after the change was saved. The person must not be told that nothing changed.
    pub fn after_saving(error: StoreError) -> Self {
        StoreError::Unconfirmed(Box::new(error)).into()
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.details.push((name, value.to_string()));
        self
    }

    pub fn pointing_to(self, link: Link) -> Self {
        Self { link: Some(link), ..self }
    }

    pub fn explain(&self, words: Words) -> Reply {
        let details: FluentArgs<'_> = self.details.iter().map(|(name, value)| (*name, value)).collect();
        let text = words.format(&format!("refuse-{}", self.reason), Some(&details));
        Reply::sentence(words, &self.link.into_iter().fold(text, |text, to| format!("{text} {}", link(to))))
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        if !matches!(error, StoreError::Claimed) {
            tracing::error!("the database failed: {error}");
        }
        if matches!(error, StoreError::Unconfirmed(_)) { Self::UNCONFIRMED } else { Self::UNAVAILABLE }
    }
}

/// One of the computer's searches has panicked.
impl From<JoinError> for Refusal {
    fn from(_: JoinError) -> Self {
        Self::INTERNAL
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use fancy_regex::Regex;

    fn source(path: &Path) -> String {
        match std::fs::read_dir(path) {
            Ok(folder) => folder.map(|entry| source(&entry.unwrap().path())).collect(),
            Err(_) if path.extension().is_some_and(|kind| kind == "rs") => {
                std::fs::read_to_string(path).unwrap()
            }
            Err(_) => String::new(),
        }
    }

    fn found(pattern: &str, text: &str) -> BTreeSet<String> {
        Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.unwrap()[1].to_owned()).collect()
    }

    /// The compiler cannot check a reason, since it is a string.
    #[test]
    fn every_reason_has_a_wording_and_every_wording_a_reason() {
        let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let english = include_str!("../screen/locales/en-US.ftl");
        assert_eq!(found(r#"Refusal::new\("(.*?)"\)"#, &code), found(r"(?m)^refuse-(\S+)", english));
    }
}
