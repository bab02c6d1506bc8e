//! Reads `.env` as people and their editors really save it.

use std::collections::HashMap;

use anyhow::{Result, anyhow};

const CURE: &str = "Write it as NAME=value, close any quote, and save the file as UTF-8";

/// A later line replaces an earlier one. An error names the line but never quotes it, since it
/// may hold a secret.
pub(super) fn parse(bytes: &[u8]) -> Result<HashMap<String, String>> {
    // A byte-order mark overrides the encoding, which covers PowerShell's UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut variables = HashMap::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        for entry in dotenvy::from_read_iter(quoted(line.trim()).as_bytes()) {
            let (name, value) = entry.map_err(|_| anyhow!("cannot read line {number} of .env. {CURE}"))?;
            variables.insert(name, value);
        }
    }
    Ok(variables)
}

/// Quotes a bare value, so that its spaces, backslashes and dollar signs mean themselves.
fn quoted(line: &str) -> String {
    match line.split_once('=') {
        Some((name, value)) if !value.trim_start().starts_with(['"', '\'']) => {
            let comment = [" #", "\t#"].iter().filter_map(|start| value.find(start)).min();
            let value = value[..comment.unwrap_or(value.len())].trim();
            format!("{name}=\"{}\"", value.replace('\\', r"\\").replace('"', "\\\"").replace('$', r"\$"))
        }
        _ => line.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_read_however_it_was_saved() {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            "\u{feff}A=b c\r\n".encode_utf16().flat_map(bytes).collect::<Vec<_>>()
        };
        let texts = [
            "A=b c",
            "\u{feff}A=b c\r\n",
            "# A=x\r\r  A = b c  # why",
            "A='b c'",
            "export A = \"b c\" ",
            "A=x\nA=b c",
        ];
        let files =
            texts.map(Vec::from).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]);
        for file in files {
            assert_eq!(parse(&file).unwrap(), [("A".into(), "b c".into())].into(), "{file:?}");
        }
    }

    #[test]
    fn a_bare_value_is_literal() {
        for value in [r"sqlite://C:\data\new.db", "postgres://me:pa$word#1@host/db", "it's", "a\"b", ""] {
            assert_eq!(parse(format!("A={value}").as_bytes()).unwrap()["A"], value);
        }
    }

    #[test]
    fn a_bad_line_is_numbered_and_not_shown() {
        for file in ["A=b\n\nsecret here", "A=b\r\n\r\nB=\"secret\nC=d", "\n\nB: secret"] {
            let error = parse(file.as_bytes()).unwrap_err().to_string();
            assert!(error.contains("line 3") && !error.contains("secret"), "{error}");
        }
    }
}
