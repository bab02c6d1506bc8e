//! The bot's token: reading it however it was pasted, and saving it in `.env`.

use std::io::{ErrorKind, Write};

use anyhow::{Result, bail, ensure};
use tempfile::NamedTempFile;

use super::env_file;
use super::variables::Variables;

const NAME: &str = "DISCORD_TOKEN";
const WHERE_TOKENS_ARE: &str = "Copy the token from https://discord.com/developers/applications (your application, \
                                Bot, Reset Token), and set it in the environment or in .env";

pub(super) fn read(variables: &Variables) -> Result<String> {
    let Some(pasted) = variables.secret(NAME)? else {
        bail!(
            "{NAME} is not set. {WHERE_TOKENS_ARE} (with no .txt after its name). To try the game without one, run `ttt-bot play`"
        );
    };
    ensure!(!is_placeholder(&pasted), "{NAME} is still a placeholder. {WHERE_TOKENS_ARE}");
    match tidied(&pasted) {
        Some(token) => Ok(token.to_owned()),
        None => bail!("{NAME} holds a space or another character that no token has. {WHERE_TOKENS_ARE}"),
    }
}

pub(super) fn is_awaited(variables: &Variables) -> bool {
    !variables.is_in_environment(NAME)
        && variables.text("DISCORD_TOKEN_FILE").is_none()
        && variables.text(NAME).is_none_or(is_placeholder)
}

/// Without what is easily pasted along with it. `None` if it cannot be a token.
pub(in crate::host) fn tidied(pasted: &str) -> Option<&str> {
    let token = unwrapped(pasted);
    (!token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic())).then_some(token)
}

fn unwrapped(pasted: &str) -> &str {
    let pasted = pasted.trim();
    // Quotes are removed even if only one of the pair was pasted.
    let pasted = pasted.strip_prefix("DISCORD_TOKEN=").unwrap_or(pasted).trim_matches(['"', '\'']);
    pasted.strip_prefix("Bot ").unwrap_or(pasted).trim()
}

fn is_placeholder(pasted: &str) -> bool {
    let text = unwrapped(pasted).to_lowercase();
    text.starts_with('<') || text == "changeme" || (text.contains("your") && text.contains("token"))
}

/// Replaces `.env` in one step with a copy that has the token, and that only its owner can read.
pub(in crate::host) fn save(token: &str) -> Result<()> {
    // A link is followed, not replaced.
    let path = dunce::canonicalize(".env").or_else(|_| std::path::absolute(".env"))?;
    let bytes = match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        bytes => bytes?,
    };
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "it is not saved as UTF-8, so writing it again would change it");

    let mut file = NamedTempFile::with_prefix_in(".env.", path.parent().unwrap_or(&path))?;
    #[cfg(windows)]
    allow_only_this_user(file.path())?;
    file.write_all(env_file::with_entry(&text, NAME, token).as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Elsewhere a temporary file is private from the start. On Windows it inherits its folder's permissions.
#[cfg(windows)]
fn allow_only_this_user(file: &std::path::Path) -> Result<()> {
    let grant = format!(r"{}\{}:F", std::env::var("USERDOMAIN")?, std::env::var("USERNAME")?);
    let icacls = std::process::Command::new("icacls")
        .arg(file)
        .args(["/inheritance:r", "/grant:r", &grant])
        .output()?;
    ensure!(icacls.status.success(), "icacls could not make it private");
    Ok(())
}
