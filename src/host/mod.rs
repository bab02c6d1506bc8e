//! The host's side: the command line, the settings, the log, the status pages, exports and backups.

mod backups;
mod cli;
mod config;
mod export;
mod first_run;
mod languages;
mod logging;
mod signals;
mod status;
mod study;

pub use self::cli::run;
