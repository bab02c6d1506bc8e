//! `ttt-bot languages`.

use crate::screen::Language;

/// A line for each language, and under it the key of each message that it takes from English.
pub(super) fn list() -> String {
    let lines = Language::all().flat_map(|language| {
        let missing =
            language.unpack().missing_keys().into_iter().map(|key| format!("       missing: {key}"));
        [format!("{:6} {}", language.code, language.name)].into_iter().chain(missing)
    });
    lines.collect::<Vec<_>>().join("\n")
}
