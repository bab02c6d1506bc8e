//! Asks for the token, when there is none and someone is at a terminal.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result};
use rpassword::ConfigBuilder;

use super::config::{Config, token};
use crate::discord::Login;

const WHERE_TO_GET_ONE: &str = "\
The bot needs a token from Discord. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token, and copy it.

Paste it here and press Enter. To try the game without one, press Ctrl-C and run `ttt-bot play`.
";

pub(super) async fn login(config: &Config) -> Result<Login> {
    if !(config.awaits_a_token() && io::stdin().is_terminal() && io::stderr().is_terminal()) {
        return config.login();
    }
    let mut login = config.login_with(String::new())?;
    eprintln!("{WHERE_TO_GET_ONE}");
    let name = loop {
        let stars = ConfigBuilder::new().password_feedback_mask('*').build();
        let pasted =
            rpassword::prompt_password_with_config("Token: ", stars).context("no token was given")?;
        let Some(token) = token::tidied(&pasted) else {
            eprintln!("That is not a token, which is one long word in Latin letters. Paste it again.");
            continue;
        };
        token.clone_into(&mut login.token);
        match login.bot_name().await {
            Ok(Some(name)) => break name,
            Ok(None) => eprintln!(
                "Discord rejected that token. Copy the one under Bot, not the client secret or the public key."
            ),
            Err(error) => {
                eprintln!("The token could not be checked: {error}. Check the network, and paste it again.");
            }
        }
    };
    match token::save(&login.token) {
        Ok(()) => eprintln!(
            "That is {name}'s token. It is saved in .env, so start the bot from this folder next time."
        ),
        Err(error) => eprintln!(
            "warning: the token works, but could not be saved in .env: {error}. The bot will ask again next time"
        ),
    }
    Ok(login)
}
