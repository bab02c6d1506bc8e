//! Runs the real binary against the fake Discord.

pub mod arena;
mod crowd;
mod database;
mod link;
mod process;
pub mod puzzles;
mod time;

use std::path::Path;
use std::process::Output;
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::watch;

pub use self::crowd::Crowd;
pub use self::database::Database;
pub use self::link::{Link, Loses};
pub use self::process::Process;
pub use self::time::FairTime;
use crate::fake::{Discord, INTERACTION_SECRET, Message, Network, Person, TOKEN};

/// The released formats that need a migration. Each has dumps in `formats/`, as the newest does.
pub const OLDER_FORMATS: [u32; 2] = [1, 2];

pub const ALICE: u64 = 201;
pub const BOB: u64 = 202;
pub const CAROL: u64 = 203;

/// A fake Discord, a database and a folder, in which bots can be started and stopped.
pub struct World {
    pub discord: Discord,
    pub database: Database,
    pub settings: Vec<(&'static str, String)>,
    /// How many files a bot may have open.
    pub file_limit: Option<u32>,
    bot: Option<Process>,
    /// What every process that it has run has printed.
    logs: Mutex<Vec<watch::Receiver<String>>>,
    folder: TempDir,
}

impl World {
    /// On PostgreSQL if `TTT_TEST_POSTGRES` is set, and otherwise on SQLite. No bot runs yet.
    pub async fn new() -> Self {
        Self::on(Discord::start().await, std::env::var("TTT_TEST_POSTGRES").ok()).await
    }

    pub async fn on_sqlite() -> Self {
        Self::on(Discord::start().await, None).await
    }

    /// Discord is behind `https` and `wss`, with certificates that only this world's system trusts.
    pub async fn over_tls() -> Self {
        let mut world = Self::on(Discord::over_tls().await, std::env::var("TTT_TEST_POSTGRES").ok()).await;
        world.trust(&[world.discord.rest_network(), world.discord.gateway_network()]);
        world.set("SSL_CERT_FILE", "roots.pem");
        world
    }

    /// Replaces the system's roots.
    pub fn trust(&self, hosts: &[&Network]) {
        let roots: String = hosts.iter().map(|host| host.authority.as_str()).collect();
        std::fs::write(self.folder().join("roots.pem"), roots).unwrap();
    }

    async fn on(discord: Discord, postgres: Option<String>) -> Self {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let database = Database::create(postgres, folder.path()).await;
        let settings = vec![("DISCORD_TOKEN", TOKEN.to_owned()), ("DATABASE_URL", database.url.clone())];
        Self { discord, database, settings, file_limit: None, bot: None, logs: Mutex::default(), folder }
    }

