//! The command line: reads the settings, wires the parts together, and shuts them down.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand};

use super::config::Config;
use super::signals::stop_on_signal;
use super::{backups, export, first_run, languages, logging, status, study};
use crate::app::App;
use crate::base::{GuildId, Tasks, UserId};
use crate::discord::Metrics;
use crate::puzzle::Day;
use crate::request::PostLimits;
use crate::store::{Existing, Format, Location, Store, StoreError};
use crate::{discord, puzzle, store, terminal};

/// Twice a day, so that one failure still leaves it done within the day.
const ERASE_TRACES_EVERY: Duration = Duration::from_hours(12);

/// A tic-tac-toe bot for Discord. With no command, it runs the bot.
///
/// Settings come from the environment, then from a .env file in the current folder. Only
/// `DISCORD_TOKEN` is required, and the bot asks for it.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<AnyCommand>,
}

#[derive(Subcommand)]
enum AnyCommand {
    #[command(flatten)]
    WithSettings(CliCommand),
    /// Say who has won a flattened board, and show the pattern that matched
    Referee(study::Referee),
    /// Print how a game ends with best play, and a best move, as a line of JSON
    Solve(study::Solve),
    /// List the languages, and any messages that a translation lacks
    Languages,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play in this terminal, with no token and no Discord
    Play,
    /// Check the settings, the database, the token, the commands and the gateway, and print the invite links
    Check,
    /// Ask the bot that serves `TTT_STATUS_ADDR` whether it is healthy, and fail if not
    Health,
    /// Bring the database to this version's format, as the bot does when it starts
    Migrate,
    /// Save a copy of the database as one file, even while the bot runs
    Backup {
        /// An earlier backup of this name is replaced
        file: PathBuf,
    },
    /// Make the database, SQLite or PostgreSQL, a copy of a backup
    Restore {
        /// A backup of either kind of database
        file: PathBuf,
        /// Overwrite a database that is not empty
        #[arg(long)]
        replace: bool,
    },
    /// Delete what is stored about a user or a server
    Forget(ForgetTarget),
    /// Print each finished game as a line of JSON
    Export,
    /// Print a day's puzzle, with its solution, as a line of JSON
    Puzzle {
        /// By default today, in UTC
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<jiff::civil::Date>,
    },
}

#[derive(Args)]
#[group(required = true, multiple = false)]
struct ForgetTarget {
    /// A Discord user id
    #[arg(long, value_name = "ID")]
    user: Option<UserId>,
    /// A Discord server id
    #[arg(long, value_name = "ID")]
    server: Option<GuildId>,
}

/// Runs the `ttt-bot` command with this process's arguments and environment.
#[must_use]
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => execute(None),
        Some(AnyCommand::WithSettings(command)) => execute(Some(command)),
        Some(AnyCommand::Referee(command)) => print(command.answer()),
        Some(AnyCommand::Solve(command)) => print(command.answer()),
        Some(AnyCommand::Languages) => print(Ok(languages::list())),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // As in `ttt-bot export | head`.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// For a command that can fail only through its arguments.
fn print(answer: Result<String>) -> Result<()> {
    let wrong_usage = |error| clap::Error::raw(ErrorKind::ValueValidation, format!("{error:#}\n")).exit();
    Ok(writeln!(io::stdout(), "{}", answer.unwrap_or_else(wrong_usage))?)
}

fn execute(command: Option<CliCommand>) -> Result<()> {
    let config = Config::load()?;
    // These bypass the log, since a warning may be about `RUST_LOG` itself.
    for warning in &config.warnings {
        eprintln!("warning: {warning}");
    }
    let _log = logging::start(config.log_filter.clone());

    // Shards, SQLite and the computer have threads of their own. A second one here would spend more
    // on waking its partner than it saved.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(async {
        match command {
            None => serve(config).await,
            Some(CliCommand::Play) => {
                let (app, notices) =
                    App::new(Store::open(&Location::Memory).await?, config.host, PostLimits::none());
                terminal::play(app, notices).await
            }
            Some(CliCommand::Puzzle { date }) => {
                puzzle::print_as_json(date.map_or_else(Day::today, Day::from))
            }
            Some(CliCommand::Check) => check(config).await,
            Some(CliCommand::Health) => status::ask_for_health(config.status_address.as_deref()).await,
            Some(CliCommand::Migrate) => migrate(&config.database()?).await,
            Some(CliCommand::Backup { file }) => back_up(&config.database()?, &file).await,
            Some(CliCommand::Restore { file, replace }) => {
                let existing = if replace { Existing::Replace } else { Existing::Refuse };
                backups::restore(&file, &config.database()?, existing).await
            }
            Some(CliCommand::Forget(target)) => forget(config, target).await,
            Some(CliCommand::Export) => {
                export::print_games(&existing_store(&config.database()?).await?).await
            }
        }
    });
    // All that matters has been awaited. A search or a stuck socket must not hold up the exit.
    runtime.shutdown_background();
    result
}

