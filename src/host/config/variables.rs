//! The text of each setting, from the environment or else from `.env`.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::env_file::{self, Fault};

const NAMES: [&str; 11] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DISCORD_API_URL",
    "DATABASE_URL",
    "DATABASE_URL_FILE",
    "RUST_LOG",
    "TTT_CHALLENGE_SECONDS",
    "TTT_LANGUAGE",
    "TTT_SHARDS",
    "TTT_STATUS_ADDR",
    "TTT_TURN_SECONDS",
];

pub(super) struct Variables {
    /// Only those in [`NAMES`].
    environment: HashMap<String, String>,
    file: HashMap<String, String>,
}

impl Variables {
    pub fn load() -> Result<Self> {
        let text = match read_text(".env") {
            // Python's virtual environments go by this name too.
            Err(error) if error.kind() == ErrorKind::NotFound || Path::new(".env").is_dir() => String::new(),
            text => text.context("cannot read .env")?,
        };
        let file = env_file::parse(&text, &NAMES)
            .map_err(|(line, fault)| anyhow!("cannot read line {line} of .env. {fault}"))?;
        let mut environment = HashMap::new();
        for name in NAMES {
            let Some(passed) = std::env::var_os(name) else { continue };
            // Docker passes quotes and comments on, and systemd comments, so they mean what they do in `.env`.
            let passed = passed.to_string_lossy();
            match env_file::parse(&format!("{name}={passed}"), &NAMES) {
                Ok(mut entry) => environment.extend(entry.remove_entry(name)),
                Err((_, Fault::Form)) => environment.extend([(name.to_owned(), passed.into_owned())]),
                Err((_, fault)) => bail!("{name} is not valid. {fault}"),
            }
        }
        Ok(Self { environment, file })
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        value_in(&self.environment, name).or_else(|| value_in(&self.file, name))
    }

    pub fn is_in_environment(&self, name: &str) -> bool {
        value_in(&self.environment, name).is_some()
    }

    /// A setting that can also be given as the name of a file that holds it, in `<name>_FILE`.
    pub fn secret(&self, name: &str) -> Result<Option<String>> {
        let file_name = format!("{name}_FILE");
        let given = [&self.environment, &self.file]
            .map(|source| (value_in(source, name), value_in(source, &file_name)));
        match given.into_iter().find(|given| *given != (None, None)).unwrap_or_default() {
            (Some(_), Some(_)) => bail!("{name} and {file_name} are both set. Remove one of them"),
            (value, None) => Ok(value.map(str::to_owned)),
            // The path is left out of each message, since the secret itself is easily put there.
            (None, Some(path)) => {
                let text = read_text(path)
                    .with_context(|| format!("cannot read the file that {file_name} names"))?;
                let mut lines = text.trim().lines();
                match (lines.next(), lines.next()) {
                    (Some(value), None) => Ok(Some(value.to_owned())),
                    _ => bail!("the file that {file_name} names must hold one line, with just the value"),
                }
            }
        }
    }

    /// The message leaves the value out: a secret is easily pasted into the wrong line.
    pub fn read<T>(
        &self,
        name: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let invalid = || anyhow!("{name} is not valid. Set it to {expected}, or leave it unset");
        self.text(name).map(|text| parse(text).ok_or_else(invalid)).transpose()
    }

    /// What seems to be meant as a setting, but has no effect.
    pub fn warnings(&self) -> Vec<String> {
        let environment = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let names: BTreeSet<String> = environment.chain(self.file.keys().cloned()).collect();
        names.iter().filter_map(|name| self.misspelling(name)).collect()
    }

    fn misspelling(&self, name: &str) -> Option<String> {
        let capitals = name.to_uppercase();
        let distances = NAMES.map(|known| (strsim::osa_distance(&capitals, known), known));
        let (distance, nearest) = distances.into_iter().min()?;
        // Without the prefix it may be another program's, unless ours is missing beside it.
        let seems_ours = capitals.starts_with("TTT_") || (distance <= 1 && self.text(nearest).is_none());
        let cure =
            if distance <= 4 { format!("Did you mean {nearest}?") } else { "See .env.example.".to_owned() };
        (seems_ours && name != nearest).then(|| format!("{} is not a setting. {cure}", name.escape_debug()))
    }
}

/// An empty value counts as none.
fn value_in<'a>(source: &'a HashMap<String, String>, name: &str) -> Option<&'a str> {
    source.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
}

/// A byte-order mark overrides the encoding, which covers PowerShell's UTF-16.
fn read_text(path: &str) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&std::fs::read(path)?).0.into_owned())
}
