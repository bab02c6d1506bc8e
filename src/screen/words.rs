//! The locale files. Adding a language is adding a file to `locales/`, named by its locale code.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::base::Named;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/screen/locales");
const ENGLISH: &str = "en-US";

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let language = |file: &'static include_dir::File<'_>| {
        let code = file.path().file_name()?.to_str()?.strip_suffix(".ftl")?;
        Some(Language::new(code, file.contents_utf8()?))
    };
    FILES.files().filter_map(language).collect()
});

struct Language {
    code: &'static str,
    id: LanguageIdentifier,
    right_to_left: bool,
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    fn new(code: &'static str, source: &str) -> Self {
        let id: LanguageIdentifier = code.parse().expect("a locale file is named by its code");
        let right_to_left = id.character_direction() == CharacterDirection::RTL;
        let mut bundle = FluentBundle::new_concurrent(vec![id.clone()]);
        // This puts invisible marks of direction round each variable, which only right-to-left text needs.
        bundle.set_use_isolating(right_to_left);
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        Self { code, id, right_to_left, bundle }
    }

    fn format(&self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// The bot's text in one language.
#[derive(Clone, Copy)]
pub(crate) struct Words(&'static Language);

/// A message with its variables: `say!(words, "last-move", mark = "❌", cell = "b2")`.
macro_rules! say {
    ($words:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $words.format($key, Some(&arguments))
    }};
}
pub(crate) use say;

impl Words {
    pub fn all() -> impl Iterator<Item = Self> {
        LANGUAGES.iter().map(Self)
    }

    /// That very locale, or else another of the same language: `es-419` reads `es-ES`.
    pub fn find(locale: &str) -> Option<Self> {
        // A POSIX locale such as `de_DE.UTF-8` also names an encoding.
        let wanted: LanguageIdentifier = locale.split('.').next()?.parse().ok()?;
        let offered: Vec<_> = LANGUAGES.iter().map(|language| &language.id).collect();
        let chosen = negotiate_languages(&[wanted], &offered, None, NegotiationStrategy::Lookup).pop()?;
        Self::all().find(|words| words.0.id == **chosen)
    }

    pub fn for_locale(locale: &str) -> Self {
        Self::find(locale).unwrap_or_else(Self::english)
    }

    pub fn english() -> Self {
        Self::find(ENGLISH).expect("English is built in")
    }

    pub fn code(self) -> &'static str {
        self.0.code
    }

    pub fn is_right_to_left(self) -> bool {
        self.0.right_to_left
    }

    pub fn get(self, key: &str) -> String {
        self.format(key, None)
    }

    /// The message for a value of some kind: `("mode", Mode::Big)` is `mode-big`.
    pub fn of(self, kind: &str, value: impl Named) -> String {
        self.get(&format!("{kind}-{}", value.name()))
    }

    /// The message that describes a command's option or, with no `parent`, a command.
    pub fn description_key(parent: &str, name: &str) -> String {
        format!("describe-{parent}-{name}").replace("--", "-").replace('_', "-")
    }

    /// Exactly, in days, hours, minutes and seconds.
    pub fn duration(self, seconds: u32) -> String {
        let counts = [
            ("days", seconds / 86_400),
            ("hours", seconds / 3600 % 24),
            ("minutes", seconds / 60 % 60),
            ("seconds", seconds % 60),
        ];
        let named =
            counts.into_iter().filter(|&(unit, count)| count > 0 || (unit, seconds) == ("seconds", 0));
        named.map(|(unit, count)| say!(self, unit, count = count)).collect::<Vec<_>>().join(" ")
    }

    pub fn format(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let text = self.0.format(key, arguments).or_else(|| Self::english().0.format(key, arguments));
        debug_assert!(text.is_some(), "no message `{key}` with these variables");
        text.unwrap_or_else(|| key.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

    use super::*;

    /// A pattern's variables, and the code spans that players are to type.
    fn fixed_parts(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    found.extend(value.split('`').skip(1).step_by(2).map(|span| format!("`{span}`")));
                }
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => found.extend([format!("${}", id.name)]),
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    for variant in variants {
                        fixed_parts(&variant.value, found);
                    }
                }
                PatternElement::Placeable { .. } => {}
            }
        }
    }

    fn messages(code: &str) -> BTreeMap<&'static str, BTreeSet<String>> {
        let source = FILES.get_file(format!("{code}.ftl")).unwrap().contents_utf8().unwrap();
        let mut messages = BTreeMap::new();
        for entry in fluent_syntax::parser::parse(source).expect(code).body {
            if let Entry::Message(message) = entry {
                let mut parts = BTreeSet::new();
                fixed_parts(&message.value.unwrap(), &mut parts);
                assert!(
                    messages.insert(message.id.name, parts).is_none(),
                    "{code} repeats {}",
                    message.id.name
                );
            }
        }
        messages
    }

    #[test]
    fn every_file_has_the_keys_and_variables_of_english() {
        let english = messages(ENGLISH);
        for code in Words::all().map(Words::code) {
            let translated = messages(code);
            for (key, parts) in &english {
                assert_eq!(translated.get(key), Some(parts), "{code}: {key}");
            }
            assert_eq!(translated.len(), english.len(), "{code} has keys of its own");
        }
    }

    #[test]
    fn every_file_keeps_to_discords_lengths() {
        let limits = [
            ("describe-", 100),
            ("mode-", 100),
            ("summary-", 100),
            ("level-", 100),
            ("first-", 100),
            ("button-", 80),
            ("menu-", 150),
            ("command-", 32),
        ];
        for words in Words::all() {
            for key in messages(ENGLISH).into_keys() {
                if let Some((_, limit)) = limits.iter().find(|(prefix, _)| key.starts_with(prefix)) {
                    assert!(
                        (1..=*limit).contains(&words.get(key).chars().count()),
                        "{}: {key}",
                        words.code()
                    );
                }
            }
        }
        assert!(Words::all().count() < 25, "the languages and `auto` must fit one list of choices");
    }

    #[test]
    fn a_locale_finds_its_language() {
        for (locale, code) in [
            ("es-419", "es-ES"),
            ("en-GB", "en-US"),
            ("pt", "pt-BR"),
            ("HE", "he"),
            ("ja", "en-US"),
            ("de_DE.UTF-8", "de"),
            ("", "en-US"),
        ] {
            assert_eq!(Words::for_locale(locale).code(), code);
        }
    }

    #[test]
    fn a_missing_string_falls_back_to_english() {
        let sparse = Words(Box::leak(Box::new(Language::new("fr", "button-why = Pourquoi ?"))));
        assert_eq!(
            (sparse.get("button-why"), sparse.get("button-join")),
            ("Pourquoi ?".into(), "Join".into())
        );
    }

    #[test]
    fn a_length_of_time_is_in_its_largest_units() {
        assert_eq!(
            [0, 60, 90, 3600, 259_200, 93_784].map(|seconds| Words::english().duration(seconds)),
            [
                "0 seconds",
                "1 minute",
                "1 minute 30 seconds",
                "1 hour",
                "3 days",
                "1 day 2 hours 3 minutes 4 seconds"
            ]
        );
    }

    #[test]
    fn plurals_follow_each_language() {
        let seconds = |locale, count: u32| say!(Words::for_locale(locale), "seconds", count = count);
        assert_eq!([1, 2].map(|count| seconds("en", count)), ["1 second", "2 seconds"]);
        assert_eq!([21, 3, 11].map(|count| seconds("ru", count)), ["21 секунда", "3 секунды", "11 секунд"]);
        assert!(seconds("ar", 2).contains("ثانيتان") && seconds("ar", 5).contains("ثوان"));
    }
}
