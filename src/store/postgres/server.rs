//! A `postgres://` URL. The client's own parser refuses the options that hosts add, and `verify-full`.

use std::collections::HashMap;
use std::fmt;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use reqwest::Url;
use tokio_postgres::Config;

use super::tls::{Mode, Tls};

/// Where most Linux systems keep the server's socket.
const USUAL_SOCKET: &str = "/var/run/postgresql";

/// As in PostgreSQL's own tools, they stand for what the URL leaves out. Only the URL can set `sslmode`.
const VARIABLES: [(&str, &str); 9] = [
    ("host", "PGHOST"),
    ("port", "PGPORT"),
    ("user", "PGUSER"),
    ("password", "PGPASSWORD"),
    ("dbname", "PGDATABASE"),
    ("options", "PGOPTIONS"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslcert", "PGSSLCERT"),
    ("sslkey", "PGSSLKEY"),
];

#[derive(Clone)]
pub(crate) struct Server {
    pub(super) config: Config,
    pub(super) tls: Tls,
    host: String,
}

/// None of these quotes the URL.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ServerError {
    #[error("it still has [YOUR-PASSWORD] in place of the password")]
    Placeholder,
    #[error(
        "{0}. Write it as postgres://user:password@host:port/database, and in the password write \
         / as %2F, ? as %3F, # as %23, @ as %40 and % as %25"
    )]
    Syntax(String),
    #[error("its option {0} has a value that is not valid")]
    Option(&'static str),
    #[error("it must have both of the options sslcert and sslkey, or neither")]
    HalfAnIdentity,
    #[error("its sslmode=verify-ca needs the option sslrootcert=FILE")]
    NoAuthority,
    #[error("its options[NAME]=VALUE must be written as options=-cNAME%3DVALUE")]
    BracketedOption,
}

impl FromStr for Server {
    type Err = ServerError;

    fn from_str(url: &str) -> Result<Self, ServerError> {
        let parts = parts(url)?;
        let text = |name: &str| parts.get(name).map(String::as_str);
        let address: Option<IpAddr> = option(&parts, "hostaddr", |text| text.parse().ok())?;
        let host = text("host").or(text("hostaddr"));
        let host = host.unwrap_or(if Path::new(USUAL_SOCKET).is_dir() { USUAL_SOCKET } else { "localhost" });
        let is_local = is_this_machine(host) && address.is_none_or(|address| address.is_loopback());
        let default_mode = if is_local { Mode::Prefer } else { Mode::VerifyFull };
        let tls = Tls {
            mode: option(&parts, "sslmode", Mode::from_name)?.unwrap_or(default_mode),
            authorities: text("sslrootcert").filter(|file| *file != "system").map(PathBuf::from),
            identity: match (text("sslcert"), text("sslkey")) {
                (Some(chain), Some(key)) => Some((chain.into(), key.into())),
                (None, None) => None,
                _ => return Err(ServerError::HalfAnIdentity),
            },
        };

        if tls.mode == Mode::VerifyCa && tls.authorities.is_none() {
            return Err(ServerError::NoAuthority);
        }

        let mut config = Config::new();
        config
            .host(host)
            .port(option(&parts, "port", |text| text.parse().ok())?.unwrap_or(5432))
            .ssl_mode(tls.mode.encryption())
            .application_name(text("application_name").unwrap_or("ttt-bot"))
            .keepalives_idle(Duration::from_secs(30));
        address.map(|address| config.hostaddr(address));
        text("user").map(|user| config.user(user));
        text("password").map(|password| config.password(password));
        text("dbname").map(|name| config.dbname(name));
        text("options").map(|options| config.options(options));
        Ok(Self { config, tls, host: host.to_owned() })
    }
}

