//! Why a request failed.

use std::time::Duration;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

use crate::discord::connect_error::ConnectError;

/// Of Discord's own explanation, in characters.
const LONGEST_REASON: usize = 600;

/// Discord's error codes, from <https://discord.com/developers/docs/topics/opcodes-and-status-codes>.
pub(in crate::discord) mod code {
    /// Discord gave none, or something else answered in its place.
    pub const NONE: u32 = 0;
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
}

/// It holds no URL, since URLs hold tokens.
#[derive(Clone, Debug, thiserror::Error)]
pub(in crate::discord) enum RestError {
    /// Not carried out.
    #[error("rate limited for {0:.1?}")]
    RateLimited(Duration),
    /// Not carried out.
    #[error("this address is banned for now")]
    Banned,
    /// Not carried out.
    #[error("{0}")]
    Unreached(ConnectError),
    /// A timeout, a lost reply or a server error: it may or may not have been carried out.
    #[error("{0}")]
    Uncertain(String),
    /// Asking again would not help.
    #[error("refused with {status}, code {code}: {reason}")]
    Refused { status: StatusCode, code: u32, reason: String },
}

impl RestError {
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Refused { .. })
    }

    pub fn has_code(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// What Discord would answer, for a request that is not worth sending.
    pub fn expired_token() -> Self {
        Self::Refused {
            status: StatusCode::UNAUTHORIZED,
            code: code::INVALID_WEBHOOK_TOKEN,
            reason: "the token has expired".to_owned(),
        }
    }

    pub fn is_token_dead(&self) -> bool {
        self.has_code(code::UNKNOWN_WEBHOOK) || self.has_code(code::INVALID_WEBHOOK_TOKEN)
    }

    /// Whether the channel was deleted, or the bot can no longer see it.
    pub fn is_channel_gone(&self) -> bool {
        self.has_code(code::UNKNOWN_CHANNEL) || self.has_code(code::MISSING_ACCESS)
    }

    /// Whether a plainer message might be taken where this one was not.
    pub fn is_about_the_body(&self) -> bool {
        self.has_status(StatusCode::BAD_REQUEST)
    }

    /// Whether Discord's explanation names this field.
    pub fn blames(&self, field: &str) -> bool {
        matches!(self, Self::Refused { reason, .. } if reason.contains(field))
    }

    /// For the metrics.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::RateLimited(_) | Self::Banned => "rate_limited",
            Self::Unreached(_) => "unreached",
            Self::Uncertain(_) => "uncertain",
            Self::Refused { .. } => "refused",
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        if error.is_connect() {
            Self::Unreached(ConnectError::new(&error))
        } else {
            Self::Uncertain(format!("no reply ({})", anyhow::Error::new(error).root_cause()))
        }
    }
}

/// The body of a reply that is not a success.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    pub code: u32,
    message: Option<String>,
    errors: Value,
    pub retry_after: Option<f64>,
    pub global: bool,
}

impl ErrorBody {
    /// The message and each field's error, on one line, with none of `secrets` in it.
    pub fn reason(&self, secrets: &[&str]) -> String {
        let mut parts = vec![self.message.clone().unwrap_or_else(|| "no reason was given".to_owned())];
        field_errors(&self.errors, "", &mut parts);
        let reason = secrets.iter().fold(parts.join("; "), |text, secret| text.replace(secret, "[token]"));
        reason.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_REASON).collect()
    }
}

/// Discord nests them in the shape of the request, each list under the key `_errors`.
fn field_errors(node: &Value, path: &str, found: &mut Vec<String>) {
    for (key, child) in node.as_object().into_iter().flatten() {
        match child.as_array() {
            Some(errors) => found.extend(errors.iter().map(|error| {
                let [code, message] =
                    ["code", "message"].map(|part| error[part].as_str().unwrap_or_default());
                format!("body{path}: {message} ({code})")
            })),
            None => field_errors(child, &format!("{path}.{key}"), found),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_reason_names_each_field_on_one_line_and_keeps_secrets() {
        let problem = |message| json!({ "_errors": [{ "code": "BAD", "message": message }] });
        let body = json!({
            "code": 50035, "message": "Invalid Form Body",
            "errors": { "content": problem("too\nlong"), "rows": { "0": problem("hush is wrong") } },
        });
        assert_eq!(
            ErrorBody::deserialize(body).unwrap().reason(&["hush"]),
            "Invalid Form Body; body.content: too long (BAD); body.rows.0: [token] is wrong (BAD)"
        );
    }
}