    /// With a bot running.
    pub async fn with(settings: &[(&'static str, &str)]) -> Self {
        Self::new().await.started_with(settings).await
    }

    pub async fn started_with(mut self, settings: &[(&'static str, &str)]) -> Self {
        for (name, value) in settings {
            self.set(name, value);
        }
        self.start().await;
        self
    }

    /// From now on, bots reach PostgreSQL through a link that can be slow or fail.
    pub async fn link_to_postgres(&mut self) -> Arc<Link> {
        assert!(self.database.is_postgres(), "set TTT_TEST_POSTGRES");
        let (link, url) = Link::start(&self.database.url).await;
        self.set("DATABASE_URL", &url);
        link
    }

    pub async fn running() -> Self {
        Self::with(&[]).await
    }

    pub fn set(&mut self, name: &'static str, value: &str) {
        self.settings.push((name, value.to_owned()));
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Alice, Bob and Carol, in one channel of one server.
    pub fn people(&self) -> [Person; 3] {
        [ALICE, BOB, CAROL].map(|id| self.discord.person(id))
    }

    /// The only way in which a test makes a command, so that none can reach another host.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> tokio::process::Command {
        let mut command = tokio::process::Command::new(program);
        command.env_clear().current_dir(self.folder()).kill_on_drop(true);
        // Were a request ever addressed to Discord, it would arrive at the fake as an offence.
        command.env("DISCORD_API_URL", &self.discord.url).env("HTTPS_PROXY", &self.discord.plain_url);
        command.env("NO_PROXY", "127.0.0.1");
        command.envs(self.settings.iter().map(|(name, value)| (name, value)));
        command
    }

    pub fn ttt_bot(&self) -> tokio::process::Command {
        let Some(limit) = self.file_limit else { return self.command(binary()) };
        let mut command = self.command("sh");
        command.args(["-c", &format!("ulimit -n {limit} && exec \"$0\" \"$@\""), &binary()]);
        command
    }

    /// From now on, bots take the system's date to be off by this much, such as `-12` or `+1d`, or to
    /// start at a time such as `@2026-12-31 12:00:00`. A bot that runs with one follows a change within a second.
    pub fn shift_date(&mut self, by: &str) {
        let file = self.folder().join("date");
        std::fs::write(&file, by).unwrap();
        self.set("LD_PRELOAD", &std::env::var("TTT_TEST_FAKETIME").unwrap());
        self.set("FAKETIME_TIMESTAMP_FILE", file.to_str().unwrap());
        self.set("FAKETIME_CACHE_DURATION", "1");
        self.set("DONT_FAKE_MONOTONIC", "1");
    }

    /// Starts a bot that the caller looks after.
    pub fn spawn(&self) -> Process {
        let process = Process::spawn(self.ttt_bot());
        self.logs.lock().push(process.log.clone());
        process
    }

    pub async fn start(&mut self) {
        let bot = self.bot.insert(self.spawn());
        bot.logs("Add the bot to a server").await;
    }

    pub fn bot(&mut self) -> &mut Process {
        self.bot.as_mut().unwrap()
    }

    pub async fn stop(&mut self) {
        assert!(self.bot().stop().await.success());
    }

    /// Starts a bot beside the one that is running, as a deploy does.
    pub async fn start_another(&self) -> Process {
        let mut another = self.spawn();
        another.logs("Add the bot to a server").await;
        another
    }

    /// Stops the bot, and carries on with the one that was started beside it.
    pub async fn hand_over(&mut self, next: Process) {
        self.stop().await;
        self.bot = Some(next);
    }

    /// `kill -9`, and a new start.
    pub async fn crash(&mut self) {
        self.bot().kill().await;
        self.start().await;
    }

    /// Runs a subcommand to its end.
    pub async fn run(&self, arguments: &[&str]) -> Output {
        let output = self.ttt_bot().args(arguments).output().await.unwrap();
        let printed = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        self.logs.lock().push(watch::channel(printed.into_owned()).1);
        output
    }

    /// Returns what the subcommand printed.
    pub async fn succeeds(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments).await;
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Returns what the subcommand gives as the reason.
    pub async fn fails(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments).await;
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    pub async fn export(&self) -> Vec<Value> {
        serde_json::Deserializer::from_str(&self.succeeds(&["export"]).await)
            .into_iter()
            .map(Result::unwrap)
            .collect()
    }

    /// Each one's code.
    pub async fn languages(&self) -> Vec<String> {
        let listed = self.succeeds(&["languages"]).await;
        let codes = listed.lines().filter_map(|line| line.split(' ').next()).filter(|code| !code.is_empty());
        codes.map(str::to_owned).collect()
    }

    /// Fetches a page of the bot's status server, as its status and its text.
    pub async fn status(&mut self, page: &str) -> (u16, String) {
        let line = self.bot().logs("serving /healthz").await;
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let response =
            client.get(format!("{}{page}", line.rsplit(' ').next().unwrap())).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }
}

/// Whatever a test is about, the bot must have kept Discord's rules and its own secrets.
impl Drop for World {
    fn drop(&mut self) {
        let log = self.logs.lock().iter().map(|log| log.borrow().clone()).collect::<Vec<_>>().join("\n");
        let offences = self.discord.read(|state| state.offences.clone());
        if std::thread::panicking() {
            eprintln!("offences: {offences:#?}\nlog:\n{log}");
            return;
        }
        assert!(offences.is_empty(), "{offences:#?}");
        for forbidden in [TOKEN, INTERACTION_SECRET, "panicked"] {
            assert!(!log.contains(forbidden), "{forbidden} in the log:\n{log}");
        }
    }
}

/// Cargo's own has every feature that the tests' dependencies turn on, so another can be named.
pub fn binary() -> String {
    std::env::var("TTT_TEST_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_ttt-bot").to_owned())
}

/// `x` challenges `o`, who accepts. Returns the empty board.
pub async fn begin(x: &Person, o: &Person, mode: &str) -> Message {
    begin_with(x, o, &format!("mode:{mode}")).await
}

pub async fn begin_with(x: &Person, o: &Person, options: &str) -> Message {
    let challenge = x.types(&format!("/ttt start opponent:{} {options} first:me", o.id)).await;
    let accept = &challenge.rows.first().unwrap_or_else(|| panic!("no challenge: {challenge}"))[0];
    o.presses(&challenge, &accept.label).await
}

/// The two take turns on the keypad, `first` first. Returns the last board.
pub async fn take_turns(first: &Person, second: &Person, mut board: Message, cells: &str) -> Message {
    for (cell, player) in cells.split_whitespace().zip([first, second].into_iter().cycle()) {
        board = player.presses(&board, cell).await;
    }
    board
}

/// Presses a key as whichever of the two the board says is to move.
pub async fn press_in_turn(players: [&Person; 2], board: &Message, key: &str) -> Message {
    let mover = players.into_iter().find(|player| player.id == board.mentions()[2]);
    mover.unwrap().presses(board, key).await
}

/// A classic game from its challenge through these moves.
pub async fn play(x: &Person, o: &Person, cells: &str) -> Message {
    take_turns(x, o, begin(x, o, "classic").await, cells).await
}

/// For docs/render, which draws them.
pub fn save_screens<'a>(title: &str, screens: impl Iterator<Item = (impl ToString, &'a Message)>) {
    let saved = screens.map(|(name, screen)| {
        json!({ "name": name.to_string(), "content": screen.content, "rows": screen.rows, "menus": screen.menus, "private": screen.private })
    });
    let path = format!("{}/screens-{title}.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(path, saved.collect::<Value>().to_string()).unwrap();
}

pub const X_WINS: &str = "a1 a2 b1 b2 c1";
pub const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";