/// By its name alone, since DNS can be made to lie.
fn is_this_machine(host: &str) -> bool {
    host.starts_with('/')
        || host.eq_ignore_ascii_case("localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

/// Each part of the URL that is not empty, under the name of the option that can stand for it.
fn parts(text: &str) -> Result<HashMap<String, String>, ServerError> {
    if text.contains(":[YOUR-PASSWORD]@") {
        return Err(ServerError::Placeholder);
    }
    let url = Url::parse(text).map_err(|error| ServerError::Syntax(format!("it is not a URL ({error})")))?;
    // Such a URL can be read, but with part of the password as its host or database, which are logged.
    let has_user = !url.username().is_empty() || url.query_pairs().any(|(name, _)| name == "user");
    let is_cut_short = url.path().split_once('@').is_some_and(|(_, rest)| !has_user || rest.contains('/'))
        || url.fragment().is_some_and(|fragment| fragment.contains('@'))
        || url.query_pairs().any(|(name, _)| name.contains('@'));
    if is_cut_short {
        return Err(ServerError::Syntax("its password is cut short by a /, ? or #".to_owned()));
    }
    let mut parts = HashMap::new();
    for (name, encoded) in [
        ("user", url.username()),
        ("password", url.password().unwrap_or_default()),
        ("host", url.host_str().unwrap_or_default().trim_matches(['[', ']'])),
        ("port", &url.port().map(|port| port.to_string()).unwrap_or_default()),
        ("dbname", url.path().trim_start_matches('/')),
    ] {
        let decoded = percent_decode_str(encoded)
            .decode_utf8()
            .map_err(|_| ServerError::Syntax("a % in it does not stand for a character".to_owned()))?;
        parts.insert(name.to_owned(), decoded.into_owned());
    }
    parts.extend(url.query_pairs().into_owned());
    // It may choose the schema, so to ignore it could open other tables.
    if parts.keys().any(|name| name.starts_with("options[")) {
        return Err(ServerError::BracketedOption);
    }
    parts.retain(|_, value| !value.is_empty());
    for (name, variable) in VARIABLES {
        if let Some(value) = std::env::var(variable).ok().filter(|value| !value.is_empty()) {
            parts.entry(name.to_owned()).or_insert(value);
        }
    }
    Ok(parts)
}

fn option<T>(
    parts: &HashMap<String, String>,
    name: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, ServerError> {
    parts.get(name).map(|text| parse(text).ok_or(ServerError::Option(name))).transpose()
}

/// Without the password, so that it can be logged.
impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PostgreSQL at {}/{}", self.host, self.config.get_dbname().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_machine_goes_unchecked_by_default() {
        for (url, mode) in [
            ("me:secret@db.example/ttt", Mode::VerifyFull),
            ("me@10.0.0.7/ttt", Mode::VerifyFull),
            ("me@localhost.example/ttt", Mode::VerifyFull),
            ("me@localhost/ttt?host=db.example", Mode::VerifyFull),
            ("me@localhost/ttt?hostaddr=10.0.0.7", Mode::VerifyFull),
            ("me@db.example/ttt?sslmode=", Mode::VerifyFull),
            ("me@db.example/ttt?sslmode=require", Mode::Require),
            ("me@LOCALHOST/ttt", Mode::Prefer),
            ("me@127.0.0.2:6432/ttt", Mode::Prefer),
            ("me@[::1]/ttt", Mode::Prefer),
            ("me@%2Frun%2Fpostgresql/ttt", Mode::Prefer),
            ("/ttt?host=/run/postgresql", Mode::Prefer),
            ("/ttt", Mode::Prefer),
        ] {
            assert_eq!(format!("postgres://{url}").parse::<Server>().unwrap().tls.mode, mode, "{url}");
        }
    }

    #[test]
    fn a_password_is_decoded_and_never_shown() {
        let server: Server = "postgres://me:a%2Fb+%40%25@db.example:6543/ttt?pgbouncer=true".parse().unwrap();
        assert_eq!(server.config.get_password(), Some(&b"a/b+@%"[..]));
        assert_eq!(server.config.get_ports(), [6543]);
        assert_eq!(server.to_string(), "PostgreSQL at db.example/ttt");
    }
}
