//! Choosing a language. There are too many for a list of choices, so they are suggested as one types.

use std::iter::once;

use crate::request::{Refusal, Result, Suggestion, is_too_long, plain};
use crate::screen::{Language, Words};

const AUTO: &str = "auto";

pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
    once(AUTO).chain(Language::all().map(|language| language.code))
}

/// Returns the language's code, or `None` for `auto`. A suggestion's label will do too, since a command
/// that is copied or edited holds that.
pub(crate) fn read(text: &str) -> Result<Option<&'static str>> {
    let (text, typed) = (text.trim(), plain(text.trim()));
    if typed == AUTO || typed.ends_with(&format!("({AUTO})")) {
        return Ok(None);
    }
    // A name can also be a locale, as `Dansk` is, so the names are tried first.
    let is_named = |language: &&Language| {
        let name = plain(language.name);
        typed == name
            || typed == plain(&label(language.name, language.code))
            || name.split(' ').next() == Some(&typed)
    };
    let language = Language::all().find(is_named).or_else(|| Language::find(text));
    language.map(|language| Some(language.code)).ok_or_else(|| Refusal::unknown_choice("language", codes()))
}

/// Those whose name or code holds what has been typed. Not all can be shown, so the caller's own comes early.
pub(super) fn suggestions(words: Words, own_locale: &str, typed: &str) -> Vec<Suggestion> {
    if is_too_long(typed) {
        return Vec::new();
    }
    let (part, own) = (plain(typed.trim()), Language::find(own_locale).map(|language| language.code));
    let mut languages: Vec<_> = Language::all().map(|language| (language.name, language.code)).collect();
    languages.sort_by_key(|&(_, code)| Some(code) != own);

    let automatic = words.get("settings-auto");
    let named = read(typed).ok().map(|code| code.unwrap_or(AUTO));
    let mut suggestions: Vec<_> = once((automatic.as_str(), AUTO))
        .chain(languages)
        .map(|(name, code)| Suggestion { label: label(name, code), value: code.to_owned() })
        .filter(|suggestion| named == Some(&suggestion.value) || plain(&suggestion.label).contains(&part))
        .collect();
    suggestions.sort_by_key(|suggestion| named != Some(&suggestion.value));
    suggestions
}

fn label(name: &str, code: &str) -> String {
    format!("{name} ({code})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_read_from_its_code_its_name_or_its_label() {
        for Language { code, name, .. } in Language::all() {
            for text in [(*code).to_owned(), code.to_uppercase(), name.to_lowercase(), label(name, code)] {
                assert_eq!(read(&text), Ok(Some(*code)), "{text}");
            }
        }
        assert_eq!([read("francais"), read(" Português ")], [Ok(Some("fr")), Ok(Some("pt-BR"))]);
        for words in Words::all() {
            let automatic = &suggestions(words, "", "")[0].label;
            assert_eq!(read(automatic), Ok(None), "{automatic}");
        }
        assert!(read("Klingon").is_err() && read("").is_err());
    }
}
