//! The text of `.env`. dotenvy follows the shell's rules, so each value is first put in a form that it reads as meant.

use std::collections::HashMap;
use std::sync::LazyLock;

use fancy_regex::{Captures, Regex};

/// One entry, or a line that is blank or a comment. Any other line matches as `unreadable`.
/// `[^\S\n]` is any white space but the end of a line.
static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x)
        [^\S\n]*
        (?: # NAME=value, in double quotes, single quotes or none, and then perhaps a comment.
            (?:export[\ \t]+)? (?<name>[A-Za-z_][A-Za-z0-9_.]*) [^\S\n]* =
            (?: [^\S\n]* "(?<double>(?:\\[\s\S]|[^"\\])*)"
              | [^\S\n]* '(?<single>[^']*)'
              | (?<bare>(?:[^\S\n]*[^\s"'\#].*?|\#.*?)?)
            )
            (?:[^\S\n]+\#.*|[^\S\n]*)
          # Quoted in some other way, such as "$HOME"/bin, which only another program may do.
          | (?:export[\ \t]+)? (?<other>[^\s=\#]+) [^\S\n]* = [^\S\n]*
            (?:"(?:\\[\s\S]|[^"\\])*" | '[^']*')
            (?:"(?:\\[\s\S]|[^"\\])*" | '[^']*' | \\. | [^\s"'\\])*
            (?:[^\S\n]+\#.*|[^\S\n]*)
          # A comment, or nothing.
          | (?:\#.*)?
          | (?<unreadable>.+)
        )
        (?:\n|\z)"#;
    Regex::new(pattern).expect("the pattern is valid")
});
/// In double quotes: an escape, or a variable.
static SPECIAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\.|\$\{([^}]*)\}|\$([A-Za-z0-9_]*)").expect("the pattern is valid"));

/// Neither message shows the line, which may hold a secret.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("Write it as NAME=value, close any quote, and save the file as UTF-8")]
    Form,
    #[error(
        "In double quotes a $ names a variable, and that one is empty or not set before it. For a plain $, use single quotes"
    )]
    UnsetVariable,
}

/// A later line replaces an earlier one. Only `ours` need have values that can be read. An error
/// comes with the number of its line.
pub(super) fn parse(text: &str, ours: &[&str]) -> Result<HashMap<String, String>, (usize, Fault)> {
    let text = with_plain_line_ends(text);
    let fault = |entry: &Captures<'_, str>, fault| {
        let start = entry.get(0).map_or(0, |whole| whole.start());
        (text[..start].matches('\n').count() + 1, fault)
    };
    let mut entries = Vec::new();
    for entry in ENTRY.captures_iter(text.as_str()).flatten() {
        if entry.name("unreadable").is_some()
            || entry.name("other").is_some_and(|name| ours.contains(&name.as_str()))
        {
            return Err(fault(&entry, Fault::Form));
        }
        entries.extend(entry.name("name").map(|name| name.as_str()).map(|name| (name, entry)));
    }

    let file: Vec<_> = entries.iter().map(|(name, entry)| format!("{name}=\"{}\"", escaped(entry))).collect();
    let mut variables = HashMap::new();
    for ((name, entry), read) in entries.iter().zip(dotenvy::from_read_iter(file.join("\n").as_bytes())) {
        // dotenvy looks in the environment first, and takes a variable that is not set for an empty one.
        let value_of = |name: &str| std::env::var(name).ok().or_else(|| variables.get(name).cloned());
        let is_filled_in =
            variables_in(entry).all(|name| value_of(name).is_some_and(|value| !value.is_empty()));
        match (ours.contains(name), read) {
            (true, _) if !is_filled_in => return Err(fault(entry, Fault::UnsetVariable)),
            // A quote that closes on a later line has swallowed the lines in between.
            (true, _) if entry[0].trim_end().contains('\n') => return Err(fault(entry, Fault::Form)),
            (true, Err(_)) => return Err(fault(entry, Fault::Form)),
            (_, Ok((name, value))) if is_filled_in => drop(variables.insert(name, value)),
            _ => drop(variables.remove(*name)),
        }
    }
    Ok(variables)
}

/// The file with `name` set, on any line that had it or else on a new one. The value must need no quotes.
pub(super) fn with_entry(text: &str, name: &str, value: &str) -> String {
    let (text, line) = (with_plain_line_ends(text), format!("{name}={value}\n"));
    let is_named = |entry: &Captures<'_, str>| entry.name("name").is_some_and(|found| found.as_str() == name);
    if ENTRY.captures_iter(text.as_str()).flatten().any(|entry| is_named(&entry)) {
        let replaced =
            |entry: &Captures<'_, str>| if is_named(entry) { line.clone() } else { entry[0].to_owned() };
        return ENTRY.replace_all(&text, replaced).into_owned();
    }
    let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    text + line_end + &line
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The value, as it must stand between double quotes.
fn escaped(entry: &Captures<'_, str>) -> String {
    if let Some(double) = entry.name("double") {
        // Without braces, dotenvy would end a name at an underscore, and take the closing quote for text.
        let braced = |special: &Captures<'_, str>| match special.get(2) {
            Some(name) => format!("${{{}}}", name.as_str()),
            None => special[0].to_owned(),
        };
        return SPECIAL.replace_all(double.as_str(), braced).into_owned();
    }
    let bare = || entry.name("bare").map_or("", |bare| bare.as_str().trim());
    let literal = entry.name("single").map_or_else(bare, |single| single.as_str());
    literal.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$")
}

