//! The games that have names, and how a name or some rules is read as a mode.

use std::str::FromStr;
use std::sync::LazyLock;

use super::rules::reading;
use super::{Mode, Rules, RulesError};

/// Games of one's own that the bot offers. Their names are in posted menus, so none may ever change.
const OFFERED: [(&str, &str); 5] = [
    ("squava", "5x5 win 4 lose 3"),
    ("torus", "4x4 win 4 wrap"),
    ("mini", "5x4 win 4 gravity"),
    ("wide", "9x6 win 4 gravity"),
    ("squares", "5x5 win XX/XX"),
];

static NAMED: LazyLock<Vec<(&str, Mode)>> = LazyLock::new(|| {
    let offered = OFFERED.map(|(name, rules)| (name, Mode::Custom(rules.parse().expect("they are valid"))));
    Mode::ALL.iter().map(|&mode| (mode.name(), mode)).chain(offered).collect()
});

impl Mode {
    /// The six modes and then the games on offer, each with the word that stands for it.
    pub(crate) fn named() -> impl Iterator<Item = (&'static str, Self)> {
        NAMED.iter().copied()
    }

    pub(crate) fn own_name(self) -> Option<&'static str> {
        Self::named().find(|&(_, mode)| mode == self).map(|(name, _)| name)
    }

    /// Its rules in their standard spelling, or its name if it has none.
    pub(crate) fn spelling(self) -> String {
        self.rules().map_or_else(|| self.name().to_owned(), |rules| rules.to_string())
    }

    /// The rules of a game of one's own.
    pub(crate) fn custom(self) -> Option<Rules> {
        if let Self::Custom(rules) = self { Some(rules) } else { None }
    }
}

/// Rules that play like a named game are that game, however they are spelt.
impl From<Rules> for Mode {
    fn from(rules: Rules) -> Self {
        let is_alike = |mode: &Self| mode.rules().is_some_and(|named| named.plays_like(&rules));
        Self::named().map(|(_, mode)| mode).find(is_alike).unwrap_or(Self::Custom(rules))
    }
}

/// Reads rules such as `5x5 win 4 lose 3`, or a name such as `misere` or `squava`.
impl FromStr for Mode {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let words = reading::words(text)?;
        let typed = any_ascii::any_ascii(&words.join(" "));
        match Self::named().find(|(name, _)| typed.eq_ignore_ascii_case(name)) {
            Some((_, mode)) => Ok(mode),
            None => reading::read(&words).map(Self::from),
        }
    }
}
