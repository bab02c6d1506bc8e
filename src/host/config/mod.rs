//! Settings, parsed once into types: from the environment, then from `.env`.

mod env_file;
mod log_filter;
pub(super) mod token;
mod variables;

use anyhow::{Result, anyhow};
use reqwest::Url;
use tracing_subscriber::filter::Targets;

use self::log_filter::LogFilter;
use self::variables::Variables;
use crate::discord::Login;
use crate::settings::{HostSettings, TURN_SECONDS, languages};
use crate::store::Location;

const DEFAULT_SECONDS: u32 = 300;
const DEFAULT_DATABASE: &str = "ttt.db";

pub(crate) struct Config {
    variables: Variables,
    pub host: HostSettings,
    pub status_address: Option<String>,
    pub log_filter: Targets,
    /// About what does not stop the bot, but is probably a mistake.
    pub warnings: Vec<String>,
}

impl Config {
    pub fn load() -> Result<Self> {
        let variables = Variables::load()?;
        let mut warnings = variables.warnings();
        let log_filter = variables
            .read("RUST_LOG", "a filter such as `info` or `warn,ttt_bot=debug`", LogFilter::parse)?
            .unwrap_or_default();
        if log_filter.has_stray_word {
            warnings.push(log_filter::STRAY_WORD.to_owned());
        }
        Ok(Self {
            host: host(&variables)?,
            status_address: variables
                .read("TTT_STATUS_ADDR", "an address and port, such as 127.0.0.1:9090", |text| {
                    let port = text.rsplit_once(':').and_then(|(_, port)| port.parse::<u16>().ok());
                    if text == "off" { Some(None) } else { port.map(|_| Some(text.to_owned())) }
                })?
                .flatten(),
            log_filter: log_filter.targets,
            warnings,
            variables,
        })
    }

    /// This and the database are read apart, so that a fault in one stops only the commands that need it.
    pub fn login(&self) -> Result<Login> {
        self.login_with(token::read(&self.variables)?)
    }

    pub fn login_with(&self, token: String) -> Result<Login> {
        let origin = |text: &str| {
            let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()))?;
            let bare = url.path() == "/" && url.query().is_none() && url.username().is_empty();
            bare.then(|| url.origin().ascii_serialization())
        };
        let shards = |text: &str| if text == "all" { Some(None) } else { text.parse().ok().map(Some) };
        Ok(Login {
            api_url: self.variables.read(
                "DISCORD_API_URL",
                "an origin with no path, such as http://127.0.0.1:8080",
                origin,
            )?,
            shards: self
                .variables
                .read("TTT_SHARDS", "first-last/total, counting from 0, such as 0-3/8", shards)?
                .flatten(),
            token,
        })
    }

    /// Whether there is no token, and one that is added to `.env` would be used.
    pub fn awaits_a_token(&self) -> bool {
        token::is_awaited(&self.variables)
    }

    pub fn database(&self) -> Result<Location> {
        let Some(url) = self.variables.secret("DATABASE_URL")? else {
            return Ok(Location::File(DEFAULT_DATABASE.into()));
        };
        url.parse().map_err(|error| anyhow!("DATABASE_URL is not valid: {error}."))
    }
}

fn host(variables: &Variables) -> Result<HostSettings> {
    let seconds = |name| {
        let expected = format!("a whole number of seconds from 1 to {} (seven days)", TURN_SECONDS.end());
        let seconds = variables
            .read(name, &expected, |text| text.parse().ok().filter(|seconds| TURN_SECONDS.contains(seconds)));
        seconds.map(|seconds| seconds.unwrap_or(DEFAULT_SECONDS))
    };
    let expected = format!("one of {}", languages::codes().collect::<Vec<_>>().join(", "));
    let language = variables.read("TTT_LANGUAGE", &expected, |text| languages::read(text).ok())?;
    Ok(HostSettings {
        turn_seconds: seconds("TTT_TURN_SECONDS")?,
        challenge_seconds: seconds("TTT_CHALLENGE_SECONDS")?,
        language: language.flatten(),
    })
}
