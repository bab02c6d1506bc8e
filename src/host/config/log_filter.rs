//! `RUST_LOG`.

use tracing::Level;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;

pub(super) const STRAY_WORD: &str = "RUST_LOG holds a word that is no level, so it is taken for a module's name. \
                                     The levels are off, error, warn, info, debug and trace";

pub(super) struct LogFilter {
    pub targets: Targets,
    pub has_stray_word: bool,
}

impl Default for LogFilter {
    fn default() -> Self {
        Self { targets: Targets::new().with_default(Level::INFO), has_stray_word: false }
    }
}

impl LogFilter {
    pub fn parse(text: &str) -> Option<Self> {
        // No module's name has a capital, a space or a hyphen.
        let text = text.to_lowercase().replace(' ', "").replace('-', "_").replace("warning", "warn");
        let targets: Targets = text.parse().ok()?;
        let is_stray = |word: &str| {
            word.parse::<LevelFilter>().is_err() && !word.contains(['=', ':']) && word != "ttt_bot"
        };
        let has_stray_word = text.split(',').any(is_stray);
        // If it was meant as the level, the log would otherwise be empty.
        let needs_a_level = has_stray_word && targets.default_level().is_none();
        Some(Self {
            targets: if needs_a_level { targets.with_default(Level::INFO) } else { targets },
            has_stray_word,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_understood_or_noticed() {
        for (text, level, has_stray_word) in [
            ("Warning", Level::WARN, false),
            ("error, ttt-bot = debug", Level::DEBUG, false),
            ("ttt_bot=warning", Level::WARN, false),
            ("ttt_bot", Level::TRACE, false),
            ("verbose", Level::INFO, true),
            ("error,hyper", Level::ERROR, true),
        ] {
            let filter = LogFilter::parse(text).unwrap();
            let levels = [Level::TRACE, Level::DEBUG, Level::INFO, Level::WARN, Level::ERROR];
            let finest = levels.into_iter().find(|level| filter.targets.would_enable("ttt_bot::app", level));
            assert_eq!((finest, filter.has_stray_word), (Some(level), has_stray_word), "{text}");
        }
    }
}
