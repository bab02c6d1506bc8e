//! The options `mode` and `rules`, and what to tell someone whose rules will not do.

use super::options::Options;
use super::refusal::{Refusal, Result};
use crate::game::{LONGEST_RULES, Mistake, Mode, RulesError};
use crate::screen::code;

/// Enough to find the word by, and little enough for a suggestion to have room for the reason.
const LONGEST_QUOTE: usize = 30;

impl Options<'_> {
    /// From whichever of the two was given.
    pub fn mode_or_rules(&self) -> Result<Option<Mode>> {
        match (self.choice("mode")?, self.text("rules")?.as_deref().map(read_rules).transpose()?) {
            (Some(mode), Some(rules)) if mode != rules => Err(Refusal::new("mode-with-rules")),
            (mode, rules) => Ok(mode.or(rules)),
        }
    }
}

pub(crate) fn read_rules(typed: &str) -> Result<Mode> {
    // A command that is copied or edited can hold a suggestion's label, which ends in ` · ` and its rules.
    typed.rsplit_once(" · ").map_or(typed, |(_, rules)| rules).parse().map_err(|error| refusal(&error))
}

fn refusal(error: &RulesError) -> Refusal {
    let refusal = match error.mistake {
        Mistake::TooLong => Refusal::new("rules-too-long").with("limit", LONGEST_RULES),
        Mistake::NoSize => Refusal::new("rules-no-size"),
        Mistake::BoardSize => Refusal::new("rules-board-size"),
        Mistake::UnknownWord => Refusal::new("rules-unknown-word"),
        Mistake::NoEffect => Refusal::new("rules-no-effect"),
        Mistake::NoShape => Refusal::new("rules-no-shape"),
        Mistake::NoGoal => Refusal::new("rules-no-goal"),
        Mistake::ShapeSize => Refusal::new("rules-shape-size"),
        Mistake::DoesNotFit => Refusal::new("rules-does-not-fit"),
        Mistake::Pattern => Refusal::new("rules-pattern"),
        Mistake::TooManyShapes => Refusal::new("rules-many-shapes"),
    };
    refusal.with("word", quoted(error.word())).with("example", code(error.mistake.example()))
}

/// The word has no backtick, so it stays in its code span. Without `<`, no part of it is read as a mention.
fn quoted(word: &str) -> String {
    let start: String = word.replace('<', "‹").chars().take(LONGEST_QUOTE).collect();
    let is_partial = word.is_empty() || word.chars().count() > LONGEST_QUOTE;
    code(if is_partial { start + "…" } else { start })
}
