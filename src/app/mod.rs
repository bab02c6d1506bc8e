//! The bot without a front end. It routes each request to its feature, and joins what spans them.

mod actions;
mod features;
mod forget;
mod help;
mod old_buttons;
mod requests;
mod stats;

pub(crate) use self::actions::{Action, Request, commands, find_command};
pub(crate) use self::features::App;
pub(crate) use self::help::{CommandIds, all_help_pages};
