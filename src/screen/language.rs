//! The languages that are built in: one for each file in `locales/`, which is named by its locale code.

use std::sync::{LazyLock, OnceLock};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

use super::phrasebook::Phrasebook;

// `build.rs` writes `LANGUAGES`.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

const ENGLISH: &str = "en-US";
/// The starts of locales that negotiation would match with the wrong file, or with none.
const ALIASES: [(&str, &str); 4] =
    [("nb", "no"), ("zh-HK", "zh-TW"), ("zh-MO", "zh-TW"), ("zh-Hant", "zh-TW")];

static IDS: LazyLock<Vec<LanguageIdentifier>> = LazyLock::new(|| Language::all().map(Language::id).collect());

/// Its text stays packed until someone needs it.
pub(crate) struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    packed: &'static [u8],
    kept: OnceLock<Phrasebook>,
}

impl Language {
    const fn new(code: &'static str, name: &'static str, packed: &'static [u8]) -> Self {
        Self { code, name, packed, kept: OnceLock::new() }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        LANGUAGES.iter()
    }

    pub fn english() -> &'static Self {
        Self::with_code(ENGLISH).expect("English is built in")
    }

    /// That very locale, or else another of the same language: `es-419` reads `es-ES`.
    pub fn find(locale: &str) -> Option<&'static Self> {
        Self::with_code(locale).or_else(|| Self::nearest(locale))
    }

    fn with_code(code: &str) -> Option<&'static Self> {
        Self::all().find(|language| language.code == code)
    }

    fn nearest(locale: &str) -> Option<&'static Self> {
        // A POSIX locale such as `de_DE.UTF-8` also names an encoding.
        let wanted: LanguageIdentifier = locale.split('.').next()?.parse().ok()?;
        let spelling = format!("{wanted}-");
        if let Some((_, code)) = ALIASES.iter().find(|(start, _)| spelling.starts_with(&format!("{start}-")))
        {
            return Self::with_code(code);
        }
        let chosen = negotiate_languages(&[wanted], &IDS, None, NegotiationStrategy::Lookup).pop()?;
        LANGUAGES.get(IDS.iter().position(|id| id == chosen)?)
    }

    fn id(&self) -> LanguageIdentifier {
        self.code.parse().expect("a locale file is named by its code")
    }

    /// Unpacks it the first time, and keeps it for good.
    pub(super) fn in_use(&self) -> &Phrasebook {
        self.kept.get_or_init(|| self.unpack())
    }

    /// For work that goes through every language, and so should keep none.
    pub fn unpack(&self) -> Phrasebook {
        let english = (self.code != ENGLISH).then(|| Self::english().in_use());
        Phrasebook::new(self.id(), self.source(), english)
    }

    pub(super) fn source(&self) -> String {
        let text = miniz_oxide::inflate::decompress_to_vec(self.packed).expect("the build packed it");
        String::from_utf8(text).expect("the build read it as text")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language() {
        for (locale, code) in [
            ("es-419", Some("es-ES")),
            ("en-GB", Some("en-US")),
            ("pt", Some("pt-BR")),
            ("HE", Some("he")),
            ("de_DE.UTF-8", Some("de")),
            ("nb_NO.UTF-8", Some("no")),
            ("zh", Some("zh-CN")),
            ("zh_tw", Some("zh-TW")),
            ("zh_HK.UTF-8", Some("zh-TW")),
            ("zh-Hant", Some("zh-TW")),
            ("zh-Hans-HK", Some("zh-CN")),
            ("sw", None),
            ("", None),
        ] {
            assert_eq!(Language::find(locale).map(|language| language.code), code, "{locale}");
        }
    }
}