async fn serve(config: Config) -> Result<()> {
    let (login, database) = (first_run::login(&config).await?, config.database()?);
    // Only now, so that Ctrl-C ends the question about the token.
    let stop = stop_on_signal()?;
    let opening = async {
        let store = Store::open_to_serve(&database).await.map_err(|error| unusable(&database, &error))?;
        erase_traces(&database).await;
        anyhow::Ok(store)
    };
    let Some(store) = stop.run_until_cancelled(opening).await.transpose()? else { return Ok(()) };
    let (app, notices) = App::new(store, config.host, PostLimits::enforced());
    let metrics = Arc::new(Metrics::default());
    let mut tasks = Tasks::default();
    if let Some(address) = &config.status_address {
        tasks.spawn(
            "serve the status pages",
            status::bind(address, Arc::clone(&app), Arc::clone(&metrics)).await?,
        );
    }
    let location = database.clone();
    tasks.spawn("erase traces", async move {
        loop {
            tokio::time::sleep(ERASE_TRACES_EVERY).await;
            erase_traces(&location).await;
        }
    });
    discord::serve(login, app, notices, metrics, tasks, stop).await?;
    erase_traces(&database).await;
    Ok(())
}

async fn erase_traces(database: &Location) {
    if let Err(error) = store::erase_traces(database).await {
        tracing::warn!(
            "could not rewrite the database without what was forgotten, and will try again later: {error}"
        );
    }
}

async fn check(config: Config) -> Result<()> {
    let (login, database) = (config.login()?, config.database()?);
    let mut out = io::stdout();
    writeln!(out, "settings: {}", if config.warnings.is_empty() { "ok" } else { "see the warnings" })?;
    let note = match Store::check(&database).await.map_err(|error| unusable(&database, &error))? {
        Format::NEWEST => "",
        Format::EMPTY => ", which the bot will set up when it starts",
        _ => ", in an older format, which the bot or `ttt-bot migrate` will bring up to date",
    };
    writeln!(out, "database: ok, {database}{note}")?;
    discord::check(login, &mut out).await
}

async fn migrate(database: &Location) -> Result<()> {
    let outcome = match store::migrate(database).await.map_err(|error| unusable(database, &error))? {
        Format::NEWEST => "was up to date already",
        Format::EMPTY => "was empty, and has been set up",
        _ => "has been brought up to date",
    };
    Ok(writeln!(io::stdout(), "{database} {outcome}.")?)
}

/// A signal is caught, so that the unfinished file is deleted.
async fn back_up(database: &Location, file: &Path) -> Result<()> {
    let stop = stop_on_signal()?;
    let finished = stop.run_until_cancelled(backups::back_up(database, file)).await;
    finished.context("the backup was stopped, and nothing was saved")?
}

async fn forget(config: Config, target: ForgetTarget) -> Result<()> {
    let database = config.database()?;
    let (app, _notices) = App::new(existing_store(&database).await?, config.host, PostLimits::none());
    if let Some(server) = target.server {
        app.forget_server(server).await.context("the database failed. Try again")?;
        writeln!(io::stdout(), "Server {server} is forgotten.")?;
    }
    if let Some(user) = target.user {
        app.forget_entirely(user)
            .await
            .map_err(|_| anyhow!("the database failed before user {user} was forgotten, and their games may have ended. Try again"))?;
        writeln!(io::stdout(), "User {user} is forgotten.")?;
    }
    app.close().await;
    store::erase_traces(&database)
        .await
        .context("the file could not be rewritten, and may hold traces. Try again")
}

async fn existing_store(database: &Location) -> Result<Store> {
    Store::open_existing(database).await.map_err(|error| unusable(database, &error))
}

fn unusable(database: &Location, error: &StoreError) -> anyhow::Error {
    anyhow!("DATABASE_URL: cannot use {database}: {error}.")
}
