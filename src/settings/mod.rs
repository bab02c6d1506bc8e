//! Each server's settings, over the host's, and the people whom it excludes.

mod actions;
pub(crate) mod languages;
mod screens;
mod servers;
mod sql;
mod values;

pub(crate) use self::actions::{Action, commands};
pub(crate) use self::servers::ServerSettings;
pub(crate) use self::sql::{FORGET_EXCLUSIONS, FORGET_SERVER};
pub(crate) use self::values::{HostSettings, TURN_SECONDS};
