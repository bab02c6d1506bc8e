//! What every locale file must keep to. It may lack messages, which `ttt-bot languages` lists.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, Phrasebook, Words, say};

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
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                // Any other variable arrives as text, and would always take the default form.
                let is_number = matches!(selector, InlineExpression::VariableReference { id } if ["count", "draws"].contains(&id.name));
                assert!(is_number, "a plural depends on {selector:?}");
                for variant in variants {
                    fixed_parts(&variant.value, found);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn messages(language: &Language) -> BTreeMap<String, BTreeSet<String>> {
    let (code, source, mut messages) = (language.code, language.source(), BTreeMap::new());
    for entry in fluent_syntax::parser::parse(source.as_str()).expect(code).body {
        if let Entry::Message(message) = entry {
            let (key, mut parts) = (message.id.name, BTreeSet::new());
            fixed_parts(&message.value.unwrap(), &mut parts);
            assert!(messages.insert(key.to_owned(), parts).is_none(), "{code} repeats {key}");
        }
    }
    messages
}

#[test]
fn every_message_has_the_variables_and_code_spans_of_the_english_one() {
    let english = messages(Language::english());
    for language in Language::all() {
        for (key, parts) in messages(language) {
            assert_eq!(Some(&parts), english.get(&key), "{}: {key}", language.code);
        }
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
    for key in messages(Language::english()).into_keys() {
        let Some((_, limit)) = limits.iter().find(|(prefix, _)| key.starts_with(prefix)) else { continue };
        for language in Language::all() {
            let length = language.in_use().get(&key).chars().count();
            assert!((1..=*limit).contains(&length), "{}: {key}", language.code);
        }
    }
}

#[test]
fn a_missing_message_falls_back_to_english_and_is_listed() {
    let french = Language::find("fr").unwrap();
    let without_join = french.source().replace("\nbutton-join =", "\n# ");
    let sparse = Phrasebook::new("fr".parse().unwrap(), without_join, Some(Language::english().in_use()));

    assert_eq!([sparse.get("button-why"), sparse.get("button-join")], ["Pourquoi ?", "Join"]);
    let mut missing = sparse.missing_keys();
    missing.retain(|key| !french.in_use().missing_keys().contains(key));
    assert_eq!(missing, ["button-join"]);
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
    assert_eq!([1, 22, 12].map(|count| seconds("pl", count)), ["1 sekunda", "22 sekundy", "12 sekund"]);
    assert_eq!([1, 4, 22].map(|count| seconds("cs", count)), ["1 sekunda", "4 sekundy", "22 sekund"]);
    assert_eq!([21, 9, 11].map(|count| seconds("lt", count)), ["21 sekundė", "9 sekundės", "11 sekundžių"]);
    assert_eq!([1, 19, 20].map(|count| seconds("ro", count)), ["1 secundă", "19 secunde", "20 de secunde"]);
    assert_eq!([1, 2].map(|count| seconds("no", count)), ["1 sekund", "2 sekunder"]);
    assert!(seconds("ar", 2).contains("ثانيتان") && seconds("ar", 5).contains("ثوان"));
}
