//! One locale file, parsed.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;
use unic_langid::{CharacterDirection, LanguageIdentifier};

use crate::base::Named;

/// A message with its variables: `say!(words, "last-move", mark = "❌", cell = "b2")`.
macro_rules! say {
    ($words:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $words.format($key, Some(&arguments))
    }};
}
pub(crate) use say;

pub(crate) struct Phrasebook {
    right_to_left: bool,
    bundle: FluentBundle<Arc<FluentResource>>,
    resource: Arc<FluentResource>,
    /// For the messages that it lacks.
    fallback: Option<&'static Self>,
}

impl Phrasebook {
    pub(super) fn new(id: LanguageIdentifier, source: String, fallback: Option<&'static Self>) -> Self {
        let right_to_left = id.character_direction() == CharacterDirection::RTL;
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // This puts invisible marks of direction round each variable, which only right-to-left text needs.
        bundle.set_use_isolating(right_to_left);
        let resource = Arc::new(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        bundle.add_resource_overriding(Arc::clone(&resource));
        Self { right_to_left, bundle, resource, fallback }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.right_to_left
    }

    pub fn get(&self, key: &str) -> String {
        self.format(key, None)
    }

    /// The message for a value of some kind: `("mode", Mode::Big)` is `mode-big`.
    pub fn of(&self, kind: &str, value: impl Named) -> String {
        self.get(&format!("{kind}-{}", value.name()))
    }

    /// Exactly, in days, hours, minutes and seconds.
    pub fn duration(&self, seconds: u32) -> String {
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

    pub fn format(&self, key: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let text = self.format_own(key, arguments).or_else(|| self.fallback?.format_own(key, arguments));
        debug_assert!(text.is_some(), "no message `{key}` with these variables");
        text.unwrap_or_else(|| key.to_owned())
    }

    fn format_own(&self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// The keys of the messages that it takes from its fallback.
    pub fn missing_keys(&self) -> Vec<&'static str> {
        let entries = self.fallback.into_iter().flat_map(|fallback| fallback.resource.entries());
        let keys = entries.filter_map(|entry| {
            if let Entry::Message(message) = entry { Some(message.id.name) } else { None }
        });
        keys.filter(|key| !self.bundle.has_message(key)).collect()
    }
}