fn variables_in<'text>(entry: &Captures<'text, str>) -> impl Iterator<Item = &'text str> {
    let specials = SPECIAL.captures_iter(entry.name("double").map_or("", |double| double.as_str())).flatten();
    specials.filter_map(|special| Some(special.get(1).or(special.get(2))?.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_read_however_it_was_written() {
        for file in [
            "A=b c",
            "A=b c\r\n",
            "# A=x\r\r  A = b c  # why",
            "A='b c'",
            "A=\"b c\"\t# it's \"why\"",
            "export A = \"b c\" ",
            "A=x\n\nA=b c\n\n",
            "A=b\nA=\"$A c\"",
        ] {
            assert_eq!(parse(file, &["A"]).unwrap(), [("A".into(), "b c".into())].into(), "{file:?}");
        }
        assert_eq!(parse("A= # none", &["A"]).unwrap()["A"], "");
    }

    #[test]
    fn a_value_is_literal_unless_it_is_in_double_quotes() {
        for value in [r"sqlite://C:\data\new.db", r"C:\", "postgres://me:pa$word#1@host/db", "a\"b", "#1", ""]
        {
            assert_eq!(parse(&format!("A={value}\nB=c"), &["A"]).unwrap()["A"], value);
            assert_eq!(parse(&format!("A='{value}'\nB=c"), &["A"]).unwrap()["A"], value);
        }
        assert_eq!(parse("A=it's", &["A"]).unwrap()["A"], "it's");
        assert_eq!(parse(r#"A="\$1 \\ \"""#, &["A"]).unwrap()["A"], r#"$1 \ ""#);
    }

    #[test]
    fn a_variable_in_double_quotes_is_filled_in_or_refused() {
        for value in ["my-${DB_NAME}.db", "my-$DB_NAME.db"] {
            let file = format!("DB_NAME=games\nA=\"{value}\"");
            assert_eq!(parse(&file, &["A"]).unwrap()["A"], "my-games.db");
        }
        for file in [
            "\nA=\"${LATER_ON}\"\nLATER_ON=b",
            "B=\"$UNSET_1\"\nA=\"pa$word@host\"",
            "\nA=\"5$\"",
            "B=\"x${UNSET_1}\"\nA=\"$B\"",
            "B=\nA=\"my-$B.db\"",
        ] {
            assert_eq!(parse(file, &["A"]), Err((2, Fault::UnsetVariable)), "{file}");
        }
    }

    #[test]
    fn another_programs_quoted_value_is_ignored() {
        for other in [
            "KEY=\"--\nA=x\n# y\n--\"",
            "export J='{\n \"a b\": 1\n}' # why",
            "K=\"a \\\"\nb\"",
            r#"P="C:\q""#,
            r#"my-key="x""#,
            "J=\"{\n\"a\":1\n}\"",
            r#"P="$HOME"/bin # why"#,
            r"P='it'\''s'",
            r#"P="${unclosed""#,
        ] {
            let variables = parse(&format!("A=b\n{other}\nC=d"), &["A", "C"]).unwrap();
            assert_eq!([&variables["A"], &variables["C"]], ["b", "d"], "{other}");
        }
    }

    #[test]
    fn an_entry_is_set_and_the_rest_is_kept() {
        for (before, after) in [
            ("", "A=new\n"),
            ("B=c", "B=c\nA=new\n"),
            ("# A=x\r\n\r\nexport A = 'old' # why\r\nAA=b", "# A=x\n\nA=new\nAA=b"),
            ("A=\nB=c\n\nA=old", "A=new\nB=c\n\nA=new\n"),
            ("K=\"--\nA=x\n--\"\n", "K=\"--\nA=x\n--\"\nA=new\n"),
        ] {
            assert_eq!(with_entry(before, "A", "new"), after);
        }
    }

    #[test]
    fn a_bad_line_is_numbered() {
        for file in [
            "A=b\n\nsecret here",
            "A=b\r\n\r\nB=\"secret\nC=d",
            "\n\nB: secret",
            "\n\nA=\"b\"c",
            "\n\nB='it's secret'\nA=b\n# A's value",
            "\n\nA='secret\n'",
            "\n\nA='secret\nB=c'",
            "K='\n'\nA=\"C:\\q\"",
        ] {
            assert_eq!(parse(file, &["A"]), Err((3, Fault::Form)), "{file}");
        }
    }
}
